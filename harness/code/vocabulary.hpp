// The opcodes that exist, as vocabulary/ptx.txt and vocabulary/sass.txt list them.
#pragma once

#include <optional>

#include "code/opcodes.hpp"

namespace evidence {

// Whether the glob can match an opcode that exists, with its special register if the glob has a space.
bool can_match(Level level, const std::string& glob);

bool is_mnemonic(Level level, std::string_view word);

// The spelling nearest to a glob that cannot match, if one that can is near.
std::optional<std::string> nearest_glob(Level level, const std::string& glob);

}  // namespace evidence
