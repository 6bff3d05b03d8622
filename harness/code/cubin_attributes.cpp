#include "code/cubin_attributes.hpp"

#include <algorithm>
#include <cstring>

#include "base/error.hpp"

namespace evidence::attribute {

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t word = 0;
  if (offset < bytes.size()) std::memcpy(&word, &bytes[offset], std::min(sizeof word, bytes.size() - offset));
  return word;
}

// An entry is a format byte, an attribute byte and two bytes: its value, or in format 4 its value's length.
std::vector<std::pair<std::uint8_t, std::string_view>> entries_of(std::string_view section) {
  std::string_view bytes = section;
  std::vector<std::pair<std::uint8_t, std::string_view>> entries;
  while (!bytes.empty()) {
    const std::size_t length = bytes[0] == 4 ? word_at(bytes, 0) >> 16 : 0;
    if (4 + length > bytes.size()) throw Error(Exit::usage, "not a valid cubin: an attribute is cut short");
    entries.emplace_back(bytes[1], bytes[0] == 4 ? bytes.substr(4, length) : bytes.substr(2, 2));
    bytes.remove_prefix(4 + length);
  }
  return entries;
}

bool is_part_of_code(std::uint8_t number) {
  return number != api_version && number != language && number != mercury_version && number != externs;
}

// An annotation is a kind and an address. Only spills, which are of kind 1, are annotated unless that is asked for.
std::vector<std::uint32_t> spill_addresses(std::string_view section) {
  std::vector<std::uint32_t> addresses;
  for (const auto& [number, value] : entries_of(section)) {
    for (std::size_t at = 0; number == annotations && at + 8 <= value.size(); at += 8) {
      if (word_at(value, at) == 1) addresses.push_back(word_at(value, at + 4));
    }
  }
  return addresses;
}

Release cuda_release(std::string_view section) {
  for (const auto& [number, value] : entries_of(section)) {
    const int tenths = static_cast<int>(word_at(value, 0) & 0xffff);
    if (number == api_version) return {tenths / 10, tenths % 10};
  }
  return {};
}

Strings layout(std::string_view section) {
  Strings lines;
  for (const auto& [number, value] : entries_of(section)) {
    const std::uint32_t first = word_at(value, 0);
    const std::string dimensions = fmt::format("{}, {}, {}", first, word_at(value, 4), word_at(value, 8));
    if (number == max_threads) lines.push_back(".maxntid " + dimensions);
    if (number == required_threads) lines.push_back(".reqntid " + dimensions);
    if (number == cluster_size) lines.push_back(".reqnctapercluster " + dimensions);
    if (number == explicit_cluster) lines.emplace_back(".explicitcluster");
    if (number == max_cluster_rank) lines.push_back(fmt::format(".maxclusterrank {}", first));
    if (number == max_registers && first != 0xff) lines.push_back(fmt::format(".maxnreg {}", first));
    if (number != parameter) continue;
    lines.push_back(fmt::format(".param param_{}[{}] at offset {}", word_at(value, 4) & 0xffff, word_at(value, 8) >> 18,
                                word_at(value, 4) >> 16));
  }
  return lines;
}

}  // namespace evidence::attribute
