#include "gpu/execute.hpp"

#include <csignal>
#include <cstdio>
#include <cstring>

#include "base/process.hpp"
#include "gpu/trial.hpp"

namespace evidence {
namespace {

struct Turn {
  const BundledFamily* part;
  const Probe* probe;
};

std::vector<Turn> turns_of(const Bundle& bundle) {
  std::vector<Turn> turns;
  for (const BundledFamily& part : bundle) {
    for (const Probe& probe : part.family->probes) {
      if (probe.runnable) turns.push_back({.part = &part, .probe = &probe});
    }
  }
  return turns;
}

struct Child {
  std::vector<Json> lines;  // the first is the device
  Json ending;              // the row of the probe that it died on
};

Child run_child(Strings arguments) {
  arguments.insert(arguments.begin(), {"host", "gpu"});
  const Finished finished =
      run_process({.program = this_program(), .arguments = arguments, .timeout = std::chrono::hours(24)});
  Child child;
  for (const std::string_view line :
       split(std::string_view(finished.out).substr(0, finished.out.rfind('\n') + 1), '\n')) {
    if (line.starts_with('{') || line.starts_with('['))
      child.lines.push_back(parse_json(line, "the GPU's results", Exit::unchecked));
  }
  std::string reason = replace_all(trim(finished.err), "error: ", "");
  const bool signalled = finished.ending == Ending::signalled;
  const bool hung = signalled && finished.code == SIGALRM;
  if (signalled)
    reason = hung ? "the kernel did not finish in time"
                  : fmt::format("the driver's process died: {}", ::strsignal(finished.code));
  if (child.lines.empty()) {
    throw Error(
        Exit::unchecked,
        "no GPU can be used here: {}\nTo run elsewhere, make a bundle with `evidence run --export DIR --arch TARGET`",
        reason);
  }
  const bool faulted = hung || (!signalled && finished.code == static_cast<int>(Exit::refuted));
  child.ending = {{"outcome", faulted ? "faulted" : "unchecked"}, {"reason", reason}};
  return child;
}

void print_line(const Json& value) {
  fmt::print("{}\n", json_line(value));
  if (std::fflush(stdout) != 0) throw Error(Exit::unchecked, "cannot write to standard output");
}

}  // namespace

Target device_target() { return Target::named(run_child({}).lines.front().at("target").get<std::string>()); }

Json execute_bundle(const fs::path& folder, const Workers& workers) {
  const Bundle bundle = read_bundle(folder);
  const std::vector<Turn> turns = turns_of(bundle);
  Json device;
  std::vector<Json> rows;
  while (rows.size() < turns.size()) {
    if (workers.progress) workers.progress("running on the GPU", rows.size(), turns.size());
    const Child child = run_child({fs::absolute(folder).string(), std::to_string(rows.size()),
                                   std::to_string(workers.threads), std::to_string(workers.tool_time.count())});
    device = child.lines.front();
    rows.insert(rows.end(), child.lines.begin() + 1, child.lines.end());
    if (rows.size() < turns.size())
      rows.emplace_back(std::vector<Json>(turns[rows.size()].part->captures.size(), child.ending));
  }

  Json runs = Json::array();
  for (const BundledFamily& part : bundle) {
    const Loading loading = loading_for(part.target, Target::named(device.at("target").get<std::string>()));
    for (std::size_t c = 0; c < part.captures.size(); ++c) {
      const BundledCapture& capture = part.captures[c];
      Json& run = runs.emplace_back(to_json(capture.key));
      run.update({{"jit", loading == Loading::jit},
                  {"source", part.family->source.digest().hex()},
                  {"images", Json::object()}});
      for (const auto& [name, image] : images_on_trial(capture, loading)) run["images"][name] = image.digest().hex();
      for (std::size_t i = 0; i < turns.size(); ++i) {
        if (turns[i].part != &part) continue;
        const std::string& id = turns[i].probe->id;
        (run["probes"][id] = rows[i].at(c))["subject"] = capture.subjects.at(id);
      }
    }
  }
  return {{"format", format_version},
          {"kind", "results"},
          {"device", device.at("device")},
          {"driver", device.at("driver")},
          {"runs", runs}};
}

void host_gpu(const Strings& words) {
  const auto number = [&](std::size_t i) { return static_cast<std::size_t>(parse_count(words.at(i)).value_or(0)); };
  Driver driver(std::chrono::milliseconds(words.empty() ? 0 : number(3)));
  const DeviceIdentity& device = driver.identity();
  print_line({{"device", device.name}, {"driver", device.driver}, {"target", device.target.name()}});
  if (words.empty()) return;
  const Bundle bundle = read_bundle(words[0]);
  const Workers workers{.threads = number(2)};
  Trials trials(driver, workers);
  const std::vector<Turn> turns = turns_of(bundle);
  for (std::size_t i = number(1); i < turns.size(); ++i) print_line(trials.run(*turns[i].part, *turns[i].probe));
}

}  // namespace evidence
