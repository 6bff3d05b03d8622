// evidence audit
#include "cli/entries.hpp"
#include "cli/history_rows.hpp"

namespace evidence {
namespace {

Result audit_own_history(const Selection& selection, Toolshed& shed) {
  const HistoryReport report = audit_history(Project("."), shed, selection);
  Result result = entries_result(report.entries, {});
  std::vector<Strings> rows;
  for (std::size_t i = 0; i < report.entries.size(); ++i) {
    const Json& seal = report.seals[i];
    rows.push_back({seal.at("seal").get<std::string>().substr(0, 12), report.entries[i].key.label(),
                    report.entries[i].status, fate_text(seal)});
    result.json["records"][i].update(seal);
  }
  result.text = text_table(rows);
  return result;
}

Result run_audit(const Arguments& arguments, Toolshed& shed) { return audit_own_history(arguments.selection(), shed); }

}  // namespace

void add_audit(Commands& commands) {
  commands.push_back(
      {"audit", "Replay every capture ever recorded, or audit cuda-oxide's evidence",
       "evidence audit --arch sm_80\nevidence audit --arch sm_80 --toolchain cuda-12.9\nevidence audit ../cuda-oxide",
       selecting(
           {{"PATH", Parameter::Form::value, "", "A cuda-oxide checkout, its evidence folder, or one of its files"}}),
       run_audit});
}

}  // namespace evidence
