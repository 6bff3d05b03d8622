#include "ledger/trusted_commit.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "ledger/git.hpp"
#include "ledger/ledger.hpp"
#include "ledger/transaction.hpp"

namespace evidence {
namespace {

// A project whose folder was moved still has its past: the ledger of that commit which is no longer where it was.
std::optional<std::string> ledger_file_at(const fs::path& root, const std::string& commit) {
  Strings files = files_ending_with(root, commit, stages_file);
  if (std::ranges::contains(files, stages_file)) return std::string(stages_file);
  const auto is_there = [&](const std::string& file) {
    return fs::exists(root / file) && !fs::equivalent(root / file, root / stages_file);
  };
  if (fs::exists(root / stages_file)) std::erase_if(files, is_there);
  if (files.size() <= 1) return files.empty() ? std::nullopt : std::optional(files.front());

  // Several moved at once, as with a folder of projects. Ours is the one whose path ends most like ours.
  const std::string own = (root / stages_file).string();
  const auto likeness = [&](const std::string& file) {
    const std::string other = (root / file).lexically_normal().string();
    const auto common = std::ranges::mismatch(own | std::views::reverse, other | std::views::reverse).in1.base();
    return std::count(common, own.end(), '/');
  };
  std::string best = std::ranges::max(files, {}, likeness);
  if (std::ranges::count(files, likeness(best), likeness) == 1) return best;
  throw Error(
      Exit::unchecked,
      "{} has no ledger in this folder, and this one may have been moved from any of {}; move one project at a time",
      commit.substr(0, 12), some_of(files));
}

Chain chain_at(const fs::path& root, const std::string& commit) {
  const Scratch scratch;
  const auto file = ledger_file_at(root, commit);
  if (file) write_file(scratch.path() / "ledger", file_at(root, commit, *file));
  return {scratch.path() / "ledger",
          fmt::format("{}:{}", commit.substr(0, 12), file.value_or(""))};  // it keeps the file open
}

}  // namespace

Additions added_since(const Chain& chain, const fs::path& root, const TrustedCommit& trusted) {
  const std::string& ref = trusted.ref;
  const std::string commit = trusted.merge_base ? merge_base_with_head(root, ref) : commit_of(root, ref);
  const Chain earlier = chain_at(root, commit);
  // A seal's hash covers its stage lines, so comparing seals compares every line.
  for (const Seal& seal : earlier.seals()) {
    if (chain.contains(seal.hash)) continue;
    if (is_ancestor_of_head(root, commit)) {
      throw Error(
          Exit::damaged,
          "{}: the record of {} that ends on this line is no longer in the ledger: it was deleted or rewritten. If a "
          "revert did that, finish it with `{}`",
          earlier.where(seal.line), seal.key->label(), shell_words({"evidence", "capture", "--base", ref}));
    }
    throw Error(
        Exit::unchecked,
        "{0}: the record of {1} that ends on this line is not in the ledger, and {2} is no ancestor of HEAD. Either "
        "this branch is behind {2}, or its history was rewritten, as by an amended commit, and the record was lost. "
        "Merge {2} to get its lines; or, to compare with the commit that the two share, use --merge-base",
        earlier.where(seal.line), seal.key->label(), ref);
  }
  Additions additions{.first_ledger = earlier.seals().empty()};
  for (const Seal& seal : chain.seals()) {
    if (!earlier.contains(seal.hash)) additions.seals.push_back(&seal);
  }
  return additions;
}

std::size_t restore_records(const fs::path& root, const std::string& ref) {
  const Chain base = chain_at(root, merge_base_with_head(root, ref));
  Transaction transaction(root);
  const Chain here(root / stages_file, std::string(stages_file), Chain::Gaps::allow);
  const auto blocks = [](const Chain& chain, const Chain* unless_in) {
    std::string text;
    for (const Seal& seal : chain.seals()) {
      if (unless_in == nullptr || !unless_in->contains(seal.hash)) text += chain.block(seal);
    }
    return text;
  };
  const auto lost = std::ranges::count_if(base.seals(), [&](const Seal& seal) { return !here.contains(seal.hash); });
  if (lost == 0) return 0;
  if (here.has_gaps()) {
    // Later seals name the lost ones, which must therefore come first.
    transaction.write(std::string(stages_file), blocks(base, nullptr) + blocks(here, &base));
  } else {
    transaction.append(std::string(stages_file), blocks(base, &here));
  }
  transaction.commit();
  return static_cast<std::size_t>(lost);
}

std::size_t restore_inputs(const fs::path& root) {
  Transaction transaction(root);
  std::set<InputName> named;
  const Chain chain(root / stages_file, std::string(stages_file));
  for (const Seal& seal : chain.seals()) {
    for (const InputName& name : seal.sources.all()) named.insert(name);
  }
  std::size_t restored = 0;
  for (const InputName& name : named) {
    if (find_input(root, name)) continue;
    std::string file = input_file(name);
    auto content = file_from_history(root, file);
    if (!content) {
      file = packed_input_file(name);
      content = file_from_history(root, file);
    }
    if (!content)
      throw Error(Exit::damaged, "{} is missing, a seal names it, and git's history has no copy", input_file(name));
    transaction.write(file, *content);
    ++restored;
  }
  transaction.commit();
  return restored;
}

}  // namespace evidence
