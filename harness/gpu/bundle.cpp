#include "gpu/bundle.hpp"

#include <algorithm>

#include "gpu/checker.hpp"
#include "pipeline/capture.hpp"
#include "pipeline/engine.hpp"
#include "pipeline/listing.hpp"
#include "pipeline/runtime_status.hpp"

namespace evidence {
namespace {

constexpr std::string_view manifest_file = "bundle.json";

Job job_with(Job job, Options options) {
  Family family{.name = job.family->name, .routes = {{job.route, {}}}, .options = std::move(options)};
  job.family = std::make_shared<const Family>(std::move(family));
  return job;
}

Blob made_by(StageRunner& runner, const std::optional<Blob>& output, const Job& job) {
  if (output) return *output;
  const Stage& stage = runner.stages().back();
  throw Error(Exit::unchecked, "cannot build what runs {}: {} {}: {}", job.family->name, name_of(stage.invocation.tool),
              name_of(stage.result.outcome), stage.result.reason);
}

// The checker owes nothing to the family's options, such as -ftz.
std::map<std::string, Blob> build_checker(Toolbox& toolbox, const Job& probes) {
  const auto fixture = render_checker(*probes.family);
  if (!fixture) return {};
  const Job job = job_with({.family = probes.family,
                            .fixture = *fixture,
                            .route = toolbox.pins().abilities.llc.contains(probes.target) ? Route::llvm : Route::nvvm,
                            .target = assembly_target(probes, toolbox.pins())},
                           {.opt = "default<O1>"});
  StageRunner runner(toolbox, job);
  const Blob ptx = made_by(runner, runner.ptx(), job);
  return {{"ptx", ptx}, {"ptxas", made_by(runner, runner.assemble(ptx, false), job)}};
}

BundledCapture bundle_capture(Toolbox& toolbox, const Ledger& ledger, const Job& job, const Capture& made) {
  if (!made.findings.empty())
    throw Error(worst(made.findings), "{}: {}", made.key.label(), made.findings.front().message);
  const Blob& evidence = made.record.value().evidence;
  if (evidence.digest() != ledger.standing(made.key).seal->evidence)
    throw Error(Exit::refuted, "{} does not give the recorded code; see `evidence verify`", made.key.label());

  BundledCapture capture{.key = made.key, .route = job.route, .images = {{"ptx", ptx_of(job, made).value()}}};
  for (const Stage& stage : made.artifacts) {
    if (stage.invocation.output.ends_with(".cubin"))
      capture.images[name_of(stage.invocation.tool)] = stage.result.output;
  }
  const CaptureFacts facts = read_capture_facts(evidence.bytes(), made.key.evidence_file());
  for (const Probe* probe : job.probes) {
    if (probe->runnable) capture.subjects[probe->id] = runtime_subject(*probe, facts.probes.at(probe->id));
  }
  if (std::ranges::any_of(job.probes, [](const Probe* probe) { return probe->runnable && !probe->oracle; })) {
    Options options = job.family->options;
    std::erase_if(options.ptxas, [](const std::string& option) { return option.starts_with("-O"); });
    options.ptxas.emplace_back("-O0");
    const Job plain = job_with(job, options);
    StageRunner runner(toolbox, plain);
    capture.images[std::string(unoptimized_image)] =
        made_by(runner, runner.assemble(capture.images.at("ptx"), false), job);
  }
  return capture;
}

Blob read_bundled(const fs::path& folder, const Field& name) {
  const fs::path file = folder / name.digest().hex();
  Blob content(read_file(file, limits::tool_output_bytes));
  if (content.digest() != name.digest())
    throw Error(Exit::damaged, "{} does not have the digest of its name", file.string());
  return content;
}

std::map<std::string, Blob> read_images(const fs::path& folder, const Field& names) {
  std::map<std::string, Blob> images;
  for (const auto& [image, name] : names.members()) images[image] = read_bundled(folder, name);
  return images;
}

}  // namespace

Bundle make_bundle(const Project& project, Toolshed& shed, const Selection& selection) {
  const Ledger ledger = Ledger::open(project.root());
  Plan plan = make_plan(project, ledger, selection, selection.toolchain, shed.workers());
  if (!plan.findings.empty()) throw Error(plan.findings.front().exit, "{}", plan.findings.front().message);
  std::erase_if(plan.jobs, [](const Job& job) { return std::ranges::none_of(job.probes, &Probe::runnable); });
  if (plan.jobs.empty())
    throw Error(Exit::usage, "nothing to run: no selected family has a probe that maps values to values there");
  for (const Job& job : plan.jobs) {
    const Key key = key_of(job, plan.pins);
    if (const auto stale = staleness(ledger, key, sources_of(job, plan.pins)))
      throw Error(Exit::refuted, "{}: {}. Only recorded code is run\nnext: {}", key.label(), *stale, command_for(key));
  }

  Toolbox& toolbox = shed.open(plan.pins);
  const std::vector<Capture> made = run_captures(toolbox, plan.jobs, {.keep_artifacts = true});
  std::map<std::pair<std::string, Target>, std::vector<std::size_t>> groups;
  for (std::size_t i = 0; i < plan.jobs.size(); ++i)
    groups[{plan.jobs[i].family->name, plan.jobs[i].target}].push_back(i);
  Bundle bundle(groups.size());
  shed.workers().for_each("bundling", groups.size(), [&](std::size_t g) {
    const std::vector<std::size_t>& positions = std::next(groups.begin(), static_cast<std::ptrdiff_t>(g))->second;
    const Job& first = plan.jobs[positions.front()];
    bundle[g] = {.family = first.family, .target = first.target};
    for (const std::size_t i : positions)
      bundle[g].captures.push_back(bundle_capture(toolbox, ledger, plan.jobs[i], made[i]));
    bundle[g].checker = build_checker(toolbox, first);
  });
  return bundle;
}

std::size_t write_bundle(const Bundle& bundle, const fs::path& folder) {
  if (!list_folder(folder).empty())
    throw Error(Exit::usage, "{} is not empty; a bundle needs a folder of its own", folder.string());
  std::map<std::string, Blob> files;
  const auto name_all = [&](const std::map<std::string, Blob>& images) {
    Json names = Json::object();
    for (const auto& [image, content] : images)
      names[image] = files.try_emplace(content.digest().hex(), content).first->first;
    return names;
  };
  Json families = Json::array();
  for (const BundledFamily& part : bundle) {
    Json& entry = families.emplace_back(name_all({{"source", part.family->source}}));
    entry.update({{"target", part.target.name()}, {"checker", name_all(part.checker)}});
    for (const BundledCapture& capture : part.captures)
      entry["captures"]
          .emplace_back(to_json(capture.key))
          .update({{"images", name_all(capture.images)}, {"subjects", capture.subjects}});
  }
  files[std::string(manifest_file)] =
      Blob(json_document({{"format", format_version}, {"kind", "bundle"}, {"families", families}}));
  fs::create_directories(folder);
  std::size_t bytes = 0;
  for (const auto& [name, content] : files) {
    write_file(folder / name, content.bytes());
    bytes += content.bytes().size();
  }
  return bytes;
}

Key read_capture_key(const Field& field) {
  return {.toolchain = field.at("toolchain").name(),
          .family = field.at("family").name(),
          .target = read_target(field.at("target")).name(),
          .route = field.at("route").name()};
}

Bundle read_bundle(const fs::path& folder) {
  const std::string file = (folder / manifest_file).string();
  if (!fs::exists(file))
    throw Error(Exit::usage, "{} holds no {}; `evidence run --export` makes one", folder.string(), manifest_file);
  const Document document{.file = file,
                          .root = parse_json(read_text(file, limits::json_bytes), file, Exit::damaged),
                          .exit = Exit::damaged};
  check_format(document.root, file, Exit::damaged);
  Bundle bundle;
  for (const Field& entry : Field(document).at("families").items()) {
    BundledFamily& part = bundle.emplace_back(
        std::make_shared<const Family>(stored_family(read_bundled(folder, entry.at("source")).bytes(), file)),
        read_target(entry.at("target")), read_images(folder, entry.at("checker")));
    for (const Field& item : entry.at("captures").items()) {
      const auto route = parse_route(item.at("route").text());
      if (!route) item.fail("this is not a route");
      BundledCapture& capture =
          part.captures.emplace_back(read_capture_key(item), *route, read_images(folder, item.at("images")));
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
