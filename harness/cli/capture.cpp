// evidence capture
#include "capture/capture.hpp"

#include "cli/command.hpp"
#include "cli/entries.hpp"

namespace evidence {
namespace {

struct CaptureOptions {
  Filters filters;
  bool stale = false;
  std::string base;
  std::string withdraw;
};

Result run_capture(const CaptureOptions& options, const Context& context) {
  const CaptureReport report = capture(Project("."), context.machine,
                                       {.selection = options.filters.selection(context),
                                        .only_stale = options.stale,
                                        .base = options.base,
                                        .withdrawal = options.withdraw});
  Result result = entries_result(report.entries, report.findings);
  result.json["restored"] = {{"records", report.restored_records}, {"inputs", report.restored_inputs}};
  if (report.restored_records + report.restored_inputs > 0) {
    result.text = fmt::format("Restored {} and {} from git.\n{}", count_of(report.restored_records, "record"),
                              count_of(report.restored_inputs, "input"), result.text);
  }
  result.json["kept_files"] = report.kept_files;
  for (const std::string& file : report.kept_files)
    result.text += fmt::format("A rendered fixture had been edited, and is kept as {}.\n", file);
  note_idle_tables(report.idle_tables, result);
  return result;
}

}  // namespace

void add_capture(CommandLine& line) {
  auto [options, parameters] =
      line.add({.name = "capture",
                .summary = "Compile the probes, check them, and record the evidence",
                .example = "evidence capture --arch sm_75\nevidence capture --stale --family 'scalar_*'"},
               run_capture);
  parameters.filters(options.filters)
      .flag("--stale", options.stale, "Only what is missing or out of date")
      .value("--base", "REF", options.base, "First put back the ledger lines that REF has and a revert deleted")
      .value("--withdraw", "REASON", options.withdraw, withdraw_help);
}

}  // namespace evidence
