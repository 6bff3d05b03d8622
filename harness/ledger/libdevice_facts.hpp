// The signatures of libdevice's functions.
#pragma once

#include <map>
#include <set>

#include "base/document.hpp"

namespace evidence {

struct LibdeviceFacts {
  Digest bitcode;
  std::string reader_version;                  // of llvm-dis
  std::map<std::string, std::string> defined;  // the exported functions, with their signatures
  std::set<std::string> only_declared;

  bool operator==(const LibdeviceFacts&) const = default;
};

Json to_json(const LibdeviceFacts& facts);
void read_facts(const Field& root, LibdeviceFacts& facts);

}  // namespace evidence
