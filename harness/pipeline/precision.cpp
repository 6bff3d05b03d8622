#include "pipeline/precision.hpp"

namespace evidence {
namespace {

struct Setting {
  std::string_view option;
  int unless_given = 0;

  [[nodiscard]] std::optional<int> given_in(const Options& options) const {
    std::optional<int> value;
    for (const std::string& word : options.of(Tool::libnvvm)) {
      if (word.starts_with(option)) value = word.ends_with('1') ? 1 : 0;
    }
    return value;
  }
  [[nodiscard]] int in(const Options& options) const { return given_in(options).value_or(unless_given); }
};

constexpr Setting flush_to_zero{.option = "-ftz=", .unless_given = 0};
constexpr Setting precise_division{.option = "-prec-div=", .unless_given = 1};
constexpr Setting precise_root{.option = "-prec-sqrt=", .unless_given = 1};
constexpr Setting contraction{.option = "-fma=", .unless_given = 1};

// Compares the key with `name` a letter at a time, up to its NUL, and goes on to the next name at the first difference.
std::string reflect_answer(std::size_t number, std::string_view name, int value) {
  std::string text;
  for (std::size_t i = 0; i <= name.size(); ++i) {
    text += fmt::format(
        "key{0}.{1}:\n  %at{0}.{1} = getelementptr i8, i8* %key, i64 {1}\n  %letter{0}.{1} = load i8, i8* %at{0}.{1}\n"
        "  switch i8 %letter{0}.{1}, label %key{2}.0 [ i8 {3}, label %key{0}.{4} ]\n",
        number, i, number + 1, i < name.size() ? static_cast<int>(name[i]) : 0, i + 1);
  }
  return text + fmt::format("key{}.{}:\n  ret i32 {}\n", number, name.size() + 1, value);
}

}  // namespace

Strings precision_options(const Options& options, bool all) {
  Strings words;
  for (const Setting& setting : {flush_to_zero, precise_division, precise_root, contraction}) {
    if (all || setting.given_in(options)) words.push_back(fmt::format("{}{}", setting.option, setting.in(options)));
  }
  return words;
}

Blob reflect_module(const Options& options, std::optional<int> ftz_flag, Target target) {
  const std::vector<std::pair<std::string_view, int>> answers = {
      {"__CUDA_ARCH", target.number * 10},
      {"__CUDA_FTZ", ftz_flag.value_or(flush_to_zero.in(options))},
      {"__CUDA_PREC_DIV", precise_division.in(options)},
      {"__CUDA_PREC_SQRT", precise_root.in(options)}};
  std::string text = "target triple = \"nvptx64-nvidia-cuda\"\ndefine i32 @__nvvm_reflect(i8* %key) alwaysinline {\n";
  for (std::size_t i = 0; i < answers.size(); ++i) text += reflect_answer(i, answers[i].first, answers[i].second);
  return Blob(text + fmt::format("key{}.0:\n  ret i32 0\n}}\n", answers.size()));
}

}  // namespace evidence
