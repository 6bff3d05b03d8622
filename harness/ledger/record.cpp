#include "ledger/record.hpp"

#include <fmt/chrono.h>

#include <chrono>
#include <random>
#include <ranges>

#include "ledger/transaction.hpp"

namespace evidence {
namespace {

std::string run_result(const StageRecord& stage) { return stage.output.transform(&Digest::hex).value_or("no output"); }

struct Contradiction {
  std::string reason;
  std::set<const Seal*> seals;
};

// The recorded stages that each of these records contradicts.
std::map<Key, Contradiction> find_contradictions(const Chain& chain, const std::vector<const Record*>& fresh) {
  std::multimap<Digest, std::pair<const Key*, const StageRecord*>> runs;
  for (const Record* record : fresh) {
    for (const StageRecord& stage : record->stages) {
      if (const auto identity = run_identity(stage)) runs.emplace(*identity, std::pair{&record->key, &stage});
    }
  }
  std::map<Key, Contradiction> found;
  if (runs.empty()) return found;
  for (const Seal& seal : chain.seals()) {
    if (seal.withdrawn_by != nullptr) continue;
    std::size_t line = seal.first_line;
    for (const StageRecord& old : chain.stages(seal)) {
      const auto [first, last] = runs.equal_range(run_identity(old).value_or(Digest()));
      for (const auto& [key, stage] : std::ranges::subrange(first, last) | std::views::values) {
        if (stage->output == old.output) continue;
        const std::string reason =
            fmt::format("not reproducible: {} gave {} for the inputs and options with which {} records {}",
                        stage->label(), run_result(*stage), chain.where(line), run_result(old));
        found.try_emplace(*key, reason).first->second.seals.insert(&seal);
      }
      ++line;
    }
  }
  return found;
}

class BlockWriter {
 public:
  explicit BlockWriter(const Chain& chain) : chain_(chain), newest_(chain.newest()) {}

  // `seal` has its key, sources, evidence and withdrawal.
  void add(SealLine seal, const StageRecords& stages) {
    seal.after = newest_;
    seal.time = time_;
    Json common = to_json(seal.key);
    common["run"] = fmt::format("{:08x}{:08x}", random_(), random_());
    for (const StageRecord& stage : stages) {
      Json json = to_json(stage);
      json.update(common);
      const std::string line = json_line(json);
      seal.stages.push_back(sha256(line));
      add_line(line, seal.key);
    }
    for (const Seal* live : chain_.live(seal.key)) seal.supersedes.push_back(live->hash);
    add_line(write_seal(seal), seal.key);
    newest_ = {seal.hash};
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  // What could not be read back would damage the ledger for good.
  void add_line(const std::string& line, const Key& key) {
    if (line.size() + 2 >= limits::ledger_line_bytes)
      throw Error(Exit::usage, "a line of the record of {} would be longer than 1 MiB; nothing was written",
                  key.label());
    text_ += line + '\n';
  }

  const Chain& chain_;
  std::vector<Digest> newest_;
  std::string time_ =
      fmt::format("{:%FT%TZ}", std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
  std::random_device random_;
  std::string text_;
};

struct Draft {
  Blob evidence;
  bool sealed = false;  // the current seal already says all that the record says
};

Draft draft_of(const Ledger& ledger, const Record& record, const Update& update) {
  const auto [state, seal] = ledger.standing(record.key);
  const auto same = update.same_sources.find(record.key);
  const bool standing =
      seal != nullptr && seal->evidence && seal->withdrawn_by == nullptr && state != Standing::State::disputed;
  if (standing && seal->sources == (same == update.same_sources.end() ? record.sources : same->second) &&
      ledger.chain().stages(*seal) == record.stages) {
    const Blob as_sealed(
        json_document(evidence_json(record.key, seal->sources, record.stages, record.facts, seal->format)));
    if (as_sealed.digest() == seal->evidence) return {.evidence = as_sealed, .sealed = true};
  }
  Draft draft{.evidence = evidence_file(record)};
  if (draft.evidence.bytes().size() > limits::json_bytes)
    throw Error(Exit::usage, "{} would be larger than 64 MiB; split the family", record.key.evidence_file());
  return draft;
}

}  // namespace

std::map<Key, Applied> apply_update(const fs::path& root, const Update& update, const Workers& workers) {
  Transaction transaction(root);
  const Ledger ledger = Ledger::open_locked(root);
  std::vector<Draft> drafts(update.records.size());
  workers.for_each("sealing", drafts.size(),
                   [&](std::size_t i) { drafts[i] = draft_of(ledger, update.records[i], update); });
  // A merge can bring in a wrong seal beside a right one, so a withdrawal looks at every record.
  std::vector<const Record*> fresh;
  for (std::size_t i = 0; i < drafts.size(); ++i) {
    if (!drafts[i].sealed || !update.withdrawal.empty()) fresh.push_back(&update.records[i]);
  }
  std::map<Key, Contradiction> contradictions = find_contradictions(ledger.chain(), fresh);

  std::map<Key, Applied> applied;
  BlockWriter blocks(ledger.chain());
  std::map<InputName, Blob> inputs;
  for (std::size_t i = 0; i < drafts.size(); ++i) {
    const Record& record = update.records[i];
    Applied& result = applied[record.key];
    const Contradiction& contradiction = contradictions[record.key];
    if (drafts[i].sealed && contradiction.seals.empty()) {
      if (ledger.standing(record.key).state != Standing::State::sealed) result.change = Change::mended;
      continue;
    }
    if (!contradiction.seals.empty() && update.withdrawal.empty()) {
      result = {.change = Change::refused, .reason = contradiction.reason};
      continue;
    }
    if (drafts[i].sealed) drafts[i].evidence = evidence_file(record);
    result.change = Change::recorded;
    SealLine seal{.key = record.key, .sources = record.sources, .evidence = drafts[i].evidence.digest()};
    for (const Seal& wrong : ledger.chain().seals()) {
      if (contradiction.seals.empty()) break;
      if (!contradiction.seals.contains(&wrong)) continue;
      seal.withdraws.push_back(wrong.hash);
      seal.reason = update.withdrawal;
      result.withdrawn.push_back(ledger.chain().where(wrong.line));
    }
    blocks.add(std::move(seal), record.stages);
    inputs.insert(record.inputs.begin(), record.inputs.end());
  }
  for (const auto& [key, reason] : update.retirements) {
    const auto [state, seal] = ledger.standing(key);
    if (seal == nullptr) continue;
    applied[key].change = Change::retired;
    if (!seal->evidence && state != Standing::State::disputed) continue;  // only its file is left
    SealLine retirement{.key = key};
    if (update.withdrawn_results.contains(key)) {
      retirement.withdraws = {seal->hash};
      retirement.reason = reason;
    }
    blocks.add(std::move(retirement), {{.name = StageName::retirement, .reason = reason}});
  }

  for (const auto& [file, text] : update.files) {
    if (text) transaction.write(file, *text);
  }
  for (const auto& [file, text] : update.files) {
    if (!text) transaction.remove(file);
  }
  for (const auto& [name, content] : inputs) {
    if (find_input(root, name)) continue;
    const StoredInput stored = stored_form(name, content);
    transaction.write(stored.file, stored.bytes);
  }
  if (!blocks.text().empty()) transaction.append(std::string(stages_file), blocks.text());
  for (std::size_t i = 0; i < drafts.size(); ++i) {
    const Key& key = update.records[i].key;
    const Change change = applied.at(key).change;
    if (change == Change::recorded || change == Change::mended)
      transaction.write(key.evidence_file(), drafts[i].evidence.bytes());
  }
  for (const auto& [key, result] : applied) {
    if (result.change == Change::retired) transaction.remove(key.evidence_file());
  }
  transaction.commit();
  return applied;
}

}  // namespace evidence
