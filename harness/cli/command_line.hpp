// The command line. CLI11 binds each option to a member of its command's struct.
#pragma once

#include <functional>
#include <memory>

#include "cli/result.hpp"
#include "project/plan.hpp"
#include "toolchain/toolbox.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace evidence {

// The options that every command takes.
struct Globals {
  Strings folders;
  std::string jobs;
  std::string toolchain;
  std::string timeout;
  bool json = false;
};

struct Context {
  Machine& machine;
  const Globals& globals;
};

// --arch, --family and --route, as they were typed.
struct Filters {
  Strings targets;
  Strings families;
  Strings routes;

  [[nodiscard]] Selection selection(const Context& context) const;
};

struct CommandHelp {
  std::string name;  // "toolchain pin" is a subcommand
  std::string summary;
  std::string example;
};

// Declares one command's parameters. A name is "--arch", or "FILE" for a positional one. No value may be empty, so an
// empty member is one that was not given.
class Parameters {
 public:
  Parameters(CLI::App& app, std::string group) : app_(&app), group_(std::move(group)) {}

  Parameters& flag(const std::string& name, bool& member, const std::string& help);
  Parameters& value(const std::string& name, const std::string& placeholder, std::string& member,
                    const std::string& help);
  // A comma list, or repeated.
  Parameters& list(const std::string& name, const std::string& placeholder, Strings& member, const std::string& help);
  // Repeated, and taken as they are.
  Parameters& words(const std::string& name, const std::string& placeholder, Strings& member, const std::string& help);
  Parameters& filters(Filters& member);
  // Of the parameter that was declared last.
  Parameters& required();

 private:
  Parameters& add(const std::string& name, const std::string& placeholder, const std::string& help, bool many,
                  std::function<void(const std::string&)> take);

  CLI::App* app_;
  CLI::Option* last_ = nullptr;
  std::string group_;
};

class CommandLine {
 public:
  using Action = std::function<Result(const Context&)>;

  CommandLine();
  CommandLine(const CommandLine&) = delete;
  CommandLine& operator=(const CommandLine&) = delete;
  ~CommandLine();

  // A command that only holds others.
  void group(const CommandHelp& help) { declare(help, {}); }

  template <typename CommandOptions>
  std::pair<CommandOptions&, Parameters> add(const CommandHelp& help,
                                             Result (*run)(const CommandOptions&, const Context&)) {
    const auto options = std::make_shared<CommandOptions>();
    return {*options, declare(help, [options, run](const Context& context) { return run(*options, context); })};
  }

  // What the words ask for, which may be to print help. Bad usage is an Error.
  Action parse(std::span<const char* const> words);
  [[nodiscard]] const Globals& globals() const { return globals_; }

 private:
  struct Declared {
    std::string name;
    CLI::App* app = nullptr;
    Action action;
  };
  Parameters declare(const CommandHelp& help, Action action);
  void add_globals(CLI::App& app, const std::string& group);

  std::unique_ptr<CLI::App> app_;
  Globals globals_;
  std::vector<Declared> commands_;  // the first is the program itself
};

}  // namespace evidence
