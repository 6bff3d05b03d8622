// Two builds as sides. Only the kernels whose fingerprints differ are disassembled, and kept.
#pragma once

#include "diff/files.hpp"

namespace evidence {

Sides compare_builds(Toolbox& toolbox, const FileComparison& request);

}  // namespace evidence
