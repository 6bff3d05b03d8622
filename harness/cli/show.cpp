// evidence show
#include "report/show.hpp"

#include "cli/command.hpp"
#include "report/reproducer.hpp"

namespace evidence {
namespace {

std::string probe_heading(const ProbeRef& ref) {
  const Probe& probe = *ref.probe;
  std::vector<Strings> rows;
  const auto add = [&](const std::string& label, const std::string& value) {
    if (!value.empty()) rows.push_back({label, value});
  };
  add("defined at", fmt::format("{}:{}", ref.family->file, probe.line));
  add(probe.signature ? "signature" : "symbol", probe.signature ? probe.signature->text() : probe.symbol);
  add("intrinsic", probe.operation.intrinsic);
  add("asm", replace_all(trim(probe.operation.assembly), "\n", " "));
  add("libdevice", probe.operation.libdevice);
  add("libm", probe.libm.name + (probe.libm.aliases.empty() ? "" : ", also " + some_of(probe.libm.aliases)));
  if (const auto& isa = ref.family->isa) add("family, by ISA", isa->describe());
  for (const auto& [route, floor] : ref.family->routes) add(name_of(route) + " route", floor.describe());
  return fmt::format("{}\n{}\n", ref.name(), text_table(rows, "  "));
}

void show_evidence(const ProbeView& view, Result& result) {
  const std::string& id = view.ref.probe->id;
  std::vector<Strings> rows = {{"target", "route", "PTX", "registers", "code", "runtime", "SASS"}};
  std::string notes;
  Json& list = result.json["evidence"] = Json::array();
  for (const CurrentCapture& capture : view.captures) {
    Json& item = list.emplace_back(to_json(capture.key));
    if (capture.stale) {
      item["stale"] = *capture.stale;
      notes += fmt::format("  {} {}: {}\n", capture.key.target, capture.key.route, *capture.stale);
      continue;
    }
    const ProbeFacts& facts = capture.facts.probes.at(id);
    item.update({{"facts", to_json(facts)},
                 {"assembled_for", capture.facts.assembled_for},
                 {"ptx_version", capture.facts.ptx_version},
                 {"runtime", capture.runtime_status(id)}});
    const CodeFacts& code = facts.cubins.at("ptxas");
    rows.push_back(
        {capture.key.target +
             (capture.facts.assembled_for == capture.key.target ? "" : " for " + capture.facts.assembled_for),
         capture.key.route, capture.facts.ptx_version, std::to_string(code.resources.registers), code.code.brief(),
         capture.runtime_status(id), describe(code.sass).substr(0, 70)});
    for (const std::string& failure : facts.known_failures)
      notes += fmt::format("  {} {}: known failure: {}\n", capture.key.target, capture.key.route, failure);
  }
  result.text +=
      view.captures.empty() ? "  no evidence yet\n" : (rows.size() > 1 ? text_table(rows, "  ") : "") + notes;
}

void show_code(const ProbeView& view, Result& result) {
  Json& list = result.json["code"] = Json::array();
  for (const auto& [key, listing] : view.code) {
    list.emplace_back(to_json(key)).update({{"ptx", listing.ptx}, {"sass", listing.sass}});
    if (!listing.ptx.empty())
      result.text += fmt::format("\nPTX, {} {}:\n  {}\n", key.target, key.route, fmt::join(listing.ptx, "\n  "));
    const bool alike = listing.sass.size() == 2 && listing.sass.begin()->second == listing.sass.rbegin()->second;
    for (const auto& [tool, lines] : listing.sass) {
      result.text += fmt::format("\nSASS, {} {}, from {}:\n  {}\n", key.target, key.route,
                                 alike ? "ptxas and libnvjitlink alike" : tool, fmt::join(lines, "\n  "));
      if (alike) break;
    }
  }
}

Result run_show(const Arguments& arguments, Toolshed& shed) {
  const Project project(".");
  const Selection selection = arguments.selection();
  const std::string name = arguments.text("PROBE");
  const Strings globs = name.contains('/') && name_selected(project.family_names(), name.substr(0, name.find('/')))
                            ? Strings{name.substr(0, name.find('/'))}
                            : selection.families;
  const std::vector<ProbeRef> found = ProbeIndex(project.families(globs, shed.workers())).require(name);
  if (found.size() > 1) {
    Strings names;
    for (const ProbeRef& ref : found) names.push_back(ref.name());
    throw Error(Exit::usage, "several probes have '{}'; name one: {}", name, some_of(names, 12));
  }
  const ProbeRef& ref = found.front();
  Toolbox& toolbox = shed.open(project.pins(selection.toolchain));
  Result result{.json = {{"probe", ref.name()}}};
  if (arguments.has("--out")) {
    if (selection.targets.size() > 1 || selection.routes.size() > 1)
      throw Error(Exit::usage, "--out takes one target and one route");
    const Job job = jobs_to_show(project, ref, selection, toolbox.pins()).front();
    const Reproducer written = write_reproducer(toolbox, job, *ref.probe, arguments.text("--out"));
    result.text = fmt::format("Wrote {} on {}, {} route, to {}: {}\n", ref.name(), job.target.name(),
                              name_of(job.route), arguments.text("--out"), fmt::join(written.files, " "));
    result.json["files"] = written.files;
    for (const std::string& failure : written.failures) result.report({{.message = failure, .probe = ref.name()}});
    return result;
  }
  const ProbeView view = view_probe(project, toolbox, ref, selection);
  result.text = probe_heading(ref);
  show_evidence(view, result);
  show_code(view, result);
  result.report(view.findings);
  return result;
}

}  // namespace

void add_show(Commands& commands) {
  commands.push_back({"show", "Show one probe's evidence, PTX and SASS",
                      "evidence show rcp_rn_f32 --arch sm_80\nevidence show sinf --route llvm --out repro",
                      selecting({{"PROBE", Parameter::Form::value, "",
                                  "An id, family/id, an intrinsic, an instruction or a libm name", true},
                                 {"--out", Parameter::Form::value, "DIR",
                                  "Write the probe alone, its artifacts, and a script that remakes them"}}),
                      run_show});
}

}  // namespace evidence
