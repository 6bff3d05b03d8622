// Spellings of a PTX opcode that mean the same.
#pragma once

#include <string>
#include <string_view>

namespace evidence {

// The opcode with `b` in place of a type whose kind it ignores: ld.param.u64 is ld.param.b64.
std::string untyped_opcode(std::string_view opcode);

// The same text for all spellings of one instruction. Beyond its type, they may differ in the order of modifiers whose
// order says nothing, and in whether a default is spelled out.
std::string canonical_opcode(std::string_view opcode);

}  // namespace evidence
