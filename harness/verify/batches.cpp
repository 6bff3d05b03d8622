#include "verify/batches.hpp"

#include "project/staleness.hpp"

namespace evidence {

const Pins& StoredPins::of(const Seal& seal) {
  const Pins& pins = pins_.get(seal.sources.pins.value(), [&] { return stored_pins(ledger_, seal); });
  if (pins.name != seal.key->toolchain) {
    throw Error(Exit::damaged, "{}: the pins that this seal names are not those of {}",
                ledger_.chain().where(seal.line), seal.key->label());
  }
  return pins;
}

void Batches::add(std::size_t position, const Pins& pins, Job job) {
  Batch& batch = batches_[pins.source.digest()];
  batch.pins = &pins;
  batch.positions.push_back(position);
  batch.jobs.push_back(std::move(job));
}

void Batches::run(Machine& machine, bool terminal,
                  const std::function<void(std::size_t, const Capture&)>& conclude) const {
  for (const auto& [digest, batch] : batches_) {
    const std::vector<Capture> made = run_captures(machine.open(*batch.pins), batch.jobs, {.terminal = terminal});
    machine.workers().for_each("comparing", made.size(), [&](std::size_t k) { conclude(batch.positions[k], made[k]); });
  }
}

}  // namespace evidence
