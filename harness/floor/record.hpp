// A measured table as a record for the ledger.
#pragma once

#include <expected>

#include "pipeline/tabulate.hpp"

namespace evidence {

// The rows of these probes.
TableRows rows_of(const Table& table, const Probes& probes);

// The table in brief, in the words of that format.
FloorFacts floor_facts(const MeasuredTable& measured, const Pins& pins, int format = formats::record);

// The table, with the stages of its boundary: the success where the whole family starts, and the refusals just below.
Record table_record(Toolbox& toolbox, const MeasuredTable& measured, int format = formats::record);

// Measures every target first, as that format did. There is one result for each module, in order.
std::vector<std::expected<Record, Finding>> floor_records(Toolbox& toolbox, const std::vector<FamilyModule>& modules,
                                                          int format);

}  // namespace evidence
