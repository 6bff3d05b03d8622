// The options that a family may give to each tool.
#pragma once

#include <string>

#include "base/document.hpp"

namespace evidence {

struct Options {
  std::string opt;  // a pipeline for `opt -passes=`
  Strings llc;
  Strings ptxas;
  Strings libnvvm;
  Strings nvjitlink;
};

// Reads a family's `opt` and `[options]`. Whatever is not on the allow-list is an error.
Options read_options(const Field& family);

// Whether a family could have asked for this option of some tool.
bool is_family_option(const std::string& option);

}  // namespace evidence
