#include "verify/shard.hpp"

#include <algorithm>
#include <numeric>

#include "base/error.hpp"
#include "base/text.hpp"

namespace evidence {

Shard Shard::parse(std::string_view text) {
  const auto parts = split(text, '/');
  const std::int64_t number = parts.size() == 2 ? parse_count(parts[0]).value_or(0) : 0;
  const std::int64_t count = parts.size() == 2 ? parse_count(parts[1]).value_or(0) : 0;
  if (number < 1 || number > count || count > 100'000)
    throw Error(Exit::usage, "--shard takes K/N with K from 1 to N, such as 2/4, not '{}'", text);
  return {.number = static_cast<std::size_t>(number), .count = static_cast<std::size_t>(count)};
}

std::vector<std::size_t> shard_positions(const std::vector<std::size_t>& weights, Shard shard) {
  std::vector<std::size_t> order(weights.size());
  std::ranges::iota(order, std::size_t{0});
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return weights[i]; });
  std::vector<std::size_t> loads(shard.count);
  std::vector<std::size_t> own;
  for (const std::size_t position : order) {
    const auto lightest = std::ranges::min_element(loads);
    *lightest += weights[position];
    if (std::cmp_equal(lightest - loads.begin() + 1, shard.number)) own.push_back(position);
  }
  std::ranges::sort(own);
  return own;
}

}  // namespace evidence
