// Finding the device code in a file, whatever the file is called.
#pragma once

#include <cstdint>

#include "base/files.hpp"

namespace evidence {

// One fatbin, which holds the images of one source, as a range of the file.
struct Fatbin {
  std::string member;  // of an archive
  std::size_t offset = 0;
  std::size_t size = 0;
};

struct BinaryFile {
  enum class Kind : std::uint8_t {
    other,
    cubin,
    container  // a fatbin, or the host's object, archive, library or executable
  };
  Kind kind = Kind::other;
  std::vector<Fatbin> fatbins;
  std::vector<std::string> offloading;  // the members that hold clang's relocatable device code
};

// cuobjdump can take a whole library too. But it passes over some sections and over a file's missing end, and with line
// tables it writes the images of two sources to one name. A file that is cut short is an Error.
BinaryFile read_binary_file(const fs::path& path);

}  // namespace evidence
