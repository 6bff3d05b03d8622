#include "cli/seal_view.hpp"

namespace evidence {
namespace {

enum class Fate : std::uint8_t { current, retirement, superseded, retired, withdrawn };
constexpr auto names_in(Fate /*unused*/) {
  return name_list("current", "retirement", "superseded", "retired", "withdrawn");
}

Fate fate_of(const Seal& seal) {
  if (!seal.evidence) return Fate::retirement;
  if (seal.withdrawn_by != nullptr) return Fate::withdrawn;
  if (seal.superseded_by == nullptr) return Fate::current;
  return seal.superseded_by->evidence ? Fate::superseded : Fate::retired;
}

Strings changed_sources(const Seal& seal, const Seal& later) {
  Strings changed;
  if (!later.evidence) return changed;
  if (later.sources.pins != seal.sources.pins) changed.emplace_back("pins");
  if (later.sources.family != seal.sources.family) changed.emplace_back("family");
  if (later.sources.fixture != seal.sources.fixture || later.sources.linked != seal.sources.linked)
    changed.emplace_back("fixture");
  return changed;
}

}  // namespace

Json describe_seal(const Seal& seal) {
  Json json = to_json(*seal.key);
  json.update({{"kind", name_of(seal.key->kind)},
               {"seal", seal.hash.hex()},
               {"line", seal.line},
               {"time", seal.time},
               {"format", seal.format},
               {"state", name_of(fate_of(seal))}});
  if (seal.evidence) json.update({{"evidence", seal.evidence->hex()}, {"sources", to_json(seal.sources)}});
  if (const Seal* const later = seal.superseded_by)
    json["superseded_by"] = {
        {"seal", later->hash.hex()}, {"line", later->line}, {"changed", changed_sources(seal, *later)}};
  if (const Seal* const later = seal.withdrawn_by)
    json["withdrawn_by"] = {{"seal", later->hash.hex()}, {"line", later->line}, {"reason", later->reason}};
  return json;
}

std::string fate_text(const Seal& seal) {
  const Fate fate = fate_of(seal);
  if (fate == Fate::withdrawn)
    return fmt::format("withdrawn by {} ({})", seal.withdrawn_by->hash.brief(),
                       replace_all(seal.withdrawn_by->reason, "\n", " "));
  const Seal* const later = seal.superseded_by;
  if (later == nullptr) return name_of(fate);
  if (fate == Fate::retirement) return "retirement, undone by " + later->hash.brief();
  const Strings changed = changed_sources(seal, *later);
  return fmt::format("{} by {}{}", name_of(fate), later->hash.brief(),
                     changed.empty() ? "" : fmt::format(" (new {})", some_of(changed)));
}

}  // namespace evidence
