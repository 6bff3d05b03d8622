#include "code/release.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

namespace evidence {
namespace {

std::optional<Release> whole_release(std::string_view text) {
  const Release release = parse_release(text);
  const bool whole = !release.empty() && release.size() == split(text, '.').size() && !text.ends_with('.') &&
                     text.find_first_not_of("0123456789.") == std::string_view::npos;
  return whole ? std::optional(release) : std::nullopt;
}

// The release with as many parts as the bound has.
Release cut_to(Release release, const Release& bound) {
  release.resize(bound.size());
  return release;
}

}  // namespace

Release parse_release(std::string_view text) {
  Release release;
  for (const std::string_view part : split(text.substr(0, text.find_first_not_of("0123456789.")), '.')) {
    const auto number = part.size() < 6 ? parse_count(part) : std::nullopt;
    if (!number) break;
    release.push_back(static_cast<int>(*number));
  }
  return release;
}

std::optional<ReleaseRange> ReleaseRange::parse(std::string_view text) {
  const std::string tight = replace_all(text, " ", "");
  if (const std::size_t dots = tight.find(".."); dots != std::string::npos) {
    const auto lowest = whole_release(tight.substr(0, dots));
    const auto highest = whole_release(tight.substr(dots + 2));
    if (!lowest || !highest || cut_to(*lowest, *highest) > *highest) return std::nullopt;
    return ReleaseRange{.lowest = *lowest, .highest = *highest};
  }
  const std::string relation = tight.substr(0, tight.find_first_not_of("<>="));
  const auto release = whole_release(tight.substr(relation.size()));
  if (!release) return std::nullopt;
  if (relation.empty() || relation == "=" || relation == "==")
    return ReleaseRange{.lowest = *release, .highest = *release};
  if (relation == "<" || relation == "<=") return ReleaseRange{.highest = *release, .excludes_ends = relation == "<"};
  if (relation == ">" || relation == ">=") return ReleaseRange{.lowest = *release, .excludes_ends = relation == ">"};
  return std::nullopt;
}

std::string release_text(const Release& release) { return fmt::format("{}", fmt::join(release, ".")); }

std::string ReleaseRange::describe() const {
  const std::string low = release_text(lowest);
  const std::string high = release_text(highest);
  if (low.empty()) return (excludes_ends ? "before " : "up to ") + high;
  if (high.empty()) return excludes_ends ? "after " + low : low + " or newer";
  return low == high ? low : low + " to " + high;
}

bool ReleaseRange::admits(const Release& release) const {
  const auto in_order = [&](const Release& a, const Release& b) { return excludes_ends ? a < b : a <= b; };
  return !release.empty() && (lowest.empty() || in_order(lowest, cut_to(release, lowest))) &&
         (highest.empty() || in_order(cut_to(release, highest), highest));
}

}  // namespace evidence
