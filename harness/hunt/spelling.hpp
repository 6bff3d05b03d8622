// A sketch as the `asm` or the `body` of a probe, and many of them as one module.
#pragma once

#include "code/target.hpp"
#include "hunt/sketch.hpp"
#include "probe/signature.hpp"

namespace evidence {

// All its values are integers or predicates.
Signature signature_of(const Sketch& sketch);
std::string sketch_as_ptx(const Sketch& sketch);
std::string sketch_as_ir(const Sketch& sketch);

// A module's memory is rows of one 64-bit word for each thread: the outputs of all programs, and then their inputs.
// These are the rows of one program, in bytes.
struct Placement {
  std::size_t output = 0;
  std::vector<std::size_t> inputs;
};

struct Placed {
  const Sketch* sketch = nullptr;
  std::string_view text;
  Placement at;
  std::size_t kernel = 0;  // these go up from 0
};

inline auto by_kernel(std::span<const Placed> programs) {
  return programs | std::views::chunk_by([](const Placed& a, const Placed& b) { return a.kernel == b.kernel; });
}

// The kernels k0, k1 and so on, without that header. Loads and stores are volatile, as in a rendered probe.
std::string ptx_kernels(std::span<const Placed> programs);
// The program as one line of a function that nothing calls, so that ptxas only checks it.
std::string ptx_unused_line(const Sketch& sketch);
std::string ir_module(std::span<const Placed> programs);

}  // namespace evidence
