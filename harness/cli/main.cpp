// The program: parse, run one command, print its result or its error.
#include <algorithm>
#include <charconv>
#include <csignal>
#include <span>

#include "base/process.hpp"
#include "cli/command.hpp"
#include "cli/terminal.hpp"
#include "gpu/execute.hpp"
#include "gpu/service.hpp"
#include "toolchain/host.hpp"
#include "toolchain/libllvm.hpp"

namespace evidence {
namespace {

Workers workers_for(const Globals& globals) {
  Workers workers{.progress = show_progress};
  if (!globals.jobs.empty()) {
    const std::int64_t threads = parse_count(globals.jobs).value_or(0);
    if (threads < 1 || threads > 1024)
      throw Error(Exit::usage, "-j takes a number from 1 to 1024, not '{}'", globals.jobs);
    workers.threads = static_cast<std::size_t>(threads);
  }
  if (!globals.timeout.empty()) {
    const std::string_view text = globals.timeout;
    double seconds = 0;
    if (std::from_chars(text.begin(), text.end(), seconds).ptr != text.end() || !(seconds > 0) || seconds > 1e6) {
      throw Error(Exit::usage, "--timeout takes a number of seconds above 0, not '{}'", text);
    }
    workers.tool_time = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
  }
  return workers;
}

Exit run_command_line(std::span<const char* const> words) {
  CommandLine line;
  for (const auto add :
       {add_init, add_toolchain, add_add, add_capture, add_verify, add_show, add_log, add_audit, add_diff, add_check,
        add_timeline, add_floor, add_derive, add_gate, add_report, add_libdevice, add_run, add_hunt}) {
    add(line);
  }
  const CommandLine::Action action = line.parse(words);
  const Globals& globals = line.globals();
  for (const std::string& folder : globals.folders) {
    if (!fs::is_directory(folder)) throw Error(Exit::usage, "-C: {} is not a folder", folder);
    fs::current_path(folder);
  }
  clean_up_on_signals();
  Machine machine(workers_for(globals));
  return print_result(action({.machine = machine, .globals = globals}), globals.json);
}

// The child in which a compiler's library is loaded.
Exit run_host(std::span<const char* const> words) {
  static_cast<void>(std::signal(SIGSEGV, SIG_DFL));  // its crash is a result, in a sanitizer's build too
  if (std::string_view(words[2]) == "gpu") {
    host_gpu({words.begin() + 3, words.end()});
  } else if (std::string_view(words[2]) == "service") {
    host_service({words.begin() + 3, words.end()});
  } else if (std::string_view(words[2]) == "llc") {
    host_libllvm({words.begin() + 3, words.end()});
  } else {
    host_library({words.begin() + 2, words.end()});
  }
  return Exit::ok;
}

Exit print_error(Exit exit, const std::string& message, std::span<const char* const> words) {
  Result result;
  result.report({{.exit = exit, .message = message}});
  return print_result(std::move(result), std::ranges::contains(words, std::string_view("--json")));
}

}  // namespace
}  // namespace evidence

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): only if printing an error fails
  using evidence::Exit;
  const std::span<const char* const> words(argv, static_cast<std::size_t>(argc));
  const bool host = words.size() > 2 && std::string_view(words[1]) == "host";
  Exit exit = Exit::ok;
  try {
    exit = host ? evidence::run_host(words) : evidence::run_command_line(words);
  } catch (const evidence::Error& error) {
    exit = evidence::print_error(error.exit(), error.what(), words);
  } catch (const std::exception& error) {
    exit = evidence::print_error(Exit::unchecked, error.what(), words);
  }
  // Those libraries are never torn down: it only takes time, and after a failure it may crash.
  if (host) std::_Exit(static_cast<int>(exit));
  return static_cast<int>(exit);
}
