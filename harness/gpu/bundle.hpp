// A bundle: all that a GPU host needs to run recorded kernels, in one folder of files named by digest.
#pragma once

#include "gpu/meanings.hpp"
#include "pipeline/engine.hpp"
#include "project/plan.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

// What the driver can load. The last is what a probe with no oracle is compared with.
enum class Image : std::uint8_t { libnvjitlink, ptx, ptxas, unoptimized };
constexpr auto names_in(Image /*unused*/) { return name_list("libnvjitlink", "ptx", "ptxas", "ptxas -O0"); }
using Images = std::map<Image, Blob>;

// The image that a stage makes for a run, if it makes one.
std::optional<Image> image_of(StageName stage, const Strings& options);
// `name` is a key of `field`'s parent.
Image image_named(const std::string& name, const Field& field);

// One capture's code.
struct BundledCapture {
  Key key;
  Images images;
  int llvm_release = 0;
  Releases releases;
  std::map<std::string, std::string> subjects;  // by probe, of those that run
  Meanings meanings;
};

// One family on one target. Its routes are run together, since they are compared with one another.
struct BundledFamily {
  FamilyPtr family;
  Target target;
  Images checker;  // its PTX and its cubin, if a probe is swept
  std::vector<BundledCapture> captures;
};

using Bundle = std::vector<BundledFamily>;

// Of a capture that kept its artifacts. It has no meanings if none of its probes can run.
BundledCapture bundle_capture(Toolbox& toolbox, const Capture& made, const CaptureFacts& facts);
// For the captures that the part has.
Images build_checker(Toolbox& toolbox, const BundledFamily& part);

// Compiles the selected captures again, and refuses any that is not current or does not give the recorded bytes.
Bundle make_bundle(const Project& project, Machine& machine, const Selection& selection);

// Returns its size in bytes.
std::size_t write_bundle(const Bundle& bundle, const fs::path& folder);
// A file that does not have its digest is an Error.
Bundle read_bundle(const fs::path& folder, const Workers& workers);

// The key of a capture, from the members that to_json(Key) gives.
Key read_capture_key(const Field& field);

}  // namespace evidence
