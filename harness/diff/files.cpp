#include "diff/files.hpp"

#include <algorithm>

#include "code/stable_name.hpp"
#include "diff/builds.hpp"
#include "diff/module_side.hpp"

namespace evidence {
namespace {

void pair_kernels(const FileComparison& request, SideCapture& a, SideCapture& b) {
  std::map<std::string, std::string> in_a;
  std::map<std::string, std::string> in_b;
  for (const auto& [from, to] : request.kernels) {
    for (const auto& [capture, name, file] : {std::tuple(&a, from, request.a), std::tuple(&b, to, request.b)}) {
      if (capture->probes.contains(stable_symbol(name)) || capture->unchecked) continue;
      const auto names = std::views::keys(capture->probes);
      throw Error(Exit::usage, "{} has no kernel '{}'{}", file.string(), name,
                  suggestion(name, {names.begin(), names.end()}));
    }
    const std::string pair = in_a[stable_symbol(from)] = fmt::format("{}={}", from, to);
    if (!in_b.try_emplace(stable_symbol(to), pair).second) throw Error(Exit::usage, "--kernel pairs '{}' twice", to);
  }
  rename_probes(a, in_a);
  rename_probes(b, in_b);
}

Sides compare_modules(Toolbox& toolbox, const FileComparison& request) {
  const std::array<Part, 2> parts = {Part{.kind = Part::Kind::module, .origin = request.a, .path = request.a},
                                     Part{.kind = Part::Kind::module, .origin = request.b, .path = request.b}};
  const std::array modules = {module_of_part(toolbox, parts[0]), module_of_part(toolbox, parts[1])};
  std::vector<Target> targets = request.selection.targets;
  for (const Target target : targets) check_target_known(target, toolbox.pins());
  if (targets.empty())
    targets = {std::max(default_target(modules[0].fixture, toolbox.pins()),
                        default_target(modules[1].fixture, toolbox.pins()))};
  std::vector<std::optional<Route>> routes(request.selection.routes.begin(), request.selection.routes.end());
  if (routes.empty()) routes.emplace_back();

  Sides sides;
  for (const auto& [target, route] : std::views::cartesian_product(targets, routes)) {
    const Place place{.route = route, .target = target};
    toolbox.workers().for_each("compiling", 2, [&](std::size_t i) {
      Job job = job_of_module(modules.at(i), parts.at(i).origin, route, target);
      // A kernel that comes to do nothing has stopped working.
      job.in_passing = false;
      Snapshot& side = i == 0 ? sides.a : sides.b;
      side.captures[place] = compile_module(toolbox, parts.at(i), job, request.listings, side.findings);
    });
  }
  return sides;
}

}  // namespace

Sides compare_files(Toolbox& toolbox, const FileComparison& request) {
  for (const fs::path& path : {request.a, request.b}) {
    if (!fs::exists(path))
      throw Error(Exit::usage,
                  "'{}' is no file, and none of toolchain:NAME, llc:PATH, ptxas:PATH, arch:TARGET and git:REF",
                  path.string());
  }
  const auto may_be_ir = [](const fs::path& path) {
    return fs::is_directory(path) || type_of_module(path.filename().string()).value_or(FileType::ptx) != FileType::ptx;
  };
  if (!request.selection.routes.empty() && !may_be_ir(request.a) && !may_be_ir(request.b))
    throw Error(Exit::usage, "--route chooses how LLVM IR is compiled, and neither file is that");
  Sides sides = is_module_file(request.a) && is_module_file(request.b) ? compare_modules(toolbox, request)
                                                                       : compare_builds(toolbox, request);
  sides.of_files = true;
  for (auto& [place, capture] : sides.a.captures) {
    if (sides.b.captures.contains(place)) pair_kernels(request, capture, sides.b.captures.at(place));
  }
  return sides;
}

}  // namespace evidence
