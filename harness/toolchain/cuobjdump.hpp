// Taking a fatbin, an object, a library or an executable apart, with the pinned cuobjdump.
#pragma once

#include "toolchain/toolbox.hpp"

namespace evidence {

// One cubin or PTX module, as a file.
struct Extracted {
  fs::path path;
  std::string member;  // of an archive
  bool is_ptx = false;
  Strings ptxas_options;  // those that the driver is told to compile the PTX with
};

struct Unpacked {
  std::vector<Extracted> images;  // in the file's order
  Strings only_lto;               // the members that hold nothing but LTO IR; an empty name is the file itself
};

// Fills `folder`, which it creates. A file that cuobjdump cannot read is an Error.
Unpacked unpack(Toolbox& toolbox, const fs::path& file, const fs::path& folder);

}  // namespace evidence
