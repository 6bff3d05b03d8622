#include "probe/unlisted.hpp"

#include <algorithm>
#include <cctype>

#include "base/limits.hpp"
#include "probe/rules.hpp"

namespace evidence {

std::string as_identifier(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
  return text;
}

std::map<std::string, std::string> ids_for(const EntryPoints& points, const std::set<std::string>& taken) {
  std::map<std::string, int> uses;
  for (const auto& [symbol, kind] : points) ++uses[as_identifier(symbol)];
  std::map<std::string, std::string> ids;
  for (const auto& [symbol, kind] : points) {
    std::string& id = ids[symbol] = as_identifier(symbol);
    if (id.size() > limits::name_length || taken.contains(id) || (id != symbol && uses[id] > 1)) {
      id = id.substr(0, limits::name_length - 13) + '_' + sha256(symbol).brief();
    }
    while (taken.contains(id)) id = id.substr(0, id.size() - 12) + sha256(id).brief();
  }
  return ids;
}

FamilyPtr with_unlisted(const FamilyPtr& family, EntryPoints points) {
  std::set<std::string> taken;
  for (const Probe& probe : family->probes) {
    points.erase(probe.symbol);
    taken.insert(probe.id);
  }
  if (points.empty()) return family;
  if (points.size() + taken.size() > limits::probes_per_family) {
    throw Error(Exit::usage, "the module of {} has more than {} kernels and exported functions; split it", family->file,
                limits::probes_per_family);
  }
  Family whole = *family;
  for (const auto& [symbol, id] : ids_for(points, taken)) {
    whole.probes.push_back(
        {.id = id, .symbol = symbol, .device_function = points.at(symbol) != Symbol::Kind::kernel, .unlisted = true});
    apply_rules(whole.rules, whole.probes.back());
  }
  std::ranges::sort(whole.probes, {}, &Probe::id);
  return std::make_shared<const Family>(std::move(whole));
}

}  // namespace evidence
