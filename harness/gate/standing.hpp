// What the evidence says of one probe on one route, for the target and version that the gate is asked about.
#pragma once

#include "gate/gate.hpp"
#include "project/inquiry.hpp"

namespace evidence {

struct RouteStanding {
  enum class Answer : std::uint8_t {
    holds,
    outside,  // the route does not claim this target or version, or was measured to lack it
    unshown,  // it lacks the probe, which does not show that it lacks the instruction
    faulty,   // it compiles, and is known to be wrong
    untried,  // the route has no probe of what was asked, which says nothing of the other routes
    unknown   // the route claims it, and has no current evidence
  };
  Answer answer = Answer::holds;
  std::string reason;
  std::string next;
  bool asm_only = false;
  RuntimeStatus runtime = RuntimeStatus::unexecuted;
  std::optional<PtxVersion> last_ptx;
};

// `name` is what the probe was found by.
RouteStanding standing_on(const Project& project, Inquiry& inquiry, const GateRequest& request, const std::string& name,
                          const ProbeRef& ref, Route route);

}  // namespace evidence
