#include "support/sandbox.hpp"

namespace evidence {
namespace {

// Compiles NAME.ll to NAME.ptx and NAME.cubin with the tools alone.
std::string by_hand(const std::string& name, const std::string& ptxas_options = "") {
  return fmt::format("{1} -mcpu=sm_75 {0}.ll -o {0}.ptx; {2} -arch=sm_75 {3} {0}.ptx -o {0}.cubin; ", name,
                     shell_words({installed_tool(Tool::llc)}), shell_words({installed_tool(Tool::ptxas)}),
                     ptxas_options);
}

}  // namespace

TEST_CASE("the clamp table, with no project") {
  const Sandbox box;
  const std::string command = "cd ..; evidence diff \"$CASES\"/clamp_{select,native}.ll --arch sm_75";
  const Json kernel = box.expect(1, command + " --json").json().at("kernels").at(0);
  const auto sum = [&](const std::string& prefix) {
    std::pair<int, int> total;
    for (const auto& row : kernel.at("counts").items()) {
      if (row.key().starts_with(prefix))
        total = {total.first + row.value()[0].get<int>(), total.second + row.value()[1].get<int>()};
    }
    return total;
  };
  CHECK(kernel["probe"] == "clamp4");
  for (const char* const row : {"PTX max.f32", "PTX min.f32"}) CHECK(sum(row) == std::pair(0, 4));
  for (const char* const row : {"PTX setp", "PTX selp", "SASS FSETP", "SASS FSEL"}) CHECK(sum(row) == std::pair(16, 0));
  CHECK(sum("SASS FMNMX") == std::pair(0, 8));
  CHECK(sum("registers") == std::pair(7, 7));
  box.expect(1, command + " --full", {"+ FMNMX", "- FSEL", "+ max.f32"});
  box.expect(1, command + " --format md", {"| SASS FMNMX | 0 | 8 |"});
}

TEST_CASE("the same text with another constant is other code, in every kind of file") {
  const Sandbox box;
  box.expect(0, "cp \"$CASES\"/times_*.ll .; " + by_hand("times_pi") + by_hand("times_e"));
  for (const std::string a : {"ll", "ptx", "cubin"}) {
    for (const std::string b : {"ll", "cubin"}) {
      box.expect(1, fmt::format("evidence diff times_pi.{} times_e.{}", a, b),
                 {"other code", "The counts are equal", "1 kernel changed code"});
      CHECK(box.run(fmt::format("evidence diff times_pi.{} times_pi.{}", a, b)).says("1 kernel unchanged"));
    }
  }
  box.expect(0, "evidence diff times_pi.cubin times_pi.cubin");
  for (const std::string option : {"--arch sm_90", "--route nvvm"})
    box.expect(2, "evidence diff times_pi.cubin times_pi.cubin " + option);
  box.expect(1,
             "cp times_pi.cubin plain.cubin; " + by_hand("times_pi", "-v") + "evidence diff plain.cubin times_pi.cubin",
             {"other bytes, same machine code"});
  box.expect(2, "head -c 200 plain.cubin > cut.cubin; evidence diff plain.cubin cut.cubin", {"cut.cubin"});
  box.expect(1,
             "cp \"$CASES\"/no_kernel.ll .; " + by_hand("no_kernel") + "evidence diff no_kernel.cubin no_kernel.cubin",
             {"vacuous"});
}

TEST_CASE("a change in data or in a callee that a kernel reaches is other code") {
  const std::string module = R"(target triple = "nvptx64-nvidia-cuda"
@global = addrspace(1) global [2 x i32] [i32 11, i32 12]
@constant = addrspace(4) global [2 x i32] [i32 21, i32 22]
define internal i32 @callee(i32 %x) noinline { %y = mul i32 %x, 31
  ret i32 %y }
define ptx_kernel void @k(ptr %p, i32 %i) {
  %g = getelementptr i32, ptr addrspace(1) @global, i32 %i
  %c = getelementptr i32, ptr addrspace(4) @constant, i32 %i
  %x = load i32, ptr addrspace(1) %g
  %y = load i32, ptr addrspace(4) %c
  %d = sub i32 %x, %y
  %z = call i32 @callee(i32 %d)
  store i32 %z, ptr %p
  ret void }
)";
  const Sandbox box;
  box.write("a.ll", module);
  for (const auto& [from, to] : std::map<std::string, std::string>{{"i32 12", "i32 13"},
                                                                   {"i32 22", "i32 23"},
                                                                   {", 31", ", 37"},
                                                                   {"%x, %y", "%y, %x"},
                                                                   {"@constant", "@other"},
                                                                   {"i32 12]", "i32 12], align 256"}}) {
    box.write("b.ll", replace_all(module, from, to));
    for (const std::string target : {"sm_75", "sm_90"})
      box.expect(1, "evidence diff a.ll b.ll --arch " + target, {"1 kernel changed code"});
  }
}

TEST_CASE("diff pairs kernels with --kernel, and a side that does not compile is a difference") {
  const Sandbox box;
  box.expect(1, "cp \"$CASES\"/times_pi.ll a.ll; sed s/@scale/@renamed/ a.ll > b.ll; evidence diff a.ll b.ll",
             {"only in A: scale", "only in B: renamed"});
  box.expect(1, "evidence diff a.ll b.ll --kernel scale=renamed", {"other bytes, same machine code"});
  box.expect(2, "evidence diff a.ll b.ll --kernel scale=rename", {"did you mean 'renamed'"});
  box.expect(1, "sed s/fmul/fmull/ a.ll > b.ll; evidence diff a.ll b.ll", {"stops compiling"});
  box.expect(1, "evidence diff b.ll b.ll", {"neither side compiles"});
  box.expect(3, "EVIDENCE_HOME=../nothing evidence diff a.ll a.ll", {"not installed"});
  box.expect(2, "evidence diff a.ll git:main");
}

TEST_CASE("a toolchain's preview shows what stops compiling or holding, and records nothing") {
  const Sandbox box;
  box.family("f", "add.rn.f32");
  box.write("probes/f.toml", box.read("probes/f.toml") + R"x(
[[probe]]
id = "newer"
signature = "f32 (f32, f32)"
intrinsic = "llvm.nvvm.add.rn.sat.f"
[[probe]]
id = "fast"
signature = "f32 (f32, f32)"
body = "%r = fdiv fast float %a, %b"
ptx = { "div.approx.f32" = 1 }
)x");
  box.expect(1, "evidence diff toolchain:cuda-13.2 toolchain:cuda-12.9",
             {"f/newer (sm_75 llvm): stops compiling", "f/fast (sm_75 llvm): stops meeting"});
  box.expect(0, "evidence diff toolchain:cuda-13.2", {"3 probes unchanged"});
  box.expect(1, "evidence diff arch:sm_75 arch:sm_90", {"3 probes changed code"});
  box.expect(3, "evidence diff arch:sm_70 arch:sm_75", {"no machine code for sm_70"});
  CHECK_FALSE(fs::exists(box.root() / "ledger/stages.jsonl"));
}

TEST_CASE("a preview says when its sides are machine code for different targets") {
  const Sandbox box;
  box.family("sum", "add.rn.f32", R"(llvm = { min = "sm_50" })");
  box.expect(1, "evidence diff toolchain:cuda-12.9 --arch sm_50", {"different targets: sm_50 and sm_75"});
}

TEST_CASE("diff git: reviews a change from the evidence alone") {
  const Sandbox box;
  box.expect(
      0,
      R"(sed 's/llvm = .*/llvm = { min = "sm_75" }/; /^nvvm/d' "$SOURCE"/probes/scalar_arithmetic.toml > probes/arithmetic.toml)");
  box.family("other", "sub.f32");
  box.expect(0, "evidence capture; git init -qb main; commit");
  const std::string diff = "EVIDENCE_HOME=../nothing evidence diff git:main";
  box.expect(0, diff, {"65 probes unchanged"});
  box.expect(3, "evidence diff git:nowhere");
  SECTION("a lowered floor") {
    box.edit("probes/arithmetic.toml", "llvm = { min = \"sm_75\" }", "llvm = { min = \"sm_20\" }");
    box.expect(1, diff, {"behind its sources"});
    box.expect(1, "git checkout -qb work; commit; evidence diff git:main git:work", {"behind its sources"});
    CHECK_FALSE(box.expect(1, "evidence capture --stale; " + diff,
                           {"64 probes changed floor only; 1 unchanged", "gained sm_20"})
                    .says("Breaking"));
  }
  SECTION("a raised floor, a removed probe and a new signature") {
    box.edit("probes/arithmetic.toml", "llvm = { min = \"sm_75\" }", "llvm = { min = \"sm_80\" }");
    box.edit("probes/arithmetic.toml", R"(["rn", "rz", "rm", "rp"])", R"(["rn", "rz", "rm"])");
    box.edit("probes/other.toml", "f32 (f32, f32)", "f32 (f32, f32, f32)");
    const Json breaking = box.expect(1, "evidence capture --stale >&2; " + diff + " --json").json().at("breaking");
    CHECK(breaking.size() == 3);
    CHECK_FALSE(box.expect(1, diff + " --arch sm_80", {"gained sm_80"}).says("added"));
    for (const char* const phrase :
         {"removed: arithmetic/div_rp_f32", "other/sub_f32: the signature", "the floor was sm_75"})
      CHECK(breaking.dump().contains(phrase));
  }
  SECTION("other code, and a weaker expectation") {
    box.edit("probes/other.toml", "$a, $b", "$b, $a");
    box.edit("probes/arithmetic.toml", "\">=2\"", "\">=1\"");
    box.expect(1, "evidence capture --stale; " + diff,
               {"12 changed definition only", R"(sass was {"FFMA*":">=2","MUFU.RCP":">=1"}, and is {"FFMA*":">=1",)",
                "other/sub_f32 (sm_75 llvm): other code"});
  }
  SECTION("other pins come first") {
    box.expect(0, "sed -i s/13.2/12.9/ evidence.toml; evidence capture; commit");
    const Ran ran = box.expect(1, "evidence diff git:main~ git:main");
    CHECK(ran.out.starts_with("Pins:\n  the default toolchain was cuda-13.2, and is cuda-12.9"));
    CHECK_FALSE(ran.says("added"));
  }
}

}  // namespace evidence
