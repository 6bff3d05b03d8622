// evidence verify
#include <fcntl.h>

#include <cstdlib>

#include "cli/ci_views.hpp"
#include "cli/command.hpp"
#include "cli/entries.hpp"
#include "floor/record.hpp"
#include "project/output.hpp"

namespace evidence {
namespace {

struct VerifyOptions {
  Filters filters;
  bool no_replay = false;
  bool skip_terminal = false;
  std::string base;
  std::string merge_base;
  std::string shard;
  std::string junit;
};

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void tell_github(const VerifyReport& report, Result& result) {
  if (variable("GITHUB_ACTIONS") != "true") return;
  const std::string workspace = variable("GITHUB_WORKSPACE");
  const fs::path prefix = workspace.empty() ? "." : fs::relative(Project::find_root(".").value_or("."), workspace);
  // The runner reads commands from both streams, and this one leaves --json whole.
  result.annotations = github_annotations(report, prefix.string().starts_with("..") ? "." : prefix);
  if (const std::string file = variable("GITHUB_STEP_SUMMARY"); !file.empty()) {
    File(file, O_WRONLY | O_CREAT | O_APPEND)
        .write(github_summary(report, result.summary.empty() ? "FAILED" : result.summary));
  }
}

std::optional<TrustedCommit> trusted_commit(const VerifyOptions& options) {
  if (!options.base.empty() && !options.merge_base.empty())
    throw Error(Exit::usage, "give --base or --merge-base, not both");
  if (!options.base.empty()) return TrustedCommit{.ref = options.base};
  if (!options.merge_base.empty()) return TrustedCommit{.ref = options.merge_base, .merge_base = true};
  return std::nullopt;
}

Result run_verify(const VerifyOptions& options, const Context& context) {
  if (!options.junit.empty()) check_output(options.junit, OutputKind::junit);
  const std::optional<TrustedCommit> base = trusted_commit(options);
  VerifyReport report;
  try {
    report = verify(Project("."), context.machine,
                    {.selection = options.filters.selection(context),
                     .replay = !options.no_replay,
                     .terminal = !options.skip_terminal,
                     .base = base,
                     .shard = !options.shard.empty() ? Shard::parse(options.shard) : Shard(),
                     .make_floor = floor_records});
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
    if (base)
      result.summary += fmt::format(", with {} since {}{}", count_of(report.added, "new seal"), base->ref,
                                    report.first_ledger ? ", which has no ledger" : "");
  }
  note_idle_tables(report.idle_tables, result);
  if (!options.junit.empty()) write_output(options.junit, OutputKind::junit, junit_report(report));
  tell_github(report, result);
  return result;
}

}  // namespace

void add_verify(CommandLine& line) {
  auto [options, parameters] =
      line.add({.name = "verify",
                .summary = "Check the ledger, then replay the current captures",
                .example = "evidence verify\nevidence verify --merge-base origin/main --shard 2/4 --junit verify.xml"},
               run_verify);
  parameters.filters(options.filters)
      .flag("--no-replay", options.no_replay, "Run no tool: only check the ledger and that it is up to date")
      .flag("--skip-terminal", options.skip_terminal, "Stop at PTX and LTOIR")
      .value("--base", "REF", options.base,
             "Prove that the ledger has every line of REF's, and replay every seal added")
      .value("--merge-base", "REF", options.merge_base, "The same, against the commit that REF and HEAD share")
      .value("--shard", "K/N", options.shard, "Take part K of N balanced parts")
      .value("--junit", "FILE", options.junit, "Also write the result as JUnit XML");
}

}  // namespace evidence
