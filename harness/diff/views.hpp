// A comparison as text, as Markdown for a pull request, and as JSON.
#pragma once

#include "diff/compare.hpp"

namespace evidence {

struct DiffStyle {
  std::string a;  // the names of the sides
  std::string b;
  std::string noun;  // "kernel" or "probe"
  bool markdown = false;
  bool compiled = true;  // the sides were compiled just now, so they can be listed
  bool full = false;     // every table, however many
};

// "64 probes changed floor only; 965 unchanged".
std::string diff_summary(const Comparison& comparison, const DiffStyle& style);
// What changed in one kernel: its reason, its table of counts and its listings.
std::string change_details(const KernelChange& change, const DiffStyle& style);
Json to_json(const KernelChange& change);
// Markdown starts with the summary; text leaves it to the caller.
std::string diff_text(const Comparison& comparison, const DiffStyle& style);
// By readable name, the changes that make the comparison fail.
std::map<std::string, Findings> failing_kernels(const Comparison& comparison, FailOn fail_on);
Json to_json(const Comparison& comparison);

}  // namespace evidence
