#include <catch2/matchers/catch_matchers_string.hpp>

#include "code/ir.hpp"
#include "probe/fixture.hpp"
#include "support/sandbox.hpp"

namespace evidence {
namespace {

Family family_of_probe(const std::string& lines) {
  return parse_family("f", "targets = { llvm = {}, nvvm = {} }\n[[probe]]\n" + lines, "f.toml");
}

std::string rendered_text(const Family& family, Route route, int release) {
  return render_fixture(all_probes(family), {.route = route, .llvm_release = release}).module.bytes();
}

}  // namespace

TEST_CASE("a probe is spelled as its intrinsic from `since` on, and as assembly before that and for libNVVM") {
  const Family family = family_of_probe(
      "id = 'p'\nsignature = 'f32 (f32)'\nintrinsic = 'llvm.nvvm.tanh.approx.f32'\nsince = 22\nasm = 'tanh.approx.f32 "
      "$r, $a;'");
  const auto [route, release, intrinsic] = GENERATE(table<Route, int, bool>(
      {{Route::llvm, 21, false}, {Route::llvm, 22, true}, {Route::llvm, 23, true}, {Route::nvvm, 22, false}}));
  const std::string text = rendered_text(family, route, release);
  CHECK(text.contains("@llvm.nvvm.tanh.approx.f32") == intrinsic);
  CHECK(text.contains("tanh.approx.f32 $0, $1;") == !intrinsic);
}

TEST_CASE("the two intrinsics that LLVM 22 brought are not given to LLVM 21") {
  for (const auto& [name, intrinsic] : {std::pair("scalar_math", "@llvm.nvvm.tanh.approx.f32("),
                                        std::pair("special_registers", "@llvm.nvvm.read.ptx.sreg.globaltimer.lo(")}) {
    const Family family =
        parse_family(name, read_text(fmt::format(SOURCE_FOLDER "/probes/{}.toml", name), limits::toml_bytes), name);
    CHECK_FALSE(rendered_text(family, Route::llvm, 21).contains(intrinsic));
    CHECK(rendered_text(family, Route::llvm, 22).contains(intrinsic));
  }
}

TEST_CASE("a fixture keeps every probe and one control for each signature alive") {
  const Family family = family_of_probe(
      "id = '${op}_${t}'\neach = { op = ['add', 'mul'], t = ['f32', 'f64'] }\nexcept = [{ op = 'mul', t = 'f64' }]\n"
      "signature = '${t} (${t}, ${t})'\nasm = '${op}.rn.${t} $r, $a, $b;'");
  REQUIRE(family.probes.size() == 3);
  CHECK(family.find("mul_f64") == nullptr);
  const std::string text = rendered_text(family, Route::llvm, 22);
  const IrModule module = read_ir(text);
  CHECK(module.used.size() == 5);
  for (const Probe& probe : family.probes) {
    CHECK(module.used.contains(probe.symbol));
    CHECK(module.symbols.at(probe.symbol).is_kernel());
    const Symbol& control = module.symbols.at(control_name(probe));
    CHECK_FALSE(text.substr(control.body, control.end - control.body).contains(".rn."));
  }
}

TEST_CASE("where zero meets a count, a pattern that can match nothing is refused") {
  const auto [claim, message] = GENERATE(table<std::string, std::string>({
      {"sass = { '*.ftz*' = 0 }", "did you mean '*.FTZ*'"},
      {"ptx = { '*.FTZ.*' = 0 }", "did you mean '*.ftz.*'"},
      {"ptx = { 'add.rn' = 0 }", "did you mean 'add.rn"},
      {"ptx = { 'add.rn.f33' = '<=1' }", "'add.rn.f33' can never match"},
      {"sass = { '^FADD.*' = 0 }", "did you mean 'FADD.*'"},
      {"sass = { 'SLT*|LLD*' = 0 }", "'SLT*' can never match"},
      {"sass = { 'STL*|LLD*' = '0..2' }", "'LLD*' can never match"},
      {"sass = { 'FADD.FTX' = 0 }", "did you mean 'FADD.FTZ'"},
      {"ptx = { 'sqrt.f32' = 0 }", "can never match"},
      {"ptx = { '.maxthreads' = 0 }", "can never match"},
      {"sass = { 'REGISTERS' = '<=64' }", "can never match"},
      {"expect = [{ sass = { 'FOO' = 1 }, known_failure = 'for ever' }]", "can never match"},
  }));
  CHECK_THROWS_WITH(family_of_probe("id = 'p'\nsignature = 'f32 (f32)'\nasm = 'x;'\n" + claim),
                    Catch::Matchers::ContainsSubstring(message));
}

TEST_CASE("an opcode that the vocabulary lacks can be declared") {
  const std::string text =
      "targets.llvm = {}\n[[probe]]\nid = 'p'\nsignature = 'f32 (f32)'\nasm = 'x;'\nsass = { 'WARPDRIVE*' = 0 }";
  CHECK_THROWS_AS(parse_family("f", text, "f.toml"), Error);
  CHECK(parse_family("f", "opcodes = ['WARPDRIVE.ON']\n" + text, "f.toml").probes.size() == 1);
}

}  // namespace evidence
