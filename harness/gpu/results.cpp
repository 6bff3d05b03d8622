#include "gpu/results.hpp"

#include <algorithm>

namespace evidence {
namespace {

void check_lengths(const Field& field) {
  if (field.json().is_string() && field.text().size() > limits::result_text)
    field.fail(fmt::format("this text has more than {} characters", limits::result_text));
  if (field.json().is_array()) std::ranges::for_each(field.items(), check_lengths);
  if (!field.json().is_object()) return;
  for (const auto& [name, member] : field.members()) check_lengths(member);
}

Run read_run(const Field& field) {
  Run run{.capture = read_capture_key(field), .jit = field.flag("jit"), .source = field.at("source").digest()};
  for (const auto& [name, digest] : field.at("images").members())
    run.images[image_named(name, digest)] = digest.digest();
  for (const auto& [id, row] : field.at("probes").members()) run.probes[id] = read_run_row(row);
  return run;
}

}  // namespace

Key Results::key_of(const Run& run) const {
  Key key = run.capture;
  key.kind = Kind::runtime;
  key.variant = fmt::format("{:.50}-{:.30}", replace_all(device, "NVIDIA ", ""), driver.substr(0, driver.find(',')));
  std::ranges::replace_if(key.variant, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; }, '_');
  if (!is_safe_name(key.variant)) throw Error(Exit::usage, "the results' \"device\" names no device");
  if (run.jit) key.variant += "-jit";
  return key;
}

Json to_json(const Results& results) {
  Json runs = Json::array();
  for (const Run& run : results.runs) {
    Json& entry = runs.emplace_back(to_json(run.capture));
    entry.update({{"jit", run.jit}, {"source", run.source.hex()}, {"images", Json::object()}});
    for (const auto& [image, digest] : run.images) entry["images"][name_of(image)] = digest.hex();
    for (const auto& [id, row] : run.probes) entry["probes"][id] = to_json(row);
  }
  return {{"format", formats::results},
          {"kind", "results"},
          {"device", results.device},
          {"driver", results.driver},
          {"runs", runs}};
}

Results read_results(const fs::path& file) {
  const Document document{.file = file.string(),
                          .root = parse_json(read_text(file, limits::json_bytes), file.string(), Exit::usage)};
  read_format(document.root, formats::results, document.file, Exit::usage);
  const Field root(document);
  if (root.text("kind") != "results" || root.items("runs").empty())
    throw Error(Exit::usage, "{} holds no results of `evidence run --from`", document.file);
  check_lengths(root);
  Results results{.device = root.at("device").text(), .driver = root.at("driver").text()};
  std::set<Key> seen;
  for (const Field& run : root.items("runs")) {
    const Key key = results.key_of(results.runs.emplace_back(read_run(run)));
    if (!seen.insert(key).second) run.fail(fmt::format("{} is listed twice", key.label()));
  }
  return results;
}

}  // namespace evidence
