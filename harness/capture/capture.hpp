// `evidence capture`: run, check, record.
#pragma once

#include "project/entry.hpp"
#include "project/plan.hpp"

namespace evidence {

struct CaptureRequest {
  Selection selection;
  bool only_stale = false;
  std::string base;        // a git ref whose records are put back first
  std::string withdrawal;  // why the recorded results that these captures contradict are wrong
};

struct CaptureReport {
  Entries entries;
  Findings findings;  // about no one capture
  std::size_t restored_records = 0;
  std::size_t restored_inputs = 0;
  Strings kept_files;  // edited fixtures, moved aside
  IdleTables idle_tables;
};

CaptureReport capture(const Project& project, Machine& machine, const CaptureRequest& request);

}  // namespace evidence
