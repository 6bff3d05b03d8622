// cuda-oxide's ledgers: a refresh folder of four tables, or a captures.json.
#pragma once

#include "base/files.hpp"
#include "oxide/files.hpp"

namespace evidence {

struct OxideArtifact {
  Digest digest;
  std::optional<std::size_t> bytes;
  std::string where;
};

struct OxideCapture {
  std::string id;
  std::string where;
  std::optional<Target> target;
  std::optional<PtxVersion> ptx;
  std::optional<Target> terminal;
  bool primary = true;                // its input is the probe file, unless the ledger holds a source
  std::optional<std::string> source;  // which has the recorded digest
  Strings instruction;
  std::map<std::string, OxideArtifact> artifacts;  // by kind: "ptx", "cubin" and so on
};

struct OxideLedgerRow {
  std::string where;
  std::string file;  // the name of the evidence file that must cite it
  std::optional<StageName> stage;
  Digest digest;
  bool recomputes = false;
  std::vector<std::pair<std::size_t, std::string>> proofs;  // a capture, and the kind of its artifact
};

struct OxideLedger {
  std::string llc;  // SHA-256
  std::string ptxas;
  int llvm_release = 0;
  std::vector<OxideCapture> captures;
  std::vector<OxideLedgerRow> rows;
  std::size_t unproved_artifacts = 0;  // which no row's digest and no source covers
  Strings damage;
};

// `name` is the file's, for messages. A table that is not well formed is an Error.
OxideLedger read_refresh_ledger(const Field& metadata, const fs::path& folder, const std::string& name);
OxideLedger read_captures_file(const Field& root, const fs::path& folder, const std::string& name);

// The digest of a stage, from a line "ID KIND SHA256" for each artifact.
Digest ledger_digest(Strings lines);
// Whether `digest` is of this text, with either kind of line end.
bool is_digest_of_text(const Digest& digest, const std::string& text);

}  // namespace evidence
