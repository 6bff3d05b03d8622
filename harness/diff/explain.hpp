// `diff --full`: the lines that show why a kernel is called changed.
#pragma once

#include "ledger/facts.hpp"
#include "pipeline/listing.hpp"

namespace evidence {

struct ListedCode {
  const ProbeFacts& facts;
  const Listing& listing;
};

// Whether both have a cubin from this tool, and its code differs.
bool has_other_code(const ProbeFacts& a, const ProbeFacts& b, Tool tool);

// By title, the lines of each diff that is not empty. Where only the names of registers, or only the bits of the
// instructions, differ, those are shown.
std::map<std::string, Strings> explain(const ListedCode& a, const ListedCode& b);

}  // namespace evidence
