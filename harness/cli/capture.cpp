// evidence capture
#include "pipeline/capture.hpp"

#include "cli/entries.hpp"

namespace evidence {
namespace {

Result run_capture(const Arguments& arguments, Toolshed& shed) {
  const CaptureReport report = capture(
      Project("."), shed,
      {.selection = arguments.selection(), .only_stale = arguments.has("--stale"), .base = arguments.text("--base")});
  Result result = entries_result(report.entries, report.findings);
  result.json["restored"] = {{"records", report.restored_records}, {"inputs", report.restored_inputs}};
  if (report.restored_records + report.restored_inputs > 0) {
    result.text = fmt::format("Restored {} and {} from git.\n{}", count_of(report.restored_records, "record"),
                              count_of(report.restored_inputs, "input"), result.text);
  }
  return result;
}

}  // namespace

void add_capture(Commands& commands) {
  commands.push_back({"capture", "Compile the probes, check them, and record the evidence",
                      "evidence capture --arch sm_75\nevidence capture --stale --family 'scalar_*'",
                      selecting({{"--stale", Parameter::Form::flag, "", "Only what is missing or out of date"},
                                 {"--base", Parameter::Form::value, "REF",
                                  "First put back the ledger lines that REF has and a revert deleted"}}),
                      run_capture});
}

}  // namespace evidence
