// JSON, and the one way in which this program prints it.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace evidence {

using Json = nlohmann::json;

// Each kind of document has a version of its own, so that a change to one leaves the digests of the others alone.
// A release reads every version from 1 up to the one that it writes.
namespace formats {
constexpr int record = 2;  // a seal, with its stage lines and its evidence file
constexpr int family = 1;  // once it is expanded
constexpr int pins = 1;
constexpr int bundle = 1;
constexpr int results = 1;
constexpr int catalog = 1;
}  // namespace formats

// Text that is not JSON, or is nested too deeply, is an Error with `exit` that names `where`.
Json parse_json(std::string_view text, std::string_view where, Exit exit);
// The "format" of a document. One that is newer than `newest` is refused by its number.
int read_format(const Json& document, int newest, std::string_view where, Exit exit);

// One line, with the keys that say what the object is before the others.
std::string json_line(const Json& value);
// The canonical form, which digests are taken of: one line for each member of a member of `value`.
std::string json_document(const Json& value);

Json to_json(const Findings& findings);

}  // namespace evidence
