// Making the current records again, as this release makes them, and comparing.
#pragma once

#include <expected>

#include <functional>

#include "pipeline/job.hpp"
#include "project/entry.hpp"

namespace evidence {

// A seal that is not stale, with the module that it was made from. libdevice's signatures have none.
struct CurrentRecord {
  const Seal* seal = nullptr;
  std::optional<FamilyModule> module;
};

// Measuring floors is a feature of its own, which the command passes in.
using FloorMaker =
    std::function<std::vector<std::expected<Record, Finding>>(Toolbox&, const std::vector<FamilyModule>&, int format)>;

// One entry for each record, in order. Without `terminal`, captures stop at PTX and LTOIR.
Entries replay_current(const Ledger& ledger, const std::vector<CurrentRecord>& records, Machine& machine, bool terminal,
                       const FloorMaker& make_floor);

}  // namespace evidence
