// evidence libdevice extract|verify
#include "support/libdevice.hpp"

#include "cli/command.hpp"

namespace evidence {
namespace {

std::optional<fs::path> given_bitcode(const Arguments& arguments) {
  return arguments.has("--libdevice") ? std::optional(fs::path(arguments.text("--libdevice"))) : std::nullopt;
}

Result run_extract(const Arguments& arguments, Toolshed& shed) {
  Toolbox& toolbox = shed.open(pins_here(arguments.text("--toolchain")));
  if (const auto file = given_bitcode(arguments)) {
    const Signatures signatures = extract_signatures(toolbox, file);
    const Pin& reader = toolbox.pins().tools.at(Tool::llvm_dis);
    std::vector<Strings> rows;
    for (const auto& [name, signature] : signatures.symbols.defined) rows.push_back({name, signature});
    Result result{.text = text_table(rows),
                  .summary = fmt::format("{} in bitcode {}, read by llvm-dis {}", count_of(rows.size(), "function"),
                                         signatures.bitcode.hex(), reader.version),
                  .json = to_json(signatures)};
    result.json.update({{"llvm_dis_version", reader.version}, {"llvm_dis_sha256", reader.file.hex()}});
    return result;
  }
  const Project project(".");
  const Record record = libdevice_record(toolbox);
  const Applied applied = apply_update(project.root(), {.records = {record}}).at(record.key);
  Result result{.json = Json::parse(record.evidence.bytes())};
  result.json["status"] = name_of(applied.change);
  if (applied.change == Change::refused) result.report({{.message = applied.reason}});
  result.summary = fmt::format("{}: {} of bitcode {} in {}", name_of(applied.change),
                               count_of(result.json["symbols"].size(), "signature"), toolbox.libdevice().digest().hex(),
                               record.key.evidence_file());
  return result;
}

Result run_libdevice_verify(const Arguments& arguments, Toolshed& shed) {
  std::optional<Project> project;
  if (!arguments.has("FILE") || Project::find_root(".")) project.emplace(".");
  Toolbox& toolbox = shed.open(pins_here(arguments.text("--toolchain")));
  const Mappings mappings =
      arguments.has("FILE") ? oxide_mappings(arguments.text("FILE"))
                            : project_mappings(project.value(), project.value().families({}, shed.workers()), toolbox);
  const LibdeviceCheck check =
      check_mappings(mappings, project ? &*project : nullptr, toolbox, given_bitcode(arguments));
  Result result{.json = {{"mappings", mappings.rows.size()}, {"against", check.against}}};
  result.report(check.findings);
  if (!check.against.empty()) {
    result.summary = fmt::format("{}: {} checked against {}", result.exit == Exit::ok ? "ok" : "FAILED",
                                 count_of(mappings.rows.size(), "mapping"), fmt::join(check.against, " and "));
  }
  return result;
}

}  // namespace

void add_libdevice(Commands& commands) {
  commands.push_back({"libdevice", "Record and check libdevice's signatures",
                      "evidence libdevice extract && evidence libdevice verify"});
  commands.push_back({"libdevice extract",
                      "Record the signature of every function that libdevice exports",
                      "evidence libdevice extract",
                      {{"--libdevice", Parameter::Form::value, "FILE", "Read this bitcode, and only print"}},
                      run_extract});
  commands.push_back(
      {"libdevice verify",
       "Check the project's libdevice mappings, or a signature file of cuda-oxide's",
       "evidence libdevice verify",
       {{"FILE", Parameter::Form::value, "", "A signature file in cuda-oxide's format"},
        {"--libdevice", Parameter::Form::value, "FILE", "Check against this bitcode, not the toolchain's"}},
       run_libdevice_verify});
}

}  // namespace evidence
