#include "ledger/chain.hpp"

#include <fcntl.h>

#include <algorithm>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace evidence {

// The lines since the last seal.
struct Chain::Pending {
  std::vector<Digest> hashes;
  std::size_t offset = 0;  // of the first
  std::size_t line = 0;    // the last one read
  std::size_t end = 0;     // of the last one read

  [[nodiscard]] std::size_t first_line() const { return line - hashes.size(); }
};

Chain::Chain(const fs::path& file, std::string name, Gaps gaps) : name_(std::move(name)), gaps_(gaps) {
  if (!fs::exists(file)) return;
  file_ = std::make_unique<File>(file, O_RDONLY);
  const std::size_t size = file_->size();
  Pending pending;
  while (pending.end < size) {
    const std::string chunk = file_->read_at(pending.end, std::min(size - pending.end, limits::ledger_line_bytes));
    const std::size_t whole = chunk.rfind('\n') + 1;
    if (whole == 0) {
      throw Error(Exit::damaged, "{}: the line {}", where(pending.line + 1),
                  chunk.size() == limits::ledger_line_bytes ? "is longer than 1 MiB" : "is torn: it has no end");
    }
    for (const std::string_view line : split(std::string_view(chunk).substr(0, whole), '\n')) read_line(line, pending);
  }
  if (!pending.hashes.empty()) {
    throw Error(Exit::damaged,
                "{}: no seal covers the lines from here to line {}: they were added, or their seal was cut off",
                where(pending.first_line() + 1), pending.line);
  }
}

void Chain::read_line(std::string_view line, Pending& pending) {
  ++pending.line;
  pending.end += line.size() + 1;
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (pending.line == 1 && line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  if (!line.starts_with('{') && has_conflict_markers(line)) {
    throw Error(Exit::damaged, "{}: git left conflict markers here. Delete the marker lines and keep both sides' lines",
                where(pending.line));
  }
  if (!looks_like_seal(line)) {
    pending.hashes.push_back(sha256(line));
    if (pending.hashes.size() * 64 > limits::ledger_line_bytes) {
      throw Error(Exit::damaged, "{}: no seal covers the lines from here on", where(pending.first_line() + 1));
    }
    return;
  }
  add_seal(read_seal(line, where(pending.line)), pending);
  pending.hashes.clear();
  pending.offset = pending.end;
}

Seal* Chain::named(const Digest& hash, std::size_t line) {
  if (const auto found = by_hash_.find(hash); found != by_hash_.end()) return found->second;
  has_gaps_ = true;
  if (gaps_ == Gaps::allow) return nullptr;
  throw Error(Exit::damaged,
              "{}: this seal follows seal {}, which is not before it: lines were deleted or moved. After a revert or a "
              "cherry-pick, capture again with `evidence capture --base REF`, where REF still has them",
              where(line), hash.brief());
}

void Chain::add_seal(const SealLine& line, const Pending& pending) {
  if (const auto [have, want] = std::ranges::mismatch(pending.hashes, line.stages);
      have != pending.hashes.end() || want != line.stages.end()) {
    throw Error(
        Exit::damaged,
        "{}: this is not the line that the seal at line {} lists here: one was edited, deleted, inserted or moved",
        where(pending.first_line() + static_cast<std::size_t>(have - pending.hashes.begin())), pending.line);
  }
  // Merging a branch after cherry-picking from it can repeat a whole block, which says nothing new.
  if (by_hash_.contains(line.hash)) return;

  const auto entry = by_key_.try_emplace(line.key).first;
  Seal& seal = seals_.emplace_back(Seal{.key = &entry->first,
                                        .hash = line.hash,
                                        .format = line.format,
                                        .sources = line.sources,
                                        .evidence = line.evidence,
                                        .time = line.time,
                                        .reason = line.reason,
                                        .first_line = pending.first_line(),
                                        .line = pending.line,
                                        .offset = pending.offset,
                                        .size = pending.end - pending.offset});
  for (const Digest& hash : line.after) {
    named(hash, seal.line);
    newest_.erase(hash);
  }
  for (const Digest& hash : line.supersedes) {
    Seal* const earlier = named(hash, seal.line);
    if (earlier == nullptr) continue;
    if (earlier->key != seal.key)
      throw Error(Exit::damaged, "{}: this seal supersedes one of another capture", where(seal.line));
    if (earlier->superseded_by == nullptr) earlier->superseded_by = &seal;
  }
  for (const Digest& hash : line.withdraws) {
    if (Seal* const wrong = named(hash, seal.line); wrong != nullptr && wrong->withdrawn_by == nullptr)
      wrong->withdrawn_by = &seal;
  }
  entry->second.push_back(&seal);
  by_hash_[seal.hash] = &seal;
  newest_.insert(seal.hash);
}

Seals Chain::live(const Key& key) const {
  const auto found = by_key_.find(key);
  Seals seals = found == by_key_.end() ? Seals() : found->second;
  std::erase_if(seals, [](const Seal* seal) { return seal->superseded_by != nullptr; });
  return seals;
}

std::string Chain::block(const Seal& seal) const { return plain_text(file_->read_at(seal.offset, seal.size)); }

StageRecords Chain::stages(const Seal& seal) const {
  const std::string text = block(seal);
  const std::vector<std::string_view> lines = split(text, '\n');
  const Json key = to_json(*seal.key);
  StageRecords stages;
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    Document document{.file = where(seal.first_line + i), .exit = Exit::damaged};
    Json& stage = document.root = parse_json(lines[i], document.file, Exit::damaged);
    for (const auto& part : key.items()) {
      if (!stage.contains(part.key()) || stage[part.key()] != part.value()) {
        throw Error(Exit::damaged, "{}: this stage is not of the capture that seals it", where(seal.first_line + i));
      }
      stage.erase(part.key());
    }
    stage.erase("run");
    stages.push_back(read_stage_of_format(Field(document), seal.format));
  }
  return stages;
}

}  // namespace evidence
