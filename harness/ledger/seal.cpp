#include "ledger/seal.hpp"

#include <algorithm>

namespace evidence {
namespace {

constexpr std::string_view hash_opening = R"(,"hash":")";
constexpr std::size_t hash_tail = hash_opening.size() + 64 + 2;

std::vector<Digest> read_digests(const Field& list) {
  std::vector<Digest> digests;
  for (const Field& item : list.items()) digests.push_back(item.digest());
  return digests;
}

Json digests_json(const std::vector<Digest>& digests) {
  Json list = Json::array();
  for (const Digest& digest : digests) list.push_back(digest.hex());
  return list;
}

}  // namespace

bool looks_like_seal(std::string_view line) {
  return line.starts_with(R"({"seal":)") ||
         (line.size() > hash_tail && line.substr(line.size() - hash_tail).starts_with(hash_opening));
}

SealLine read_seal(std::string_view line, const std::string& where) {
  const std::string_view text = line.substr(0, line.size() - std::min(line.size(), hash_tail));
  const Digest hash = sha256(text);
  const Document document{.file = where, .root = parse_json(line, where, Exit::damaged), .exit = Exit::damaged};
  if (line.substr(text.size()) != fmt::format("{}{}\"}}", hash_opening, hash.hex())) {
    const Json format = document.root.is_object() ? document.root.value("format", Json()) : Json();
    throw Error(Exit::damaged, "{}: the seal does not match its own hash: it was edited{}", where,
                format.is_number() && format > formats::record
                    ? fmt::format(", or needs a newer release, since it says format version {}", format.dump())
                    : "");
  }
  const int format = read_format(document.root, formats::record, where, Exit::damaged);
  const Field root(document);
  root.allow({"seal", "format", "toolchain", "family", "target", "route", "variant", "stages", "sources", "evidence",
              "supersedes", "withdraws", "reason", "after", "time", "hash"});
  SealLine seal{.key = read_key(root, root.at("seal").choice<Kind>()),
                .format = format,
                .stages = read_digests(root.at("stages")),
                .evidence = root.find("evidence").transform(&Field::digest),
                .supersedes = read_digests(root.at("supersedes")),
                .reason = root.text("reason"),
                .after = read_digests(root.at("after")),
                .time = root.at("time").text(),
                .hash = hash};
  if (seal.stages.empty()) root.at("stages").fail("a seal lists at least one line");
  if (seal.evidence) seal.sources = read_sources(root.at("sources"), seal.key.kind);
  if (const auto wrong = root.find("withdraws")) seal.withdraws = read_digests(*wrong);
  return seal;
}

std::string write_seal(SealLine& seal) {
  Json json = to_json(seal.key);
  json.update({{"seal", name_of(seal.key.kind)},
               {"format", seal.format},
               {"stages", digests_json(seal.stages)},
               {"supersedes", digests_json(seal.supersedes)},
               {"after", digests_json(seal.after)},
               {"time", seal.time}});
  if (seal.evidence) json.update({{"evidence", seal.evidence->hex()}, {"sources", to_json(seal.sources)}});
  if (!seal.withdraws.empty()) json.update({{"withdraws", digests_json(seal.withdraws)}, {"reason", seal.reason}});
  std::string text = json_line(json);
  text.pop_back();
  seal.hash = sha256(text);
  return fmt::format("{}{}{}\"}}", text, hash_opening, seal.hash.hex());
}

}  // namespace evidence
