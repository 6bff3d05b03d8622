// The instructions of probes, from a capture that kept its artifacts.
#pragma once

#include "pipeline/engine.hpp"

namespace evidence {

struct Listing {
  Strings ptx;
  std::map<std::string, Strings> sass;  // by the tool that made the cubin
};

// By probe. What a failed capture did not get to is empty.
std::map<std::string, Listing> list_probes(Toolbox& toolbox, const Job& job, const Capture& capture,
                                           const Probes& probes);

// The PTX that a capture assembled, if it got that far.
std::optional<Blob> ptx_of(const Job& job, const Capture& capture);

}  // namespace evidence
