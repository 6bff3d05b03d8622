// The lines of stages.jsonl.
//
// A record is a block: its stage lines, then a seal. The seal lists the SHA-256 of each of those lines, and ends with
// the SHA-256 of its own text before `,"hash":`. It also names the seals that it supersedes and the newest seals before
// it. No line depends on its position, so git can merge two ledgers by keeping both sides' lines. Every stage line
// carries its block's random `run` id: git would fold lines that two sides have in common into one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/digest.hpp"
#include "base/files.hpp"
#include "base/json.hpp"

namespace evidence {

enum class Kind : std::uint8_t { capture, floor, libdevice, runtime };
std::string name_of(Kind kind);

// What a record is about. The parts that its kind has no use for are empty.
struct Key {
  Kind kind = Kind::capture;
  std::string toolchain;
  std::string family;
  std::string target;
  std::string route;
  std::string variant;  // of a runtime result: the device, the driver and how the code was loaded

  auto operator<=>(const Key&) const = default;
  [[nodiscard]] std::string evidence_file() const;  // relative to the project
  [[nodiscard]] std::string label() const;          // "scalar_math sm_75 llvm (cuda-13.2)"
};

// The parts that are not empty, without the kind.
Json to_json(const Key& key);

// A file of ledger/inputs/.
struct InputName {
  enum class Type : std::uint8_t { json, ll, bc, ptx };
  Digest digest;
  Type type = Type::json;

  static std::optional<InputName> parse(std::string_view file_name);
  static InputName of(const Blob& content, std::string_view extension);
  [[nodiscard]] std::string file_name() const;
  auto operator<=>(const InputName&) const = default;
};

struct Sources {
  std::optional<InputName> family;
  std::optional<InputName> fixture;
  std::optional<InputName> pins;

  [[nodiscard]] std::vector<InputName> all() const;
  bool operator==(const Sources&) const = default;
};
Json to_json(const Sources& sources);

struct SealLine {
  Key key;
  std::vector<Digest> stages;
  Sources sources;
  std::optional<Digest> evidence;  // absent when the seal retires its key
  std::vector<Digest> supersedes;
  std::vector<Digest> after;
  std::string time;
  Digest hash;  // set by reading
};

bool looks_like_seal(std::string_view line);
// A line that fails its own hash, or has a field that no seal has, is an Error that starts with `where`.
SealLine read_seal(std::string_view line, const std::string& where);
// Also sets `seal.hash`.
std::string write_seal(SealLine& seal);

}  // namespace evidence
