#include "cli/result.hpp"

namespace evidence {

std::string finding_text(const Finding& finding, const std::string& where) {
  std::string text = "error: ";
  if (!finding.probe.empty()) text += finding.probe + (where.empty() ? ": " : " on ");
  if (!where.empty()) text += where + ":\n  ";
  text += replace_all(finding.message, "\n", "\n  ") + '\n';
  return finding.next.empty() ? text : text + "  next: " + finding.next + '\n';
}

void Result::report(const Findings& findings) {
  exit = worst(exit, worst(findings));
  for (const Finding& finding : findings) problems += finding_text(finding, "");
  Json& list = json["findings"];
  if (list.is_null()) list = Json::array();
  for (Json& item : to_json(findings)) list.push_back(std::move(item));
}

}  // namespace evidence
