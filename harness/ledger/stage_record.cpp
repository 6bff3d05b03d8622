#include "ledger/stage_record.hpp"

#include "code/target_fields.hpp"

namespace evidence {

std::string StageRecord::label() const { return tool ? fmt::format("{} ({})", name, *tool) : name_of(name); }

Json to_json(const Device& device) { return {{"device", device.name}, {"driver", device.driver}, {"jit", device.jit}}; }

Device read_device(const Field& field) {
  return {.name = field.at("device").text(), .driver = field.at("driver").text(), .jit = field.flag("jit")};
}

Json to_json(const StageRecord& stage) {
  Json json = stage.device ? to_json(*stage.device) : Json::object();
  json["stage"] = name_of(stage.name);
  if (stage.tool) json.update({{"tool", name_of(*stage.tool)}, {"options", stage.options}});
  if (stage.pin) json["pin"] = stage.pin->hex();
  if (stage.library) json["libllvm"] = stage.library->hex();
  for (const auto& [name, digest] : stage.inputs) json["inputs"][name] = digest.hex();
  if (stage.outcome) json["outcome"] = name_of(*stage.outcome);
  if (stage.output) json["output"] = stage.output->hex();
  if (stage.code) json["code"] = stage.code->hex();
  if (!stage.reason.empty()) json["reason"] = stage.reason;
  if (stage.boundary) json["boundary"] = name_of(*stage.boundary);
  if (stage.at) json["at"] = stage.at->name();
  return json;
}

StageRecord read_stage(const Field& field) {
  field.allow({"stage", "tool", "pin", "libllvm", "options", "inputs", "outcome", "output", "code", "reason",
               "boundary", "at", "device", "driver", "jit"});
  const auto digest = [&](const std::string& key) { return field.find(key).transform(&Field::digest); };
  StageRecord stage{.name = field.at("stage").choice<StageName>(),
                    .tool = field.find("tool").transform(&Field::choice<Tool>),
                    .pin = digest("pin"),
                    .library = digest("libllvm"),
                    .options = field.texts("options"),
                    .outcome = field.find("outcome").transform(&Field::choice<Outcome>),
                    .output = digest("output"),
                    .code = digest("code"),
                    .reason = field.text("reason"),
                    .boundary = field.find("boundary").transform(&Field::choice<Boundary>),
                    .at = field.find("at").transform(read_target)};
  if (field.find("device")) stage.device = read_device(field);
  const bool compiles = stage.name < StageName::check;
  if (compiles ? rule_for(stage.name, stage.tool) == nullptr : stage.tool.has_value())
    field.fail(fmt::format("no route has the stage {}; nothing was run", stage.label()));
  for (const std::string& option : stage.options) {
    if (!is_stage_option(stage.name, stage.tool, option))
      field.at("options").fail(fmt::format("the option '{}' is not allowed; nothing was run", option));
  }
  if (const auto inputs = field.find("inputs")) {
    for (const auto& [name, value] : inputs->members()) {
      if (compiles ? !is_stage_file(name) : !is_safe_name(name))
        value.fail(fmt::format("no stage has a file '{}'; nothing was run", name));
      stage.inputs[name] = value.digest();
    }
  }
  return stage;
}

std::optional<Digest> run_identity(const StageRecord& stage) {
  if (!stage.pin) return std::nullopt;
  Hasher hasher;
  hasher.digest(*stage.pin).digest(stage.library.value_or(Digest())).number(stage.options.size());
  for (const std::string& option : stage.options) hasher.text(option);
  for (const auto& [name, digest] : stage.inputs) hasher.text(name).digest(digest);
  return hasher.finish();
}

std::set<Tool> tools_behind(const StageRecords& stages) {
  std::set<Tool> tools;
  for (const StageRecord& stage : stages) {
    if (stage.tool) tools.insert(*stage.tool);
    if (stage.code) tools.insert(Tool::nvdisasm);
    if (stage.inputs.contains(std::string(libdevice_file))) tools.insert(Tool::libdevice);
  }
  return tools;
}

}  // namespace evidence
