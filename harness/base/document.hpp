// Typed reading of a TOML or JSON file that a user wrote, with errors that give the file and line.
#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/digest.hpp"
#include "base/json.hpp"
#include "base/names.hpp"
#include "base/text.hpp"

namespace evidence {

struct Document {
  std::string file;
  Json root;
  std::map<std::string, int> lines;  // by path, such as "/probe/0/id"; empty for JSON
  Exit exit = Exit::usage;           // what a mistake in it means
};

Document parse_toml(std::string_view text, std::string file);

// A place in a Document, which must outlive it.
class Field {
 public:
  explicit Field(const Document& document) : Field(document, document.root, "") {}

  [[nodiscard]] const Json& json() const { return *value_; }
  [[nodiscard]] int line() const;
  // Another value that errors blame on this place, such as one expansion of a template.
  [[nodiscard]] Field with(const Json& value) const { return {*document_, value, path_}; }
  [[noreturn]] void fail(std::string_view message) const;

  // Fails unless this is a table with none but these keys.
  void allow(std::initializer_list<std::string_view> keys) const;
  [[nodiscard]] std::optional<Field> find(const std::string& key) const;
  [[nodiscard]] Field at(const std::string& key) const;
  [[nodiscard]] std::vector<std::pair<std::string, Field>> members() const;
  [[nodiscard]] std::vector<Field> items() const;
  // The items of the list under `key`; none if it is absent.
  [[nodiscard]] std::vector<Field> items(const std::string& key) const;

  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string text(const std::string& key) const;  // empty if absent
  [[nodiscard]] Strings texts(const std::string& key) const;
  [[nodiscard]] std::string name() const;  // text that is_safe_name
  [[nodiscard]] Digest digest() const;     // in lower case, as this program writes it
  [[nodiscard]] Digest digest_in_any_case() const;
  [[nodiscard]] int count() const;
  [[nodiscard]] std::uint64_t number() const;
  template <Named Enum>
  [[nodiscard]] Enum choice() const {
    if (const auto value = parse_name<Enum>(text())) return *value;
    fail(fmt::format("'{:.60}' is none of {}", text(), fmt::join(names_in(Enum()), ", ")));
  }
  [[nodiscard]] bool flag(const std::string& key, bool absent = false) const;

 private:
  Field(const Document& document, const Json& value, std::string path)
      : document_(&document), value_(&value), path_(std::move(path)) {}
  void expect(bool holds, std::string_view what) const;

  const Document* document_;
  const Json* value_;
  std::string path_;
};

}  // namespace evidence
