#include "probe/fixture.hpp"

#include <algorithm>
#include <set>

#include "base/limits.hpp"
#include "code/ir.hpp"
#include "code/ptx.hpp"
#include "code/reach.hpp"

namespace evidence {
namespace {

constexpr std::string_view module_head =
    R"(; Rendered by `evidence capture` from the family in probes/. Edit that file, not this one.
target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"
)";

}  // namespace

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
    used.push_back(fmt::format("\n  i8* bitcast ({}* @{} to i8*)", alias->second, name));
    std::string annotation = fmt::format("{}* @{}", alias->second, name);
    for (const auto& [key, value] : probe.launch) annotation += fmt::format(", !\"{}\", i32 {}", key, value);
    annotations.push_back(std::move(annotation));
  };
  for (const Probe* probe : probes) {
    const std::string control = control_name(*probe);
    if (with_controls && controls.insert(control).second) add(control, render_control(*probe, dialect), *probe);
    add(probe->symbol, render_probe(*probe, dialect), *probe);
  }

  std::string text = fmt::format("{}\n{}\n{}", module_head, fmt::join(declarations, "\n"), definitions);
  if (!used.empty()) {
    text += fmt::format("\n@llvm.used = appending global [{} x i8*] [{}\n], section \"llvm.metadata\"\n", used.size(),
                        fmt::join(used, ","));
  }
  return {.module = Blob(text + nvvm_metadata(annotations))};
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

bool is_rendered(std::string_view text) { return text.starts_with(module_head.substr(0, module_head.find(" from"))); }

Fixture read_fixture(const fs::path& file) {
  const std::string extension = lower(file.extension().string());
  if (extension == ".bc") return {.type = FileType::bc, .module = Blob(read_file(file, limits::module_bytes))};
  if (extension != ".ll" && extension != ".ptx")
    throw Error(Exit::usage, "{} is not a .ll, .bc or .ptx file", file.string());
  std::string text = read_text(file, limits::module_bytes);
  while (text.ends_with('\0')) text.pop_back();  // libNVVM and NVRTC count a NUL in what they return
  if (text.contains('\0')) {
    throw Error(Exit::usage, "{} holds NUL bytes: it is binary or UTF-16, and must be UTF-8 text", file.string());
  }
  return {.type = extension == ".ll" ? FileType::ll : FileType::ptx, .module = Blob(std::move(text))};
}

Symbols symbols_of(const Fixture& fixture) {
  if (fixture.type == FileType::ptx) return read_ptx(fixture.module.bytes()).symbols;
  return read_ir(fixture.module.bytes()).symbols;
}

Fixture narrow_fixture(const Fixture& fixture, const Probes& keep) {
  const Symbols symbols = symbols_of(fixture);
  std::set<std::string> needed;
  for (const Probe* probe : keep) needed.merge(reached_from(symbols, probe->symbol));
  std::map<std::size_t, std::size_t> cuts;
  for (const auto& [name, symbol] : symbols) {
    if (!needed.contains(name) && symbol.end > symbol.body) cuts[symbol.body] = symbol.end;
  }
  const std::string_view text = fixture.module.bytes();
  std::string narrowed;
  std::size_t copied = 0;
  for (const auto& [begin, end] : cuts) {
    narrowed.append(text.substr(copied, begin - copied))
        .append(fixture.type == FileType::ptx ? "{\n\tret;\n}" : "{\n  unreachable\n}");
    copied = end;
  }
  return {.type = fixture.type, .module = Blob(narrowed.append(text.substr(copied)))};
}

bool has_opaque_pointers(const Fixture& fixture) {
  constexpr int first_opaque_release = 15;
  if (fixture.type == FileType::bc) return bitcode_producer(fixture.module.bytes()).value_or(0) >= first_opaque_release;
  return read_ir(fixture.module.bytes()).opaque_pointers;
}

}  // namespace evidence
