// `evidence audit PATH`: what cuda-oxide's evidence really proves.
#pragma once

#include "base/files.hpp"
#include "code/target.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

struct OxideVerdict {
  // One of ours, or "suspect"; "recomputed" or "damaged" for a ledger row; "holds" for a probe; "not claimed" for a
  // stage that was recorded as failed.
  std::string word;
  std::string reason;

  [[nodiscard]] Exit exit() const;
};

struct OxideRow {
  std::string
      kind;  // "ledger row", "PTX digest", "cubin digest", "PTX stage", "cubin stage", "other stage", "probe", ...
  std::string where;
  std::string id;
  std::optional<Target> target;
  OxideVerdict verdict;
};

struct OxideReport {
  std::map<std::string, std::size_t> read;  // how many files, records, stages and so on
  std::vector<OxideRow> rows;
  Findings findings;  // damage, and files that could not be read
};

using LibdeviceAudit = std::function<OxideVerdict(const fs::path&)>;

// With `targets`, only those are replayed. Damage is reported on any target.
OxideReport audit_oxide(const fs::path& path, const std::vector<Target>& targets, Toolbox& toolbox,
                        const LibdeviceAudit& libdevice);

}  // namespace evidence
