// A record, and the evidence file that stands for it.
#pragma once

#include <variant>

#include "ledger/facts.hpp"
#include "ledger/key.hpp"
#include "ledger/libdevice_facts.hpp"
#include "ledger/runtime_facts.hpp"
#include "ledger/table.hpp"

namespace evidence {

// Those of a floor are a Table, or in format 1 FloorFacts.
using Facts = std::variant<CaptureFacts, Table, FloorFacts, LibdeviceFacts, RuntimeFacts>;

// Everything that one seal stands for.
struct Record {
  Key key;
  Sources sources;
  std::map<InputName, Blob> inputs;  // the content of the sources, where the record is still to be sealed
  StageRecords stages;
  Facts facts;

  // Keeps `content` as one of its inputs, and gives its name.
  InputName keep(const Blob& content, FileType type);
};

// The evidence file of a record with these facts, as a document of this format.
Json evidence_json(const Key& key, const Sources& sources, const StageRecords& stages, const Facts& facts, int format);
// Whether that is the file with this digest, in any words that a release of that format had for these facts.
bool is_evidence_of(const Digest& digest, const Key& key, const Sources& sources, StageRecords stages, Facts facts,
                    int format);
Blob evidence_file(const Record& record);

// An evidence file of any format as today's model. A wrong shape is an Error with Exit::damaged.
Facts read_evidence(std::string_view text, const Key& key);
// Refuses an evidence file that does not repeat its seal's format, key, sources and stages.
void check_evidence_head(std::string_view text, const Key& key, const Sources& sources, const StageRecords& stages,
                         int format, const std::string& seal_place);

// A stage line or an entry of an evidence file, of any format, as today's model.
StageRecord read_stage_of_format(const Field& field, int format);

}  // namespace evidence
