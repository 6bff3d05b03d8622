// evidence log
#include <ranges>

#include "cli/history_rows.hpp"

namespace evidence {
namespace {

Result run_log(const Arguments& arguments, Toolshed& /*shed*/) {
  const Project project(".");
  const Selection selection = arguments.selection();
  const Ledger ledger = Ledger::open(project.root());
  check_family_globs(selection.families, project, ledger);
  const std::string toolchain = selection.toolchain.empty() ? "" : project.pins(selection.toolchain).name;
  Result result{.json = {{"seals", Json::array()}}};
  std::vector<Strings> rows;
  for (const Seal& seal : ledger.chain().seals() | std::views::reverse) {
    if (!selection.has(*seal.key) || (!toolchain.empty() && seal.key->toolchain != toolchain)) continue;
    const Json& json = result.json["seals"].emplace_back(describe_seal(seal));
    rows.push_back({seal.hash.brief(), seal.time, seal.key->label(), fate_text(json)});
  }
  if (rows.empty() && !ledger.chain().seals().empty()) throw Error(Exit::usage, "no seal matches this selection");
  result.text = rows.empty() ? "The ledger is empty.\n" : text_table(rows);
  return result;
}

}  // namespace

void add_log(Commands& commands) {
  commands.push_back({"log", "List the ledger's seals, newest first", "evidence log --family scalar_math --arch sm_80",
                      selecting({}), run_log});
}

}  // namespace evidence
