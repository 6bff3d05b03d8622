// Taking a fatbin apart, with the pinned cuobjdump.
#pragma once

#include "toolchain/toolbox.hpp"

namespace evidence {

// One cubin or PTX module, as a file.
struct Extracted {
  fs::path path;
  bool is_ptx = false;
  Strings ptxas_options;  // those that the driver is told to compile the PTX with
};

struct Unpacked {
  std::vector<Extracted> images;
  std::vector<Target> only_lto;  // the targets for which it holds nothing but LTO IR
};

// Fills `folder`, which it creates. A fatbin that cuobjdump cannot read is an Error that names its `origin`.
Unpacked unpack(Toolbox& toolbox, std::string_view fatbin, const std::string& origin, const fs::path& folder);

}  // namespace evidence
