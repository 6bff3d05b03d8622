// What a command is: its arguments, and a function from them to one result.
#pragma once

#include <functional>
#include <map>

#include "base/json.hpp"
#include "base/text.hpp"
#include "pipeline/plan.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

struct Parameter {
  enum class Form : std::uint8_t {
    flag,
    value,
    list,  // a comma list, or repeated
    words  // repeated, and taken as they are
  };
  std::string name;  // "--arch", or "FILE" for a positional one
  Form form = Form::value;
  std::string placeholder;
  std::string help;
  bool required = false;
};
using Parameters = std::vector<Parameter>;

// The parameters that were given, the global ones included.
struct Arguments {
  std::map<std::string, Strings> given;

  [[nodiscard]] bool has(const std::string& name) const { return given.contains(name); }
  [[nodiscard]] std::string text(const std::string& name) const { return has(name) ? given.at(name).back() : ""; }
  [[nodiscard]] Strings texts(const std::string& name) const { return has(name) ? given.at(name) : Strings(); }
  // The value of `name`, which must be one of `choices`; the first if it was not given.
  [[nodiscard]] std::string choice(const std::string& name, const Strings& choices) const;
  // From --arch, --family, --route and --toolchain.
  [[nodiscard]] Selection selection() const;
};

struct Result {
  Exit exit = Exit::ok;
  std::string text;      // for standard output
  std::string summary;   // the last line of it
  std::string problems;  // for standard error
  Json json = Json::object();
  bool document = false;  // `text` is a file's content, whose escaping is done

  // Adds findings to the exit code, the problems and the JSON.
  void report(const Findings& findings);
};

struct CommandSpec {
  std::string name;  // "toolchain pin" is a subcommand
  std::string summary;
  std::string example;
  Parameters parameters;
  std::function<Result(const Arguments&, Toolshed&)> run;
};
using Commands = std::vector<CommandSpec>;

// --arch, --family and --route, then `more`.
Parameters selecting(const Parameters& more);
// The project's pins of that name, or outside a project the built-in ones.
Pins pins_here(const std::string& name);
// Tells the user, on standard error, of something that takes a while.
void announce(const std::string& text);

// Each file of cli/ adds its own.
void add_init(Commands& commands);
void add_toolchain(Commands& commands);
void add_add(Commands& commands);
void add_capture(Commands& commands);
void add_verify(Commands& commands);
void add_show(Commands& commands);
void add_log(Commands& commands);
void add_audit(Commands& commands);
void add_diff(Commands& commands);
void add_floor(Commands& commands);
void add_gate(Commands& commands);
void add_report(Commands& commands);
void add_libdevice(Commands& commands);
void add_run(Commands& commands);

constexpr std::string_view default_toolchain = "cuda-13.2";

}  // namespace evidence
