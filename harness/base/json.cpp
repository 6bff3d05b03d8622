#include "base/json.hpp"

#include <algorithm>
#include <array>

#include "base/limits.hpp"

namespace evidence {
namespace {

// Part of the stored formats: changing this list changes every digest.
constexpr std::array<std::string_view, 11> leading_keys = {"seal",   "stage",  "format", "kind",    "name", "toolchain",
                                                           "family", "target", "route",  "variant", "tool"};

std::string compact(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::vector<Json::const_iterator> members_in_order(const Json& object) {
  std::vector<Json::const_iterator> members;
  for (auto it = object.begin(); it != object.end(); ++it) members.push_back(it);
  std::ranges::stable_sort(members, {}, [](const Json::const_iterator& it) {
    return it.key() == "probes" ? leading_keys.end() - leading_keys.begin() + 1
                                : std::ranges::find(leading_keys, it.key()) - leading_keys.begin();
  });
  return members;
}

bool is_table(const Json& value) {
  return value.is_structured() && !value.empty() && (value.size() > 4 || value.front().is_structured());
}

// The library parses without recursion, but copies, compares and prints with it.
bool nested_too_deeply(std::string_view text) {
  std::size_t depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (quoted) {
      if (c == '\\') ++i;
      quoted = c != '"';
    } else if (c == '"') {
      quoted = true;
    } else if (c == '[' || c == '{') {
      if (++depth > limits::nesting) return true;
    } else if ((c == ']' || c == '}') && depth > 0) {
      --depth;
    }
  }
  return false;
}

}  // namespace

Json parse_json(std::string_view text, std::string_view where, Exit exit) {
  if (nested_too_deeply(text)) throw Error(exit, "{}: nested more than {} deep", where, limits::nesting);
  try {
    return Json::parse(text);
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();
    throw Error(exit, "{}: not valid JSON: {}", where, what.substr(what.find("] ") + 2, 200));
  }
}

int read_format(const Json& document, int newest, std::string_view where, Exit exit) {
  const auto found = document.find("format");
  if (found == document.end() || !found->is_number_integer() || *found < 1)
    throw Error(exit, "{} has no valid format version", where);
  if (*found > newest) {
    throw Error(Exit::unchecked, "{} has format version {}, and this release reads up to version {}: upgrade evidence",
                where, found->dump(), newest);
  }
  return found->get<int>();
}

std::string json_line(const Json& value) {
  if (!value.is_object()) return compact(value);
  std::string text = "{";
  for (const auto& member : members_in_order(value)) {
    if (text.size() > 1) text += ',';
    text += compact(member.key()) + ':' + compact(*member);
  }
  return text + '}';
}

std::string json_document(const Json& value) {
  if (!value.is_object()) return compact(value) + '\n';
  std::string text = "{";
  for (const auto& member : members_in_order(value)) {
    text += (text.size() > 1 ? ",\n " : "\n ") + compact(member.key()) + ": ";
    if (!is_table(*member)) {
      text += compact(*member);
      continue;
    }
    const bool object = member->is_object();
    text += object ? '{' : '[';
    for (auto row = member->begin(); row != member->end(); ++row) {
      text += row == member->begin() ? "\n  " : ",\n  ";
      if (object) text += compact(row.key()) + ": ";
      text += json_line(*row);
    }
    text += object ? "\n }" : "\n ]";
  }
  return text + "\n}\n";
}

Json to_json(const Findings& findings) {
  Json list = Json::array();
  for (const Finding& finding : findings) {
    Json item = {{"exit", static_cast<int>(finding.exit)}, {"message", finding.message}};
    if (!finding.probe.empty()) item["probe"] = finding.probe;
    if (!finding.next.empty()) item["next"] = finding.next;
    list.push_back(std::move(item));
  }
  return list;
}

}  // namespace evidence
