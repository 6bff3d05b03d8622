// `evidence verify`: the ledger is whole, its records are those of today's sources, and they replay.
#pragma once

#include "audit/replay.hpp"
#include "pipeline/plan.hpp"

namespace evidence {

struct Shard {
  std::size_t number = 1;  // from 1
  std::size_t count = 1;

  static Shard parse(std::string_view text);  // "K/N"
};

// The positions of `weights` that fall to this shard. The shards are disjoint, cover all, and weigh about the same.
std::vector<std::size_t> shard_positions(const std::vector<std::size_t>& weights, Shard shard);

struct VerifyRequest {
  Selection selection;
  bool replay = true;
  bool terminal = true;
  std::string base;
  Shard shard;
  Remakers remakers;
};

struct VerifyReport {
  Entries entries;
  Findings findings;  // about no one record
  std::size_t lines = 0;
  std::size_t seals = 0;
  std::size_t added = 0;           // seals since the base
  std::size_t skipped_stages = 0;  // by --skip-terminal
};

VerifyReport verify(const Project& project, Toolshed& shed, const VerifyRequest& request);

}  // namespace evidence
