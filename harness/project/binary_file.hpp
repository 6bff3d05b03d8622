// Telling the files that may hold device code by their content, whatever they are called.
#pragma once

#include <cstdint>

#include "base/files.hpp"

namespace evidence {

enum class BinaryKind : std::uint8_t {
  none,
  cubin,
  container  // a fatbin, or the host's object, archive, library or executable
};

// One that is cut short is an Error: cuobjdump would read a part of it, and say nothing.
BinaryKind binary_kind(const fs::path& path);

}  // namespace evidence
