// The catalog: every probe with its current evidence. The three formats of `evidence report` are views of it.
#pragma once

#include "pipeline/plan.hpp"

namespace evidence {

struct Catalog {
  Json json;          // as docs/schemas/catalog.json describes it
  Findings findings;  // evidence that is stale, which the catalog shows as such and never as support
};

Catalog make_catalog(const Project& project, const Selection& selection, const Workers& workers);

std::string catalog_markdown(const Json& catalog);
std::string catalog_page(const Json& catalog);

}  // namespace evidence
