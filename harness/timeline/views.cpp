#include "timeline/views.hpp"

#include <algorithm>

#include "diff/views.hpp"

namespace evidence {
namespace {

using Moments = std::vector<Moment>;

// Positions of releases.
struct Stretch {
  std::size_t first = 0;
  std::size_t last = 0;
};

std::vector<Stretch> stretches_of(const Moments& moments) {
  std::vector<Stretch> stretches;
  for (std::size_t i = 0; i < moments.size(); ++i) {
    if (i == 0 || moments[i].fate != moments[i - 1].fate || moments[i].change) stretches.push_back({.first = i});
    stretches.back().last = i;
  }
  return stretches;
}

enum class Course : std::uint8_t { other_verdict, other_code, same, untested };

Course course_of(const Moments& moments) {
  std::set<ReleaseFate> fates;
  for (const Moment& moment : moments) {
    if (was_tested(moment.fate)) fates.insert(moment.fate);
  }
  if (fates.empty()) return Course::untested;
  if (fates.size() > 1) return Course::other_verdict;
  return std::ranges::any_of(moments, [](const Moment& one) { return one.change != nullptr; }) ? Course::other_code
                                                                                               : Course::same;
}

std::string track_name(const TrackKey& key) { return key.family.empty() ? key.probe : key.family + '/' + key.probe; }

std::string stretch_name(const Timeline& timeline, const Stretch& stretch) {
  const std::string& first = timeline.releases[stretch.first];
  return stretch.first == stretch.last ? first : first + " to " + timeline.releases[stretch.last];
}

// The data and the encoding of a kernel change with most releases, and are shown only where nothing else did.
std::string edge_text(const Timeline& timeline, std::size_t position, KernelChange change, bool full) {
  if (!full) {
    std::erase_if(change.counts, [](const CountChange& count) { return count.a == count.b; });
    std::erase_if(change.listings, [](const auto& listing) {
      return listing.first.ends_with(" data") || listing.first.ends_with(" encoding");
    });
  }
  if (change.counts.empty() && change.listings.empty() && change.directives.empty() && !full) return "";
  const std::string details =
      change_details(change, {.a = timeline.releases[position - 1], .b = timeline.releases[position]});
  std::string text;
  for (const std::string_view line : split(details, '\n')) {
    if (!line.empty()) text += fmt::format("  {}\n", line);
  }
  return text;
}

std::string_view change_words(const KernelChange& change, bool is_slight) {
  if (change.verdict == KernelVerdict::other_ptx) return ", to other PTX and the same machine code";
  if (!is_slight) return ", to other code";
  return change.listings.empty() ? ", to other code with the same counts"
                                 : ", to the same instructions with other attributes, data or scheduling";
}

std::string track_text(const Timeline& timeline, const TrackKey& key, const Moments& moments, bool full) {
  std::string text = fmt::format("{} on {} {}:\n", track_name(key), key.target, key.route);
  for (const Stretch& stretch : stretches_of(moments)) {
    const Moment& moment = moments[stretch.first];
    const std::string edge = moment.change ? edge_text(timeline, stretch.first, *moment.change, full) : "";
    text += fmt::format("  {}: {}", stretch_name(timeline, stretch), moment.fate);
    if (moment.change) text += change_words(*moment.change, edge.empty());
    text += '\n';
    if (!moment.reason.empty()) text += fmt::format("    {}\n", replace_all(moment.reason, "\n", "\n    "));
    text += edge;
  }
  return text;
}

}  // namespace

std::string timeline_text(const Timeline& timeline, bool full) {
  constexpr std::size_t most = 25;
  std::string text = fmt::format("{} {}\n", upper(name_of(timeline.vendor)), fmt::join(timeline.releases, " "));
  Strings lowered;
  for (const std::string& release : timeline.releases) {
    if (timeline.lowered.contains(release))
      lowered.push_back(fmt::format("{} for {}", fmt::join(timeline.lowered.at(release), " and "), release));
  }
  if (!lowered.empty()) text += fmt::format("The PTX version was lowered: to {}.\n", fmt::join(lowered, ", "));
  std::vector<const std::pair<const TrackKey, Moments>*> tracks;
  for (const auto& track : timeline.tracks) tracks.push_back(&track);
  std::ranges::stable_sort(tracks, {}, [](const auto* track) { return course_of(track->second); });
  for (const auto* const track : tracks | std::views::take(full ? tracks.size() : most))
    text += '\n' + track_text(timeline, track->first, track->second, full);
  if (!full && tracks.size() > most)
    text += fmt::format("\n... and {} more; --full shows them all.\n", tracks.size() - most);
  return text + '\n';
}

std::string timeline_summary(const Timeline& timeline) {
  std::map<Course, std::size_t> counts;
  for (const Moments& moments : std::views::values(timeline.tracks)) ++counts[course_of(moments)];
  constexpr auto words =
      name_list("with another verdict", "with other code only", "the same throughout", "never tested");
  Strings parts;
  for (const auto& [course, count] : counts)
    parts.push_back(fmt::format("{} {}", count, words.at(std::to_underlying(course))));
  return fmt::format("{} of {}: {}", count_of(timeline.releases.size(), "release"), upper(name_of(timeline.vendor)),
                     fmt::join(parts, ", "));
}

Json to_json(const Timeline& timeline) {
  Json json = {{"vendor", name_of(timeline.vendor)}, {"releases", timeline.releases}, {"lowered", Json::object()}};
  for (const auto& [release, versions] : timeline.lowered) {
    for (const PtxVersion version : versions) json["lowered"][release].push_back(version.name());
  }
  json["probes"] = Json::array();
  for (const auto& [key, moments] : timeline.tracks) {
    Json runs = Json::array();
    for (const Stretch& stretch : stretches_of(moments)) {
      const Moment& moment = moments[stretch.first];
      runs.push_back({{"first", timeline.releases[stretch.first]},
                      {"last", timeline.releases[stretch.last]},
                      {"verdict", name_of(moment.fate)},
                      {"reason", moment.reason},
                      {"change", moment.change ? to_json(*moment.change) : Json()}});
    }
    json["probes"].push_back(
        {{"probe", track_name(key)}, {"target", key.target.name()}, {"route", name_of(key.route)}, {"runs", runs}});
  }
  return json;
}

Findings gaps_in(const Timeline& timeline) {
  std::map<std::string, Strings> gaps;
  for (const auto& [key, moments] : timeline.tracks) {
    if (course_of(moments) == Course::untested)
      gaps["no release could test it"].push_back(fmt::format("{} on {}", track_name(key), key.target));
    for (const auto& [release, moment] : std::views::zip(timeline.releases, moments)) {
      if (moment.fate == ReleaseFate::no_result)
        gaps[fmt::format("{}: {}", release, moment.reason)].push_back(track_name(key));
    }
  }
  Findings findings;
  for (const auto& [message, names] : gaps)
    findings.push_back({.exit = Exit::unchecked, .message = message, .probe = some_of(names, 3)});
  return findings;
}

}  // namespace evidence
