#include "oxide/audit.hpp"

#include <algorithm>

#include "oxide/verdicts.hpp"

namespace evidence {
namespace {

OxideKind kind_of_stage(std::optional<StageName> name) {
  if (name && is_terminal(*name)) return OxideKind::cubin_stage;
  return name == StageName::backend_codegen ? OxideKind::ptx_stage : OxideKind::other_stage;
}

// The rows of a report, each with the way to its verdict.
struct Docket {
  const OxideTree& tree;
  const std::vector<Target>& targets;
  OxideProbes& probes;
  OxideJudge& judge;
  OxideReport report;
  std::vector<std::function<OxideVerdict()>> ways;

  void add(OxideRow row, std::function<OxideVerdict()> way) {
    if (!targets.empty() && (!row.target || !std::ranges::contains(targets, *row.target))) return;
    report.rows.push_back(std::move(row));
    ways.push_back(std::move(way));
  }

  void damage(std::string message) {
    report.findings.push_back({.exit = Exit::damaged, .message = std::move(message)});
  }

  void add_file(const std::string& name, const OxideFile& file) {
    ++report.read["evidence file"];
    report.read["record"] += file.records.size();
    report.read["stage"] += file.stages.size();
    for (const std::string& miscount : file.miscounts) damage(fmt::format("{}: {}", name, miscount));
    for (const OxideStage& stage : file.stages) {
      add({.kind = kind_of_stage(stage.name),
           .where = fmt::format("{}#{}", name, stage.pointer),
           .id = some_of(stage.ids, 1),
           .target = stage.target},
          [&] { return judge.stage(file, stage); });
    }
    for (const OxideRecord& record : file.records) {
      add({.kind = OxideKind::probe, .where = name, .id = record.id, .target = record.target}, [&]() -> OxideVerdict {
        const auto source = probes.source(record.id, file.llvm);
        return source ? judge.probe(file, record, *source)
                      : OxideVerdict{.word = OxideWord::unchecked, .reason = "its probe file is not here"};
      });
    }
  }

  void add_ledger_row(const OxideLedger& ledger, const OxideLedgerRow& row) {
    OxideVerdict verdict{.word = OxideWord::recomputed};
    bool current = false;
    if (const auto file = tree.files.find(row.file); file == tree.files.end()) {
      verdict = {.word = OxideWord::unchecked,
                 .reason = "it recomputes, but the evidence file that must cite it is not here"};
    } else if (const auto stage = std::ranges::find_if(
                   file->second.stages, [&](const OxideStage& s) { return s.cited.contains(row.digest); });
               stage == file->second.stages.end()) {
      verdict = {.word = OxideWord::damaged, .reason = "its evidence file does not cite its digest"};
      damage(fmt::format("{}: {} does not cite its digest {}", row.where, row.file, row.digest.brief()));
    } else {
      current = tree.covers(row.file) && (stage->ledgers.empty() || stage->ledgers.front() == row.digest);
    }
    if (!row.recomputes) verdict = {.word = OxideWord::damaged, .reason = "its artifacts do not give its digest"};
    const OxideCapture first = row.proofs.empty() ? OxideCapture() : ledger.captures[row.proofs.front().first];
    const auto target = row.stage == StageName::ptx_assembly ? first.terminal : first.target;
    add({.kind = OxideKind::ledger_row, .where = row.where, .target = target}, [verdict] { return verdict; });
    // A current stage has its own row already.
    if (!current)
      add({.kind = kind_of_stage(row.stage), .where = row.where, .target = target},
          [&] { return judge.proofs(ledger, row); });
  }

  // Of a ledger outside the scope, only what the files inside it cite.
  void add_ledger(const std::string& name, const OxideLedger& ledger) {
    std::set<std::size_t> cited;
    for (const OxideLedgerRow& row : ledger.rows) {
      if (!tree.covers(name) && !tree.covers(row.file)) continue;
      add_ledger_row(ledger, row);
      for (const auto& [index, kind] : row.proofs) cited.insert(index);
    }
    if (!tree.covers(name) && cited.empty()) return;
    ++report.read["ledger"];
    report.read["uncovered artifact"] += ledger.unproved_artifacts;
    for (const std::string& message : ledger.damage) damage(message);
    for (std::size_t i = 0; i < ledger.captures.size(); ++i) {
      if (!tree.covers(name) && !cited.contains(i)) continue;
      const OxideCapture& capture = ledger.captures[i];
      ++report.read["capture"];
      for (const std::string kind : {"ptx", "cubin"}) {
        if (!capture.artifacts.contains(kind)) continue;
        add({.kind = kind == "ptx" ? OxideKind::ptx_digest : OxideKind::cubin_digest,
             .where = capture.where,
             .id = capture.id,
             .target = kind == "ptx" ? capture.target : capture.terminal},
            [&, kind] { return judge.artifact(ledger, capture, kind); });
      }
    }
  }
};

}  // namespace

Exit OxideVerdict::exit() const {
  if (word == OxideWord::damaged) return Exit::damaged;
  if (word == OxideWord::vacuous || word == OxideWord::diverged) return Exit::refuted;
  return word == OxideWord::suspect || word == OxideWord::unchecked ? Exit::unchecked : Exit::ok;
}

OxideReport audit_oxide(const fs::path& path, const std::vector<Target>& targets, Toolbox& toolbox,
                        const LibdeviceAudit& libdevice) {
  const OxideTree tree = read_oxide_tree(path);
  OxideProbes probes(toolbox, tree.folder.parent_path() / "probes");
  OxideJudge judge(tree, probes);
  Docket docket{.tree = tree, .targets = targets, .probes = probes, .judge = judge};
  for (const auto& [name, ledger] : tree.ledgers) docket.add_ledger(name, ledger);
  for (const auto& [name, file] : tree.files) {
    if (tree.covers(name)) docket.add_file(name, file);
  }
  for (const std::string& name : tree.libdevice_tables) {
    if (tree.covers(name))
      docket.add({.kind = OxideKind::libdevice_table, .where = name}, [&] { return libdevice(tree.folder / name); });
  }
  OxideReport& report = docket.report;
  const bool nothing_known = report.read.empty() && report.rows.empty();
  for (const auto& [name, finding] : tree.unread) {
    if (tree.covers(name) || (finding.exit == Exit::damaged && name.contains('/'))) report.findings.push_back(finding);
  }
  if (nothing_known && worst(report.findings) != Exit::damaged)
    throw Error(Exit::usage,
                "{} holds no evidence in any of cuda-oxide's formats; to audit a project's own history, give no path",
                path.string());
  if (report.rows.empty() && report.findings.empty())
    throw Error(Exit::usage, "nothing in {} is for a selected target", path.string());

  // Rows that compile one module go first, and spread well over the cores. Stages and cubins then reuse their work.
  const auto reuses = [](const OxideRow& row) {
    return row.kind >= OxideKind::cubin_digest && row.kind <= OxideKind::other_stage;
  };
  for (const bool single : {true, false}) {
    toolbox.workers().for_each("auditing", report.rows.size(), [&](std::size_t i) {
      if (reuses(report.rows[i]) != single) report.rows[i].verdict = docket.ways[i]();
    });
  }
  if (report.findings.empty() &&
      std::ranges::all_of(report.rows, [](const OxideRow& row) { return row.verdict.word == OxideWord::not_claimed; }))
    report.findings = {
        {.exit = Exit::usage, .message = "no selected stage claims to have succeeded, so there is nothing to check"}};
  return report;
}

}  // namespace evidence
