#include "pipeline/own_module.hpp"

#include <cxxabi.h>

#include <algorithm>
#include <cctype>

#include "code/ptx.hpp"
#include "code/reach.hpp"
#include "pipeline/stages.hpp"

namespace evidence {
namespace {

std::string as_identifier(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return text;
}

std::string demangled(const std::string& symbol) {
  if (!symbol.starts_with("_Z")) return "";
  const std::unique_ptr<char, void (*)(void*)> text(abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr),
                                                    std::free);
  return text ? text.get() : "";
}

// By symbol: whether it is a kernel.
template <typename Function, typename IsExported>
std::map<std::string, bool> probe_symbols(const std::map<std::string, Function>& functions, IsExported is_exported) {
  std::map<std::string, bool> symbols;
  std::set<std::string> called;
  for (const auto& [name, function] : functions) {
    if (!function.kernel || function.end == 0) continue;
    symbols[name] = true;
    called.merge(reached_from(functions, name));
  }
  for (const auto& [name, function] : functions) {
    if (!called.contains(name) && is_exported(function)) symbols[name] = false;
  }
  return symbols;
}

std::string probe_tables(const std::map<std::string, bool>& symbols) {
  std::string text;
  for (const auto& [symbol, kernel] : symbols) {
    std::string id = as_identifier(symbol);
    if (id.size() > limits::name_length || (id != symbol && std::ranges::count(symbols, id, [](const auto& entry) {
                                                              return as_identifier(entry.first);
                                                            }) > 1)) {
      id = id.substr(0, limits::name_length - 13) + '_' + sha256(symbol).brief();
    }
    text += "\n[[probe]]\n";
    if (const std::string name = demangled(symbol); !name.empty())
      text += fmt::format("# {}\n", replace_all(printable(name), "\n", " ").substr(0, 200));
    // A JSON string is a TOML string too.
    text += fmt::format("id = \"{}\"\n{} = {}\n", id, kernel ? "kernel" : "function", json_line(symbol));
  }
  return text;
}

}  // namespace

std::string family_name_for(const fs::path& file) {
  return as_identifier(file.stem().string()).substr(0, limits::name_length - 4);
}

OwnModule read_own_module(Toolbox& toolbox, const fs::path& file, const std::string& name) {
  OwnModule own{.fixture = read_fixture(file)};
  own.fixture_file = name + '.' + own.fixture.extension;
  std::map<std::string, bool> symbols;
  std::string routes = "ptx = {}\n";
  if (own.fixture.extension == "ptx") {
    symbols = probe_symbols(read_ptx(own.fixture.module.bytes()).functions,
                            [](const PtxFunction& function) { return function.visible; });
  } else {
    const IrModule module = read_ir(fixture_text(toolbox, own.fixture).bytes());
    if (!module.triple.empty() && !module.triple.starts_with("nvptx64")) {
      throw Error(Exit::usage, "{} is for the target {}, not nvptx64; compile the device code alone", file.string(),
                  module.triple);
    }
    symbols =
        probe_symbols(module.functions, [](const IrFunction& function) { return function.defined && !function.local; });
    routes = module.nvvm_version ? "llvm = {}\nnvvm = {}\n" : "llvm = {}\n";
  }
  if (symbols.empty()) throw Error(Exit::usage, "{} defines no kernel and no exported device function", file.string());

  own.family_text = fmt::format(R"(summary = "The code of {0}"
fixture = "{0}"

# No floor is declared. To claim one, write for example {{ min = "sm_75" }}; `evidence floor` measures it.
[targets]
{1}
# Each probe must get machine code. To expect more of one, give it lines like these:
#   ptx = {{ "fma.rn.f32" = ">=1" }}
#   sass = {{ "STL*|LDL*" = 0 }}
{2})",
                                own.fixture_file, routes, probe_tables(symbols));
  own.family = std::make_shared<const Family>(parse_family(name, own.family_text, fmt::format("probes/{}.toml", name)));
  return own;
}

}  // namespace evidence
