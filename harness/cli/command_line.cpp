#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>

namespace evidence {
namespace {

// Leaves an example's lines as they are written.
struct HelpFormatter : CLI::Formatter {
  HelpFormatter() {
    column_width(26);
    right_column_width(84);
    description_paragraph_width(110);
    enable_footer_formatting(false);
  }
};

// An unset variable in a script must not widen a selection or switch a check off.
void refuse_empty(const std::string& name, std::string_view value) {
  if (trim(value).empty()) throw Error(Exit::usage, "{} was given an empty value", name.substr(0, name.find(',')));
}

CommandLine::Action printing(std::string text) {
  return [text = std::move(text)](const Context& /*context*/) { return Result{.text = text}; };
}

}  // namespace

Selection Filters::selection(const Context& context) const {
  Selection selection{.families = families, .toolchain = context.globals.toolchain};
  for (const std::string& name : targets) {
    if (!std::ranges::contains(selection.targets, Target::named(name)))
      selection.targets.push_back(Target::named(name));
  }
  for (const std::string& name : routes) {
    const auto route = parse_name<Route>(lower(name));
    if (!route)
      throw Error(Exit::usage, "'{}' is not a route; the routes are llvm, nvvm and, for a PTX fixture, ptx", name);
    selection.routes.push_back(*route);
  }
  return selection;
}

Parameters& Parameters::add(const std::string& name, const std::string& placeholder, const std::string& help, bool many,
                            std::function<void(const std::string&)> take) {
  const auto keep = [name, take = std::move(take)](const Strings& values) {
    for (const std::string& value : values) {
      refuse_empty(name, value);
      take(value);
    }
    return true;
  };
  last_ = app_->add_option(name, keep, help)->type_name(placeholder);
  if (many) last_->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (name.starts_with('-')) {
    last_->group(group_);
  } else if (many) {
    last_->expected(1, -1)->allow_extra_args();
  }
  return *this;
}

Parameters& Parameters::flag(const std::string& name, bool& member, const std::string& help) {
  last_ = app_->add_flag(name, member, help)->group(group_);
  return *this;
}

Parameters& Parameters::value(const std::string& name, const std::string& placeholder, std::string& member,
                              const std::string& help) {
  return add(name, placeholder, help, false, [&member](const std::string& text) { member = text; });
}

Parameters& Parameters::list(const std::string& name, const std::string& placeholder, Strings& member,
                             const std::string& help) {
  return add(name, placeholder, help, true, [&member, name](const std::string& text) {
    for (const std::string_view item : split(text, ',')) {
      refuse_empty(name, item);
      member.emplace_back(trim(item));
    }
  });
}

Parameters& Parameters::words(const std::string& name, const std::string& placeholder, Strings& member,
                              const std::string& help) {
  return add(name, placeholder, help, true, [&member](const std::string& text) { member.push_back(text); });
}

Parameters& Parameters::filters(Filters& member) {
  return list("--arch", "TARGET", member.targets, "Only these targets: sm_75, 75, 7.5 or compute_75")
      .list("--family", "GLOB", member.families, "Only these families")
      .list("--route", "ROUTE", member.routes, "Only these routes: llvm, nvvm, ptx");
}

Parameters& Parameters::required() {
  last_->required();
  return *this;
}

CommandLine::CommandLine()
    : app_(std::make_unique<CLI::App>("Replayable evidence for claims about GPU compilers.", "evidence")) {
  app_->formatter(std::make_shared<HelpFormatter>());
  app_->set_version_flag("--version", "evidence " EVIDENCE_VERSION);
  app_->footer(
      "Example:\n  evidence capture --arch sm_75 && evidence verify\n\n"
      "Exit: 0 all holds, 1 a claim is false, 2 bad usage or input, 3 could not check, 4 the ledger is damaged");
  commands_.push_back({.app = app_.get()});
}

CommandLine::~CommandLine() = default;

void CommandLine::add_globals(CLI::App& app, const std::string& group) {
  Parameters(app, group)
      .words("-C", "DIR", globals_.folders, "Work as if started in DIR")
      .value("-j,--jobs", "N", globals_.jobs, "Run N tools at once (default: one for each core)")
      .value("--toolchain", "NAME", globals_.toolchain, "Use this toolchain, not those of evidence.toml")
      .value("--timeout", "SECONDS", globals_.timeout,
             fmt::format("Stop a tool after this long (default: {})", limits::tool_time.count()))
      .flag("--json", globals_.json, "Print the result as JSON");
}

Parameters CommandLine::declare(const CommandHelp& help, Action action) {
  const std::size_t space = help.name.find(' ');
  CLI::App* const parent =
      std::ranges::find(commands_, space == std::string::npos ? "" : help.name.substr(0, space), &Declared::name)->app;
  CLI::App* const app = parent->add_subcommand(help.name.substr(space + 1), help.summary);
  parent->require_subcommand(0, 1);
  app->footer("Example:\n  " + replace_all(help.example, "\n", "\n  "));
  commands_.push_back({.name = help.name, .app = app, .action = std::move(action)});
  return {*app, "OPTIONS"};
}

CommandLine::Action CommandLine::parse(std::span<const char* const> words) {
  for (const Declared& command : commands_)
    add_globals(*command.app, command.name.empty() ? "OPTIONS" : "GLOBAL OPTIONS");
  std::string complaint;
  try {
    app_->parse(static_cast<int>(words.size()), words.data());
  } catch (const CLI::CallForHelp&) {
    globals_ = {};
    return printing(app_->help());
  } catch (const CLI::CallForVersion& version) {
    globals_ = {};
    return printing(std::string(version.what()) + '\n');
  } catch (const CLI::ParseError& error) {
    complaint = error.what();
  }
  const auto last = std::ranges::find_last_if(
      commands_, [](const Declared& command) { return command.name.empty() || command.app->parsed(); });
  const Declared& chosen = last.front();
  if (complaint.empty() && chosen.action) return chosen.action;

  Strings known;
  for (const CLI::App* sub : chosen.app->get_subcommands({})) known.push_back(sub->get_name());
  if (complaint.empty()) complaint = "name a command: " + some_of(known, known.size());
  for (const CLI::Option* option : chosen.app->get_options()) known.push_back(option->get_name());
  if (const Strings extra = app_->remaining(true); !extra.empty()) {
    complaint = fmt::format("unexpected argument '{}'{}", extra.front(), suggestion(extra.front(), known));
  }
  throw Error(Exit::usage, "{}\nSee `evidence {}{}--help`.", complaint, chosen.name, chosen.name.empty() ? "" : " ");
}

}  // namespace evidence
