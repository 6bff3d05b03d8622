// Probes for the kernels and exported functions of a user's module, whether its family lists them or not.
#pragma once

#include "probe/family.hpp"

namespace evidence {

using EntryPoints = std::map<std::string, Symbol::Kind>;

// By symbol, an id for each entry point. No two are the same, and none is in `taken`.
std::map<std::string, std::string> ids_for(const EntryPoints& points, const std::set<std::string>& taken = {});

// The family with a probe, which expects what the rules say, for each entry point that it does not name. Its source
// stays the same.
FamilyPtr with_unlisted(const FamilyPtr& family, EntryPoints points);

// `text` with every character that an id cannot have replaced.
std::string as_identifier(std::string text);

}  // namespace evidence
