#include "project/staleness.hpp"

#include <algorithm>

#include "code/ptx.hpp"

namespace evidence {
namespace {

Staleness stale_since(const std::string& cause) { return {.reason = fmt::format("stale: {}; capture again", cause)}; }

bool has_fixture(const Sources& sources, const Fixture& fixture) {
  const auto name = [](const Fixture& one) { return InputName{.digest = one.module.digest(), .type = one.type}; };
  return sources.fixture == name(fixture) && std::ranges::equal(sources.linked, fixture.linked, {}, {}, name);
}

bool has_same_tools(const Ledger& ledger, const Seal& seal, const Pins& pins) {
  return seal.sources.pins.value().digest == pins.source.digest() ||
         same_tools(stored_pins(ledger, seal), pins, tools_of(ledger, seal));
}

// What only a tool can tell of a module is taken from the record. A full `verify` finds out the rest.
FixtureTraits traits_without_tools(const Job& job, const StageRecords& recorded) {
  const std::vector<Fixture> modules = job.fixture.modules();
  if (!job.rendered() && !std::ranges::contains(modules, FileType::bc, &Fixture::type)) return traits_of(job.fixture);
  FixtureTraits traits{.modules = std::vector<ModuleTraits>(modules.size())};
  for (const StageRecord& stage : recorded) {
    if (stage.inputs.empty()) continue;
    ModuleTraits& module = traits.modules[std::min(module_of_file(stage.inputs.begin()->first), modules.size() - 1)];
    if (stage.inputs.contains(std::string(libdevice_file))) module.declares_libdevice = module.calls_libdevice = true;
    if (stage.name == StageName::ptx_debug_removal) module.line_tables_only = true;
  }
  return traits;
}

StageRecords todays_recipe(const Job& job, const Pins& pins, const StageRecords& recorded) {
  const FixtureTraits traits = traits_without_tools(job, recorded);
  Compilation compilation = compilation_of(job, pins);
  // A user's module may have kernels and functions that its family does not name.
  if (!job.rendered()) {
    const auto is_relocatable = [](const StageRecord& stage) { return std::ranges::contains(stage.options, "-c"); };
    compilation.functions = std::ranges::any_of(recorded, is_relocatable);
    compilation.kernels = std::ranges::any_of(
        recorded, [&](const StageRecord& stage) { return is_terminal(stage.name) && !is_relocatable(stage); });
  }
  StageRecords stages;
  for (const Step& step : plan_steps(compilation, traits, pins))
    stages.push_back({.name = step.rule->name, .tool = step.rule->tool, .options = step.options});
  return stages;
}

// By stage, all the options of its runs.
std::map<std::string, Strings> options_by_stage(const StageRecords& stages) {
  std::map<std::string, Strings> options;
  for (const StageRecord& stage : stages) std::ranges::copy(stage.options, std::back_inserter(options[stage.label()]));
  return options;
}

void list_missing(const StageRecords& from, const StageRecords& in, std::string_view verb, Strings& changes) {
  const auto others = options_by_stage(in);
  for (auto [stage, options] : options_by_stage(from)) {
    if (!others.contains(stage)) {
      changes.push_back(fmt::format("{} runs {}", verb, stage));
      continue;
    }
    std::erase_if(options, [&](const std::string& option) { return std::ranges::contains(others.at(stage), option); });
    if (!options.empty()) changes.push_back(fmt::format("{} gives {} to {}", verb, fmt::join(options, " "), stage));
  }
}

}  // namespace

std::set<Tool> tools_of(const Ledger& ledger, const Seal& seal) {
  std::set<Tool> tools = tools_behind(ledger.chain().stages(seal));
  if (seal.key->kind != Kind::floor || seal.format == 1) return tools;
  // The few stages that a table keeps may end before its last tools.
  tools.insert({Tool::ptxas, Tool::nvdisasm});
  if (seal.key->route == Route::nvvm) tools.insert(Tool::libnvjitlink);
  return tools;
}

Pins stored_pins(const Ledger& ledger, const Seal& seal) {
  const InputName name = seal.sources.pins.value();
  return parse_pins(ledger.input(name).bytes(), input_file(name), Exit::damaged);
}

std::optional<Staleness> recipe_change(const StageRecords& recorded, const StageRecords& today) {
  const auto recipe = [](const StageRecord& stage) { return std::tie(stage.name, stage.tool, stage.options); };
  if (std::ranges::equal(recorded, today, {}, recipe, recipe)) return std::nullopt;
  const auto refusal = std::ranges::find(today, StageName::check, &StageRecord::name);
  if (refusal != today.end() && !std::ranges::contains(recorded, *refusal))
    return stale_since(
        fmt::format("an earlier release recorded it, and this one refuses a target that it took: {}", refusal->reason));
  Strings changes;
  list_missing(recorded, today, "no longer", changes);
  list_missing(today, recorded, "now", changes);
  if (changes.empty()) changes = {"runs its stages in another order or number"};
  return stale_since(fmt::format("an earlier release recorded it, and this one {}", fmt::join(changes, ", and ")));
}

std::optional<Staleness> staleness(const Ledger& ledger, const Key& key, const FamilyModule* module, const Pins& pins) {
  const auto [state, seal] = ledger.standing(key);
  if (state == Standing::State::disputed)
    return Staleness{.reason = "two branches recorded different results; capture again"};
  if (seal == nullptr || !seal->evidence) return Staleness{.missing = true, .reason = "no evidence"};
  if (!has_same_tools(ledger, *seal, pins)) return stale_since("the pins changed");
  if (module != nullptr && seal->sources.family.value().digest != module->family->source.digest())
    return stale_since("the family changed");
  if (module != nullptr && !has_fixture(seal->sources, module->fixture)) {
    return stale_since(module->rendered() ? "an earlier release recorded it, and this one renders another fixture"
                                          : "the fixture changed");
  }
  if (seal->withdrawn_by != nullptr) return stale_since("its record was withdrawn");
  if (state == Standing::State::unfiled)
    return stale_since(key.evidence_file() + " is missing or is not the current one");
  return std::nullopt;
}

std::optional<Staleness> staleness(const Ledger& ledger, const Job& job, const Pins& pins) {
  const Key key = key_of(job, pins);
  if (auto stale = staleness(ledger, key, &job, pins)) return stale;
  // Format 1 has captures of PTX below its own `.target`, where ptxas was given a newer target and could not object.
  if (job.route == Route::ptx && assembly_target(job.target, pins) != job.target) {
    const auto written_for = read_ptx(job.fixture.module.bytes()).target;
    if (written_for && !written_for->assembles_for(job.target)) {
      return Staleness{
          .reason = fmt::format("its claim is false: the PTX is written for {}, which {} cannot take; raise the floor",
                                *written_for, job.target)};
    }
  }
  const StageRecords recorded = ledger.chain().stages(*ledger.standing(key).seal);
  return recipe_change(recorded, todays_recipe(job, pins, recorded));
}

void add_record(Update& update, const Ledger& ledger, Record record, const Pins& pins) {
  const Seal* const seal = ledger.standing(record.key).seal;
  if (seal != nullptr && seal->evidence && seal->sources.family == record.sources.family &&
      seal->sources.fixture == record.sources.fixture && seal->sources.linked == record.sources.linked &&
      has_same_tools(ledger, *seal, pins)) {
    update.same_sources[record.key] = seal->sources;
  }
  update.records.push_back(std::move(record));
}

}  // namespace evidence
