#include "timeline/on_gpu.hpp"

#include <algorithm>

#include "code/target_fields.hpp"
#include "gpu/bundle_folder.hpp"
#include "gpu/execute.hpp"

namespace evidence {
namespace {

constexpr std::string_view timeline_manifest = "timeline.json";

Key key_in_bundle(const Timeline& timeline, std::size_t position, const TrackKey& track) {
  return {.toolchain = toolchain_name(timeline.vendor, timeline.releases.at(position)),
          .family = track.family,
          .target = track.target,
          .route = track.route};
}

// A moment that is still to be run is null.
Json manifest_of(const Timeline& timeline, const std::map<Key, const BundledCapture*>& captures) {
  Json json = {{"vendor", name_of(timeline.vendor)}, {"releases", timeline.releases}, {"tracks", Json::array()}};
  for (const auto& [release, versions] : timeline.lowered) {
    for (const PtxVersion version : versions) json["lowered"][release].push_back(version.name());
  }
  for (const auto& [track, moments] : timeline.tracks) {
    Json list = Json::array();
    for (const auto& [position, moment] : std::views::enumerate(moments)) {
      const auto capture = captures.find(key_in_bundle(timeline, position, track));
      const bool runs = capture != captures.end() && capture->second->subjects.contains(track.probe);
      if (runs) {
        list.emplace_back();
      } else if (moment.fate == ReleaseFate::compiles) {
        list.push_back(
            {{"fate", name_of(ReleaseFate::cannot_test)}, {"reason", "it has no model as this release spells it"}});
      } else {
        list.push_back({{"fate", name_of(moment.fate)}, {"reason", moment.reason}});
      }
    }
    if (std::ranges::none_of(list, &Json::is_null)) continue;
    json["tracks"].push_back({{"family", track.family},
                              {"probe", track.probe},
                              {"target", track.target.name()},
                              {"route", name_of(track.route)},
                              {"moments", list}});
  }
  return json;
}

Moment moment_of(const RunRow& row, bool by_jit, Vendor vendor) {
  if (by_jit && vendor == Vendor::cuda)
    return {.reason = "this GPU's driver would compile the PTX itself; export for the GPU's own target"};
  switch (row.outcome) {
    case RunOutcome::passed: return {.fate = ReleaseFate::right};
    case RunOutcome::wrong: return {.fate = ReleaseFate::wrong, .reason = row.reason};
    case RunOutcome::faulted: return {.fate = ReleaseFate::faulted, .reason = row.reason};
    case RunOutcome::disputed:
      return {.reason = "its builds disagree, and no model says which is right: " + row.reason};
    default: return {.fate = ReleaseFate::no_result, .reason = row.reason};
  }
}

Timeline read_timeline(const Field& field, const Results& results) {
  Timeline timeline{.vendor = field.at("vendor").choice<Vendor>(), .releases = field.texts("releases")};
  for (const std::string& release : field.find("lowered") ? timeline.releases : Strings()) {
    for (const std::string& version : field.at("lowered").texts(release))
      timeline.lowered[release].insert(PtxVersion::parse(version).value_or(PtxVersion()));
  }
  for (const Field& item : field.items("tracks")) {
    const TrackKey track{.family = item.text("family"),
                         .probe = item.text("probe"),
                         .target = read_target(item.at("target")),
                         .route = item.at("route").choice<Route>()};
    if (item.items("moments").size() != timeline.releases.size()) item.fail("there must be a moment for each release");
    std::vector<Moment>& moments = timeline.tracks[track];
    for (const Field& moment : item.items("moments")) {
      if (!moment.json().is_null()) {
        moments.push_back({.fate = moment.at("fate").choice<ReleaseFate>(), .reason = moment.text("reason")});
        if (moments.back().fate >= ReleaseFate::right) moment.fail("only a run gives this result");
        continue;
      }
      const Key key = key_in_bundle(timeline, moments.size(), track);
      const auto run = std::ranges::find(results.runs, key, &Run::capture);
      if (run == results.runs.end() || !run->probes.contains(track.probe))
        moment.fail(fmt::format("the bundle lacks {} of {}", track.probe, key.label()));
      moments.push_back(moment_of(run->probes.at(track.probe), run->jit, timeline.vendor));
    }
  }
  return timeline;
}

}  // namespace

std::size_t export_timelines(Toolbox& base, const std::vector<Timeline>& timelines, Bundle bundle,
                             const fs::path& folder) {
  if (bundle.empty()) throw Error(Exit::usage, "nothing to run: no selected probe has a model or examples, and code");
  base.workers().for_each("bundling", bundle.size(),
                          [&](std::size_t i) { bundle[i].checker = build_checker(base, bundle[i]); });
  std::map<Key, const BundledCapture*> captures;
  for (const BundledFamily& part : bundle) {
    for (const BundledCapture& capture : part.captures) captures[capture.key] = &capture;
  }
  Json manifest = {{"format", formats::bundle}, {"kind", "timeline"}};
  for (const Timeline& timeline : timelines) manifest["timelines"].push_back(manifest_of(timeline, captures));
  const std::string text = json_document(manifest);
  const std::size_t bytes = write_bundle(bundle, folder);
  write_file(folder / timeline_manifest, text);
  return bytes + text.size();
}

RunTimelines run_timelines(const fs::path& folder, const Workers& workers) {
  const Document manifest = read_manifest(folder, timeline_manifest, "evidence timeline --export");
  const Results results = execute_bundle(read_bundle(folder, workers), folder, workers);
  RunTimelines ran{.device = results.device};
  for (const Field& field : Field(manifest).at("timelines").items())
    ran.timelines.push_back(read_timeline(field, results));
  if (std::ranges::all_of(ran.timelines, [](const Timeline& timeline) { return timeline.tracks.empty(); }))
    throw Error(Exit::damaged, "{} lists no probe", manifest.file);
  return ran;
}

}  // namespace evidence
