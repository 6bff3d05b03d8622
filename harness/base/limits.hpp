// Every bound on input. docs/limits.md lists them for users.
#pragma once

#include <chrono>
#include <cstddef>

namespace evidence::limits {

constexpr std::size_t mib = std::size_t{1} << 20;

constexpr std::size_t toml_bytes = 4 * mib;
constexpr std::size_t json_bytes = 64 * mib;
constexpr std::size_t module_bytes = 128 * mib;
constexpr std::size_t tool_output_bytes = 1024 * mib;
constexpr std::size_t expanded_family_bytes = 32 * mib;
constexpr std::size_t ledger_line_bytes = mib;
constexpr std::size_t nesting = 32;
constexpr std::size_t name_length = 100;
constexpr std::size_t symbol_length = 20'000;  // that is demangled
constexpr std::size_t pattern_length = 4000;
constexpr std::size_t diagnostic_length = 2000;
constexpr std::size_t modules_per_family = 256;
constexpr std::size_t rules_per_family = 200;
constexpr std::size_t probes_per_family = 10'000;
constexpr std::size_t values_per_probe = 1024;
constexpr std::size_t values_per_family = 250'000;
constexpr std::size_t example_values = 1 << 20;  // in all the examples of one probe
constexpr std::size_t result_text = 2000;        // characters in one field of a GPU result
constexpr std::chrono::seconds tool_time{120};

}  // namespace evidence::limits
