#include "project/own_module.hpp"

#include <cxxabi.h>

#include "code/reach.hpp"
#include "probe/unlisted.hpp"

namespace evidence {
namespace {

constexpr std::string_view line_tables_setting = R"(
# The module has line tables. For those, llc writes `debug` into the PTX's `.target`, which turns ptxas's optimiser off.
# With "drop", a recorded stage takes that word out again, as Triton does. With "keep", the code is not optimised.
ptx_debug = "drop"
)";

std::string demangled(const std::string& symbol) {
  if (!symbol.starts_with("_Z")) return "";
  const std::unique_ptr<char, void (*)(void*)> text(abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr),
                                                    std::free);
  return text ? text.get() : "";
}

std::string probe_tables(const EntryPoints& points) {
  std::string text;
  for (const auto& [symbol, id] : ids_for(points)) {
    const bool kernel = points.at(symbol) == Symbol::Kind::kernel;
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
  own.fixture_file = fmt::format("{}.{}", name, own.fixture.type);
  const Fixture text = as_text(toolbox, own.fixture);
  const EntryPoints points = entry_points(symbols_of(text));
  std::string routes = "ptx = {}\n";
  std::string debug;
  if (text.type == FileType::ll) {
    const IrModule module = read_ir(text.module.bytes());
    if (!module.triple.empty() && !module.triple.starts_with("nvptx64")) {
      throw Error(Exit::usage, "{} is for the target {}, not nvptx64; compile the device code alone", file.string(),
                  module.triple);
    }
    routes = module.nvvm_version ? "llvm = {}\nnvvm = {}\n" : "llvm = {}\n";
    if (module.line_tables && !module.full_debug) debug = line_tables_setting;
  }
  if (points.empty()) throw Error(Exit::usage, "{} defines no kernel and no exported device function", file.string());
  if (points.size() > limits::probes_per_family) {
    throw Error(Exit::usage,
                "{} has {} kernels and exported functions, and a family can have no more than {} probes; split it",
                file.string(), points.size(), limits::probes_per_family);
  }

  own.family_text = fmt::format(R"(summary = "The code of {0}"
fixture = "{0}"
{3}
# No floor is declared. To claim one, write for example {{ min = "sm_75" }}; `evidence floor` measures it.
[targets]
{1}
# Each probe must get machine code. To expect more of one, give it lines like these:
#   ptx = {{ "fma.rn.f32" = ">=1" }}
#   sass = {{ "STL*|LDL*" = 0 }}
{2})",
                                own.fixture_file, routes, probe_tables(points), debug);
  own.family = std::make_shared<const Family>(parse_family(name, own.family_text, fmt::format("probes/{}.toml", name)));
  return own;
}

}  // namespace evidence
