// evidence libdevice extract|verify
#include "libdevice/mappings.hpp"

#include "cli/command.hpp"
#include "pipeline/declarations.hpp"
#include "project/entry.hpp"

namespace evidence {
namespace {

struct LibdeviceOptions {
  std::string file;
  std::string libdevice;
  std::string withdraw;
};

std::optional<fs::path> given_bitcode(const LibdeviceOptions& options) {
  return !options.libdevice.empty() ? std::optional(fs::path(options.libdevice)) : std::nullopt;
}

Result run_extract(const LibdeviceOptions& options, const Context& context) {
  Toolbox& toolbox = context.machine.open(pins_here(context.globals.toolchain));
  if (const auto file = given_bitcode(options)) {
    if (!options.withdraw.empty())
      throw Error(Exit::usage, "--libdevice records nothing, so there is nothing to withdraw");
    const LibdeviceFacts facts = extract_signatures(toolbox, file);
    std::vector<Strings> rows;
    for (const auto& [name, signature] : facts.defined) rows.push_back({name, signature});
    Result result{.text = text_table(rows),
                  .summary = fmt::format("{} in bitcode {}, read by llvm-dis {}", count_of(rows.size(), "function"),
                                         facts.bitcode.hex(), facts.reader_version),
                  .json = to_json(facts)};
    result.json["llvm_dis_sha256"] = toolbox.pins().tools.at(Tool::llvm_dis).file.hex();
    return result;
  }
  const Project project(".");
  const Record record = libdevice_record(toolbox);
  const auto& facts = std::get<LibdeviceFacts>(record.facts);
  Update update{.withdrawal = options.withdraw};
  add_record(update, Ledger::open(project.root()), record, toolbox.pins());
  Entries entries = {{.key = record.key}};
  note_applied(apply_update(project.root(), update, context.machine.workers()), entries);
  Result result{.json = evidence_json(record.key, record.sources, record.stages, record.facts, formats::record)};
  result.json["status"] = name_of(entries.front().status);
  if (!entries.front().findings.empty()) result.report(entries.front().findings);
  result.summary =
      fmt::format("{}: {} of bitcode {} in {}", entries.front().status, count_of(facts.defined.size(), "signature"),
                  facts.bitcode.hex(), record.key.evidence_file());
  return result;
}

Result run_libdevice_verify(const LibdeviceOptions& options, const Context& context) {
  std::optional<Project> project;
  if (options.file.empty() || Project::find_root(".")) project.emplace(".");
  Toolbox& toolbox = context.machine.open(pins_here(context.globals.toolchain));
  const Mappings mappings =
      !options.file.empty()
          ? oxide_mappings(options.file)
          : project_mappings(project.value(), project.value().families({}, context.machine.workers()), toolbox);
  const LibdeviceCheck check = check_mappings(mappings, project ? &*project : nullptr, toolbox, given_bitcode(options));
  Result result{.json = {{"mappings", mappings.rows.size()}, {"against", check.against}}};
  result.report(check.findings);
  if (!check.against.empty()) {
    result.summary = fmt::format("{}: {} checked against {}", result.exit == Exit::ok ? "ok" : "FAILED",
                                 count_of(mappings.rows.size(), "mapping"), fmt::join(check.against, " and "));
  }
  return result;
}

}  // namespace

void add_libdevice(CommandLine& line) {
  line.group({.name = "libdevice",
              .summary = "Record and check libdevice's signatures",
              .example = "evidence libdevice extract && evidence libdevice verify"});
  auto [extract, of_extract] = line.add({.name = "libdevice extract",
                                         .summary = "Record the signature of every function that libdevice exports",
                                         .example = "evidence libdevice extract"},
                                        run_extract);
  of_extract.value("--libdevice", "FILE", extract.libdevice, "Read this bitcode, and only print")
      .value("--withdraw", "REASON", extract.withdraw, withdraw_help);
  auto [check, of_check] =
      line.add({.name = "libdevice verify",
                .summary = "Check the project's libdevice mappings, or a signature file of cuda-oxide's",
                .example = "evidence libdevice verify"},
               run_libdevice_verify);
  of_check.value("FILE", "", check.file, "A signature file in cuda-oxide's format")
      .value("--libdevice", "FILE", check.libdevice, "Check against this bitcode, not the toolchain's");
}

}  // namespace evidence
