// The commands, and what several of them need.
#pragma once

#include "cli/command_line.hpp"
#include "project/built_in.hpp"

namespace evidence {

constexpr std::string_view default_toolchain = "cuda-13.2";
constexpr const char* withdraw_help =
    "Replace a recorded result that was wrong, which stays in history with this reason";

// The project's pins of that name, or outside a project the built-in ones.
Pins pins_here(const std::string& name);
// As project_to_ask, and says so if that is the built-in one.
Project project_here();
// Tells the user, on standard error, of something that takes a while.
void announce(const std::string& text);

enum class TextFormat : std::uint8_t { text, md };
constexpr auto names_in(TextFormat /*unused*/) { return name_list("text", "md"); }

// The value that an option names, in any letter case.
template <Named Enum>
Enum choice(std::string_view option, const std::string& text) {
  if (const auto value = parse_name<Enum>(lower(text))) return *value;
  throw Error(Exit::usage, "{} takes one of {}, not '{}'", option, fmt::join(names_in(Enum()), ", "), text);
}

// Each file of cli/ adds its own.
void add_init(CommandLine& line);
void add_toolchain(CommandLine& line);
void add_add(CommandLine& line);
void add_capture(CommandLine& line);
void add_verify(CommandLine& line);
void add_show(CommandLine& line);
void add_log(CommandLine& line);
void add_audit(CommandLine& line);
void add_diff(CommandLine& line);
void add_check(CommandLine& line);
void add_timeline(CommandLine& line);
void add_floor(CommandLine& line);
void add_derive(CommandLine& line);
void add_gate(CommandLine& line);
void add_report(CommandLine& line);
void add_libdevice(CommandLine& line);
void add_run(CommandLine& line);
void add_hunt(CommandLine& line);

}  // namespace evidence
