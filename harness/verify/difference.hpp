// Where a replay differs from a sealed record.
#pragma once

#include "ledger/ledger.hpp"

namespace evidence {

// Without `terminal`, the replay stopped before the cubins.
std::optional<std::string> stage_difference(StageRecords recorded, const StageRecords& replayed, bool terminal);

// `facts` are counted as the seal's format does. Of a superseded record, only the digest of its facts is kept.
std::optional<std::string> fact_difference(const Ledger& ledger, const Seal& seal, const StageRecords& stages,
                                           const Facts& facts, bool terminal);

// With other tools, only the machine code counts. A cubin that differs is traced back to the first stage that did.
std::optional<std::string> code_difference(const StageRecords& recorded, const StageRecords& replayed);

// Whether the seal's evidence file is there to be read.
bool is_filed(const Ledger& ledger, const Seal& seal);

}  // namespace evidence
