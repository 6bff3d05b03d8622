// evidence audit
#include "cli/entries.hpp"
#include "cli/history_rows.hpp"
#include "cli/oxide_view.hpp"
#include "support/libdevice.hpp"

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

// Its table was made of another release's bitcode, so it is the signatures that must agree with ours.
OxideVerdict audit_libdevice_table(const fs::path& file, Toolbox& toolbox) {
  try {
    Mappings mappings = oxide_mappings(file);
    const std::optional<Digest> bitcode = std::exchange(mappings.bitcode, std::nullopt);
    const Findings findings = check_mappings(mappings, nullptr, toolbox, std::nullopt).findings;
    if (findings.empty()) return {.word = bitcode == toolbox.libdevice().digest() ? "reproduced" : "equivalent"};
    return {.word = worst(findings) == Exit::unchecked ? "unchecked" : "diverged", .reason = findings.front().message};
  } catch (const Error& error) {
    return {.word = error.exit() == Exit::unchecked ? "unchecked" : "damaged", .reason = error.what()};
  }
}

Result run_audit(const Arguments& arguments, Toolshed& shed) {
  const Selection selection = arguments.selection();
  if (!arguments.has("PATH")) return audit_own_history(selection, shed);
  if (!selection.families.empty() || !selection.routes.empty())
    throw Error(Exit::usage, "with PATH, only --arch selects");
  Toolbox& toolbox = shed.open(pins_here(selection.toolchain));
  return oxide_result(audit_oxide(arguments.text("PATH"), selection.targets, toolbox,
                                  [&](const fs::path& file) { return audit_libdevice_table(file, toolbox); }));
}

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
