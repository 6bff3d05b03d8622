// What comes with the program: the families, the pins, and the evidence of this repository's own project.
#pragma once

#include "project/project.hpp"

namespace evidence {

// It has `probes` and `toolchains` below it.
fs::path built_in_folder();

// The project that holds the current folder. Outside any, it is the one that comes with the program, which is unpacked
// into the user's state the first time. That one is only for reading.
Project project_to_ask();

}  // namespace evidence
