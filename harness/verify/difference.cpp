#include "verify/difference.hpp"

#include <algorithm>

namespace evidence {
namespace {

std::string brief_value(const Json& value) {
  return (value.is_string() ? value.get<std::string>() : json_line(value)).substr(0, 160);
}

// Where two documents first differ, in the words of the evidence file: "probes/x/ptx: recorded ..., replayed ...".
std::optional<std::string> first_difference(const Json& recorded, const Json& replayed, const std::string& path = "") {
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

// What a replay to PTX and LTOIR can speak of.
Json without_machine_code(CaptureFacts facts) {
  for (auto& [id, row] : facts.probes) {
    row.cubins.clear();
    row.known_failures.clear();
    row.warnings.clear();
  }
  facts.warnings.clear();
  facts.refused.clear();
  return to_json(facts);
}

}  // namespace

bool is_filed(const Ledger& ledger, const Seal& seal) {
  const Standing standing = ledger.standing(*seal.key);
  return standing.state == Standing::State::sealed && standing.seal->evidence == seal.evidence;
}

std::optional<std::string> stage_difference(StageRecords recorded, const StageRecords& replayed, bool terminal) {
  if (!terminal) std::erase_if(recorded, [](const StageRecord& stage) { return is_terminal(stage.name); });
  const auto [old, made] = std::ranges::mismatch(recorded, replayed);
  if (old != recorded.end() && made != replayed.end())
    return fmt::format("at {}, {}", made->label(), first_difference(to_json(*old), to_json(*made)).value_or(""));
  if (recorded.size() == replayed.size()) return std::nullopt;
  return fmt::format("the record has {}, and the replay {}", count_of(recorded.size(), "stage"), replayed.size());
}

std::optional<std::string> fact_difference(const Ledger& ledger, const Seal& seal, const StageRecords& stages,
                                           const Facts& facts, bool terminal) {
  const Key& key = *seal.key;
  const bool filed = is_filed(ledger, seal);
  if (!terminal && key.kind == Kind::capture) {
    if (!filed) return std::nullopt;
    return first_difference(without_machine_code(ledger.facts<CaptureFacts>(key)),
                            without_machine_code(std::get<CaptureFacts>(facts)));
  }
  if (is_evidence_of(seal.evidence.value(), key, seal.sources, stages, facts, seal.format)) return std::nullopt;
  if (!filed) return "the stages agree, but the facts that were recorded of them do not";
  // An older format may say the same of a floor in other words.
  if (key.kind == Kind::floor && seal.format != formats::record)
    return first_difference(to_json(ledger.facts<FloorFacts>(key)), to_json(std::get<FloorFacts>(facts)));
  return first_difference(parse_json(ledger.evidence_text(key), key.evidence_file(), Exit::damaged),
                          evidence_json(key, seal.sources, stages, facts, seal.format))
      .value_or("the evidence file is not in its canonical form");
}

std::optional<std::string> code_difference(const StageRecords& recorded, const StageRecords& replayed) {
  if (recorded.size() != replayed.size()) return "other stages ran";
  const StageRecord* first = nullptr;
  for (std::size_t i = 0; i < replayed.size(); ++i) {
    const StageRecord& stage = replayed[i];
    if (stage.name == StageName::declaration_canonicalization) continue;  // no later stage reads its output
    if (stage.name == StageName::lto_codegen) first = nullptr;
    if (first == nullptr && stage.output != recorded[i].output) first = &stage;
    if (stage.output.has_value() != recorded[i].output.has_value()) {
      return fmt::format("at {}: it {}, and was recorded as {}", stage.label(), stage.outcome.value(),
                         recorded[i].outcome.value_or(Outcome::refused));
    }
    if (stage.code && stage.code != recorded[i].code) {
      return fmt::format("first at {}; the machine code from {} differs", (first == nullptr ? &stage : first)->label(),
                         stage.tool.value());
    }
  }
  return std::nullopt;
}

}  // namespace evidence
