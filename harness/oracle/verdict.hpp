// What a GPU made of one block's inputs, against the model.
#pragma once

#include <set>

#include "oracle/experiment.hpp"

namespace evidence {

struct Observed {
  std::vector<Bits> outputs;  // as Case::inputs
  std::string memory;
};

struct ModelVerdict {
  std::uint64_t judged = 0;  // the results of which the model promises some bit
  std::uint64_t wrong = 0;
  std::string example;                  // the first wrong one
  std::set<std::size_t> known_outputs;  // those of which it promised some bit in some thread

  void merge(const ModelVerdict& other);
};

// Whether the manual allows all that the blocks of this case do.
bool is_legal(const Program& program, const Launch& launch, const Case& given);

// One verdict for each of `builds`, which ran the same legal case. Where the hardware may choose, such as the order of
// atomics, the threads that depend on one choice must all fit the same.
std::vector<ModelVerdict> judge_case(const Program& program, const Launch& launch, bool hopper, const Case& given,
                                     std::span<const Observed> builds);

}  // namespace evidence
