// evidence timeline
#include "timeline/timeline.hpp"

#include "cli/command.hpp"
#include "gpu/bundle_folder.hpp"
#include "timeline/on_gpu.hpp"
#include "timeline/views.hpp"

namespace evidence {
namespace {

struct TimelineOptions {
  std::string file;
  std::string cuda;
  std::string llvm;
  Filters filters;
  Strings probes;
  std::string rules;
  bool full = false;
  std::string export_to;
  std::string from;
};

Result timelines_result(const std::vector<Timeline>& timelines, bool full) {
  Result result{.json = {{"timelines", Json::array()}}};
  Strings summaries;
  for (const Timeline& timeline : timelines) {
    result.text += timeline_text(timeline, full);
    result.json["timelines"].push_back(to_json(timeline));
    result.report(gaps_in(timeline));
    summaries.push_back(timeline_summary(timeline));
  }
  result.summary = fmt::format("{}", fmt::join(summaries, "; "));
  return result;
}

std::map<Vendor, ReleaseRange> ranges_of(const TimelineOptions& options) {
  std::map<Vendor, ReleaseRange> ranges;
  for (const auto& [vendor, text] : {std::pair(Vendor::cuda, options.cuda), std::pair(Vendor::llvm, options.llvm)}) {
    if (text.empty()) continue;
    const auto range = ReleaseRange::parse(text);
    if (!range)
      throw Error(Exit::usage, "--{} takes releases such as 12.4..13.2, 22 or '>=20', not '{}'", vendor, text);
    ranges[vendor] = *range;
  }
  if (ranges.empty()) throw Error(Exit::usage, "give the releases to try, such as --cuda 12.4..13.2 or --llvm 18..22");
  return ranges;
}

Result run_exported(const TimelineOptions& options, const Context& context) {
  const Filters& filters = options.filters;
  if (!(options.file + options.cuda + options.llvm + options.rules + options.export_to).empty() ||
      options.probes.size() + filters.targets.size() + filters.families.size() + filters.routes.size() > 0)
    throw Error(Exit::usage, "a bundle is run whole; select when you export it");
  const RunTimelines ran = run_timelines(options.from, context.machine.workers());
  Result result = timelines_result(ran.timelines, options.full);
  result.summary += ", on " + ran.device;
  result.json["device"] = ran.device;
  return result;
}

Result run_timeline(const TimelineOptions& options, const Context& context) {
  if (!options.from.empty()) return run_exported(options, context);
  const std::map<Vendor, ReleaseRange> ranges = ranges_of(options);
  const bool exports = !options.export_to.empty();
  if (exports && !options.file.empty())
    throw Error(Exit::usage,
                "nothing says what a file's kernels must compute; `evidence add` it, and give it examples");
  if (exports && options.filters.targets.empty()) throw Error(Exit::usage, "--export needs --arch: the GPU's target");
  if (exports) require_room_for_bundle(options.export_to);
  const Selection selection = options.filters.selection(context);
  Toolbox& base = context.machine.open(pins_here(selection.toolchain));
  const std::vector<Specimen> specimens = specimens_of(
      base, {.file = options.file, .rules = options.rules, .probes = options.probes, .selection = selection});
  Bundle bundle;
  std::vector<Timeline> timelines;
  for (const auto& [vendor, range] : ranges)
    timelines.push_back(make_timeline(context.machine, base, specimens,
                                      {.vendor = vendor,
                                       .range = range,
                                       .listings = options.full || !options.file.empty() || !options.probes.empty(),
                                       .bundle = exports ? &bundle : nullptr,
                                       .announce = announce}));
  Result result = timelines_result(timelines, options.full);
  if (!exports) return result;
  const std::size_t bytes = export_timelines(base, timelines, std::move(bundle), options.export_to);
  result.text =
      fmt::format("Wrote {} ({:.1f} MiB). On the GPU's host: evidence timeline --from {}\n", options.export_to,
                  static_cast<double>(bytes) / limits::mib, shell_words({options.export_to}));
  result.json.update({{"bundle", options.export_to}, {"bytes", bytes}});
  return result;
}

}  // namespace

void add_timeline(CommandLine& line) {
  auto [options, parameters] =
      line.add({.name = "timeline",
                .summary = "Try a file or some probes under each release of CUDA or LLVM, and say where they changed",
                .example = "evidence timeline kernel.ptx --cuda 12.4..13.2\n"
                           "evidence timeline --llvm 18..22 --family atomic --arch sm_90\n"
                           "evidence timeline --cuda 12.4..13.2 --family wrong_ptxas --arch sm_90 --export bundle"},
               run_timeline);
  parameters.value("FILE", "", options.file, "A .ll, .llir, .bc or .ptx file (default: the project's probes)")
      .value("--cuda", "A..B", options.cuda, "Try these releases of CUDA, with the pinned LLVM")
      .value("--llvm", "A..B", options.llvm, "Try these releases of LLVM, with the pinned CUDA")
      .filters(options.filters)
      .list("--probe", "NAME", options.probes, "Only these probes")
      .value("--rules", "FILE", options.rules, "[[rule]] tables that FILE's kernels must meet")
      .flag("--full", options.full, "Show every probe, and all that differs at each edge")
      .value("--export", "DIR", options.export_to, "Write the code of every release as one bundle for a GPU")
      .value("--from", "DIR", options.from, "Run such a bundle; this needs no project and no compiler");
}

}  // namespace evidence
