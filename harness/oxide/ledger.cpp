#include "oxide/ledger.hpp"

#include <algorithm>
#include <functional>

#include "base/limits.hpp"

namespace evidence {
namespace {

// Gives each line of a table as an object; `columns` name the cells of a line that is a list.
void for_each_row(const fs::path& folder, const std::string& name, const std::string& table, const Strings& columns,
                  const std::function<void(const Field&, const std::string&)>& visit) {
  const std::string file = (fs::path(name).parent_path() / table).string();
  if (!fs::exists(folder / table)) throw Error(Exit::damaged, "{} is missing", file);
  const std::string text = read_text(folder / table, limits::json_bytes);
  std::size_t number = 0;
  for (const std::string_view line : split(std::string_view(text).substr(0, text.find_last_not_of('\n') + 1), '\n')) {
    Document row{.file = fmt::format("{}:{}", file, ++number), .exit = Exit::damaged};
    Json cells = parse_json(line, row.file, Exit::damaged);
    if (columns.empty()) {
      row.root = std::move(cells);
    } else if (!cells.is_array() || cells.size() != columns.size()) {
      throw Error(Exit::damaged, "{}: this is not a row of {} cells", row.file, columns.size());
    } else {
      for (std::size_t i = 0; i < columns.size(); ++i) {
        if (!cells[i].is_null()) row.root[columns[i]] = std::move(cells[i]);
      }
    }
    visit(Field(row), row.file);
  }
}

std::size_t index_in(const Field& field, std::size_t size) {
  const auto index = static_cast<std::size_t>(field.count());
  if (index >= size) field.fail(fmt::format("the index {} is past the end of its table", index));
  return index;
}

OxideLedger ledger_with_tools(const Field& tools) {
  const auto llc = tools.find("llc");
  const auto ptxas = tools.find("ptxas");
  return {.llc = llc ? llc->text("sha256") : "",
          .ptxas = ptxas ? ptxas->text("sha256") : "",
          .llvm_release = llc ? llvm_release_in(llc->text("version")) : 0};
}

OxideLedgerRow read_ledger_row(const Field& row, const std::string& where, const Field& metadata,
                               const std::vector<OxideCapture>& captures) {
  const Strings kinds = metadata.texts("artifact_kinds");
  const Strings stages = metadata.texts("stage_kinds");
  const Strings files = metadata.texts("evidence_files");
  OxideLedgerRow read{
      .where = where,
      .file = fs::path(files[index_in(row.at("evidence_file_index"), files.size())]).filename().string(),
      .stage = parse_name<StageName>(stages[index_in(row.at("stage_index"), stages.size())]),
      .digest = row.at("ledger_sha256").digest_in_any_case()};
  Strings lines;
  for (const Field& proof : row.at("proofs_as_capture_index_and_artifact_kind_index").items()) {
    const std::vector<Field> pair = proof.items();
    if (pair.size() != 2) proof.fail("a proof is a capture and a kind of artifact");
    const auto& [index, kind] =
        read.proofs.emplace_back(index_in(pair[0], captures.size()), kinds[index_in(pair[1], kinds.size())]);
    const OxideCapture& capture = captures[index];
    if (!capture.artifacts.contains(kind)) proof.fail(fmt::format("{} has no {}", capture.where, kind));
    lines.push_back(fmt::format("{} {} {}", capture.id, kind, capture.artifacts.at(kind).digest.hex()));
  }
  read.recomputes = !lines.empty() && ledger_digest(std::move(lines)) == read.digest;
  return read;
}

// An artifact that a sound row also covers is innocent.
void report_broken_rows(OxideLedger& ledger, std::set<std::string> sound, std::size_t artifacts) {
  const auto places = [&](const OxideLedgerRow& row) {
    std::set<std::string> found;
    for (const auto& [index, kind] : row.proofs) found.insert(ledger.captures[index].artifacts.at(kind).where);
    return found;
  };
  for (const OxideLedgerRow& row : ledger.rows) {
    if (row.recomputes) sound.merge(places(row));
  }
  ledger.unproved_artifacts = artifacts - sound.size();
  for (const OxideLedgerRow& row : ledger.rows) {
    if (row.recomputes) continue;
    Strings suspects;
    std::ranges::set_difference(places(row), sound, std::back_inserter(suspects));
    ledger.damage.push_back(fmt::format("{}: its artifacts do not give its digest {}{}{}", row.where,
                                        row.digest.brief(), suspects.empty() ? "" : "; no sound row covers ",
                                        some_of(suspects, 3)));
  }
}

}  // namespace

Digest ledger_digest(Strings lines) {
  std::ranges::sort(lines);
  return sha256(fmt::format("{}\n", fmt::join(lines, "\n")));
}

bool is_digest_of_text(const Digest& digest, const std::string& text) {
  const std::string plain = replace_all(text, "\r\n", "\n");
  return digest == sha256(text) || digest == sha256(plain) || digest == sha256(replace_all(plain, "\n", "\r\n"));
}

OxideLedger read_refresh_ledger(const Field& metadata, const fs::path& folder, const std::string& name) {
  OxideLedger ledger = ledger_with_tools(metadata.at("tools"));
  const auto table = [&](const std::string& file, const std::function<void(const Field&, const std::string&)>& visit) {
    for_each_row(folder, name, file, metadata.at("tables").texts(file), visit);
  };
  std::vector<OxideArtifact> artifacts;
  table("artifacts.jsonl", [&](const Field& row, const std::string& where) {
    artifacts.push_back(
        {.digest = row.at("sha256").digest_in_any_case(), .bytes = row.at("bytes").count(), .where = where});
  });
  std::map<std::string, std::string> sources;  // by the place of their artifact
  std::set<std::string> sound;
  table("inputs.jsonl", [&](const Field& row, const std::string& where) {
    const OxideArtifact& artifact = artifacts[index_in(row.at("llvm_ir_artifact_index"), artifacts.size())];
    if (is_digest_of_text(artifact.digest, row.at("exact_utf8_source").text())) {
      sources[artifact.where] = row.text("exact_utf8_source");
      sound.insert(artifact.where);
    } else {
      ledger.damage.push_back(fmt::format("{}: the source does not have the digest of {}", where, artifact.where));
    }
  });
  const Strings kinds = metadata.texts("artifact_kinds");
  const Strings modes = metadata.texts("capture_modes");
  table("captures.jsonl", [&](const Field& row, const std::string& where) {
    OxideCapture capture{.id = row.at("intrinsic_id").text(),
                         .where = where,
                         .target = Target::parse(row.text("codegen_gpu")),
                         .ptx = PtxVersion::parse(row.text("ptx_feature")),
                         .terminal = Target::parse(row.text("terminal_gpu_or_null")),
                         .primary = modes[index_in(row.at("mode_index"), modes.size())].starts_with("primary")};
    const std::vector<Field> slots = row.at("artifact_indices_by_kind").items();
    if (slots.size() != kinds.size()) row.fail("it does not have one slot for each kind of artifact");
    for (std::size_t k = 0; k < slots.size(); ++k) {
      if (slots[k].json().is_null()) continue;
      const OxideArtifact& artifact = capture.artifacts[kinds[k]] = artifacts[index_in(slots[k], artifacts.size())];
      if (kinds[k] == "llvm_ir" && sources.contains(artifact.where)) capture.source = sources.at(artifact.where);
    }
    ledger.captures.push_back(std::move(capture));
  });
  table("stages.jsonl", [&](const Field& row, const std::string& where) {
    ledger.rows.push_back(read_ledger_row(row, where, metadata, ledger.captures));
  });
  report_broken_rows(ledger, std::move(sound), artifacts.size());
  return ledger;
}

OxideLedger read_captures_file(const Field& root, const fs::path& folder, const std::string& name) {
  OxideLedger ledger = ledger_with_tools(root);
  std::multimap<std::string, std::string> sources;
  if (fs::exists(folder / "inputs.jsonl")) {
    for_each_row(folder, name, "inputs.jsonl", {}, [&](const Field& row, const std::string&) {
      sources.emplace(row.at("id").text(), row.at("probe_source").text());
    });
  }
  for (const Field& row : root.at("captures").items()) {
    OxideCapture capture{.id = row.at("id").text(),
                         .where = fmt::format("{}#/captures/{}", name, ledger.captures.size()),
                         .target = Target::parse(row.text("codegen_gpu")),
                         .ptx = PtxVersion::parse(row.text("ptx_feature")),
                         .terminal = Target::parse(row.text("terminal_gpu"))};
    const std::string instruction(trim(row.text("instruction")));
    if (!instruction.empty()) capture.instruction = {instruction.substr(0, instruction.find_first_of(" \t;"))};
    for (const std::string kind : {"ptx", "cubin"}) {
      if (const auto digest = row.find(kind + "_sha256"); digest && !digest->json().is_null())
        capture.artifacts[kind] = {.digest = digest->digest_in_any_case(), .where = capture.where};
    }
    for (auto [source, last] = sources.equal_range(capture.id); source != last; ++source) {
      if (is_digest_of_text(row.at("input_sha256").digest_in_any_case(), source->second))
        capture.source = source->second;
    }
    if (sources.contains(capture.id) && !capture.source)
      ledger.damage.push_back(fmt::format("{}: the source of {} in inputs.jsonl does not have its input_sha256",
                                          capture.where, capture.id));
    ledger.captures.push_back(std::move(capture));
  }
  return ledger;
}

}  // namespace evidence
