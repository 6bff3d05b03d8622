#include "pipeline/diagnostics.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "code/reach.hpp"

namespace evidence {
namespace {

std::string regular_spacing(std::string_view text) {
  std::string regular;
  for (const char c : trim(text)) {
    const bool blank = c == ' ' || c == '\t';
    if ((blank || c == ':') && regular.ends_with(' ')) regular.pop_back();
    regular += blank ? ' ' : c;
  }
  return regular;
}

struct Message {
  std::string text;
  std::optional<int> line;  // of the PTX that ptxas read
};

// ptxas writes "ptxas module.ptx, line 12; warning : ...". The place changes with every other probe, so it is left out.
Message read_message(Tool tool, std::string_view line) {
  Message message{.text = regular_spacing(line)};
  std::string& text = message.text;
  const std::size_t place = text.find(", line ");
  const std::size_t end = text.find("; ", place);
  if (text.starts_with("ptxas ") && end != std::string::npos) {
    const auto number = parse_count(text.substr(place + 7, end - place - 7));
    if (number && tool == Tool::ptxas) message.line = static_cast<int>(*number);
    if (number) text = "ptxas" + text.substr(end + 1);
  }
  // nvJitLink speaks as the ptxas in it.
  if (!text.starts_with(name_of(tool)) && !text.starts_with("ptxas ")) text = fmt::format("{}: {}", tool, text);
  // A record is JSON, which has no room for bytes that are not UTF-8.
  text = Json::parse(json_line(printable(text.substr(0, limits::diagnostic_length)))).get<std::string>();
  return message;
}

// The names in "... in function 'f'" and "... for 'k'".
Strings names_in_message(std::string_view text) {
  Strings names;
  std::string_view before;
  for (const std::string_view word : split(text, ' ')) {
    const std::size_t first = std::min(word.find_first_not_of("'\"@"), word.size());
    const std::string_view name = word.substr(first, word.find_first_of("'\",:", first) - first);
    if (first > 0 || before == "function" || before == "entry") names.emplace_back(name);
    before = word;
  }
  return names;
}

class Attribution {
 public:
  Attribution(const Job& job, const BranchRun& run) : job_(job), symbols_(run.ptx ? &run.ptx->symbols : nullptr) {}

  void add(const Stage& stage, const Message& message) {
    if (!known_) learn_probes();
    Strings functions = names_in_message(message.text);
    if (message.line && symbols_ != nullptr) {
      for (const auto& [name, symbol] : *symbols_) {
        if (symbol.module == stage.module() && symbol.first_line <= *message.line && *message.line <= symbol.last_line)
          functions = {name};
      }
    }
    std::set<std::string> probes;
    bool placed = false;
    for (const std::string& function : functions) {
      const auto found = known_->find(function);
      if (found == known_->end()) continue;
      placed = true;
      probes.insert(found->second.begin(), found->second.end());
    }
    for (const std::string& id : probes) ++diagnostics.by_probe[id][message.text];
    if (!placed) ++diagnostics.of_module[message.text];
  }

  Diagnostics diagnostics;

 private:
  void learn_probes() {
    auto& known = known_.emplace();
    for (const Probe* probe : job_.probes) {
      if (job_.rendered()) known.try_emplace(control_name(*probe));
      for (const std::string& name :
           symbols_ != nullptr ? reached_from(*symbols_, probe->symbol) : std::set{probe->symbol})
        known[name].push_back(probe->id);
    }
  }

  const Job& job_;
  const Symbols* symbols_;
  std::optional<std::map<std::string, Strings>> known_;  // by symbol, the probes that reach it
};

}  // namespace

Diagnostics diagnostics_of(const Job& job, const BranchRun& run) {
  Attribution attribution(job, run);
  const auto is_whole_assembly = [](const Stage& stage) {
    return stage.rule->name == StageName::ptx_assembly && !stage.is_relocatable();
  };
  std::set<std::string> said;
  for (const Stage& stage : run.stages) {
    for (const std::string_view line : split(stage.result.log, '\n')) {
      if (trim(line).empty()) continue;
      const Message message = read_message(stage.rule->tool.value(), line);
      // A module with both kernels and lone functions is assembled twice.
      if (is_whole_assembly(stage)) said.insert(message.text);
      if (is_whole_assembly(stage) || !said.contains(message.text)) attribution.add(stage, message);
    }
  }
  return std::move(attribution.diagnostics);
}

void add_diagnostics(Diagnostics& all, const Diagnostics& more) {
  Warnings said = all.of_module;
  for (const auto& [id, warnings] : all.by_probe) add_opcodes(said, warnings);
  add_opcodes(all.of_module, beyond(more.of_module, said));
  for (const auto& [id, warnings] : more.by_probe) add_opcodes(all.by_probe[id], beyond(warnings, all.by_probe[id]));
}

int count_warnings(const Warnings& warnings, const std::string& pattern) {
  int sum = 0;
  for (const auto& [text, count] : warnings) {
    const auto is_in = [&](const std::string& glob) {
      const std::string wanted = lower(regular_spacing(glob));
      return lower(text).contains(wanted) || glob_matches('*' + wanted + '*', lower(text));
    };
    if (std::ranges::any_of(alternatives_of(pattern), is_in)) sum += count;
  }
  return sum;
}

}  // namespace evidence
