// The launches and the inputs on which a program is tried.
#pragma once

#include "oracle/predict.hpp"

namespace evidence {

// What a program asks of one of its inputs.
struct Demand {
  Operand operand;               // as the step that reads it says
  std::vector<Bits> boundaries;  // of a lane of it, or of what it points to
  std::size_t region = 0;        // of a pointer: where its part of a block's memory starts
};

struct Experiment {
  Program program;
  std::vector<Demand> demands;
  std::size_t memory_bytes = 0;  // of one block
  std::vector<Launch> launches;
  bool is_exhaustive = false;  // it has so few input bits that it gets every value of them

  // How many results it asks for, each of one thread.
  [[nodiscard]] std::size_t elements() const;
  [[nodiscard]] std::size_t elements_of(const Launch& launch) const;
  [[nodiscard]] Case draw(const Launch& launch, std::size_t block) const;
};

// Nothing if no launch is legal, or if the model could vouch for none of the results.
std::optional<Experiment> design_experiment(Program program);

}  // namespace evidence
