// evidence verify
#include <fcntl.h>

#include <cstdlib>

#include "cli/ci_views.hpp"
#include "cli/entries.hpp"
#include "support/floor.hpp"
#include "support/libdevice.hpp"

namespace evidence {
namespace {

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void tell_github(const VerifyReport& report, Result& result) {
  if (variable("GITHUB_ACTIONS") != "true") return;
  const std::string workspace = variable("GITHUB_WORKSPACE");
  const fs::path prefix = workspace.empty() ? "." : fs::relative(Project::find_root(".").value_or("."), workspace);
  // The runner reads commands from both streams, and this one leaves --json whole.
  result.problems += github_annotations(report, prefix.string().starts_with("..") ? "." : prefix);
  if (const std::string file = variable("GITHUB_STEP_SUMMARY"); !file.empty()) {
    File(file, O_WRONLY | O_CREAT | O_APPEND)
        .write(github_summary(report, result.summary.empty() ? "FAILED" : result.summary));
  }
}

Result run_verify(const Arguments& arguments, Toolshed& shed) {
  VerifyReport report;
  try {
    report = verify(Project("."), shed,
                    {.selection = arguments.selection(),
                     .replay = !arguments.has("--no-replay"),
                     .terminal = !arguments.has("--skip-terminal"),
                     .base = arguments.text("--base"),
                     .shard = arguments.has("--shard") ? Shard::parse(arguments.text("--shard")) : Shard(),
                     .remakers = {.floor = floor_record, .libdevice = libdevice_record}});
  } catch (const Error& error) {
    report.findings = {{.exit = error.exit(), .message = error.what()}};  // so that CI's views show it too
  }
  Result result = entries_result(report.entries, report.findings);
  result.json.update(
      {{"ledger", {{"lines", report.lines}, {"seals", report.seals}}}, {"skipped_stages", report.skipped_stages}});
  if (!report.entries.empty()) {
    if (report.skipped_stages > 0)
      result.summary += fmt::format(" up to PTX and LTOIR; {} skipped, with their SASS checks",
                                    count_of(report.skipped_stages, "terminal stage"));
    result.summary += fmt::format("; the ledger's {} are intact", count_of(report.lines, "line"));
    if (arguments.has("--base"))
      result.summary += fmt::format(", with {} since {}", count_of(report.added, "new seal"), arguments.text("--base"));
  }
  if (arguments.has("--junit")) write_atomically(arguments.text("--junit"), junit_report(report));
  tell_github(report, result);
  return result;
}

}  // namespace

void add_verify(Commands& commands) {
  commands.push_back({"verify", "Check the ledger, then replay the current captures",
                      "evidence verify\nevidence verify --base origin/main --shard 2/4 --junit verify.xml",
                      selecting({{"--no-replay", Parameter::Form::flag, "",
                                  "Run no tool: only check the ledger and that it is up to date"},
                                 {"--skip-terminal", Parameter::Form::flag, "", "Stop at PTX and LTOIR"},
                                 {"--base", Parameter::Form::value, "REF",
                                  "Prove that no line was lost since REF, and replay every seal added"},
                                 {"--shard", Parameter::Form::value, "K/N", "Take part K of N balanced parts"},
                                 {"--junit", Parameter::Form::value, "FILE", "Also write the result as JUnit XML"}}),
                      run_verify});
}

}  // namespace evidence
