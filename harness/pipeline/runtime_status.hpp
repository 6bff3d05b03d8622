// Whether the GPU results in a ledger still speak of the current code.
#pragma once

#include "pipeline/facts.hpp"
#include "pipeline/job.hpp"

namespace evidence {

// What a GPU result is tied to: the probe's code in every cubin, its PTX, and what it claims about its results.
std::string runtime_subject(const Probe& probe, const ProbeFacts& facts);

struct RuntimeRow {
  Key key;
  std::string device;
  std::string driver;
  bool jit = false;
  bool current = false;
  Json result;  // the probe's row in the evidence file

  // "passed", "passed by JIT", "known failure" or "stale".
  [[nodiscard]] std::string status() const;
};

// How much a status says, from "unexecuted" up. A known failure says most.
std::ptrdiff_t weight_of(std::string_view status);

// By probe, the rows of one sealed runtime record. `capture` is the current capture that it ran, if there is one.
std::map<std::string, RuntimeRow> runtime_rows(const Ledger& ledger, const Key& key, const Family& family,
                                               const CaptureFacts* capture);

// The key of the capture that a runtime record ran.
Key capture_key_of(Key runtime);
// The sealed runtime records of this capture.
std::vector<Key> runtime_keys_of(const Ledger& ledger, const Key& capture);
// Why a runtime record no longer holds; nothing if it does.
std::optional<std::string> runtime_staleness(const Ledger& ledger, const Key& key, const Family& family);

}  // namespace evidence
