// evidence verify
#include "verify/verify.hpp"
#include "cli/ci_views.hpp"
#include "cli/command.hpp"
#include "cli/entries.hpp"
#include "floor/record.hpp"

namespace evidence {
namespace {

struct VerifyOptions {
  Filters filters;
  bool no_replay = false;
  bool skip_terminal = false;
  std::string base;
  std::string merge_base;
  std::string since;
  std::string shard;
  std::string junit;
};

CiReport ci_report_of(const VerifyReport& report) {
  CiReport ci{.command = "verify"};
  for (const Entry& entry : report.entries)
    ci.cases.push_back({.group = entry.key.family,
                        .title = entry.key.label(),
                        .detail = entry.detail,
                        .status = name_of(entry.status),
                        .skipped = entry.status != Status::reproduced,
                        .findings = entry.findings,
                        .file = entry.file,
                        .lines = entry.lines});
  ci.add_findings("project", report.findings);
  return ci;
}

std::optional<TrustedCommit> trusted_commit(const VerifyOptions& options) {
  if (!options.base.empty() && !options.merge_base.empty())
    throw Error(Exit::usage, "give --base or --merge-base, not both");
  if (!options.since.empty() && !(options.base + options.merge_base).empty())
    throw Error(Exit::usage, "--since names the base itself; leave --base and --merge-base out");
  if (!options.merge_base.empty()) return TrustedCommit{.ref = options.merge_base, .merge_base = true};
  if (!options.base.empty()) return TrustedCommit{.ref = options.base};
  if (!options.since.empty()) return TrustedCommit{.ref = options.since};
  return std::nullopt;
}

Result run_verify(const VerifyOptions& options, const Context& context) {
  check_junit_path(options.junit);
  const std::optional<TrustedCommit> base = trusted_commit(options);
  VerifyReport report;
  try {
    report = verify(Project("."), context.machine,
                    {.selection = options.filters.selection(context),
                     .replay = !options.no_replay,
                     .terminal = !options.skip_terminal,
                     .base = base,
                     .only_added = !options.since.empty(),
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
  tell_ci(ci_report_of(report), options.junit, result);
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
      .value("--since", "REF", options.since, "As --base, but replay only what is new, and take the rest on trust")
      .value("--shard", "K/N", options.shard, "Take part K of N balanced parts")
      .value("--junit", "FILE", options.junit, "Also write the result as JUnit XML");
}

}  // namespace evidence
