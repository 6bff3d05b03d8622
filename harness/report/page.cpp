// The catalog as one self-contained page, which page.js draws from the embedded data.
#include "report/page_data.hpp"

namespace evidence {

std::string catalog_page(const Catalog& catalog) {
  constexpr std::string_view page =
#include "page.html.inc"
      ;
  constexpr std::string_view style =
#include "page.css.inc"
      ;
  constexpr std::string_view script =
#include "page.js.inc"
      ;
  const std::string frame = replace_all(replace_all(page, "PAGE_STYLE", style), "PAGE_SCRIPT", script);
  // With no `<` in it, nothing in the data can end its script element.
  return replace_all(frame, "PAGE_DATA", replace_all(json_line(page_data(catalog)), "<", "\\u003c"));
}

}  // namespace evidence
