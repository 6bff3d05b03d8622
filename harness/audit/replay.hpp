// Making a sealed record again from ledger/inputs/ alone, and comparing.
#pragma once

#include <functional>

#include "pipeline/entry.hpp"
#include "pipeline/job.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

// The kinds of record that other features make. Each gives the record that its sources lead to today.
struct Remakers {
  std::function<Record(Toolbox&, const Job&)> floor;
  std::function<Record(Toolbox&)> libdevice;
};

struct ReplayOptions {
  bool terminal = true;
  std::optional<Pins> other;  // replays with these in place of the pins that recorded each seal
  Remakers remakers;
};

// One entry for each seal, in order, whose status is its verdict. No seal may be a retirement or a GPU result.
Entries replay(const Ledger& ledger, const Seals& seals, Toolshed& shed, const ReplayOptions& options);

// Refuses a ledger with a stage that this program could not have recorded, such as one with an option that is not
// allowed, or whose evidence files do not repeat their seals' stages and sources.
void check_records(const Ledger& ledger, const Workers& workers);

}  // namespace evidence
