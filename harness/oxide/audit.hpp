// `evidence audit PATH`: what cuda-oxide's evidence really proves.
#pragma once

#include "base/files.hpp"
#include "code/target.hpp"
#include "toolchain/toolbox.hpp"

namespace evidence {

// In the order of gravity. `not_claimed` is for a stage that was recorded as failed, `recomputed` for a ledger row, and
// `holds` for a probe.
enum class OxideWord : std::uint8_t {
  not_claimed,
  recomputed,
  holds,
  reproduced,
  equivalent,
  unchecked,
  suspect,
  diverged,
  vacuous,
  damaged
};
constexpr auto names_in(OxideWord /*unused*/) {
  return name_list("not claimed", "recomputed", "holds", "reproduced", "equivalent", "unchecked", "suspect", "diverged",
                   "vacuous", "damaged");
}

enum class OxideKind : std::uint8_t {
  ledger_row,
  ptx_digest,
  cubin_digest,
  ptx_stage,
  cubin_stage,
  other_stage,
  probe,
  libdevice_table
};
constexpr auto names_in(OxideKind /*unused*/) {
  return name_list("ledger row", "PTX digest", "cubin digest", "PTX stage", "cubin stage", "other stage", "probe",
                   "libdevice table");
}

struct OxideVerdict {
  OxideWord word = OxideWord::unchecked;
  std::string reason;

  [[nodiscard]] Exit exit() const;
};

struct OxideRow {
  OxideKind kind = OxideKind::probe;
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
