// The kinds of file that a record is made from, each named by its extension.
#pragma once

#include <cstdint>

#include "base/names.hpp"

namespace evidence {

enum class FileType : std::uint8_t { json, ll, bc, ptx };
constexpr auto names_in(FileType /*unused*/) { return name_list("json", "ll", "bc", "ptx"); }

}  // namespace evidence
