// The catalog: every probe with its current evidence. The three formats of `evidence report` are views of it.
#pragma once

#include "project/current.hpp"
#include "project/plan.hpp"

namespace evidence {

enum class CellStatus : std::uint8_t { known_failure, stale, supported, wrong };
constexpr auto names_in(CellStatus /*unused*/) { return name_list("known failure", "stale", "supported", "wrong"); }

// One probe in one capture.
struct CatalogCell {
  Target target;
  Route route = Route::llvm;
  CellStatus status = CellStatus::stale;  // if so, nothing below is filled in
  Digest evidence;
  ProbeFacts facts;
  RuntimeStatus runtime = RuntimeStatus::unexecuted;
  std::vector<RecordedRun> runs;
};

struct MeasuredProbe {
  std::optional<Floor> floor;  // absent if it works nowhere
  TableRow row;                // empty in a record of format 1
};

struct CatalogProbe {
  const Probe* probe = nullptr;
  Strings instructions;
  std::map<Route, MeasuredProbe> measured;  // by `floor --record`, where that is current
  std::vector<CatalogCell> cells;
  RuntimeStatus runtime = RuntimeStatus::unexecuted;
};

struct CatalogFamily {
  FamilyPtr family;
  std::vector<CurrentCapture> captures;
  std::vector<CatalogProbe> probes;
  bool stale = false;  // some capture or table of it is
};

struct Catalog {
  Pins pins;
  std::vector<CatalogFamily> families;
  std::set<Target> targets;           // of the captures
  std::set<Target> measured_targets;  // of the tables, as far as they were selected
  std::size_t probes = 0;
  Findings findings;  // evidence that is stale, which the catalog shows as such and never as support
};

Catalog make_catalog(const Project& project, const Selection& selection, const Workers& workers);

// As docs/schemas/catalog.json describes it. `brief` leaves out the details of each capture and run.
Json to_json(const Catalog& catalog, const Workers& workers, bool brief = false);
std::string catalog_markdown(const Catalog& catalog);
std::string catalog_page(const Catalog& catalog);

}  // namespace evidence
