// A bundle: all that a GPU host needs to run recorded kernels, in one folder of files named by digest.
#pragma once

#include "pipeline/plan.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

// One capture's code. Its images are "ptx", "ptxas", perhaps "libnvjitlink", and "ptxas -O0" if a probe has no oracle.
struct BundledCapture {
  Key key;
  Route route = Route::llvm;
  std::map<std::string, Blob> images;
  std::map<std::string, std::string> subjects;  // by probe
};

// One family on one target. Its routes are run together, since they are compared with one another.
struct BundledFamily {
  FamilyPtr family;
  Target target;
  std::map<std::string, Blob> checker;  // "ptx" and "ptxas", if a probe is swept
  std::vector<BundledCapture> captures;
};

using Bundle = std::vector<BundledFamily>;

constexpr std::string_view unoptimized_image = "ptxas -O0";

// Compiles the selected captures again, and refuses any that is not current or does not give the recorded bytes.
Bundle make_bundle(const Project& project, Toolshed& shed, const Selection& selection);

// Returns its size in bytes.
std::size_t write_bundle(const Bundle& bundle, const fs::path& folder);
// A file that does not have its digest is an Error.
Bundle read_bundle(const fs::path& folder);

// The key of a capture, from the members that to_json(Key) gives.
Key read_capture_key(const Field& field);

}  // namespace evidence
