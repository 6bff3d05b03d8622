#include "gpu/bundle.hpp"

#include <algorithm>

#include "code/ptx.hpp"
#include "code/target_fields.hpp"
#include "gpu/bundle_folder.hpp"
#include "gpu/checker.hpp"
#include "gpu/example_trial.hpp"
#include "pipeline/engine.hpp"
#include "pipeline/listing.hpp"
#include "project/entry.hpp"
#include "project/runtime_status.hpp"

namespace evidence {
namespace {

constexpr std::string_view manifest_file = "bundle.json";

// The stages of a module that a run needs, all of which succeeded.
Stages build_for(Toolbox& toolbox, const Family& family, const Compilation& compilation) {
  Stages stages = assemble(toolbox, compilation);
  const Stage& last = stages.back();
  if (!last.result.succeeded())
    throw Error(Exit::unchecked, "cannot build what runs {}: {}", family.name, last.failure(last.result.reason));
  return stages;
}

Blob build_unoptimized(Toolbox& toolbox, const Job& job, const Blob& ptx) {
  Strings options = job.family->options.of(Tool::ptxas);
  std::erase_if(options, [](const std::string& option) { return option.starts_with("-O"); });
  options.emplace_back("-O0");
  const Fixture fixture{.type = FileType::ptx, .module = ptx};
  const Options settings{.tools = {{Tool::ptxas, options}}};
  const Compilation plain{.fixture = fixture,
                          .route = Route::ptx,
                          .target = assembly_target(job.target, toolbox.pins()),
                          .options = settings};
  return build_for(toolbox, *job.family, plain).back().result.output;
}

BundledCapture bundle_recorded(Toolbox& toolbox, const Ledger& ledger, const Capture& made) {
  if (!made.findings.empty())
    throw Error(worst(made.findings), "{}: {}", made.key.label(), made.findings.front().message);
  if (!std::ranges::equal(made.stages, ledger.chain().stages(*ledger.standing(made.key).seal), {}, &StageRecord::output,
                          &StageRecord::output))
    throw Error(Exit::refuted, "{} does not give the recorded code; see `evidence verify`", made.key.label());
  BundledCapture capture = bundle_capture(toolbox, made, ledger.facts<CaptureFacts>(made.key));
  if (capture.meanings.empty())
    throw Error(Exit::unchecked, "{} cannot run, since a tool is known to refuse its probes there", made.key.label());
  return capture;
}

Images read_images(const fs::path& folder, const Field& names) {
  Images images;
  for (const auto& [image, name] : names.members()) images[image_named(image, name)] = read_bundled(folder, name);
  return images;
}

}  // namespace

std::optional<Image> image_of(StageName stage, const Strings& options) {
  if (std::ranges::contains(options, "-c")) return std::nullopt;
  if (stage == StageName::backend_codegen) return Image::ptx;
  if (stage == StageName::ptx_assembly || stage == StageName::object_link) return Image::ptxas;
  if (stage == StageName::device_link) return Image::libnvjitlink;
  return std::nullopt;
}

Image image_named(const std::string& name, const Field& field) { return field.with(name).choice<Image>(); }

BundledCapture bundle_capture(Toolbox& toolbox, const Capture& made, const CaptureFacts& facts) {
  const Job& job = made.job;
  const Dialect dialect = job.dialect(toolbox.pins());
  BundledCapture capture{.key = made.key,
                         .llvm_release = dialect.llvm_release,
                         .releases = toolbox.pins().releases(),
                         .meanings = meanings_of(*job.family, job.probes, dialect)};
  for (const Stage& stage : made.artifacts) {
    if (const auto image = image_of(stage.rule->name, stage.options)) capture.images[*image] = stage.result.output;
  }
  const Symbols symbols = job.rendered() ? Symbols() : read_ptx(ptx_modules(job.fixture, made.artifacts)).symbols;
  for (const auto& [id, meaning] : capture.meanings) {
    const Probe& probe = *job.family->find(id);
    capture.subjects[id] = runtime_subject(probe, facts.probes.at(id));
    if (!job.rendered()) check_own_examples(*job.family, probe, symbols.at(probe.symbol));
    if (needs_peer(probe, meaning) && !capture.images.contains(Image::unoptimized))
      capture.images[Image::unoptimized] = build_unoptimized(toolbox, job, capture.images.at(Image::ptx));
  }
  return capture;
}

// The checker owes nothing to the family's options, such as -ftz. Its reference is libdevice's f64 functions, with
// contraction, as NVIDIA measures them.
Images build_checker(Toolbox& toolbox, const BundledFamily& part) {
  Probes swept = all_probes(*part.family);
  std::erase_if(swept, [&](const Probe* probe) {
    return std::ranges::none_of(part.captures, [&](const BundledCapture& capture) {
      return capture.meanings.contains(probe->id) && needs_checker(*probe, capture.meanings.at(probe->id));
    });
  });
  const auto fixture = render_checker(swept);
  if (!fixture) return {};
  const Pins& pins = toolbox.pins();
  const Stages stages = build_for(toolbox, *part.family,
                                  {.fixture = *fixture,
                                   .route = pins.abilities.llc.contains(part.target) ? Route::llvm : Route::nvvm,
                                   .target = assembly_target(part.target, pins),
                                   .options = {.opt = "default<O1>", .tools = {{Tool::llc, {"-fp-contract=fast"}}}}});
  return {{Image::ptx, ptx_modules(*fixture, stages).at(0)}, {Image::ptxas, stages.back().result.output}};
}

Bundle make_bundle(const Project& project, Machine& machine, const Selection& selection) {
  const Ledger ledger = Ledger::open(project.root());
  Plan plan = make_plan(project, ledger, selection, selection.toolchain, machine.workers());
  if (!plan.findings.empty()) throw Error(plan.findings.front().exit, "{}", plan.findings.front().message);
  std::erase_if(plan.jobs, [&](const Job& job) {
    return std::ranges::none_of(job.admitted_on(job.target), [&](const Probe* probe) {
      return meaning_of(*job.family, *probe, job.dialect(plan.pins)).has_value();
    });
  });
  if (plan.jobs.empty()) throw Error(Exit::usage, "nothing to run: no selected family has a probe that can run there");
  for (const Job& job : plan.jobs) {
    const Key key = key_of(job, plan.pins);
    if (const auto stale = staleness(ledger, job, plan.pins))
      throw Error(Exit::refuted, "{}: {}. Only recorded code is run\nnext: {}", key.label(), stale->reason,
                  command_for(key));
  }

  Toolbox& toolbox = machine.open(plan.pins);
  const std::vector<Capture> made = run_captures(toolbox, plan.jobs, {.keep_artifacts = true});
  std::map<std::pair<std::string, Target>, std::vector<std::size_t>> groups;
  for (std::size_t i = 0; i < plan.jobs.size(); ++i)
    groups[{plan.jobs[i].family->name, plan.jobs[i].target}].push_back(i);
  Bundle bundle(groups.size());
  machine.workers().for_each("bundling", groups.size(), [&](std::size_t g) {
    const std::vector<std::size_t>& positions = std::next(groups.begin(), static_cast<std::ptrdiff_t>(g))->second;
    const Job& first = plan.jobs[positions.front()];
    bundle[g] = {.family = first.family, .target = first.target};
    for (const std::size_t i : positions) bundle[g].captures.push_back(bundle_recorded(toolbox, ledger, made[i]));
    bundle[g].checker = build_checker(toolbox, bundle[g]);
  });
  return bundle;
}

std::size_t write_bundle(const Bundle& bundle, const fs::path& folder) {
  BundleWriter writer(folder);
  const auto name_all = [&](const Images& images) {
    Json names = Json::object();
    for (const auto& [image, content] : images) names[name_of(image)] = writer.add(content);
    return names;
  };
  Json families = Json::array();
  for (const BundledFamily& part : bundle) {
    Json& entry = families.emplace_back(Json{{"source", writer.add(part.family->source)},
                                             {"target", part.target.name()},
                                             {"checker", name_all(part.checker)}});
    for (const BundledCapture& capture : part.captures)
      entry["captures"]
          .emplace_back(to_json(capture.key))
          .update({{"images", name_all(capture.images)},
                   {"llvm", capture.llvm_release},
                   {"releases",
                    {{"llvm", release_text(capture.releases.llvm)}, {"cuda", release_text(capture.releases.cuda)}}},
                   {"subjects", capture.subjects}});
  }
  return writer.write(manifest_file, {{"format", formats::bundle}, {"kind", "bundle"}, {"families", families}});
}

Key read_capture_key(const Field& field) {
  return {.toolchain = field.at("toolchain").name(),
          .family = field.at("family").name(),
          .target = read_target(field.at("target")),
          .route = field.at("route").choice<Route>()};
}

Bundle read_bundle(const fs::path& folder, const Workers& workers) {
  const Document document = read_manifest(folder, manifest_file, "evidence run --export");
  const std::string& file = document.file;
  Bundle bundle;
  for (const Field& entry : Field(document).at("families").items()) {
    BundledFamily& part = bundle.emplace_back(
        std::make_shared<const Family>(stored_family(read_bundled(folder, entry.at("source")).bytes(), file)),
        read_target(entry.at("target")), read_images(folder, entry.at("checker")));
    for (const Field& item : entry.at("captures").items()) {
      BundledCapture& capture =
          part.captures.emplace_back(read_capture_key(item), read_images(folder, item.at("images")),
                                     item.find("llvm").transform(&Field::count).value_or(0));
      if (const auto releases = item.find("releases"))
        capture.releases = {.llvm = parse_release(releases->text("llvm")),
                            .cuda = parse_release(releases->text("cuda"))};
      for (const auto& [id, subject] : item.at("subjects").members()) capture.subjects[id] = subject.text();
    }
    if (part.captures.empty() || part.captures.front().subjects.empty()) entry.fail("this family has nothing to run");
  }
  if (bundle.empty()) throw Error(Exit::damaged, "{} lists no family", file);
  workers.for_each("reading the bundle", bundle.size(), [&](std::size_t i) {
    for (BundledCapture& capture : bundle[i].captures) {
      Probes listed = all_probes(*bundle[i].family);
      std::erase_if(listed, [&](const Probe* probe) { return !capture.subjects.contains(probe->id); });
      capture.meanings = meanings_of(*bundle[i].family, listed,
                                     {.route = capture.key.route.value(), .llvm_release = capture.llvm_release});
      if (capture.meanings.size() != capture.subjects.size())
        throw Error(Exit::damaged, "{} lists a probe of {} that this program cannot run; export it again with this one",
                    file, capture.key.label());
    }
  });
  return bundle;
}

}  // namespace evidence
