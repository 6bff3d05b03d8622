// Other releases of the compilers: `timeline`, pins by package, and a tool of one's own as a side of `diff`.
#include "support/sandbox.hpp"

namespace evidence {

TEST_CASE("a timeline names the release that mended a fault, and those that cannot take a module") {
  const Sandbox box;
  box.expect(
      0, R"x(git init -q; commit; printf '[[rule]]\nkernels = "*"\nsass = { "VIADD.16x2 _, _, 0" = 0 }\n' > ../zero.toml
    sed 's/^.version.*/.version 9.2/' "$CASES/packed_add_imm.ptx" > ../new.ptx)x");
  box.expect(0, "evidence timeline \"$CASES/packed_add_imm.ptx\" --cuda 12.9..13.2",
             {"13.1.115 to 13.2.51: compiles, to other code", "- VIADD.16x2 R5, R0, 0x0", "+ VIADD.16x2 R5, R0, 0x3"});
  const Json ruled = box.expect(0, "evidence timeline ../new.ptx --cuda 13.0..13.1 --rules ../zero.toml --json")
                         .json()
                         .at("timelines")
                         .at(0);
  CHECK(ruled.at("lowered") == Json{{"13.0.88", {"9.0"}}, {"13.1.115", {"9.1"}}});
  const Json runs = ruled.at("probes").at(0).at("runs");
  CHECK(runs.at(0).at("verdict") == "fails");
  CHECK(runs.at(1).at("verdict") == "compiles");

  box.write("../scaled.ptx", R"(.version 9.2
.target sm_120f
.address_size 64
.visible .entry k(.param .u64 p) { .reg .b64 a; .reg .b32 x;
  ld.param.u64 a, [p]; ld.global.b32 x, [a]; add.s8x4 x, x, x; st.global.b32 [a], x; ret; })");
  box.expect(0, "evidence timeline ../scaled.ptx --cuda 13.1..13.2",
             {"13.1.115: cannot test", "newer PTX version than 9.1", "13.2.51: compiles"});
  box.expect(0, "sed s/sm_120f/sm_90/ ../scaled.ptx > ../never.ptx; evidence timeline ../never.ptx --cuda 13.1..13.2",
             {"13.1.115 to 13.2.51: refused"});
  box.expect(3, "evidence timeline ../new.ptx --cuda 12.9 --arch sm_70", {"no machine code for sm_70"});
  box.expect(3, "evidence timeline ../new.ptx --cuda 12.9 --arch sm_110",
             {"does not know sm_110", "no release could test it"});
  box.expect(2, "evidence timeline ../new.ptx --cuda 11.0..11.8", {"no release in that range"});
  box.expect(2, "evidence timeline ../new.ptx --llvm 22", {"llvm route"});
  box.expect(2, "evidence timeline ../new.ptx");
  box.expect(0, "[ -z \"$(git status --porcelain)\" ]");

  SECTION("one bundle gives the timeline of a result") {
    box.family("f", "add.rn.f32", both_routes);
    box.expect(0, "evidence timeline --cuda 13.1..13.2 --arch sm_80 --export ../bundle");
    box.expect(0, "evidence timeline --cuda 12.2 --arch sm_80 --route nvvm", {"12.2.140: compiles"});
    const std::string run = "LD_LIBRARY_PATH=$BUILD/tests/fake_driver evidence timeline --from ../bundle";
    box.expect(0, run, {"on sm_80 nvvm:", "13.1.115 to 13.2.51: right result"});
    box.expect(4, "sed -i s/cuda-13.1.115/cuda-13.1.1/ ../bundle/bundle.json; " + run, {"the bundle lacks"});
  }
}

TEST_CASE("a timeline of LLVM renders each probe as that release spells it") {
  const Sandbox box;
  box.expect(0, "evidence add \"$CASES/extern_leak.ll\"");
  box.family("f", "add.rn.f32");
  box.expect(0, "evidence timeline --llvm 21.1.8..22.1.0 --arch sm_90",
             {"21.1.8: refused", "external call", "22.1.0: compiles", "1 with another verdict"});
}

TEST_CASE("a pin takes a package by its release, and the other tools from a toolchain") {
  const Sandbox box;
  box.family("f", "add.rn.f32");
  box.expect(0, "evidence toolchain pin mixed --from cuda-13.2 --package cuda-nvcc-tools=13.0");
  const Json mixed = Json::parse(box.read("ledger/toolchains/mixed.json"));
  const Json base = Json::parse(box.read("ledger/toolchains/cuda-13.2.json"));
  CHECK(mixed.at("tools").at("ptxas").at("version") == "13.0.88");
  for (const char* const tool : {"llc", "libdevice", "libnvvm", "nvdisasm"})
    CHECK(mixed.at("tools").at(tool) == base.at("tools").at(tool));
  // As on a machine that lacks this ptxas.
  box.expect(0, R"(evidence capture --toolchain mixed; rm "$EVIDENCE_HOME"/locations/mixed/ptxas.*
    if evidence verify --toolchain mixed; then exit 1; fi
    evidence toolchain install mixed; evidence toolchain check mixed; evidence verify --toolchain mixed)");
  box.expect(2, "evidence toolchain pin other --package cuda-nvcc-tools=12.7", {"it has", "12.6.85"});
  box.expect(2, "evidence toolchain pin other --package curl=8", {"not an allowed package"});
}

TEST_CASE("a tool of one's own is a side, with its arguments, and nothing is recorded") {
  const Sandbox box;
  box.family("f", "add.rn.f32", both_routes);
  box.expect(0, fmt::format(R"(evidence add "$CASES/clamp_select.ll"; git init -q; commit; mkdir -p ../llvm/bin
    printf '#!/bin/sh\nexec {} "$@"\n' > ../llvm/bin/llc; chmod +x ../llvm/bin/llc)",
                            installed_tool(Tool::llc).string()));
  const std::string ptxas = "evidence diff ptxas:" + installed_tool(Tool::ptxas).string();
  box.expect(0, "evidence diff llc:../llvm", {"2 probes unchanged"});
  box.expect(0, ptxas, {"2 probes unchanged"});
  box.expect(1, ptxas + " --fail-on regression -- -O0", {"other code with more"});
  box.expect(1, "evidence diff llc:../llvm/bin/llc llc:../llvm --b-arg=-O0", {"clamp4", "llc:../llvm -O0"});
  box.expect(0, "evidence diff llc:../llvm/bin/llc llc:../llvm -- -O0");
  box.expect(1, "evidence diff toolchain:cuda-13.2 llc:" + installed_tool(Tool::llc, "cuda-12.9").string());
  box.expect(2, "evidence diff llc:../llvm -- -no-such-option", {"even an empty module", "no-such-option"});
  box.expect(2, "evidence diff llc:../nowhere", {"is no program"});
  box.expect(0, "[ -z \"$(git status --porcelain)\" ]");
}

}  // namespace evidence
