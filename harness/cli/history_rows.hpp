// What became of a seal, as `log` and `audit` print it.
#pragma once

#include "audit/history.hpp"
#include "cli/command.hpp"

namespace evidence {

// `seal` is from describe_seal.
inline std::string fate_text(const Json& seal) {
  auto state = seal.at("state").get<std::string>();
  if (!seal.contains("superseded_by")) return state;
  const Json& later = seal.at("superseded_by");
  const auto changed = later.at("changed").get<Strings>();
  return fmt::format("{}{} by {}{}", state, state == "retirement" ? ", undone" : "",
                     later.at("seal").get<std::string>().substr(0, 12),
                     changed.empty() || state == "retirement" ? "" : fmt::format(" (new {})", some_of(changed)));
}

}  // namespace evidence
