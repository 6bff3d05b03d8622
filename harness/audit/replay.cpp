#include "audit/replay.hpp"

#include <algorithm>

#include "audit/verdict.hpp"
#include "pipeline/engine.hpp"
#include "pipeline/facts.hpp"

namespace evidence {
namespace {

// Reads each input once, and checks that a seal's sources are those of its key.
class StoredSources {
 public:
  explicit StoredSources(const Ledger& ledger) : ledger_(ledger) {}

  const Pins& pins(const Seal& seal) {
    const InputName name = seal.sources.pins.value();
    const Pins& pins = pins_.get(name, [&] { return parse_pins(blob(name).bytes(), input_file(name), Exit::damaged); });
    expect(pins.name == seal.key->toolchain, seal);
    return pins;
  }

  Job job(const Seal& seal) {
    const InputName name = seal.sources.family.value();
    const FamilyPtr& family = families_.get(
        name, [&] { return std::make_shared<const Family>(stored_family(blob(name).bytes(), input_file(name))); });
    const InputName module = seal.sources.fixture.value();
    const std::string extension = fs::path(module.file_name()).extension().string().substr(1);
    const Route route = parse_route(seal.key->route).value_or(Route::llvm);
    const Target target = Target::parse(seal.key->target).value_or(Target());
    expect(family->name == seal.key->family && name_of(route) == seal.key->route && family->routes.contains(route) &&
               (extension == "ptx") == (route == Route::ptx) && extension != "json" &&
               (seal.key->kind == Kind::floor || target.name() == seal.key->target),
           seal);
    Job job = job_for(family, route, {.extension = extension, .module = blob(module)});
    job.target = target;
    return job;
  }

 private:
  const Blob& blob(const InputName& name) {
    return blobs_.get(name, [&] { return ledger_.input(name); });
  }
  void expect(bool holds, const Seal& seal) const {
    if (!holds)
      throw Error(Exit::damaged, "{}: the sources that this seal names are not those of {}",
                  ledger_.chain().where(seal.line), seal.key->label());
  }

  const Ledger& ledger_;
  Once<InputName, Blob> blobs_;
  Once<InputName, Pins> pins_;
  Once<InputName, FamilyPtr> families_;
};

void check_stage(const Json& stage, const std::string& where) {
  const Document document{.file = where, .root = stage, .exit = Exit::damaged};
  const Field root(document);
  static_cast<void>(root.at("stage").name());
  if (const auto tool = root.find("tool"); tool && !parse_tool(tool->text())) tool->fail("this is no pinned tool");
  for (const Field& option : root.items("options")) {
    if (!is_stage_option(option.text()))
      option.fail(fmt::format("the option '{}' is not allowed; nothing was run", option.text()));
  }
  if (const auto inputs = root.find("inputs")) {
    for (const auto& [name, digest] : inputs->members()) {
      if (!is_safe_name(name) || !Digest::parse(digest.text()))
        inputs->fail(fmt::format("'{}' is not a plain name with a SHA-256; nothing was run", name));
    }
  }
}

// The jobs of one set of pins, which the engine runs together.
struct ReplayBatch {
  const Pins* pins = nullptr;
  std::vector<std::size_t> positions;
  std::vector<Job> jobs;
};

Capture remake(const Seal& seal, Toolbox& toolbox, const Job& job, const Remakers& remakers) {
  try {
    return {.key = *seal.key,
            .record = seal.key->kind == Kind::floor ? remakers.floor(toolbox, job) : remakers.libdevice(toolbox)};
  } catch (const Error& error) {
    return {.key = *seal.key, .findings = {{.exit = error.exit(), .message = error.what()}}};
  }
}

}  // namespace

void check_records(const Ledger& ledger, const Workers& workers) {
  const Chain& chain = ledger.chain();
  workers.for_each("checking the ledger", chain.seals().size(), [&](std::size_t i) {
    const Seal& seal = chain.seals()[i];
    const std::vector<Json> stages = chain.stages(seal);
    for (std::size_t k = 0; k < stages.size(); ++k) check_stage(stages[k], chain.where(seal.first_line + k));
    if (seal.superseded_by != nullptr || ledger.standing(*seal.key).state != Standing::State::sealed) return;

    const std::string file = seal.key->evidence_file();
    const Json head = evidence_head(ledger.evidence_text(*seal.key), file);
    Json repeated = to_json(*seal.key);
    repeated.update({{"kind", name_of(seal.key->kind)}, {"stages", stages}, {"sources", to_json(seal.sources)}});
    for (const auto& part : repeated.items()) {
      if (head.value(part.key(), Json()) == part.value()) continue;
      throw Error(Exit::damaged, "{} and its seal at {} disagree on '{}'", file, chain.where(seal.line), part.key());
    }
  });
}

Entries replay(const Ledger& ledger, const Seals& seals, Toolshed& shed, const ReplayOptions& options) {
  // Everything is read and checked before anything runs.
  StoredSources stored(ledger);
  std::vector<Job> jobs(seals.size());
  std::vector<const Pins*> pins(seals.size());
  shed.workers().for_each("reading inputs", seals.size(), [&](std::size_t i) {
    pins[i] = &stored.pins(*seals[i]);
    if (seals[i]->key->kind != Kind::libdevice) jobs[i] = stored.job(*seals[i]);
  });

  Entries entries(seals.size());
  const auto conclude = [&](std::size_t i, const Capture& made) {
    const bool same_pins = !options.other || options.other->source.digest() == pins[i]->source.digest();
    entries[i] = judge(ledger, *seals[i], made, {.terminal = options.terminal, .same_pins = same_pins});
    entries[i].probes = jobs[i].probes.size();
  };
  std::map<Digest, ReplayBatch> batches;
  for (std::size_t i = 0; i < seals.size(); ++i) {
    const Pins& used = options.other ? *options.other : *pins[i];
    if (seals[i]->key->kind != Kind::capture) {
      conclude(i, remake(*seals[i], shed.open(used), jobs[i], options.remakers));
      continue;
    }
    ReplayBatch& batch = batches[used.source.digest()];
    batch.pins = &used;
    batch.positions.push_back(i);
    batch.jobs.push_back(jobs[i]);
  }
  for (const auto& [digest, batch] : batches) {
    const std::vector<Capture> made = run_captures(shed.open(*batch.pins), batch.jobs, {.terminal = options.terminal});
    shed.workers().for_each("comparing", made.size(), [&](std::size_t k) { conclude(batch.positions[k], made[k]); });
  }
  return entries;
}

}  // namespace evidence
