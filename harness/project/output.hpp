// Writing a command's result to a file that the user named, without losing what is there.
#pragma once

#include <cstdint>

#include "base/files.hpp"

namespace evidence {

enum class OutputKind : std::uint8_t { report, junit, results };

// Refuses a path among a project's sources or in its ledger, and a file that holds anything but earlier output of this
// kind. A command calls this before its work, so that a mistake costs no time.
void check_output(const fs::path& path, OutputKind kind);
// Checks as above. A pipe, a device or a link is written through, and never replaced.
void write_output(const fs::path& path, OutputKind kind, std::string_view bytes);

// Refuses a path among a project's sources or in its ledger.
void check_outside_sources(const fs::path& path);

}  // namespace evidence
