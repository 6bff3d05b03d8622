// `evidence capture`: run, check, record.
#pragma once

#include "pipeline/entry.hpp"
#include "pipeline/plan.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

struct CaptureRequest {
  Selection selection;
  bool only_stale = false;
  std::string base;  // a git ref whose records are put back first
};

struct CaptureReport {
  Entries entries;
  Findings findings;  // about no one capture
  std::size_t restored_records = 0;
  std::size_t restored_inputs = 0;
};

CaptureReport capture(const Project& project, Toolshed& shed, const CaptureRequest& request);

// The command that remakes one probe's artifacts with a script of plain tool commands.
std::string reproducer(const Key& key, const std::string& probe);

}  // namespace evidence
