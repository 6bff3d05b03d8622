#include "gpu/bundle.hpp"

#include <algorithm>

#include "code/target_fields.hpp"
#include "gpu/checker.hpp"
#include "pipeline/engine.hpp"
#include "pipeline/listing.hpp"
#include "project/entry.hpp"
#include "project/output.hpp"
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

// The checker owes nothing to the family's options, such as -ftz. Its reference is libdevice's f64 functions, with
// contraction, as NVIDIA measures them.
Images build_checker(Toolbox& toolbox, const Job& job) {
  const auto fixture = render_checker(*job.family);
  if (!fixture) return {};
  const Pins& pins = toolbox.pins();
  const Stages stages = build_for(toolbox, *job.family,
                                  {.fixture = *fixture,
                                   .route = pins.abilities.llc.contains(job.target) ? Route::llvm : Route::nvvm,
                                   .target = assembly_target(job.target, pins),
                                   .options = {.opt = "default<O1>", .tools = {{Tool::llc, {"-fp-contract=fast"}}}}});
  return {{Image::ptx, ptx_modules(*fixture, stages).at(0)}, {Image::ptxas, stages.back().result.output}};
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

BundledCapture bundle_capture(Toolbox& toolbox, const Ledger& ledger, const Capture& made) {
  const Job& job = made.job;
  if (!made.findings.empty())
    throw Error(worst(made.findings), "{}: {}", made.key.label(), made.findings.front().message);
  if (!std::ranges::equal(made.stages, ledger.chain().stages(*ledger.standing(made.key).seal), {}, &StageRecord::output,
                          &StageRecord::output))
    throw Error(Exit::refuted, "{} does not give the recorded code; see `evidence verify`", made.key.label());

  for (const auto& [id, reason] : made.facts().refused) {
    if (job.family->find(id)->runnable)
      throw Error(Exit::unchecked, "{} cannot run, since {} has no code there: {}", made.key.label(), id, reason);
  }
  BundledCapture capture{.key = made.key};
  for (const Stage& stage : made.artifacts) {
    if (const auto image = image_of(stage.rule->name)) capture.images[*image] = stage.result.output;
  }
  const auto facts = ledger.facts<CaptureFacts>(made.key);
  for (const Probe* probe : job.probes) {
    if (probe->runnable) capture.subjects[probe->id] = runtime_subject(*probe, facts.probes.at(probe->id));
  }
  if (std::ranges::any_of(job.probes, [](const Probe* probe) { return probe->runnable && !probe->oracle; }))
    capture.images[Image::unoptimized] = build_unoptimized(toolbox, job, capture.images.at(Image::ptx));
  return capture;
}

Blob read_bundled(const fs::path& folder, const Field& name) {
  const fs::path file = folder / name.digest().hex();
  Blob content(read_file(file, limits::tool_output_bytes));
  if (content.digest() != name.digest())
    throw Error(Exit::damaged, "{} does not have the digest of its name", file.string());
  return content;
}

Images read_images(const fs::path& folder, const Field& names) {
  Images images;
  for (const auto& [image, name] : names.members()) images[image_named(image, name)] = read_bundled(folder, name);
  return images;
}

}  // namespace

std::optional<Image> image_of(StageName stage) {
  if (stage == StageName::backend_codegen) return Image::ptx;
  if (stage == StageName::ptx_assembly) return Image::ptxas;
  if (stage == StageName::device_link) return Image::libnvjitlink;
  return std::nullopt;
}

Image image_named(const std::string& name, const Field& field) { return field.with(name).choice<Image>(); }

Bundle make_bundle(const Project& project, Machine& machine, const Selection& selection) {
  const Ledger ledger = Ledger::open(project.root());
  Plan plan = make_plan(project, ledger, selection, selection.toolchain, machine.workers());
  if (!plan.findings.empty()) throw Error(plan.findings.front().exit, "{}", plan.findings.front().message);
  std::erase_if(plan.jobs,
                [](const Job& job) { return std::ranges::none_of(job.admitted_on(job.target), &Probe::runnable); });
  if (plan.jobs.empty())
    throw Error(Exit::usage, "nothing to run: no selected family has a probe that maps values to values there");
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
    for (const std::size_t i : positions) bundle[g].captures.push_back(bundle_capture(toolbox, ledger, made[i]));
    bundle[g].checker = build_checker(toolbox, first);
  });
  return bundle;
}

std::size_t write_bundle(const Bundle& bundle, const fs::path& folder) {
  check_outside_sources(folder);
  if (!list_folder(folder).empty())
    throw Error(Exit::usage, "{} is not empty; a bundle needs a folder of its own", folder.string());
  std::map<std::string, Blob> files;
  const auto name = [&](const Blob& content) {
    return files.try_emplace(content.digest().hex(), content).first->first;
  };
  const auto name_all = [&](const Images& images) {
    Json names = Json::object();
    for (const auto& [image, content] : images) names[name_of(image)] = name(content);
    return names;
  };
  Json families = Json::array();
  for (const BundledFamily& part : bundle) {
    Json& entry = families.emplace_back(Json{
        {"source", name(part.family->source)}, {"target", part.target.name()}, {"checker", name_all(part.checker)}});
    for (const BundledCapture& capture : part.captures)
      entry["captures"]
          .emplace_back(to_json(capture.key))
          .update({{"images", name_all(capture.images)}, {"subjects", capture.subjects}});
  }
  files[std::string(manifest_file)] =
      Blob(json_document({{"format", formats::bundle}, {"kind", "bundle"}, {"families", families}}));
  fs::create_directories(folder);
  std::size_t bytes = 0;
  for (const auto& [file, content] : files) {
    write_file(folder / file, content.bytes());
    bytes += content.bytes().size();
  }
  return bytes;
}

Key read_capture_key(const Field& field) {
  return {.toolchain = field.at("toolchain").name(),
          .family = field.at("family").name(),
          .target = read_target(field.at("target")),
          .route = field.at("route").choice<Route>()};
}

Bundle read_bundle(const fs::path& folder) {
  const std::string file = (folder / manifest_file).string();
  if (!fs::exists(file))
    throw Error(Exit::usage, "{} holds no {}; `evidence run --export` makes one", folder.string(), manifest_file);
  const Document document{.file = file,
                          .root = parse_json(read_text(file, limits::json_bytes), file, Exit::damaged),
                          .exit = Exit::damaged};
  read_format(document.root, formats::bundle, file, Exit::damaged);
  Bundle bundle;
  for (const Field& entry : Field(document).at("families").items()) {
    BundledFamily& part = bundle.emplace_back(
        std::make_shared<const Family>(stored_family(read_bundled(folder, entry.at("source")).bytes(), file)),
        read_target(entry.at("target")), read_images(folder, entry.at("checker")));
    for (const Field& item : entry.at("captures").items()) {
      BundledCapture& capture =
          part.captures.emplace_back(read_capture_key(item), read_images(folder, item.at("images")));
      for (const Probe& probe : part.family->probes) {
        if (probe.runnable) capture.subjects[probe.id] = item.at("subjects").at(probe.id).text();
      }
    }
    if (part.captures.empty() || part.captures.front().subjects.empty()) entry.fail("this family has nothing to run");
  }
  if (bundle.empty()) throw Error(Exit::damaged, "{} lists no family", file);
  return bundle;
}

}  // namespace evidence
