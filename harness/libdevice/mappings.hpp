// `evidence libdevice`: the signatures of libdevice's functions, and the mappings that rely on them.
#pragma once

#include "pipeline/declarations.hpp"
#include "project/project.hpp"

namespace evidence {

// From the toolchain's own libdevice, or from `file`.
LibdeviceFacts extract_signatures(Toolbox& toolbox, const std::optional<fs::path>& file = std::nullopt);

// One row of a table that maps a name to a libdevice function.
struct Mapping {
  std::string where;
  std::string symbol;
  std::string signature;  // "float(float, ptr)"
};

struct Mappings {
  std::vector<Mapping> rows;
  std::optional<Digest> bitcode;  // the one that the table says it was made of
  Findings findings;              // duplicate and malformed rows
};

// The `libdevice` probes of these families, and what their own modules declare.
Mappings project_mappings(const Project& project, const std::vector<FamilyPtr>& families, Toolbox& toolbox);
// A signature file in cuda-oxide's format.
Mappings oxide_mappings(const fs::path& file);

struct LibdeviceCheck {
  Strings against;  // "the record", "the bitcode"
  Findings findings;
};

// Checks the mappings against the sealed record, if there is a project with one, and against the bitcode, if that is
// here or is given. With neither, nothing was checked, which is an Error.
LibdeviceCheck check_mappings(const Mappings& mappings, const Project* project, Toolbox& toolbox,
                              const std::optional<fs::path>& bitcode);

}  // namespace evidence
