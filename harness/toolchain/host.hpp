// libNVVM and nvJitLink as command-line tools, so that their crashes end a child process and not the command.
#pragma once

#include "base/text.hpp"

namespace evidence {

// `words` is: libnvvm|libnvjitlink LIBRARY [OPTION...] INPUT... -o OUTPUT. libNVVM adds inputs after the first lazily.
// A refusal is an Error that holds the library's log.
void host_library(const Strings& words);

}  // namespace evidence
