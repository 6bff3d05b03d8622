#include "floor/rewrite.hpp"

#include <algorithm>

#include "base/document.hpp"
#include "base/limits.hpp"
#include "code/target_fields.hpp"

namespace evidence {
namespace {

// A header, a key with its value, or a line with neither.
struct Statement {
  std::string text;
  int line = 0;
  Json parsed;  // alone

  [[nodiscard]] bool is_header() const { return trim(text).starts_with('['); }
};

// A statement is the shortest run of lines that is TOML.
std::vector<Statement> statements_of(std::string_view text) {
  std::vector<Statement> statements;
  Statement next;
  for (int number = 1; const std::string_view line : split(text, '\n')) {
    if (next.text.empty()) next.line = number;
    ++number;
    next.text.append(line).push_back('\n');
    if (findings_of([&] { next.parsed = parse_toml(next.text, "").root; }).empty())
      statements.push_back(std::exchange(next, {}));
  }
  return statements;
}

std::string comments_in(const Statement& statement) {
  std::string comments;
  for (const std::string_view line : split(statement.text, '\n')) {
    if (line.contains('#')) comments += fmt::format("{}\n", line.substr(line.find('#')));
  }
  return comments;
}

std::string for_member(const Strings& ids) {
  constexpr std::size_t width = 100;
  std::string text = "for = [";
  std::size_t line_start = 0;
  for (const std::string& id : ids) {
    if (&id != &ids.front() && text.size() - line_start + id.size() > width) {
      line_start = text.size();
      text += ",\n    ";
    } else if (&id != &ids.front()) {
      text += ", ";
    }
    text += json_line(id);
  }
  return text + ']';
}

// The line that gives the probes of one [[probe]] table their floors under one key; empty if none has its own.
std::string floors_line(const std::string& key, const std::map<std::optional<Floor>, Strings>& groups) {
  const bool all_own = !groups.contains(std::nullopt);
  if (groups.size() == 1)
    return all_own ? fmt::format("targets.{} = {}\n", key, to_toml(groups.begin()->first.value())) : "";
  const auto largest = std::ranges::max_element(groups, {}, [](const auto& group) { return group.second.size(); });
  std::string entries = all_own ? fmt::format("  {},\n", to_toml(largest->first.value())) : "";
  for (const auto& [floor, ids] : groups) {
    if (floor && (!all_own || floor != largest->first))
      entries += fmt::format("  {},\n", to_toml(*floor, for_member(ids)));
  }
  return fmt::format("targets.{} = [\n{}]\n", key, entries);
}

std::optional<Floor> own_floor(const Probe& probe, Route route, const WantedFloors& wanted) {
  if (wanted.contains(probe.id) && wanted.at(probe.id).contains(route)) return wanted.at(probe.id).at(route);
  return probe.floors.contains(route) ? std::optional(probe.floors.at(route)) : std::nullopt;
}

// The statements of one [[probe]] table, with its sub-tables, as they are to be.
std::string rewritten_table(std::span<const Statement> table, const Probes& probes, const WantedFloors& wanted) {
  std::map<std::string, std::map<std::optional<Floor>, Strings>> to_write;
  std::set<std::string> changed;
  for (const Probe* probe : probes) {
    to_write["isa"][probe->isa].push_back(probe->id);
    for (const Route route : every<Route>()) {
      to_write[name_of(route)][own_floor(*probe, route, wanted)].push_back(probe->id);
      if (wanted.contains(probe->id) && wanted.at(probe->id).contains(route)) changed.insert(name_of(route));
    }
  }
  std::string text;
  std::size_t place = 0;  // after the last of the lines that name the probe or give its floors
  std::string section;
  for (const Statement& statement : table) {
    if (statement.is_header() && &statement != &table.front()) section = statement.parsed.at("probe").begin().key();
    const std::string key = statement.parsed.empty() || !section.empty() ? "" : statement.parsed.begin().key();
    const bool dotted = key == "targets" && trim(statement.text).starts_with("targets.");
    const bool stays = dotted && !changed.contains(statement.parsed.front().begin().key());
    if (stays) to_write.erase(statement.parsed.front().begin().key());
    const bool goes = (key == "targets" && !stays) || (section == "targets" && !statement.parsed.empty());
    text += goes ? comments_in(statement) : statement.text;
    if (std::ranges::contains(name_list("id", "signature", "kernel", "function", "targets"), key)) place = text.size();
  }
  std::string lines;
  for (const auto& [key, groups] : to_write) lines += floors_line(key, groups);
  return text.insert(place, lines);
}

std::string rewritten(std::string_view text, const Family& family, const WantedFloors& wanted) {
  std::map<int, Probes> by_line;
  for (const Probe& probe : family.probes) by_line[probe.line].push_back(&probe);
  const auto continues = [](const Statement& /*unused*/, const Statement& next) {
    return !next.is_header() || (next.parsed.contains("probe") && next.parsed.at("probe").is_object());
  };
  const std::vector<Statement> statements = statements_of(text);
  std::string result;
  for (const std::span<const Statement> table : statements | std::views::chunk_by(continues)) {
    const Probes& probes = by_line[table.front().is_header() ? table.front().line : 0];
    if (std::ranges::any_of(probes, [&](const Probe* probe) { return wanted.contains(probe->id); })) {
      result += rewritten_table(table, probes, wanted);
    } else {
      for (const Statement& statement : table) result += statement.text;
    }
  }
  return result;
}

}  // namespace

FamilyPtr write_floors(const fs::path& path, const Family& measured, const WantedFloors& wanted) {
  const std::string saved = read_file(path, limits::toml_bytes);
  const std::string text = plain_text(saved);
  const Family before = parse_family(measured.name, text, measured.file);
  if (before.source.digest() != measured.source.digest())
    throw Error(Exit::unchecked, "{} was edited while it was measured, and is left as it is", measured.file);

  std::string result = rewritten(text, before, wanted);
  const auto after = std::make_shared<const Family>(parse_family(measured.name, result, measured.file));
  for (const auto& [was, is] : std::views::zip(before.probes, after->probes)) {
    const auto is_as_wanted = [&](Route route) { return own_floor(is, route, {}) == own_floor(was, route, wanted); };
    if (is.isa != was.isa || !std::ranges::all_of(every<Route>(), is_as_wanted))
      throw Error(Exit::usage, "{}:{}: to get its floor written, a probe needs a [[probe]] header", measured.file,
                  was.line);
  }
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (saved.contains("\r\n")) result = replace_all(result, "\n", "\r\n");
  if (saved.starts_with(byte_order_mark)) result.insert(0, byte_order_mark);
  const fs::perms permissions = fs::status(path).permissions();
  write_atomically(fs::canonical(path), result);
  fs::permissions(path, permissions);
  return after;
}

}  // namespace evidence
