// One probe on the GPU, in every build of it.
#pragma once

#include "gpu/bundle.hpp"
#include "gpu/driver.hpp"
#include "ledger/runtime_facts.hpp"

namespace evidence {

RunCheck check_of(const Probe& probe);

enum class Loading : std::uint8_t { cubin, jit, impossible };
Loading loading_for(Target code, Target device);

// The images of a capture that are put on trial: its recorded cubins, or its PTX.
Images images_on_trial(const BundledCapture& capture, Loading loading);

class Trials {
 public:
  Trials(Driver& driver, const Workers& workers) : driver_(driver), workers_(workers) {}

  // One row for each of the family's captures. A kernel's fault is an Error, after which the driver is of no more use.
  std::vector<RunRow> run(const BundledFamily& part, const Probe& probe);

 private:
  void* module(const Blob& image, bool optimize = true);

  Driver& driver_;
  const Workers& workers_;
  Once<std::pair<Digest, bool>, void*> modules_;
};

}  // namespace evidence
