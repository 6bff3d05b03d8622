#include "pipeline/calls.hpp"

#include <algorithm>

#include "code/lexer.hpp"
#include "code/ptx.hpp"
#include "code/reach.hpp"

namespace evidence {
namespace {

constexpr std::string_view stand_in = "evidence_intrinsic_";

// Those that only steer the optimiser must go on doing so.
bool is_operation(const std::string& name, const Symbol& symbol) {
  constexpr auto hints =
      name_list("llvm.assume", "llvm.dbg.", "llvm.expect", "llvm.experimental.", "llvm.invariant.", "llvm.is.constant",
                "llvm.lifetime.", "llvm.mem", "llvm.nvvm.reflect", "llvm.objectsize");
  return name.starts_with("llvm.") && symbol.is_function() && !symbol.signature.contains("metadata") &&
         !symbol.signature.contains("token") &&
         std::ranges::none_of(hints, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

// A stand-in that has a result is said to have no other effect, so that an unused one is deleted.
Blob with_stand_ins(std::string_view text, const Symbols& symbols, const Strings& intrinsics, bool modern) {
  std::string changed;
  std::size_t copied = 0;
  bool declaring = false;
  for (Lexer lexer(text, Lexer::Language::llvm); !lexer.done();) {
    const std::size_t at = lexer.offset();
    const std::string_view token = lexer.take();
    if (token == "declare") declaring = true;
    if (!token.starts_with('@')) continue;
    const bool declared = std::exchange(declaring, false);
    const std::string name = replace_all(token.substr(1), "\"", "");
    const auto found = std::ranges::lower_bound(intrinsics, name);
    if (found == intrinsics.end() || *found != name || at < copied) continue;
    changed += fmt::format("{}@{}{}", text.substr(copied, at - copied), stand_in, found - intrinsics.begin());
    copied = at + token.size();
    if (!declared) continue;
    lexer.skip_brackets();
    const std::size_t close = text.rfind(')', lexer.offset() - 1) + 1;
    changed += replace_all(text.substr(copied, close - copied), "immarg", "");
    if (!symbols.at(name).signature.starts_with("void("))
      changed += modern ? " nounwind readnone willreturn" : " nounwind readnone";
    copied = std::min(text.find('\n', close), text.size());
  }
  return Blob(changed.append(text.substr(copied)));
}

}  // namespace

std::map<std::string, Strings> compiled_calls(Toolbox& toolbox, const Job& job) {
  if (job.rendered() || job.route == Route::ptx) return {};
  Compilation compilation = compilation_of(job, toolbox.pins());
  std::vector<Fixture> modules = as_text(toolbox, job.fixture).modules();
  const Symbols source = symbols_of(Fixture::of(modules));
  Strings intrinsics;
  for (const auto& [name, symbol] : source) {
    if (is_operation(name, symbol)) intrinsics.push_back(name);
  }
  if (intrinsics.empty()) return {};
  const bool modern = job.route == Route::llvm || job.target.number >= 100;
  for (Fixture& module : modules) module.module = with_stand_ins(module.module.bytes(), source, intrinsics, modern);
  compilation.fixture = Fixture::of(modules);

  const Stages stages = assemble(toolbox, compilation, false);
  const Stage& last = stages.back();
  if (!is_conclusive(last.result.outcome)) throw Error(Exit::unchecked, "{}", last.failure(last.result.reason));
  if (!last.result.succeeded()) return {};
  const Symbols symbols = read_ptx(ptx_modules(job.fixture, stages)).symbols;
  std::map<std::string, Strings> calls;
  for (const Probe* probe : job.probes) {
    for (const std::string& name : reached_from(symbols, probe->symbol, Through::everything)) {
      const auto number = name.starts_with(stand_in) ? parse_count(name.substr(stand_in.size())) : std::nullopt;
      if (number && std::cmp_less(*number, intrinsics.size())) calls[probe->id].push_back(intrinsics[*number]);
    }
  }
  for (auto& [id, names] : calls) std::ranges::sort(names);
  return calls;
}

}  // namespace evidence
