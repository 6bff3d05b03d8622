#include "pipeline/checks.hpp"

#include "pipeline/vacuity.hpp"
#include "support/sandbox.hpp"

namespace evidence {
namespace {

Family claiming(const std::string& lines) {
  return parse_family(
      "f", "targets = { llvm = {}, nvvm = {} }\n[[probe]]\nid = 'p'\nsignature = 'f32 (f32)'\nasm = 'x;'\n" + lines,
      "f.toml");
}

Claimant claimant_of(const Family& family, const std::string& target = "sm_75", Route route = Route::llvm) {
  return {.family = family, .probe = family.probes.front(), .site = {.route = route, .target = Target::named(target)}};
}

ProbeFacts with_sass(const Opcodes& sass) {
  return {.ptx = {{"add.rn.f32", 1}}, .cubins = {{Tool::ptxas, {.sass = sass}}}};
}

}  // namespace

TEST_CASE("each form of a count has its own limits") {
  const auto [count, found, holds] = GENERATE(table<std::string, int, bool>({{"2", 2, true},
                                                                             {"2", 3, false},
                                                                             {"0", 1, false},
                                                                             {"'>=2'", 1, false},
                                                                             {"'>=2'", 9, true},
                                                                             {"'<=2'", 2, true},
                                                                             {"'<=2'", 3, false},
                                                                             {"'2..3'", 1, false},
                                                                             {"'2..3'", 3, true},
                                                                             {"'2..3'", 4, false}}));
  const Family family = claiming(fmt::format("sass = {{ 'FADD*' = {} }}", count));
  ProbeFacts facts = with_sass({{"FADD.FTZ", found}, {"FMUL", 1}});
  CHECK(check_expectations(claimant_of(family), facts).empty() == holds);
}

TEST_CASE("an expect table applies from `min` on, below `below`, and on its route") {
  const Family family = claiming("expect = [{ min = 'sm_80', below = 'sm_90', route = 'nvvm', sass = { FMUL = 1 } }]");
  const auto [target, route, applies] = GENERATE(table<std::string, Route, bool>({{"sm_75", Route::nvvm, false},
                                                                                  {"sm_80", Route::nvvm, true},
                                                                                  {"sm_89", Route::nvvm, true},
                                                                                  {"sm_90", Route::nvvm, false},
                                                                                  {"sm_90a", Route::nvvm, false},
                                                                                  {"sm_80", Route::llvm, false}}));
  ProbeFacts facts = with_sass({{"FADD", 1}});
  CHECK(check_expectations(claimant_of(family, target, route), facts).size() == (applies ? 1 : 0));
}

TEST_CASE("a limit or a known failure cannot hold by missing an opcode's spelling") {
  const auto [claim, holds] =
      GENERATE(table<std::string, bool>({{"sass = { FFMA = 0, '*' = 2 }", false},
                                         {"sass = { 'FFMA.FTZ' = 0 }", false},
                                         {"sass = { 'FFMA.RZ.FTZ' = 0 }", false},
                                         {"sass = { 'FFMA.RZ' = 0 }", false},
                                         {"sass = { 'FFMA.RZ.*' = '<=3' }", false},
                                         {"sass = { '*.FTZ' = 0 }", false},
                                         {"ptx = { 'st.local.f32|ld.local.f32' = 0 }", false},
                                         {"ptx = { 'fma.rn.*' = 0 }", false},
                                         {"expect = [{ sass = { FFMA = '>=1' }, known_failure = 'no FFMA' }]", false},
                                         {"sass = { FFMA = 0, 'FFMA.FTZ.RZ' = 1 }", true},
                                         {"sass = { 'F2F.F64.F32' = 0, 'FFMA.RM*' = 0 }", true},
                                         {"ptx = { '*.f32' = 0 }", true}}));
  INFO(claim);
  const Family family = claiming(claim);
  ProbeFacts facts = with_sass({{"FFMA.FTZ.RZ", 1}, {"F2F.F32.F64", 1}});
  facts.ptx = {{"st.local.b32", 1}, {"fma.f64.rn", 1}};
  CHECK(check_expectations(claimant_of(family), facts).empty() == holds);
}

TEST_CASE("a SASS expectation must hold in both cubins") {
  const Family family = claiming("sass = { FADD = 1 }");
  ProbeFacts facts = with_sass({{"FADD", 1}});
  facts.cubins[Tool::libnvjitlink].sass = {{"FFMA", 1}};
  CHECK(check_expectations(claimant_of(family), facts).at(0).message.contains("libnvjitlink"));
}

TEST_CASE("a known failure is noted while it fails, and is a finding once it passes") {
  const Family family = claiming("expect = [{ sass = { FMUL = 1 }, known_failure = 'lost' }]");
  ProbeFacts failing = with_sass({{"FADD", 1}});
  CHECK(check_expectations(claimant_of(family), failing).empty());
  CHECK(failing.known_failures == Strings{"lost"});
  ProbeFacts passing = with_sass({{"FMUL", 1}});
  CHECK(check_expectations(claimant_of(family), passing).at(0).message.contains("now passes"));
}

TEST_CASE("`no_code` excuses a probe that adds no machine instruction, and not one that adds no PTX") {
  const SassSummary control{.opcodes = {{"LDG.E", 1}, {"STG.E", 1}, {"EXIT", 1}}};
  const auto [excuse, has_ptx, vacuous] = GENERATE(table<std::string, bool, bool>(
      {{"", true, true}, {"no_code = 'a hint'", true, false}, {"no_code = 'a hint'", false, true}}));
  const Family family = claiming(excuse);
  const Measurement measurement{.ptx = {.opcodes = has_ptx ? Opcodes{{"prefetch.L1", 1}} : Opcodes()},
                                .cubins = {{Tool::ptxas, {.own = &control}}}};
  const auto finding = check_vacuity(claimant_of(family), measurement, {}, {{Tool::ptxas, &control}});
  CHECK(finding.transform([](const Finding& found) { return found.cause; }) ==
        (vacuous ? std::optional(Finding::Cause::vacuous) : std::nullopt));
}

}  // namespace evidence
