// The command line, through CLI11.
#pragma once

#include <expected>

#include "cli/command.hpp"

namespace evidence {

struct Call {
  const CommandSpec* command = nullptr;
  Arguments arguments;
};

// Gives the text to print instead, for --help and --version. Bad usage is an Error.
std::expected<Call, std::string> parse_command_line(const Commands& commands, int argc, const char* const* argv);

}  // namespace evidence
