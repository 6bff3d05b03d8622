#include "capture/notes.hpp"

#include <algorithm>

#include "code/demangle.hpp"

namespace evidence {
namespace {

Strings readable_names(Strings symbols) {
  std::ranges::transform(symbols, symbols.begin(), readable_name);
  return symbols;
}

std::optional<std::string> store_difference(const ProbeFacts& row) {
  if (row.cubins.size() < 2) return std::nullopt;
  const int assembled = count_global_stores(row.cubins.at(Tool::ptxas).sass);
  const int linked = count_global_stores(row.cubins.at(Tool::libnvjitlink).sass);
  if (assembled == linked) return std::nullopt;
  return fmt::format("the two cubins differ in their stores: ptxas's has {}, and nvJitLink's has {}", assembled,
                     linked);
}

}  // namespace

Findings notes_on(const Capture& made) {
  Findings notes;
  if (!made.record) return notes;
  const auto add = [&](const std::string& message, const std::string& probe) {
    notes.push_back({.exit = Exit::ok, .message = message, .probe = probe});
  };
  for (const auto& [text, count] : made.facts().warnings) add(text, "");
  for (const auto& [id, row] : made.facts().probes) {
    for (const auto& [text, count] : row.warnings) add(text, id);
    if (const auto difference = store_difference(row)) add(*difference, id);
  }
  for (const auto& [id, reason] : made.facts().refused) add("known failure: " + reason, id);
  if (!made.lost_variables.empty()) {
    add(fmt::format("nvJitLink deleted {}, with any stores to it, and ptxas did not. If the host reads it, put it in "
                    "@llvm.used",
                    some_of(readable_names(made.lost_variables))),
        "");
  }
  return notes;
}

std::string details_of(const Capture& made) {
  Strings details;
  if (made.record && made.facts().assembled_for != made.job.target)
    details.push_back("assembled for " + made.facts().assembled_for.name());
  if (made.unoptimized) details.emplace_back("not optimised: the PTX says `.target debug`");
  if (made.unoptimized_link) details.emplace_back("nvJitLink does not optimise a module with line tables");
  if (!made.unresolved.empty()) {
    details.push_back(
        fmt::format("relocatable code, not linked: no module defines {}", some_of(readable_names(made.unresolved), 3)));
  }
  Strings unclaimed;
  for (const Probe* probe : made.job.probes) {
    if (probe->unlisted && probe->expectations.empty()) unclaimed.push_back(probe->symbol);
  }
  if (!unclaimed.empty())
    details.push_back(
        fmt::format("no probe for {}, so only its code is checked", some_of(readable_names(unclaimed), 3)));
  return fmt::format("{}", fmt::join(details, "; "));
}

}  // namespace evidence
