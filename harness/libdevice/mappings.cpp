#include "libdevice/mappings.hpp"

#include <algorithm>
#include <ranges>

#include "project/entry.hpp"
#include "project/staleness.hpp"
#include "toolchain/locations.hpp"

namespace evidence {
namespace {

Key libdevice_key(const Pins& pins) { return {.kind = Kind::libdevice, .toolchain = pins.name}; }

// The sealed signatures, if the ledger has any. A stale record is a finding.
std::optional<LibdeviceFacts> recorded_signatures(const Project& project, const Pins& pins, Findings& findings) {
  const Ledger ledger = Ledger::open(project.root());
  const Key key = libdevice_key(pins);
  if (ledger.standing(key).seal == nullptr) return std::nullopt;
  const auto stale = staleness(ledger, key, nullptr, pins);
  if (stale)
    findings.push_back({.message = fmt::format("the record of libdevice's signatures is {}", stale->reason),
                        .next = command_for(key)});
  if (ledger.standing(key).state != Standing::State::sealed) return std::nullopt;

  auto signatures = ledger.facts<LibdeviceFacts>(key);
  if (const auto pin = pins.tools.find(Tool::libdevice);
      pin != pins.tools.end() && pin->second.file != signatures.bitcode) {
    findings.push_back({.message = fmt::format("different bitcode: the record is of {}, and the pin is {}",
                                               signatures.bitcode.hex(), pin->second.file.hex())});
  }
  return signatures;
}

void check_against(const Mappings& mappings, const LibdeviceFacts& signatures, Findings& findings) {
  Findings found;
  if (mappings.bitcode && mappings.bitcode != signatures.bitcode) {
    found.push_back({.message = fmt::format("different bitcode: the file was made of {}, and this libdevice is {}",
                                            mappings.bitcode->hex(), signatures.bitcode.hex())});
  }
  for (const Mapping& row : mappings.rows) {
    if (const auto objection = objection_to(signatures, row.symbol, row.signature))
      found.push_back({.message = row.where + ": " + *objection});
  }
  std::ranges::copy_if(found, std::back_inserter(findings),
                       [seen = findings](const Finding& finding) { return !std::ranges::contains(seen, finding); });
}

// "float(float, i32)" with regular spacing; nothing if it is not a signature.
std::optional<std::string> regular_signature(const std::string& text) {
  const std::size_t open = text.find('(');
  if (open == std::string::npos) return std::nullopt;
  const IrModule module = read_ir(fmt::format("declare {} @f{}", text.substr(0, open), text.substr(open)));
  if (!module.symbols.contains("f")) return std::nullopt;
  const std::string& signature = module.symbols.at("f").signature;
  if (open == 0 || replace_all(signature, " ", "") != replace_all(text, " ", "")) return std::nullopt;
  return signature;
}

}  // namespace

LibdeviceFacts extract_signatures(Toolbox& toolbox, const std::optional<fs::path>& file) {
  const Blob bitcode = file ? Blob(read_file(*file, limits::module_bytes)) : toolbox.libdevice();
  LibdeviceFacts signatures =
      read_libdevice_symbols(as_text(toolbox, {.type = FileType::bc, .module = bitcode}).module.bytes());
  signatures.bitcode = bitcode.digest();
  signatures.reader_version = toolbox.pins().tools.at(Tool::llvm_dis).version;
  if (std::ranges::none_of(signatures.defined, [](const auto& symbol) { return symbol.first.starts_with("__nv_"); })) {
    throw Error(Exit::usage, "{} is no libdevice: it defines no __nv_ function",
                file.value_or("the pinned bitcode").string());
  }
  return signatures;
}

Mappings project_mappings(const Project& project, const std::vector<FamilyPtr>& families, Toolbox& toolbox) {
  Mappings mappings;
  std::map<std::string, std::string> claimed;  // libm names and aliases, with who has each
  for (const FamilyPtr& family : families) {
    const Route route = family->routes.begin()->first;
    if (!family->rendered()) {
      const FixtureTraits traits = traits_of(toolbox, project.module(family, route, toolbox.pins()).fixture);
      for (const auto& [file, module] : std::views::zip(family->fixtures, traits.modules)) {
        for (const auto& [symbol, signature] : module.libdevice)
          mappings.rows.push_back({.where = "fixtures/" + file, .symbol = symbol, .signature = signature});
      }
      continue;
    }
    for (const Probe& probe : family->probes) {
      const std::string where = fmt::format("{}:{}: {}", family->file, probe.line, probe.id);
      if (!probe.operation.libdevice.empty() || probe.operation.body.contains("__nv_")) {
        const Fixture alone = render_fixture({&probe}, dialect_for(route, toolbox.pins()));
        const ModuleTraits traits = traits_of(alone).modules.front();
        for (const auto& [symbol, signature] : traits.libdevice)
          mappings.rows.push_back({.where = where, .symbol = symbol, .signature = signature});
      }
      Strings names = probe.libm.aliases;
      if (!probe.libm.name.empty()) names.push_back(probe.libm.name);
      for (const std::string& name : names) {
        if (claimed.try_emplace(name, where).second) continue;
        mappings.findings.push_back({.message = fmt::format("{}: duplicate row: the name '{}' is also that of {}",
                                                            where, name, claimed.at(name))});
      }
    }
  }
  return mappings;
}

Mappings oxide_mappings(const fs::path& file) {
  const std::string text = read_text(file, limits::json_bytes);
  const Document document{.file = file.string(), .root = parse_json(text, file.string(), Exit::usage)};
  const Field root(document);
  if (root.at("schema").count() != 1) root.at("schema").fail("only schema 1 is known");
  Mappings mappings{.bitcode = root.at("bitcode_sha256").digest_in_any_case()};

  // Parsing keeps only the last of two equal keys, so they are looked for as the keys go by.
  std::set<std::pair<int, std::string>> keys;
  std::ignore = Json::parse(text, [&](int depth, Json::parse_event_t event, const Json& key) {
    if (event == Json::parse_event_t::key && depth <= 2 && !keys.emplace(depth, key.get<std::string>()).second) {
      mappings.findings.push_back({.message = fmt::format("{}: duplicate row {}", file.string(), key.dump())});
    }
    return true;
  });
  for (const auto& [symbol, field] : root.at("symbols").members()) {
    const auto signature = field.json().is_string() ? regular_signature(field.text()) : std::nullopt;
    if (signature) {
      mappings.rows.push_back({.where = file.string(), .symbol = symbol, .signature = *signature});
    } else {
      mappings.findings.push_back(
          {.message = fmt::format("{}: malformed row {}: {} is not a signature such as \"float(float, i32)\"",
                                  file.string(), symbol, json_line(field.json()))});
    }
  }
  return mappings;
}

LibdeviceCheck check_mappings(const Mappings& mappings, const Project* project, Toolbox& toolbox,
                              const std::optional<fs::path>& bitcode) {
  if (mappings.rows.empty() && mappings.findings.empty())
    throw Error(Exit::usage, "there is no libdevice mapping to check");
  const Pins& pins = toolbox.pins();
  LibdeviceCheck check{.findings = mappings.findings};
  const auto recorded =
      project != nullptr && !bitcode ? recorded_signatures(*project, pins, check.findings) : std::nullopt;
  if (recorded) {
    check.against.emplace_back("the record");
    check_against(mappings, *recorded, check.findings);
  }
  const auto is_here = [&](Tool tool) { return pins.tools.contains(tool) && !candidates_for(pins, tool).empty(); };
  if (bitcode || (is_here(Tool::libdevice) && is_here(Tool::llvm_dis))) {
    const LibdeviceFacts real = extract_signatures(toolbox, bitcode);
    check.against.emplace_back("the bitcode");
    check_against(mappings, real, check.findings);
    if (recorded && *recorded != real) {
      check.findings.push_back({.message = "the recorded signatures are not those of the bitcode",
                                .next = command_for(libdevice_key(pins))});
    }
  }
  if (check.against.empty()) {
    check.findings.push_back(
        {.exit = Exit::unchecked,
         .message = fmt::format(
             "there is nothing to check against: {} is not installed, and no ledger has its signatures", pins.name),
         .next = "evidence toolchain install && evidence libdevice extract"});
  }
  return check;
}

}  // namespace evidence
