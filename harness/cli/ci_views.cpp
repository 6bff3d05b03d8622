#include "cli/ci_views.hpp"

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

namespace evidence {
namespace {

// The findings about no record are given an entry of their own.
Entries all_entries(const VerifyReport& report) {
  Entries entries = report.entries;
  if (!report.findings.empty()) entries.push_back({.status = Status::failed, .findings = report.findings});
  return entries;
}

std::string title_of(const Entry& entry) { return entry.key.toolchain.empty() ? "project" : entry.key.label(); }

std::string one_finding(const Finding& finding) {
  return fmt::format("{}{}{}{}{}", finding.probe, finding.probe.empty() ? "" : ": ", finding.message,
                     finding.next.empty() ? "" : "\nnext: ", finding.next);
}

// XML must be valid UTF-8, which a tool's message that was cut is not. It also forbids U+FFFE and U+FFFF.
std::string xml_safe(const std::string& text) {
  const std::string valid = printable(Json::parse(json_line(text)).get<std::string>());
  return replace_all(replace_all(valid, "\uFFFE", "\uFFFD"), "\uFFFF", "\uFFFD");
}

void add_test_case(pugi::xml_node suite, const Entry& entry) {
  const auto count = [&](const char* attribute) {
    suite.attribute(attribute) = suite.attribute(attribute).as_int() + 1;
  };
  pugi::xml_node test = suite.append_child("testcase");
  test.append_attribute("classname") = xml_safe(entry.key.family.empty() ? "evidence" : entry.key.family).c_str();
  test.append_attribute("name") = xml_safe(title_of(entry) + (entry.detail.empty() ? "" : ", " + entry.detail)).c_str();
  count("tests");
  if (!entry.findings.empty()) {
    const bool refuted = worst(entry.findings) == Exit::refuted;
    Strings texts;
    for (const Finding& finding : entry.findings) texts.push_back(one_finding(finding));
    pugi::xml_node problem = test.append_child(refuted ? "failure" : "error");
    problem.append_attribute("type") = name_of(entry.status).c_str();
    problem.append_attribute("message") = xml_safe(entry.findings.front().message).c_str();
    problem.text() = xml_safe(fmt::format("{}", fmt::join(texts, "\n"))).c_str();
    count(refuted ? "failures" : "errors");
  } else if (entry.status != Status::reproduced) {
    test.append_child("skipped").append_attribute("message") = name_of(entry.status).c_str();
    count("skipped");
  }
}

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
  pugi::xml_document document;
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  suite.append_attribute("name") = "evidence verify";
  for (const char* const counter : {"tests", "failures", "errors", "skipped"}) suite.append_attribute(counter) = 0;
  for (const Entry& entry : all_entries(report)) add_test_case(suite, entry);
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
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
      if (rows.size() <= most) rows.push_back({title_of(entry), name_of(entry.status), one_finding(finding)});
    }
  }
  return fmt::format("### evidence verify\n\n{}\n\n{}\n", markdown_text(summary),
                     rows.size() > 1 ? markdown_table(rows) : "");
}

}  // namespace evidence
