// stages.jsonl, checked line by line as it streams past.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>

#include "base/files.hpp"
#include "ledger/evidence_file.hpp"
#include "ledger/seal.hpp"

namespace evidence {

constexpr std::string_view stages_file = "ledger/stages.jsonl";

// What is kept of each block. Its stage lines are read again on demand.
struct Seal {
  const Key* key = nullptr;
  Digest hash;
  int format = formats::record;
  Sources sources;
  std::optional<Digest> evidence;  // absent when the seal retires its key
  std::string time;
  std::string reason;  // why the seals that it withdraws are wrong
  const Seal* superseded_by = nullptr;
  const Seal* withdrawn_by = nullptr;
  std::size_t first_line = 0;  // of its block
  std::size_t line = 0;
  std::size_t offset = 0;  // of its block, in bytes
  std::size_t size = 0;
};
using Seals = std::vector<const Seal*>;

class Chain {
 public:
  // Whether a seal may name one that is not there, as it may in a ledger that is about to be restored.
  enum class Gaps : std::uint8_t { refuse, allow };

  // A file that is absent is an empty ledger. Damage is an Error that names the line, in a file called `name`.
  Chain(const fs::path& file, std::string name, Gaps gaps = Gaps::refuse);

  [[nodiscard]] const std::deque<Seal>& seals() const { return seals_; }
  [[nodiscard]] const std::map<Key, Seals>& by_key() const { return by_key_; }
  [[nodiscard]] bool contains(const Digest& hash) const { return by_hash_.contains(hash); }
  [[nodiscard]] bool has_gaps() const { return has_gaps_; }
  // The seals of this key that no seal supersedes.
  [[nodiscard]] Seals live(const Key& key) const;
  // The seals that no seal names as coming before it.
  [[nodiscard]] std::vector<Digest> newest() const { return {newest_.begin(), newest_.end()}; }

  [[nodiscard]] std::string block(const Seal& seal) const;
  // A stage that this program could not have recorded is an Error.
  [[nodiscard]] StageRecords stages(const Seal& seal) const;
  [[nodiscard]] std::string where(std::size_t line) const { return fmt::format("{}:{}", name_, line); }

 private:
  struct Pending;
  void read_line(std::string_view line, Pending& pending);
  void add_seal(const SealLine& line, const Pending& pending);
  Seal* named(const Digest& hash, std::size_t line);

  std::string name_;
  Gaps gaps_;
  bool has_gaps_ = false;
  std::unique_ptr<File> file_;
  std::deque<Seal> seals_;
  std::map<Key, Seals> by_key_;
  std::map<Digest, Seal*> by_hash_;
  std::set<Digest> newest_;
};

}  // namespace evidence
