// Which rules `check` could apply to which kernels, so that what it did not examine is never a pass.
#pragma once

#include <mutex>
#include <set>

#include "probe/family.hpp"

namespace evidence {

using Topics = std::set<Topic>;

// Every member is safe to call from several threads.
class RuleTally {
 public:
  explicit RuleTally(const Family& rules) : rules_(rules) {}

  // The kernel as a probe, which expects what the rules say on these topics. What they say on the others must be
  // checked in another form of the kernel.
  Probe claims_on(const std::string& symbol, const Site& site, const Topics& topics);

  void note_cubin(const std::string& symbol, Target target);
  [[nodiscard]] bool has_cubin(const std::string& symbol, Target target);

  // A glob that matches no kernel is an Error. Unless the targets were `narrowed`, so is a rule for targets that no
  // kernel has.
  void require_rules_apply(bool narrowed) const;
  // One for each rule and topic that some kernels have in no form that shows it.
  [[nodiscard]] Findings unexamined() const;
  // The places of the rules that applied nowhere.
  [[nodiscard]] Strings idle_rules() const;
  [[nodiscard]] std::size_t kernels() const { return kernels_.size(); }
  [[nodiscard]] std::size_t kernels_with_a_rule() const;

 private:
  using Claim = std::pair<int, Topic>;  // a rule's line
  struct Kernel {
    std::set<Claim> wanted;
    std::set<Claim> checked;
    std::set<int> cubins;  // by the target's number
  };

  const Family& rules_;
  std::mutex mutex_;
  std::map<std::string, Kernel> kernels_;  // by stable symbol
  std::set<int> on_their_targets_;         // the lines of rules
  std::set<int> applied_;
  std::set<Target> targets_;
};

}  // namespace evidence
