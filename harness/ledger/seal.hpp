// The lines of stages.jsonl.
//
// A record is a block: its stage lines, then a seal. The seal lists the SHA-256 of each of those lines, and ends with
// the SHA-256 of its own text before `,"hash":`. It also names the seals that it supersedes and the newest seals before
// it. No line depends on its position, so git can merge two ledgers by keeping both sides' lines. Every stage line
// carries its block's random `run` id: git would fold lines that two sides have in common into one.
#pragma once

#include "ledger/key.hpp"

namespace evidence {

struct SealLine {
  Key key;
  int format = formats::record;  // of the whole block, and of its evidence file
  std::vector<Digest> stages;
  Sources sources;
  std::optional<Digest> evidence;  // absent when the seal retires its key
  std::vector<Digest> supersedes;
  std::vector<Digest> withdraws;  // the seals, of any key, that this record shows to be wrong
  std::string reason;             // why they are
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
