#include "ledger/base.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ledger/git.hpp"
#include "ledger/ledger.hpp"
#include "ledger/transaction.hpp"

namespace evidence {
namespace {

Chain chain_at_base(const fs::path& root, const std::string& ref) {
  const std::string commit = merge_base_with_head(root, ref);
  const Scratch scratch;
  export_files(root, commit, std::string(stages_file), scratch.path());
  return {scratch.path() / stages_file,
          fmt::format("{}:{}", commit.substr(0, 12), stages_file)};  // it keeps the file open
}

}  // namespace

Seals added_since(const Chain& chain, const fs::path& root, const std::string& ref) {
  const Chain base = chain_at_base(root, ref);
  // A seal's hash covers its stage lines, so comparing seals compares every line.
  for (const Seal& seal : base.seals()) {
    if (chain.contains(seal.hash)) continue;
    throw Error(
        Exit::damaged,
        "{}: the record of {} that ends on this line is no longer in the ledger: it was deleted or rewritten. If a "
        "revert did that, finish it with `{}`",
        base.where(seal.line), seal.key->label(), shell_words({"evidence", "capture", "--base", ref}));
  }
  Seals added;
  for (const Seal& seal : chain.seals()) {
    if (!base.contains(seal.hash)) added.push_back(&seal);
  }
  return added;
}

std::size_t restore_records(const fs::path& root, const std::string& ref) {
  const Chain base = chain_at_base(root, ref);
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
    if (fs::exists(root / input_file(name))) continue;
    const auto content = file_from_history(root, input_file(name));
    if (!content)
      throw Error(Exit::damaged, "{} is missing, a seal names it, and git's history has no copy", input_file(name));
    transaction.write(input_file(name), *content);
    ++restored;
  }
  transaction.commit();
  return restored;
}

}  // namespace evidence
