#include "hunt/shapes.hpp"

namespace evidence {
namespace {

// A control changes what a step gives, and a loop also what it takes first.
bool controls_match(const SketchStep& wanted, const SketchStep& found, bool is_last) {
  if (wanted.control == found.control) return true;
  return is_last && wanted.control == Control::none &&
         (found.control != Control::loop || wanted.operands[0].kind == Term::Kind::input);
}

class ShapeMatch {
 public:
  ShapeMatch(const Sketch& shape, const Sketch& sketch) : shape_(shape), sketch_(sketch) {}

  // NOLINTBEGIN(misc-no-recursion): each call goes to an earlier step
  bool steps_match(std::size_t of_shape, std::size_t of_sketch) {
    const SketchStep& wanted = shape_.steps[of_shape];
    const SketchStep& found = sketch_.steps[of_sketch];
    const std::size_t count = wanted.verb->operands.size();
    if (wanted.verb->stem != found.verb->stem || found.verb->operands.size() < count ||
        !std::ranges::includes(found.verb->extras,
                               shape_.steps.size() == 1 ? wanted.verb->extras : wanted.verb->options) ||
        !controls_match(wanted, found, of_shape + 1 == shape_.steps.size()))
      return false;
    for (std::size_t k = 0; k < wanted.operands.size(); ++k) {
      const std::size_t place = k < count ? k : k - count + found.verb->operands.size();
      if (!terms_match(wanted.operands[k], found.operands[place])) return false;
    }
    return true;
  }

 private:
  bool terms_match(const Term& wanted, const Term& found) {
    if (wanted.kind == Term::Kind::constant) return found.kind == Term::Kind::constant;
    const auto bound = std::ranges::find(bindings_, wanted, &std::pair<Term, Term>::first);
    if (bound != bindings_.end()) return bound->second == found;
    bindings_.emplace_back(wanted, found);
    return wanted.kind == Term::Kind::input ||
           (found.kind == Term::Kind::result && found.part == wanted.part && steps_match(wanted.index, found.index));
  }
  // NOLINTEND(misc-no-recursion)

  const Sketch& shape_;
  const Sketch& sketch_;
  std::vector<std::pair<Term, Term>> bindings_;
};

}  // namespace

void Shapes::add(const Failure& failure, std::size_t group) {
  if (!explain(failure))
    by_last_stem_[failure.sketch.steps.back().verb->stem].emplace_back(failure.sketch, failure.symptom, group);
}

std::optional<std::size_t> Shapes::find_in(const Sketch& sketch, std::optional<Symptom> symptom) const {
  for (std::size_t step = 0; step < sketch.steps.size(); ++step) {
    const auto found = by_last_stem_.find(sketch.steps[step].verb->stem);
    if (found == by_last_stem_.end()) continue;
    for (const auto& [shape, its_symptom, group] : found->second) {
      if (symptom.value_or(its_symptom) != its_symptom) continue;
      if (ShapeMatch(shape, sketch).steps_match(shape.steps.size() - 1, step)) return group;
    }
  }
  return std::nullopt;
}

}  // namespace evidence
