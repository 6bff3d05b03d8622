// What a command says about one record. Text, JSON and JUnit are views of a list of these.
#pragma once

#include "ledger/seal.hpp"

namespace evidence {

struct Entry {
  Key key;
  std::string status;  // one word or two: "recorded", "reproduced", "not applicable"
  std::string detail;
  std::size_t probes = 0;
  Findings findings;
  std::string file;  // the family's, with `lines` giving each failing probe's line in it
  std::map<std::string, int> lines;
};
using Entries = std::vector<Entry>;

inline Exit worst(const Entries& entries) {
  Exit exit = Exit::ok;
  for (const Entry& entry : entries) exit = worst(exit, worst(entry.findings));
  return exit;
}

}  // namespace evidence
