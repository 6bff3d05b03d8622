// JSON, and the one way in which this program prints it.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace evidence {

using Json = nlohmann::json;

// The version of every stored format: ledger lines, evidence files, pins and bundles.
constexpr int format_version = 1;

// Text that is not JSON, or is nested too deeply, is an Error with `exit` that names `where`.
Json parse_json(std::string_view text, std::string_view where, Exit exit);
// Refuses a document whose "format" is not this release's.
void check_format(const Json& document, std::string_view where, Exit exit);

// One line, with the keys that say what the object is before the others.
std::string json_line(const Json& value);
// The canonical form, which digests are taken of: one line for each member of a member of `value`.
std::string json_document(const Json& value);

Json to_json(const Findings& findings);

}  // namespace evidence
