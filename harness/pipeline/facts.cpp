#include "pipeline/facts.hpp"

#include "probe/family.hpp"

namespace evidence {
namespace {

Json code_json(const CodeFacts& facts) {
  Json json = {{"code", facts.code.hex()},
               {"instructions", facts.instructions},
               {"registers", facts.resources.registers},
               {"sass", facts.sass}};
  if (facts.resources.stack != 0) json["stack"] = facts.resources.stack;
  if (facts.resources.shared != 0) json["shared"] = facts.resources.shared;
  return json;
}

CodeFacts read_code(const Json& json) {
  return {.code = Digest::parse(json.at("code").get_ref<const std::string&>()).value_or(Digest()),
          .resources = {.registers = json.at("registers").get<std::uint64_t>(),
                        .stack = json.value("stack", std::uint64_t{0}),
                        .shared = json.value("shared", std::uint64_t{0})},
          .instructions = json.at("instructions").get<int>(),
          .sass = json.at("sass").get<Opcodes>()};
}

// Most rows can leave out how their probe was spelled.
std::string usual_spelling(const Json& row, const Json& intrinsic) {
  if (!row.contains("signature")) return "";
  return intrinsic.is_null() ? "asm" : "intrinsic";
}

ProbeFacts read_row(const Json& row) {
  ProbeFacts facts{.signature = row.value("signature", ""),
                   .spelling = row.value("via", usual_spelling(row, row.value("intrinsic", Json()))),
                   .intrinsic = row.value("intrinsic", Json()),
                   .ptx = row.at("ptx").get<Opcodes>(),
                   .ptx_code = row.at("ptx_code").get<std::string>(),
                   .known_failures = row.value("known_failures", Strings())};
  for (const std::string tool : {"ptxas", "libnvjitlink"}) {
    if (row.contains(tool)) facts.cubins[tool] = read_code(row.at(tool).is_string() ? row.at("ptxas") : row.at(tool));
  }
  return facts;
}

}  // namespace

Json to_json(const ProbeFacts& facts) {
  Json row = {{"ptx", facts.ptx}, {"ptx_code", facts.ptx_code}};
  if (!facts.signature.empty()) row["signature"] = facts.signature;
  if (facts.spelling != usual_spelling(row, facts.intrinsic)) row["via"] = facts.spelling;
  if (!facts.intrinsic.is_null()) row["intrinsic"] = facts.intrinsic;
  if (!facts.known_failures.empty()) row["known_failures"] = facts.known_failures;
  const auto assembled = facts.cubins.find("ptxas");
  for (const auto& [tool, code] : facts.cubins) {
    const bool repeats = tool != "ptxas" && assembled != facts.cubins.end() && assembled->second == code;
    row[tool] = repeats ? Json("as ptxas") : code_json(code);
  }
  return row;
}

CaptureFacts read_capture_facts(std::string_view text, const std::string& file) {
  const Document document{.file = file, .root = parse_json(text, file, Exit::damaged), .exit = Exit::damaged};
  check_format(document.root, file, Exit::damaged);
  const Field root(document);
  CaptureFacts facts{.declared = read_floor(root.at("declared")),
                     .assembled_for = root.at("assembled_for").text(),
                     .ptx_version = root.at("ptx_version").text(),
                     .stages = root.at("stages").json()};
  for (const auto& [id, row] : root.at("probes").members()) {
    try {
      facts.probes[id] = read_row(row.json());
    } catch (const Json::exception& error) {
      row.fail(error.what());
    }
  }
  return facts;
}

Json evidence_head(std::string_view text, const std::string& file) {
  // In the canonical form, the probes come last.
  const std::size_t probes = text.find(",\n \"probes\": ");
  Json head = parse_json(probes == std::string_view::npos ? text : std::string(text.substr(0, probes)) + '}', file,
                         Exit::damaged);
  check_format(head, file, Exit::damaged);
  return head;
}

}  // namespace evidence
