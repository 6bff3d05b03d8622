#include "project/entry.hpp"

namespace evidence {
namespace {

Status status_after(Change change) {
  switch (change) {
    case Change::unchanged: return Status::unchanged;
    case Change::recorded: return Status::recorded;
    case Change::mended: return Status::mended;
    case Change::retired: return Status::retired;
    case Change::refused: return Status::refused;
  }
  std::unreachable();
}

std::string_view verb_for(Kind kind) {
  switch (kind) {
    case Kind::capture: return "capture";
    case Kind::floor: return "floor --record";
    case Kind::libdevice: return "libdevice extract";
    case Kind::runtime: return "run";
  }
  std::unreachable();
}

}  // namespace

Exit worst(const Entries& entries) {
  Exit exit = Exit::ok;
  for (const Entry& entry : entries) exit = worst(exit, worst(entry.findings));
  return exit;
}

Status failure_status(const Findings& findings) {
  return worst(findings) == Exit::unchecked ? Status::unchecked : Status::failed;
}

void note_applied(const std::map<Key, Applied>& applied, Entries& entries) {
  for (Entry& entry : entries) {
    const auto found = applied.find(entry.key);
    if (found == applied.end() || !entry.findings.empty()) continue;
    const Applied& result = found->second;
    entry.status = status_after(result.change);
    if (!result.withdrawn.empty()) entry.detail = "withdraws " + some_of(result.withdrawn);
    if (result.change != Change::refused) continue;
    entry.findings = {
        {.message = result.reason,
         .next = command_for(entry.key) + " --withdraw 'WHY'    # only if the recorded result is the wrong one"}};
  }
}

std::string command_for(const Key& key) {
  std::string command = fmt::format("evidence {}", verb_for(key.kind));
  if (!key.family.empty()) command += " --family " + key.family;
  if (key.target) command += " --arch " + key.target_name();
  if (key.route) command += " --route " + key.route_name();
  return command + " --toolchain " + key.toolchain;
}

std::string reproducer(const Key& key, const std::string& probe) {
  return fmt::format("evidence show {}/{} --arch {} --route {} --toolchain {} --out repro", key.family, probe,
                     key.target_name(), key.route_name(), key.toolchain);
}

}  // namespace evidence
