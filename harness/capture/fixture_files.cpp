#include "capture/fixture_files.hpp"

#include <algorithm>
#include <ranges>

#include "project/staleness.hpp"

namespace evidence {
namespace {

class FixtureKeeper {
 public:
  FixtureKeeper(const Project& project, const Ledger& ledger, Update& update)
      : project_(project), ledger_(ledger), update_(update) {}

  // With no text, the file should be absent.
  void keep_up_to_date(const std::string& family, const std::string& file, const std::optional<std::string>& text) {
    const std::optional<Blob> present = content_of(file);
    if (present.transform([](const Blob& blob) { return blob.bytes(); }) == text) return;
    if (present) {
      if (const auto user = project_.family_using(file)) {
        throw Error(Exit::usage,
                    "{} is where a rendered fixture of {} belongs, but it is the module of {}: rename one of them",
                    file, family, *user);
      }
      if (!is_rendered(present->bytes()) && !has_conflict_markers(present->bytes())) {
        if (!text) return;
        throw Error(Exit::usage,
                    "{} is where a rendered fixture belongs, but evidence did not render it: move or delete it", file);
      }
      // Both sides of a conflict are in git.
      if (!was_rendered(family, *present) && !has_conflict_markers(present->bytes())) {
        kept.push_back(fmt::format("{}.edited-{}", file, present->digest().brief()));
        update_.files[kept.back()] = present->bytes();
      }
    }
    update_.files[file] = text;
  }

  void remove_if_ours(const std::string& family, const std::string& file) {
    const std::optional<Blob> present = content_of(file);
    if (present && was_rendered(family, *present) && !project_.family_using(file)) update_.files[file] = std::nullopt;
  }

  Strings kept;

 private:
  [[nodiscard]] std::optional<Blob> content_of(const std::string& file) const {
    const fs::path path = project_.root() / file;
    return fs::exists(path) ? std::optional(Blob(read_text(path, limits::module_bytes))) : std::nullopt;
  }

  // Whether this is, to the byte, what some recorded state of the family rendered.
  [[nodiscard]] bool was_rendered(const std::string& name, const Blob& content) const {
    std::map<InputName, std::set<Digest>> fixtures;
    for (const Seal& seal : ledger_.chain().seals()) {
      if (seal.key->family == name && seal.sources.fixture)
        fixtures[seal.sources.family.value()].insert(seal.sources.fixture->digest);
    }
    return std::ranges::any_of(fixtures, [&](const auto& entry) {
      const Family family = stored_family(ledger_.input(entry.first).bytes(), input_file(entry.first));
      if (!family.rendered()) return false;
      // A route that was never captured still had its file written.
      return entry.second.contains(content.digest()) ||
             std::ranges::contains(std::views::values(project_.rendered_files(family, project_.pins(""))),
                                   content.bytes());
    });
  }

  const Project& project_;
  const Ledger& ledger_;
  Update& update_;
};

}  // namespace

Strings plan_fixture_files(const Project& project, const Ledger& ledger, const std::vector<FamilyPtr>& captured,
                           const Workers& workers, Update& update) {
  const Pins pins = project.pins("");
  FixtureKeeper keeper(project, ledger, update);
  std::mutex mutex;
  workers.for_each("rendering", captured.size(), [&](std::size_t i) {
    for (const auto& [file, text] : project.rendered_files(*captured[i], pins)) {
      const std::scoped_lock lock(mutex);
      keeper.keep_up_to_date(captured[i]->name, file, text);
    }
  });
  std::set<std::string> deleted;
  for (const auto& [key, reason] : update.retirements) deleted.insert(key.family);
  for (const std::string& name : project.family_names()) deleted.erase(name);
  for (const std::string& name : deleted) {
    for (const char* const ending : {".ll", ".nvvm.ll"}) keeper.remove_if_ours(name, "fixtures/" + name + ending);
  }
  std::ranges::sort(keeper.kept);
  return keeper.kept;
}

}  // namespace evidence
