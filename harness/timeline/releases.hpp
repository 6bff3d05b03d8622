// The releases of a range, each as a toolchain of its own.
#pragma once

#include "timeline/track.hpp"
#include "toolchain/install.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

// What the modules of a timeline need.
struct Needs {
  std::set<Tool> tools;
  std::set<Target> targets;
};

class ReleaseShelf {
 public:
  // A range in which conda-forge has no release is an Error.
  ReleaseShelf(Vendor vendor, const ReleaseRange& range, Needs needs);

  [[nodiscard]] Strings versions() const;
  // Installs the vendor's needed tools of that release, and takes the others from `base`. A tool that conda-forge does
  // not have for it is absent from the pins.
  Toolbox& open(std::size_t position, Toolbox& base, Machine& machine, const Announce& announce) const;

 private:
  Vendor vendor_;
  Needs needs_;
  std::vector<Package> leaders_;  // of ptxas or llc, whose versions name the releases
  std::map<std::string, std::vector<Package>> published_;
};

}  // namespace evidence
