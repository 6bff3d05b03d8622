// floor, gate and libdevice.
#include "support/sandbox.hpp"

namespace evidence {
namespace {

// This repository's own families and evidence, with no compiler to be found.
std::string committed(const std::string& command) {
  return "EVIDENCE_HOME=$PWD/../nothing evidence -C \"$SOURCE\" " + command;
}

}  // namespace

TEST_CASE("floor reports a set of targets, not a minimum") {
  const Sandbox box;
  const Json record =
      box.expect(0, "evidence add \"$CASES/redux_f32.ll\" >&2; evidence floor --json").json().at("records").at(0);
  CHECK(record["measured"]["targets"] == Json{"sm_100f", "sm_100a", "sm_103f", "sm_103a"});
}

TEST_CASE("floor names the probes that hold a family up, and keeps three floors apart") {
  const Sandbox box;
  box.expect(
      0,
      R"(cp "$SOURCE"/probes/scalar_{math,arithmetic}.toml probes; sed -i '/^targets.llvm = {/d; /^# CUDA 12/,$d' probes/*)");
  box.expect(0, "evidence floor --route llvm",
             {"held up by   ex2_approx_f16, tanh_approx_f32", "sm_20 or newer with PTX 2.0",
              "measured     sm_20 or newer with PTX 3.2"});
  box.expect(0, "evidence floor --route nvvm --family scalar_math --arch sm_75", {"emits     PTX 9.2"});
}

TEST_CASE("floor says too high, too low, or that it cannot test") {
  const Sandbox box;
  box.family("f", "max.NaN.f32", R"(llvm = { min = "sm_90" })");
  box.expect(0, "evidence floor", {"too high", "sm_80"});
  box.edit("probes/f.toml", "sm_90", "sm_75");
  box.expect(1, "evidence floor --record", {"too low", "max_NaN_f32"});
  CHECK_FALSE(fs::exists(box.root() / "ledger/stages.jsonl"));
  box.family("f", "add.rn.f32", R"(nvvm = { min = "sm_50" })");
  box.expect(3, "evidence floor", {"cannot test sm_50"});
  box.expect(0, "evidence floor --toolchain cuda-12.9 --arch sm_50,sm_72", {"right"});
}

TEST_CASE("floor agrees with capture where only nvJitLink refuses") {
  const Sandbox box;
  box.write("probes/f.toml",
            "targets.nvvm.only = ['sm_100f']\n[[probe]]\nid = 'p'\nsignature = 'f32 (f32)'\nasm = 'redux.sync.max.f32 "
            "$r, $a, -1;'");
  box.expect(1, "evidence capture", {"device_link"});
  box.expect(1, "evidence floor --arch sm_100f,sm_100a", {"too low", "device_link"});
}

TEST_CASE("a recorded floor holds the refusal below it, which verify replays") {
  const Sandbox box;
  box.family("f", "max.NaN.f32", R"(llvm = { min = "sm_80", ptx = "7.0" })");
  box.expect(0, "evidence capture; evidence floor --record; evidence verify; grep refused ledger/stages.jsonl",
             {"2 reproduced", "requires .target sm_80"});
  box.forge({.kind = Kind::floor, .toolchain = "cuda-13.2", .family = "f", .route = Route::llvm}, [](Json& evidence) {
    for (Json& stage : evidence["stages"]) {
      if (stage.contains("reason")) stage["reason"] = "invented";
    }
  });
  box.expect(1, "evidence verify", {"diverged", "invented"});
}

TEST_CASE("gate answers from the committed evidence, and fails closed") {
  const Sandbox box;
  const std::vector<std::tuple<int, std::string, std::string>> questions = {
      {0, "--arch sm_75 sin_approx_f32", "llvm, nvvm"},
      {0, "--arch sm_80 scalar_math/sin_approx_f32 llvm.nvvm.rcp.rn.f rcp.rz.f64 llvm.nvvm.ex2.approx.f32", "4 of 4"},
      {0, "--arch sm_75 scalbnf gamma roundeven __nv_cbrt", "libdevice_math/ldexpf"},
      {0, "--arch sm_20 add_rm_f32", "llvm;"},
      {0, "--arch sm_75 --ptx 7.0 sin_approx_f32", "llvm;"},
      {0, "--arch sm_90 sin_approx_f32", "runtime: passed"},
      {0, "--arch sm_75 max.f32", "float_minmax/max_f32"},
      {0, "--arch sm_75 --route llvm sin_approx_f32", "runtime: passed by JIT"},
      {1, "--arch sm_80 llvm.nvvm.prefetch.global.L1", "the nvvm route tried only the probe's asm"},
      {3, "--arch sm_80 --route nvvm llvm.nvvm.prefetch.global.L1", "the nvvm route tried only the probe's asm"},
      {1, "--arch sm_80 --route llvm llvm.nvvm.prefetch.global.L1", "admits sm_90 or newer"},
      {0, "--arch sm_80 rcp_rn_f32", "on nvvm, only its asm was tried"},
      {3, "--arch sm_80 --route ptx rcp_rn_f32", "not probed on the ptx route"},
      {0, "--arch sm_90 llvm.nvvm.cp.async.bulk.tensor.g2s.tile.2d", "not in the form of"},
      {0, "--arch sm_72 sin_approx_f32", "assembled for sm_75"},
      {1, "--arch sm_72 tanh_approx_f32", "admits sm_75 or newer with PTX 7.0; llc refused"},
      {1, "--arch sm_20 --route nvvm add_rm_f32", "admits sm_75"},
      {0, "--arch sm_75 --ptx 6.5 sin_approx_f32", "llvm;"},
      {1, "--arch sm_75 --ptx 6.5 tanh_approx_f32", "requires PTX 7.0"},
      {0, "--arch sm_50 --ptx 4.0 popc.b32", "supported"},
      {0, "--arch sm_120 llvm.nvvm.read.ptx.sreg.tid.x atom.add.f32 llvm.nvvm.barrier0", "3 of 3"},
      {1, "--arch sm_87 atomicrmw_add_seq_cst", "known failure"},
      {0, "--arch sm_75 llvm.nvvm.vote.ballot", "only up to PTX 6.3"},
      {1, "--arch sm_75 --ptx 6.4 llvm.nvvm.vote.ballot", "only up to PTX 6.3"},
      {1, "--arch sm_80 llvm.nvvm.vote.ballot", "without '.sync'"},
      {2, "--arch sm_80 llvm.tanh.f32", "no probe"},
      {3, "--arch sm_80 prefetch.global.L2", "Cannot select"},
      {1, "--arch sm_72 tanh.approx.f32", "admits sm_75"},
      {1, "--arch sm_80 llvm.nvvm.tex.1d.array.v4f32.f32", "ptxas crashed"},
      {0, "--arch sm_80 llvm.nvvm.wmma.m16n16k16.load.a.col.f16.p3i8 llvm.nvvm.wmma.m16n16k16.load.a.col.f16",
       "4 of 4"},
      {3, "--arch sm_101a llvm.nvvm.tcgen05.wait.ld", "cannot be tested"},
      {3, "--arch sm_20 llvm.fshl.i32", "fails a check"},
      {1, "--arch sm_75 --ptx 7.0 --route nvvm sin_approx_f32", "requires PTX 9.2"},
      {1, "--arch sm_90 abs_max_s32", "known failure"},
      {0, "--arch sm_87 sin_approx_f32", "llvm, nvvm"},
      {2, "--arch sm_75 sin_aprox_f32", "sin_approx_f32"},
      {2, "--arch sm_75 llvm.nvvm.shfl.sync.idx", "no probe"},
      {3, "--arch sm_70 --ptx 6.0 --route llvm llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32",
       "claims hold only from PTX 6.3"},
      {0, "--arch sm_88 llvm.nvvm.mulhi.ll", "supported"},
      {2, "--arch sm_77 sin_approx_f32", "unknown target"}};
  for (const auto& [exit, question, phrase] : questions) box.expect(exit, committed("gate " + question), {phrase});
}

TEST_CASE("gate takes no stale or altered evidence") {
  const Sandbox box;
  box.family("f", "add.rn.f32");
  box.expect(0, "evidence capture; evidence gate --arch 75 add.rn.f32");
  box.expect(3, "evidence gate --arch 87 add.rn.f32", {"evidence capture --family f --arch sm_87"});
  box.expect(3, "sed -i 's/$a, $b/$b, $a/' probes/f.toml; evidence gate --arch 75 add.rn.f32", {"stale"});
  box.expect(4, "sed -i s/FADD/FMUL/ ledger/evidence/*/*; evidence gate --arch 75 add.rn.f32");
}

TEST_CASE("libdevice mappings are checked against the record, with no CUDA") {
  const Sandbox box;
  box.expect(0, committed("libdevice verify"), {"the record"});
  box.write("probes/m.toml",
            "targets.llvm = {}\n[[probe]]\nid = 'p'\nsignature = 'f32 (f32)'\nlibdevice = '__nv_ilogbf'");
  const std::string blind = "EVIDENCE_HOME=../nothing evidence libdevice verify";
  box.expect(3, blind, {"nothing to check against"});
  box.expect(1, "evidence libdevice extract; " + blind, {"float(float)", "i32(float)"});
  box.expect(1, "evidence capture", {"m/p", "float(float)", "i32(float)"});
  box.edit("probes/m.toml", "f32 (f32)", "i32 (f32)");
  box.expect(0, blind + "; evidence capture; evidence verify", {"2 reproduced"});
  box.edit("probes/m.toml", "ilogbf", "ilogbx");
  box.expect(1, blind, {"__nv_ilogbx"});
}

TEST_CASE("a table in cuda-oxide's format is checked row by row") {
  const Sandbox box;
  const std::string digest = sha256_file(installed_tool(Tool::libdevice)).hex();
  const auto check = [&](int exit, const std::string& bitcode, const std::string& rows, const std::string& phrase) {
    box.write("../table.json",
              fmt::format(R"({{"schema": 1, "bitcode_sha256": "{}", "llvm_dis_version": "22", "symbols": {{{}}}}})",
                          bitcode, rows));
    box.expect(exit, "evidence libdevice verify ../table.json", {phrase});
  };
  const std::string good = R"x("__nv_frexp": "double(double, ptr)", "__nv_ldexpf": "float(float, i32)")x";
  check(0, digest, good, "2 mappings");
  box.expect(0, "evidence audit ../table.json", {"1 reproduced"});
  check(1, sha256("other").hex(), good, digest);
  check(1, digest, good + R"x(, "__nv_frexp": "double(double, ptr)")x", "duplicate");
  check(1, digest, R"x("__nv_ldexpf": "float(float, float)")x", "float(float, i32)");
  check(1, digest, R"x("__nv_sin": "double")x", "malformed");
  check(1, digest, R"x("__nv_sine": "double(double)")x", "__nv_sine");
  box.write("../lib.ll", "declare double @__nv_sine(double)\ndefine double @__nv_cos(double %x) { ret double %x }");
  box.expect(1,
             shell_words({installed_tool(Tool::llvm_as), "../lib.ll"}) +
                 "; evidence libdevice verify ../table.json --libdevice ../lib.bc",
             {"only declare"});
}

TEST_CASE("both routes link libdevice with the same precision, and leave a user's own function alone") {
  const Sandbox box;
  const std::string family =
      "targets = { llvm = {}, nvvm = {} }\n[[probe]]\nid = 'p'\nsignature = 'f32 (f32)'\nlibdevice = '__nv_sqrtf'\n";
  box.write("probes/precise.toml", family + "ptx = { 'sqrt.rn.f32' = 1, 'call*' = 0 }");
  box.write("probes/quick.toml",
            "options.libnvvm = ['-prec-sqrt=0', '-ftz=1']\n" + family + "ptx = { 'sqrt.approx.ftz.f32' = 1 }");
  box.write("../own.ll", R"(target triple = "nvptx64-nvidia-cuda"
define i32 @cbrt(i32 %x) { %y = mul i32 %x, %x
  ret i32 %y }
define i32 @__nv_sinf(i32 %x) { %y = mul i32 %x, 3
  ret i32 %y })");
  box.expect(0, "evidence add ../own.ll; evidence capture; evidence capture --toolchain cuda-12.9", {"5 recorded"});
  CHECK(box.read(capture_key("precise").evidence_file()).contains("libdevice_link"));
  CHECK_FALSE(box.read(capture_key("own").evidence_file()).contains("libdevice"));
}

TEST_CASE("CUDA 13.0.88's libdevice has its published digest, and extracting from a file only prints") {
  const Sandbox box;
  box.expect(0, R"(evidence toolchain pin old --package cuda-nvvm-tools=13.0.88=h4bc722e_0
    evidence libdevice extract --libdevice "$EVIDENCE_HOME"/locations/old/libdevice.*; test ! -e ledger/stages.jsonl)",
             {"91334d6e12748f6cb5bbf0a1cd965a56bcd93dc4f496d2e5c5f8c6e523094356"});
}

}  // namespace evidence
