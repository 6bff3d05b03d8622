#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>

namespace evidence {
namespace {

const Parameters& global_parameters() {
  static const Parameters parameters = {
      {"-C", Parameter::Form::words, "DIR", "Work as if started in DIR"},
      {"-j,--jobs", Parameter::Form::value, "N", "Run N tools at once (default: one for each core)"},
      {"--toolchain", Parameter::Form::value, "NAME", "Use this toolchain, not those of evidence.toml"},
      {"--timeout", Parameter::Form::value, "SECONDS",
       fmt::format("Stop a tool after this long (default: {})", limits::tool_time.count())},
      {"--json", Parameter::Form::flag, "", "Print the result as JSON"},
  };
  return parameters;
}

void add_parameters(CLI::App& app, const Parameters& parameters, const std::string& group, Arguments& arguments) {
  for (const Parameter& parameter : parameters) {
    const std::string key = parameter.name.substr(0, parameter.name.find(','));
    if (parameter.form == Parameter::Form::flag) {
      app.add_flag_callback(parameter.name, [&arguments, key] { arguments.given[key]; }, parameter.help)->group(group);
      continue;
    }
    const auto keep = [&arguments, key, form = parameter.form](const Strings& values) {
      for (const std::string& value : values) {
        const auto items = form == Parameter::Form::list ? split(value, ',') : std::vector<std::string_view>{value};
        // An unset variable in a script must not widen a selection or switch a check off.
        if (items.empty() || std::ranges::contains(items, "", trim))
          throw Error(Exit::usage, "{} was given an empty value", key);
        for (const std::string_view item : items)
          arguments.given[key].emplace_back(form == Parameter::Form::list ? trim(item) : item);
      }
      return true;
    };
    CLI::Option* const option = app.add_option(parameter.name, keep, parameter.help);
    option->type_name(parameter.placeholder)->required(parameter.required);
    if (key.starts_with('-')) option->group(group);
    if (parameter.form == Parameter::Form::value) continue;
    option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (!key.starts_with('-')) option->expected(1, -1)->allow_extra_args();
  }
}

// Leaves an example's lines as they are written.
struct HelpFormatter : CLI::Formatter {
  HelpFormatter() {
    column_width(26);
    right_column_width(84);
    description_paragraph_width(110);
    enable_footer_formatting(false);
  }
};

}  // namespace

std::expected<Call, std::string> parse_command_line(const Commands& commands, int argc, const char* const* argv) {
  Call call;
  CLI::App app("Replayable evidence for claims about GPU compilers.", "evidence");
  app.formatter(std::make_shared<HelpFormatter>());
  app.set_version_flag("--version", "evidence " EVIDENCE_VERSION);
  app.footer(
      "Example:\n  evidence capture --arch sm_75 && evidence verify\n\n"
      "Exit: 0 all holds, 1 a claim is false, 2 bad usage or input, 3 could not check, 4 the ledger is damaged");
  add_parameters(app, global_parameters(), "OPTIONS", call.arguments);
  std::map<std::string, CLI::App*> apps = {{"", &app}};
  for (const CommandSpec& command : commands) {
    const std::size_t space = command.name.find(' ');
    CLI::App* const parent = apps.at(space == std::string::npos ? "" : command.name.substr(0, space));
    CLI::App* const sub = apps[command.name] = parent->add_subcommand(command.name.substr(space + 1), command.summary);
    parent->require_subcommand(0, 1);
    sub->footer("Example:\n  " + replace_all(command.example, "\n", "\n  "));
    add_parameters(*sub, command.parameters, "OPTIONS", call.arguments);
    add_parameters(*sub, global_parameters(), "GLOBAL OPTIONS", call.arguments);
  }

  const auto chosen = [&] {
    const auto last = std::ranges::find_last_if(
        commands, [&](const CommandSpec& command) { return apps.at(command.name)->parsed(); });
    return last.empty() ? nullptr : &last.front();
  };
  std::string complaint;
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    return std::unexpected(app.help());
  } catch (const CLI::CallForVersion& version) {
    return std::unexpected(std::string(version.what()) + '\n');
  } catch (const CLI::ParseError& error) {
    complaint = error.what();
  }
  call.command = chosen();
  if (complaint.empty() && call.command != nullptr && call.command->run) return call;

  const std::string name = call.command == nullptr ? "" : call.command->name;
  CLI::App* const at = apps.at(name);
  Strings known;
  for (const CLI::App* sub : at->get_subcommands({})) known.push_back(sub->get_name());
  if (complaint.empty()) complaint = "name a command: " + some_of(known, known.size());
  for (const CLI::Option* option : at->get_options()) known.push_back(option->get_name());
  if (const Strings extra = app.remaining(true); !extra.empty()) {
    complaint = fmt::format("unexpected argument '{}'{}", extra.front(), suggestion(extra.front(), known));
  }
  throw Error(Exit::usage, "{}\nSee `evidence {}{}--help`.", complaint, name, name.empty() ? "" : " ");
}

}  // namespace evidence
