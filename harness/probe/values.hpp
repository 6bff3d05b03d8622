// The names that patterns have for a rendered probe's operands and results, and where its kernel keeps those.
#pragma once

#include <expected>

#include "code/origins.hpp"
#include "probe/signature.hpp"

namespace evidence {

std::vector<ValueSlot> value_slots(const Signature& signature);

// Writes `$r`, `$a` and `$0`, which mean what they do in `asm`, as the names of slots: `$a` of four values becomes
// `$a0, $a1, $a2, $a3`. The error is the first name that the signature has no value for.
std::expected<std::string, std::string> with_slot_names(std::string_view text, const Signature& signature);

}  // namespace evidence
