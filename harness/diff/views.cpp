#include "diff/views.hpp"

#include <algorithm>

namespace evidence {
namespace {

const std::string& shown_name(const Comparison& comparison, const std::string& probe) {
  const auto found = comparison.demangled.find(probe);
  return found == comparison.demangled.end() ? probe : found->second;
}

std::map<Aspects, Strings> probes_by_change(const Comparison& comparison) {
  std::map<Aspects, Strings> groups;
  for (const auto& [probe, aspects] : comparison.probes) {
    if (!aspects.empty()) groups[aspects].push_back(shown_name(comparison, probe));
  }
  return groups;
}

std::string change_text(const Aspects& aspects) {
  const Aspect first = *aspects.begin();
  if (first >= Aspect::added) return name_of(first);
  return fmt::format("changed {}{}", fmt::join(aspects, " and "),
                     aspects.size() == 1 && first != Aspect::code && first != Aspect::outcome ? " only" : "");
}

std::string section(const std::string& title, Strings lines, const DiffStyle& style) {
  constexpr std::size_t most = 30;
  if (lines.empty()) return "";
  if (lines.size() > most && (!style.full || style.markdown)) {
    lines[most] = fmt::format("... and {} more", lines.size() - most);
    lines.resize(most + 1);
  }
  std::string text = style.markdown ? fmt::format("### {}\n\n", title) : title + ":\n";
  for (const std::string& line : lines)
    text += style.markdown ? fmt::format("- {}\n", markdown_text(line)) : fmt::format("  {}\n", line);
  return text + '\n';
}

Strings definition_lines(const Comparison& comparison) {
  Strings lines;
  for (const auto& [edit, probes] : comparison.definitions)
    lines.push_back(fmt::format("{}: {}", some_of({probes.begin(), probes.end()}, 3), edit));
  std::ranges::sort(lines);
  return lines;
}

Strings stage_lines(const Comparison& comparison) {
  std::map<std::pair<StageName, bool>, Strings> groups;
  for (const CaptureChange& change : comparison.captures)
    groups[{change.stage, change.same_code}].emplace_back(trim(change.place.family + ' ' + change.place.label()));
  Strings lines;
  for (const auto& [how, places] : groups)
    lines.push_back(fmt::format("{}, {}: {}", how.first, how.second ? "other bytes, same machine code" : "other code",
                                some_of(places, 3)));
  return lines;
}

std::string listing_text(const std::string& title, const Strings& lines, const DiffStyle& style) {
  if (!style.markdown) return fmt::format("  {}:\n    {}\n", title, fmt::join(lines, "\n    "));
  // Every line starts with a sign or with spaces and no backtick follows, so none can close the fence.
  const std::string body = replace_all(printable(fmt::format("{}", fmt::join(lines, "\n"))), "`", "'");
  return fmt::format("<details><summary>{}</summary>\n\n```diff\n{}\n```\n\n</details>\n\n", title, body);
}

// "other code with more spills and registers".
std::string verdict_text(const KernelChange& change) {
  Strings grown;
  const Resources& more = change.growth;
  for (const auto& [name, amount] : {std::pair("spills", more.spills), std::pair("stack", more.stack),
                                     std::pair("registers", more.registers), std::pair("shared memory", more.shared)}) {
    if (amount > 0) grown.emplace_back(name);
  }
  if (grown.empty()) return name_of(change.verdict);
  return fmt::format("{} with more {}", change.verdict, fmt::join(grown, " and "));
}

std::string kernel_text(const std::string& name, const KernelChange& change, const DiffStyle& style) {
  const std::string head = fmt::format("{} ({}): {}{}", name, some_of(change.places, 4), verdict_text(change),
                                       change.stage ? fmt::format(", from {} on", *change.stage) : "");
  if (style.markdown) return fmt::format("#### {}\n\n{}", markdown_text(head), change_details(change, style));
  return fmt::format("{}\n{}\n", head, change_details(change, style));
}

}  // namespace

std::string change_details(const KernelChange& change, const DiffStyle& style) {
  std::string text;
  const auto note = [&](const std::string& line) {
    text += style.markdown ? markdown_text(line) + "\n\n" : fmt::format("  {}\n", line);
  };
  if (!change.reason.empty()) note(change.reason);
  std::ranges::for_each(change.directives, note);
  std::ranges::for_each(change.diagnostics, note);
  std::vector<Strings> rows = {{"", style.a, style.b}};
  for (const auto& [what, a, b, is_total] : change.counts) rows.push_back({what, std::to_string(a), std::to_string(b)});
  if (rows.size() > 1) text += style.markdown ? markdown_table(rows) + '\n' : text_table(rows, "  ");
  if (change.verdict == KernelVerdict::other_code && change.directives.empty() && change.listings.empty() &&
      std::ranges::all_of(change.counts, [](const CountChange& count) { return count.a == count.b; }))
    note(style.compiled ? "The counts are equal. --full shows the lines that differ."
                        : "The counts are equal. `evidence show` lists the code.");
  for (const auto& [title, lines] : change.listings) text += listing_text(title, lines, style);
  return text;
}

std::string diff_summary(const Comparison& comparison, const DiffStyle& style) {
  Strings parts;
  std::size_t unchanged = comparison.probes.size();
  for (const auto& [aspects, probes] : probes_by_change(comparison)) {
    parts.push_back(fmt::format("{} {}",
                                parts.empty() ? count_of(probes.size(), style.noun) : std::to_string(probes.size()),
                                change_text(aspects)));
    unchanged -= probes.size();
  }
  std::set<std::string> grown;
  for (const KernelChange& change : comparison.kernels) {
    if (change.growth != Resources()) grown.insert(change.probe);
  }
  if (!parts.empty())
    return fmt::format("{}; {} unchanged{}", fmt::join(parts, "; "), unchanged,
                       grown.empty() ? "" : fmt::format("; {} with more resources", grown.size()));
  if (!comparison.findings.empty() && unchanged == 0) return "nothing could be compared";
  const std::string text = count_of(unchanged, style.noun) + " unchanged";
  if (!std::ranges::all_of(comparison.captures, &CaptureChange::same_code))
    return text + ", but their module has other machine code";
  if (!comparison.breaking.empty())
    return fmt::format("{}; {}", text, count_of(comparison.breaking.size(), "breaking change"));
  return comparison.captures.empty() ? text : text + ": other bytes, same machine code";
}

std::map<std::string, Findings> failing_kernels(const Comparison& comparison, FailOn fail_on) {
  std::map<std::string, Findings> verdicts;
  for (const KernelChange& change : comparison.kernels) {
    const bool of_code =
        change.verdict != KernelVerdict::other_ptx && change.verdict != KernelVerdict::other_diagnostics;
    if (!change.is_regression() && fail_on != FailOn::bytes && (fail_on == FailOn::regression || !of_code)) continue;
    const std::string& name = shown_name(comparison, change.probe);
    verdicts[name].push_back({.message = std::string(trim(kernel_text(name, change, {.a = "A", .b = "B"})))});
  }
  return verdicts;
}

std::string diff_text(const Comparison& comparison, const DiffStyle& style) {
  constexpr std::size_t most_tables = 25;
  constexpr std::size_t comment_bytes = 60'000;  // GitHub takes 65,536 characters
  std::string text;
  if (style.markdown) {
    text = fmt::format("## Evidence: {} to {}\n\n{}\n\n", markdown_text(style.a), markdown_text(style.b),
                       markdown_text(diff_summary(comparison, style)));
    Strings problems;
    for (const Finding& finding : comparison.findings)
      problems.emplace_back(trim(finding.probe + ' ' + finding.message));
    text += section("Not compared", problems, style);
  }
  Strings probes;
  for (const auto& [aspects, names] : probes_by_change(comparison))
    probes.push_back(fmt::format("{}: {}", change_text(aspects), some_of(names, style.full ? 200 : 6)));
  text += section("Pins", comparison.pins, style) + section("Breaking", comparison.breaking, style) +
          section("Lost", comparison.lost, style) + section("Floors and targets", comparison.families, style) +
          section(style.noun == "probe" ? "Probes" : "Kernels", probes, style) +
          section("Definitions", definition_lines(comparison), style) +
          section("First stage that changed", stage_lines(comparison), style) +
          section("Other records", comparison.records, style);
  std::size_t shown = 0;
  for (const KernelChange& change : comparison.kernels) {
    const std::string table = kernel_text(shown_name(comparison, change.probe), change, style);
    if ((shown >= most_tables && !style.full && !change.stops_working()) ||
        (style.markdown && text.size() + table.size() > comment_bytes))
      break;
    text += table;
    ++shown;
  }
  if (shown < comparison.kernels.size())
    text += fmt::format("... and {}; --json has them all, and --family or --arch narrows the comparison.\n",
                        count_of(comparison.kernels.size() - shown, "more table"));
  return text;
}

Json to_json(const KernelChange& change) {
  Json counts = Json::object();
  Json totals = Json::object();
  for (const auto& [what, a, b, is_total] : change.counts) {
    Json& rows = is_total ? totals : counts;
    rows[what] = {a, b};
  }
  return {{"probe", change.probe},
          {"places", change.places},
          {"verdict", name_of(change.verdict)},
          {"first_stage", change.stage.transform(name_of<StageName>).value_or("")},
          {"regression", change.is_regression()},
          {"reason", change.reason},
          {"counts", counts},
          {"totals", totals},
          {"directives", change.directives},
          {"diagnostics", change.diagnostics},
          {"listings", change.listings}};
}

Json to_json(const Comparison& comparison) {
  Json json = {{"differs", comparison.differs()},
               {"pins", comparison.pins},
               {"breaking", comparison.breaking},
               {"families", comparison.families},
               {"records", comparison.records},
               {"captures", Json::array()},
               {"kernels", Json::array()},
               {"probes", Json::object()},
               {"definitions", comparison.definitions},
               {"demangled", comparison.demangled},
               {"lost", comparison.lost},
               {"differs_in_code", comparison.differs_in_code()},
               {"regresses", comparison.regresses()}};
  for (const auto& [place, stage, same_code] : comparison.captures) {
    json["captures"].push_back({{"family", place.family},
                                {"route", place.route_name()},
                                {"target", place.target.transform(&Target::name).value_or("")},
                                {"first_stage", name_of(stage)},
                                {"same_code", same_code}});
  }
  for (const KernelChange& change : comparison.kernels) json["kernels"].push_back(to_json(change));
  for (const auto& [probe, aspects] : comparison.probes) {
    for (const Aspect aspect : aspects) json["probes"][probe].push_back(name_of(aspect));
  }
  json["unchanged"] = comparison.probes.size() - json["probes"].size();
  return json;
}

}  // namespace evidence
