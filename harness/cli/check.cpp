// evidence check
#include "check/check.hpp"

#include <ranges>

#include "cli/ci_views.hpp"
#include "cli/command.hpp"
#include "probe/rules.hpp"

namespace evidence {
namespace {

struct CheckOptions {
  Strings files;
  std::string rules;
  Filters filters;
  std::string format = "text";
  std::string junit;
};

Status status_of(const CheckedPlace& place) {
  return place.findings.empty() ? Status::passed : failure_status(place.findings);
}

// One row for the targets of a file that fared alike.
std::string places_table(const CheckReport& report) {
  std::map<std::tuple<std::string, CodeForm, std::optional<Route>, Status, std::size_t>, Strings> groups;
  for (const auto& [place, checked] : report.places)
    groups[{place.origin, place.form, place.route, status_of(checked), checked.kernels}].push_back(place.target.name());
  std::vector<Strings> rows;
  for (const auto& [group, targets] : groups) {
    const auto& [origin, form, route, status, kernels] = group;
    rows.push_back({origin, route ? name_of(*route) + " route" : name_of(form), count_of(kernels, "kernel"),
                    name_of(status), fmt::format("{}", fmt::join(targets, " "))});
  }
  return text_table(rows);
}

// One for each kernel and message, with all its targets.
std::string places_problems(const CheckReport& report) {
  constexpr std::size_t most = 50;
  std::map<std::tuple<Exit, std::string, std::string, std::string>, Strings> problems;
  for (const auto& [place, checked] : report.places) {
    for (const Finding& finding : checked.findings)
      problems[{finding.exit, finding.probe, place.origin, finding.message}].push_back(place.label());
  }
  std::string text;
  for (const auto& [problem, labels] : problems | std::views::take(most)) {
    const auto& [exit, kernel, origin, message] = problem;
    text += finding_text({.message = message, .probe = kernel}, fmt::format("{} in {}", some_of(labels, 12), origin));
  }
  if (problems.size() > most) text += fmt::format("... and {} more; --json lists them all\n", problems.size() - most);
  return text;
}

Result check_result(const CheckReport& report, CiReport& ci) {
  Result result{.text = places_table(report), .problems = places_problems(report)};
  result.report(report.findings);
  result.json.update({{"kernels", report.kernels},
                      {"kernels_with_a_rule", report.kernels_with_a_rule},
                      {"idle_rules", report.idle_rules},
                      {"places", Json::array()}});
  std::set<std::string> failed;
  for (const auto& [place, checked] : report.places) {
    result.exit = worst(result.exit, worst(checked.findings));
    for (const Finding& finding : checked.findings) {
      if (finding.exit == Exit::refuted && !finding.probe.empty()) failed.insert(finding.probe);
    }
    result.json["places"].push_back({{"file", place.origin},
                                     {"form", name_of(place.form)},
                                     {"route", place.route.transform(name_of<Route>).value_or("")},
                                     {"target", place.target.name()},
                                     {"status", name_of(status_of(checked))},
                                     {"kernels", checked.kernels},
                                     {"findings", to_json(checked.findings)}});
    ci.cases.push_back({.group = place.origin,
                        .title = fmt::format("{} {}", place.origin, place.label()),
                        .status = name_of(status_of(checked)),
                        .findings = checked.findings});
  }
  ci.add_findings("rules", report.findings);
  if (!report.idle_rules.empty())
    result.text += fmt::format("Not checked, since no code is of its targets, route and releases: the rule at {}.\n",
                               some_of(report.idle_rules, 3));
  const std::string ruled = count_of(report.kernels_with_a_rule, "kernel");
  result.summary = fmt::format("ok: the rules hold for {}", ruled);
  if (result.exit != Exit::ok) result.summary = "FAILED: not everything could be checked";
  if (result.exit == Exit::refuted) result.summary = "FAILED: a module does not compile";
  if (!failed.empty()) result.summary = fmt::format("FAILED: {} of {}", failed.size(), ruled);
  if (report.kernels > report.kernels_with_a_rule)
    result.summary += fmt::format("; no rule was applied to {} more", report.kernels - report.kernels_with_a_rule);
  return result;
}

Result run_rules(const CheckOptions& options, const Context& context) {
  check_junit_path(options.junit);
  const auto format = choice<TextFormat>("--format", options.format);
  CheckReport report;
  // So that CI's views show an error too.
  const Findings faults = findings_of([&] {
    const Selection selection = options.filters.selection(context);
    report = check_build(context.machine.open(pins_here(selection.toolchain)), options.files,
                         read_rules_file(options.rules), selection);
  });
  append(report.findings, faults);
  CiReport ci{.command = "check"};
  Result result = check_result(report, ci);
  if (!faults.empty()) result.summary.clear();
  tell_ci(ci, options.junit, result);
  if (format == TextFormat::md) {
    result.text = markdown_report(ci, faults.empty() ? std::exchange(result.summary, "") : "FAILED");
    result.document = true;
  }
  return result;
}

}  // namespace

void add_check(CommandLine& line) {
  auto [options, parameters] = line.add({.name = "check",
                                         .summary = "Apply [[rule]] tables to binaries and modules, with no project",
                                         .example = "evidence check libgemm.so --rules rules.toml\n"
                                                    "evidence check build/ --rules rules.toml --junit check.xml"},
                                        run_rules);
  parameters.words("FILE", "", options.files, "A cubin, fatbin, object, library, executable, module or folder")
      .required();
  parameters.value("--rules", "FILE", options.rules, "A TOML file of [[rule]] tables").required();
  parameters
      .list("--arch", "TARGET", options.filters.targets, "Only this code of a binary; a module is compiled for it")
      .list("--route", "ROUTE", options.filters.routes, "How a module of LLVM IR is compiled (default: llvm)")
      .value("--format", "text|md", options.format, "md makes a pull-request comment")
      .value("--junit", "FILE", options.junit, "Also write the result as JUnit XML");
}

}  // namespace evidence
