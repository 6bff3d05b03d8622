// evidence log
#include <ranges>

#include "cli/command.hpp"
#include "cli/seal_view.hpp"

namespace evidence {
namespace {

struct LogOptions {
  Filters filters;
};

Result run_log(const LogOptions& options, const Context& context) {
  const Project project(".");
  const Selection selection = options.filters.selection(context);
  const Ledger ledger = Ledger::open(project.root());
  check_family_globs(selection.families, project, ledger);
  const std::string toolchain = selection.toolchain.empty() ? "" : project.pins(selection.toolchain).name;
  Result result{.json = {{"seals", Json::array()}}};
  std::vector<Strings> rows;
  for (const Seal& seal : ledger.chain().seals() | std::views::reverse) {
    if (!selection.has(*seal.key) || (!toolchain.empty() && seal.key->toolchain != toolchain)) continue;
    result.json["seals"].push_back(describe_seal(seal));
    rows.push_back({seal.hash.brief(), seal.time, seal.key->label(), fate_text(seal)});
  }
  if (rows.empty() && !ledger.chain().seals().empty()) throw Error(Exit::usage, "no seal matches this selection");
  result.text = rows.empty() ? "The ledger is empty.\n" : text_table(rows);
  return result;
}

}  // namespace

void add_log(CommandLine& line) {
  auto [options, parameters] = line.add({.name = "log",
                                         .summary = "List the ledger's seals, newest first",
                                         .example = "evidence log --family scalar_math --arch sm_80"},
                                        run_log);
  parameters.filters(options.filters);
}

}  // namespace evidence
