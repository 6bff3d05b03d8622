#include "cli/ci_views.hpp"

#include <fcntl.h>

#include <algorithm>
#include <cstdlib>
#include <pugixml.hpp>
#include <sstream>

#include "project/output.hpp"
#include "project/project.hpp"

namespace evidence {
namespace {

std::string one_finding(const Finding& finding) {
  return fmt::format("{}{}{}{}{}", finding.probe, finding.probe.empty() ? "" : ": ", finding.message,
                     finding.next.empty() ? "" : "\nnext: ", finding.next);
}

// XML must be valid UTF-8, which a tool's message that was cut is not. It also forbids U+FFFE and U+FFFF.
std::string xml_safe(const std::string& text) {
  const std::string valid = printable(Json::parse(json_line(text)).get<std::string>());
  return replace_all(replace_all(valid, "\uFFFE", "\uFFFD"), "\uFFFF", "\uFFFD");
}

void add_test_case(pugi::xml_node suite, const CiCase& entry) {
  const auto count = [&](const char* attribute) {
    suite.attribute(attribute) = suite.attribute(attribute).as_int() + 1;
  };
  pugi::xml_node test = suite.append_child("testcase");
  test.append_attribute("classname") = xml_safe(entry.group.empty() ? "evidence" : entry.group).c_str();
  test.append_attribute("name") = xml_safe(entry.title + (entry.detail.empty() ? "" : ", " + entry.detail)).c_str();
  count("tests");
  if (!entry.findings.empty()) {
    const bool refuted = worst(entry.findings) == Exit::refuted;
    Strings texts;
    for (const Finding& finding : entry.findings) texts.push_back(one_finding(finding));
    pugi::xml_node problem = test.append_child(refuted ? "failure" : "error");
    problem.append_attribute("type") = entry.status.c_str();
    problem.append_attribute("message") = xml_safe(entry.findings.front().message).c_str();
    problem.text() = xml_safe(fmt::format("{}", fmt::join(texts, "\n"))).c_str();
    count(refuted ? "failures" : "errors");
  } else if (entry.skipped) {
    test.append_child("skipped").append_attribute("message") = entry.status.c_str();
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

std::string junit_report(const CiReport& report) {
  pugi::xml_document document;
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  suite.append_attribute("name") = ("evidence " + report.command).c_str();
  for (const char* const counter : {"tests", "failures", "errors", "skipped"}) suite.append_attribute(counter) = 0;
  for (const CiCase& entry : report.cases) add_test_case(suite, entry);
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

std::string github_annotations(const CiReport& report, const fs::path& prefix) {
  std::string text;
  std::set<std::string> said;
  for (const CiCase& entry : report.cases) {
    for (const Finding& finding : entry.findings) {
      // GitHub shows few annotations, so one problem on eight targets gets one.
      if (!said.insert(entry.file + '\n' + finding.probe + '\n' + finding.message).second) continue;
      const auto line = entry.lines.find(finding.probe);
      const std::string place =
          entry.file.empty()
              ? ""
              : fmt::format("file={},line={},", workflow_text((prefix / entry.file).lexically_normal().string(), true),
                            line == entry.lines.end() ? 1 : line->second);
      text += fmt::format("::error {}title={}::{}\n", place, workflow_text(entry.title, true),
                          workflow_text(one_finding(finding), false));
    }
  }
  return text;
}

std::string variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

void CiReport::add_findings(const std::string& title, const Findings& findings) {
  if (!findings.empty()) cases.push_back({.title = title, .status = name_of(Status::failed), .findings = findings});
}

void check_junit_path(const std::string& file) {
  if (!file.empty()) check_output(file, OutputKind::junit);
}

void write_junit(const CiReport& report, const std::string& file) {
  write_output(file, OutputKind::junit, junit_report(report));
}

void tell_ci(const CiReport& report, const std::string& junit_file, Result& result) {
  if (!junit_file.empty()) write_junit(report, junit_file);
  if (variable("GITHUB_ACTIONS") != "true") return;
  const std::string workspace = variable("GITHUB_WORKSPACE");
  const fs::path prefix = workspace.empty() ? "." : fs::relative(Project::find_root(".").value_or("."), workspace);
  // The runner reads commands from both streams, and this one leaves --json whole.
  result.annotations = github_annotations(report, prefix.string().starts_with("..") ? "." : prefix);
  if (const std::string file = variable("GITHUB_STEP_SUMMARY"); !file.empty()) {
    File(file, O_WRONLY | O_CREAT | O_APPEND)
        .write(markdown_report(report, result.summary.empty() ? "FAILED" : result.summary));
  }
}

std::string markdown_report(const CiReport& report, const std::string& summary) {
  // GitHub takes 65,536 characters in a comment.
  constexpr std::size_t most = 100;
  constexpr std::size_t longest = 450;
  std::vector<Strings> rows = {{report.command == "verify" ? "Record" : "Code", "Status", "Problem"}};
  std::size_t left_out = 0;
  for (const CiCase& entry : report.cases) {
    for (const Finding& finding : entry.findings) {
      if (rows.size() > most) {
        ++left_out;
      } else {
        rows.push_back({entry.title, entry.status, one_finding(finding).substr(0, longest)});
      }
    }
  }
  return fmt::format("### evidence {}\n\n{}\n\n{}\n{}", report.command, markdown_text(summary),
                     rows.size() > 1 ? markdown_table(rows) : "",
                     left_out > 0 ? fmt::format("... and {} more.\n", left_out) : "");
}

}  // namespace evidence
