#include "ledger/ledger.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>

#include "base/text.hpp"
#include "ledger/format1.hpp"

namespace evidence {
namespace {

// The digest of our own JSON is over its meaning. Text that has the wanted digest as it stands needs no parsing.
template <typename IsWanted>
Blob canonical_unless(std::string text, const std::string& file, IsWanted is_wanted) {
  Blob as_is(std::move(text));
  if (is_wanted(as_is.digest())) return as_is;
  const Json json = parse_json(as_is.bytes(), file, Exit::damaged);
  return Blob(json_document(json));
}

// A GPU result cannot be replayed, so its retirement may withdraw it. Any other seal must be shown to be wrong.
bool may_withdraw(const Seal& later, const StageRecords& later_stages, const Seal& wrong, const StageRecords& stages) {
  if (!later.evidence) return later.key == wrong.key && wrong.key->kind == Kind::runtime;
  return later.key->kind != Kind::runtime && std::ranges::any_of(stages, [&](const StageRecord& old) {
           const auto identity = run_identity(old);
           return identity && std::ranges::any_of(later_stages, [&](const StageRecord& stage) {
                    return run_identity(stage) == identity && stage.output != old.output;
                  });
         });
}

}  // namespace

Ledger::Ledger(fs::path root) : root_(std::move(root)), chain_(root_ / stages_file, std::string(stages_file)) {}

Ledger Ledger::open(const fs::path& root) {
  const File folder(root, O_RDONLY | O_DIRECTORY);
  folder.lock(LOCK_SH);
  return open_locked(root);
}

Ledger Ledger::open_locked(const fs::path& root) {
  Ledger ledger(root);
  ledger.check_inputs();
  ledger.read_evidence_files();
  return ledger;
}

Ledger Ledger::open_for(const fs::path& root, const std::set<std::string>& families) {
  const File folder(root, O_RDONLY | O_DIRECTORY);
  folder.lock(LOCK_SH);
  Ledger ledger(root);
  ledger.read_evidence_files(&families);
  return ledger;
}

Blob Ledger::input(const InputName& name) const {
  const auto file = find_input(root_, name);
  if (!file) throw Error(Exit::damaged, "{} is missing, and a seal names it", input_file(name));
  return read_input(name, *file);
}

Blob Ledger::read_input(const InputName& name, const std::string& file) const {
  std::string bytes = read_input_file(root_, file);
  const auto is_named = [&](const Digest& digest) { return digest == name.digest; };
  Blob content;
  if (name.type == FileType::json) {
    content = canonical_unless(plain_text(std::move(bytes)), file, is_named);
  } else {
    content = Blob(name.type == FileType::bc ? std::move(bytes) : plain_text(std::move(bytes)));
  }
  if (!is_named(content.digest()))
    throw Error(Exit::damaged, "{} was altered: its SHA-256 is now {}", file, content.digest().hex());
  return content;
}

void Ledger::check_inputs() const {
  std::set<InputName> present;
  for (const fs::path& path : list_folder(root_ / "ledger/inputs")) {
    const auto name = input_named(path.filename().string());
    if (!name || !fs::is_regular_file(path)) {
      throw Error(Exit::damaged, "ledger/inputs/{} does not belong there: inputs are files named by their SHA-256",
                  path.filename().string());
    }
    static_cast<void>(read_input(*name, path.lexically_relative(root_)));
    present.insert(*name);
  }
  for (const Seal& seal : chain_.seals()) {
    for (const InputName& name : seal.sources.all()) {
      if (present.contains(name)) continue;
      throw Error(Exit::damaged,
                  "{} is missing, and the seal at {} names it. After a cherry-pick or a revert, capture again: "
                  "`evidence capture` takes it from git's history",
                  input_file(name), chain_.where(seal.line));
    }
  }
}

void Ledger::read_evidence_files(const std::set<std::string>* families) {
  std::map<std::string, const Key*> keys;
  for (const auto& [key, seals] : chain_.by_key()) keys[key.evidence_file()] = &key;
  for (const fs::path& folder : list_folder(root_ / "ledger/evidence")) {
    for (const fs::path& path : fs::is_directory(folder) ? list_folder(folder) : std::vector{folder}) {
      const std::string file = path.lexically_relative(root_).string();
      const auto key = keys.find(file);
      if (key == keys.end() || !fs::is_regular_file(path)) {
        throw Error(Exit::damaged, "no seal names {}: the file was added, or the end of {} was cut off", file,
                    stages_file);
      }
      if (families != nullptr && !families->contains(key->second->family)) continue;
      std::string text = read_text(path, limits::json_bytes);
      const auto is_sealed = [&](const Digest& digest) {
        return std::ranges::contains(chain_.by_key().at(*key->second), digest, &Seal::evidence);
      };
      // Both sides of a merge wrote this file. It counts as missing, so that capturing again mends it.
      if (text.contains("\n<<<<<<< ") || standing(*key->second).state == Standing::State::disputed) {
        files_[*key->second] = Blob();
        continue;
      }
      const Blob content = canonical_unless(std::move(text), file, is_sealed);
      if (!is_sealed(content.digest())) {
        throw Error(
            Exit::damaged,
            "{} is not what any seal names: it was edited, or the end of {} was cut off. Restore it with git, or "
            "delete it and capture again",
            file, stages_file);
      }
      files_[*key->second] = content;
    }
  }
}

Standing Ledger::standing(const Key& key) const {
  const Seals live = chain_.live(key);
  if (live.empty()) return {};
  const Seal* const seal = live.back();
  if (!std::ranges::all_of(live, [&](const Seal* other) { return other->evidence == seal->evidence; })) {
    return {.state = Standing::State::disputed, .seal = seal};
  }
  const auto file = files_.find(key);
  const auto filed = file == files_.end() ? std::nullopt : std::optional(file->second.digest());
  if (filed != seal->evidence) return {.state = Standing::State::unfiled, .seal = seal};
  return seal->evidence ? Standing{.state = Standing::State::sealed, .seal = seal} : Standing();
}

std::vector<Key> Ledger::keys() const {
  std::vector<Key> keys;
  for (const auto& [key, seals] : chain_.by_key()) {
    if (standing(key).state != Standing::State::none) keys.push_back(key);
  }
  return keys;
}

const std::string& Ledger::evidence_text(const Key& key) const { return files_.at(key).bytes(); }

std::optional<Blob> Ledger::source_of(const Seal& seal, const Digest& digest, Target target) const {
  for (const InputName& name : seal.sources.all()) {
    if (name.digest == digest) return input(name);
  }
  return seal.format == 1 ? format1::reflect_module(digest, target) : std::nullopt;
}

void Ledger::check_records(const Workers& workers) const {
  workers.for_each("checking the ledger", chain_.seals().size(), [&](std::size_t i) {
    const Seal& seal = chain_.seals()[i];
    const StageRecords stages = chain_.stages(seal);
    if (const Seal* const later = seal.withdrawn_by;
        later != nullptr && !may_withdraw(*later, chain_.stages(*later), seal, stages)) {
      throw Error(Exit::damaged, "{}: this seal withdraws that of line {}, which it does not contradict",
                  chain_.where(later->line), seal.line);
    }
    if (seal.superseded_by != nullptr || standing(*seal.key).state != Standing::State::sealed) return;
    check_evidence_head(evidence_text(*seal.key), *seal.key, seal.sources, stages, seal.format,
                        chain_.where(seal.line));
  });
}

}  // namespace evidence
