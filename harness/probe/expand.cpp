#include "probe/expand.hpp"

#include <algorithm>
#include <cctype>

#include "base/limits.hpp"

namespace evidence {
namespace {

using Bindings = std::map<std::string, const Json*>;
using Axes = std::vector<std::pair<std::string, std::vector<Field>>>;

Axes axes_of(const Field& probe) {
  Axes axes;
  if (const auto each = probe.find("each")) {
    for (const auto& [name, values] : each->members()) {
      axes.emplace_back(name, values.items());
      if (axes.back().second.empty()) values.fail(fmt::format("'{}' has no values, so there would be no probe", name));
    }
  }
  return axes;
}

// Stops growing past the limit, so it cannot overflow.
std::size_t combinations(const Axes& axes) {
  std::size_t product = 1;
  for (const auto& [name, values] : axes) product = std::min(product * values.size(), limits::probes_per_family + 1);
  return product;
}

// A value that is a table binds its members too, as ${name.member}.
Bindings bindings_for(const Axes& axes, std::size_t index) {
  Bindings bindings;
  for (const auto& [name, values] : axes) {
    const Json& value = values[index % values.size()].json();
    index /= values.size();
    bindings[name] = &value;
    if (!value.is_object()) continue;
    for (const auto& member : value.items()) bindings[name + '.' + member.key()] = &member.value();
  }
  return bindings;
}

class Filler {
 public:
  Filler(const Field& origin, const Bindings& bindings, std::size_t& bytes)
      : origin_(origin), bindings_(bindings), bytes_(bytes) {}

  Json fill(const Json& value, std::size_t depth = 0) {
    spend(sizeof(Json), depth);
    if (value.is_string()) {
      const auto& text = value.get_ref<const std::string&>();
      // A string that is one variable takes that value whole, be it a number, a list or a table.
      if (variable_at(text, 0) && text.find('}') == text.size() - 1) return fill(lookup(text), depth + 1);
      return fill_text(text, depth);
    }
    if (!value.is_structured()) return value;
    Json filled = value.is_array() ? Json::array() : Json::object();
    for (const auto& member : value.items()) {
      if (value.is_array()) {
        filled.push_back(fill(member.value(), depth + 1));
      } else if (depth > 0 || (member.key() != "each" && member.key() != "except")) {
        const std::string key = fill_text(member.key(), depth);
        if (filled.contains(key)) origin_.fail(fmt::format("two keys of one table both become '{}'", key));
        filled[key] = fill(member.value(), depth + 1);
      }
    }
    return filled;
  }

 private:
  // LLVM's own ${0:x} is no variable.
  static bool variable_at(std::string_view text, std::size_t at) {
    return text.substr(at).starts_with("${") && at + 2 < text.size() &&
           std::isalpha(static_cast<unsigned char>(text[at + 2])) != 0;
  }

  void spend(std::size_t bytes, std::size_t depth) {
    bytes_ += bytes;
    if (depth > limits::nesting / 2) origin_.fail("its values are nested too deeply, or a variable refers to itself");
    if (bytes_ > limits::expanded_family_bytes) {
      origin_.fail(fmt::format("the family expands to more than {} MiB", limits::expanded_family_bytes >> 20));
    }
  }

  [[nodiscard]] const Json& lookup(std::string_view variable) const {
    const std::string name(variable.substr(2, variable.find('}') - 2));
    if (const auto found = bindings_.find(name); found != bindings_.end()) return *found->second;
    Strings names;
    for (const auto& binding : bindings_) names.push_back(binding.first);
    origin_.fail(fmt::format("`each` gives no value for ${{{}}}{}", name, suggestion(name, names)));
  }

  std::string fill_text(std::string_view text, std::size_t depth) {
    spend(text.size() + 1, depth);
    std::string filled;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const std::size_t end = text[at] == '$' && variable_at(text, at) ? text.find('}', at) : std::string_view::npos;
      if (end == std::string_view::npos) {
        filled += text[at];
        continue;
      }
      const std::string_view variable = text.substr(at, end + 1 - at);
      const Json& value = lookup(variable);
      if (value.is_structured())
        origin_.fail(fmt::format("{} is a list or a table, and cannot be part of a string", variable));
      filled += value.is_string() ? fill_text(value.get_ref<const std::string&>(), depth + 1) : value.dump();
      at = end;
    }
    return filled;
  }

  const Field& origin_;
  const Bindings& bindings_;
  std::size_t& bytes_;
};

// `except = [{ op = "div", sat = ".sat" }]` drops the combinations that agree with all of one entry.
bool is_excepted(const Json& rule, const Bindings& bindings) {
  return std::ranges::all_of(rule.items(), [&](const auto& wanted) {
    const auto found = bindings.find(wanted.key());
    return found != bindings.end() && *found->second == wanted.value();
  });
}

}  // namespace

std::vector<Expansion> expand_probes(const std::vector<Field>& templates) {
  std::size_t total = 0;
  for (const Field& probe : templates) {
    total += combinations(axes_of(probe));
    if (total > limits::probes_per_family) {
      probe.fail(fmt::format("the family would have more than {} probes; split it", limits::probes_per_family));
    }
  }
  std::vector<Expansion> expansions;
  std::size_t bytes = 0;
  for (const Field& probe : templates) {
    const Axes axes = axes_of(probe);
    const std::vector<Field> rules = probe.items("except");
    for (const Field& rule : rules) {
      if (rule.members().empty()) rule.fail("an empty `except` entry would drop every probe");
    }
    std::vector<bool> used(rules.size());
    for (std::size_t index = 0, count = combinations(axes); index < count; ++index) {
      const Bindings bindings = bindings_for(axes, index);
      bool dropped = false;
      for (std::size_t i = 0; i < rules.size(); ++i) {
        if (is_excepted(rules[i].json(), bindings)) used[i] = dropped = true;
      }
      if (!dropped) expansions.push_back({.origin = probe, .probe = Filler(probe, bindings, bytes).fill(probe.json())});
    }
    for (std::size_t i = 0; i < rules.size(); ++i) {
      if (!used[i]) rules[i].fail("this `except` entry matches no combination");
    }
  }
  return expansions;
}

}  // namespace evidence
