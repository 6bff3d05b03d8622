// Claims that must be able to fail.
#include "support/sandbox.hpp"

namespace evidence {
namespace {

std::string rendered_probe(const std::string& assembly, const std::string& more = "") {
  return fmt::format(
      "targets.llvm = {{ min = 'sm_75' }}\n[[probe]]\nid = 'p'\nsignature = 'i32 (i32)'\nasm = '{}'\n{}\n", assembly,
      more);
}

constexpr std::string_view aliased_ptx = R"(.version 7.0
.target sm_75
.address_size 64
.visible .func (.param .f64 r) square(.param .f64 x) {
  .reg .f64 v; ld.param.f64 v, [x]; mul.rn.f64 v, v, v; st.param.f64 [r], v; ret;
}
.visible .func (.param .f64 r) other_name(.param .f64 x);
.alias other_name, square;
.visible .entry k(.param .u64 p) {
  .reg .b64 a; .reg .f64 v; .param .f64 x; .param .f64 r;
  ld.param.u64 a, [p]; ld.global.f64 v, [a]; st.param.f64 [x], v;
  call (r), other_name, (x);
  ld.param.f64 v, [r]; st.global.f64 [a], v; ret;
}
)";

constexpr std::string_view second_kernel = R"(
define ptx_kernel void @later(ptr addrspace(1) %o, float %a) {
  %r = fmul float %a, %a
  store float %r, ptr addrspace(1) %o
  ret void
}
)";

}  // namespace

TEST_CASE("expectations, show --out and floor see a callee, however it is reached") {
  const Sandbox box;
  const std::string probe = GENERATE("kernel = 'by_pointer'", "function = 'exported'");
  const std::string options = GENERATE("", "options.ptxas = ['-g']\n");
  box.expect(0, "cp \"$CASES/hidden_callee.ll\" fixtures");
  const std::string family =
      fmt::format("fixture = 'hidden_callee.ll'\n{}targets.llvm = {{}}\n[[probe]]\nid = 'p'\n{}\n", options, probe);
  box.write("probes/f.toml", family + "sass = { 'DMUL*' = 0 }");
  box.expect(1, "evidence capture", {"`DMUL*`"});
  box.write("probes/f.toml", family + "ptx = { 'mul*.f64' = 0 }");
  box.expect(1, "evidence capture", {"`mul*.f64`"});
  box.write("probes/f.toml", family);
  box.expect(0, "evidence show p --out ../out; grep -q 'mul.*f64' ../out/module.ptx; evidence show p", {"DMUL"});
}

TEST_CASE("a callee behind an alias counts, also for the floor") {
  const Sandbox box;
  box.write("fixtures/a.ptx", aliased_ptx);
  const std::string family = "fixture = 'a.ptx'\ntargets.ptx = { min = 'sm_75' }\n[[probe]]\nid = 'k'\nkernel = 'k'\n";
  box.write("probes/f.toml", family + "ptx = { 'mul*.f64' = 0 }");
  box.expect(1, "evidence capture", {"`mul*.f64`"});
  box.write("probes/f.toml", family);
  box.edit("fixtures/a.ptx", "mul.rn.f64 v, v, v;",
           ".reg .b32 i; cvt.rzi.s32.f64 i, v; redux.sync.add.s32 i, i, -1; cvt.rn.f64.s32 v, i;");
  box.edit("fixtures/a.ptx", "sm_75", "sm_80");
  box.expect(1, "evidence floor --arch sm_75,sm_80", {"too low"});
}

TEST_CASE("an expect table that can apply to no capture is refused, and so is a target that does not exist") {
  const Sandbox box;
  for (const std::string limit :
       {"min = 'sm_900'", "below = 'sm_70'", "route = 'nvvm'", "only = ['sm_57']", "min = 'sm_90', below = 'sm_80'"}) {
    box.write("probes/f.toml",
              rendered_probe("popc.b32 $r, $a;", fmt::format("expect = [{{ {}, sass = {{ FADD = 9 }} }}]", limit)));
    box.expect(2, "evidence capture", {"probes/f.toml:6"});
  }
  box.write("probes/f.toml", rendered_probe("popc.b32 $r, $a;", "expect = [{ min = 'sm_90', sass = { FADD = 9 } }]"));
  box.expect(0, "evidence capture; evidence verify", {"Not checked", "probes/f.toml:6"});
  box.edit("evidence.toml", "\"sm_75\"", R"("sm_75", "sm_57")");
  for (const std::string command : {"capture", "verify"}) box.expect(2, "evidence " + command, {"sm_57"});
}

TEST_CASE("a constant does not pass for the operation, nor an operand's load for part of it") {
  const Sandbox box;
  for (const std::string assembly :
       {"{ .reg .b32 t; brev.b32 t, $a; mov.b32 $r, 7; }", "{ .reg .b32 t; brev.b32 t, $a; mov.b32 $r, $a; }",
        "brev.b32 $r, 7;", "{ .reg .b32 t; brev.b32 t, $a; mov.b32 t, 1; add.s32 $r, $a, t; }",
        "{ .reg .b32 t; brev.b32 t, 7; add.s32 $r, $a, t; }"}) {
    box.write("probes/f.toml", rendered_probe(assembly, "ptx = { 'brev.b32' = 1 }"));
    box.expect(1, "evidence capture", {"vacuous"});
  }
  box.write("probes/f.toml",
            "targets.llvm = { min = 'sm_80' }\n[[probe]]\nid = 'p'\nsignature = 'void (shared)'\nasm = "
            "'mbarrier.inval.shared.b64 [$a];'\nno_code = 'before sm_90'\nsass = { 'LD*' = 0 }");
  box.expect(0, "evidence capture --arch sm_80,sm_90");
}

TEST_CASE("an unused instruction in a user's kernel meets no expectation") {
  const Sandbox box;
  box.write(
      "fixtures/a.ptx",
      ".version 7.0\n.target sm_75\n.address_size 64\n.visible .entry k(.param .u64 p) { .reg .b64 a; .reg .f32 x, y;\n"
      "ld.param.u64 a, [p]; ld.global.f32 x, [a]; sin.approx.f32 y, x; st.global.f32 [a+4], x; ret; }");
  box.write("probes/f.toml",
            "fixture = 'a.ptx'\ntargets.ptx = {}\n[[probe]]\nid = 'k'\nkernel = 'k'\nptx = { 'sin.approx.f32' = 1 }");
  box.expect(1, "evidence capture", {"vacuous"});
  box.edit("fixtures/a.ptx", "[a+4], x", "[a+4], y");
  box.expect(0, "evidence capture");
}

TEST_CASE("gate and report vouch only for the side of a pattern that the evidence has") {
  const Sandbox box;
  box.write("probes/f.toml",
            rendered_probe("popc.b32 $r, $a;", "intrinsic = 'llvm.ctpop.i32'\nptx = { 'popc.b32|brev.b32' = 1 }"));
  box.expect(0, "evidence capture; evidence gate --arch sm_75 popc.b32 llvm.ctpop.i32");
  CHECK(box.run("evidence gate --arch sm_75 brev.b32").exit != 0);
  box.expect(2, "evidence gate --arch sm_75 llvm.CTPOP.i32", {"llvm.ctpop.i32"});
  CHECK(box.expect(0, "evidence report --json").json()["probes"][0]["instructions"] == Json{"popc.b32"});
}

TEST_CASE("a kernel that its family does not list is checked, recorded, shown and diffed") {
  const Sandbox box;
  box.expect(0, "evidence add \"$CASES/times_pi.ll\" --name own; evidence capture; git init -qb main; commit");
  const std::string module = box.read("fixtures/own.ll");
  box.write("fixtures/own.ll", module + "define ptx_kernel void @idle() {\n  ret void\n}\n");
  box.expect(1, "evidence capture", {"own/idle", "vacuous"});
  box.write("fixtures/own.ll", module + std::string(second_kernel));
  box.expect(0, "evidence capture; evidence verify; evidence show later; evidence report", {"FMUL", "| later |"});
  CHECK(box.row(capture_key("own"), "later").at("kernel") == "later");
  box.expect(1, "evidence diff git:main", {"added: own/later"});
  box.expect(0, "commit");
  box.edit("fixtures/own.ll", "fmul float %a, %a", "fadd float %a, %a");
  CHECK_FALSE(
      box.expect(1, "evidence capture; evidence diff git:main", {"own/later", "other code"}).says("same machine code"));
}

TEST_CASE("diff git: shows a dropped target and a moved ISA floor") {
  const Sandbox box;
  box.family("f", "add.rn.f32", "isa = { min = 'sm_20' }\nllvm = { min = 'sm_75' }");
  box.edit("evidence.toml", "\"sm_75\"", R"("sm_75", "sm_80")");
  box.expect(0, "evidence capture; git init -qb main; commit");
  box.edit("evidence.toml", ", \"sm_80\"", "");
  box.expect(1, "evidence diff git:main", {"Breaking", "no longer requires sm_80"});
  box.edit("probes/f.toml", "sm_20", "sm_50");
  box.expect(1, "evidence capture; evidence diff git:main",
             {"the ISA floor was sm_20 or newer, and is sm_50 or newer"});
}

TEST_CASE("floor finds a declared PTX version that is too low, and claims no target that ptxas cannot check") {
  const Sandbox box;
  box.write("probes/f.toml",
            "targets.llvm = { min = 'sm_75', ptx = '6.0' }\n[[probe]]\nid = 'p'\nsignature = 'f32 (f32)'\nasm = "
            "'tanh.approx.f32 $r, $a;'");
  box.expect(1, "evidence floor", {"too low", "PTX 7.0"});
  box.expect(0, "rm probes/f.toml; evidence add \"$CASES/floor_tanh.ptx\" --name tanh");
  CHECK(box.run("evidence floor --json").json()["records"][0]["measured"]["floor"]["min"] == "sm_75");
  box.write("probes/tanh.toml",
            "fixture = 'tanh.ptx'\ntargets.ptx = { min = 'sm_20' }\n[[probe]]\nid = 'squash'\nkernel = 'squash'");
  CHECK(box.run("evidence capture || true; evidence gate --arch sm_20 squash").exit != 0);
}

TEST_CASE("floor takes neither a crash nor a killed tool for a refusal") {
  const Sandbox box;
  const auto [signal, exit] = GENERATE(table<std::string, int>({{"KILL", 3}, {"SEGV", 3}}));
  box.family("f", "add.rn.f32", "llvm = { min = 'sm_80' }");
  box.wrap_tool(Tool::ptxas, fmt::format("[[ ! -e $PROJECT/fault || $* != *-arch=sm_75* ]] || kill -{} $$", signal));
  CHECK_FALSE(box.expect(exit, "touch fault; evidence floor --record", {"ptx_assembly"}).says("right"));
  CHECK_FALSE(fs::exists(box.root() / "ledger/stages.jsonl"));
}

}  // namespace evidence
