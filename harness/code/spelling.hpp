// The ways in which a rendered probe's operation can be written in LLVM IR.
#pragma once

#include <cstdint>

#include "base/names.hpp"

namespace evidence {

enum class Spelling : std::uint8_t { intrinsic, assembly, libdevice, body, nvvm_body };
constexpr auto names_in(Spelling /*unused*/) { return name_list("intrinsic", "asm", "libdevice", "body", "nvvm_body"); }

}  // namespace evidence
