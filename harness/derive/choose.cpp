#include "derive/choose.hpp"

#include "derive/families.hpp"
#include "probe/fixture.hpp"

namespace evidence {
namespace {

using Verdicts = std::vector<Selected::Result>;

// The targets that have all there is: no other has every feature of one of them.
std::vector<Target> richest_targets(const Pins& pins) {
  const auto all = std::views::keys(pins.abilities.llc);
  std::vector<Target> richest;
  for (const Target target : all) {
    const auto covers = [&](Target other) { return other != target && other.has_features_of(target); };
    if (pins.abilities.ptxas.contains(target) &&
        std::ranges::none_of(all, [&](Target other) { return pins.abilities.ptxas.contains(other) && covers(other); }))
      richest.push_back(target);
  }
  return richest;
}

// `selected` if some target selects the form, and otherwise what the last one said.
Verdicts select_somewhere(Toolbox& toolbox, const IntrinsicForms& forms) {
  constexpr std::size_t per_task = 500;
  const Pins& pins = toolbox.pins();
  Verdicts verdicts(forms.size(), Selected::Result::unknown);
  toolbox.workers().for_each("choosing forms", (forms.size() + per_task - 1) / per_task, [&](std::size_t task) {
    std::map<std::size_t, std::string> open;
    for (std::size_t i = task * per_task; i < std::min(forms.size(), (task + 1) * per_task); ++i) {
      const FamilyPtr family = trial_family("form", {{.form = forms[i]}});
      open[i] = render_fixture(all_probes(*family), {.route = Route::llvm}, false).module.bytes();
    }
    for (const Target target : richest_targets(pins)) {
      if (open.empty()) break;
      const auto texts = std::views::values(open);
      const std::vector<Selected> answers = select_each(toolbox,
                                                        {"-mtriple=nvptx64-nvidia-cuda", "-mcpu=" + target.name(),
                                                         "-mattr=" + pins.abilities.ptx.rbegin()->feature()},
                                                        {texts.begin(), texts.end()});
      for (const auto& [i, answer] : std::views::zip(std::views::keys(open), answers)) verdicts[i] = answer.result;
      std::erase_if(open, [&](const auto& entry) {
        return verdicts[entry.first] == Selected::Result::selected ||
               verdicts[entry.first] == Selected::Result::invalid;
      });
    }
  });
  return verdicts;
}

struct Choice {
  IntrinsicForms selected;
  IntrinsicForms valid;  // and not selected
};

// Tries the forms that `more` proposes for each intrinsic, all together.
void try_forms(Toolbox& toolbox, std::vector<Choice>& choices, const std::function<IntrinsicForms(std::size_t)>& more) {
  IntrinsicForms forms;
  std::vector<std::size_t> owners;
  for (std::size_t i = 0; i < choices.size(); ++i) {
    std::ranges::move(more(i), std::back_inserter(forms));
    owners.resize(forms.size(), i);
  }
  const Verdicts verdicts = select_somewhere(toolbox, forms);
  for (std::size_t k = 0; k < forms.size(); ++k) {
    Choice& choice = choices[owners[k]];
    if (verdicts[k] == Selected::Result::selected) {
      choice.selected.push_back(std::move(forms[k]));
    } else if (verdicts[k] != Selected::Result::invalid) {
      choice.valid.push_back(std::move(forms[k]));
    }
  }
}

}  // namespace

std::vector<IntrinsicForms> choose_forms(Toolbox& toolbox, const std::vector<IntrinsicForms>& candidates) {
  std::vector<Choice> choices(candidates.size());
  try_forms(toolbox, choices, [&](std::size_t i) {
    IntrinsicForms forms;
    for (const IntrinsicForm& typed : candidates[i])
      std::ranges::move(with_immediates(typed), std::back_inserter(forms));
    return forms;
  });
  // A legal value may have been tried only beside one that does not go with it.
  try_forms(toolbox, choices, [&](std::size_t i) {
    IntrinsicForms forms;
    const auto same_types = [](const IntrinsicForm& a, const IntrinsicForm& b) { return a.name == b.name; };
    for (const auto alike : choices[i].selected | std::views::chunk_by(same_types))
      std::ranges::move(with_missing_values({alike.begin(), alike.end()}), std::back_inserter(forms));
    return forms;
  });
  try_forms(toolbox, choices, [&](std::size_t i) {
    IntrinsicForms forms;
    for (const IntrinsicForm& form :
         choices[i].selected.empty() && choices[i].valid.empty() ? candidates[i] : IntrinsicForms())
      std::ranges::move(with_constant_operand(form), std::back_inserter(forms));
    return forms;
  });

  std::vector<IntrinsicForms> chosen;
  for (Choice& choice : choices) {
    if (choice.selected.empty() && !choice.valid.empty()) choice.selected = {choice.valid.front()};
    chosen.push_back(std::move(choice.selected));
  }
  return chosen;
}

}  // namespace evidence
