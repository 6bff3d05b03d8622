// GPU targets, PTX versions, and sets of targets.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace evidence {

struct Target {
  // Feature sets nest in this order: sm_100 within sm_100f within sm_100a.
  enum class Variant : std::uint8_t { plain, family, specific };

  int number = 0;
  Variant variant = Variant::plain;

  // Takes sm_75, SM_75, sm75, 75, 7.5 and compute_75, each with an optional `a` or `f`.
  static std::optional<Target> parse(std::string_view text);
  // As parse; anything else is an Error.
  static Target named(std::string_view text);
  [[nodiscard]] std::string name() const { return "sm_" + short_name(); }
  [[nodiscard]] std::string short_name() const;
  // Whether a module for this target may use everything that one for `other` may.
  [[nodiscard]] bool has_features_of(Target other) const;
  // Whether ptxas takes PTX with this `.target` for that `-arch`.
  [[nodiscard]] bool assembles_for(Target arch) const;
  auto operator<=>(const Target&) const = default;
};

// fmt finds this, so that a target prints as its name.
inline std::string format_as(Target target) { return target.name(); }

// Every target that the PTX manual names. A toolchain may know newer ones.
const std::vector<Target>& documented_targets();

std::vector<std::string> names_of(const std::vector<Target>& targets);

struct PtxVersion {
  int major = 0;
  int minor = 0;

  // Takes 7.0, 70, ptx70 and +ptx70.
  static std::optional<PtxVersion> parse(std::string_view text);
  [[nodiscard]] std::string name() const;
  [[nodiscard]] std::string feature() const;  // +ptx70
  auto operator<=>(const PtxVersion&) const = default;
};

inline std::string format_as(PtxVersion version) { return version.name(); }

// Where something is claimed to work. With neither `min` nor `only`, everywhere.
struct Floor {
  std::optional<Target> min;
  std::vector<Target> only;
  std::optional<PtxVersion> ptx;
  std::optional<Target> below;  // an upper end, by number
  bool nowhere = false;         // written as `only = []`

  [[nodiscard]] bool admits(Target target) const;
  // The targets that the claim names, and that must therefore have evidence.
  [[nodiscard]] std::vector<Target> named_targets() const;
  // "sm_75 or newer with PTX 7.0".
  [[nodiscard]] std::string describe() const;
  auto operator<=>(const Floor&) const = default;
};

// The `min` or the `only` that admits exactly `works` among the `tested` targets, or as many of them as a floor can.
Floor floor_for(const std::vector<Target>& works, const std::vector<Target>& tested);
// The same, but a run of targets that ends before the newest gets `min` and `below`.
Floor shortest_floor_for(const std::vector<Target>& works, const std::vector<Target>& tested);

}  // namespace evidence
