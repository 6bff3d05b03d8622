#include "verify/verdict.hpp"

namespace evidence {

Entry verdict_on(const Ledger& ledger, const Seal& seal, Status success, const std::optional<std::string>& difference,
                 Findings findings) {
  if (difference)
    findings.insert(findings.begin(), {.message = fmt::format("the replay differs from {}: {}",
                                                              ledger.chain().where(seal.line), *difference)});
  Entry entry{.key = *seal.key, .status = success, .findings = std::move(findings)};
  if (entry.findings.empty()) return entry;
  entry.status = entry.findings.front().cause == Finding::Cause::vacuous ? Status::vacuous : Status::diverged;
  if (worst(entry.findings) == Exit::unchecked) entry.status = Status::unchecked;
  return entry;
}

const CaptureFacts& facts_as_recorded(const Capture& made) {
  return made.as_recorded ? made.as_recorded->facts : made.facts();
}

}  // namespace evidence
