// What a hunt leaves of each group: a probe that pins it, and a bug report that needs nothing but the tools.
#pragma once

#include "hunt/triage.hpp"

namespace evidence {

// Its mnemonics, and a few digits of its cause: "neg_max_max_3f1c".
std::string name_of_group(const Group& group);
// "-2, 1 gives 1, not 2", or the tool's words.
std::string describe_failure(const Failure& failure);
// The program's instructions on one line.
std::string brief_program(const Failure& failure);

struct Witnesses {
  std::string compilers;
  std::string device;  // empty if nothing ran
};
// Into a new folder below `out`, which it returns. One that exists is left as it is, and the new one gets a number.
fs::path write_group(const Group& group, const Bench& bench, const Witnesses& witnesses, const fs::path& out);
// The module in which it failed.
fs::path write_unconfirmed(const Failure& failure, const fs::path& out);

}  // namespace evidence
