#include "pipeline/versions.hpp"

#include <algorithm>

namespace evidence {
namespace {

// Versions are positions in the list of those that the target has. A probe works with one unbroken run of them.
struct Bounds {
  std::size_t works = 0;         // the furthest that is known to work
  std::size_t limit = 0;         // the furthest that still may
  std::size_t declared = 0;      // where its floor says that it starts
  bool compiles_beyond = false;  // just past `limit`, no tool objects
};

class VersionSearch {
 public:
  VersionSearch(Toolbox& toolbox, const FamilyModule& module, Target target, const AttemptOptions& options,
                Attempt& attempt)
      : toolbox_(toolbox), module_(module), target_(target), options_(options), attempt_(attempt) {
    const Abilities& can = toolbox.pins().abilities;
    versions_.assign(can.ptx.find(can.llc.at(target)), can.ptx.end());
    for (const auto& [probe, tried] : attempt.probes) {
      if (tried.ptx_code.empty()) continue;
      checked_[{probe, tried.ptx_code}] = tried.cell;
      if (tried.cell.works()) anchors_[probe] = newest();
    }
  }

  void find_older(const Outdated& outdated) {
    for (std::size_t round = 0; round <= 1 || (round <= newest() && versions_[round - 1] <= outdated.up_to); ++round) {
      Questions questions;
      for (const Probe* probe : outdated.probes) {
        const std::size_t version = round == 0 ? declared(*probe) : round - 1;
        const bool repeats = round > 0 && version == declared(*probe);
        if (!anchors_.contains(probe) && version < newest() && !repeats) questions[version].push_back(probe);
      }
      ask(questions, [&](const Probe* probe, std::size_t version, const Cell& cell) {
        if (!cell.works()) return;
        anchors_[probe] = version;
        Cell& result = attempt_.probes.at(probe).cell;
        result.support = cell.support;
        if (cell.support == Support::known_failure) result = cell;
      });
    }
  }

  void find_first() {
    std::map<const Probe*, Bounds> bounds;
    for (const auto& [probe, anchor] : anchors_)
      bounds[probe] = {.works = anchor, .limit = 0, .declared = declared(*probe)};
    // Most floors are right, or need no more than their target does.
    narrow(bounds, [](const Bounds& b) {
      if (b.limit <= b.declared && b.declared < b.works) return b.declared;
      if (b.declared == b.works) return b.works - 1;
      return b.limit == 0 ? 0 : (b.limit + b.works) / 2;
    });
    for (const auto& [probe, found] : bounds) {
      if (found.works == 0) continue;
      Cell& cell = attempt_.probes.at(probe).cell;
      cell.first_ptx = versions_[found.works];
      cell.compiles_earlier = found.compiles_beyond;
    }
  }

  void find_last() {
    std::map<const Probe*, Bounds> bounds;
    for (const auto& [probe, anchor] : anchors_) {
      if (anchor < newest()) bounds[probe] = {.works = anchor, .limit = newest() - 1};
    }
    narrow(bounds, [](const Bounds& b) { return (b.works + b.limit + 1) / 2; });
    for (const auto& [probe, found] : bounds) attempt_.probes.at(probe).cell.last_ptx = versions_[found.works];
  }

 private:
  using Questions = std::map<std::size_t, Probes>;  // by version

  [[nodiscard]] std::size_t newest() const { return versions_.size() - 1; }

  [[nodiscard]] std::size_t declared(const Probe& probe) const {
    const auto position = std::ranges::lower_bound(versions_, module_.floor_of(probe).ptx.value_or(PtxVersion()));
    return std::min(newest(), static_cast<std::size_t>(position - versions_.begin()));
  }

  // Asks until `works` meets `limit`, on whichever side of it that lies.
  void narrow(std::map<const Probe*, Bounds>& bounds, const std::function<std::size_t(const Bounds&)>& next) {
    while (true) {
      Questions questions;
      for (const auto& [probe, b] : bounds) {
        if (b.works != b.limit) questions[next(b)].push_back(probe);
      }
      if (questions.empty()) return;
      ask(questions, [&](const Probe* probe, std::size_t version, const Cell& cell) {
        Bounds& b = bounds.at(probe);
        // A version with which a known failure begins is outside the range of a probe that holds.
        if (cell.support == Support::holds || cell.support == attempt_.probes.at(probe).cell.support) {
          b.works = version;
        } else {
          b.compiles_beyond = cell.works() || cell.support == Support::fails;
          b.limit = version < b.works ? version + 1 : version - 1;
        }
      });
    }
  }

  // PTX that was checked with one version needs only to be parsed with another. Other PTX is checked in full.
  void ask(const Questions& questions, const std::function<void(const Probe*, std::size_t, const Cell&)>& answer) {
    for (const auto& [version, probes] : questions) {
      const Job job = job_on(narrowed(toolbox_, module_, probes), target_, versions_[version]);
      const Attempt parsed = without_faults(try_to_parse(toolbox_, job));
      Probes changed;
      for (const auto& [probe, tried] : parsed.probes) {
        if (tried.cell.works() && options_.checks && !checked_.contains({probe, tried.ptx_code}))
          changed.push_back(probe);
      }
      if (!changed.empty()) {
        const Attempt full =
            without_faults(try_in_full(toolbox_, {narrowed(toolbox_, job, changed)}, options_).front());
        for (const auto& [probe, tried] : full.probes) checked_[{probe, parsed.probes.at(probe).ptx_code}] = tried.cell;
      }
      for (const auto& [probe, tried] : parsed.probes)
        answer(probe, version,
               tried.cell.works() && options_.checks ? checked_.at({probe, tried.ptx_code}) : tried.cell);
    }
  }

  static Attempt without_faults(Attempt attempt) {
    if (!attempt.faults.empty()) throw Error(attempt.faults.front().exit, "{}", attempt.faults.front().message);
    return attempt;
  }

  Toolbox& toolbox_;
  const FamilyModule& module_;
  Target target_;
  const AttemptOptions& options_;
  Attempt& attempt_;
  std::vector<PtxVersion> versions_;
  std::map<std::pair<const Probe*, std::string>, Cell> checked_;  // by the digest of its PTX
  std::map<const Probe*, std::size_t> anchors_;                   // a version with which it works
};

}  // namespace

void measure_versions(Toolbox& toolbox, const FamilyModule& module, Target target, const Outdated& outdated,
                      const AttemptOptions& options, Attempt& attempt) {
  VersionSearch search(toolbox, module, target, options, attempt);
  search.find_older(outdated);
  search.find_first();
  search.find_last();
}

}  // namespace evidence
