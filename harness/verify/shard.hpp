// Splitting a verification over machines.
#pragma once

#include <string_view>
#include <vector>

namespace evidence {

struct Shard {
  std::size_t number = 1;  // from 1
  std::size_t count = 1;

  static Shard parse(std::string_view text);  // "K/N"
};

// The positions of `weights` that fall to this shard. The shards are disjoint, cover all, and weigh about the same.
std::vector<std::size_t> shard_positions(const std::vector<std::size_t>& weights, Shard shard);

}  // namespace evidence
