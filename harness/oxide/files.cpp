#include "oxide/files.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace evidence {
namespace {

// A digest is of the last artifact that the prose named before it: "a 1,464-byte sm_80 cubin (SHA-256 ...)".
void read_prose(const std::string& detail, OxideStage& stage) {
  constexpr auto nouns = std::to_array<std::string_view>(
      {"cubin", "cubins", "ledger", "ptx", "ltoir", "fixture", "source", "sass", "stderr", "module", "index"});
  std::string text = lower(replace_all(detail, ",", ""));
  std::ranges::replace_if(text, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_' && c != '-'; }, ' ');
  std::string_view noun;
  std::optional<std::int64_t> size;
  for (const std::string_view word : split(text, ' ')) {
    if (word.ends_with("-byte")) size = parse_count(word.substr(0, word.find('-')));
    if (std::ranges::contains(nouns, word)) {
      noun = word;
      if (size && noun == "cubin") stage.cubin_sizes.insert(static_cast<std::size_t>(*size));
      size.reset();
    }
    const auto digest = Digest::parse(word);
    if (!digest) continue;
    stage.cited.insert(*digest);
    if (noun.starts_with("cubin")) stage.cubins.insert(*digest);
    if (noun == "ledger") stage.ledgers.push_back(*digest);
  }
}

void read_oxide_stages(const Field& owner, const std::string& group, const Strings& ids, const OxideRecord& fallback,
                       OxideFile& file) {
  std::size_t index = 0;
  for (const Field& field : owner.items("stages")) {
    const std::string outcome = lower(field.at("outcome").text());
    if (outcome != "succeeded" && outcome != "failed" && outcome != "not_revalidated")
      field.fail(fmt::format("'{}' is not an outcome", outcome));
    OxideStage stage{.pointer = fmt::format("{}/stages/{}", group, index++),
                     .group = group,
                     .name = parse_name<StageName>(field.at("stage").text()),
                     .mechanism = field.text("mechanism"),
                     .succeeded = outcome == "succeeded",
                     .ids = ids,
                     .tool = field.text("tool_sha256")};
    for (const std::string& word : field.texts("targets")) {
      if (word.starts_with("ptx")) stage.ptx = PtxVersion::parse(word);
      if (!word.starts_with("ptx") && !stage.target) stage.target = Target::parse(word);
    }
    if (!stage.target) stage.target = fallback.target;
    if (!stage.ptx) stage.ptx = fallback.ptx;
    read_prose(field.text("detail"), stage);
    file.stages.push_back(std::move(stage));
  }
}

OxideRecord read_oxide_record(const Field& field) {
  OxideRecord record{.id = field.at("id").text(),
                     .target = Target::parse(field.text("gpu_target")),
                     .ptx = PtxVersion::parse(field.text("ptx_feature"))};
  const auto expected = field.find("expected_ptx");
  if (!expected) return record;
  Strings words = expected->texts("modifiers");
  words.insert(words.begin(), expected->at("mnemonic").text());
  record.instruction = {fmt::format("{}", fmt::join(words, "."))};
  for (const Field& operand : expected->items("operands")) {
    if (operand.text("kind") == "exact") record.instruction.push_back(operand.text("value"));
  }
  return record;
}

std::vector<Json> expand_matrix(const Field& matrix, const Json& defaults) {
  Strings texts = {matrix.at("template").json().dump()};
  for (const Field& axis : matrix.at("axes").items()) {
    const Strings values = axis.texts("values");
    Strings filled;
    std::size_t bytes = 0;
    for (const std::string& text : texts) {
      for (const std::string& value : values) {
        const std::string quoted = Json(value).dump();
        bytes += filled
                     .emplace_back(
                         replace_all(text, "${" + axis.at("name").text() + '}', quoted.substr(1, quoted.size() - 2)))
                     .size();
        if (filled.size() > limits::probes_per_family || bytes > limits::expanded_family_bytes)
          matrix.fail("this matrix expands past the limits");
      }
    }
    texts = std::move(filled);
  }
  std::vector<Json> records;
  for (const std::string& text : texts) {
    const Json filled = Json::parse(text);
    if (!filled.is_object() || !filled.value("facts", Json::object()).is_object())
      matrix.fail("its template is not a table");
    Json& record = records.emplace_back(defaults);
    record.update(filled);
    record.update(filled.value("facts", Json::object()));
  }
  return records;
}

}  // namespace

int llvm_release_in(std::string_view version) {
  version.remove_prefix(std::min(version.find_first_of("0123456789"), version.size()));
  return static_cast<int>(parse_count(version.substr(0, std::min<std::size_t>(version.find('.'), 4))).value_or(0));
}

OxideFile read_oxide_file(const Field& root) {
  OxideFile file{.llvm = root.text("backend_kind") != "lib_nvvm",
                 .backend_digest = root.text("backend_sha256"),
                 .llvm_release = llvm_release_in(root.text("backend_version"))};
  const Json defaults = root.json().value("defaults", Json::object());
  if (!defaults.is_object()) root.fail("`defaults` is not a table");
  for (const Field& field : root.items("records")) {
    const std::string group = fmt::format("/records/{}", file.records.size());
    static_cast<void>(field.at("id"));
    Json merged = defaults;
    merged.update(field.json());
    const OxideRecord& record = file.records.emplace_back(read_oxide_record(field.with(merged)));
    read_oxide_stages(field, group, {record.id}, record, file);
  }

  std::map<std::string, std::vector<OxideRecord>> borrowers;
  std::size_t index = 0;
  for (const Field& matrix : root.items("matrices")) {
    const std::string group = fmt::format("/matrices/{}", index++);
    const std::vector<Json> expanded = expand_matrix(matrix, defaults);
    if (std::cmp_not_equal(expanded.size(), matrix.at("product_count").count())) {
      file.miscounts.push_back(fmt::format("{} expands to {}, but its product_count is {}", group,
                                           count_of(expanded.size(), "record"), matrix.at("product_count").count()));
    }
    for (const Json& json : expanded) {
      const OxideRecord& record = file.records.emplace_back(read_oxide_record(matrix.with(json)));
      for (const std::string& fixture : matrix.texts("fixtures")) borrowers[fixture].push_back(record);
      read_oxide_stages(matrix.with(json), fmt::format("{}/{}", group, record.id), {record.id}, record, file);
    }
  }
  index = 0;
  for (const Field& fixture : root.items("fixtures")) {
    const std::string id = fixture.at("id").text();
    Strings ids;
    for (const OxideRecord& record : borrowers[id]) ids.push_back(record.id);
    if (std::cmp_not_equal(ids.size(), fixture.at("coverage_count").count())) {
      file.miscounts.push_back(fmt::format("the fixture {} covers {}, but its coverage_count is {}", id,
                                           count_of(ids.size(), "record"), fixture.at("coverage_count").count()));
    }
    read_oxide_stages(fixture, fmt::format("/fixtures/{}", index++), ids,
                      ids.empty() ? OxideRecord() : borrowers[id].front(), file);
    borrowers.erase(id);
  }
  for (const auto& [id, records] : borrowers)
    file.miscounts.push_back(fmt::format("a matrix names the fixture {}, which is not there", id));
  return file;
}

}  // namespace evidence
