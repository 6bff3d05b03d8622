#include "ledger/facts.hpp"

#include "code/target_fields.hpp"
#include "ledger/format1.hpp"

namespace evidence {
namespace {

constexpr std::string_view same_as_ptxas = "as ptxas";

Json code_json(const CodeFacts& facts) {
  Json json = {{"code", facts.code.hex()},
               {"instructions", facts.instructions},
               {"registers", facts.resources.registers},
               {"sass", facts.sass}};
  if (facts.resources.stack != 0) json["stack"] = facts.resources.stack;
  if (facts.resources.shared != 0) json["shared"] = facts.resources.shared;
  if (facts.resources.spills != 0) json["spills"] = facts.resources.spills;
  return json;
}

// Rows are most of a ledger, so they are read without the places that a Field keeps.
CodeFacts read_code(const Json& json) {
  return {.code = Digest::parse(json.at("code").get_ref<const std::string&>()).value_or(Digest()),
          .resources = {.registers = json.at("registers").get<std::uint64_t>(),
                        .stack = json.value("stack", std::uint64_t{0}),
                        .shared = json.value("shared", std::uint64_t{0}),
                        .spills = json.value("spills", std::uint64_t{0})},
          .instructions = json.at("instructions").get<int>(),
          .sass = json.at("sass").get<Opcodes>()};
}

// Most rows can leave out how their probe was spelled.
std::optional<Spelling> usual_spelling(const ProbeFacts& facts) {
  if (facts.signature.empty()) return std::nullopt;
  return facts.intrinsic ? Spelling::intrinsic : Spelling::assembly;
}

ProbeFacts read_row(const Json& row) {
  ProbeFacts facts{.signature = row.value("signature", ""),
                   .ptx = row.at("ptx").get<Opcodes>(),
                   .ptx_code = row.at("ptx_code").get<std::string>(),
                   .directives = row.value("directives", Directives()),
                   .warnings = row.value("warnings", Warnings()),
                   .calls = row.value("calls", Strings()),
                   .known_failures = row.value("known_failures", Strings())};
  if (const auto intrinsic = row.find("intrinsic"); intrinsic != row.end()) {
    facts.intrinsic.emplace();
    if (!intrinsic->at("name").is_null())
      facts.intrinsic = {.name = intrinsic->value("name", ""), .attributes = intrinsic->value("attributes", "")};
  }
  facts.spelling = row.contains("via") ? parse_name<Spelling>(row.value("via", "")) : usual_spelling(facts);
  if (row.contains("kernel")) facts.unlisted = {.symbol = row.value("kernel", "")};
  if (row.contains("function")) facts.unlisted = {.symbol = row.value("function", ""), .device_function = true};
  facts.cubins[Tool::ptxas] = read_code(row.at(name_of(Tool::ptxas)));
  if (const auto linked = row.find(name_of(Tool::libnvjitlink)); linked != row.end()) {
    facts.cubins[Tool::libnvjitlink] = linked->is_string() ? facts.cubins.at(Tool::ptxas) : read_code(*linked);
  }
  return facts;
}

}  // namespace

CodeFacts code_facts(const MachineMeasurement& measurement) {
  Opcodes all = measurement.own->opcodes;
  for (const SassSummary* callee : measurement.callees) add_opcodes(all, callee->opcodes);
  CodeFacts facts{.code = measurement.code, .resources = measurement.with_callees, .instructions = total(all)};
  for (const Digest& callee : measurement.by_pointer) facts.code = Hasher().digest(facts.code).digest(callee).finish();
  facts.sass =
      measurement.control == nullptr ? std::move(all) : sass_beyond(std::move(all), measurement.control->opcodes);
  return facts;
}

void count_facts(const Measurement& measurement, int format, ProbeFacts& row) {
  if (format == 1) {
    format1::count_facts(measurement, row);
    return;
  }
  row.ptx = measurement.ptx.opcodes;
  row.ptx_code = measurement.ptx.code;
  for (const auto& [tool, cubin] : measurement.cubins) row.cubins[tool] = code_facts(cubin);
}

Json to_json(const ProbeFacts& facts) {
  Json row = {{"ptx", facts.ptx}, {"ptx_code", facts.ptx_code}};
  if (!facts.signature.empty()) row["signature"] = facts.signature;
  if (facts.spelling && facts.spelling != usual_spelling(facts)) row["via"] = name_of(*facts.spelling);
  if (facts.intrinsic) row["intrinsic"]["name"] = nullptr;
  if (facts.intrinsic && !facts.intrinsic->name.empty())
    row["intrinsic"] = {{"name", facts.intrinsic->name}, {"attributes", facts.intrinsic->attributes}};
  if (facts.unlisted) row[facts.unlisted->device_function ? "function" : "kernel"] = facts.unlisted->symbol;
  if (!facts.directives.empty()) row["directives"] = facts.directives;
  if (!facts.warnings.empty()) row["warnings"] = facts.warnings;
  if (!facts.calls.empty()) row["calls"] = facts.calls;
  if (!facts.known_failures.empty()) row["known_failures"] = facts.known_failures;
  const auto assembled = facts.cubins.find(Tool::ptxas);
  for (const auto& [tool, code] : facts.cubins) {
    const bool repeats = tool != Tool::ptxas && assembled != facts.cubins.end() && assembled->second == code;
    row[name_of(tool)] = repeats ? Json(same_as_ptxas) : code_json(code);
  }
  return row;
}

Json to_json(const CaptureFacts& facts) {
  Json json = {{"declared", to_json(facts.declared)},
               {"assembled_for", facts.assembled_for.name()},
               {"ptx_version", facts.ptx_version.transform(&PtxVersion::name).value_or("")}};
  if (!facts.warnings.empty()) json["warnings"] = facts.warnings;
  if (!facts.refused.empty()) json["refused"] = facts.refused;
  Json& rows = json["probes"] = Json::object();
  for (const auto& [id, row] : facts.probes) rows[id] = to_json(row);
  return json;
}

void read_facts(const Field& root, CaptureFacts& facts) {
  facts = {.declared = read_floor(root.at("declared")),
           .assembled_for = read_target(root.at("assembled_for")),
           .ptx_version = PtxVersion::parse(root.at("ptx_version").text())};
  if (const auto warnings = root.find("warnings")) {
    for (const auto& [text, count] : warnings->members()) facts.warnings[text] = count.count();
  }
  if (const auto refused = root.find("refused")) {
    for (const auto& [id, reason] : refused->members()) facts.refused[id] = reason.text();
  }
  for (const auto& [id, row] : root.at("probes").members()) {
    try {
      facts.probes[id] = read_row(row.json());
    } catch (const Json::exception& error) {
      row.fail(error.what());
    }
  }
}

}  // namespace evidence
