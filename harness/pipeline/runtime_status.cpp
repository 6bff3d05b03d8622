#include "pipeline/runtime_status.hpp"

#include <algorithm>

namespace evidence {

std::string runtime_subject(const Probe& probe, const ProbeFacts& facts) {
  Hasher hasher;
  hasher.digest(probe.runtime_claim).text(facts.ptx_code);
  for (const auto& [tool, code] : facts.cubins) hasher.text(tool).digest(code.code);
  return hasher.finish().hex();
}

std::string RuntimeRow::status() const {
  if (!current) return "stale";
  const std::string outcome = result.value("outcome", "");
  return jit && outcome == "passed" ? "passed by JIT" : outcome;
}

std::ptrdiff_t weight_of(std::string_view status) {
  constexpr auto order =
      std::to_array<std::string_view>({"unexecuted", "stale", "passed by JIT", "passed", "known failure"});
  return std::ranges::find(order, status) - order.begin();
}

std::map<std::string, RuntimeRow> runtime_rows(const Ledger& ledger, const Key& key, const Family& family,
                                               const CaptureFacts* capture) {
  const Document document{.file = key.evidence_file(), .root = ledger.evidence(key), .exit = Exit::damaged};
  const Field root(document);
  std::map<std::string, RuntimeRow> rows;
  for (const auto& [id, row] : root.at("probes").members()) {
    const Probe* const probe = family.find(id);
    const bool known = probe != nullptr && probe->runnable && capture != nullptr && capture->probes.contains(id);
    static_cast<void>(row.at("outcome").text());
    rows[id] = {.key = key,
                .device = root.at("device").text(),
                .driver = root.at("driver").text(),
                .jit = root.flag("jit"),
                .current = known && row.text("subject") == runtime_subject(*probe, capture->probes.at(id)),
                .result = row.json()};
  }
  return rows;
}

Key capture_key_of(Key runtime) {
  runtime.kind = Kind::capture;
  runtime.variant.clear();
  return runtime;
}

std::vector<Key> runtime_keys_of(const Ledger& ledger, const Key& capture) {
  Key first = capture;
  first.kind = Kind::runtime;
  std::vector<Key> keys;
  const auto& all = ledger.chain().by_key();
  for (auto entry = all.lower_bound(first); entry != all.end() && capture_key_of(entry->first) == capture; ++entry) {
    if (ledger.standing(entry->first).state == Standing::State::sealed) keys.push_back(entry->first);
  }
  return keys;
}

std::optional<std::string> runtime_staleness(const Ledger& ledger, const Key& key, const Family& family) {
  const Standing::State state = ledger.standing(key).state;
  if (state == Standing::State::disputed) return "stale: two branches recorded different results";
  if (state != Standing::State::sealed)
    return fmt::format("stale: {} is missing or is not the current one", key.evidence_file());
  const Key ran = capture_key_of(key);
  if (ledger.standing(ran).state != Standing::State::sealed) return "stale: the capture that it ran is not current";
  const CaptureFacts capture = read_capture_facts(ledger.evidence_text(ran), ran.evidence_file());
  Strings changed;
  for (const auto& [id, row] : runtime_rows(ledger, key, family, &capture)) {
    if (!row.current) changed.push_back(id);
  }
  if (changed.empty()) return std::nullopt;
  return "stale: the code or the oracle changed for " + some_of(changed);
}

}  // namespace evidence
