// The reduced programs that are known to fail, as patterns. A program that contains one is not tried.
#pragma once

#include <unordered_map>

#include "hunt/bench.hpp"

namespace evidence {

// A program contains a shape if some of its steps have the shape's stems, at least its options, and its controls
// and wiring. Of a shape with one step, all extras count. A constant stands for any constant, and an input for any
// value.
class Shapes {
 public:
  void add(const Failure& failure, std::size_t group);
  // The group of a shape that its program contains, and that fails with its symptom.
  [[nodiscard]] std::optional<std::size_t> explain(const Failure& failure) const {
    return find_in(failure.sketch, failure.symptom);
  }
  [[nodiscard]] bool are_in(const Sketch& sketch) const { return find_in(sketch, std::nullopt).has_value(); }

 private:
  struct Shape {
    Sketch sketch;
    Symptom symptom = Symptom::wrong;
    std::size_t group = 0;
  };
  [[nodiscard]] std::optional<std::size_t> find_in(const Sketch& sketch, std::optional<Symptom> symptom) const;

  std::unordered_map<std::string, std::vector<Shape>> by_last_stem_;
};

}  // namespace evidence
