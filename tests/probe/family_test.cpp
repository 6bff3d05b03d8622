#include "probe/family.hpp"

#include <catch2/matchers/catch_matchers_string.hpp>

#include "probe/fixture.hpp"
#include "support/sandbox.hpp"

namespace evidence {
namespace {

constexpr std::string_view sample_family = R"x(summary = "Reciprocal"
[targets]
llvm = { min = "sm_20", ptx = "3.2" }
nvvm = { min = "sm_75" }

[[probe]]
id = "rcp_${rnd}_f32"
each = { rnd = ["rn", "rz", "rm", "rp"] }
signature = "f32 (f32)"
intrinsic = "llvm.nvvm.rcp.${rnd}.f"
asm = "rcp.${rnd}.f32 $0, $1;"
ptx = { "rcp.${rnd}.f32" = 1, "*.ftz.*" = 0 }
sass = { "MUFU.RCP" = ">=1" }
oracle = { function = "rcp", mode = "${rnd}", source = "IEEE 754" }
)x";

Family sample_with(std::string_view from, std::string_view to) {
  return parse_family("f", replace_all(sample_family, from, to), "f.toml");
}

}  // namespace

TEST_CASE("a family expands, and its digest is over its meaning") {
  const Family family = parse_family("f", sample_family, "f.toml");
  REQUIRE(family.probes.size() == 4);
  CHECK(family.find("rcp_rm_f32")->operation.intrinsic == "llvm.nvvm.rcp.rm.f");
  CHECK(sample_with("[[probe]]", "# a comment\n[[probe]]").source.digest() == family.source.digest());
  CHECK(sample_with("sm_75", "SM_75").source.digest() == family.source.digest());
  CHECK(sample_with(">=1", ">=2").source.digest() != family.source.digest());
  CHECK(stored_family(family.source.bytes(), "stored").source.digest() == family.source.digest());
}

TEST_CASE("a mistake in a family names its line and its cause") {
  const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
      {"signature", "signatur", "f.toml:9"},
      {"signature", "signatur", "did you mean 'signature'"},
      {"f32 (f32)", "f33 (f32)", "is not a type"},
      {"rcp_${rnd}_f32", "rcp", "is taken"},
      {"rcp_${rnd}_f32", "rcp_${round}", "no value for ${round}"},
      {"\">=1\"", "\">=0\"", "checks nothing"},
      {"$0, $1", "$r, $b", "$b is no operand"},
      {"$0, $1", "%0, %1", "not as CUDA's %0"},
      {"$1;", "$1", "ends with a semicolon"},
      {"MUFU.RCP", "mufu.rcp", "can never match"},
      {"*.ftz.*", "RCP*", "can never match"},
      {"*.ftz.*", "rcp.rn.f32 %f1, %f2", "Write `_` for any"},
      {"{ min = \"sm_75\" }", "\"sm_75\"", "write a floor as nvvm = {"},
      {"sm_20", "turing", "is not a target"},
      {"[targets]", "options.llc = [\"-load=x.so\"]\n[targets]", "is not allowed"},
      {"[targets]", "opt = \"dot-cfg\"\n[targets]", "is not allowed"},
      {"[targets]", "fixture = \"../x.ll\"\n[targets]", "f.toml:2"},
      {"mode =", "bounds = [{ unbounded = true }], mode =", "could never fail"},
      {"mode =", "bounds = [{ unbounded = true }, { ulp = 1, within = [1, 2] }], mode =", "would never apply"},
  }));
  CHECK_THROWS_WITH(sample_with(from, to), Catch::Matchers::ContainsSubstring(message));
}

TEST_CASE("a cut or mutated family is refused with an Error, or renders and survives the ledger") {
  auto random = seeded(4);
  int accepted = 0;
  for (int i = 0; i < 4000; ++i) {
    std::optional<Family> family;
    try {
      family = parse_family("f", mutated(std::string(sample_family), random), "f.toml");
    } catch (const Error& error) {
      REQUIRE(error.exit() == Exit::usage);
      continue;
    }
    ++accepted;
    REQUIRE(stored_family(family->source.bytes(), "stored").source.digest() == family->source.digest());
    REQUIRE(render_fixture(all_probes(*family), {}).module.bytes().contains("@llvm.used"));
  }
  CHECK(accepted > 50);
}

}  // namespace evidence
