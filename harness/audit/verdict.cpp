#include "audit/verdict.hpp"

#include <algorithm>

namespace evidence {
namespace {

std::string brief_value(const Json& value) {
  return (value.is_string() ? value.get<std::string>() : json_line(value)).substr(0, 160);
}

std::string stage_name(const Json& stage) {
  return fmt::format("{} ({})", brief_value(stage.value("stage", Json())),
                     brief_value(stage.value("tool", Json("no tool"))));
}

// Where two values first differ, as "probes/x/ptx: recorded ..., replayed ...".
std::optional<std::string> first_difference(const Json& recorded, const Json& replayed, const std::string& path) {
  if (recorded == replayed) return std::nullopt;
  if (recorded.is_object() && replayed.is_object()) {
    Json keys = recorded;
    keys.update(replayed);
    for (const auto& member : keys.items()) {
      const std::string below = path.empty() ? member.key() : path + '/' + member.key();
      if (auto found =
              first_difference(recorded.value(member.key(), Json()), replayed.value(member.key(), Json()), below))
        return found;
    }
  }
  return fmt::format("{}: recorded {}, replayed {}", path, brief_value(recorded), brief_value(replayed));
}

std::optional<std::string> stage_difference(std::vector<Json> recorded, const std::vector<Json>& replayed,
                                            bool terminal) {
  if (!terminal) std::erase_if(recorded, is_terminal);
  for (std::size_t i = 0; i < std::min(recorded.size(), replayed.size()); ++i) {
    if (const auto found = first_difference(recorded[i], replayed[i], ""))
      return fmt::format("at {}, {}", stage_name(replayed[i]), *found);
  }
  if (recorded.size() == replayed.size()) return std::nullopt;
  return fmt::format("the record has {}, and the replay {}", count_of(recorded.size(), "stage"), replayed.size());
}

// The parts of an evidence file that a replay to PTX and LTOIR cannot speak of.
Json without_machine_code(Json evidence) {
  evidence.erase("stages");
  for (Json& row : evidence["probes"]) {
    for (const char* const key : {"ptxas", "libnvjitlink", "known_failures"}) {
      if (row.is_object()) row.erase(key);
    }
  }
  return evidence;
}

std::optional<std::string> fact_difference(const Ledger& ledger, const Seal& seal, const Record& record,
                                           bool terminal) {
  if (terminal && record.evidence.digest() == seal.evidence) return std::nullopt;
  const Standing standing = ledger.standing(*seal.key);
  if (standing.state != Standing::State::sealed || standing.seal->evidence != seal.evidence) {
    // Of a superseded record, only the digest of its facts is kept.
    return terminal ? std::optional("the stages agree, but the facts that were recorded of them do not") : std::nullopt;
  }
  const Json recorded = ledger.evidence(*seal.key);
  const Json replayed = Json::parse(record.evidence.bytes());
  if (terminal)
    return first_difference(recorded, replayed, "").value_or("the evidence file is not in its canonical form");
  return first_difference(without_machine_code(recorded), without_machine_code(replayed), "");
}

// With other tools, only the machine code counts. A cubin that differs is traced back to the first stage that did.
std::optional<std::string> code_difference(const std::vector<Json>& recorded, const std::vector<Json>& replayed) {
  if (recorded.size() != replayed.size()) return "other stages ran";
  std::optional<std::size_t> first;
  for (std::size_t i = 0; i < replayed.size(); ++i) {
    const auto differs = [&](const char* key) {
      return recorded[i].value(key, Json()) != replayed[i].value(key, Json());
    };
    if (replayed[i].at("stage") == "declaration_canonicalization") continue;  // no later stage reads its output
    if (replayed[i].at("stage") == "lto_codegen") first.reset();
    if (!first && differs("output")) first = i;
    if (is_terminal(replayed[i]) && differs("code")) {
      return fmt::format("first at {}; the machine code from {} differs", stage_name(replayed[first.value_or(i)]),
                         brief_value(replayed[i].at("tool")));
    }
  }
  return std::nullopt;
}

}  // namespace

Entry judge(const Ledger& ledger, const Seal& seal, const Capture& made, Replayed how) {
  Entry entry{.key = *seal.key, .status = how.same_pins ? "reproduced" : "equivalent", .findings = made.findings};
  if (made.record) {
    const std::vector<Json> recorded = ledger.chain().stages(seal);
    std::vector<Json> replayed;
    for (const std::string& line : made.record->stages) replayed.push_back(Json::parse(line));
    auto difference =
        how.same_pins ? stage_difference(recorded, replayed, how.terminal) : code_difference(recorded, replayed);
    if (!difference && how.same_pins) difference = fact_difference(ledger, seal, *made.record, how.terminal);
    if (difference) {
      entry.findings.insert(
          entry.findings.begin(),
          {.message = fmt::format("the replay differs from {}: {}", ledger.chain().where(seal.line), *difference)});
    }
  }
  if (entry.findings.empty()) return entry;
  entry.status = entry.findings.front().message.starts_with("vacuous") ? "vacuous" : "diverged";
  if (worst(entry.findings) == Exit::unchecked) entry.status = "unchecked";
  return entry;
}

}  // namespace evidence
