#include "support/sandbox.hpp"

namespace evidence {
namespace {

std::string add_case(const std::string& name) { return fmt::format("evidence add \"$CASES\"/{}.ll; ", name); }

}  // namespace

TEST_CASE("a device function that no kernel calls gets real code") {
  const Sandbox box;
  box.expect(0, add_case("no_kernel") + "evidence capture; evidence verify; evidence show probe", {"FADD.RM"});
}

TEST_CASE("a family that applies on no target of the project is still checked, or fails") {
  const Sandbox box;
  box.family("sum", "add.rn.f32");
  const std::string kernel = ".visible .entry NAME() { trap; }\n";
  box.write("k.ptx", ".version 7.0\n.target sm_80\n.address_size 64\n" + replace_all(kernel, "NAME", "first"));
  box.expect(1, "evidence capture; evidence add k.ptx; evidence verify", {"k sm_80 ptx", "no evidence"});
  box.expect(0, "evidence capture --family k; evidence verify", {"2 reproduced"});
  box.write("fixtures/k.ptx", box.read("fixtures/k.ptx") + replace_all(kernel, "NAME", "second"));
  box.expect(0, "evidence capture", {"no probe for second"});

  box.family("nowhere", "sub.f32", "llvm = {}");
  box.edit("evidence.toml", "\"sm_75\"", "");
  box.expect(1, "evidence verify", {"nothing checks nowhere"});
  box.expect(1, "evidence capture", {"nothing checks nowhere"});
}

TEST_CASE("each module that fools a tool is refused, with its cause") {
  const auto [name, options, phrases] = GENERATE(table<std::string, std::string, Strings>({
      {"unrooted_kernel", "--route nvvm", {"unrooted_kernel/probe", "@llvm.used"}},
      {"unknown_intrinsic", "", {"llvm.nvvm.", "external call"}},
      {"extern_leak", "--arch sm_90 --toolchain cuda-12.9", {"stmatrix", "external call"}},
      {"unselectable", "--arch sm_90", {"unselectable/probe", "Cannot select"}},
      {"bad_constraint", "--route llvm", {"bad_constraint/probe", "llc"}},
      {"bad_constraint", "--route nvvm", {"bad_constraint/probe", "libnvvm"}},
      {"wrong_signature", "", {"__nv_cbrt", "float(float)", "double(double)"}},
  }));
  const Sandbox box;
  box.family("sum", "add.rn.f32", both_routes);
  const Ran first = box.expect(1, add_case(name) + "evidence capture " + options, phrases);
  CHECK(box.expect(1, "evidence capture --family " + name + ' ' + options).err == first.err);
  CHECK(box.read("ledger/stages.jsonl").contains("\"sum\""));
  CHECK_FALSE(box.read("ledger/stages.jsonl").contains(name));
}

TEST_CASE("an intrinsic that LLVM 22 has passes there") {
  const Sandbox box;
  box.expect(0, add_case("extern_leak") + "evidence capture --arch sm_90; evidence show probe --arch sm_90", {"STSM"});
}

TEST_CASE("a lost ordering can be recorded as a known failure, which the gate refuses") {
  const Sandbox box;
  box.expect(
      1,
      add_case("atomic_order") + R"(echo 'ptx = { "fence.sc.*" = 1 }' >> probes/atomic_order.toml; evidence capture)",
      {"atom.global.add.u32"});
  box.expect(
      0, R"(echo 'known_failure = "seq_cst is lost"' >> probes/atomic_order.toml; evidence capture; evidence verify)");
  box.expect(1, "evidence gate --arch sm_75 probe", {"seq_cst is lost"});
}

TEST_CASE("real output of clang and nvcc works, in every form") {
  const auto [compile, file] = GENERATE(table<std::string, std::string>({{"$CLANG -O2 -S -emit-llvm", "k.ll"},
                                                                         {"$CLANG -O0 -g -S -emit-llvm", "k.ll"},
                                                                         {"$CLANG -O2 -c -emit-llvm", "k.bc"},
                                                                         {"$CLANG -O2 -S", "k.ptx"},
                                                                         {"nvcc -ptx -lineinfo", "k.ptx"},
                                                                         {"nvcc -ptx -G -rdc=true", "k.ptx"}}));
  const Sandbox box;
  box.expect(
      0,
      fmt::format(
          R"(CLANG='clang-21 -x cuda --cuda-device-only --cuda-gpu-arch=sm_75 --cuda-feature=+ptx70 -nocudainc -nocudalib'
    {0} "$CASES/kernels.cu" -o ../{1}; evidence add ../{1}; evidence capture --arch sm_75,sm_90; evidence verify)",
          compile, file),
      {"2 reproduced"});
  const Json probes =
      Json::parse(box.read(capture_key("k", file.ends_with("ptx") ? "ptx" : "llvm").evidence_file())).at("probes");
  CHECK(probes["_Z7reverseIfEvPT_"]["ptxas"]["shared"] == 256);
  CHECK(probes["_Z7reverseIdEvPT_"]["ptxas"]["shared"] == 512);
  CHECK(probes["count"]["ptxas"]["instructions"] > 5);
  box.expect(0, fmt::format("evidence diff ../{0} fixtures/{0}", file));
}

TEST_CASE("quoted names work, and opaque pointers get a plain message on the nvvm route") {
  const Sandbox box;
  box.write("../m.ll", R"(target datalayout = "e-i64:64-i128:128-v16:16-v32:32-n16:32:64"
target triple = "nvptx64-nvidia-cuda"
define internal float @"a helper"(float %x) noinline { %y = fmul float %x, %x
  ret float %y }
define void @"_ZN4core3ptr$LT$f32$GT$17h0E"(ptr %p, float %x) { %y = call float @"a helper"(float %x)
  store float %y, ptr %p
  ret void }
@llvm.used = appending global [1 x ptr] [ptr @"_ZN4core3ptr$LT$f32$GT$17h0E"], section "llvm.metadata"
!nvvm.annotations = !{!0}
!0 = !{ptr @"_ZN4core3ptr$LT$f32$GT$17h0E", !"kernel", i32 1}
!nvvmir.version = !{!1}
!1 = !{i32 2, i32 0}
)");
  box.expect(0, "evidence add ../m.ll; evidence capture --arch sm_75,sm_100",
             {"1 probe", "opaque pointers", "compute_100", "3 recorded"});
}

TEST_CASE("a module of many megabytes works") {
  const Sandbox box;
  std::string text = read_text(SOURCE_FOLDER "/tests/cases/times_pi.ll", limits::module_bytes);
  for (int i = 0; i < 300; ++i) {
    text += fmt::format(
        "@table{0} = addrspace(1) global [30000 x i8] c\"{1}\"\ndefine ptx_kernel void @k{0}(ptr %p) {{ store ptr "
        "addrspace(1) @table{0}, ptr %p\n ret void }}\n",
        i, std::string(30'000, static_cast<char>('a' + (i % 26))));
  }
  box.write("../big.ll", text);
  box.expect(0, "evidence add ../big.ll; evidence capture --timeout 600", {"301 probes", "1 recorded"});
}

TEST_CASE("an opt pipeline and options reach their tools, and are recorded") {
  const Sandbox box;
  box.write("probes/f.toml", R"x(opt = "default<O2>"
options = { ptxas = ["-O1"], libnvvm = ["-ftz=1"], nvjitlink = ["-ftz=1"] }
targets = { llvm = {}, nvvm = {} }
[[probe]]
id = "p"
signature = "f32 (f32, f32)"
body = "%r = fmul float %a, %b"
expect = [{ route = "nvvm", sass = { "FMUL.FTZ" = 1 } }, { route = "llvm", sass = { "FMUL" = 1 } }]
)x");
  box.expect(0, "evidence capture; evidence verify; cat ledger/stages.jsonl",
             {"ir_optimization", "-passes=default<O2>", "\"-O1\"", "\"-ftz=1\""});
}

TEST_CASE("CRLF, a byte-order mark, another letter case and spaces give the same evidence") {
  const Sandbox clean;
  clean.expect(0, add_case("times_pi") + "evidence capture");
  const Sandbox saved;
  saved.expect(
      0, R"(mkdir '../my files'; sed 's/$/\r/; 1s/^/\xef\xbb\xbf/' "$CASES/times_pi.ll" > '../my files/times_pi.LL'
    evidence add '../my files/times_pi.LL'; sed -i 's/$/\r/; 1s/^/\xef\xbb\xbf/' probes/* fixtures/*; evidence capture)");
  CHECK(saved.read(capture_key("times_pi").evidence_file()) == clean.read(capture_key("times_pi").evidence_file()));
}

TEST_CASE("add refuses what it cannot use, and overwrites nothing") {
  const Sandbox box;
  box.expect(2, add_case("times_pi") + add_case("times_pi"), {"already"});
  box.expect(2, "touch ../empty.ll; evidence add ../empty.ll", {"no kernel"});
  box.expect(2, "echo junk > ../junk.bc; evidence add ../junk.bc", {"cannot read the bitcode"});
  box.expect(2, "evidence add \"$CASES/kernels.cu\"", {".ll, .llir, .bc or .ptx"});
  box.expect(1, R"(printf 'target triple = "nvptx64-nvidia-cuda"\ndefine ptx_kernel void @k() { ret void }' > ../idle.ll
    evidence add ../idle.ll; evidence capture --family idle)",
             {"vacuous"});
}

TEST_CASE("input past a limit is refused quickly, in little memory", "[memory]") {
  const Sandbox box;
  const std::string probe = "targets.llvm = {}\n[[probe]]\nsignature = 'f32 (f32)'\nasm = 'x'\n";
  std::string axes;
  std::string doubling = "each.v0 = ['xxxxxxxx']\n";
  for (int i = 1; i < 13; ++i) {
    axes += fmt::format("each.a{} = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]\n", i);
    doubling += fmt::format("each.v{0} = ['{1}{1}{1}{1}{1}{1}']\n", i, fmt::format("${{v{}}}", i - 1));
  }
  const std::vector<std::pair<std::string, std::string>> families = {
      {probe + "id = 'p'\n" + axes, "more than 10000 probes"},
      {probe + "id = '${v12}'\n" + doubling, "expands to more than"},
      {probe + "id = '${a}'\neach.a = ['${a}']", "refers to itself"},
      {"x = " + std::string(100'000, '[') + std::string(100'000, ']'), "probes/f.toml"},
      {"x" + replace_all(std::string(200'000, '.'), ".", ".x") + " = 1", "probes/f.toml"},
      {"#" + std::string(5 * limits::mib, 'x'), "4 MiB"}};
  const std::string capped = "ulimit -d 200000 -t 5; ";
  for (const auto& [text, phrase] : families) {
    box.write("probes/f.toml", text);
    box.expect(2, capped + "evidence capture -j 2", {phrase});
  }
  box.expect(2, "rm probes/f.toml; truncate -s 10G ../huge.ll; " + capped + "evidence add ../huge.ll", {"128 MiB"});
  box.expect(4, "truncate -s 10G ledger/stages.jsonl; " + capped + "evidence verify", {"longer than 1 MiB"});
}

}  // namespace evidence
