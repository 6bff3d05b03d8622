#include "ledger/record.hpp"

#include <fmt/chrono.h>

#include <array>
#include <chrono>
#include <random>
#include <ranges>

#include "ledger/transaction.hpp"

namespace evidence {
namespace {

// The same tool with the same options and inputs must give the same output. GPU runs name no tool.
std::optional<Digest> run_identity(const Json& stage) {
  if (!stage.contains("pin") || !stage.contains("inputs")) return std::nullopt;
  const Json parts = {stage["pin"], stage.value("libllvm", Json()), stage.value("options", Json()), stage["inputs"]};
  return sha256(parts.dump());
}

std::string run_result(const Json& stage) { return stage.value("output", Json("no output")).dump(); }

// Why each record that contradicts a recorded stage is refused.
std::map<Key, std::string> find_contradictions(const Chain& chain, const std::vector<const Record*>& fresh) {
  std::multimap<Digest, std::pair<const Key*, Json>> runs;
  for (const Record* record : fresh) {
    for (const std::string& line : record->stages) {
      Json stage = Json::parse(line);
      if (const auto identity = run_identity(stage)) runs.emplace(*identity, std::pair{&record->key, std::move(stage)});
    }
  }
  std::map<Key, std::string> reasons;
  if (runs.empty()) return reasons;
  for (const Seal& seal : chain.seals()) {
    std::size_t line = seal.first_line;
    for (const Json& old : chain.stages(seal)) {
      const auto [first, last] = runs.equal_range(run_identity(old).value_or(Digest()));
      for (const auto& [key, stage] : std::ranges::subrange(first, last) | std::views::values) {
        if (run_result(stage) == run_result(old)) continue;
        reasons.try_emplace(
            *key, fmt::format("not reproducible: {} gave {} for the inputs and options with which {} records {}",
                              stage.value("tool", ""), run_result(stage), chain.where(line), run_result(old)));
      }
      ++line;
    }
  }
  return reasons;
}

class BlockWriter {
 public:
  explicit BlockWriter(const Chain& chain) : chain_(chain), newest_(chain.newest()) {}

  void add(const Record& record, std::optional<Digest> evidence) {
    SealLine seal{.key = record.key, .sources = record.sources, .evidence = evidence, .after = newest_, .time = time_};
    Json common = to_json(record.key);
    common["run"] = fmt::format("{:08x}{:08x}", random_(), random_());
    for (const std::string& text : record.stages) {
      Json stage = Json::parse(text);
      stage.update(common);
      const std::string line = json_line(stage);
      seal.stages.push_back(sha256(line));
      text_ += line + '\n';
    }
    for (const Seal* live : chain_.live(record.key)) seal.supersedes.push_back(live->hash);
    text_ += write_seal(seal) + '\n';
    newest_ = {seal.hash};
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  const Chain& chain_;
  std::vector<Digest> newest_;
  std::string time_ =
      fmt::format("{:%FT%TZ}", std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
  std::random_device random_;
  std::string text_;
};

// Whether the current seal already says all that this record says.
bool is_sealed_as(const Ledger& ledger, const Record& record) {
  const auto [state, seal] = ledger.standing(record.key);
  if (seal == nullptr || state == Standing::State::disputed) return false;
  if (seal->evidence != record.evidence.digest() || seal->sources != record.sources) return false;
  return std::ranges::equal(ledger.chain().stages(*seal), record.stages, {}, json_line);
}

}  // namespace

std::string name_of(Change change) {
  constexpr std::array<std::string_view, 5> names = {"unchanged", "recorded", "mended", "retired", "refused"};
  return std::string(names.at(std::to_underlying(change)));
}

Record make_record(Key key, Sources sources, std::map<InputName, Blob> inputs, const std::vector<Json>& stages,
                   Json facts) {
  facts.update(to_json(key));
  facts.update(
      {{"format", format_version}, {"kind", name_of(key.kind)}, {"sources", to_json(sources)}, {"stages", stages}});
  Record record{
      .key = std::move(key), .sources = sources, .inputs = std::move(inputs), .evidence = Blob(json_document(facts))};
  for (const Json& stage : stages) record.stages.push_back(json_line(stage));
  return record;
}

std::map<Key, Applied> apply_update(const fs::path& root, const Update& update) {
  Transaction transaction(root);
  const Ledger ledger = Ledger::open_locked(root);
  std::map<Key, Applied> applied;
  std::vector<const Record*> fresh;
  for (const Record& record : update.records) {
    if (!is_sealed_as(ledger, record)) {
      fresh.push_back(&record);
    } else {
      applied[record.key].change =
          ledger.standing(record.key).state == Standing::State::sealed ? Change::unchanged : Change::mended;
    }
  }
  for (auto& [key, reason] : find_contradictions(ledger.chain(), fresh)) {
    applied[key] = {.change = Change::refused, .reason = std::move(reason)};
  }

  BlockWriter blocks(ledger.chain());
  std::map<InputName, Blob> inputs;
  for (const Record* record : fresh) {
    if (!applied.try_emplace(record->key, Applied{.change = Change::recorded}).second) continue;
    blocks.add(*record, record->evidence.digest());
    inputs.insert(record->inputs.begin(), record->inputs.end());
  }
  for (const auto& [key, reason] : update.retirements) {
    const auto [state, seal] = ledger.standing(key);
    if (seal == nullptr) continue;
    applied[key].change = Change::retired;
    if (!seal->evidence && state != Standing::State::disputed) continue;  // only its file is left
    blocks.add({.key = key, .stages = {json_line({{"stage", "retirement"}, {"reason", reason}})}}, std::nullopt);
  }

  for (const auto& [file, text] : update.files) text ? transaction.write(file, *text) : transaction.remove(file);
  for (const auto& [name, content] : inputs) {
    if (!fs::exists(root / input_file(name))) transaction.write(input_file(name), content.bytes());
  }
  if (!blocks.text().empty()) transaction.append(std::string(stages_file), blocks.text());
  for (const Record& record : update.records) {
    const Change change = applied.at(record.key).change;
    if (change == Change::recorded || change == Change::mended)
      transaction.write(record.key.evidence_file(), record.evidence.bytes());
  }
  for (const auto& [key, result] : applied) {
    if (result.change == Change::retired) transaction.remove(key.evidence_file());
  }
  transaction.commit();
  return applied;
}

}  // namespace evidence
