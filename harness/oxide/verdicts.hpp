// The verdict on each of cuda-oxide's claims. "Vacuous" needs a proof; what only looks empty is "suspect".
#pragma once

#include "oxide/audit.hpp"
#include "oxide/probes.hpp"
#include "oxide/tree.hpp"

namespace evidence {

class OxideJudge {
 public:
  OxideJudge(const OxideTree& tree, OxideProbes& probes);

  // `kind` is that of one of the capture's artifacts.
  OxideVerdict artifact(const OxideLedger& ledger, const OxideCapture& capture, const std::string& kind);
  // The worst verdict among the artifacts that the row lists.
  OxideVerdict proofs(const OxideLedger& ledger, const OxideLedgerRow& row);
  OxideVerdict stage(const OxideFile& file, const OxideStage& stage);
  OxideVerdict probe(const OxideFile& file, const OxideRecord& record, const std::string& source);

 private:
  using Builds = std::vector<std::pair<std::string, const OxideBuild*>>;
  Builds builds_behind(const OxideFile& file, const OxideStage& stage);
  OxideVerdict recaptured(const OxideFile& file, const OxideStage& stage);
  std::optional<OxideVerdict> emptiness(const std::set<Digest>& cubins, const std::set<std::size_t>& sizes,
                                        std::optional<Target> target);
  [[nodiscard]] OxideVerdict same_bytes(Tool tool, const std::string& recorded) const;

  OxideProbes& probes_;
  std::map<Digest, std::pair<const OxideLedger*, const OxideLedgerRow*>> rows_;
  std::map<Digest, std::set<std::string>> inputs_of_cubin_;
};

}  // namespace evidence
