// evidence add
#include <algorithm>

#include "cli/command.hpp"
#include "ledger/transaction.hpp"
#include "project/applicability.hpp"
#include "project/own_module.hpp"

namespace evidence {
namespace {

struct AddOptions {
  Strings files;
  std::string name;
  bool no_lto = false;
};

// Returns the files of its modules.
Strings write_family(const Project& project, const OwnModule& own) {
  const std::string& name = own.family->name;
  Transaction transaction(project.root());
  if (std::ranges::contains(Project(".").family_names(), lower(name), lower)) {
    throw Error(Exit::usage,
                "there is a family '{}' already. Choose another with --name, or to update its module, replace the file "
                "in fixtures/",
                name);
  }
  Strings files;
  for (const Fixture& one : own.fixture.modules()) {
    const std::string& file = files.emplace_back("fixtures/" + own.family->fixtures.at(files.size()));
    if (!fs::exists(project.root() / file)) {
      transaction.write(file, one.module.bytes());
    } else if (read_fixture(project.root() / file).module.digest() != one.module.digest()) {
      throw Error(Exit::usage, "{} exists and holds something else; choose another name with --name", file);
    }
  }
  transaction.write(own.family->file, own.family_text);
  transaction.commit();
  return files;
}

std::string advice_on(const Project& project, const OwnModule& own) {
  std::string text;
  for (const auto& [route, floor] : own.family->routes) {
    const auto obstacle = Applicability(module_of(own.family, route, own.fixture))
                              .obstacle(project.targets().empty() ? Target{.number = 75} : project.targets().front());
    if (obstacle) text += fmt::format("The {} route does not apply everywhere: {}.\n", route, *obstacle);
  }
  if (own.family->routes.contains(Route::llvm) && !own.family->routes.contains(Route::nvvm))
    text += fmt::format("The nvvm route is left out: {} module has no !nvvmir.version.\n",
                        own.fixture.linked.empty() ? "the" : "a");
  if (!own.unresolved.empty())
    text += fmt::format("It is captured as relocatable code, and not linked: no module defines {}.\n",
                        some_of(own.unresolved, 4));
  if (!own.unrooted.empty()) {
    text += fmt::format(
        "nvJitLink will drop {}, for want of @llvm.used. To leave that stage out, put `lto = false` at the top of "
        "{}.\n",
        some_of(own.unrooted, 4), own.family->file);
  }
  return text;
}

Result run_add(const AddOptions& options, const Context& context) {
  const Project project(".");
  const std::string name = !options.name.empty() ? options.name : family_name_for(options.files.front());
  if (!is_safe_name(name) || name.contains('.'))
    throw Error(Exit::usage, "'{}' cannot name a family; give --name letters, digits, _ and -", name);
  const OwnModule own = read_own_module(context.machine.open(project.pins(context.globals.toolchain)),
                                        module_files(options.files), name, !options.no_lto);
  const Strings files = write_family(project, own);

  Strings probes;
  Strings shown;
  Strings routes;
  for (const Probe& probe : own.family->probes) {
    probes.push_back(probe.id);
    shown.push_back(probe.label());
  }
  for (const auto& [route, floor] : own.family->routes) routes.push_back(name_of(route));
  return {.text = fmt::format("Wrote {} and {}: {} ({}); routes: {}.\n{}Next: evidence capture --family {}\n",
                              own.family->file, some_of(files), count_of(probes.size(), "probe"), some_of(shown, 4),
                              some_of(routes), advice_on(project, own), name),
          .json = {{"family", name},
                   {"file", own.family->file},
                   {"fixture", files.front()},
                   {"fixtures", files},
                   {"probes", probes},
                   {"routes", routes}}};
}

}  // namespace

void add_add(CommandLine& line) {
  auto [options, parameters] =
      line.add({.name = "add",
                .summary = "Make a family of your own .ll, .llir, .bc or .ptx files",
                .example = "evidence add kernels.ll\nevidence add build/device --name library"},
               run_add);
  parameters.words("FILE", "", options.files, "The modules, or folders of them; several are linked").required();
  parameters.value("--name", "NAME", options.name, "The family's name (default: the first FILE's)")
      .flag("--no-lto", options.no_lto, "Leave nvJitLink out of the nvvm route");
}

}  // namespace evidence
