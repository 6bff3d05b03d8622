#include "pipeline/declarations.hpp"

#include <algorithm>

#include "code/reach.hpp"

namespace evidence {
namespace {

// Whether LLVM only respelled the type at the end of an overloaded name, as it does when the name says f32 and the
// signature says double.
bool retyped(const std::string& declared, const std::string& canonical) {
  const std::size_t dot = declared.rfind('.');
  if (declared == canonical || canonical.rfind('.') != dot || !canonical.starts_with(declared.substr(0, dot)))
    return false;
  const auto is_type = [](std::string_view suffix) {
    return suffix.find_first_of("0123456789") != std::string_view::npos;
  };
  return is_type(declared.substr(dot)) && !declared.substr(dot).starts_with(".p") && !declared.ends_with("x2");
}

// The type that one part of an overloaded name stands for, as "v2f16" does for <2 x half>.
std::optional<std::string> type_of_suffix(std::string_view suffix) {
  const std::size_t element = suffix.starts_with('v') ? std::min(suffix.find_first_of("bfi"), suffix.size()) : 0;
  const std::string_view scalar = suffix.substr(element);
  std::string type(scalar.starts_with('i') && parse_count(scalar.substr(1)) ? scalar : "");
  for (const auto& [name, spelling] :
       {std::pair("f16", "half"), std::pair("bf16", "bfloat"), std::pair("f32", "float"), std::pair("f64", "double")}) {
    if (scalar == name) type = spelling;
  }
  if (type.empty()) return std::nullopt;
  return element == 0 ? type : fmt::format("<{} x {}>", suffix.substr(1, element - 1), type);
}

// The declaration that became of `intrinsic` in this kernel; null if LLVM rewrote the call as plain instructions.
const Symbols::value_type* canonical_form(const IrModule& module, const Probe& probe) {
  const auto kernel = module.symbols.find(probe.symbol);
  if (kernel == module.symbols.end()) return nullptr;
  const std::string& wanted = probe.operation.intrinsic;
  const Symbols::value_type* best = nullptr;
  std::ptrdiff_t longest = -1;
  for (const std::string& name : kernel->second.mentions) {
    const auto found = module.symbols.find(name);
    const bool scaffolding = name != wanted && name.starts_with("llvm.nvvm.read.ptx.sreg.") && name.ends_with("id.x");
    if (found == module.symbols.end() || !name.starts_with("llvm.") || scaffolding) continue;
    if (name == wanted) return &*found;
    if (const auto common = std::ranges::mismatch(name, wanted).in1 - name.begin(); common > longest) {
      best = &*found;
      longest = common;
    }
  }
  return best;
}

}  // namespace

LibdeviceFacts read_libdevice_symbols(std::string_view text) {
  LibdeviceFacts facts;
  for (const auto& [name, symbol] : read_ir(text).symbols) {
    if (name.starts_with("llvm.") || !symbol.is_function()) continue;
    if (!symbol.defined) facts.only_declared.insert(name);
    if (symbol.defined && (symbol.exported || name.starts_with("__nv_"))) facts.defined[name] = symbol.signature;
  }
  return facts;
}

Record libdevice_record(Toolbox& toolbox) {
  const Pins& pins = toolbox.pins();
  const StageRule* const rule = rule_for(StageName::libdevice_signatures, Tool::llvm_dis);
  const Stage stage = run_step(
      toolbox, {.rule = rule, .inputs = {{.name = std::string(libdevice_file)}}, .output = std::string(rule->output)},
      {});
  if (!stage.result.succeeded())
    throw Error(Exit::unchecked, "llvm-dis cannot read libdevice: {}", stage.result.reason);
  LibdeviceFacts facts = read_libdevice_symbols(stage.result.output.bytes());
  facts.bitcode = toolbox.libdevice().digest();
  facts.reader_version = pins.tools.at(Tool::llvm_dis).version;
  Record record{.key = {.kind = Kind::libdevice, .toolchain = pins.name},
                .stages = {record_of(stage, pins)},
                .facts = std::move(facts)};
  record.sources.pins = record.keep(pins.source, FileType::json);
  return record;
}

std::optional<std::string> objection_to(const LibdeviceFacts& libdevice, const std::string& name,
                                        const std::string& signature) {
  if (libdevice.only_declared.contains(name))
    return fmt::format("libdevice only declares {}, and does not define it", name);
  const auto found = libdevice.defined.find(name);
  if (found == libdevice.defined.end()) {
    Strings names;
    for (const auto& symbol : libdevice.defined) names.push_back(symbol.first);
    return fmt::format("libdevice has no {}{}", name, suggestion(name, names));
  }
  const std::string& real = found->second;
  if (real == signature) return std::nullopt;
  const auto result = [](const std::string& text) { return text.substr(0, text.find('(')); };
  const bool same_operands = real.substr(result(real).size()) == signature.substr(result(signature).size());
  const std::string_view part = same_operands ? "result type" : "operand types";
  return fmt::format("{} is declared as {}, but libdevice defines it as {}: wrong {}", name, signature, real,
                     same_operands || result(real) == result(signature) ? part : "result and operand types");
}

Findings check_libdevice_imports(Toolbox& toolbox, const FamilyModule& module) {
  std::set<std::pair<std::string, std::string>> imports;
  for (const ModuleTraits& traits : traits_of(toolbox, module.fixture).modules)
    imports.insert(traits.libdevice.begin(), traits.libdevice.end());
  if (imports.empty()) return {};
  const auto libdevice = std::get<LibdeviceFacts>(libdevice_record(toolbox).facts);
  const Symbols symbols = symbols_of(as_text(toolbox, module.fixture));
  Findings findings;
  for (const auto& [name, signature] : imports) {
    const auto objection = objection_to(libdevice, name, signature);
    if (!objection) continue;
    const auto caller = std::ranges::find_if(
        module.probes, [&](const Probe* probe) { return reached_from(symbols, probe->symbol).contains(name); });
    findings.push_back({.message = *objection, .probe = caller == module.probes.end() ? "" : (*caller)->id});
  }
  return findings;
}

Findings check_overloads(const Job& job, const Pins& pins) {
  const IrModule module = read_ir(job.fixture.module.bytes());
  Findings findings;
  for (const Probe* probe : job.probes) {
    const std::string& name = probe->operation.intrinsic;
    const auto declared = module.symbols.find(name);
    if (declared == module.symbols.end() || name.starts_with("llvm.nvvm.") ||
        spelling_of(probe->operation, job.dialect(pins)) == Spelling::assembly)
      continue;
    std::string types = declared->second.signature;
    std::ranges::replace_if(types, [](char c) { return std::string_view("(){}").contains(c); }, ',');
    for (const std::string_view suffix : split(name, '.')) {
      const auto type = type_of_suffix(suffix);
      if (!type || std::ranges::contains(split(types, ','), *type, trim)) continue;
      findings.push_back({.message = fmt::format("the signature {} does not fit {}: it has no {}",
                                                 declared->second.signature, name, *type),
                          .probe = probe->id});
    }
  }
  return findings;
}

std::map<std::string, CanonicalIntrinsic> check_intrinsics(const Job& job, const Pins& pins, const Blob& canonical,
                                                           Findings& findings) {
  const IrModule module = read_ir(canonical.bytes());
  std::map<std::string, CanonicalIntrinsic> intrinsics;
  for (const Probe* probe : job.probes) {
    const std::string& declared = probe->operation.intrinsic;
    const Spelling spelling = spelling_of(probe->operation, job.dialect(pins));
    if (declared.empty() || spelling == Spelling::assembly) continue;
    const auto complain = [&](const std::string& message) {
      findings.push_back({.message = message, .probe = probe->id});
    };
    if (spelling == Spelling::body && !probe->operation.body.contains('@' + declared + '(')) {
      complain(fmt::format("the probe names {}, but its body does not call it", declared));
      continue;
    }
    const auto* const form = canonical_form(module, *probe);
    if (form == nullptr) {
      intrinsics[probe->id] = {};
      continue;
    }
    const auto& [name, function] = *form;
    // LLVM gives attributes to every intrinsic that it knows, and takes any other llvm.* name as an external function.
    const std::string attributes = function.directives.empty() ? "" : function.directives.front();
    if (attributes.empty()) {
      complain(fmt::format("LLVM {} does not know the intrinsic {}, which would be left as an external call",
                           pins.llvm_release(), name));
    } else if (retyped(declared, name)) {
      complain(
          fmt::format("the signature {} does not fit {}: LLVM takes it as {}", function.signature, declared, name));
    }
    intrinsics[probe->id] = {.name = name, .attributes = attributes};
  }
  return intrinsics;
}

}  // namespace evidence
