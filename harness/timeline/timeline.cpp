#include "timeline/timeline.hpp"

#include <algorithm>

#include "code/ptx.hpp"
#include "diff/compiled.hpp"
#include "diff/explain.hpp"
#include "toolchain/pinning.hpp"

namespace evidence {
namespace {

std::set<Tool> tools_for(Toolbox& base, const Job& job) {
  std::set<Tool> tools;
  for (const Step& step : steps_of(base, job)) {
    if (step.rule->tool) tools.insert(*step.rule->tool);
    if (std::ranges::contains(step.inputs, libdevice_file, &StepInput::name)) tools.insert(Tool::libdevice);
  }
  return tools;
}

Job with_version(Job job, PtxVersion version) {
  if (job.route == Route::llvm) {
    job.ptx = version;
    return job;
  }
  std::vector<Fixture> modules = job.fixture.modules();
  for (Fixture& one : modules) one.module = Blob(with_ptx_version(one.module.bytes(), version));
  job.fixture = Fixture::of(std::move(modules));
  return job;
}

// The version that a release must be given in place of the pinned toolchain's, if it does not know that one.
std::optional<PtxVersion> lower_version(Toolbox& release, const Pins& base, const Job& job) {
  const Pins& pins = release.pins();
  std::optional<PtxVersion> wanted;
  std::optional<PtxVersion> newest;
  if (job.route == Route::llvm && !pins.abilities.ptx.empty()) {
    wanted = ptx_version_for(compilation_of(job, base), base);
    newest = *pins.abilities.ptx.rbegin();
  }
  if (const auto arch = pins.abilities.assembly_target(job.target); arch && job.route == Route::ptx) {
    for (const Fixture& one : job.fixture.modules()) wanted = std::max(wanted, read_ptx(one.module.bytes()).version);
    newest = newest_ptx_version(release, *arch);
  }
  return newest < wanted ? newest : std::nullopt;
}

Moment moment_of(const SideProbe& probe) {
  const Finding& failure = probe.failure;
  const auto moment = [&](ReleaseFate fate) { return Moment{.fate = fate, .reason = failure.message}; };
  if (probe.known_refusal) return moment(ReleaseFate::known_failure);
  if (probe.facts && !failure.message.empty()) return moment(ReleaseFate::fails);
  if (probe.facts && probe.facts->known_failures.empty()) return moment(ReleaseFate::compiles);
  if (probe.facts) return {.fate = ReleaseFate::known_failure, .reason = probe.facts->known_failures.front()};
  if (failure.cause == Finding::Cause::crash) return moment(ReleaseFate::crashed);
  // These only read the module, whose syntax may be newer than they are.
  const auto tool = parse_name<Tool>(failure.tool);
  const bool unread = tool == Tool::llvm_as || tool == Tool::llvm_dis || tool == Tool::llvm_link;
  return moment(unread ? ReleaseFate::cannot_test : ReleaseFate::refused);
}

class Chronicler {
 public:
  Chronicler(Toolbox& base, const std::vector<Specimen>& specimens, const TimelineRequest& request, Timeline& timeline)
      : base_(base), specimens_(specimens), request_(request), timeline_(timeline) {}

  void note_all(const Specimen& specimen, std::size_t position, const Moment& moment) {
    for (const Probe* const probe : specimen.job.probes) moment_at(specimen, *probe, position) = moment;
  }

  void forget_last_release() { before_ = {}; }

  void try_release(Toolbox& release, std::size_t position) {
    std::vector<Job> jobs;
    std::vector<Place> places;
    std::map<Place, PtxVersion> lowered;
    for (const Specimen& specimen : specimens_) {
      Job job = specimen.job;
      if (job.rendered()) job.fixture = render_fixture(job.probes, job.dialect(release.pins()));
      const auto version = lower_version(release, base_.pins(), job);
      if (version) job = with_version(std::move(job), *version);
      // A newer release is asked for the same version, so that only the compiler differs.
      if (!version && job.route == Route::llvm && request_.vendor == Vendor::cuda)
        job.ptx = ptx_version_for(compilation_of(job, base_.pins()), base_.pins());
      if (const auto obstacle = obstacle_to(release.pins(), specimen.job, job)) {
        note_all(specimen, position, {.reason = *obstacle});
        continue;
      }
      if (version) timeline_.lowered[timeline_.releases[position]].insert(lowered[specimen.place] = *version);
      jobs.push_back(std::move(job));
      places.push_back(specimen.place);
    }
    Snapshot now;
    std::function<void(const Capture&)> keep;
    if (request_.bundle != nullptr) keep = [&](const Capture& made) { add_to_bundle(release, made); };
    compile_side(release, jobs, places, request_.listings, now, keep);
    for (const Specimen& specimen : specimens_) {
      if (!now.captures.contains(specimen.place)) continue;
      note_capture(specimen, position, now.captures.at(specimen.place));
      if (lowered.contains(specimen.place)) excuse_refusals(specimen, position, lowered.at(specimen.place));
    }
    before_ = std::move(now);
  }

 private:
  Moment& moment_at(const Specimen& specimen, const Probe& probe, std::size_t position) {
    const Job& job = specimen.job;
    const std::string name = specimen.place.family.empty() ? probe.label() : probe.id;
    std::vector<Moment>& track =
        timeline_.tracks[{.family = specimen.place.family, .probe = name, .target = job.target, .route = job.route}];
    track.resize(timeline_.releases.size());
    return track[position];
  }

  std::optional<std::string> obstacle_to(const Pins& pins, const Job& pinned, const Job& job) {
    for (const Tool tool : tools_for(base_, pinned)) {
      if (!pins.tools.contains(tool)) return fmt::format("conda-forge has no {} of {}", tool, pins.name);
    }
    if (!pins.abilities.assembly_target(job.target))
      return fmt::format("ptxas of {} does not know {}", pins.name, job.target);
    if (assembly_target(job.target, pins) != assembly_target(job.target, base_.pins()))
      return fmt::format("ptxas of {} makes no machine code for {}", pins.name, job.target);
    return release_obstacle(*job.family, pins).or_else([&] { return untestable(compilation_of(job, pins), pins); });
  }

  void note_capture(const Specimen& specimen, std::size_t position, const SideCapture& capture) {
    if (capture.unchecked) {
      note_all(specimen, position, {.fate = ReleaseFate::no_result, .reason = *capture.unchecked});
      return;
    }
    std::map<std::string, KernelChange> changes;
    if (const auto earlier = before_.captures.find(specimen.place); earlier != before_.captures.end())
      changes = changes_between(earlier->second, capture, request_.listings);
    for (const Probe* const probe : specimen.job.probes) {
      Moment& moment = moment_at(specimen, *probe, position) = moment_of(capture.probes.at(probe->id));
      const auto change = changes.find(probe->id);
      if (change == changes.end() || !change->second.stage) continue;
      const SideProbe& earlier = before_.captures.at(specimen.place).probes.at(probe->id);
      const auto differs = [&](Tool tool) {
        return has_other_code(*earlier.facts, *capture.probes.at(probe->id).facts, tool);
      };
      if (request_.vendor == Vendor::cuda && !differs(Tool::ptxas) && !differs(Tool::libnvjitlink)) continue;
      change->second.reason.clear();
      moment.change = std::make_shared<const KernelChange>(std::move(change->second));
    }
  }

  // If the pinned toolchain takes a probe, but not at the lowered version, its instructions need a newer one.
  void excuse_refusals(const Specimen& specimen, std::size_t position, PtxVersion version) {
    Probes refused = specimen.job.probes;
    std::erase_if(refused, [&](const Probe* probe) {
      return moment_at(specimen, *probe, position).fate != ReleaseFate::refused;
    });
    if (refused.empty()) return;
    const Job job = narrowed(base_, specimen.job, refused);
    const Place lowered{.family = "lowered"};
    Snapshot pinned;
    compile_side(base_, {job, with_version(job, version)}, {Place(), lowered}, false, pinned);
    const auto compiles = [&](const Place& place, const Probe& probe) {
      const SideCapture& capture = pinned.captures.at(place);
      return !capture.unchecked && capture.probes.at(probe.id).facts.has_value();
    };
    for (const Probe* const probe : refused) {
      if (compiles(lowered, *probe) || !compiles(Place(), *probe)) continue;
      Moment& moment = moment_at(specimen, *probe, position);
      moment = {.reason = fmt::format("it needs a newer PTX version than {}: {}", version, moment.reason)};
    }
  }

  // The routes of a family are run together.
  void add_to_bundle(Toolbox& release, const Capture& made) const {
    BundledCapture capture = bundle_capture(release, made, made.facts());
    if (capture.meanings.empty()) return;
    Bundle& bundle = *request_.bundle;
    const auto is_its_part = [&](const BundledFamily& part) {
      const Key& key = part.captures.front().key;
      return key.toolchain == made.key.toolchain && key.family == made.key.family && key.target == made.key.target;
    };
    const auto part = std::ranges::find_if(bundle, is_its_part);
    if (part == bundle.end()) {
      bundle.push_back({.family = made.job.family, .target = made.job.target, .captures = {std::move(capture)}});
    } else {
      part->captures.push_back(std::move(capture));
    }
  }

  Toolbox& base_;
  const std::vector<Specimen>& specimens_;
  const TimelineRequest& request_;
  Timeline& timeline_;
  Snapshot before_;
};

}  // namespace

Timeline make_timeline(Machine& machine, Toolbox& base, std::vector<Specimen> specimens,
                       const TimelineRequest& request) {
  if (request.vendor == Vendor::llvm)
    std::erase_if(specimens, [](const Specimen& one) { return one.job.route != Route::llvm; });
  const auto is_too_old = [&](const Specimen& one) {
    return assembly_target(one.job.target, base.pins()) != one.job.target;
  };
  // The floors of a project name targets whose code is only assembled for a newer one.
  if (request.vendor == Vendor::cuda) std::erase_if(specimens, is_too_old);
  if (specimens.empty())
    throw Error(Exit::usage, "nothing that is selected {}",
                request.vendor == Vendor::llvm ? "takes the llvm route, the only one that runs a release of LLVM"
                                               : "applies on a selected target and route");
  Needs needs;
  for (const Specimen& specimen : specimens) {
    needs.tools.merge(tools_for(base, specimen.job));
    needs.targets.insert(specimen.job.target);
  }
  const ReleaseShelf shelf(request.vendor, request.range, needs);
  Timeline timeline{.vendor = request.vendor, .releases = shelf.versions()};
  Chronicler chronicler(base, specimens, request, timeline);
  for (std::size_t position = 0; position < timeline.releases.size(); ++position) {
    const Findings faults =
        findings_of([&] { chronicler.try_release(shelf.open(position, base, machine, request.announce), position); });
    if (faults.empty()) continue;
    chronicler.forget_last_release();
    for (const Specimen& specimen : specimens)
      chronicler.note_all(specimen, position, {.fate = ReleaseFate::no_result, .reason = faults.front().message});
  }
  return timeline;
}

}  // namespace evidence
