#include "gpu/results.hpp"

#include <algorithm>

#include "gpu/checker.hpp"
#include "gpu/samples.hpp"
#include "gpu/trial.hpp"
#include "ledger/record.hpp"
#include "pipeline/current.hpp"

namespace evidence {
namespace {

Key runtime_key(const Field& results, const Field& run) {
  Key key = read_capture_key(run);
  key.kind = Kind::runtime;
  const std::string driver = results.at("driver").text();
  key.variant = fmt::format("{:.50}-{:.30}", replace_all(results.at("device").text(), "NVIDIA ", ""),
                            driver.substr(0, driver.find(',')));
  std::ranges::replace_if(key.variant, [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; }, '_');
  if (!is_safe_name(key.variant)) results.at("device").fail("this names no device");
  if (run.flag("jit")) key.variant += "-jit";
  return key;
}

// What will be recorded must be whole, and must be of the check that the probe asks for.
void check_row(const Field& row, const Probe& probe) {
  row.allow({"outcome", "subject", "inputs", "exhaustive", "check", "source", "errors", "reason"});
  const Json inputs = row.at("inputs").json();
  const std::uint64_t least =
      is_swept(probe) ? std::uint64_t{1} << (8 * probe.signature.value().inputs().front().type->bytes) : random_samples;
  if (!inputs.is_number_unsigned() || inputs < least || row.flag("exhaustive") != is_swept(probe))
    row.fail(fmt::format("{} must run on {} inputs or more", probe.id, least));
  if (row.at("check").text() != check_of(probe) || row.items("errors").empty() == probe.oracle.has_value())
    row.fail(fmt::format("{} was not checked as its family asks", probe.id));
  static_cast<void>(row.text("source") + row.text("reason"));
  for (const Field& error : row.items("errors"))
    static_cast<void>(error.at("bound").text() + error.at("worst").text() + error.text("input"));
}

// Returns the rows as they are recorded, in which a wrong result that the family owns up to is a known failure.
Json weigh_run(const Field& run, const Family& family, Entry& entry) {
  const auto route = parse_route(entry.key.route);
  Json rows = Json::object();
  for (const Probe& probe : family.probes) {
    if (!probe.runnable) continue;
    const Field row = run.at("probes").at(probe.id);
    const std::string outcome = row.at("outcome").text();
    const std::string& excuse = probe.runtime_failure.known_failure;
    const bool known =
        !excuse.empty() && route && probe.runtime_failure.applies(*route, Target::named(entry.key.target));
    rows[probe.id] = row.json();
    if (outcome == "passed" || outcome == "wrong") check_row(row, probe);
    if (outcome == "wrong" && known) {
      rows[probe.id].update({{"outcome", "known failure"}, {"known_failure", excuse}});
    } else if (outcome != "passed") {
      entry.findings.push_back({.exit = outcome == "unchecked" ? Exit::unchecked : Exit::refuted,
                                .message = row.at("reason").text(),
                                .probe = probe.id});
    } else if (known) {
      entry.findings.push_back(
          {.message = fmt::format("the known failure \"{}\" now passes; remove the mark", excuse), .probe = probe.id});
    }
  }
  // What kept a whole module from running is said once.
  const auto alike = [&](const Finding& finding) { return finding.message == entry.findings.front().message; };
  if (entry.findings.size() == rows.size() && rows.size() > 1 && std::ranges::all_of(entry.findings, alike)) {
    entry.findings.resize(1);
    entry.findings.front().probe.clear();
  }
  const auto excused =
      std::ranges::count(rows, Json("known failure"), [](const Json& row) { return row.at("outcome"); });
  if (excused > 0) entry.detail = count_of(static_cast<std::size_t>(excused), "known failure");
  entry.probes = rows.size();
  entry.status = worst(entry.findings) == Exit::unchecked ? "unchecked" : "failed";
  if (entry.findings.empty()) entry.status = "passed";
  return rows;
}

// By the name that a bundle gives it, the digest of each thing that a run of this capture must have loaded.
Json recorded_images(const CaptureFacts& facts, bool jit) {
  Json images = Json::object();
  for (const Json& stage : facts.stages) {
    if (jit && stage.value("stage", "") == "backend_codegen") images["ptx"] = stage.value("output", "");
    if (!jit && is_terminal(stage)) images[stage.value("tool", "")] = stage.value("output", "");
  }
  return images;
}

std::optional<std::string> mismatch(const Field& run, const Family& family, const CurrentCapture* capture) {
  if (capture == nullptr) return "the ledger has no such capture";
  if (capture->stale) return capture->stale;
  if (run.at("images").json() != recorded_images(capture->facts, run.flag("jit")))
    return "the code that ran is not the recorded code";
  if (run.at("source").text() != family.source.digest().hex()) return "the family changed since the bundle was made";
  for (const Probe& probe : family.probes) {
    if (probe.runnable &&
        run.at("probes").at(probe.id).text("subject") != runtime_subject(probe, capture->facts.probes.at(probe.id)))
      return fmt::format("the result of {} is about other code or another oracle", probe.id);
  }
  return std::nullopt;
}

Record runtime_record(const Field& results, const Field& run, const Key& key, const Family& family, const Pins& pins,
                      Json rows) {
  Json facts = {{"device", results.text("device")}, {"driver", results.text("driver")}, {"jit", run.flag("jit")}};
  std::vector<Json> stages;
  for (const auto& [name, digest] : run.at("images").members())
    stages.emplace_back(facts).update(
        {{"stage", "runtime"}, {"inputs", {{name, digest.text()}}}, {"outcome", "succeeded"}});
  facts["probes"] = std::move(rows);
  const InputName family_name = InputName::of(family.source, "json");
  const InputName pins_name = InputName::of(pins.source, "json");
  return make_record(key, {.family = family_name, .pins = pins_name},
                     {{family_name, family.source}, {pins_name, pins.source}}, stages, std::move(facts));
}

}  // namespace

Document read_results(const fs::path& file) {
  Document document{.file = file.string(),
                    .root = parse_json(read_text(file, limits::json_bytes), file.string(), Exit::usage)};
  check_format(document.root, document.file, Exit::usage);
  if (Field(document).text("kind") != "results" || Field(document).items("runs").empty())
    throw Error(Exit::usage, "{} holds no results of `evidence run --from`", document.file);
  return document;
}

Entries review_results(const Document& results, const Bundle& bundle) {
  Entries entries;
  const std::vector<Field> runs = Field(results).items("runs");
  for (const BundledFamily& part : bundle) {
    for (std::size_t c = 0; c < part.captures.size(); ++c) {
      const Field& run = runs.at(entries.size());
      weigh_run(run, *part.family, entries.emplace_back(runtime_key(Field(results), run)));
    }
  }
  return entries;
}

Entries import_results(const Project& project, const Document& results, const Workers& workers) {
  const Ledger ledger = Ledger::open(project.root());
  const Field root(results);
  Entries entries;
  Update update;
  for (const Field& run : root.items("runs")) {
    const Key key = runtime_key(root, run);
    if (std::ranges::contains(entries, key, &Entry::key)) run.fail(fmt::format("{} is listed twice", key.label()));
    Entry& entry = entries.emplace_back(key, "refused");
    const std::vector<FamilyPtr> families = project.families({key.family}, workers);
    if (families.empty()) {
      entry.findings = {{.message = "the project has no such family"}};
      continue;
    }
    const Family& family = *families.front();
    const Pins pins = project.pins(key.toolchain);
    const std::vector<CurrentCapture> captures =
        current_captures(project, ledger, families.front(), pins, Target::named(key.target));
    const auto capture = std::ranges::find(captures, capture_key_of(key), &CurrentCapture::key);
    if (const auto reason = mismatch(run, family, capture == captures.end() ? nullptr : &*capture)) {
      entry.findings = {{.message = *reason + "; export and run again"}};
      continue;
    }
    Json rows = weigh_run(run, family, entry);
    if (entry.findings.empty()) update.records.push_back(runtime_record(root, run, key, family, pins, std::move(rows)));
    if (worst(entry.findings) == Exit::refuted && ledger.standing(key).state == Standing::State::sealed) {
      entry.detail = "its earlier result is retired";
      update.retirements[key] = "a later run on this device and driver contradicted it";
    }
  }
  for (const auto& [key, applied] : apply_update(project.root(), update))
    if (applied.change != Change::retired)
      std::ranges::find(entries, key, &Entry::key)->status = name_of(applied.change);
  return entries;
}

Entries retire_results(const Project& project, const Selection& selection, const Workers& workers) {
  const Ledger ledger = Ledger::open(project.root());
  check_family_globs(selection.families, project, ledger);
  const std::vector<FamilyPtr> families = project.families(selection.families, workers);
  Entries entries;
  Update update;
  for (const Key& key : ledger.keys()) {
    if (key.kind != Kind::runtime || !selection.has(key) ||
        (!selection.toolchain.empty() && key.toolchain != selection.toolchain))
      continue;
    const auto family = std::ranges::find(families, key.family, &Family::name);
    const auto stale = family == families.end() ? "the family was deleted" : runtime_staleness(ledger, key, **family);
    entries.push_back({.key = key, .status = stale ? "retired" : "current", .detail = stale.value_or("")});
    if (stale) update.retirements[key] = *stale;
  }
  if (entries.empty()) throw Error(Exit::usage, "the selection has no GPU results");
  apply_update(project.root(), update);
  return entries;
}

}  // namespace evidence
