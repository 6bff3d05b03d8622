// A probe's examples on the GPU.
#pragma once

#include "code/model.hpp"
#include "gpu/driver.hpp"
#include "probe/family.hpp"

namespace evidence {

// What is wrong with the first example that does not hold; nothing if all do.
std::optional<std::string> try_examples(Driver& driver, const Probe& probe, void* kernel);

// Refuses examples whose parameters are not those of the kernel's PTX, which the driver would read all the same.
// It also refuses examples that a kernel which does nothing would meet.
void check_own_examples(const Family& family, const Probe& probe, const Symbol& kernel);

}  // namespace evidence
