// What a cubin says of itself as a whole: its target, and its calls by pointer.
#pragma once

#include <set>

#include "code/elf.hpp"
#include "code/target.hpp"

namespace evidence {

Target target_of_cubin(const ElfFile& elf);

// Both are sets of symbols, by their numbers.
struct CallGraph {
  std::set<std::size_t> address_taken;
  std::set<std::size_t> call_pointers;
};
CallGraph read_call_graph(const ElfFile& elf);

}  // namespace evidence
