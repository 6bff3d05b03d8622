// evidence add
#include <algorithm>

#include "cli/command.hpp"
#include "ledger/transaction.hpp"
#include "project/applicability.hpp"
#include "project/own_module.hpp"

namespace evidence {
namespace {

struct AddOptions {
  std::string file;
  std::string name;
};

Result run_add(const AddOptions& options, const Context& context) {
  const Project project(".");
  const fs::path file = options.file;
  const std::string name = !options.name.empty() ? options.name : family_name_for(file);
  if (!is_safe_name(name) || name.contains('.'))
    throw Error(Exit::usage, "'{}' cannot name a family; give --name letters, digits, _ and -", name);
  const OwnModule own = read_own_module(context.machine.open(project.pins(context.globals.toolchain)), file, name);
  const std::string fixture = "fixtures/" + own.fixture_file;

  Transaction transaction(project.root());
  if (std::ranges::contains(Project(".").family_names(), lower(name), lower)) {
    throw Error(Exit::usage,
                "there is a family '{}' already. Choose another with --name, or to update its module, replace the file "
                "in fixtures/",
                name);
  }
  const bool present = fs::exists(project.root() / fixture);
  if (present && read_fixture(project.root() / fixture).module.digest() != own.fixture.module.digest()) {
    throw Error(Exit::usage, "{} exists and holds something else; choose another name with --name", fixture);
  }
  if (!present) transaction.write(fixture, own.fixture.module.bytes());
  transaction.write(own.family->file, own.family_text);
  transaction.commit();

  Strings probes;
  Strings routes;
  Strings notes;
  for (const Probe& probe : own.family->probes) probes.push_back(probe.id);
  for (const auto& [route, floor] : own.family->routes) {
    routes.push_back(name_of(route));
    const auto obstacle = Applicability(module_of(own.family, route, own.fixture))
                              .obstacle(project.targets().empty() ? Target{.number = 75} : project.targets().front());
    if (obstacle)
      notes.push_back(fmt::format("The {} route does not apply everywhere: {}.\n", name_of(route), *obstacle));
  }
  if (routes == Strings{"llvm"}) notes.emplace_back("The nvvm route is left out: the module has no !nvvmir.version.\n");
  return {
      .text = fmt::format("Wrote {} and {}: {} ({}); routes: {}.\n{}Next: evidence capture --family {}\n",
                          own.family->file, fixture, count_of(probes.size(), "probe"), some_of(probes, 4),
                          some_of(routes), fmt::join(notes, ""), name),
      .json = {
          {"family", name}, {"file", own.family->file}, {"fixture", fixture}, {"probes", probes}, {"routes", routes}}};
}

}  // namespace

void add_add(CommandLine& line) {
  auto [options, parameters] = line.add({.name = "add",
                                         .summary = "Make a family of your own .ll, .bc or .ptx file",
                                         .example = "evidence add kernels.ll"},
                                        run_add);
  parameters.value("FILE", "", options.file, "The module").required();
  parameters.value("--name", "NAME", options.name, "The family's name (default: the file's)");
}

}  // namespace evidence
