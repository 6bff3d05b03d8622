#include "hunt/carried.hpp"

#include "code/target_fields.hpp"

namespace evidence {
namespace {

constexpr std::string_view hunt_manifest = "hunt.json";

}  // namespace

std::size_t write_carried(const Carried& carried, BundleWriter& writer) {
  Json manifest = {{"format", formats::bundle},
                   {"kind", "hunt"},
                   {"seed", carried.seed},
                   {"target", carried.target.name()},
                   {"compilers", carried.compilers}};
  for (const auto& [route, part] : carried.routes) {
    Json modules = Json::array();
    for (const auto& [digest, programs] : part.modules | std::views::values) {
      const FrontOutput& front = part.compiled.at(digest);
      Json& entry = modules.emplace_back(Json{{"ir", digest.hex()}, {"ptx", writer.add(front.ptx)}});
      if (front.linked) entry["linked"] = writer.add(*front.linked);
      entry["programs"] = programs;
    }
    manifest["routes"].push_back(
        {{"route", name_of(route)}, {"refused", part.refused}, {"modules", modules}, {"module_count", modules.size()}});
  }
  return writer.write(hunt_manifest, manifest);
}

Carried read_carried(const fs::path& folder) {
  const Document document = read_manifest(folder, hunt_manifest, "evidence hunt --export");
  const Field root(document);
  Carried carried{
      .seed = root.at("seed").number(), .target = read_target(root.at("target")), .compilers = root.text("compilers")};
  for (const Field& route : root.at("routes").items()) {
    if (route.at("route").choice<Route>() == Route::ptx) route.fail("the ptx route is never in a bundle");
    CarriedRoute& part = carried.routes[route.at("route").choice<Route>()];
    part.refused = route.texts("refused") | std::ranges::to<std::set>();
    for (const Field& entry : route.at("modules").items()) {
      std::vector<std::size_t> programs;
      std::ranges::transform(entry.at("programs").items(), std::back_inserter(programs), &Field::number);
      if (programs.empty()) entry.fail("this module has no programs");
      const Digest digest = entry.at("ir").digest();
      part.modules[programs.front()] = {digest, programs};
      part.compiled[digest] = {
          .ptx = read_bundled(folder, entry.at("ptx")),
          .linked = entry.find("linked").transform([&](const Field& name) { return read_bundled(folder, name); })};
    }
    if (part.modules.size() != route.at("module_count").number()) route.fail("some of its modules are gone");
  }
  if (carried.routes.empty()) root.fail("this bundle has no route");
  return carried;
}

}  // namespace evidence
