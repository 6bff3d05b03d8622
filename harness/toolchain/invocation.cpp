#include "toolchain/invocation.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

#include "base/limits.hpp"
#include "base/process.hpp"
#include "code/elf.hpp"

namespace evidence {
namespace {

std::string without_addresses(std::string_view line) {
  std::string text;
  for (std::size_t at = line.find("0x"); at != std::string_view::npos; at = line.find("0x")) {
    const std::size_t end = std::min(line.find_first_not_of("0123456789abcdef", at + 2), line.size());
    text.append(line.substr(0, end - at > 8 ? at + 2 : end));
    line.remove_prefix(end);
  }
  return text.append(line);
}

// A tool calls itself by the path or the name that it was started with.
std::string without_paths(std::string_view text, const fs::path& program, Tool tool) {
  return replace_all(replace_all(text, program.string(), name_of(tool)), program.filename().string() + ':',
                     name_of(tool) + ':');
}

Outcome failure_of(const Finished& finished, const std::string& log) {
  if (log.contains("out of memory") || log.contains("std::bad_alloc") || log.contains("Memory allocation failure"))
    return Outcome::interrupted;
  // A wrapper script reports its child's signal as a status above 128.
  int signal = finished.code > 128 && finished.code <= 128 + SIGSYS ? finished.code - 128 : 0;
  if (finished.ending == Ending::signalled) signal = finished.code;
  // LLVM aborts when it cannot select an instruction, which is its way to refuse one.
  if (signal == 0 || (signal == SIGABRT && log.contains("LLVM ERROR:"))) return Outcome::refused;
  const bool own_fault = std::ranges::contains(std::array{SIGSEGV, SIGABRT, SIGILL, SIGFPE, SIGBUS, SIGTRAP}, signal);
  return own_fault ? Outcome::crashed : Outcome::interrupted;
}

}  // namespace

std::string first_error(const std::string& log, const fs::path& program, Tool tool) {
  const std::vector<std::string_view> lines = split(log, '\n');
  auto line = std::ranges::find_if(
      lines, [](std::string_view text) { return lower(text).contains("error") || lower(text).contains("fatal"); });
  if (line == lines.end())
    line = std::ranges::find_if(lines, [](std::string_view text) { return !trim(text).empty(); });
  if (line == lines.end()) return "";
  std::string text = without_paths(*line, program, tool);
  // LLVM's verifier gives its reason, and then what it is about, on the lines after.
  const std::ptrdiff_t more =
      text.contains("does not verify") ? 2 : static_cast<std::ptrdiff_t>(trim(text).ends_with(':'));
  for (std::ptrdiff_t i = 1; i <= more && i < lines.end() - line; ++i) text.append(" ").append(trim(line[i]));
  return without_addresses(trim(text)).substr(0, 300);
}

Strings command_line(const Invocation& invocation, const fs::path& tool) {
  Strings words{tool.string()};
  if (is_hosted(invocation.tool) || invocation.through_library) {
    words = {this_program().string(), "host", name_of(invocation.tool), tool.string()};
  }
  words.insert(words.end(), invocation.options.begin(), invocation.options.end());
  for (const NamedBlob& input : invocation.inputs) words.push_back(input.name);
  if (!invocation.output.empty()) words.insert(words.end(), {"-o", invocation.output});
  return words;
}

ToolResult invoke(const Invocation& invocation, const fs::path& tool, std::chrono::milliseconds timeout) {
  const Scratch scratch;
  for (const NamedBlob& input : invocation.inputs) write_file(scratch.path() / input.name, input.content.bytes());
  const Strings words = command_line(invocation, tool);
  Finished finished = run_process({.program = words.front(),
                                   .arguments = {words.begin() + 1, words.end()},
                                   .folder = scratch.path(),
                                   .environment = Strings{"LC_ALL=C", "PATH=/usr/bin:/bin", "TMPDIR=.",
                                                          "CUDA_CACHE_DISABLE=1", "LLVM_DISABLE_SYMBOLIZATION=1"},
                                   .timeout = timeout});

  ToolResult result{.log = std::move(finished.err)};
  const fs::path output = scratch.path() / invocation.output;
  // nvJitLink completes a link in which a call does not fit its function, and only prints that.
  const bool objects = invocation.tool == Tool::libnvjitlink && ('\n' + result.log).contains("\nerror");
  if (finished.succeeded() && !objects && (invocation.output.empty() || fs::is_regular_file(output))) {
    if (!invocation.output.empty() && !finished.out.empty()) result.log += '\n' + finished.out;
    result.log =
        without_addresses(without_paths(replace_all(result.log, scratch.path().string(), "."), tool, invocation.tool));
    result.output =
        Blob(invocation.output.empty() ? std::move(finished.out) : read_file(output, limits::tool_output_bytes));
    // On a full disk, ptxas exits 0 and leaves what it could write.
    const bool cut = invocation.output.ends_with(".cubin") && is_cut_elf(result.output.bytes());
    if (!cut && fs::space(scratch.path()).available > 0) return result;
    return {.outcome = Outcome::interrupted,
            .reason = fmt::format("{} is not whole, or filled the disk; make room in {}",
                                  invocation.output.empty() ? "its output" : invocation.output,
                                  scratch.path().parent_path().string())};
  }
  if (finished.ending == Ending::timed_out) {
    result.outcome = Outcome::timed_out;
    result.reason =
        fmt::format("no result after {:g} s (--timeout allows more)", std::chrono::duration<double>(timeout).count());
    return result;
  }
  result.outcome = failure_of(finished, result.log);
  result.reason = first_error(result.log, tool, invocation.tool);
  if (result.reason.empty() && finished.ending == Ending::signalled) result.reason = ::strsignal(finished.code);
  if (result.reason.empty())
    result.reason = fmt::format("exit status {}, with no output and no message", finished.code);
  // The machine's trouble is no verdict on the input.
  if (result.log.contains("No space left on device") || result.log.contains("File too large") ||
      fs::space(scratch.path()).available == 0) {
    throw Error(Exit::unchecked, "{} could not write in {}: {}", name_of(invocation.tool),
                scratch.path().parent_path().string(), result.reason);
  }
  return result;
}

}  // namespace evidence
