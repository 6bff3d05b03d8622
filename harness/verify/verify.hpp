// `evidence verify`: the ledger is whole, its records are those of today's sources, and they replay.
#pragma once

#include "ledger/trusted_commit.hpp"
#include "project/plan.hpp"
#include "verify/replay.hpp"
#include "verify/shard.hpp"

namespace evidence {

struct VerifyRequest {
  Selection selection;
  bool replay = true;
  bool terminal = true;
  std::optional<TrustedCommit> base;
  bool only_added = false;  // the records that the base has are not replayed
  Shard shard;
  FloorMaker make_floor;
};

struct VerifyReport {
  Entries entries;
  Findings findings;  // about no one record
  IdleTables idle_tables;
  std::size_t lines = 0;
  std::size_t seals = 0;
  std::size_t added = 0;           // seals since the base
  bool first_ledger = false;       // the base has no ledger of this project
  std::size_t skipped_stages = 0;  // by --skip-terminal
};

VerifyReport verify(const Project& project, Machine& machine, const VerifyRequest& request);

}  // namespace evidence
