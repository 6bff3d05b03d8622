// conda-forge's packages of the tools: which holds what, and which releases there are.
#pragma once

#include <optional>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"
#include "code/release.hpp"
#include "code/tool.hpp"

namespace evidence {

struct Package {
  std::string name;
  std::string version;
  std::string build;

  // Takes NAME=VERSION=BUILD. Anything else, and a package that is not one of LLVM's or CUDA's, is an Error.
  static Package named(const std::string& text);
  [[nodiscard]] std::string text() const { return name + '=' + version + '=' + build; }
  [[nodiscard]] Release release() const { return parse_release(version); }
  [[nodiscard]] bool is_llvm() const { return name.contains("llvm"); }
  [[nodiscard]] bool holds(Tool tool) const;
};

// The package to install for a tool.
std::string package_name_of(Tool tool);

// micromamba, mamba or conda. With none on PATH, an Error.
fs::path package_manager();

// The newest build of each release of a package, from the oldest release on.
std::vector<Package> published_releases(const std::string& name);

// Takes NAME=VERSION=BUILD, or NAME=VERSION for the newest release that starts with VERSION.
Package resolve_package(const std::string& text);

}  // namespace evidence
