// Projects that release 0.1.0 wrote, under this program. tests/golden/format1/make.sh says what they hold.
#include "support/sandbox.hpp"

namespace evidence {

TEST_CASE("a project of format 1 opens in every command, takes new records, and keeps its old lines") {
  const Sandbox box;
  box.copy_project("tests/golden/format1/sound");
  const std::string old = box.read("ledger/stages.jsonl");
  box.expect(0, "evidence verify", {"40 reproduced", "6 attested", "263 lines"});
  const Json audited = box.expect(0, "evidence audit --json").json();
  CHECK(audited.at("counts") == Json{{"reproduced", 49}});
  for (const std::string kind : {"capture", "floor", "libdevice"})
    CHECK(
        std::ranges::contains(audited.at("records"), Json(kind), [](const Json& record) { return record.at("kind"); }));
  box.expect(0, "evidence log", {"superseded by", "retired by", "retirement"});
  box.expect(0, "evidence gate --arch sm_90 add_rz_f32 exp2f", {"runtime: passed"});
  box.expect(1, "evidence gate --arch sm_90 abs_max_s32", {"known failure"});
  box.expect(0, "evidence report", {"Measured on a GPU", "H100"});
  box.expect(0, "evidence diff git:main; evidence libdevice verify; test -z \"$(git status --porcelain)\"",
             {"unchanged"});

  box.family("later", "mul.rn.f32", both_routes);
  box.expect(0, "evidence capture; evidence verify --base main", {"6 attested"});
  CHECK(box.read("ledger/stages.jsonl").starts_with(old));
  CHECK(box.read("ledger/stages.jsonl").contains(R"("format":2)"));
  box.expect(0, "evidence audit");
  const Json changes = box.expect(1, "evidence diff git:main --json").json();
  CHECK(changes.at("probes").at("later/mul_rn_f32") == Json{"added"});
  CHECK_FALSE(changes.at("probes").contains("arithmetic/add_rz_f32"));
}

TEST_CASE("a record of format 1 that a fix changes is given its cause, and is never called damaged") {
  const Sandbox box;
  box.copy_project("tests/golden/format1/outdated");
  const auto [family, cause] = GENERATE(table<std::string, std::string>({{"contracted", "-fp-contract=fast"},
                                                                         {"unused", "libdevice_link"},
                                                                         {"lines", "ptx_debug_removal"},
                                                                         {"ftz", "-ftz=1"},
                                                                         {"callee", "DMUL"},
                                                                         {"folded", "vacuous"},
                                                                         {"tanh", "sm_20"}}));
  const Ran ran = box.expect(1, "evidence verify --family " + family, {cause});
  CHECK_FALSE(ran.says("damaged"));
  CHECK_FALSE(ran.says("diverged"));
  box.expect(0, "evidence audit --family " + family, {"reproduced"});
}

TEST_CASE("a false fact in a record of format 1 is found by verify and by audit") {
  const Sandbox box;
  box.copy_project("tests/golden/format1/sound");
  box.forge(capture_key("tile", "llvm", "sm_90"),
            [](Json& evidence) { evidence["probes"]["reverse"]["ptxas"]["shared"] = 1; });
  box.expect(1, "evidence verify --family tile", {"diverged"});
  box.expect(1, "evidence audit --family tile", {"diverged"});
}

TEST_CASE("a superseded record is not excused by its format, by another target's stages, or by being a floor") {
  const Sandbox box;
  box.copy_project("tests/golden/format1/sound");
  SECTION("the stages of another target") {
    const Json other = Json::parse(box.read(capture_key("partial", "llvm", "sm_90").evidence_file()));
    box.forge(capture_key("partial"), [&](Json& evidence) { evidence["stages"] = other.at("stages"); });
    box.expect(0, "evidence capture --family partial --withdraw forged");
    for (const std::string command : {"verify --base main", "audit"})
      box.expect(1, fmt::format("evidence {} --family partial", command), {"ran for sm_90"});
  }
  SECTION("a false floor") {
    box.forge({.kind = Kind::floor, .toolchain = "cuda-13.2", .family = "approx", .route = Route::llvm},
              [](Json& evidence) { evidence["measured"]["floor"]["min"] = "sm_50"; });
    box.expect(1, "evidence audit --family approx", {"sm_50"});
    // That release never looked at the machine code of sm_103, where one of the family's claims is false.
    box.write("probes/approx.toml",
              box.read("probes/approx.toml") +
                  "\n[[rule]]\nkernels = '*x2'\nonly = ['sm_103']\ninstead = true\nsass = { 'MUFU.EX2.F16x2' = 1 }\n");
    box.expect(3,
               "evidence capture --family approx; evidence floor --record --family approx; evidence verify --base main "
               "--family approx",
               {"only its stages"});
  }
}

TEST_CASE("a seal that withdraws one which it does not contradict is damage") {
  const Sandbox box;
  box.family("f", "add.rn.f32");
  box.expect(0, "evidence capture");
  const std::string block = box.read("ledger/stages.jsonl");
  const std::string_view line = split(block, '\n').back();
  SealLine seal = read_seal(line, "the test");
  seal.withdraws = seal.supersedes = seal.after = {seal.hash};
  seal.reason = "none";
  box.write("ledger/stages.jsonl", block + block.substr(0, block.size() - line.size() - 1) + write_seal(seal) + '\n');
  for (const std::string command : {"verify", "audit"}) box.expect(4, "evidence " + command, {"does not contradict"});
}

TEST_CASE("audit replays what was stored, where verify sees that the renderer has changed") {
  const Sandbox box;
  box.copy_project("tests/golden/other_renderer");
  box.expect(0, "evidence audit", {"3 reproduced"});
  box.expect(1, "evidence verify", {"stale"});
  box.expect(0, "evidence capture; evidence floor --record --route llvm; evidence verify --base main; evidence audit",
             {"6 reproduced"});
}

TEST_CASE("adding a tool to a toolchain makes no record stale") {
  const Sandbox box;
  box.family("f", "add.rn.f32");
  box.wrap_tool(Tool::ptxas, "");
  box.expect(0, "evidence capture; git init -q; commit");
  box.expect(0, fmt::format(
                    "ln -s {} ../wrapped/bin/opt; evidence toolchain pin cuda-13.2 --llvm ../wrapped --cuda ../wrapped",
                    shell_words({installed_tool(Tool::opt)})));
  box.expect(0, "! git diff --quiet ledger/toolchains");
  box.expect(
      0,
      "evidence verify; evidence gate --arch sm_75 add_rn_f32; evidence capture; git diff --quiet ledger/stages.jsonl",
      {"1 reproduced", "1 unchanged"});
}

}  // namespace evidence
