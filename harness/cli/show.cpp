// evidence show
#include "report/show.hpp"

#include <ranges>

#include "cli/command.hpp"
#include "code/demangle.hpp"
#include "report/reproducer.hpp"

namespace evidence {
namespace {

struct ShowOptions {
  std::string probe;
  Filters filters;
  std::string out;
};

std::string probe_heading(const ProbeRef& ref) {
  const Probe& probe = *ref.probe;
  std::vector<Strings> rows;
  const auto add = [&](const std::string& label, const std::string& value) {
    if (!value.empty()) rows.push_back({label, value});
  };
  add("defined at", probe.unlisted ? "fixtures/" + some_of(ref.family->fixtures)
                                   : fmt::format("{}:{}", ref.family->file, probe.line));
  add(probe.signature ? "signature" : "symbol", probe.signature ? probe.signature->text() : probe.symbol);
  add("name", demangled(probe.symbol));
  add("intrinsic", probe.operation.intrinsic);
  add("asm", replace_all(trim(probe.operation.assembly), "\n", " "));
  add("libdevice", probe.operation.libdevice);
  add("libm", probe.libm.name + (probe.libm.aliases.empty() ? "" : ", also " + some_of(probe.libm.aliases)));
  if (const auto& isa = ref.family->isa_of(probe)) add("by the ISA", isa->describe());
  for (const Route route : std::views::keys(ref.family->routes))
    add(name_of(route) + " route", "admits " + ref.family->floor_of(probe, route).describe());
  return fmt::format("{}\n{}\n", ref.name(), text_table(rows, "  "));
}

void show_evidence(const ProbeView& view, Result& result) {
  const std::string& id = view.ref.probe->id;
  std::vector<Strings> rows = {{"target", "route", "PTX", "registers", "code", "runtime", "SASS"}};
  std::string notes;
  Json& list = result.json["evidence"] = Json::array();
  for (const CurrentCapture& capture : view.captures) {
    Json& item = list.emplace_back(to_json(capture.key));
    const std::string place = fmt::format("{} {}", capture.target, capture.route);
    const ProbeFacts* const facts = capture.row(id);
    if (const auto refused = capture.facts.refused.find(id); refused != capture.facts.refused.end()) {
      item["refused"] = refused->second;
      notes += fmt::format("  {}: known failure: {}\n", place, refused->second);
      continue;
    }
    if (facts == nullptr) {
      const std::string reason =
          capture.stale ? capture.stale->reason : "its record is of format 1, and has no row for this kernel";
      item["stale"] = reason;
      notes += fmt::format("  {}: {}\n", place, reason);
      continue;
    }
    const Target assembled_for = capture.facts.assembled_for;
    const std::string version = capture.facts.ptx_version.transform(&PtxVersion::name).value_or("");
    const std::string runtime = name_of(capture.runtime_status(id));
    item.update({{"facts", to_json(*facts)},
                 {"assembled_for", assembled_for.name()},
                 {"ptx_version", version},
                 {"runtime", runtime}});
    const CodeFacts& code = facts->cubins.at(Tool::ptxas);
    rows.push_back({capture.target.name() + (assembled_for == capture.target ? "" : " for " + assembled_for.name()),
                    name_of(capture.route), version, std::to_string(code.resources.registers), code.code.brief(),
                    runtime, describe(code.sass).substr(0, 70)});
    for (const Warnings* const warnings : {&capture.facts.warnings, &facts->warnings}) {
      for (const auto& [text, count] : *warnings) {
        item["warnings"].push_back(text);
        notes += fmt::format("  {}: {}\n", place, text);
      }
    }
    for (const std::string& failure : facts->known_failures)
      notes += fmt::format("  {}: known failure: {}\n", place, failure);
    for (const std::string& failure : capture.failed_runs(id)) notes += fmt::format("  {}: {}\n", place, failure);
  }
  result.text +=
      view.captures.empty() ? "  no evidence yet\n" : (rows.size() > 1 ? text_table(rows, "  ") : "") + notes;
}

void show_table(const ProbeView& view, Result& result) {
  std::vector<Strings> rows;
  for (const CurrentTable& current : view.tables) {
    const TableRow* const row = current.row(view.ref.probe->id);
    if (row == nullptr) continue;
    const Table alone{{.tested = current.table.value().tested}, {{"", *row}}};
    const Json& results = result.json["table"][current.key.route_name()] = to_json(alone).at("probes").front();
    for (const auto& [found, json] : std::views::zip(row->results, results)) {
      const Cell& cell = found.cell;
      std::string text = cell.first_ptx ? fmt::format("from PTX {} ", *cell.first_ptx) : "";
      if (cell.last_ptx) text += fmt::format("up to PTX {}; then ", *cell.last_ptx);
      rows.push_back({current.key.route_name(), name_of(cell.support), "sm " + json.at("on").get<std::string>(),
                      text + cell.reason_on(found.targets.front())});
    }
  }
  if (!rows.empty()) result.text += "\nMeasured on every target:\n" + text_table(rows, "  ");
}

void show_runs(const ProbeView& view, Result& result) {
  std::string text;
  Json& list = result.json["runs"] = Json::array();
  for (const CurrentCapture& capture : view.captures) {
    const auto [first, last] = capture.runs.equal_range(view.ref.probe->id);
    for (const RecordedRun& run : std::ranges::subrange(first, last) | std::views::values) {
      const RunRow& row = run.row;
      Json& item = list.emplace_back(to_json(capture.key));
      item.update(to_json(run.device));
      item.update({{"status", name_of(run.status())}, {"result", to_json(row)}});
      text += fmt::format("  {} {} on {} (driver {}): {}\n", capture.target, capture.route, run.device.name,
                          run.device.driver, run.status());
      if (!run.current || !row.check) continue;
      text += fmt::format(
          "    {}{}, {}\n", row.exhaustive ? "all " : "", count_of(row.inputs, "input"),
          row.errors.empty() ? describe_check(*row.check) : fmt::format("by the {} of {}", *row.check, row.source));
      for (const WorstError& error : row.errors)
        text += fmt::format("    {}: worst {}{}\n", error.bound, error.worst,
                            error.input.empty() ? "" : " at " + error.input);
      if (row.outcome == RunOutcome::known_failure) text += fmt::format("    {}\n", row.reason);
    }
  }
  if (!text.empty()) result.text += "\nRun on a GPU:\n" + text;
}

// What claims other than patterns of instructions are checked against.
std::string code_summary(const ShownCode& shown) {
  if (!shown.facts) return "";
  std::vector<Strings> rows;
  const auto add = [&](const std::string& label, const auto& texts) {
    for (bool first = true; const std::string& text : texts)
      rows.push_back({std::exchange(first, false) ? label : "", text});
  };
  for (const auto& [tool, code] : shown.facts->cubins) {
    const Resources& used = code.resources;
    rows.push_back({fmt::format("from {}", tool),
                    fmt::format("registers {}, stack {}, spills {}, shared {}, instructions {}", used.registers,
                                used.stack, used.spills, used.shared, code.instructions)});
  }
  add("operands", shown.listing.ptx_values);
  add("directives", std::views::keys(shown.facts->directives));
  add("calls", shown.facts->calls);
  add("diagnostics", std::views::keys(shown.warnings));
  return fmt::format("\n{} {}:\n{}", shown.key.target_name(), shown.key.route_name(), text_table(rows, "  "));
}

void show_code(const ProbeView& view, Result& result) {
  Json& list = result.json["code"] = Json::array();
  for (const ShownCode& shown : view.code) {
    const auto& [key, listing, facts, warnings] = shown;
    result.text += code_summary(shown);
    Json sass = Json::object();
    for (const auto& [tool, code] : listing.sass) sass[name_of(tool)] = code.instructions;
    list.emplace_back(to_json(key))
        .update({{"ptx", listing.ptx}, {"sass", sass}, {"operands", listing.ptx_values}, {"warnings", warnings}});
    if (facts) list.back()["facts"] = to_json(*facts);
    if (!listing.ptx.empty())
      result.text +=
          fmt::format("\nPTX, {} {}:\n  {}\n", key.target_name(), key.route_name(), fmt::join(listing.ptx, "\n  "));
    const bool alike = listing.sass.size() == 2 &&
                       listing.sass.begin()->second.instructions == listing.sass.rbegin()->second.instructions;
    for (const auto& [tool, code] : listing.sass) {
      result.text +=
          fmt::format("\nSASS, {} {}, from {}:\n  {}\n", key.target_name(), key.route_name(),
                      alike ? "ptxas and libnvjitlink alike" : name_of(tool), fmt::join(code.instructions, "\n  "));
      if (alike) break;
    }
  }
}

Result run_show(const ShowOptions& options, const Context& context) {
  const Project project = project_here();
  const Selection selection = options.filters.selection(context);
  Toolbox& toolbox = context.machine.open(project.pins(selection.toolchain));
  const ProbeRef ref = find_probe(project, toolbox, options.probe, selection.families);
  Result result{.json = {{"probe", ref.name()}}};
  if (!options.out.empty()) {
    if (selection.targets.size() > 1 || selection.routes.size() > 1)
      throw Error(Exit::usage, "--out takes one target and one route");
    const Job job = job_to_report(project, ref, selection, toolbox.pins());
    const Reproducer written = write_reproducer(toolbox, job, *ref.probe, options.out);
    result.text = fmt::format("Wrote {} on {}, {} route, to {}: {}\n", ref.name(), job.target.name(),
                              name_of(job.route), options.out, fmt::join(written.files, " "));
    result.json["files"] = written.files;
    for (const std::string& failure : written.failures) result.report({{.message = failure, .probe = ref.name()}});
    return result;
  }
  const ProbeView view = view_probe(project, toolbox, ref, selection);
  result.text = probe_heading(ref);
  show_evidence(view, result);
  show_runs(view, result);
  show_table(view, result);
  show_code(view, result);
  result.report(view.findings);
  return result;
}

}  // namespace

void add_show(CommandLine& line) {
  auto [options, parameters] =
      line.add({.name = "show",
                .summary = "Show one probe's evidence, PTX and SASS",
                .example = "evidence show rcp_rn_f32 --arch sm_80\nevidence show sinf --route llvm --out repro"},
               run_show);
  parameters.value("PROBE", "", options.probe, "An id, family/id, an intrinsic, an instruction or a libm name")
      .required();
  parameters.filters(options.filters)
      .value("--out", "DIR", options.out, "Write the probe alone, its artifacts, and a script that remakes them");
}

}  // namespace evidence
