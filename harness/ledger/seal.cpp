#include "ledger/seal.hpp"

#include <algorithm>
#include <array>

#include "base/document.hpp"

namespace evidence {
namespace {

constexpr std::array<std::string_view, 4> kind_names = {"capture", "floor", "libdevice", "runtime"};
constexpr std::array<std::string_view, 4> input_types = {"json", "ll", "bc", "ptx"};
constexpr std::string_view hash_opening = R"(,"hash":")";
constexpr std::size_t hash_tail = hash_opening.size() + 64 + 2;

std::string joined_parts(std::initializer_list<std::string_view> parts, char separator) {
  std::string text;
  for (const std::string_view part : parts) {
    if (!part.empty()) text.append(text.empty() ? 0 : 1, separator).append(part);
  }
  return text;
}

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

Key read_key(const Field& seal) {
  const auto* const kind = std::ranges::find(kind_names, seal.at("seal").text());
  if (kind == kind_names.end()) seal.at("seal").fail("this is no kind of seal");
  Key key{.kind = static_cast<Kind>(kind - kind_names.begin()), .toolchain = seal.at("toolchain").name()};
  // These names make up a path, so each must be a plain one, and there exactly when the kind has it.
  const auto part = [&](const std::string& name, bool wanted) {
    if (!wanted && seal.find(name)) seal.at(name).fail("this kind of seal has no such part");
    return wanted ? seal.at(name).name() : "";
  };
  key.family = part("family", key.kind != Kind::libdevice);
  key.route = part("route", key.kind != Kind::libdevice);
  key.target = part("target", key.kind == Kind::capture || key.kind == Kind::runtime);
  key.variant = part("variant", key.kind == Kind::runtime);
  return key;
}

std::optional<InputName> read_input_name(const Field& sources, const std::string& role, bool wanted) {
  if (!wanted) return std::nullopt;
  const auto name = InputName::parse(sources.at(role).text());
  if (!name) sources.at(role).fail("this is not the name of a file in ledger/inputs/");
  return name;
}

}  // namespace

std::string name_of(Kind kind) { return std::string(kind_names.at(std::to_underlying(kind))); }

std::string Key::evidence_file() const {
  return fmt::format("ledger/evidence/{}/{}.json", toolchain,
                     joined_parts({family, target, route, kind == Kind::capture ? "" : name_of(kind), variant}, '.'));
}

std::string Key::label() const {
  return fmt::format("{} ({})",
                     joined_parts({family, target, route, kind == Kind::capture ? "" : name_of(kind), variant}, ' '),
                     toolchain);
}

Json to_json(const Key& key) {
  Json json = {{"toolchain", key.toolchain}};
  if (!key.family.empty()) json["family"] = key.family;
  if (!key.target.empty()) json["target"] = key.target;
  if (!key.route.empty()) json["route"] = key.route;
  if (!key.variant.empty()) json["variant"] = key.variant;
  return json;
}

std::optional<InputName> InputName::parse(std::string_view file_name) {
  const std::size_t dot = file_name.find('.');
  const auto digest = Digest::parse(file_name.substr(0, dot));
  const auto* const type = std::ranges::find(input_types, file_name.substr(dot + 1));
  if (!digest || type == input_types.end()) return std::nullopt;
  return InputName{.digest = *digest, .type = static_cast<Type>(type - input_types.begin())};
}

InputName InputName::of(const Blob& content, std::string_view extension) {
  return {.digest = content.digest(),
          .type = static_cast<Type>(std::ranges::find(input_types, extension) - input_types.begin())};
}

std::string InputName::file_name() const {
  return fmt::format("{}.{}", digest.hex(), input_types.at(std::to_underlying(type)));
}

std::vector<InputName> Sources::all() const {
  std::vector<InputName> names;
  for (const auto& name : {family, fixture, pins}) {
    if (name) names.push_back(*name);
  }
  return names;
}

Json to_json(const Sources& sources) {
  Json json = Json::object();
  if (sources.family) json["family"] = sources.family->file_name();
  if (sources.fixture) json["fixture"] = sources.fixture->file_name();
  if (sources.pins) json["pins"] = sources.pins->file_name();
  return json;
}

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
                format.is_number() && format > format_version
                    ? fmt::format(", or needs a newer release, since it says format version {}", format.dump())
                    : "");
  }
  check_format(document.root, where, Exit::damaged);
  const Field root(document);
  root.allow({"seal", "format", "toolchain", "family", "target", "route", "variant", "stages", "sources", "evidence",
              "supersedes", "after", "time", "hash"});
  SealLine seal{.key = read_key(root),
                .stages = read_digests(root.at("stages")),
                .evidence = root.find("evidence").transform(&Field::digest),
                .supersedes = read_digests(root.at("supersedes")),
                .after = read_digests(root.at("after")),
                .time = root.at("time").text(),
                .hash = hash};
  if (seal.stages.empty()) root.at("stages").fail("a seal lists at least one line");
  if (seal.evidence) {
    const Field sources = root.at("sources");
    sources.allow({"family", "fixture", "pins"});
    seal.sources = {
        .family = read_input_name(sources, "family", seal.key.kind != Kind::libdevice),
        .fixture = read_input_name(sources, "fixture", seal.key.kind == Kind::capture || seal.key.kind == Kind::floor),
        .pins = read_input_name(sources, "pins", true)};
  }
  return seal;
}

std::string write_seal(SealLine& seal) {
  Json json = to_json(seal.key);
  json.update({{"seal", name_of(seal.key.kind)},
               {"format", format_version},
               {"stages", digests_json(seal.stages)},
               {"supersedes", digests_json(seal.supersedes)},
               {"after", digests_json(seal.after)},
               {"time", seal.time}});
  if (seal.evidence) json.update({{"evidence", seal.evidence->hex()}, {"sources", to_json(seal.sources)}});
  std::string text = json_line(json);
  text.pop_back();
  seal.hash = sha256(text);
  return fmt::format("{}{}{}\"}}", text, hash_opening, seal.hash.hex());
}

}  // namespace evidence
