// Rules for many kernels, and tables for some releases.

#include "support/sandbox.hpp"

namespace evidence {
namespace {

std::string instance(int size, const std::string& type) {
  return fmt::format(
      "define ptx_kernel void @_Z4gemmILi{0}EEvPf(ptr addrspace(1) %o) {{\n  %x = load {1}, ptr addrspace(1) %o\n"
      "  %y = fmul {1} %x, %x\n  store {1} %y, ptr addrspace(1) %o\n  ret void\n}}\n",
      size, type);
}

std::string division(const std::string& tables) {
  return fmt::format(
      "targets = {{ llvm = {{ min = 'sm_75' }}, nvvm = {{}} }}\n[[probe]]\nid = 'p'\nsignature = 'f32 (f32, f32)'\n"
      "body = '%r = fdiv fast float %a, %b'\n{}\n",
      tables);
}

constexpr const char* old_capture = "evidence capture --toolchain cuda-12.9";

}  // namespace

TEST_CASE("a rule covers a new template instance at once, by its demangled name") {
  const Sandbox box;
  const std::string family =
      "fixture = 'k.ll'\ntargets.llvm = {}\n[[rule]]\nkernels = 'gemm<*'\nsass = { 'DMUL*' = 0 }\n";
  box.write("probes/f.toml", family);
  box.write("fixtures/k.ll", instance(64, "float"));
  box.expect(0,
             "evidence capture; evidence verify; git init -qb main; commit; evidence show 'gemm<64>'; evidence report",
             {"void gemm<64>(float*)"});
  box.write("fixtures/k.ll", instance(64, "float") + instance(128, "double"));
  CHECK_FALSE(box.expect(1, "evidence capture", {"void gemm<128>(float*)", "`DMUL*`"}).says("gemm<64>"));
  box.write("probes/f.toml", family + "[[rule]]\nkernels = '*<128>*'\ninstead = true\nsass = { DMUL = 1 }");
  box.expect(1, "evidence capture; evidence diff git:main", {"added: f/void gemm<128>(float*)"});
}

TEST_CASE("a rule that matches no kernel is an error, also once its kernel is gone") {
  const Sandbox box;
  box.write("fixtures/k.ll", instance(64, "float"));
  box.write("probes/f.toml",
            "fixture = 'k.ll'\ntargets.llvm = {}\n[[rule]]\nkernels = ['*gemm*', '*<64>*']\nresources = { stack = 0 }");
  box.expect(0, "evidence capture");
  box.write("fixtures/k.ll", instance(32, "float"));
  box.expect(2, "evidence capture", {"probes/f.toml:3", "'*<64>*' matches no kernel", "void gemm<32>(float*)"});
  box.write("probes/f.toml", division("[[rule]]\nkernels = 'q*'\nresources = { stack = 0 }"));
  box.expect(2, "evidence capture", {"matches no kernel"});
}

TEST_CASE("a rule can excuse a kernel that is meant to be empty, and no other") {
  const Sandbox box;
  const std::string module =
      instance(64, "float") + "define ptx_kernel void @_ZN3cub11EmptyKernelIvEEvv() {\n  ret void\n}\n";
  box.write("fixtures/k.ll", module);
  box.write("probes/f.toml",
            "fixture = 'k.ll'\ntargets.llvm = {}\n[[rule]]\nkernels = '*EmptyKernel*'\nno_code = 'CUB asks it for the "
            "PTX version'");
  box.expect(0, "evidence capture; evidence verify");
  box.write("fixtures/k.ll", module + "define ptx_kernel void @idle() {\n  ret void\n}\n");
  box.expect(1, "evidence capture", {"f/idle", "vacuous"});
}

TEST_CASE("a table applies to the releases that it names") {
  const Sandbox box;
  box.write("probes/f.toml", division("expect = [{ llvm = '>=21', ptx = { 'div.approx.f32' = 1 } }, { llvm = '<21', "
                                      "ptx = { 'div.rn.f32' = 1 } }]"));
  box.expect(0, "evidence capture", {"Not checked, since no capture is of its releases"});
  box.expect(0, old_capture);
  box.write("probes/f.toml", division("expect = [{ cuda = '12.4..12.9', sass = { HMMA = 1 } }]"));
  box.expect(0, "evidence capture");
  box.expect(1, old_capture, {"sm_75 llvm, sm_75 nvvm"});

  box.write("probes/f.toml",
            division("expect = [{ llvm = '20', ptx = { 'div.approx.f32' = 1 }, known_failure = 'slow' }]"));
  box.expect(0, fmt::format("evidence capture; {}; evidence gate --arch sm_75 p", old_capture));
  box.expect(1, "evidence gate --arch sm_75 p --toolchain cuda-12.9", {"slow"});
  for (const std::string limit : {"cuda = '13.x'", "cuda = 12.9", "llvm = '<22', route = 'nvvm'"}) {
    box.write("probes/f.toml", division(fmt::format("expect = [{{ {}, sass = {{ FMUL = 1 }} }}]", limit)));
    box.expect(2, "evidence capture", {"probes/f.toml:6"});
  }
}

TEST_CASE("a probe that a tool refuses can be a known failure, for as long as it is refused in those words") {
  const Sandbox box;
  const std::string family =
      "targets.llvm = { min = 'sm_75', ptx = '7.0' }\n[[probe]]\nid = 'fine'\nsignature = 'i32 (i32)'\nasm = 'popc.b32 "
      "$r, $a;'\n"
      "[[probe]]\nid = 'late'\nsignature = 'f32 (f32, f32)'\nintrinsic = 'llvm.nvvm.fmax.nan.f'\n"
      "expect = [{ below = 'sm_80', refused = 'Cannot select', known_failure = 'too old' }]";
  box.write("probes/f.toml", family);
  box.expect(0,
             "evidence capture --arch sm_75,sm_80; evidence verify; evidence audit; evidence gate --arch sm_75 fine; "
             "evidence gate --arch sm_80 late");
  box.expect(1, "evidence gate --arch sm_75 late", {"too old"});
  box.expect(0, "evidence show late --arch sm_75; evidence report; evidence report --format html >/dev/null",
             {"Cannot select", "75 (known failure)"});
  box.expect(1, "evidence diff arch:sm_80 arch:sm_75", {"stops compiling"});
  box.edit("probes/f.toml", "Cannot select", "out of registers");
  box.expect(1, "evidence capture", {"expected a refusal that says"});
  box.write("probes/f.toml", replace_all(family, "sm_80", "sm_90"));
  box.expect(1, "evidence capture --arch sm_80", {"now compiles"});
}

TEST_CASE("the catalog is true under cuda-12.9, wherever that can test it") {
  const Sandbox box;
  const Json records = box.expect(3,
                                  "cp \"$SOURCE\"/probes/* probes; cp \"$SOURCE/evidence.toml\" .; evidence capture "
                                  "--toolchain cuda-12.9 --json")
                           .json()
                           .at("records");
  std::size_t recorded = 0;
  for (const Json& record : records) {
    recorded += record.at("status") == "recorded" ? 1 : 0;
    for (const Json& finding : record.at("findings"))
      CHECK(finding.at("message").get<std::string>().contains(" does not know "));
  }
  CHECK(recorded >= 580);
}

}  // namespace evidence
