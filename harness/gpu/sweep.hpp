// Running a unary probe on all its inputs.
#pragma once

#include "gpu/column.hpp"
#include "gpu/driver.hpp"
#include "probe/family.hpp"

namespace evidence {

// Outputs are filled with these first. They differ, so two kernels that both store nothing do not agree.
constexpr unsigned char poison = 0xcd;
constexpr unsigned char peer_poison = 0x5a;

struct Doubt {
  std::size_t output = 0;
  Bits input = 0;
  Bits result = 0;
};

struct Sweep {
  std::uint64_t inputs = 0;
  std::vector<Doubt> doubts;  // left empty when there are too many, since which ones were kept is a matter of timing
  bool overflowed = false;
  std::vector<Bits> worst;  // the inputs with the largest errors
};

// `checker` is the loaded module of render_checker. `peer` is the kernel to compare with, for a probe with no oracle.
Sweep sweep(Driver& driver, const Probe& probe, void* checker, void* kernel, void* peer);

}  // namespace evidence
