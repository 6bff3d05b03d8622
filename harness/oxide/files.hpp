// cuda-oxide's evidence files, schemas 5 and 6, whose digests and sizes stand only in prose.
#pragma once

#include <set>

#include "base/digest.hpp"
#include "base/document.hpp"
#include "code/route.hpp"
#include "code/target.hpp"

namespace evidence {

struct OxideRecord {
  std::string id;
  std::optional<Target> target;
  std::optional<PtxVersion> ptx;
  Strings instruction;  // the opcode, and then the operands that must be spelled just so
};

struct OxideStage {
  std::string pointer;            // "/fixtures/0/stages/1"
  std::string group;              // the pointer of its record or fixture
  std::optional<StageName> name;  // absent for one that our routes do not have
  std::string mechanism;
  bool succeeded = false;
  std::optional<Target> target;
  std::optional<PtxVersion> ptx;
  Strings ids;       // the records that rest on it
  std::string tool;  // the SHA-256 of the tool, if it is given

  std::set<Digest> cited;  // every digest in its prose
  std::set<Digest> cubins;
  std::vector<Digest> ledgers;  // digests of a list of artifacts; the first is its own
  std::set<std::size_t> cubin_sizes;

  [[nodiscard]] bool makes_cubin() const { return name && is_terminal(*name); }
};

struct OxideFile {
  bool llvm = false;  // otherwise libNVVM
  std::string backend_digest;
  int llvm_release = 0;
  std::vector<OxideRecord> records;  // with matrices expanded
  std::vector<OxideStage> stages;
  Strings miscounts;  // of matrices and fixtures
};

OxideFile read_oxide_file(const Field& root);
// 23 for "LLVM version 23.1.3"; 0 if it does not say.
int llvm_release_in(std::string_view version);

}  // namespace evidence
