#include "cli/ci_views.hpp"

#include <algorithm>

namespace evidence {
namespace {

// The findings about no record are given an entry of their own.
Entries all_entries(const VerifyReport& report) {
  Entries entries = report.entries;
  if (!report.findings.empty()) entries.push_back({.status = "failed", .findings = report.findings});
  return entries;
}

std::string title_of(const Entry& entry) { return entry.key.toolchain.empty() ? "project" : entry.key.label(); }

std::string one_finding(const Finding& finding) {
  return fmt::format("{}{}{}{}{}", finding.probe, finding.probe.empty() ? "" : ": ", finding.message,
                     finding.next.empty() ? "" : "\nnext: ", finding.next);
}

// A tool's message may be cut inside a character, and XML must be valid UTF-8.
std::string valid_xml(const std::string& text) { return xml_text(Json::parse(json_line(text)).get<std::string>()); }

std::string workflow_text(std::string_view text, bool property) {
  std::string escaped;
  for (const char c : printable(text)) {
    escaped +=
        c == '%' || c == '\n' || (property && (c == ':' || c == ',')) ? fmt::format("%{:02X}", c) : std::string(1, c);
  }
  return escaped;
}

}  // namespace

std::string junit_report(const VerifyReport& report) {
  const Entries entries = all_entries(report);
  std::map<std::string, std::size_t> counts;
  std::string cases;
  for (const Entry& entry : entries) {
    cases += fmt::format(R"(    <testcase classname="{}" name="{}")",
                         valid_xml(entry.key.family.empty() ? "evidence" : entry.key.family),
                         valid_xml(title_of(entry) + (entry.detail.empty() ? "" : ", " + entry.detail)));
    if (!entry.findings.empty()) {
      const std::string element = worst(entry.findings) == Exit::refuted ? "failure" : "error";
      Strings texts;
      for (const Finding& finding : entry.findings) texts.push_back(one_finding(finding));
      cases +=
          fmt::format(">\n      <{0} type=\"{1}\" message=\"{2}\">{3}</{0}>\n    </testcase>\n", element, entry.status,
                      valid_xml(entry.findings.front().message), valid_xml(fmt::format("{}", fmt::join(texts, "\n"))));
      ++counts[element];
    } else if (entry.status != "reproduced") {
      cases += fmt::format(">\n      <skipped message=\"{}\"/>\n    </testcase>\n", entry.status);
      ++counts["skipped"];
    } else {
      cases += "/>\n";
    }
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "  <testsuite name=\"evidence verify\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\">\n{}  "
      "</testsuite>\n</testsuites>\n",
      entries.size(), counts["failure"], counts["error"], counts["skipped"], cases);
}

std::string github_annotations(const VerifyReport& report, const fs::path& prefix) {
  std::string text;
  std::set<std::string> said;
  for (const Entry& entry : all_entries(report)) {
    for (const Finding& finding : entry.findings) {
      // GitHub shows few annotations, so one problem on eight targets gets one.
      if (!said.insert(entry.file + '\n' + finding.probe + '\n' + finding.message).second) continue;
      const auto line = entry.lines.find(finding.probe);
      const std::string place =
          entry.file.empty()
              ? ""
              : fmt::format("file={},line={},", workflow_text((prefix / entry.file).lexically_normal().string(), true),
                            line == entry.lines.end() ? 1 : line->second);
      text += fmt::format("::error {}title={}::{}\n", place, workflow_text(title_of(entry), true),
                          workflow_text(one_finding(finding), false));
    }
  }
  return text;
}

std::string github_summary(const VerifyReport& report, const std::string& summary) {
  constexpr std::size_t most = 100;
  std::vector<Strings> rows = {{"Record", "Status", "Problem"}};
  for (const Entry& entry : all_entries(report)) {
    for (const Finding& finding : entry.findings) {
      if (rows.size() <= most) rows.push_back({title_of(entry), entry.status, one_finding(finding)});
    }
  }
  return fmt::format("### evidence verify\n\n{}\n\n{}\n", markdown_text(summary),
                     rows.size() > 1 ? markdown_table(rows) : "");
}

}  // namespace evidence
