// The catalog as a reference table.
#include <algorithm>

#include "report/catalog.hpp"

namespace evidence {
namespace {

std::string text_at(const Json& object, const char* key) { return object.value(key, ""); }

// A target is followed by its routes unless it has them all, and by what is wrong with it.
std::string evidence_text(const Json& probe) {
  std::map<Target, std::map<std::string, Strings>> routes;
  for (const Json& cell : probe.at("captures"))
    routes[Target::named(text_at(cell, "target"))][text_at(cell, "status")].push_back(text_at(cell, "route"));
  Strings words;
  for (const auto& [target, statuses] : routes) {
    for (const auto& [status, names] : statuses) {
      Strings notes = names.size() == probe.at("targets").size() ? Strings() : names;
      if (status != "supported") notes.push_back(status);
      words.push_back(target.short_name() + (notes.empty() ? "" : fmt::format(" ({})", some_of(notes))));
    }
  }
  return words.empty() ? "none" : fmt::format("{}", fmt::join(words, " "));
}

std::string family_table(const std::string& name, const Json& catalog) {
  std::vector<Strings> rows = {{"Probe", "Signature", "Intrinsic", "Instruction", "Evidence on sm", "Runtime"}};
  Strings floors;
  for (const Json& probe : catalog.at("probes")) {
    if (probe.at("family") != name) continue;
    rows.push_back({text_at(probe, "id"), text_at(probe, "signature"), text_at(probe, "intrinsic"),
                    some_of(probe.at("instructions").get<Strings>(), 3), evidence_text(probe),
                    text_at(probe, "runtime")});
    floors.clear();
    for (const auto& floor : probe.at("floors").items())
      floors.push_back(fmt::format("- {}: {}\n",
                                   floor.key() == "isa" ? "ISA manual, as declared" : floor.key() + " route",
                                   markdown_text(text_at(floor.value(), "text"))));
  }
  return fmt::format("\n## {}\n\n{}\n\n{}\n{}", markdown_text(name),
                     markdown_text(text_at(catalog.at("families").at(name), "summary")), fmt::join(floors, ""),
                     markdown_table(rows));
}

std::string libdevice_table(const Json& catalog) {
  std::vector<Strings> rows = {{"libm", "Aliases", "libdevice", "Signature", "Native intrinsic"}};
  for (const Json& probe : catalog.at("probes")) {
    if (!probe.contains("libdevice")) continue;
    const Json& mapping = probe.at("libdevice");
    rows.push_back({text_at(mapping, "libm"), some_of(mapping.at("aliases").get<Strings>()), text_at(mapping, "symbol"),
                    text_at(probe, "signature"), text_at(mapping, "native")});
  }
  return rows.size() == 1 ? "" : "\n## libm to libdevice\n\n" + markdown_table(rows);
}

// Runs that measured the same share a row.
std::string error_table(const Json& catalog) {
  std::vector<Strings> rows = {{"Probe", "Documented bound", "Worst error", "At", "Inputs", "Outcome", "Runs"}};
  for (const Json& probe : catalog.at("probes")) {
    const auto first = std::ssize(rows);
    for (const Json& run : probe.at("runs")) {
      const Json errors = run.value("errors", Json::array({{{"bound", "equal to ptxas -O0 on each route"}}}));
      for (const Json& error : run.contains("inputs") ? errors : Json::array()) {
        if (errors.size() > 1 && error.at("bound") == "exact special values" && !error.contains("input")) continue;
        const Strings row = {text_at(probe, "id"),
                             text_at(error, "bound") +
                                 (run.at("check") == "sanity check" ? " (our sanity check; none is documented)" : ""),
                             text_at(error, "worst"),
                             text_at(error, "input"),
                             (run.value("exhaustive", false) ? "all " : "") + run.at("inputs").dump(),
                             text_at(run, "outcome")};
        const std::string where = fmt::format("{} {}{} on {}", text_at(run, "target"), text_at(run, "route"),
                                              run.at("jit") == true ? " by JIT" : "", text_at(run, "device"));
        const auto alike = std::find_if(rows.begin() + first, rows.end(), [&](const Strings& other) {
          return std::equal(row.begin(), row.end(), other.begin());
        });
        if (alike == rows.end()) {
          rows.emplace_back(row).push_back(where);
        } else {
          alike->back() += "; " + where;
        }
      }
    }
  }
  return rows.size() == 1 ? "" : "\n## Measured on a GPU\n\n" + markdown_table(rows);
}

}  // namespace

std::string catalog_markdown(const Json& catalog) {
  std::string text =
      fmt::format("# Support\n\n{}, with the evidence of {}. Made by `evidence report --format md`; do not edit.\n",
                  count_of(catalog.at("probes").size(), "probe"), markdown_text(text_at(catalog, "toolchain")));
  for (const auto& family : catalog.at("families").items()) text += family_table(family.key(), catalog);
  return text + libdevice_table(catalog) + error_table(catalog);
}

}  // namespace evidence
