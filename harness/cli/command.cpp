#include "cli/command.hpp"

#include <cstdio>

namespace evidence {

Pins pins_here(const std::string& name) {
  if (Project::find_root(".")) return Project(".").pins(name);
  return load_pins(built_in_folder() / "toolchains", name.empty() ? std::string(default_toolchain) : name);
}

void announce(const std::string& text) { fmt::print(stderr, "evidence: {}\n", inert(text)); }

}  // namespace evidence
