#include "gpu/worst_errors.hpp"

#include <charconv>
#include <cmath>

namespace evidence {
namespace {

constexpr std::string_view endless_error = "a result of the wrong kind";

Bound bound_of(const Oracle& oracle, std::size_t range) {
  return range < oracle.bounds.size() ? oracle.bounds[range] : Bound();
}

// The error that error_text gave as this text, to the digits that it shows.
std::optional<double> parse_error(const Oracle& oracle, std::size_t range, const std::string& text) {
  if (text == endless_error) return INFINITY;
  const bool power = text.contains(" 2^");
  const std::string_view digits = std::string_view(text).substr(text.find(power ? '^' : ' ') + 1);
  double error = -1;
  std::from_chars(digits.begin(), digits.end(), error);
  if (power) error = std::exp2(error);
  if (error >= 0 && error_text(oracle, range, error) == text) return error;
  return std::nullopt;
}

// The bound, rounded as an error's text is.
double shown_limit(const Oracle& oracle, std::size_t range) {
  const Bound bound = bound_of(oracle, range);
  return bound.metric == Bound::Metric::ulp
             ? bound.limit
             : parse_error(oracle, range, error_text(oracle, range, bound.limit)).value();
}

}  // namespace

std::string bound_text(const Oracle& oracle, std::size_t range) {
  if (range < oracle.bounds.size()) return oracle.bounds[range].text;
  return oracle.bounds.empty() ? "exact" : "exact special values";
}

std::string error_text(const Oracle& oracle, std::size_t range, double error) {
  if (std::isinf(error)) return std::string(endless_error);
  if (range == oracle.bounds.size() || oracle.bounds[range].metric == Bound::Metric::ulp)
    return fmt::format("ulp {:.0f}", error);
  const std::string_view metric = oracle.bounds[range].metric == Bound::Metric::absolute ? "abs" : "rel";
  if (error == 0 || !oracle.bounds[range].text.contains("2^")) return fmt::format("{} {:.3g}", metric, error);
  return fmt::format("{} 2^{:.2f}", metric, std::log2(error));
}

std::vector<WorstError> worst_errors(const Oracle& oracle, const Tally& tally) {
  std::vector<WorstError> rows;
  for (std::size_t range = 0; range < tally.worst.size(); ++range) {
    const auto& [error, input] = tally.worst[range];
    if (error >= 0)
      rows.push_back({.bound = bound_text(oracle, range),
                      .worst = error_text(oracle, range, error),
                      .input = error > 0 ? input : ""});
  }
  return rows;
}

std::optional<std::string> objection_to_errors(const Oracle& oracle, const RunRow& row) {
  const bool passed = row.outcome == RunOutcome::passed;
  auto stated = row.errors.begin();
  bool reaches_a_bound = false;
  for (std::size_t range = 0; range <= oracle.bounds.size(); ++range) {
    if (bound_of(oracle, range).metric == Bound::Metric::none) continue;
    const std::string bound = bound_text(oracle, range);
    if (stated == row.errors.end() || stated->bound != bound) {
      if (passed && (range < oracle.bounds.size() || oracle.bounds.empty()))
        return fmt::format("it has no error for the bound \"{}\"", bound);
      continue;
    }
    const std::optional<double> error = parse_error(oracle, range, stated->worst);
    if (!error) return fmt::format(R"("{:.60}" is not an error under the bound "{}")", stated->worst, bound);
    if (passed && *error > shown_limit(oracle, range))
      return fmt::format(R"(it says "passed", but {} is above the bound "{}")", stated->worst, bound);
    reaches_a_bound = reaches_a_bound || (*error > 0 && *error >= shown_limit(oracle, range));
    ++stated;
  }
  if (stated != row.errors.end()) return fmt::format("its oracle has no bound \"{:.60}\"", stated->bound);
  if (row.errors.empty()) return "it has no errors";
  if (!passed && !reaches_a_bound) return "it says \"wrong\", but every error is within its bound";
  return std::nullopt;
}

}  // namespace evidence
