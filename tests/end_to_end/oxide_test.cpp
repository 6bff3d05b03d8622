// Audits of small checkouts in cuda-oxide's formats, made here with the real tools.
#include "support/sandbox.hpp"

namespace evidence {
namespace {

constexpr const char* oxide_evidence = "oxide/intrinsics/evidence/";

struct OxideCheckout : Sandbox {
  Json artifacts = Json::array();
  Json captures = Json::array();
  std::map<std::string, std::string> lines;  // by kind, what a stage's digest is taken of
  Json file;

  explicit OxideCheckout(const std::string& convention) {
    for (const std::string mode : {"rm", "rn"}) {
      const std::string id = "rcp_" + mode;
      write(fmt::format("oxide/intrinsics/probes/{}.ll", id), fmt::format(R"(target triple = "nvptx64-nvidia-cuda"
declare float @llvm.nvvm.rcp.{0}.f(float)
define {1} void @probe(ptr %p, float %x) {{ %y = call float @llvm.nvvm.rcp.{0}.f(float %x)
  store float %y, ptr %p
  ret void }})",
                                                                          mode, convention));
      expect(0, fmt::format("{0} oxide/intrinsics/probes/{2}.ll -march=nvptx64 -mcpu=sm_80 -mattr=+ptx70 -o {2}.ptx; "
                            "{1} -arch=sm_80 {2}.ptx -o {2}.cubin",
                            shell_words({installed_tool(Tool::llc)}), shell_words({installed_tool(Tool::ptxas)}), id));
      captures.push_back({id, 0, 0, "sm_80", "+ptx70", "sm_80", {artifacts.size(), artifacts.size() + 1}});
      for (const std::string kind : {"ptx", "cubin"}) {
        const std::string bytes = read(fmt::format("{}.{}", id, kind));
        artifacts.push_back({sha256(bytes).hex(), bytes.size()});
        lines[kind] += fmt::format("{} {} {}\n", id, kind, sha256(bytes).hex());
      }
    }
    file = Json::parse(
        R"({"schema": 6, "backend_profile": "p", "backend_kind": "llvm_nvptx", "backend_version": "LLVM version 22.1.0",
      "defaults": {"gpu_target": "sm_80", "ptx_feature": "+ptx70"}, "fixtures": [{"id": "f", "coverage_count": 2, "stages": []}],
      "matrices": [{"axes": [{"name": "mode", "values": ["rm", "rn"]}], "product_count": 2, "fixtures": ["f"],
                    "template": {"id": "rcp_${mode}", "expected_ptx": {"mnemonic": "rcp", "modifiers": ["${mode}", "f32"], "operands": []}}}]})");
    for (const auto& [stage, kind] : {std::pair("backend_codegen", "ptx"), std::pair("ptx_assembly", "cubin")}) {
      file["fixtures"][0]["stages"].push_back(
          {{"stage", stage},
           {"targets", {"sm_80", "ptx70"}},
           {"outcome", "succeeded"},
           {"detail", fmt::format("See the ledger, SHA-256 {}.", sha256(lines[kind]).hex())}});
    }
    save();
  }

  void save() const {
    const std::string ledger = std::string(oxide_evidence) + "refresh/";
    const auto table = [&](const std::string& name, const Json& rows) {
      std::string text;
      for (const Json& row : rows) text += row.dump() + '\n';
      write(ledger + name, text);
    };
    write(std::string(oxide_evidence) + "rcp.json", file.dump());
    write(ledger + "metadata.json", R"({"schema": 1, "tools": {"llc": {"version": "LLVM version 22.1.0"}}, "tables": {
      "artifacts.jsonl": ["sha256", "bytes"], "inputs.jsonl": ["llvm_ir_artifact_index", "exact_utf8_source"],
      "captures.jsonl": ["intrinsic_id", "mode_index", "stage_index", "codegen_gpu", "ptx_feature", "terminal_gpu_or_null", "artifact_indices_by_kind"],
      "stages.jsonl": ["evidence_file_index", "json_pointer", "stage_index", "ledger_sha256", "proofs_as_capture_index_and_artifact_kind_index"]},
      "artifact_kinds": ["ptx", "cubin"], "stage_kinds": ["backend_codegen", "ptx_assembly"], "capture_modes": ["primary_candidate"],
      "evidence_files": ["intrinsics/evidence/rcp.json"]})");
    table("artifacts.jsonl", artifacts);
    table("captures.jsonl", captures);
    table("inputs.jsonl", Json::array());
    table("stages.jsonl", {{0, "/fixtures/0/stages/0", 0, sha256(lines.at("ptx")).hex(), {{1, 0}, {0, 0}}},
                           {0, "/fixtures/0/stages/1", 1, sha256(lines.at("cubin")).hex(), {{0, 1}, {1, 1}}}});
  }

  [[nodiscard]] Json counts(int exit, const std::string& arguments = "oxide") const {
    return expect(exit, "evidence audit --json " + arguments).json().at("counts");
  }
};

}  // namespace

TEST_CASE("sound evidence in cuda-oxide's format passes, and each kind of damage is named") {
  OxideCheckout box("ptx_kernel");
  const Json sound = {{"equivalent", 6}, {"holds", 2}, {"recomputed", 2}};
  for (const std::string path :
       {"oxide", "oxide/intrinsics/evidence", "oxide/intrinsics/evidence/rcp.json", "oxide --arch sm_80"})
    CHECK(box.counts(0, path) == sound);
  box.expect(2, "evidence audit oxide --arch sm_90");
  box.expect(2, "evidence audit probes", {"no evidence"});
  SECTION("a flipped digit") {
    auto& digest = box.artifacts[2][0].get_ref<std::string&>();
    digest[0] = digest[0] == '0' ? '1' : '0';
    box.save();
    box.expect(4, "evidence audit oxide", {"refresh/stages.jsonl:1", "refresh/artifacts.jsonl:3"});
  }
  SECTION("a digest that its file does not cite") {
    box.file["fixtures"][0]["stages"][0]["detail"] = "It worked.";
    box.save();
    box.expect(4, "evidence audit oxide", {"does not cite"});
  }
  SECTION("a row of another target") {
    box.file["fixtures"][0]["stages"][0]["targets"][0] = "sm_90";
    box.save();
    box.expect(3, "evidence audit oxide --arch sm_90", {"another stage or target"});
  }
  SECTION("a kernel beside the probe, which does not call it") {
    box.edit("oxide/intrinsics/probes/rcp_rm.ll", "define ptx_kernel",
             "define ptx_kernel void @k() { ret void }\ndefine");
    box.expect(1, "evidence audit oxide", {"vacuous, 1 probe"});
  }
  SECTION("a wrong count") {
    box.file["matrices"][0]["product_count"] = 3;
    box.save();
    box.expect(4, "evidence audit oxide", {"product_count is 3"});
  }
  SECTION("a probe of another instruction") {
    box.edit("oxide/intrinsics/probes/rcp_rm.ll", "rcp.rm", "rcp.rp");
    box.expect(1, "evidence audit oxide", {"lacks the expected instruction", "other PTX"});
  }
  SECTION("an intrinsic newer than our llc") {
    box.edit("oxide/intrinsics/probes/rcp_rm.ll", "rcp.rm", "future");
    box.expect(0, "sed -i s/22.1.0/30.1.0/ oxide/intrinsics/evidence/{rcp.json,refresh/metadata.json}");
    box.expect(3, "evidence audit oxide", {"does not know the intrinsic"});
  }
}

TEST_CASE("device functions are proved vacuous, also when a stage was captured again") {
  OxideCheckout box("");
  CHECK(box.counts(1) == Json{{"equivalent", 3}, {"recomputed", 2}, {"vacuous", 5}});
  box.expect(0, "rm -r oxide/intrinsics/evidence/refresh");
  CHECK(box.counts(1) == Json{{"equivalent", 1}, {"vacuous", 3}});
  box.expect(0, "rm -r oxide/intrinsics/probes");
  CHECK(box.counts(3) == Json{{"unchecked", 4}});
}

TEST_CASE("an exact operand is compared with the PTX as it is written") {
  OxideCheckout box("ptx_kernel");
  box.write("oxide/intrinsics/probes/named.ll", R"(target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @probe(ptr addrspace(1) %p) {
  call void asm sideeffect "{ .reg .b32 %z; mov.u32 %z, %laneid; st.global.v4.u32 [$0], {%z, %z, %z, %z}; }", "l"(ptr addrspace(1) %p)
  ret void })");
  for (const auto& [operand, verdict] :
       {std::pair("{%z, %z, %z, %z}", "holds"), std::pair("%z", "holds"), std::pair("%y", "diverged")}) {
    const Json expected = {{"mnemonic", "st"},
                           {"modifiers", {"global", "v4", "u32"}},
                           {"operands", {{{"kind", "exact"}, {"value", operand}}}}};
    box.file["records"] = Json::array({{{"id", "named"}, {"expected_ptx", expected}}});
    box.save();
    const Json rows = box.run("evidence audit --json oxide").json().at("rows");
    const auto row = std::ranges::find(rows, Json("named"), [](const Json& each) { return each.at("id"); });
    REQUIRE(row != rows.end());
    CHECK(row->at("verdict") == verdict);
  }
}

TEST_CASE("prose is told apart as vacuous, suspect and unchecked") {
  const Sandbox box;
  box.write("empty.ptx", ".version 7.0\n.target sm_80\n.address_size 64\n");
  box.expect(0, shell_words({installed_tool(Tool::ptxas), "-arch=sm_80", "empty.ptx", "-o", "empty.cubin"}));
  const std::vector<std::pair<std::string, std::string>> stages = {
      {"It made a cubin with SHA-256 " + sha256(box.read("empty.cubin")).hex(), "vacuous"},
      {"It made a 1,464-byte sm_80 cubin (SHA-256 " + sha256("a").hex() + ")", "suspect"},
      {"It made a 1,464-byte PTX, and a 9,000-byte cubin (SHA-256 " + sha256("b").hex() + ")", "unchecked"},
      {"Cubin SHA-256 " + sha256("shared").hex(), "suspect"},
      {"The cubin has SHA-256 " + sha256("shared").hex(), "suspect"},
      {"It worked.", "unchecked"}};
  Json file = {{"schema", 5}, {"backend_profile", "p"}};
  for (const auto& [detail, verdict] : stages)
    file["records"].push_back(
        {{"id", detail},
         {"stages",
          {{{"stage", "ptx_assembly"}, {"targets", {"sm_80"}}, {"outcome", "succeeded"}, {"detail", detail}}}}});
  box.write("../one.json", file.dump());
  const Json rows = box.expect(1, "cd ..; evidence audit one.json --json").json().at("rows");
  for (std::size_t i = 0; i < stages.size(); ++i) CHECK(rows.at(i).at("verdict") == stages[i].second);
}

TEST_CASE("captures that were recorded on Windows are equivalent") {
  const OxideCheckout box("ptx_kernel");
  const auto windows = [&](const std::string& file) { return sha256(replace_all(box.read(file), "\n", "\r\n")).hex(); };
  const std::string probe = "oxide/intrinsics/probes/rcp_rm.ll";
  box.write("old/inputs.jsonl", Json{{"id", "rcp_rm"}, {"probe_source", box.read(probe)}}.dump() + "\r\n");
  box.write("old/captures.json", Json{{"captures",
                                       {{{"id", "rcp_rm"},
                                         {"codegen_gpu", "sm_80"},
                                         {"ptx_feature", "+ptx70"},
                                         {"terminal_gpu", "sm_80"},
                                         {"input_sha256", windows(probe)},
                                         {"ptx_sha256", windows("rcp_rm.ptx")},
                                         {"cubin_sha256", sha256(box.read("rcp_rm.cubin")).hex()},
                                         {"instruction", "rcp.rm.f32"}}}}}
                                     .dump());
  CHECK(box.counts(0, "old/captures.json") == Json{{"equivalent", 2}});
  box.expect(4, "sed -i s/rm.f/rn.f/g old/inputs.jsonl; evidence audit old", {"input_sha256"});
}

}  // namespace evidence
