// Adding records to the ledger.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "ledger/ledger.hpp"

namespace evidence {

// Everything that one seal stands for.
struct Record {
  Key key;
  Sources sources;
  std::map<InputName, Blob> inputs;
  Strings stages;  // each a JSON object on one line
  Blob evidence;   // a json_document
};

// Builds the evidence file from the key, the sources, the stages and the members of `facts`.
Record make_record(Key key, Sources sources, std::map<InputName, Blob> inputs, const std::vector<Json>& stages,
                   Json facts);

struct Update {
  std::vector<Record> records;
  std::map<Key, std::string> retirements;                   // each with its reason
  std::map<std::string, std::optional<std::string>> files;  // rendered fixtures to write, or to remove
};

enum class Change : std::uint8_t { unchanged, recorded, mended, retired, refused };
std::string name_of(Change change);

struct Applied {
  Change change = Change::unchanged;
  std::string reason;  // for a refusal
};

// Writes the sources, then the ledger, then the evidence files, under the project's lock. A record is refused if the
// ledger holds one of its stages with another result.
std::map<Key, Applied> apply_update(const fs::path& root, const Update& update);

}  // namespace evidence
