// Asking a project's evidence about operations by name, with no compiler. It reads no more than those names need.
#pragma once

#include "probe/lookup.hpp"
#include "project/current.hpp"

namespace evidence {

class Inquiry {
 public:
  // With no names, or with one that is not found at once, every family is read. With a target, the captures of
  // others are read only where a name needs them.
  Inquiry(const Project& project, Pins pins, const Strings& names, std::optional<Target> target,
          const Workers& workers);

  [[nodiscard]] const Pins& pins() const { return pins_; }
  [[nodiscard]] const std::vector<FamilyPtr>& families() const { return families_; }

  // The probes that a name stands for. An unknown name is an Error.
  std::vector<ProbeRef> resolve(const std::string& name);
  // Null if there is none, current or stale. An inquiry that has a target is asked about no other.
  const CurrentCapture* capture_of(const FamilyPtr& family, Route route, Target target);
  const CurrentTable& table_of(const FamilyPtr& family, Route route);
  // What is known against the probe there: a mark in its family, or a wrong result on a GPU.
  std::optional<std::string> known_fault(const ProbeRef& ref, Route route, Target target);
  // Whether a probe's failure says nothing of the name that it was found by. A compiler that lacks an intrinsic may
  // still take its instruction as asm, and an intrinsic that becomes other code than expected may be emulated rightly.
  [[nodiscard]] bool is_inconclusive(std::string_view name, const ProbeRef& ref, Route route, Target target,
                                     const Cell& cell) const;

 private:
  [[nodiscard]] std::vector<ProbeRef> renamed_to(const std::string& intrinsic) const;
  bool is_unmatched_side(const ProbeRef& ref);
  const std::vector<CurrentCapture>& captures_of(const FamilyPtr& family);

  const Project& project_;
  Pins pins_;
  std::optional<Target> target_;
  std::vector<FamilyPtr> families_;
  std::optional<Ledger> ledger_;
  ProbeIndex index_;
  Once<std::string, std::vector<CurrentCapture>> captures_;
  Once<std::pair<std::string, Route>, CurrentTable> tables_;
};

// Whether the name is that of an intrinsic, which counts only on a route that spells a probe with it.
bool is_intrinsic_name(std::string_view name);
// Only the llvm route checks that a `body` calls the probe's intrinsic.
constexpr bool spells_intrinsic(Spelling spelling, Route route) {
  return spelling == Spelling::intrinsic || (spelling == Spelling::body && route == Route::llvm);
}

}  // namespace evidence
