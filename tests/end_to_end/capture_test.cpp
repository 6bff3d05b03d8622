#include "support/sandbox.hpp"

namespace evidence {

TEST_CASE("evidence does not depend on the folder, -j, the locale or what else was selected") {
  const Sandbox box;
  box.expect(0, R"x(cp "$SOURCE"/probes/{scalar_math,float_minmax}.toml probes
    pins=$(grep -oP '"pins": ?"\K[^"]+' "$SOURCE/ledger/evidence/cuda-13.2/scalar_math.sm_75.llvm.json")
    cp "$SOURCE/ledger/inputs/$pins" ledger/toolchains/cuda-13.2.json; cp -r . "../other folder"
    evidence capture --arch sm_75 -j 1
    LC_ALL=de_DE.UTF-8 TZ=Asia/Tokyo evidence -C "../other folder" capture --arch 7.5 -j 8 --family 'scalar*'
    evidence -C "../other folder" capture --arch compute_75 -j 8 --family FLOAT_MINMAX
    for part in ledger/evidence ledger/inputs fixtures; do diff -r $part "../other folder/$part"; done
    for file in ledger/evidence/*/*; do diff <(grep -v '^ "format"' "$file") <(grep -v '^ "format"' "$SOURCE/$file"); done)x");
}

TEST_CASE("a second capture changes nothing, and a clone verifies, with or without compilers") {
  const Sandbox box;
  box.family("sum", "add.rn.f32", both_routes);
  box.expect(0, "evidence capture; git init -q; commit", {"2 recorded"});
  box.expect(0, "evidence capture; test -z \"$(git status --porcelain)\"", {"2 unchanged"});
  box.expect(0,
             "git clone -q . ../clone; evidence -C ../clone verify; test -z \"$(git -C ../clone status --porcelain)\"",
             {"2 reproduced"});
  box.expect(0, "EVIDENCE_HOME=../nothing evidence verify --no-replay", {"2 not replayed"});
  box.expect(3, "EVIDENCE_HOME=../nothing evidence verify", {"is not installed", "evidence toolchain install"});
  box.expect(0, "evidence verify --skip-terminal", {"3 terminal stages skipped"});
}

TEST_CASE("both routes record every stage, and the canonical declaration") {
  const Sandbox box;
  box.expect(0, "cp \"$SOURCE\"/probes/scalar_math.toml probes; evidence capture");
  const auto tools = [&](const std::string& route) {
    Strings names;
    const Json evidence = Json::parse(box.read(capture_key("scalar_math", route).evidence_file()));
    for (const Json& stage : evidence.at("stages")) names.push_back(stage.at("tool").get<std::string>());
    return names;
  };
  CHECK(tools("llvm") == Strings{"llvm-as", "llvm-dis", "llc", "ptxas"});
  CHECK(tools("nvvm") == Strings{"libnvvm", "ptxas", "libnvvm", "libnvjitlink"});
  const Json probes = Json::parse(box.read(capture_key("scalar_math").evidence_file())).at("probes");
  CHECK(probes.size() == 41);
  CHECK(probes["ex2_approx_f32"]["intrinsic"]["name"] == "llvm.nvvm.ex2.approx.f32");
  CHECK(probes["sin_approx_f32"]["ptx"] == Json{{"sin.approx.f32", 1}});
}

TEST_CASE("a target below ptxas's range is recorded as both") {
  const Sandbox box;
  box.family("sum", "add.rn.f32", R"(llvm = { min = "sm_20", ptx = "3.2" })");
  box.expect(0, "evidence capture --arch sm_75");
  box.expect(1, "evidence verify --no-replay", {"sum sm_20 llvm", "no evidence"});
  box.expect(0, "evidence capture --stale", {"assembled for sm_75", "1 recorded"});
  const Json evidence = Json::parse(box.read(capture_key("sum", "llvm", "sm_20").evidence_file()));
  CHECK(evidence["assembled_for"] == "sm_75");
  CHECK(evidence["ptx_version"] == "3.2");
}

TEST_CASE("the nvvm route refuses an overloaded intrinsic at another type than its name's") {
  const Sandbox box;
  box.write("probes/f.toml",
            "targets.nvvm = {}\n[[probe]]\nid = 'root'\nsignature = 'f64 (f64)'\nintrinsic = 'llvm.sqrt.f32'\n");
  box.expect(1, "evidence capture", {"f/root", "does not fit llvm.sqrt.f32"});
  box.edit("probes/f.toml", "sqrt.f32", "sqrt.f64");
  box.expect(0, "evidence capture", {"1 recorded"});
}

TEST_CASE("a floor that the toolchain cannot test names the way out") {
  const Sandbox box;
  box.family("sum", "add.rn.f32", R"(nvvm = { min = "sm_50" })");
  CHECK_FALSE(
      box.expect(3, "evidence capture", {"does not know sm_50", "change it in probes/sum.toml"}).says("assembled"));
}

TEST_CASE("a probe that is wrong in any way is refused by name, and nothing is recorded") {
  const auto [probe, phrase] = GENERATE(table<std::string, std::string>({
      {"asm = 'mul.rn.f32 $r, $a, $a;'\nptx = { 'add.*' = 1 }", "expected exactly 1 `add.*` in the PTX, found 0"},
      {"asm = 'mul.rn.f32 $r, $a, $a;'\nsass = { 'LDG*' = '>=1' }", "expected at least 1 `LDG*` in the SASS, found 0"},
      {"asm = 'mul.rz.f32 $r, $a, $a;'\nsass = { FMUL = 0 }", "does not count FMUL.RZ"},
      {"body = '%r = fmul float %a, 1.0'", "optimised away"},
      {"asm = '{ .reg .f32 t; sin.approx.f32 t, $a; mov.f32 $r, $a; }'", "vacuous"},
      {"intrinsic = 'llvm.nvvm.no.such.thing'", "llvm.nvvm.no.such.thing"},
      {"intrinsic = 'llvm.nvvm.rcp.rn.d'", "llvm.nvvm.rcp.rn.d"},
      {"asm = 'frobnicate.f32 $r, $a;'", "ptxas refused"},
      {"body = '%r = nonsense'", "refused"},
      {"asm = 'abs.f32 $r, $a;'\nptx = { 'abs.f32' = 1 }\nknown_failure = 'not yet'", "now passes"},
  }));
  const Sandbox box;
  box.family("sum", "add.rn.f32");
  box.write("probes/sum.toml",
            box.read("probes/sum.toml") + "[[probe]]\nid = 'culprit'\nsignature = 'f32 (f32)'\n" + probe);
  CHECK_FALSE(box.expect(1, "evidence capture", {"sum/culprit", phrase}).says("sum/add_rn_f32"));
  CHECK_FALSE(fs::exists(box.root() / "ledger/stages.jsonl"));
  CHECK(list_folder(box.root() / "ledger/evidence").empty());
}

TEST_CASE("an operand's narrowed load does not count as an operation") {
  const Sandbox box;
  box.write(
      "probes/f.toml",
      "targets.llvm = {}\n[[probe]]\nid = 'p'\nsignature = 'void (shared)'\nasm = 'mbarrier.inval.shared.b64 [$a];'");
  box.expect(1, "evidence capture --arch sm_80", {"vacuous"});
}

TEST_CASE("a selection that is unknown, empty or does not apply is never a pass") {
  const Sandbox box;
  box.expect(2, "evidence capture", {"no family"});
  box.expect(2, "evidence verify", {"nothing to verify"});
  box.family("old", "add.rn.f32");
  box.family("new", "max.NaN.f32", R"(llvm = { min = "sm_80" })");
  box.expect(2, "evidence capture --arch sm_77", {"unknown target sm_77"});
  box.expect(2, "evidence capture --family olt", {"did you mean 'old'"});
  box.expect(2, "evidence capture --route nvvm", {"nothing to capture"});
  box.expect(2, "evidence capture --arch sm_75 --family new", {"new does not apply on sm_75", "sm_80"});
  box.expect(0, "evidence capture --arch sm_75", {"1 recorded", "1 not applicable"});
}

TEST_CASE("A to B and back leaves A current; a raised floor and a deleted family are retired") {
  const Sandbox box;
  for (const char* const instruction : {"add.rn.f32", "add.rz.f32", "add.rn.f32"}) {
    box.family("sum", instruction);
    box.expect(0, "evidence capture", {"1 recorded"});
  }
  box.expect(0, "evidence verify; evidence log", {"1 reproduced", "superseded"});
  box.edit("probes/sum.toml", "sm_75", "sm_80");
  box.expect(1, "evidence verify --no-replay", {"no longer applies"});
  box.expect(0, "evidence capture; evidence verify", {"1 retired"});
  CHECK_FALSE(fs::exists(box.root() / capture_key("sum").evidence_file()));
  box.expect(0, "rm probes/sum.toml; evidence capture; test ! -e fixtures/sum.ll", {"the family was deleted"});
}

TEST_CASE("show gives a probe's code, and --out a script that remakes it with the tools alone") {
  const std::string route = GENERATE("llvm", "nvvm");
  const Sandbox box;
  box.family("sum", "add.rm.f32", both_routes);
  box.expect(0, "evidence capture; evidence show add.rm.f32", {"FADD.RM", "add.rm.f32 %v", "unexecuted"});
  box.expect(2, "evidence show add_rm_f33", {"did you mean"});
  box.expect(0, "evidence show sum/add_rm_f32 --out 'a report' --route " + route + R"(
    cp -r 'a report' ../kept; rm 'a report'/*.{ptx,cubin}; sh 'a report/remake.sh'; diff -r 'a report' ../kept)");
}

TEST_CASE("every command has help with an example, and answers --json with JSON") {
  const Sandbox box;
  for (const std::string command :
       {"init", "toolchain install", "toolchain pin", "toolchain check", "toolchain list", "add", "capture", "verify",
        "show", "log", "audit", "diff", "floor", "gate", "report", "libdevice extract", "libdevice verify", "run"}) {
    box.expect(0, fmt::format("evidence {} --help", command), {"Example", "  evidence " + command});
    const Ran ran = box.run(fmt::format("evidence {} --json", command));
    CHECK(ran.json().at("exit") == ran.exit);
  }
  box.expect(2, "evidence captur", {"capture"});
}

}  // namespace evidence
