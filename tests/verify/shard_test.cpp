#include "verify/shard.hpp"

#include "support/sandbox.hpp"

namespace evidence {

TEST_CASE("shards are disjoint, cover everything, and differ by no more than one weight") {
  auto random = seeded(6);
  for (int round = 0; round < 200; ++round) {
    std::vector<std::size_t> weights(1 + (random() % 60));
    for (std::size_t& weight : weights) weight = 1 + (random() % 1000);
    const std::size_t count = 1 + (random() % 9);
    std::vector<int> taken(weights.size());
    std::vector<std::size_t> loads(count);
    for (std::size_t k = 0; k < count; ++k) {
      for (const std::size_t position : shard_positions(weights, {.number = k + 1, .count = count})) {
        ++taken[position];
        loads[k] += weights[position];
      }
    }
    REQUIRE(taken == std::vector<int>(weights.size(), 1));
    REQUIRE(std::ranges::max(loads) - std::ranges::min(loads) <= std::ranges::max(weights));
  }
}

}  // namespace evidence
