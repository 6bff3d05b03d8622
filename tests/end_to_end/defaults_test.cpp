// What a module is compiled with when its family asks for nothing.
#include "support/sandbox.hpp"

namespace evidence {
namespace {

// Stores what __nvvm_reflect says of `key`, and calls libdevice, so that the stand-in is linked.
std::string reflecting_module(const std::string& key, const std::string& tail) {
  return fmt::format(R"(target triple = "nvptx64-nvidia-cuda"
@key = private constant [{} x i8] c"{}\00"
declare i32 @__nvvm_reflect(ptr)
declare float @__nv_floorf(float)
define ptx_kernel void @k(ptr addrspace(1) %answer, ptr addrspace(1) %o, float %x) {{
  %v = call i32 @__nvvm_reflect(ptr @key)
  %marked = add i32 %v, 70000
  store i32 %marked, ptr addrspace(1) %answer
  %r = call float @__nv_floorf(float %x)
  store float %r, ptr addrspace(1) %o
  ret void
}}
{})",
                     key.size() + 1, key, tail);
}

}  // namespace

TEST_CASE("libdevice, used or not, makes llc contract nothing") {
  const Sandbox box;
  box.expect(0, "evidence add \"$CASES/unused_libdevice.ll\" --name own");
  for (const bool used : {false, true}) {
    if (used)
      box.write("fixtures/own.ll", box.read("fixtures/own.ll") +
                                       "declare float @__nv_floorf(float)\ndefine float @user(float %x) {\n  %r = call "
                                       "float @__nv_floorf(float %x)\n  ret float %r\n}\n");
    const Ran ran =
        box.expect(0, "evidence capture; cat ledger/evidence/*/own.sm_75.llvm.json", {"mul.rn.f32", "add.rn.f32"});
    CHECK_FALSE(ran.says("fma"));
    CHECK(ran.says("libdevice_link") == used);
  }
  box.expect(0, "evidence -C \"$SOURCE\" gate --arch sm_90 tgammaf powf __nv_tgammaf", {"runtime: passed"});
  box.expect(1, "evidence -C \"$SOURCE\" gate --arch sm_90 tgammaf_contracted", {"known failure"});
}

TEST_CASE("__nvvm_reflect answers whole keys, and follows the module's flag") {
  const std::string flag = "!llvm.module.flags = !{!0}\n!0 = !{i32 4, !\"nvvm-reflect-ftz\", i32 1}\n";
  const auto [key, flagged, answer] =
      GENERATE(table<std::string, bool, std::string>({{"__CUDA_ARCH", false, "70750"},
                                                      {"__CUDA_FTZ", false, "70000"},
                                                      {"__CUDA_FTZ", true, "70001"},
                                                      {"__CUDA_ABCD", false, "70000"},
                                                      {"__CUDA_ARCH_X", false, "70000"},
                                                      {"__CUDA_PREC", false, "70000"}}));
  const Sandbox box;
  box.write("m.ll", reflecting_module(key, flagged ? flag : ""));
  box.expect(0, "evidence add m.ll; evidence show k", {answer, flagged ? "cvt.rmi.ftz.f32.f32" : "cvt.rmi.f32.f32"});
}

TEST_CASE("a family's precision options reach both cubins of the nvvm route") {
  const Sandbox box;
  box.write("probes/f.toml",
            "targets.nvvm = {}\noptions.libnvvm = ['-ftz=1']\n[[probe]]\nid = 'p'\nsignature = 'f32 (f32, f32)'\nbody "
            "= '%r = fmul float %a, %b'\nsass = { 'FMUL.FTZ' = 1 }");
  box.expect(0, "evidence capture");
  CHECK(box.row(capture_key("f", "nvvm"), "p").at("libnvjitlink") == "as ptxas");
}

TEST_CASE("line tables leave ptxas's optimiser on, by a stage that is recorded and can be switched off") {
  const Sandbox box;
  box.expect(0, "evidence add \"$CASES/line_tables.ll\" --name own; evidence capture; evidence verify; evidence audit");
  CHECK(box.read("ledger/stages.jsonl").contains("ptx_debug_removal"));
  const auto only_row = [&] {
    return Json::parse(box.read(capture_key("own").evidence_file())).at("probes").items().begin().key();
  };
  const std::string id = only_row();
  const auto instructions = [&] { return box.row(capture_key("own"), id).at("ptxas").at("instructions").get<int>(); };
  const int optimised = instructions();
  box.expect(
      0, fmt::format(
             "evidence show {} --out ../out; cd ../out; rm nodebug.ptx *.cubin; ./remake.sh; sha256sum -c SHA256SUMS",
             id));
  box.edit("probes/own.toml", "ptx_debug = \"drop\"", "ptx_debug = \"keep\"");
  box.expect(0, "evidence capture", {"not optimised"});
  CHECK(instructions() > 2 * optimised);
}

TEST_CASE("diff --full shows whatever it calls changed") {
  const Sandbox box;
  const Json swapped = box.expect(1, "evidence diff \"$CASES\"/pack_{right,swapped}.ptx --full --json").json();
  const auto is_changed_cvt = [](const std::string& line) { return line.starts_with("+ cvt"); };
  CHECK(std::ranges::any_of(swapped["kernels"][0]["listings"]["PTX"].get<Strings>(), is_changed_cvt));
  CHECK(swapped["kernels"][0]["listings"].contains("SASS"));

  const std::string module =
      ".version 7.0\n.target sm_75\n.address_size 64\n.const .u32 table[2] = {1, 2};\n.global .u32 g[2];\n.global .u64 "
      "at = generic(g);\n.visible .entry k(.param .u64 p) "
      ".maxntid 64\n"
      "{ .reg .b64 a, t; .reg .b32 v; ld.param.u64 a, [p]; mov.u64 t, table; add.u64 t, t, a; ld.const.u32 v, [t]; "
      "st.global.u32 [a], v; ld.global.u64 t, [at]; st.u32 [t], v; ret; }";
  box.write("a.ptx", module);
  for (const auto& [from, to] : {std::pair("{1, 2}", "{1, 3}"), std::pair("generic(g)", "generic(g)+4"),
                                 std::pair(".maxntid 64", ".maxntid 128")}) {
    box.write("b.ptx", replace_all(module, from, to));
    box.expect(1, "evidence diff a.ptx b.ptx --full", {"PTX declarations:", "SASS data:"});
    box.expect(
        1,
        fmt::format("for x in a b; do {} -arch=sm_75 $x.ptx -o $x.cubin; done; evidence diff a.cubin b.cubin --full",
                    shell_words({installed_tool(Tool::ptxas)})),
        {"SASS data:"});
  }
}

}  // namespace evidence
