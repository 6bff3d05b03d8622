#include "project/own_module.hpp"

#include <algorithm>
#include <ranges>

#include "code/demangle.hpp"
#include "code/reach.hpp"
#include "probe/unlisted.hpp"

namespace evidence {
namespace {

constexpr std::string_view line_tables_setting = R"(
# The module has line tables. For those, llc writes `debug` into the PTX's `.target`, which turns ptxas's optimiser off.
# With "drop", a recorded stage takes that word out again, as Triton does. With "keep", the code is not optimised.
ptx_debug = "drop"
)";

constexpr std::string_view no_lto_setting = R"(
# The nvvm route ends with ptxas, and leaves out nvJitLink.
lto = false
)";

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

std::vector<Fixture> read_modules(const std::vector<fs::path>& files) {
  if (files.size() > limits::modules_per_family)
    throw Error(Exit::usage, "a family has at most {} modules, and these are {}", limits::modules_per_family,
                files.size());
  std::vector<Fixture> modules;
  for (const fs::path& file : files) {
    modules.push_back(read_fixture(file));
    if ((modules.back().type == FileType::ptx) != (modules.front().type == FileType::ptx)) {
      throw Error(Exit::usage, "the modules of one family are all LLVM IR or all PTX, unlike {} and {}",
                  files.front().string(), file.string());
    }
  }
  return modules;
}

// The linker would refuse these too, but only at the capture, and without the names of the files.
void check_distinct(const std::vector<fs::path>& files, const std::vector<Fixture>& texts) {
  std::map<std::string, std::size_t> definers;
  for (std::size_t i = 0; texts.size() > 1 && i < texts.size(); ++i) {
    for (const auto& [name, symbol] : symbols_of(texts[i])) {
      if (!symbol.defined || !symbol.visible || symbol.weak || definers.try_emplace(name, i).second) continue;
      throw Error(Exit::usage, "{} and {} both define {}, so they cannot be linked; add each as a family of its own",
                  files[definers.at(name)].string(), files[i].string(), readable_name(name));
    }
  }
}

// Their names in fixtures/.
Strings fixture_names(const std::vector<fs::path>& files, const std::vector<Fixture>& modules,
                      const std::string& family) {
  if (modules.size() == 1) return {fmt::format("{}.{}", family, modules.front().type)};
  Strings names;
  for (std::size_t i = 0; i < modules.size(); ++i) {
    const std::string stem = fmt::format("{}.{}", family, family_name_for(files[i])).substr(0, limits::name_length - 8);
    std::string name = fmt::format("{}.{}", stem, modules[i].type);
    if (std::ranges::contains(names, lower(name), lower)) name = fmt::format("{}-{}.{}", stem, i + 1, modules[i].type);
    names.push_back(name);
  }
  return names;
}

// What the family file says of modules of LLVM IR.
struct IrSettings {
  bool nvvm = true;
  bool line_tables = false;
  bool full_debug = false;
  std::set<std::string> used;
};

IrSettings settings_of(const std::vector<fs::path>& files, const std::vector<Fixture>& texts) {
  IrSettings settings;
  for (const auto& [file, text] : std::views::zip(files, texts)) {
    IrModule module = read_ir(text.module.bytes());
    if (!module.triple.empty() && !module.triple.starts_with("nvptx64")) {
      throw Error(Exit::usage, "{} is for the target {}, not nvptx64; compile the device code alone", file.string(),
                  module.triple);
    }
    settings.nvvm = settings.nvvm && module.nvvm_version;
    settings.line_tables = settings.line_tables || module.line_tables;
    settings.full_debug = settings.full_debug || module.full_debug;
    settings.used.merge(module.used);
  }
  return settings;
}

}  // namespace

std::vector<fs::path> modules_in(const fs::path& folder) {
  std::map<std::string, std::pair<FileType, fs::path>> by_stem;
  for (const fs::path& path : list_folder(folder)) {
    const auto type = type_of_module(path.filename().string());
    if (!type || !fs::is_regular_file(path)) continue;
    auto& chosen = by_stem.try_emplace(path.stem().string(), *type, path).first->second;
    if (*type < chosen.first) chosen = {*type, path};
  }
  return by_stem | std::views::values | std::views::values | std::ranges::to<std::vector>();
}

std::vector<fs::path> module_files(const Strings& paths) {
  std::vector<fs::path> files;
  for (const std::string& path : paths) {
    const std::vector<fs::path> found = fs::is_directory(path) ? modules_in(path) : std::vector<fs::path>{path};
    if (found.empty()) throw Error(Exit::usage, "{} holds no .ll, .llir, .bc or .ptx file", path);
    files.insert(files.end(), found.begin(), found.end());
  }
  return files;
}

std::string family_name_for(const fs::path& path) {
  const fs::path name = fs::is_directory(path) ? fs::canonical(path).filename() : path.stem();
  return as_identifier(name.string()).substr(0, limits::name_length - 4);
}

OwnModule read_own_module(Toolbox& toolbox, const std::vector<fs::path>& files, const std::string& name, bool lto) {
  return own_module_of(toolbox, files, read_modules(files), name, lto);
}

OwnModule own_module_of(Toolbox& toolbox, const std::vector<fs::path>& files, const std::vector<Fixture>& modules,
                        const std::string& name, bool lto) {
  OwnModule own{.fixture = Fixture::of(modules)};
  const Fixture text = as_text(toolbox, own.fixture);
  check_distinct(files, text.modules());
  const Symbols symbols = symbols_of(text);
  const EntryPoints points = entry_points(symbols);
  own.unresolved = unresolved_symbols(symbols);

  std::string routes = "ptx = {}\n";
  std::string settings;
  if (text.type == FileType::ll) {
    const IrSettings ir = settings_of(files, text.modules());
    routes = ir.nvvm ? "llvm = {}\nnvvm = {}\n" : "llvm = {}\n";
    if (ir.line_tables && !ir.full_debug) settings += line_tables_setting;
    if (ir.nvvm && !lto) settings += no_lto_setting;
    for (const auto& [symbol, kind] : ir.nvvm && lto && own.unresolved.empty() ? points : EntryPoints()) {
      if (kind == Symbol::Kind::kernel && !ir.used.contains(symbol)) own.unrooted.push_back(symbol);
    }
  }
  const std::string what = files.front().string() + (files.size() > 1 ? ", with the other modules," : "");
  if (points.empty()) throw Error(Exit::usage, "{} defines no kernel and no exported device function", what);
  if (points.size() > limits::probes_per_family) {
    throw Error(Exit::usage,
                "{} has {} kernels and exported functions, and a family can have no more than {} probes; split it",
                what, points.size(), limits::probes_per_family);
  }

  const Strings names = fixture_names(files, modules, name);
  own.family_text = fmt::format(R"(summary = "The code of {}"
fixture = {}
{}
# No floor is declared. To claim one, write for example {{ min = "sm_75" }}; `evidence floor` measures it.
[targets]
{}
# Each probe must get machine code. To expect more of one, give it lines like these:
#   ptx = {{ "fma.rn.f32" = ">=1" }}
#   sass = {{ "STL*|LDL*" = 0 }}
#   resources = {{ registers = "<=32", spills = 0 }}
# To expect the same of many, put those lines in a [[rule]] table with a glob such as kernels = "*gemm<*".
{})",
                                some_of(names, 3), names.size() == 1 ? json_line(names.front()) : json_line(names),
                                settings, routes, probe_tables(points));
  own.family = std::make_shared<const Family>(parse_family(name, own.family_text, fmt::format("probes/{}.toml", name)));
  return own;
}

}  // namespace evidence
