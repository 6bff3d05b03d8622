#include "code/sass.hpp"

#include "code/vocabulary.hpp"
#include "support/sandbox.hpp"

namespace evidence {
namespace {

constexpr std::string_view sample_listing = R"(	.headerflags	@"EF_CUDA_SM75"
        /*0000*/                   S2R R0, SR_TID.X ;
        /*0010*/              @!P0 LDG.E.U16.SYS R2, [R4+0x8] ;
        /*0020*/                   MOV R6, c[0x4][0x10] ;
        /*0030*/                   FADD.FTZ R3, -|R2|, 1 ;
        /*0040*/               @P0 BRA 0x10 ;
        /*0050*/                   EXIT ;
        /*0060*/                   BRA 0x60;
        /*0070*/                   NOP;
)";

SassSummary summary_of(const std::vector<SassInstruction>& instructions) {
  std::vector<const Instruction*> pointers;
  pointers.reserve(instructions.size());
  for (const SassInstruction& instruction : instructions) pointers.push_back(&instruction);
  return summarize_sass(pointers);
}

}  // namespace

TEST_CASE("SASS is read as instructions with guards, operands and special registers") {
  const std::vector<SassInstruction> instructions = read_sass(sample_listing);
  REQUIRE(instructions.size() == 8);
  CHECK(instructions[0].special == Strings{"SR_TID.X"});
  CHECK(instructions[1].guard == "!P0");
  CHECK(instructions[1].opcode == "LDG.E.U16.SYS");
  CHECK(instructions[1].operands == Strings{"R2", "[R4+0x8]"});
  CHECK(instructions[3].operands == Strings{"R3", "-|R2|", "1"});
  CHECK(instructions[4].address == 0x40);
}

TEST_CASE("a summary of SASS leaves out the padding, and notes the address slots that are read") {
  const SassSummary summary = summary_of(read_sass(sample_listing));
  CHECK(summary.opcodes ==
        Opcodes{{"S2R SR_TID.X", 1}, {"LDG.E.U16.SYS", 1}, {"MOV", 1}, {"FADD.FTZ", 1}, {"BRA", 1}, {"EXIT", 1}});
  CHECK(summary.address_slots == std::set<std::uint64_t>{0x10});
  const Strings lines = sass_listing(read_sass(sample_listing), 0);
  CHECK(lines.at(1) == "L0:");
  CHECK(lines.at(5) == "@P0 BRA L0");
  CHECK(lines.back() == "EXIT");
}

TEST_CASE("an operand's load is the control's, even where ptxas narrows it") {
  CHECK(sass_beyond({{"LDG.E", 1}, {"SYNCS.CCTL.IV", 1}}, {{"LDG.E.64", 1}}) == Opcodes{{"SYNCS.CCTL.IV", 1}});
  CHECK(sass_beyond({{"LDG.E", 2}}, {{"LDG.E.64", 1}}) == Opcodes{{"LDG.E", 1}});
}

TEST_CASE("the SASS reader takes any cut or mutated listing, and invents no opcode") {
  auto random = seeded(8);
  for (int i = 0; i < 3000; ++i) {
    const std::string text = mutated(std::string(sample_listing), random);
    const std::vector<SassInstruction> instructions = read_sass(text);
    for (const SassInstruction& instruction : instructions) REQUIRE(text.contains(instruction.opcode));
    REQUIRE(std::cmp_less_equal(total(summary_of(instructions).opcodes), instructions.size()));
  }
}

TEST_CASE("the vocabulary knows every opcode of the committed evidence") {
  const Ledger ledger = Ledger::open(SOURCE_FOLDER);
  std::set<std::pair<Level, std::string>> seen;
  for (const Key& key : ledger.keys()) {
    if (key.kind != Kind::capture) continue;
    for (const auto& [id, row] : ledger.facts<CaptureFacts>(key).probes) {
      for (const auto& [opcode, count] : row.ptx) seen.emplace(Level::ptx, opcode);
      for (const auto& [tool, code] : row.cubins) {
        for (const auto& [opcode, count] : code.sass) seen.emplace(Level::sass, opcode);
      }
    }
  }
  REQUIRE(seen.size() > 1500);
  for (const auto& [level, opcode] : seen) {
    INFO(opcode);
    CHECK(can_match(level, opcode));
  }
}

}  // namespace evidence
