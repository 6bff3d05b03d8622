#include "hunt/write.hpp"

namespace evidence {
namespace {

constexpr std::string_view show_script =
#include "show.py.inc"
    ;

std::string describe_bits(Bits bits, int width) {
  const auto number = static_cast<std::int64_t>(extended(bits, width, width > 1));
  return number > -1000 && number < 1000 ? std::to_string(number) : fmt::format("{:#x}", bits);
}

std::string describe_right(const Failure& failure) {
  const Value& right = failure.right;
  std::string text = describe_bits(right.bits, failure.sketch.output.width);
  if (right.nan != nullptr) text += " or another NaN";
  if (right.open != 0) text += fmt::format(" (the bits {:#x} are free)", right.open);
  return text;
}

Strings witness_of(const Sketch& sketch) {
  Strings values;
  for (const SketchInput& input : sketch.inputs) values.push_back(describe_bits(input.witness, input.width));
  return values;
}

std::string module_file(Route route) { return route == Route::ptx ? "module.ptx" : "fixture.ll"; }

// An example has one right value. Where the manual allows several, the model alone judges the probe.
std::string runtime_keys(const Group& group, const std::string& limits) {
  const Failure& failure = group.example;
  std::string keys;
  if (failure.right.open == 0 && failure.right.nan == nullptr) {
    Strings inputs;
    for (const SketchInput& input : failure.sketch.inputs) inputs.push_back(fmt::format("\"{:#x}\"", input.witness));
    keys = fmt::format("examples = [{{ in = [{}], out = \"{:#x}\" }}]\n", fmt::join(inputs, ", "), failure.right.bits);
  }
  return keys + fmt::format("runtime_failure = {{ {}, reason = {} }}\n", limits,
                            Json(fmt::format("{} from {}", failure.symptom, group.stage)).dump());
}

// Of a refusal's message, only what follows a place in a file is the same for the probe's own module.
std::string refusal_keys(const Group& group, const std::string& limits) {
  const Failure& failure = group.example;
  std::string words = failure.reason.substr(0, failure.reason.find(" at "));
  if (failure.symptom == Symptom::refusal)
    words += '*' + (failure.reason.contains("Cannot select")
                        ? "Cannot select"
                        : std::string(trim(failure.reason.substr(failure.reason.rfind(':') + 1))));
  std::ranges::replace_if(words, [](unsigned char c) { return std::isalpha(c) == 0 && c != ' '; }, '*');
  return fmt::format("expect = [{{ {}, refused = \"{}\", known_failure = {} }}]\n", limits, words,
                     Json(fmt::format("{} of {}", failure.symptom, group.stage)).dump());
}

Json script_settings(const Failure& failure, const Bench& bench, const Blob& module) {
  Json steps = Json::array();
  for (const Step& step : bench.steps_for(module, failure.route, {})) {
    if (step.rule->branch == Branch::link && failure.tool == Tool::ptxas) continue;
    steps.push_back({{"tool", name_of(step.rule->tool.value())},
                     {"options", step.options},
                     {"input", step.inputs.at(0).name},
                     {"output", step.output}});
  }
  Json settings = {{"steps", steps}, {"symptom", name_of(failure.symptom)}, {"tool", name_of(failure.tool)}};
  if (is_of_tool(failure.symptom)) return settings;
  const Value& right = failure.right;
  const int width = failure.sketch.output.width;
  settings["inputs"] =
      failure.sketch.inputs | std::views::transform(&SketchInput::witness) | std::ranges::to<std::vector>();
  settings["right"] = right.bits;
  settings["known_bits"] = low_bits(width == 1 ? 32 : width) & ~right.open;
  if (right.nan != nullptr)
    settings["nan"] = {{"width", right.nan->stride},
                       {"above", right.nan->lane.largest() + (right.nan->lane.top == Format::Top::ieee ? 1 : 0)}};
  return settings;
}

std::string bug_report(const Group& group, const Bench& bench, const Witnesses& witnesses) {
  const Failure& failure = group.example;
  std::string text = fmt::format("# {} on {}: {}\n\n```\n{}\n```\n\n", group.stage, bench.target, failure.symptom,
                                 text_of(failure.sketch, failure.route));
  const char sigil = failure.route == Route::ptx ? '$' : '%';
  std::vector<Strings> rows = {{"", ""}};
  if (failure.symptom == Symptom::wrong) {
    for (char letter = 'a'; const std::string& value : witness_of(failure.sketch))
      rows.push_back({fmt::format("Input {}{}", sigil, letter++), value});
    rows.push_back({fmt::format("Right value of {}r", sigil), describe_right(failure)});
    rows.push_back({"Value on the GPU", describe_bits(failure.got, failure.sketch.output.width)});
  } else {
    rows.push_back({"What happened", failure.reason});
  }
  rows.push_back({"Stage at fault", group.stage});
  rows.push_back({"Compilers", witnesses.compilers});
  if (!witnesses.device.empty() && !is_of_tool(failure.symptom)) rows.push_back({"GPU", witnesses.device});
  text += markdown_table(rows);
  if (!group.is_reduced) text += "\nThis program came compiled in a bundle, so it was not reduced, nor tried alone.\n";
  return text + fmt::format(
                    "\n`{}` holds the program as a kernel. `python3 show.py` compiles{} it, and exits with 1 while the "
                    "fault is there.\n",
                    module_file(failure.route), is_of_tool(failure.symptom) ? "" : " and runs");
}

// With the layout of one thread, which is how show.py runs it.
Blob module_alone(const Failure& failure, const Bench& bench) {
  if (is_of_tool(failure.symptom)) return failure.module;
  const std::string text = text_of(failure.sketch, failure.route);
  Placed program{.sketch = &failure.sketch, .text = text};
  for (std::size_t k = 1; k <= failure.sketch.inputs.size(); ++k) program.at.inputs.push_back(k * sizeof(Bits));
  return bench.module_of({&program, 1});
}

// A family with this one probe.
std::string family_of_group(const Group& group, const Bench& bench) {
  const Failure& failure = group.example;
  const bool is_ptx = failure.route == Route::ptx;
  const std::string limits = fmt::format("only = [\"{}\"]", bench.target);
  const PtxVersion version =
      bench.toolbox.pins().abilities.ptx.empty() ? bench.version : *bench.toolbox.pins().abilities.ptx.rbegin();
  std::string text =
      fmt::format("summary = \"A fault that `evidence hunt` found\"\nrun = \"modelled\"\n{}\n[targets]\n",
                  is_ptx ? "ptx_is_asm = true\n" : "");
  text += failure.route == Route::nvvm ? fmt::format("nvvm = {{ {} }}\n", limits)
                                       : fmt::format("llvm = {{ {}, ptx = \"{}\" }}\n", limits, version);
  text +=
      fmt::format("\n[[probe]]\nid = \"{}\"\nsignature = \"{}\"\n{} = \"\"\"\n{}\n\"\"\"\n", name_of_group(group),
                  signature_of(failure.sketch).text(), is_ptx ? "asm" : "body", text_of(failure.sketch, failure.route));
  text += "no_code = \"the fault may fold it away\"\n";
  return text + (is_of_tool(failure.symptom) ? refusal_keys(group, limits) : runtime_keys(group, limits));
}

}  // namespace

std::string name_of_group(const Group& group) {
  std::string name;
  for (const SketchStep& step : group.example.sketch.steps)
    name += step.verb->form.mnemonic.substr(0, step.verb->form.mnemonic.find('.')) + '_';
  return name.substr(0, 60) + sha256(group.cause).hex().substr(0, 4);
}

std::string describe_failure(const Failure& failure) {
  if (failure.symptom != Symptom::wrong) return fmt::format("{}: {}", failure.symptom, failure.reason);
  const Strings inputs = witness_of(failure.sketch);
  return fmt::format("{} gives {}, not {}", inputs.empty() ? "it" : fmt::format("{}", fmt::join(inputs, ", ")),
                     describe_bits(failure.got, failure.sketch.output.width), describe_right(failure));
}

std::string brief_program(const Failure& failure) {
  const std::string text = text_of(failure.sketch, failure.route);
  Strings lines;
  for (const std::string_view line : split(text, '\n')) {
    if (!line.starts_with('{') && line != "}" && !line.starts_with("declare")) lines.emplace_back(line);
  }
  return fmt::format("{}", fmt::join(lines, failure.route == Route::ptx ? " " : "; "));
}

fs::path write_group(const Group& group, const Bench& bench, const Witnesses& witnesses, const fs::path& out) {
  const std::string name = name_of_group(group);
  fs::create_directories(out);
  fs::path folder = out / name;
  for (int number = 2; fs::exists(fs::symlink_status(folder)) || !fs::create_directory(folder); ++number)
    folder = out / fmt::format("{}.{}", name, number);
  const Blob module = module_alone(group.example, bench);
  write_file(folder / module_file(group.example.route), module.bytes());
  write_file(folder / (name + ".toml"), family_of_group(group, bench));
  write_file(folder / "report.md", bug_report(group, bench, witnesses));
  write_file(folder / "show.py",
             replace_all(show_script, "SETTINGS_JSON", json_document(script_settings(group.example, bench, module))));
  return folder;
}

fs::path write_unconfirmed(const Failure& failure, const fs::path& out) {
  fs::create_directories(out / "unconfirmed");
  fs::path file =
      out / "unconfirmed" / fmt::format("{}.{}", failure.module.digest().brief(), module_file(failure.route));
  if (!fs::exists(fs::symlink_status(file))) write_file(file, failure.module.bytes());
  return file;
}

}  // namespace evidence
