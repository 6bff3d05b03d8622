// The catalog as one self-contained page, which page.html draws from the embedded JSON.
#include "report/catalog.hpp"

namespace evidence {

std::string catalog_page(const Catalog& catalog, const Workers& workers) {
  constexpr std::string_view page =
#include "page.html.inc"
      ;
  // With no `<` in it, nothing in the data can end its script element.
  return replace_all(page, "CATALOG_JSON", replace_all(json_line(to_json(catalog, workers)), "<", "\\u003c"));
}

}  // namespace evidence
