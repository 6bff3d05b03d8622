#include "cli/oxide_view.hpp"

#include <algorithm>

namespace evidence {
namespace {

using VerdictCounts = std::map<OxideWord, std::size_t>;

std::string counts_text(const VerdictCounts& counts) {
  Strings parts;
  for (const auto& [word, count] : counts) parts.push_back(fmt::format("{} {}", count, word));
  return some_of(parts, 10);
}

// By kind and target while that fits, and otherwise by kind.
std::string verdict_table(const std::vector<OxideRow>& rows) {
  constexpr std::size_t most = 12;
  std::map<std::pair<OxideKind, std::optional<Target>>, VerdictCounts> counts;
  for (const bool by_target : {true, false}) {
    counts.clear();
    for (const OxideRow& row : rows) ++counts[{row.kind, by_target ? row.target : std::nullopt}][row.verdict.word];
    if (counts.size() <= most) break;
  }
  std::vector<Strings> table;
  table.reserve(counts.size());
  for (const auto& [key, words] : counts)
    table.push_back({name_of(key.first) + 's', key.second.transform(&Target::name).value_or(""), counts_text(words)});
  return text_table(table, "  ");
}

std::string reasons_text(const std::vector<OxideRow>& rows) {
  constexpr std::size_t most = 9;
  std::map<std::tuple<OxideWord, OxideKind, std::string>, std::vector<const OxideRow*>> alike;
  for (const OxideRow& row : rows) {
    if (row.verdict.exit() != Exit::ok) alike[{row.verdict.word, row.kind, row.verdict.reason}].push_back(&row);
  }
  std::vector<std::vector<const OxideRow*>> groups;
  groups.reserve(alike.size());
  for (auto& [key, group] : alike) groups.push_back(std::move(group));
  std::ranges::stable_sort(groups, std::greater(), [](const std::vector<const OxideRow*>& group) {
    const OxideVerdict& verdict = group.front()->verdict;
    return std::tuple(verdict.exit() != Exit::unchecked, verdict.word != OxideWord::unchecked, group.size());
  });
  std::string text;
  for (const auto& group : std::span(groups).first(std::min(most, groups.size()))) {
    const OxideRow& row = *group.front();
    text += fmt::format("{}, {}: {:.120}{}\n", row.verdict.word, count_of(group.size(), name_of(row.kind)),
                        row.verdict.reason, group.size() == 1 ? fmt::format(" ({})", row.where) : "");
  }
  return groups.size() > most ? text + fmt::format("... and {} more reasons\n", groups.size() - most) : text;
}

}  // namespace

Result oxide_result(const OxideReport& report) {
  constexpr std::size_t most_findings = 12;
  Result result{.json = {{"read", report.read}, {"rows", Json::array()}}};
  Strings read;
  for (const std::string noun : {"evidence file", "record", "stage", "ledger", "capture"}) {
    if (report.read.contains(noun)) read.push_back(count_of(report.read.at(noun), noun));
  }
  if (!read.empty()) result.text = fmt::format("Read {}.\n", some_of(read));
  result.text += verdict_table(report.rows) + reasons_text(report.rows);
  if (const auto loose = report.read.find("uncovered artifact"); loose != report.read.end() && loose->second > 0)
    result.text += fmt::format(
        "No ledger row or source covers {} of the artifact digests, so a change to one cannot show.\n", loose->second);

  VerdictCounts counts;
  for (const OxideRow& row : report.rows) {
    result.exit = worst(result.exit, row.verdict.exit());
    ++counts[row.verdict.word];
    result.json["rows"].push_back({{"kind", name_of(row.kind)},
                                   {"where", row.where},
                                   {"id", row.id},
                                   {"target", row.target.transform(&Target::name).value_or("")},
                                   {"verdict", name_of(row.verdict.word)},
                                   {"reason", row.verdict.reason}});
  }
  result.json["counts"] = Json::object();
  for (const auto& [word, count] : counts) result.json["counts"][name_of(word)] = count;
  result.report({report.findings.begin(),
                 report.findings.begin() + std::min<std::ptrdiff_t>(most_findings, std::ssize(report.findings))});
  if (report.findings.size() > most_findings)
    result.problems += fmt::format("... and {} more\n", report.findings.size() - most_findings);
  result.exit = worst(result.exit, worst(report.findings));
  result.json["findings"] = to_json(report.findings);
  result.summary = fmt::format("{}: {}; --json has every row", result.exit == Exit::ok ? "ok" : "FAILED",
                               counts.empty() ? "nothing could be read" : counts_text(counts));
  return result;
}

}  // namespace evidence
