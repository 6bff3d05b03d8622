#include "ledger/format1.hpp"

namespace evidence::format1 {
namespace {

constexpr std::string_view llvm_refusal = "LLVM ERROR:";

constexpr std::string_view reflect_text = R"(target triple = "nvptx64-nvidia-cuda"
define i32 @__nvvm_reflect(i8* %key) alwaysinline {{
  %at7 = getelementptr i8, i8* %key, i64 7
  %letter7 = load i8, i8* %at7
  switch i8 %letter7, label %other [ i8 65, label %arch  i8 70, label %ftz  i8 80, label %precise ]
arch:
  ret i32 {}
ftz:
  ret i32 {}
precise:
  %at12 = getelementptr i8, i8* %key, i64 12
  %letter12 = load i8, i8* %at12
  %is_sqrt = icmp eq i8 %letter12, 83
  %setting = select i1 %is_sqrt, i32 {}, i32 {}
  ret i32 %setting
other:
  ret i32 0
}}
)";

// Shared memory was counted with the part that the system reserves.
void upgrade_capture(CaptureFacts& facts) {
  constexpr std::uint64_t reserved = 1024;
  if (facts.assembled_for.number < 90) return;
  for (auto& [id, row] : facts.probes) {
    for (auto& [tool, code] : row.cubins) {
      if (code.resources.shared >= reserved) code.resources.shared -= reserved;
    }
  }
}

void reword_refusals(FloorFacts& facts, std::string_view from, std::string_view to) {
  for (auto& [id, set] : facts.probes) {
    if (set.refused && set.refused->reason.contains(llvm_refusal))
      set.refused->reason = replace_all(set.refused->reason, from, to);
  }
}

}  // namespace

void upgrade(StageRecord& stage) {
  if (stage.outcome == Outcome::crashed && stage.reason.contains(llvm_refusal)) stage.outcome = Outcome::refused;
}

void upgrade(Facts& facts) {
  if (auto* const capture = std::get_if<CaptureFacts>(&facts)) upgrade_capture(*capture);
  if (auto* const floor = std::get_if<FloorFacts>(&facts)) reword_refusals(*floor, " crashed at ", " refused at ");
}

void downgrade(StageRecords& stages, Facts& facts) {
  for (StageRecord& stage : stages) {
    if (stage.outcome == Outcome::refused && stage.reason.contains(llvm_refusal)) stage.outcome = Outcome::crashed;
  }
  if (auto* const floor = std::get_if<FloorFacts>(&facts)) reword_refusals(*floor, " refused at ", " crashed at ");
}

void count_facts(const Measurement& measurement, ProbeFacts& row) {
  const PtxTally& ptx = measurement.named_ptx ? *measurement.named_ptx : measurement.ptx;
  row.ptx = ptx.opcodes;
  row.ptx_code = ptx.code;
  for (const auto& [tool, cubin] : measurement.cubins) {
    CodeFacts& code = row.cubins[tool] = {.code = cubin.code,
                                          .resources = cubin.resources,
                                          .instructions = total(cubin.own->opcodes),
                                          .sass = cubin.own->opcodes};
    code.resources.shared += cubin.reserved_shared;
    if (cubin.control != nullptr) code.sass = beyond(code.sass, cubin.control->opcodes);
  }
}

std::optional<Blob> reflect_module(const Digest& digest, Target target) {
  for (int settings = 0; settings < 8; ++settings) {
    Blob module(fmt::format(reflect_text, target.number * 10, settings & 1, (settings >> 1) & 1, settings >> 2));
    if (module.digest() == digest) return module;
  }
  return std::nullopt;
}

}  // namespace evidence::format1
