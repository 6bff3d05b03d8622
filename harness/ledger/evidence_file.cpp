#include "ledger/evidence_file.hpp"

#include "ledger/format1.hpp"

namespace evidence {
namespace {

Json head_json(const Key& key, const Sources& sources, int format) {
  Json head = to_json(key);
  head.update({{"format", format}, {"kind", name_of(key.kind)}, {"sources", to_json(sources)}});
  return head;
}

Facts empty_facts(Kind kind, int format) {
  switch (kind) {
    case Kind::capture: return CaptureFacts();
    case Kind::floor: return format == 1 ? Facts(FloorFacts()) : Facts(Table());
    case Kind::libdevice: return LibdeviceFacts();
    case Kind::runtime: return RuntimeFacts();
  }
  std::unreachable();
}

}  // namespace

InputName Record::keep(const Blob& content, FileType type) {
  return inputs.try_emplace({.digest = content.digest(), .type = type}, content).first->first;
}

Json evidence_json(const Key& key, const Sources& sources, const StageRecords& stages, const Facts& facts, int format) {
  Json json = std::visit([](const auto& of_kind) { return to_json(of_kind); }, facts);
  json.update(head_json(key, sources, format));
  Json& list = json["stages"] = Json::array();
  for (const StageRecord& stage : stages) list.push_back(to_json(stage));
  return json;
}

bool is_evidence_of(const Digest& digest, const Key& key, const Sources& sources, StageRecords stages, Facts facts,
                    int format) {
  const auto matches = [&] {
    return sha256(json_document(evidence_json(key, sources, stages, facts, format))) == digest;
  };
  if (matches()) return true;
  if (format == 1) format1::downgrade(stages, facts);
  return format == 1 && matches();
}

Blob evidence_file(const Record& record) {
  return Blob(json_document(evidence_json(record.key, record.sources, record.stages, record.facts, formats::record)));
}

Facts read_evidence(std::string_view text, const Key& key) {
  const std::string file = key.evidence_file();
  const Document document{.file = file, .root = parse_json(text, file, Exit::damaged), .exit = Exit::damaged};
  const int format = read_format(document.root, formats::record, file, Exit::damaged);
  Facts facts = empty_facts(key.kind, format);
  std::visit([&](auto& of_kind) { read_facts(Field(document), of_kind); }, facts);
  if (format == 1) format1::upgrade(facts);
  return facts;
}

void check_evidence_head(std::string_view text, const Key& key, const Sources& sources, const StageRecords& stages,
                         int format, const std::string& seal_place) {
  // In the canonical form the probes come last, and they are most of the file.
  const std::size_t probes = text.find(",\n \"probes\": ");
  const std::string file = key.evidence_file();
  const Document document{
      .file = file,
      .root = parse_json(probes == std::string_view::npos ? text : std::string(text.substr(0, probes)) + '}', file,
                         Exit::damaged),
      .exit = Exit::damaged};
  const Field root(document);
  const auto expect = [&](bool same, std::string_view part) {
    if (!same) throw Error(Exit::damaged, "{} and its seal at {} disagree on '{}'", file, seal_place, part);
  };
  const Json head = head_json(key, sources, format);
  for (const auto& part : head.items()) expect(root.at(part.key()).json() == part.value(), part.key());
  const auto read = [&](const Field& stage) { return read_stage_of_format(stage, format); };
  expect(std::ranges::equal(root.at("stages").items(), stages, {}, read), "stages");
}

StageRecord read_stage_of_format(const Field& field, int format) {
  StageRecord stage = read_stage(field);
  if (format == 1) format1::upgrade(stage);
  return stage;
}

}  // namespace evidence
