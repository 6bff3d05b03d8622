#include "diff/recorded.hpp"

#include <algorithm>

#include "code/target_fields.hpp"
#include "ledger/git.hpp"
#include "project/entry.hpp"

namespace evidence {
namespace {

struct Revision {
  std::unique_ptr<Scratch> folder;
  std::optional<Project> project;  // absent before there was one
  std::optional<Ledger> ledger;
  std::map<Place, Key> keys;
};

void open_revision(const Project& here, const std::optional<std::string>& ref, Revision& revision) {
  if (ref) {
    revision.folder = std::make_unique<Scratch>();
    const std::string commit = commit_of(here.root(), *ref);
    for (const char* const path : {"evidence.toml", "probes", "fixtures", "ledger"})
      export_files(here.root(), commit, path, revision.folder->path());
    if (!fs::exists(revision.folder->path() / "evidence.toml")) return;
  }
  try {
    revision.ledger = Ledger::open(revision.project.emplace(ref ? revision.folder->path() : here.root()).root());
  } catch (const Error& error) {
    throw Error(error.exit(), "{}{}", ref ? fmt::format("at {}: ", *ref) : "", error.what());
  }
}

void list_records(const Selection& selection, Revision& revision, Snapshot& side) {
  if (!revision.project || !revision.ledger) return;
  const Project& project = *revision.project;
  const Strings toolchains = selection.toolchains(project);
  for (const std::string& name : toolchain_names(project.root() / "ledger/toolchains"))
    side.pins[name] = project.pins(name);
  side.pins[""] = project.pins("");
  side.requirements = {.targets = {project.targets().begin(), project.targets().end()},
                       .toolchains = {project.toolchains().begin(), project.toolchains().end()},
                       .captures_floors = project.captures_floors()};
  if (!selection.targets.empty())
    std::erase_if(side.requirements->targets,
                  [&](Target target) { return !std::ranges::contains(selection.targets, target); });
  for (const Seal& seal : revision.ledger->chain().seals()) {
    if (seal.withdrawn_by != nullptr && selection.has(*seal.key))
      side.withdrawn[seal.hash] = fmt::format("{}: {}", seal.key->label(), seal.withdrawn_by->reason);
  }
  for (const Key& key : revision.ledger->keys()) {
    if (key.kind == Kind::capture && std::ranges::contains(toolchains, key.toolchain)) side.families.insert(key.family);
    if (!selection.has(key)) continue;
    const Standing standing = revision.ledger->standing(key);
    const auto toolchain = std::ranges::find(toolchains, key.toolchain);
    if (standing.state != Standing::State::sealed) {
      side.findings.push_back(
          {.message = fmt::format("{} has no one current evidence file", key.label()), .next = command_for(key)});
    } else if (key.kind == Kind::capture && toolchain != toolchains.end()) {
      revision.keys[{.toolchain = static_cast<std::size_t>(toolchain - toolchains.begin()),
                     .family = key.family,
                     .route = key.route,
                     .target = key.target}] = key;
    } else {
      side.other_records[key] = standing.seal->evidence.value();
    }
  }
}

// Evidence that is behind the sources would make an edit look like no change. What was missing on both sides, with
// nothing edited, is for `verify` to report.
void check_current(const Revision& before, const Revision& after, const Selection& selection, const Workers& workers,
                   Findings& findings) {
  if (!after.project || !after.ledger) return;
  const Project& project = *after.project;
  const Ledger& ledger = *after.ledger;
  const auto edited = [&](const std::string& file) {
    return !before.project || !fs::exists(before.project->root() / file) ||
           read_text(before.project->root() / file, limits::toml_bytes) !=
               read_text(project.root() / file, limits::toml_bytes);
  };
  std::set<std::string> stale;
  for (const std::string& toolchain : selection.toolchains(project)) {
    const Plan plan = make_plan(project, ledger, selection, toolchain, workers);
    const auto behind = staleness_of(plan, ledger, workers);
    for (const auto& [job, reason] : std::views::zip(plan.jobs, behind)) {
      if (!reason) continue;
      const Key key = key_of(job, plan.pins);
      if (ledger.standing(key).seal != nullptr || edited(job.family->file) || edited("evidence.toml"))
        stale.insert(key.family);
    }
    for (const auto& [key, reason] : plan.obsolete) stale.insert(key.family);
  }
  if (stale.empty()) return;
  findings.push_back(
      {.message = fmt::format("the evidence of {} is behind its sources, so this does not show their change",
                              some_of({stale.begin(), stale.end()})),
       .next = "evidence capture --stale"});
}

struct Claims {
  std::optional<Floor> isa;
  bool own_module = false;
  Json shared = Json::object();                          // the family's options
  std::map<std::string, std::map<Route, Floor>> floors;  // by probe
  std::map<std::string, Json> tables;                    // by probe, with `shared` in each
};

Claims read_claims(const Blob& family) {
  const Document document{.file = "a family in ledger/inputs",
                          .root = parse_json(family.bytes(), "a family in ledger/inputs", Exit::damaged),
                          .exit = Exit::damaged};
  const Field root(document);
  Claims claims{.isa = root.at("targets").find("isa").transform(read_floor),
                .own_module = root.find("fixture").has_value()};
  for (const char* const key :
       {"options", "opt", "run", "ptx_debug", "opcodes", "lto", "relocatable", "ptx_is_asm", "rule"}) {
    if (document.root.contains(key)) claims.shared[key] = document.root.at(key);
  }
  for (const Field& probe : root.items("probe")) {
    const std::string id = probe.at("id").text();
    (claims.tables[id] = claims.shared).update(probe.json());
    for (const auto& targets : {root.find("targets"), probe.find("targets")}) {
      for (const Route route : every<Route>()) {
        if (targets && targets->find(name_of(route)))
          claims.floors[id][route] = read_floor(targets->at(name_of(route)));
      }
    }
  }
  return claims;
}

}  // namespace

Sides read_recorded(const Project& project, const std::optional<std::string>& a, const std::optional<std::string>& b,
                    const Selection& selection, const Workers& workers) {
  Sides sides;
  std::array<Revision, 2> revisions;
  const std::array snapshots = {&sides.a, &sides.b};
  workers.for_each("reading ledgers", 2, [&](std::size_t i) {
    const auto& ref = i == 0 ? a : b;
    Revision& revision = revisions.at(i);
    open_revision(project, ref, revision);
    list_records(selection, revision, *snapshots.at(i));
  });
  // A toolchain that only one side requires still has its records on both.
  for (std::size_t i = 0; i < 2; ++i) {
    for (const auto& [place, key] : revisions.at(i).keys) {
      if (snapshots.at(1 - i)->other_records.contains(key))
        snapshots.at(i)->other_records[key] = revisions.at(i).ledger.value().standing(key).seal->evidence.value();
    }
  }
  check_current(revisions[0], revisions[1], selection, workers, sides.b.findings);
  if (revisions[0].keys.empty() && revisions[1].keys.empty())
    throw Error(Exit::usage, "nothing to compare: neither side has selected evidence");

  Once<Digest, Claims> families;
  workers.for_each("reading evidence", 2, [&](std::size_t i) {
    const Revision& revision = revisions.at(i);
    const Revision& other = revisions.at(1 - i);
    for (const auto& [place, key] : revision.keys) {
      const Ledger& ledger = revision.ledger.value();
      const Seal& seal = *ledger.standing(key).seal;
      const InputName family = seal.sources.family.value();
      const Claims& claims = families.get(family.digest, [&] { return read_claims(ledger.input(family)); });
      SideCapture& capture = snapshots.at(i)->captures[place];
      // Most files are the same on both sides, and need no reading. Only the file says which kernels a user's module
      // has.
      if (const auto twin = other.keys.find(place);
          !claims.own_module && twin != other.keys.end() &&
          other.ledger.value().standing(twin->second).seal->evidence == seal.evidence) {
        for (const auto& [id, floors] : claims.floors) {
          if (floors.at(key.route.value()).admits(key.target.value())) capture.probes[id].facts.emplace();
        }
        continue;
      }
      auto facts = ledger.facts<CaptureFacts>(key);
      capture.stages = ledger.chain().stages(seal);
      capture.format = seal.format;
      capture.isa = claims.isa;
      capture.declared = facts.declared;
      take_facts(std::move(facts), capture);
      for (auto& [id, probe] : capture.probes) {
        if (claims.floors.contains(id)) probe.floor = claims.floors.at(id).at(key.route.value());
        probe.claims = claims.tables.contains(id) ? claims.tables.at(id) : claims.shared;
        if (probe.claims.value("kernel", Json()).is_string()) probe.symbol = probe.claims.value("kernel", "");
      }
    }
  });
  return sides;
}

}  // namespace evidence
