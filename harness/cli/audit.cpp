// evidence audit
#include "cli/command.hpp"
#include "cli/entries.hpp"
#include "cli/oxide_view.hpp"
#include "cli/seal_view.hpp"
#include "floor/record.hpp"
#include "libdevice/mappings.hpp"
#include "verify/history.hpp"

namespace evidence {
namespace {

struct AuditOptions {
  Filters filters;
  std::string path;
};

Result audit_own_history(const Selection& selection, const Context& context) {
  const Project project(".");
  const Ledger ledger = Ledger::open(project.root());
  ledger.check_records(context.machine.workers());
  const Seals seals = seals_to_audit(project, ledger, selection);
  const Entries entries = replay_history(
      ledger, seals, context.machine,
      {.make_floor = floor_records,
       .other = selection.toolchain.empty() ? std::nullopt : std::optional(project.pins(selection.toolchain))});
  Result result = entries_result(entries, {});
  std::vector<Strings> rows;
  for (std::size_t i = 0; i < seals.size(); ++i) {
    const Entry& entry = entries[i];
    rows.push_back({seals[i]->hash.brief(), entry.key.label(), name_of(entry.status),
                    fate_text(*seals[i]) +
                        (entry.detail.empty() || entry.status == Status::withdrawn ? "" : "; " + entry.detail)});
    result.json["records"][i].update(describe_seal(*seals[i]));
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
    if (findings.empty())
      return {.word = bitcode == toolbox.libdevice().digest() ? OxideWord::reproduced : OxideWord::equivalent};
    return {.word = worst(findings) == Exit::unchecked ? OxideWord::unchecked : OxideWord::diverged,
            .reason = findings.front().message};
  } catch (const Error& error) {
    return {.word = error.exit() == Exit::unchecked ? OxideWord::unchecked : OxideWord::damaged,
            .reason = error.what()};
  }
}

Result run_audit(const AuditOptions& options, const Context& context) {
  const Selection selection = options.filters.selection(context);
  if (options.path.empty()) return audit_own_history(selection, context);
  if (!selection.families.empty() || !selection.routes.empty())
    throw Error(Exit::usage, "with PATH, only --arch selects");
  Toolbox& toolbox = context.machine.open(pins_here(selection.toolchain));
  return oxide_result(audit_oxide(options.path, selection.targets, toolbox,
                                  [&](const fs::path& file) { return audit_libdevice_table(file, toolbox); }));
}

}  // namespace

void add_audit(CommandLine& line) {
  auto [options, parameters] = line.add({.name = "audit",
                                         .summary = "Replay every record ever made, or audit cuda-oxide's evidence",
                                         .example = "evidence audit --arch sm_80\nevidence audit --arch sm_80 "
                                                    "--toolchain cuda-12.9\nevidence audit ../cuda-oxide"},
                                        run_audit);
  parameters.filters(options.filters)
      .value("PATH", "", options.path, "A cuda-oxide checkout, its evidence folder, or one of its files");
}

}  // namespace evidence
