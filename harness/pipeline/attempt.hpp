// Trying probes on a target without stopping at those that fail: each gets the cell of a table.
#pragma once

#include "ledger/table.hpp"
#include "pipeline/engine.hpp"

namespace evidence {

struct Tried {
  Cell cell;
  std::string ptx_code;  // empty if it got no code
};

struct Attempt {
  std::map<const Probe*, Tried> probes;
  std::optional<PtxVersion> emitted_ptx;
  Findings faults;  // what kept some probe from having a result
};

struct AttemptOptions {
  bool checks = true;  // otherwise a probe holds wherever it compiles, as for a floor of format 1
  std::function<void(const Capture&)> observe;  // sees each capture that made code, from any thread
};

// With all stages and all checks. There is one attempt for each job, in order.
std::vector<Attempt> try_in_full(Toolbox& toolbox, const std::vector<Job>& jobs, const AttemptOptions& options);

// Only as far as ptxas's front end, which is where a target or a PTX version is refused. A probe that gets that far
// has a cell that holds, though no check has seen it.
Attempt try_to_parse(Toolbox& toolbox, Job job);

}  // namespace evidence
