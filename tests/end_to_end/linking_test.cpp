// Modules as real builds make them: several, with external functions, and with their own options.

#include "support/sandbox.hpp"

namespace evidence {
namespace {

// A kernel with a helper of its own that is called `helper`.
std::string with_helper(const std::string& kernel, const std::string& type) {
  return fmt::format(
      "define internal {1} @helper({1} %x) noinline {{\n  %y = fmul {1} %x, %x\n  ret {1} %y\n}}\n"
      "define ptx_kernel void @{0}(ptr addrspace(1) %o) {{\n  %x = load {1}, ptr addrspace(1) %o\n"
      "  %y = call {1} @helper({1} %x)\n  store {1} %y, ptr addrspace(1) %o\n  ret void\n}}\n",
      kernel, type);
}

constexpr std::string_view reflecting_module = R"(@key = private constant [12 x i8] c"__CUDA_ARCH\00"
declare i32 @__nvvm_reflect(ptr)
declare i32 @llvm.nvvm.redux.sync.add(i32, i32)
declare float @llvm.nvvm.fmax.nan.f(float, float)
define ptx_kernel void @k(ptr addrspace(1) %o, i32 %x, float %f) {
  %unused = call float @llvm.nvvm.fmax.nan.f(float %f, float %f)
  call void @llvm.nvvm.nanosleep(i32 %x)
  %square = call float @llvm.pow.f32(float %f, float 2.0)
  %arch = call i32 @__nvvm_reflect(ptr @key)
  %new = icmp uge i32 %arch, 800
  br i1 %new, label %reduce, label %done
reduce:
  %sum = call i32 @llvm.nvvm.redux.sync.add(i32 %x, i32 -1)
  store i32 %sum, ptr addrspace(1) %o
  br label %done
done:
  ret void
}
)";

}  // namespace

TEST_CASE("a kernel with an external function is captured as relocatable code") {
  const Sandbox box;
  box.expect(0,
             "evidence add \"$CASES/link_caller.ll\" --name f; evidence capture; evidence verify; evidence audit; "
             "evidence show caller",
             {"relocatable code, not linked: no module defines op_a", "CALL"});
  CHECK(box.row(capture_key("f", "nvvm"), "caller").at("ptxas").at("instructions") > 5);
  box.write("probes/f.toml", "relocatable = false\n" + box.read("probes/f.toml"));
  box.expect(1, "evidence capture", {"Unresolved extern function 'op_a'"});
}

TEST_CASE("relocatable code does not hide a call that the compiler made up") {
  const Sandbox box;
  box.wrap_tool(Tool::llc,
                R"([[ ${*: -1} != module.ptx ]] || { "$REAL" "$@" && sed -i s/op_a/__multi3/ module.ptx; exit; })");
  box.expect(1, "evidence add \"$CASES/link_caller.ll\"; evidence capture --route llvm",
             {"__multi3 was left as an external call"});
}

TEST_CASE("the modules of one family are linked, and a claim sees across them") {
  const Sandbox box;
  const std::string form = GENERATE("ll", "bc", "ptx");
  const std::map<std::string, std::string> makers = {
      {"ll", "cp \"$CASES/link_$m.ll\" ../in/$m.llir; touch ../in/$m.ptx ../in/$m.cubin"},
      {"bc", installed_tool(Tool::llvm_as).string() + " \"$CASES/link_$m.ll\" -o ../in/$m.bc"},
      {"ptx", installed_tool(Tool::llc).string() + " -mcpu=sm_75 \"$CASES/link_$m.ll\" -o ../in/$m.ptx"}};
  box.expect(
      0, fmt::format("mkdir ../in; for m in caller callee; do {}; done; evidence add ../in --name f", makers.at(form)),
      {"1 probe"});
  const std::string family = box.read("probes/f.toml");
  box.write("probes/f.toml", family + "ptx = { 'mul.lo.s32' = 1 }\nsass = { 'IMAD _, _, _, RZ' = 1 }\n");
  box.expect(
      0,
      "evidence capture; evidence verify; evidence capture --stale; evidence audit; evidence show caller; evidence log",
      {"current"});
  CHECK(box.read("ledger/stages.jsonl").contains("object_link"));
  box.expect(
      0, "evidence show caller --out ../out; rm ../out/*.cubin; ../out/remake.sh; cd ../out; sha256sum -c SHA256SUMS");
  box.write("probes/f.toml", family + "sass = { 'IMAD _, _, _, RZ' = 0 }\n");
  box.expect(1, "evidence capture", {"found 1"});
}

TEST_CASE("an edit to any module makes its family stale, and a wrong call fails the link") {
  const Sandbox box;
  box.expect(0, "evidence add \"$CASES\"/link_calle[er].ll --name f; evidence capture");
  box.edit("fixtures/f.link_caller.ll", "store i32 %r", "store volatile i32 %r");
  box.expect(1, "evidence verify --no-replay", {"the fixture changed"});
  box.expect(1,
             "sed -i 's/@op_a(i32)/@op_a(i32, i32)/; s/@op_a(i32 %n)/@op_a(i32 %n, i32 1)/' fixtures/f.link_caller.ll; "
             "evidence capture --route llvm",
             {"object_link"});
  box.expect(2, "evidence add \"$CASES\"/times_{pi,e}.ll", {"both define"});
  box.expect(2, "evidence add \"$CASES\"/{times_pi.ll,pack_right.ptx}", {"all LLVM IR or all PTX"});
}

TEST_CASE("audit replays a family in which one of several modules calls libdevice") {
  const Sandbox box;
  box.write("a.ll",
            "declare float @h(float)\ndefine ptx_kernel void @k(ptr %p, float %x) {\n  %y = call float @h(float %x)\n  "
            "store float %y, ptr %p\n  ret void\n}\n");
  box.write("b.ll",
            "declare float @__nv_sinf(float)\ndefine float @h(float %x) {\n  %y = call float @__nv_sinf(float %x)\n  "
            "ret float %y\n}\n");
  box.expect(0, "evidence add a.ll b.ll; evidence capture; evidence audit", {"1 reproduced"});
}

TEST_CASE("two modules may each have a helper of one name") {
  const Sandbox box;
  box.write("fixtures/a.ll", with_helper("single", "float"));
  box.write("fixtures/b.ll", with_helper("twice", "double"));
  box.write("probes/f.toml",
            "fixture = ['a.ll', 'b.ll']\ntargets.llvm = {}\n"
            "[[probe]]\nid = 'single'\nptx = { 'mul*.f32' = 1, 'mul*.f64' = 0 }\nsass = { FMUL = 1, DMUL = 0 }\n"
            "[[probe]]\nid = 'twice'\nptx = { 'mul*.f32' = 0, 'mul*.f64' = 1 }\nsass = { FMUL = 0, DMUL = 1 }\n");
  box.expect(0, "evidence capture --arch sm_75,sm_100a; evidence verify");
}

TEST_CASE("shared memory is counted once modules are linked, and is not known before") {
  const Sandbox box;
  box.write("fixtures/a.ll",
            "declare i32 @pick(i32)\ndefine ptx_kernel void @k(ptr %p, i32 %i) {\n  %v = call i32 @pick(i32 %i)\n  "
            "store i32 %v, ptr %p\n  ret void\n}\n");
  const std::string callee =
      "@tile = internal addrspace(3) global [100 x i32] undef\ndefine i32 @pick(i32 %i) noinline {\n"
      "  %p = getelementptr i32, ptr addrspace(3) @tile, i32 %i\n  %v = load volatile i32, ptr addrspace(3) %p\n  ret "
      "i32 %v\n}\n";
  box.write("fixtures/b.ll", callee);
  box.write("probes/f.toml",
            "fixture = ['a.ll', 'b.ll']\ntargets.llvm = {}\n[[probe]]\nid = 'k'\nresources = { shared = 400 }");
  box.expect(0, "evidence capture --arch sm_80,sm_90");
  box.write("fixtures/a.ll", replace_all(box.read("fixtures/a.ll"), "declare i32 @pick(i32)", callee));
  box.write("probes/f.toml",
            "fixture = 'a.ll'\nrelocatable = true\ntargets.llvm = {}\n[[probe]]\nid = 'k'\nresources = { shared = 0 }");
  box.expect(3, "evidence capture", {"only a linker"});
}

TEST_CASE("a family can leave out nvJitLink") {
  const Sandbox box;
  box.expect(1, "evidence add \"$CASES/unrooted_kernel.ll\" --name f; evidence capture", {"@llvm.used", "lto = false"});
  box.expect(0,
             "rm probes/f.toml; evidence add \"$CASES/unrooted_kernel.ll\" --name f --no-lto; evidence capture; "
             "evidence verify");
  CHECK(box.read("ledger/stages.jsonl").contains("libnvvm"));
  CHECK_FALSE(box.read("ledger/stages.jsonl").contains("libnvjitlink"));
}

TEST_CASE("capture says that nvJitLink deleted a store that ptxas kept") {
  const Sandbox box;
  box.expect(0, "evidence add \"$CASES/lto_status_global.ll\"; evidence capture",
             {"the two cubins differ in their stores", "nvJitLink deleted status"});
}

TEST_CASE("gate and report find a kernel by the intrinsics that it calls, where those were compiled") {
  const Sandbox box;
  box.write("k.llir", reflecting_module);
  box.expect(0, "evidence add k.llir; evidence capture --arch sm_75,sm_80; evidence verify; evidence report",
             {"llvm.nvvm.redux.sync.add"});
  box.expect(0, "evidence gate --arch sm_75 llvm.nvvm.nanosleep; evidence gate --arch sm_80 llvm.nvvm.redux.sync.add");
  box.expect(3, "evidence gate --arch sm_75 llvm.nvvm.redux.sync.add", {"does not compile outside the kernel"});
  box.expect(3, "evidence gate --arch sm_90 llvm.nvvm.nanosleep");
  box.expect(3, "evidence gate --arch sm_75 llvm.nvvm.fmax.nan.f");
  box.expect(2, "evidence gate --arch sm_80 llvm.pow.f32");
}

TEST_CASE("the options of real builds reach their tools, and none that touches a file does") {
  const Sandbox box;
  const auto family = [](const std::string& options) {
    return fmt::format(
        "targets = {{ llvm = {{}}, nvvm = {{}} }}\n{}\n[[probe]]\nid = 'p'\nsignature = 'i32 (shared)'\n"
        "body = '''%p = bitcast i8 addrspace(3)* %a to i32 addrspace(3)*\n%r = load i32, i32 addrspace(3)* %p'''\n"
        "expect = [{{ route = 'llvm', ptx = {{ 'ld.shared.b32 $r, [_]' = 1, 'cvt.u32.u64' = 1 }} }}]",
        options);
  };
  box.write("probes/f.toml", family(""));
  box.expect(1, "evidence capture");
  box.write("probes/f.toml", family("options = { llc = ['-nvptx-short-ptr'], ptxas = ['-maxrregcount=32'] }"));
  box.expect(0, "evidence capture; evidence verify; grep device_link ledger/stages.jsonl", {"-maxrregcount=32"});
  for (const std::string option :
       {"ptxas = ['-optf=x']", "ptxas = ['-maxrregcount=32,x']", "ptxas = ['-o=x']", "ptxas = ['-w']",
        "llc = ['-load=x.so']", "llc = ['@x']", "llc = ['-stats-file=x']", "nvjitlink = ['-Xptxas=-o']"}) {
    box.write("probes/f.toml", family("options." + option));
    box.expect(2, "evidence capture", {"not allowed"});
  }
}

}  // namespace evidence
