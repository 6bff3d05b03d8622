#include "cli/entries.hpp"

#include <algorithm>
#include <ranges>

#include "code/demangle.hpp"

namespace evidence {
namespace {

// These come last in a summary.
constexpr std::array asides = {Status::not_applicable, Status::not_replayed, Status::trusted,
                               Status::not_declared,   Status::attested,     Status::withdrawn};

bool is_inapplicable(const Entry& entry) { return entry.status == Status::not_applicable; }

// One line for the families that miss the same targets. --json has each one's reason.
std::string inapplicable_lines(const Entries& entries) {
  std::map<std::string, std::map<std::string, std::set<Target>>> missed;  // by family and route
  std::map<std::string, std::set<std::string>> routes;
  for (const Entry& entry : entries) {
    routes[entry.key.family].insert(entry.key.route_name());
    if (is_inapplicable(entry)) missed[entry.key.family][entry.key.route_name()].insert(entry.key.target.value());
  }
  std::map<std::set<Target>, Strings> alike;
  for (const auto& [family, by_route] : missed) {
    const bool whole =
        by_route.size() == routes[family].size() && by_route.begin()->second == by_route.rbegin()->second;
    for (const auto& [route, targets] : by_route) {
      alike[targets].push_back(whole ? family : fmt::format("{} ({})", family, route));
      if (whole) break;
    }
  }
  std::string text;
  for (const auto& [targets, families] : alike)
    text += fmt::format("not applicable on {}: {}\n", fmt::join(names_of({targets.begin(), targets.end()}), " "),
                        fmt::join(families, ", "));
  return text;
}

std::string entries_table(const Entries& entries) {
  const bool crowded = std::ranges::count_if(entries, is_inapplicable) > 16;
  std::map<std::tuple<Key, Status, std::string, std::size_t>, std::set<Target>> groups;
  std::set<std::string> toolchains;
  for (const Entry& entry : entries) {
    if (crowded && is_inapplicable(entry)) continue;
    Key key = entry.key;
    key.target.reset();
    std::set<Target>& targets = groups[{key, entry.status, entry.detail, entry.probes}];
    if (entry.key.target) targets.insert(*entry.key.target);
    toolchains.insert(key.toolchain);
  }
  std::vector<Strings> rows;
  for (const auto& [group, targets] : groups) {
    const auto& [key, status, detail, probes] = group;
    Strings words = names_of({targets.begin(), targets.end()});
    if (key.kind == Kind::floor) words.emplace_back("floor");
    if (key.kind == Kind::libdevice) words.emplace_back("signatures");
    if (!key.variant.empty()) words.push_back("on " + key.variant);
    if (!detail.empty()) words.push_back('(' + detail + ')');
    rows.push_back({key.family.empty() ? name_of(key.kind) : key.family, key.route_name(),
                    probes == 0 ? "" : count_of(probes, "probe"), name_of(status),
                    fmt::format("{}", fmt::join(words, " "))});
    if (toolchains.size() > 1) rows.back().insert(rows.back().begin(), key.toolchain);
  }
  return text_table(rows) + (crowded ? inapplicable_lines(entries) : "");
}

// One for each message, with all that it is about.
std::string entries_notes(const Entries& entries) {
  constexpr std::size_t most = 20;
  struct About {
    Strings subjects;
    Strings places;
  };
  std::map<std::string, About> notes;
  const auto add = [](Strings& list, const std::string& item) {
    if (!std::ranges::contains(list, item)) list.push_back(item);
  };
  for (const Entry& entry : entries) {
    for (const Finding& note : entry.notes) {
      About& about = notes[note.message];
      add(about.subjects, entry.key.family + (note.probe.empty() ? "" : '/' + readable_name(note.probe)));
      add(about.places, entry.key.target_name() + ' ' + entry.key.route_name());
    }
  }
  std::string text;
  for (const auto& [message, about] : notes | std::views::take(most))
    text += fmt::format("note: {} on {}:\n  {}\n", some_of(about.subjects, 3), some_of(about.places, 4), message);
  if (notes.size() > most) text += fmt::format("... and {} more; --json lists them all\n", notes.size() - most);
  return text;
}

std::string entries_problems(const Entries& entries) {
  constexpr std::size_t most = 50;
  std::vector<std::pair<Finding, Strings>> problems;
  std::map<std::pair<std::string, std::string>, std::size_t> positions;
  for (const Entry& entry : entries) {
    for (Finding finding : entry.findings) {
      if (!finding.probe.empty()) finding.probe = entry.key.family + '/' + finding.probe;
      const auto [position, fresh] = positions.try_emplace({finding.probe, finding.message}, problems.size());
      if (fresh) problems.emplace_back(finding, Strings());
      auto& [first, places] = problems[position->second];
      places.push_back(finding.probe.empty()
                           ? entry.key.label()
                           : std::string(trim(entry.key.target_name() + ' ' + entry.key.route_name())));
      if (finding.probe.empty() && first.next != finding.next && first.next.starts_with("evidence capture")) {
        first.next = "evidence capture --stale";
      }
    }
  }
  std::string text;
  for (const auto& [finding, places] : std::span(problems).first(std::min(most, problems.size())))
    text += finding_text(finding, some_of(places, 4));
  if (problems.size() > most) text += fmt::format("... and {} more; --json lists them all\n", problems.size() - most);
  return text;
}

}  // namespace

Result entries_result(const Entries& entries, const Findings& findings) {
  Result result{.exit = worst(entries),
                .text = entries_table(entries) + entries_notes(entries),
                .problems = entries_problems(entries)};
  result.report(findings);
  std::map<Status, std::size_t> counts;
  Json& records = result.json["records"] = Json::array();
  for (const Entry& entry : entries) {
    ++counts[entry.status];
    Json record = to_json(entry.key);
    record.update({{"kind", name_of(entry.key.kind)},
                   {"status", name_of(entry.status)},
                   {"probes", entry.probes},
                   {"findings", to_json(entry.findings)}});
    if (!entry.detail.empty()) record["detail"] = entry.detail;
    for (const Finding& note : entry.notes)
      record["notes"].push_back({{"probe", note.probe}, {"message", note.message}});
    records.push_back(std::move(record));
  }
  result.json["counts"] = Json::object();
  Strings parts;
  for (const auto& [status, count] : counts) {
    result.json["counts"][name_of(status)] = count;
    const bool aside = std::ranges::contains(asides, status);
    parts.insert(aside ? parts.end() : parts.begin(),
                 fmt::format("{} {}{}", count, status, status == Status::attested ? " but not replayed" : ""));
  }
  if (!parts.empty())
    result.summary = fmt::format("{}: {}", result.exit == Exit::ok ? "ok" : "FAILED", fmt::join(parts, ", "));
  return result;
}

void note_idle_tables(const IdleTables& idle, Result& result) {
  Strings all = idle.other_targets;
  const auto note = [&](const Strings& places, std::string_view why) {
    if (!places.empty())
      result.text += fmt::format("Not checked, since no capture is {}: the table at {}.\n", why, some_of(places, 3));
  };
  note(all, "on its targets");
  note({idle.other_releases.begin(), idle.other_releases.end()}, "of its releases");
  all.insert(all.end(), idle.other_releases.begin(), idle.other_releases.end());
  result.json["idle_tables"] = all;
  if (idle.probes.empty()) return;
  result.text += fmt::format("Not checked, since no capture takes them and they have no recorded table: {}.\n",
                             some_of(idle.probes, 3));
  result.json["idle_probes"] = idle.probes;
}

}  // namespace evidence
