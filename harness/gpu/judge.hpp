// What a kernel computed, against its oracle or against another build of it.
#pragma once

#include "base/workers.hpp"
#include "gpu/column.hpp"
#include "probe/oracle.hpp"

namespace evidence {

struct Worst {
  double error = -1;  // negative while no input fell in the range
  std::string input;
};

struct Tally {
  std::vector<Worst> worst;  // for each of the oracle's bounds, and then for the inputs that must be exact
  std::size_t wrong = 0;
  std::string example;  // of a wrong result: the one that is furthest out
  double excess = -1;   // its error, as a multiple of its bound

  void merge(const Tally& other);
};

// One tally for each of `outputs`, which are what several cubins made of the same inputs.
std::vector<Tally> judge_outputs(const Oracle& oracle, const Columns& inputs, const std::vector<Columns>& outputs,
                                 const Workers& workers);
// All NaNs count as equal, since their bits are unspecified.
Tally compare_outputs(const Columns& inputs, const Columns& outputs, const Columns& expected,
                      const std::string& source);

}  // namespace evidence
