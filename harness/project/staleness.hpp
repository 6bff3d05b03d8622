// Whether a record still speaks of today's sources, as this release compiles them. No tool runs for this.
#pragma once

#include "ledger/record.hpp"
#include "pipeline/job.hpp"

namespace evidence {

struct Staleness {
  bool missing = false;  // there is no record at all
  std::string reason;
};

// Why the ledger has no current record of this capture; nothing if it has.
std::optional<Staleness> staleness(const Ledger& ledger, const Job& job, const Pins& pins);
// The same for a floor, and with no module for libdevice's signatures.
std::optional<Staleness> staleness(const Ledger& ledger, const Key& key, const FamilyModule* module, const Pins& pins);

// How today's stages differ from the recorded ones in what they run, whatever that gave; nothing if they do not.
std::optional<Staleness> recipe_change(const StageRecords& recorded, const StageRecords& today);

// The tools whose pins the record depends on.
std::set<Tool> tools_of(const Ledger& ledger, const Seal& seal);
Pins stored_pins(const Ledger& ledger, const Seal& seal);

// Adds a record that was made with `pins`. It replaces none that differs only in the pins of tools that did not run.
void add_record(Update& update, const Ledger& ledger, Record record, const Pins& pins);

}  // namespace evidence
