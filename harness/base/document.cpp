#include "base/document.hpp"

#include <algorithm>
#include <limits>

#include "base/limits.hpp"

namespace evidence {

int Field::line() const {
  for (std::string path = path_; !path.empty(); path.resize(path.rfind('/'))) {
    if (const auto found = document_->lines.find(path); found != document_->lines.end()) return found->second;
  }
  return document_->lines.empty() ? 0 : 1;
}

void Field::fail(std::string_view message) const {
  if (line() == 0) throw Error(document_->exit, "{}: at {}: {}", document_->file, path_.empty() ? "/" : path_, message);
  throw Error(document_->exit, "{}:{}: {}", document_->file, line(), message);
}

void Field::expect(bool holds, std::string_view what) const {
  if (holds) return;
  fail(fmt::format("'{}' must be {}, not {}", path_.substr(path_.rfind('/') + 1), what,
                   json_line(*value_).substr(0, 60)));
}

void Field::allow(std::initializer_list<std::string_view> keys) const {
  expect(value_->is_object(), "a table");
  for (const auto& member : value_->items()) {
    if (std::ranges::contains(keys, member.key())) continue;
    std::string hint = suggestion(member.key(), Strings(keys.begin(), keys.end()));
    if (hint.empty()) hint = fmt::format("; the keys here are {}", fmt::join(keys.begin(), keys.end(), ", "));
    at(member.key()).fail(fmt::format("unknown key '{}'{}", member.key(), hint));
  }
}

std::optional<Field> Field::find(const std::string& key) const {
  expect(value_->is_object(), "a table");
  const auto found = value_->find(key);
  if (found == value_->end()) return std::nullopt;
  return Field(*document_, *found, path_ + '/' + key);
}

Field Field::at(const std::string& key) const {
  if (auto found = find(key)) return *std::move(found);
  fail(fmt::format("the key '{}' is missing", key));
}

std::vector<std::pair<std::string, Field>> Field::members() const {
  expect(value_->is_object(), "a table");
  std::vector<std::pair<std::string, Field>> fields;
  for (const auto& member : value_->items()) fields.emplace_back(member.key(), at(member.key()));
  return fields;
}

std::vector<Field> Field::items() const {
  expect(value_->is_array(), "a list");
  std::vector<Field> fields;
  for (const Json& item : *value_) fields.push_back({*document_, item, fmt::format("{}/{}", path_, fields.size())});
  return fields;
}

std::vector<Field> Field::items(const std::string& key) const {
  const auto found = find(key);
  return found ? found->items() : std::vector<Field>();
}

std::string Field::text() const {
  expect(value_->is_string(), "a string in quotes");
  return value_->get<std::string>();
}

std::string Field::text(const std::string& key) const {
  const auto found = find(key);
  return found ? found->text() : "";
}

Strings Field::texts(const std::string& key) const {
  Strings values;
  for (const Field& item : items(key)) values.push_back(item.text());
  return values;
}

std::string Field::name() const {
  expect(is_safe_name(text()), fmt::format("a name of up to {} letters, digits and _.+-", limits::name_length));
  return text();
}

Digest Field::digest() const {
  if (const auto parsed = Digest::parse(text())) return *parsed;
  fail("this is not a SHA-256");
}

Digest Field::digest_in_any_case() const { return with(lower(text())).digest(); }

int Field::count() const {
  const auto value = parse_count(value_->is_string() ? text() : json_line(*value_));
  expect(value && *value <= std::numeric_limits<int>::max(), "a whole number from 0 up");
  return static_cast<int>(value.value_or(0));
}

std::uint64_t Field::number() const {
  expect(value_->is_number_unsigned(), "a whole number from 0 up");
  return value_->get<std::uint64_t>();
}

bool Field::flag(const std::string& key, bool absent) const {
  const auto found = find(key);
  if (!found) return absent;
  found->expect(found->json().is_boolean(), "true or false");
  return found->json().get<bool>();
}

}  // namespace evidence
