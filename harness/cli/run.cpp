// evidence run
#include <algorithm>

#include "cli/entries.hpp"
#include "gpu/execute.hpp"
#include "gpu/results.hpp"

namespace evidence {
namespace {

Result export_bundle(const Arguments& arguments, Toolshed& shed) {
  if (!arguments.has("--arch"))
    throw Error(Exit::usage, "--export needs --arch: the GPU's target, or an older one for its JIT");
  const std::string folder = arguments.text("--export");
  const Bundle bundle = make_bundle(Project("."), shed, arguments.selection());
  const std::size_t bytes = write_bundle(bundle, folder);
  std::size_t captures = 0;
  for (const BundledFamily& part : bundle) captures += part.captures.size();
  return {.text = fmt::format("Wrote {} to {} ({:.1f} MiB). On the GPU's host: evidence run --from {}\n",
                              count_of(captures, "capture"), folder, static_cast<double>(bytes) / limits::mib,
                              shell_words({folder})),
          .json = {{"bundle", folder}, {"captures", captures}, {"bytes", bytes}}};
}

Result run_bundle(const Arguments& arguments, Toolshed& shed) {
  const fs::path folder = arguments.text("--from");
  const std::string file = arguments.has("--out") ? arguments.text("--out") : (folder / "results.json").string();
  const Document results{.file = file, .root = execute_bundle(folder, shed.workers())};
  write_atomically(file, json_document(results.root));
  Result result = entries_result(review_results(results, read_bundle(folder)), {});
  result.text += fmt::format("To record these in the project: evidence run --import {}\n", shell_words({file}));
  result.json["results"] = file;
  return result;
}

Result run_on_gpu(const Arguments& arguments, Toolshed& shed) {
  const auto given = [&](const Strings& names) {
    return std::ranges::count_if(names, [&](const std::string& name) { return arguments.has(name); });
  };
  if (given({"--export", "--from", "--import", "--retire"}) > 1)
    throw Error(Exit::usage, "give one of --export, --from, --import and --retire");
  if (given({"--from", "--import"}) > 0 && given({"--arch", "--family", "--route", "--toolchain"}) > 0)
    throw Error(Exit::usage, "a bundle is run and imported whole; select when you export it");
  if (arguments.has("--out") && !arguments.has("--from")) throw Error(Exit::usage, "--out goes with --from");
  if (arguments.has("--export")) return export_bundle(arguments, shed);
  if (arguments.has("--from")) return run_bundle(arguments, shed);

  const Project project(".");
  Selection selection = arguments.selection();
  if (arguments.has("--retire")) return entries_result(retire_results(project, selection, shed.workers()), {});
  if (arguments.has("--import"))
    return entries_result(import_results(project, read_results(arguments.text("--import")), shed.workers()), {});
  const Target device = device_target();
  if (selection.targets.empty()) selection.targets = {device};
  const Scratch folder;
  write_bundle(make_bundle(project, shed, selection), folder.path());
  const Document results{.file = "the GPU's results", .root = execute_bundle(folder.path(), shed.workers())};
  return entries_result(import_results(project, results, shed.workers()), {});
}

}  // namespace

void add_run(Commands& commands) {
  commands.push_back(
      {"run", "Run the recorded kernels on a GPU, check every number, and record the results",
       "evidence run --family scalar_math\nevidence run --export bundle --arch sm_90\nevidence run --from bundle\n"
       "evidence run --import bundle/results.json",
       selecting(
           {{"--export", Parameter::Form::value, "DIR", "Write a bundle for a GPU host that has no compilers"},
            {"--from", Parameter::Form::value, "DIR", "Run a bundle; this needs no project"},
            {"--out", Parameter::Form::value, "FILE", "Where --from writes its results (default: DIR/results.json)"},
            {"--import", Parameter::Form::value, "FILE", "Record results whose digests match the ledger"},
            {"--retire", Parameter::Form::flag, "", "Retire the results that are stale; this needs no GPU"}}),
       run_on_gpu});
}

}  // namespace evidence
