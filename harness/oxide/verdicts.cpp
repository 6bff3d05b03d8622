#include "oxide/verdicts.hpp"

#include <algorithm>

namespace evidence {
namespace {

// What ptxas 13.3.33, which recorded much of that evidence, makes of a module without kernels at sm_80.
// conda-forge's cuda-nvcc-tools 13.3.33 makes it again of the lines .version 7.0, .target sm_80 and .address_size 64.
constexpr std::string_view known_empty_cubin = "6bcec1b1eab13da703fdade053704aa6ab00591a1b38dd7daf48ac0dec541df2";

OxideVerdict verdict_on(const Finding& failure) {
  return {.word = failure.exit == Exit::refuted ? OxideWord::diverged : OxideWord::unchecked,
          .reason = failure.message};
}

OxideInput input_of(const OxideLedger& ledger, const OxideCapture& capture, const OxideProbes& probes) {
  return {.source = capture.source || !capture.primary ? capture.source : probes.source(capture.id, true),
          .target = capture.target,
          .ptx = capture.ptx,
          .terminal = capture.terminal,
          .llvm_release = ledger.llvm_release};
}

// The stages that made the PTX or LTOIR which this one took.
std::vector<const OxideStage*> codegen_before(const OxideFile& file, const OxideStage& stage) {
  std::vector<const OxideStage*> found;
  for (const OxideStage& other : file.stages) {
    if (other.group == stage.group && other.mechanism == stage.mechanism && other.name == StageName::backend_codegen)
      found.push_back(&other);
  }
  return found;
}

}  // namespace

OxideJudge::OxideJudge(const OxideTree& tree, OxideProbes& probes) : probes_(probes) {
  for (const auto& [name, ledger] : tree.ledgers) {
    for (const OxideLedgerRow& row : ledger.rows) rows_[row.digest] = {&ledger, &row};
    for (const OxideCapture& capture : ledger.captures) {
      if (capture.artifacts.contains("cubin"))
        inputs_of_cubin_[capture.artifacts.at("cubin").digest].insert(capture.id);
    }
  }
  for (const auto& [name, file] : tree.files) {
    for (const OxideStage& stage : file.stages) {
      if (!stage.makes_cubin()) continue;
      // Records that cite one combined module have the same input.
      std::string input;
      for (const OxideStage* before : codegen_before(file, stage)) {
        for (const Digest& digest : before->cited) input += digest.hex();
      }
      for (const Digest& cubin : stage.cubins)
        inputs_of_cubin_[cubin].insert(input.empty() ? some_of(stage.ids) : input);
    }
  }
}

OxideVerdict OxideJudge::same_bytes(Tool tool, const std::string& recorded) const {
  const auto pin = probes_.pins().tools.find(tool);
  // It hashes llc alone, which may be a launcher for another libLLVM.
  const bool same = pin != probes_.pins().tools.end() && pin->second.file.hex() == recorded && !pin->second.library;
  return {.word = same ? OxideWord::reproduced : OxideWord::equivalent};
}

std::optional<OxideVerdict> OxideJudge::emptiness(const std::set<Digest>& cubins, const std::set<std::size_t>& sizes,
                                                  std::optional<Target> target) {
  const std::optional<Blob> empty = target ? probes_.empty_cubin(*target) : std::nullopt;
  for (const Digest& cubin : cubins) {
    if (cubin.hex() == known_empty_cubin || (empty && cubin == empty->digest()))
      return OxideVerdict{.word = OxideWord::vacuous,
                          .reason = fmt::format("it cites {}, the cubin of a module with no kernel", cubin.brief())};
  }
  if (empty && sizes.contains(empty->bytes().size()))
    return OxideVerdict{
        .word = OxideWord::suspect,
        .reason = fmt::format("its cubin has the {} bytes of a module with no kernel", empty->bytes().size())};
  for (const Digest& cubin : cubins) {
    if (const auto inputs = inputs_of_cubin_.find(cubin); inputs != inputs_of_cubin_.end() && inputs->second.size() > 1)
      return OxideVerdict{.word = OxideWord::suspect, .reason = "one cubin is cited for different inputs"};
  }
  return std::nullopt;
}

OxideVerdict OxideJudge::artifact(const OxideLedger& ledger, const OxideCapture& capture, const std::string& kind) {
  if (kind != "ptx" && kind != "cubin")
    return {.word = OxideWord::unchecked, .reason = "bitcode and canonical IR hold the author's paths"};
  const OxideArtifact& recorded = capture.artifacts.at(kind);
  const OxideBuild& build = probes_.build(input_of(ledger, capture, probes_));
  const auto ptx = capture.artifacts.find("ptx");
  const bool same_ptx =
      !build.failure && ptx != capture.artifacts.end() && is_digest_of_text(ptx->second.digest, build.ptx.bytes());
  if (kind == "ptx") {
    if (build.failure) return verdict_on(*build.failure);
    if (!capture.instruction.empty() && !build.has_instruction(capture.instruction))
      return {.word = OxideWord::diverged, .reason = "the PTX lacks the expected instruction"};
    // In a damaged ledger, this singles out the row that was altered.
    if (!same_ptx)
      return {.word = OxideWord::diverged,
              .reason = "our llc gives other PTX" + (ledger.damage.empty() ? "" : " than " + recorded.where)};
    if (recorded.digest == build.ptx.digest() &&
        recorded.bytes.value_or(build.ptx.bytes().size()) != build.ptx.bytes().size())
      return {.word = OxideWord::damaged,
              .reason = fmt::format("{} gives a size that the PTX with its digest does not have", recorded.where)};
    return same_bytes(Tool::llc, ledger.llc);
  }
  // The recorded PTX, or the recorded source, has no kernel: no ptxas makes code of that.
  if (!build.failure && !build.holds_code && (same_ptx || capture.source || build.cubin == recorded.digest))
    return {.word = OxideWord::vacuous, .reason = "its module has no kernel, so the cubin holds no code"};
  if (!build.failure && build.cubin == recorded.digest) return same_bytes(Tool::ptxas, ledger.ptxas);
  if (const auto verdict = emptiness({recorded.digest}, {recorded.bytes.value_or(0)}, capture.terminal))
    return *verdict;
  if (build.failure) return {.word = OxideWord::unchecked, .reason = build.failure->message};
  if (!build.holds_code) return {.word = OxideWord::suspect, .reason = "today's probe file has no kernel"};
  if (same_ptx && same_bytes(Tool::ptxas, ledger.ptxas).word == OxideWord::reproduced)
    return {.word = OxideWord::diverged, .reason = "the same ptxas gives another cubin"};
  return {.word = OxideWord::unchecked, .reason = "our cubin holds code, but its bytes name another ptxas"};
}

OxideVerdict OxideJudge::proofs(const OxideLedger& ledger, const OxideLedgerRow& row) {
  if (!row.recomputes) return {.word = OxideWord::damaged, .reason = "its ledger row does not recompute"};
  std::vector<OxideVerdict> verdicts;
  verdicts.reserve(row.proofs.size());
  for (const auto& [index, kind] : row.proofs) verdicts.push_back(artifact(ledger, ledger.captures[index], kind));
  return std::ranges::max(verdicts, {}, &OxideVerdict::word);
}

// A stage that was captured again has the inputs of the row that it replaces, or else its records' probe files.
OxideJudge::Builds OxideJudge::builds_behind(const OxideFile& file, const OxideStage& stage) {
  std::vector<std::pair<std::string, OxideInput>> inputs;
  const auto replaced = std::ranges::find_if(stage.cited, [&](const Digest& digest) { return rows_.contains(digest); });
  if (replaced != stage.cited.end()) {
    const auto& [ledger, row] = rows_.at(*replaced);
    for (const auto& [index, kind] : row->proofs)
      inputs.emplace_back(ledger->captures[index].id, input_of(*ledger, ledger->captures[index], probes_));
  } else {
    for (const std::string& id : stage.ids) inputs.emplace_back(id, OxideInput{.source = probes_.source(id, true)});
  }
  Builds builds;
  for (const auto& [id, input] : inputs)
    builds.emplace_back(
        id, &probes_.build(
                {.source = input.source, .target = stage.target, .ptx = stage.ptx, .llvm_release = file.llvm_release}));
  return builds;
}

OxideVerdict OxideJudge::recaptured(const OxideFile& file, const OxideStage& stage) {
  const Builds builds = builds_behind(file, stage);
  Strings lines;
  Strings crlf_lines;
  for (const auto& [id, build] : builds) {
    if (build->failure) return verdict_on(*build->failure);
    lines.push_back(stage.makes_cubin() ? fmt::format("{} cubin {}", id, build->cubin.hex())
                                        : fmt::format("{} ptx {}", id, build->ptx.digest().hex()));
    crlf_lines.push_back(fmt::format("{} ptx {}", id, sha256(replace_all(build->ptx.bytes(), "\n", "\r\n")).hex()));
  }
  if (builds.empty()) return {.word = OxideWord::unchecked, .reason = "no record rests on it"};
  const bool same = stage.ledgers.front() == ledger_digest(lines) || stage.ledgers.front() == ledger_digest(crlf_lines);
  if (!stage.makes_cubin())
    return same ? same_bytes(Tool::llc, file.backend_digest)
                : OxideVerdict{.word = OxideWord::diverged, .reason = "our llc gives other PTX"};

  if (std::ranges::all_of(builds, [](const auto& build) { return build.second->holds_code; }))
    return same ? same_bytes(Tool::ptxas, stage.tool)
                : OxideVerdict{.word = OxideWord::unchecked, .reason = "our cubins hold code, but their bytes differ"};
  const auto replays = [&](const OxideStage* before) {
    return !before->ledgers.empty() && recaptured(file, *before).exit() == Exit::ok;
  };
  if (same || std::ranges::any_of(codegen_before(file, stage), replays))
    return {.word = OxideWord::vacuous, .reason = "its module has no kernel, so the cubin holds no code"};
  return {.word = OxideWord::suspect, .reason = "today's probe file has no kernel"};
}

OxideVerdict OxideJudge::stage(const OxideFile& file, const OxideStage& stage) {
  if (!stage.succeeded) return {.word = OxideWord::not_claimed};
  const auto own = stage.ledgers.empty()
                       ? std::ranges::find_if(stage.cited, [&](const Digest& digest) { return rows_.contains(digest); })
                       : stage.cited.find(stage.ledgers.front());
  if (own != stage.cited.end() && rows_.contains(*own)) {
    const auto& [ledger, row] = rows_.at(*own);
    const auto on_target = [&](const auto& proof) {
      const OxideCapture& capture = ledger->captures[proof.first];
      return capture.target == stage.target || capture.terminal == stage.target;
    };
    if (row->stage != stage.name || std::ranges::none_of(row->proofs, on_target))
      return {.word = OxideWord::unchecked, .reason = "the ledger row that it cites is of another stage or target"};
    return proofs(*ledger, *row);
  }
  if (!stage.ledgers.empty() && file.llvm &&
      (stage.name == StageName::backend_codegen || stage.name == StageName::ptx_assembly))
    return recaptured(file, stage);
  if (const auto verdict =
          stage.makes_cubin() ? emptiness(stage.cubins, stage.cubin_sizes, stage.target) : std::nullopt)
    return *verdict;
  return {.word = OxideWord::unchecked, .reason = stage.cited.empty() ? "it cites no digest" : "its input is not here"};
}

OxideVerdict OxideJudge::probe(const OxideFile& file, const OxideRecord& record, const std::string& source) {
  const OxideBuild& build = probes_.build({.source = source,
                                           .target = record.target,
                                           .ptx = record.ptx,
                                           .for_libnvvm = !file.llvm,
                                           .llvm_release = file.llvm ? file.llvm_release : 0});
  if (build.failure) return verdict_on(*build.failure);
  if (!record.instruction.empty() && !build.has_instruction(record.instruction))
    return {.word = OxideWord::diverged, .reason = "the PTX lacks the expected instruction"};
  if (!build.holds_code || (!record.instruction.empty() && !build.has_instruction(record.instruction, true)))
    return {.word = OxideWord::vacuous,
            .reason = record.instruction.empty() ? "its cubin holds no code"
                                                 : "the PTX has its instruction, but the cubin holds no code for it"};
  if (record.instruction.empty()) return {.word = OxideWord::unchecked, .reason = "it expects no instruction"};
  return {.word = OxideWord::holds};
}

}  // namespace evidence
