#include "probe/fixture.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "base/limits.hpp"
#include "code/ptx.hpp"
#include "code/reach.hpp"

namespace evidence {
namespace {

constexpr std::string_view rendered_mark = "; Rendered by `evidence capture`";

std::string module_head(bool long_layout = false) {
  return fmt::format("{} from the family in probes/. Edit that file, not this one.\n{}", rendered_mark,
                     nvptx_target_lines(long_layout));
}

}  // namespace

Fixture Fixture::of(std::vector<Fixture> modules) {
  Fixture first = std::move(modules.at(0));
  first.linked.assign(modules.begin() + 1, modules.end());
  return first;
}

std::vector<Fixture> Fixture::modules() const {
  std::vector<Fixture> all = {{.type = type, .module = module}};
  all.insert(all.end(), linked.begin(), linked.end());
  return all;
}

Digest Fixture::digest() const {
  Digest all = module.digest();
  for (const Fixture& other : linked) all = Hasher().digest(all).digest(other.module.digest()).finish();
  return all;
}

Fixture render_fixture(const Probes& probes, Dialect dialect, bool with_controls) {
  std::set<std::string> declarations;
  std::set<std::string> controls;
  std::map<std::string, std::string> aliases;
  std::string definitions;
  Strings used;
  Strings annotations;
  const auto add = [&](const std::string& name, const Kernel& kernel, const Probe& probe) {
    declarations.insert(kernel.declarations.begin(), kernel.declarations.end());
    // A kernel's type is long, and is needed twice more.
    const auto [alias, fresh] =
        aliases.try_emplace(kernel.type, fmt::format("%kernel.{}", sha256(kernel.type).hex().substr(0, 8)));
    if (fresh) declarations.insert(fmt::format("{} = type {}", alias->second, kernel.type));
    definitions += '\n' + kernel.definition;
    std::string annotation = used.emplace_back(fmt::format("{}* @{}", alias->second, name));
    for (const auto& [key, value] : probe.launch) annotation += fmt::format(", !\"{}\", i32 {}", key, value);
    annotations.push_back(std::move(annotation));
  };
  for (const Probe* probe : probes) {
    const std::string control = control_name(*probe);
    if (with_controls && controls.insert(control).second) add(control, render_control(*probe, dialect), *probe);
    add(probe->symbol, render_probe(*probe, dialect), *probe);
  }

  std::string text =
      fmt::format("{}\n{}\n{}", module_head(dialect.long_layout), fmt::join(declarations, "\n"), definitions);
  if (!used.empty()) text += llvm_used(used);
  return {.module = Blob(text + nvvm_metadata(annotations))};
}

Fixture render_calls(std::span<const IntrinsicCall> calls) {
  std::string text = module_head();
  for (int number = 0; const auto& [name, result, arguments] : calls) {
    Strings types;
    Strings parameters;
    Strings values;
    for (const auto& [type, integer] : arguments) {
      const bool kept = !integer.empty() && (type == "i1" || name.starts_with("llvm.nvvm."));
      types.push_back(type);
      values.push_back(kept ? fmt::format("{} {}", type, integer) : fmt::format("{} %a{}", type, values.size()));
      if (!kept) parameters.push_back(values.back());
    }
    const bool is_void = result == "void";
    text +=
        fmt::format("declare {0} @{1}({2})\ndefine {0} @call{3}({4}) {{\n  {5}call {0} @{1}({6})\n  ret {0}{7}\n}}\n",
                    result, name, fmt::join(types, ", "), number++, fmt::join(parameters, ", "),
                    is_void ? "" : "%r = ", fmt::join(values, ", "), is_void ? "" : " %r");
  }
  return {.module = Blob(text + nvvm_metadata({}))};
}

std::string llvm_used(const Strings& kernels) {
  return fmt::format(
      "\n@llvm.used = appending global [{} x i8*] [\n  i8* bitcast ({} to i8*)\n], section \"llvm.metadata\"\n",
      kernels.size(), fmt::join(kernels, " to i8*),\n  i8* bitcast ("));
}

std::string nvvm_metadata(const Strings& kernels) {
  // Numbered from 1, since !0 is the version.
  std::string text = "\n!nvvmir.version = !{!0}\n!0 = !{i32 2, i32 0}\n!nvvm.annotations = !{";
  for (std::size_t i = 1; i <= kernels.size(); ++i) text += fmt::format("{}!{}", i > 1 ? ", " : "", i);
  text += "}\n";
  for (std::size_t i = 1; i <= kernels.size(); ++i)
    text += fmt::format("!{} = !{{{}, !\"kernel\", i32 1}}\n", i, kernels[i - 1]);
  return text;
}

bool is_rendered(std::string_view text) { return text.starts_with(rendered_mark); }

Fixture read_fixture(const fs::path& file) {
  const std::optional<FileType> type = type_of_module(file.filename().string());
  if (!type) throw Error(Exit::usage, "{} is not a .ll, .llir, .bc or .ptx file", file.string());
  if (type == FileType::bc) return {.type = FileType::bc, .module = Blob(read_file(file, limits::module_bytes))};
  std::string text = read_text(file, limits::module_bytes);
  while (text.ends_with('\0')) text.pop_back();  // libNVVM and NVRTC count a NUL in what they return
  if (text.contains('\0')) {
    throw Error(Exit::usage, "{} holds NUL bytes: it is binary or UTF-16, and must be UTF-8 text", file.string());
  }
  return {.type = *type, .module = Blob(std::move(text))};
}

Symbols symbols_of(const Fixture& fixture) {
  std::vector<Symbols> modules;
  for (const Fixture& one : fixture.modules()) {
    const std::string& text = one.module.bytes();
    modules.push_back(one.type == FileType::ptx ? read_ptx(text).symbols : read_ir(text).symbols);
  }
  return link_symbols(std::move(modules));
}

Fixture narrow_fixture(const Fixture& fixture, const Probes& keep) {
  const Symbols symbols = symbols_of(fixture);
  std::set<std::string> needed;
  for (const Probe* probe : keep) needed.merge(reached_from(symbols, probe->symbol));
  std::vector<Fixture> modules = fixture.modules();
  std::vector<std::map<std::size_t, std::size_t>> cuts(modules.size());
  for (const auto& [name, symbol] : symbols) {
    if (!needed.contains(name) && symbol.end > symbol.body) cuts.at(symbol.module)[symbol.body] = symbol.end;
  }

  for (const auto& [one, bodies] : std::views::zip(modules, cuts)) {
    const std::string_view text = one.module.bytes();
    std::string narrowed;
    std::size_t copied = 0;
    for (const auto& [begin, end] : bodies) {
      narrowed.append(text.substr(copied, begin - copied))
          .append(one.type == FileType::ptx ? "{\n\tret;\n}" : "{\n  unreachable\n}");
      copied = end;
    }
    one.module = Blob(narrowed.append(text.substr(copied)));
  }
  return Fixture::of(std::move(modules));
}

bool has_opaque_pointers(const Fixture& fixture) {
  constexpr int first_opaque_release = 15;
  return std::ranges::any_of(fixture.modules(), [](const Fixture& one) {
    if (one.type == FileType::bc) return bitcode_producer(one.module.bytes()).value_or(0) >= first_opaque_release;
    return read_ir(one.module.bytes()).opaque_pointers;
  });
}

}  // namespace evidence
