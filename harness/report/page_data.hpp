// What the report's page is drawn from. It is no format: only page.js reads it.
//
// Most probes share most of their texts and rows, so each distinct value is in `pool` once, and others give its
// position. A probe has, for each route, a row with one cell for each of `targets`, and its captures by column.
#pragma once

#include "report/catalog.hpp"

namespace evidence {

Json page_data(const Catalog& catalog);

}  // namespace evidence
