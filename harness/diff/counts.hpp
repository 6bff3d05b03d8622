// The table of counts that shows how a kernel changed.
#pragma once

#include "ledger/facts.hpp"

namespace evidence {

struct CountChange {
  std::string what;  // "SASS FMNMX", "registers"
  std::int64_t a = 0;
  std::int64_t b = 0;
  bool is_total = false;  // of the rows before it
  auto operator<=>(const CountChange&) const = default;
};

// The opcodes whose counts differ, and the resources. Spellings of one PTX instruction count as one, and a mnemonic
// with several changed forms gets a total, such as `setp.*`. `spills` is whether both sides have counted those.
std::vector<CountChange> count_changes(const ProbeFacts& a, const ProbeFacts& b, bool ptx, bool spills);

}  // namespace evidence
