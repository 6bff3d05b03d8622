// One side of a comparison, whether it was compiled just now or read from evidence.
#pragma once

#include <functional>
#include <ranges>

#include "ledger/facts.hpp"
#include "ledger/seal.hpp"
#include "pipeline/listing.hpp"

namespace evidence {

// Captures with the same place are compared. What the two sides differ in by design is left empty.
struct Place {
  std::size_t toolchain = 0;  // its position in evidence.toml
  std::string family;
  std::optional<Route> route;
  std::optional<Target> target;

  auto operator<=>(const Place&) const = default;
  [[nodiscard]] std::string label() const {
    return std::string(trim(target.transform(&Target::name).value_or("") + ' ' + route_name()));
  }
  [[nodiscard]] std::string route_name() const { return route ? name_of(*route) : ""; }
};

struct SideProbe {
  std::optional<ProbeFacts> facts;  // absent if it got no code
  std::string symbol;               // if it may be other than its id
  Finding failure;                  // the first; its message is empty if there is none
  bool knows_spills = true;
  bool known_refusal = false;
  std::optional<Floor> floor;  // its own or its family's, where the side is recorded
  Json claims;                 // its table in the family file, with the family's options
};

struct SideCapture {
  StageRecords stages;
  std::optional<Floor> declared;
  std::optional<Floor> isa;
  std::optional<Target> assembled_for;
  std::map<std::string, SideProbe> probes;
  int format = formats::record;
  std::optional<std::string> unchecked;                      // why nothing is known of it
  std::function<std::map<std::string, Listing>()> listings;  // if they were asked for
};

// What evidence.toml says must have evidence.
struct Requirements {
  std::set<Target> targets;
  std::set<std::string> toolchains;
  bool captures_floors = false;
};

// Gives each probe its row, with the diagnostics that name no probe among its own. One that is known to be refused gets
// the reason.
inline void take_facts(CaptureFacts facts, SideCapture& side) {
  side.assembled_for = facts.assembled_for;
  for (auto& [id, row] : facts.probes) {
    add_opcodes(row.warnings, facts.warnings);
    if (row.unlisted) side.probes[id].symbol = row.unlisted->symbol;
    side.probes[id].facts = std::move(row);
  }
  for (const auto& [id, reason] : facts.refused)
    side.probes[id] = {.failure = {.message = reason}, .known_refusal = true};
}

struct Snapshot {
  std::optional<Requirements> requirements;
  std::map<Digest, std::string> withdrawn;  // by seal: what it recorded, and why that was wrong
  std::map<Place, SideCapture> captures;
  std::map<std::string, Pins> pins;  // by name; the default one is also under the empty name
  std::map<Key, Digest> other_records;
  std::set<std::string> families;  // those with evidence, even if only on targets that were not selected
  Findings findings;
};

struct Sides {
  Snapshot a;
  Snapshot b;
  bool of_files = false;
  // Kernels of binaries that have the same code at some place, and so were left out there.
  std::set<std::string> settled;
};

template <typename Map>
std::set<typename Map::key_type> keys_of_both(const Map& a, const Map& b) {
  std::set<typename Map::key_type> keys;
  for (const Map* const map : {&a, &b}) {
    for (const auto& entry : *map) keys.insert(entry.first);
  }
  return keys;
}

inline std::string probe_name(const Place& place, const std::string& id) {
  return place.family.empty() ? id : place.family + '/' + id;
}

}  // namespace evidence
