#include "cli/command.hpp"

#include <cstdio>

namespace evidence {

Pins pins_here(const std::string& name) {
  if (Project::find_root(".")) return Project(".").pins(name);
  return load_pins(built_in_folder() / "toolchains", name.empty() ? std::string(default_toolchain) : name);
}

Project project_here() {
  if (!Project::find_root(".")) announce("there is no project here, so this is from the built-in table");
  return project_to_ask();
}

void announce(const std::string& text) { fmt::print(stderr, "evidence: {}\n", inert(text)); }

}  // namespace evidence
