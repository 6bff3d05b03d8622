// TOML as JSON, with the line of every value.
#define TOML_ENABLE_FORMATTERS 0
// toml++ asserts on some bad keys that it then goes on to report properly.
#define TOML_ASSERT(condition) static_assert(true)
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

#include "base/document.hpp"
#include "base/limits.hpp"

namespace evidence {
namespace {

// toml++ bounds the nesting of values but not of dotted keys, whose tables it then walks by recursion.
void refuse_long_keys(std::string_view text, const std::string& file) {
  constexpr std::ptrdiff_t most_dots = 2000;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (std::ranges::count(line, '.') > most_dots) {
      throw Error(Exit::usage, "{}:{}: a line may hold {} dots at most", file, number, most_dots);
    }
  }
}

Json convert(const toml::node& node, const std::string& path, std::size_t depth, Document& document) {
  const auto line = static_cast<int>(node.source().begin.line);
  document.lines[path] = line;
  if (depth >= limits::nesting) {
    throw Error(Exit::usage, "{}:{}: nested more than {} deep", document.file, line, limits::nesting);
  }
  if (const auto* table = node.as_table()) {
    Json object = Json::object();
    for (const auto& [key, value] : *table) {
      object[key.str()] = convert(value, fmt::format("{}/{}", path, key.str()), depth + 1, document);
    }
    return object;
  }
  if (const auto* array = node.as_array()) {
    Json list = Json::array();
    for (const auto& item : *array) {
      list.push_back(convert(item, fmt::format("{}/{}", path, list.size()), depth + 1, document));
    }
    return list;
  }
  if (const auto* value = node.as_string()) return value->get();
  if (const auto* value = node.as_integer()) return value->get();
  if (const auto* value = node.as_boolean()) return value->get();
  if (const auto* value = node.as_floating_point(); value != nullptr && std::isfinite(value->get()))
    return value->get();
  throw Error(Exit::usage, "{}:{}: put this value in quotes", document.file, line);
}

}  // namespace

Document parse_toml(std::string_view text, std::string file) {
  Document document{.file = std::move(file)};
  if (has_conflict_markers(text)) throw Error(Exit::usage, "{} still has git's conflict markers", document.file);
  refuse_long_keys(text, document.file);
  try {
    document.root = convert(toml::parse(text), "", 0, document);
  } catch (const toml::parse_error& error) {
    throw Error(Exit::usage, "{}:{}: {}", document.file, error.source().begin.line, error.description());
  }
  return document;
}

}  // namespace evidence
