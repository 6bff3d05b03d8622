// A command's result as CI systems take it.
#pragma once

#include "cli/result.hpp"
#include "project/entry.hpp"

namespace evidence {

// One record, or one target of one file.
struct CiCase {
  std::string group;
  std::string title;
  std::string detail;
  std::string status;
  bool skipped = false;
  Findings findings;
  std::string file;  // that annotations point to, with `lines` giving each probe's line in it
  std::map<std::string, int> lines;
};

struct CiReport {
  std::string command;  // "verify"
  std::vector<CiCase> cases;

  // Those that are about no one case.
  void add_findings(const std::string& title, const Findings& findings);
};

// Refuses a path that a JUnit file must not replace. An empty one is fine.
void check_junit_path(const std::string& file);
void write_junit(const CiReport& report, const std::string& file);
// Writes the JUnit file if one is named. In GitHub Actions, it also makes annotations and the step's summary.
void tell_ci(const CiReport& report, const std::string& junit_file, Result& result);

// The summary, and a table of the findings.
std::string markdown_report(const CiReport& report, const std::string& summary);

}  // namespace evidence
