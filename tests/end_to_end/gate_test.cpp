// The gate on a module.
#include "support/sandbox.hpp"

namespace evidence {
namespace {

std::string catalog_gate(const std::string& arguments) { return "evidence -C \"$SOURCE\" gate " + arguments; }

std::string kernel_with(const std::string& lines) {
  return fmt::format("define ptx_kernel void @k(ptr addrspace(1) %p, i32 %i, double %d) {{\n{}\nret void\n}}\n", lines);
}

}  // namespace

TEST_CASE("gate compiles a module, in each of its forms") {
  const Sandbox box;
  const std::string fence = "\"$CASES/cluster_fence.ll\"";
  box.expect(1, catalog_gate("--arch sm_75 " + fence), {"not supported on sm_75", "publish"});
  box.expect(0, catalog_gate("--arch sm_90 " + fence));
  box.expect(1, catalog_gate("--arch sm_90 --ptx 7.0 " + fence));
  box.expect(3, "EVIDENCE_HOME=../nothing " + catalog_gate("--arch sm_90 " + fence), {"not examined"});
  box.expect(0, fmt::format("cp {0} k.llir; {1} {0} -o k.bc", fence, installed_tool(Tool::llvm_as).string()));
  for (const std::string file : {"k.llir", "k.bc"}) {
    box.expect(1, "evidence gate --arch sm_75 " + file);
    box.expect(0, "evidence gate --arch sm_90 --ptx 99.0 " + file);
  }
  box.expect(3, "EVIDENCE_HOME=../nothing evidence gate --arch sm_90 k.bc");
  box.expect(0, catalog_gate("--arch sm_75 \"$CASES\"/{old_barrier.ll,floor_tanh.ptx,link_caller.ll}"),
             {"3 of 3", "linked with op_a"});
  box.expect(1, catalog_gate("--arch sm_20 \"$CASES/floor_tanh.ptx\""));
  box.expect(1, catalog_gate("--arch sm_75 --ptx 6.5 \"$CASES/floor_tanh.ptx\""), {"not 6.5"});
}

TEST_CASE("gate gives the cases that fool a naive harness their right results") {
  const Sandbox box;
  const std::vector<std::tuple<int, std::string, std::string>> questions = {
      {0, "--arch sm_100a \"$CASES/redux_f32.ll\"", "compiled and assembled"},
      {1, "--arch sm_120a \"$CASES/redux_f32.ll\"", "not supported"},
      {1, "--arch sm_80 \"$CASES/wrong_signature.ll\"", "libdevice defines it as double(double)"},
      {1, "--arch sm_75 \"$CASES/unknown_intrinsic.ll\"", "llvm.nvvm."},
      {0, "--arch sm_75 \"$CASES/times_pi.ll\"", "supported"},
  };
  for (const auto& [exit, question, phrase] : questions) box.expect(exit, catalog_gate(question), {phrase});
}

TEST_CASE("gate passes no module that a tool refuses") {
  const Sandbox box;
  const std::string lines =
      GENERATE("%e = call double @llvm.exp.f64(double %d)\nstore double %e, ptr addrspace(1) %p",
               R"(call void asm sideeffect "wgmma.fence.sync.aligned;", ""())",
               "call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 99)",
               "%r = call i32 @llvm.nvvm.rcp.rn.f(i32 %i)\nstore i32 %r, ptr addrspace(1) %p", "this is not IR");
  box.write("k.ll", kernel_with(lines));
  box.expect(1, "evidence gate --arch sm_80 k.ll", {"not supported on sm_80"});
  box.write("k.ll", "this is not IR\n");
  box.expect(2, "evidence gate --arch sm_80 k.ll", {"defines no kernel"});
}

TEST_CASE("gate looks up what is known to compile wrongly, in plain IR too") {
  const Sandbox box;
  box.expect(1, catalog_gate("--arch sm_80 \"$CASES/atomic_order.ll\""),
             {"atomicrmw add i32 seq_cst", "known failure"});
  box.expect(1, "EVIDENCE_HOME=../nothing " + catalog_gate("--arch sm_80 \"$CASES/atomic_order.ll\""),
             {"known failure"});
  const auto [instruction, exit] = GENERATE(table<std::string, int>({
      {"atomicrmw volatile add ptr addrspace(1) %p, i32 %i seq_cst, align 4", 1},
      {R"(atomicrmw xor ptr addrspace(1) %p, i32 %i syncscope("device") release)", 3},
      {"atomicrmw xor ptr addrspace(1) %p, i32 %i monotonic", 3},
      {R"(atomicrmw xor ptr addrspace(1) %p, i32 %i syncscope("device") monotonic)", 0},
      {"cmpxchg ptr addrspace(1) %p, i32 %i, i32 1 seq_cst seq_cst", 0},
  }));
  box.write("k.ll", kernel_with("%old = " + instruction));
  box.expect(exit, catalog_gate("--arch sm_80 \"$PWD/k.ll\""));
}

TEST_CASE("gate fails a module that calls an intrinsic with a known failure") {
  const Sandbox box;
  box.write("probes/f.toml",
            "targets.llvm = {}\n[[probe]]\nid = 'p'\nsignature = 'i32 (i32)'\nintrinsic = 'llvm.ctpop.i32'\n"
            "expect = [{ below = 'sm_80', sass = { FLO = 1 }, known_failure = 'miscounts' }]");
  box.write("k.ll", kernel_with("%n = call i32 @llvm.ctpop.i32(i32 %i)\nstore i32 %n, ptr addrspace(1) %p"));
  box.expect(1, "evidence gate --arch sm_75 k.ll", {"f/p", "miscounts"});
  box.expect(0, "evidence gate --arch sm_80 k.ll");
}

}  // namespace evidence
