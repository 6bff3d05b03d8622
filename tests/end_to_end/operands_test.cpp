// Claims about operands, directives, resources and diagnostics.
#include <regex>

#include "support/sandbox.hpp"

namespace evidence {
namespace {

// A family of one of the cases, whose one probe is for `kernel`.
void claim_of_case(const Sandbox& box, const std::string& file, const std::string& kernel, const std::string& claims,
                   const std::string& targets = "llvm = {}") {
  box.expect(0, fmt::format("cp \"$CASES/{}\" fixtures", file));
  box.write("probes/f.toml",
            fmt::format("fixture = '{}'\ntargets.{}\n[[probe]]\nid = '{}'\n{}\n", file, targets, kernel, claims));
}

std::string rendered(const std::string& claims, const std::string& head = "") {
  return fmt::format(
      "{}\ntargets = {{ llvm = {{}}, nvvm = {{}} }}\n[[probe]]\nid = 'p'\nsignature = 'i32 (i32, i32)'\n"
      "intrinsic = 'llvm.nvvm.shfl.sync.idx.i32'\nargs = 'i32 -1, $a, $b, i32 31'\n"
      "asm = 'shfl.sync.idx.b32 $r, $a, $b, 31, -1;'\n{}\n",
      head, claims);
}

// It keeps `count` values of this type alive at once.
std::string crowded_ptx(int count, const std::string& type) {
  std::string loads;
  std::string stores;
  for (int i = 0; i < count; ++i) {
    loads += fmt::format("ld.volatile.global.{} v{}, [a+{}];\n", type, i, 8 * i);
    stores += fmt::format("st.volatile.global.{} [a+{}], v{};\n", type, 8 * i, count - 1 - i);
  }
  return fmt::format(
      ".version 7.0\n.target sm_50\n.address_size 64\n.visible .entry k(.param .u64 p) {{\n.reg .b64 a; .reg .{} "
      "v<{}>; .shared .b32 tile[10];\nld.param.u64 a, [p];\n{}{}st.volatile.shared.u32 [tile], 1;\nret;\n}}\n",
      type, count, loads, stores);
}

}  // namespace

TEST_CASE("the catalog fails under an llc that swaps operands or changes a clamp") {
  const auto [family, edit, probe] = GENERATE(table<std::string, std::string, std::string>(
      {{"scalar_arithmetic", R"(s/(div.rz.f64\s+%\w+), (%\w+), (%\w+)/\1, \3, \2/)", "div_rz_f64"},
       {"integer_instructions", R"(s/(shf.l.wrap.b32\s+%\w+), (%\w+), (%\w+)/\1, \3, \2/)", "shf_l_wrap"},
       {"synchronization", "/shfl/s/, 31,/, 15,/", "shfl_sync_idx_masked"}}));
  const Sandbox box;
  box.wrap_tool(
      Tool::llc,
      fmt::format(R"([[ ${{*: -1}} != module.ptx ]] || {{ "$REAL" "$@" && sed -Ei '{}' module.ptx; exit; }})", edit));
  box.expect(1, fmt::format("cp \"$SOURCE/probes/{}.toml\" probes; evidence capture --arch sm_75 --route llvm", family),
             {probe, "the PTX lacks"});
}

TEST_CASE("operand patterns hold on both routes, and say what is there when they do not") {
  const Sandbox box;
  box.write("probes/f.toml", rendered("ptx = { 'shfl.sync.idx.b32 $r, $a, $b, 0x1f, 0xffffffff' = 1 }\n"
                                      "sass = { 'SHFL.IDX _, _, _, _, 31' = 1, 'SHFL.* _, _, _, _, 15' = 0 }"));
  box.expect(0, "evidence capture; evidence verify; evidence gate --arch sm_75 shfl.sync.idx.b32; evidence show p",
             {"shfl.sync.idx.b32 $r, $a, $b, 31, -1"});
  box.write("probes/f.toml", rendered("ptx = { 'shfl.sync.idx.b32 $r, $b, $a, ...' = 1 }"));
  box.expect(1, "evidence capture", {"found 0", "`shfl.sync.idx.b32 $r, $a, $b, 31, -1`"});
  // The scaffolding has each of these.
  for (const std::string claim : {"ptx = { 'st.volatile.global.* _, $r' = 1 }", "sass = { 'LDG* _, _' = '>=1' }"}) {
    box.write("probes/f.toml", rendered(claim));
    box.expect(1, "evidence capture", {"found 0"});
  }
}

TEST_CASE("a limit on operands cannot hold by being misspelt") {
  const Sandbox box;
  const auto [claim, exit, message] = GENERATE(table<std::string, int, std::string>({
      {"sass = { 'SHFL.IDX _, 31' = 0, 'SHFL.IDX' = 1 }", 1, "which has 5 operands"},
      {"sass = { 'SHFL _, _, _, _, 31' = 0 }", 1, "does not count SHFL.IDX"},
      {"sass = { 'SHFL.IDX _, _, $a, ...' = 0 }", 2, "SASS has no $a"},
      {"sass = { 'S2R _, SR_LANE' = 0 }", 2, "no special register"},
      {"sass = { 'FADD _, |R1|, _' = 0 }", 2, R"(\|R2\|)"},
      {"sass = { '.maxntid' = 0 }", 2, "SASS has no directives"},
      {"ptx = { 'shfl.* $r, $c, ...' = 0 }", 2, "$c is no operand"},
      {"ptx = { 'shfl.* %v3, ...' = 0 }", 2, "not fixed"},
      {"ptx = { 'shfl.* _, {{.*}}' = 0 }", 2, "regular expression"},
      {"ptx = { 'shufl.* _, _' = 0 }", 2, "did you mean"},
      {"ptx = { '.maxntidx' = 0 }", 2, "'.maxntid'"},
      {"ptx = { 'shfl.* %v*, ...' = 0 }", 2, "not fixed"},
      {"ptx = { 'shfl.* %r[0-9]+, ...' = 0 }", 2, "regular expression"},
      {"ptx = { 'shfl.* d, a, ...' = 0 }", 2, "Write `_`"},
      {"ptx = { 'shfl.* _ _ _' = 0 }", 2, "commas"},
      {"ptx = { 'mov.u32 _, %tid' = 0 }", 2, "no special register"},
      {"ptx = { '.maxntid 256 1 1' = 0 }", 2, "commas"},
      {"ptx = { '.reg .f64' = 0 }", 2, "no kernel has the directive"},
      {"ptx = { 'shfl.sync.b32' = 0 }", 2, "can never match"},
      {"sass = { 'POPC Rd, Ra' = 0 }", 2, "no operand of SASS"},
      {"sass = { 'CALL* *helper*' = 0 }", 2, "no operand of SASS"},
      {"ptx = { 'shfl 31' = 0 }", 1, "does not count shfl.sync.idx.b32"},
      {"resources = { register = 0 }", 2, "registers"},
  }));
  box.write("probes/f.toml", rendered(claim));
  box.expect(exit, "evidence capture", {message});
}

TEST_CASE("`ptx_is_asm` holds an intrinsic to the asm, and its excuse must be needed") {
  const Sandbox box;
  box.write("probes/f.toml", rendered("", "ptx_is_asm = true"));
  box.expect(0, "evidence capture");
  box.edit("probes/f.toml", "i32 -1, $a, $b", "i32 -1, $b, $a");
  box.expect(1, "evidence capture", {"the PTX lacks `shfl.sync.idx.b32 $r, $a, $b, 31, -1`"});
  box.write("probes/f.toml", box.read("probes/f.toml") + "ptx_differs = 'on purpose'");
  box.expect(0, "evidence capture");
  box.write("probes/f.toml", rendered("ptx_differs = 'on purpose'", "ptx_is_asm = true"));
  box.expect(1, "evidence capture", {"though it says \"on purpose\""});
}

TEST_CASE("a pattern forbids the immediate that ptxas 12.9 loses") {
  const Sandbox box;
  claim_of_case(box, "packed_add_imm.ptx", "packed_add_imm", "sass = { 'VIADD.16x2 _, _, 0' = 0 }", "ptx = {}");
  box.expect(0, "evidence capture --arch sm_90");
  box.expect(1, "evidence capture --arch sm_90 --toolchain cuda-12.9", {"found 1"});
}

TEST_CASE("a pattern tells two launch bounds or layouts apart, and diff names the directive") {
  const auto [kept, lost, kernel, pattern, change] =
      GENERATE(table<std::string, std::string, std::string, std::string, std::string>(
          {{"bounds_kept.ll", "bounds_dropped.ll", "bounded", ".minnctapersm 4", "`.minnctapersm 4` is gone"},
           {"param_align16.ll", "param_align8.ll", "takes_array", ".align 16",
            "`.param .align 16 .b8 param_1[32]` became `.param .align 8 .b8 param_1[32]`"}}));
  const Sandbox box;
  claim_of_case(box, lost, kernel, fmt::format("ptx = {{ '{}' = 1 }}", pattern));
  box.expect(1, "evidence capture", {"found 0"});
  claim_of_case(box, kept, kernel, fmt::format("ptx = {{ '{}' = 1 }}", pattern));
  box.expect(0, "evidence capture; git init -qb main; commit");
  claim_of_case(box, lost, kernel, "");
  box.expect(1, "evidence capture; evidence diff git:main", {change});
  CHECK_FALSE(box.expect(1, fmt::format("evidence diff fixtures/{} fixtures/{}", kept, lost), {change})
                  .says("counts are equal"));
}

TEST_CASE("diff names a parameter that moved between two cubins") {
  const Sandbox box;
  box.expect(1,
             fmt::format(
                 "for n in 8 16; do {} \"$CASES/param_align$n.ll\" -o $n.ptx; {} -arch=sm_75 $n.ptx -o $n.cubin; done\n"
                 "evidence diff 8.cubin 16.cubin",
                 installed_tool(Tool::llc).string(), installed_tool(Tool::ptxas).string()),
             {"`.param param_1[32] at offset 8` became `.param param_1[32] at offset 16`"});
}

TEST_CASE("diff folds spellings of one instruction, and totals a mnemonic's forms") {
  const Sandbox box;
  const auto module = [](const std::string& type, const std::string& first, const std::string& second) {
    return fmt::format(
        ".version 7.0\n.target sm_75\n.address_size 64\n.visible .entry k(.param .u64 p) {{ .reg .b64 a; .reg .pred x, "
        "y;\n"
        "ld.param.{} a, [p]; setp.{}.u64 x, a, 5; setp.{}.u64 y, a, 9; @x st.global.u32 [a], 1; @y st.global.u32 "
        "[a+8], 2; ret; }}",
        type, first, second);
  };
  box.write("a.ptx", module("u64", "lt", "lt"));
  box.write("b.ptx", module("b64", "gt", "ge"));
  const Json kernel = box.expect(1, "evidence diff a.ptx b.ptx --json").json().at("kernels").at(0);
  const Json& counts = kernel.at("counts");
  CHECK(kernel.at("totals").at("PTX setp.*") == Json{2, 2});
  CHECK(counts.at("PTX setp.lt.u64") == Json{2, 0});
  CHECK_FALSE(counts.dump().contains("ld.param"));
}

TEST_CASE("resources are those that ptxas -v prints") {
  const auto [toolchain, target] = GENERATE(table<std::string, std::string>(
      {{"cuda-13.2", "sm_75"}, {"cuda-13.2", "sm_90"}, {"cuda-13.2", "sm_120"}, {"cuda-12.9", "sm_60"}}));
  const std::string type = GENERATE("b32", "f64");
  const Sandbox box;
  box.write("fixtures/k.ptx", crowded_ptx(40, type));
  const std::string said = box.expect(0, fmt::format("{} -v -arch={} -maxrregcount=24 fixtures/k.ptx -o ../k.cubin",
                                                     installed_tool(Tool::ptxas, toolchain).string(), target))
                               .err;
  std::smatch found;
  REQUIRE(std::regex_search(
      said, found,
      std::regex(
          R"((\d+) bytes stack frame, ([1-9]\d*) bytes spill stores[\s\S]*Used (\d+) registers.* (\d+) bytes smem)")));
  const std::string family =
      "fixture = 'k.ptx'\ntargets.ptx = {}\noptions.ptxas = ['--maxrregcount=24']\n[[probe]]\nid = 'k'\n";
  const std::string capture = fmt::format("evidence capture --arch {} --toolchain {}", target, toolchain);
  box.write(
      "probes/f.toml",
      family +
          fmt::format("resources = {{ stack = {}, spills = {}, registers = {}, shared = {}, instructions = '>=80' }}",
                      found.str(1), found.str(2), found.str(3), found.str(4)));
  box.expect(0, capture);
  box.write("probes/f.toml", family + "resources = { spills = 0, registers = '<=16' }");
  box.expect(1, capture, {"expected no bytes of spills, found " + found.str(2), "expected at most 16 registers"});
}

TEST_CASE("the frame and the saved registers of a callee count, as ptxas -v prints them") {
  const Sandbox box;
  const std::string setting = GENERATE("", "relocatable = true");
  box.write("fixtures/k.ll", R"(target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"
@llvm.used = appending global [1 x i8*] [i8* bitcast (void (i32*)* @k to i8*)], section "llvm.metadata"
define internal i32 @fib(i32 %n) noinline {
  %small = icmp slt i32 %n, 2
  br i1 %small, label %leaf, label %split
leaf:
  ret i32 %n
split:
  %m = sub i32 %n, 1
  %a = call i32 @fib(i32 %m)
  %l = sub i32 %n, %a
  %b = call i32 @fib(i32 %l)
  %r = sdiv i32 %a, %b
  ret i32 %r
}
define void @k(i32* %p) {
  %n = load i32, i32* %p
  %r = call i32 @fib(i32 %n)
  store i32 %r, i32* %p
  ret void
}
!nvvm.annotations = !{!0}
!0 = !{void (i32*)* @k, !"kernel", i32 1}
!nvvmir.version = !{!1}
!1 = !{i32 2, i32 0}
)");
  box.write("probes/f.toml", setting +
                                 "\nfixture = 'k.ll'\ntargets = { llvm = {}, nvvm = {} }\n[[probe]]\nid = 'k'\n"
                                 "resources = { stack = '>=8', spills = '>=8' }");
  box.expect(0, "evidence capture --arch sm_90; evidence show k --arch sm_90 --route llvm --out ../out");
  const std::string said = box.expect(0, fmt::format("{} -v -arch=sm_90 {} ../out/module.ptx -o ../k.cubin",
                                                     installed_tool(Tool::ptxas).string(), setting.empty() ? "" : "-c"))
                               .err;
  const Json code = box.row(capture_key("f", "llvm", "sm_90"), "k").at("ptxas");
  CHECK(said.contains(
      fmt::format(" {} bytes stack frame, {} bytes spill stores", code.at("stack").dump(), code.at("spills").dump())));
}

TEST_CASE("a local array is stack, and no spill") {
  const Sandbox box;
  box.write(
      "fixtures/k.ptx",
      ".version 7.0\n.target sm_75\n.address_size 64\n.visible .entry k(.param .u64 p) { .local .b32 l[8]; .reg .b64 "
      "a, b;\n"
      ".reg .b32 v; ld.param.u64 a, [p]; mov.u64 b, l; add.u64 b, b, a; st.local.u32 [b], 1; ld.local.u32 v, [l];\n"
      "st.global.u32 [a], v; ret; }");
  box.write("probes/f.toml",
            "fixture = 'k.ptx'\ntargets.ptx = {}\n[[probe]]\nid = 'k'\nresources = { stack = 32, spills = 0 }\nptx = { "
            "'.local l[8]' = 1 }");
  box.expect(0, "evidence capture");
}

TEST_CASE("what ptxas prints at exit 0 is recorded, shown, diffed and claimed") {
  const Sandbox box;
  const std::string targets = "llvm = { only = ['sm_90a'], ptx = '8.0' }";
  claim_of_case(box, "setmaxnreg_dropped.ll", "producer", "warnings = { '*C7508*' = 1 }", targets);
  box.expect(0, "evidence capture", {"ptxas info: (C7508)"});
  box.expect(0, "evidence verify; evidence verify --skip-terminal; git init -qb main; commit");
  box.expect(0, "evidence show producer", {"C7508"});
  CHECK_FALSE(
      box.read(capture_key("f", "llvm", "sm_90a").evidence_file()).contains(installed_tool(Tool::ptxas).string()));
  for (const std::string pattern : {"*C75*", "c7508", "ptxas info    : (C7508)", "*"}) {
    claim_of_case(box, "setmaxnreg_dropped.ll", "producer", fmt::format("warnings = {{ '{}' = 0 }}", pattern), targets);
    box.expect(1, "evidence capture", {"'setmaxnreg' ignored"});
  }
  box.edit("fixtures/setmaxnreg_dropped.ll", "%o) {", R"(%o) "nvvm.maxnreg"="64" {)");
  box.expect(0, "evidence capture");
  box.expect(1, "evidence diff git:main", {"gone: ptxas info: (C7508)", "`.maxnreg 64` is new"});
}

TEST_CASE("a diagnostic with a place counts for that kernel alone, on either route") {
  const Sandbox box;
  box.expect(0, "cp \"$SOURCE/probes/mma_fp8.toml\" probes");
  const std::string family = box.read("probes/mma_fp8.toml");
  box.write("probes/mma_fp8.toml", family +
                                       "[[rule]]\nkernels = 'mma_m16*'\nwarnings = { '*' = 0 }\n"
                                       "[[rule]]\nkernels = 'mma_sp_m16*'\nwarnings = { Advisory = 1 }");
  box.expect(0, "evidence capture --arch sm_89");
}

TEST_CASE("a diagnostic names its tool and no path") {
  const Sandbox box;
  box.family("f", "add.rn.f32");
  box.wrap_tool(Tool::llc, R"([[ ${*: -1} != module.ptx ]] || echo "$0: warning: odd $PWD/fixture.ll" >&2)");
  box.expect(0, "evidence capture; evidence verify", {"llc: warning: odd ./fixture.ll"});
}

}  // namespace evidence
