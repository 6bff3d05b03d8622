// Bundles and import, in projects that are thrown away. The fake driver's results never leave them.
#include "support/sandbox.hpp"

namespace evidence {
namespace {

std::string on_fake_gpu(const std::string& arguments) {
  return "LD_LIBRARY_PATH=$BUILD/tests/fake_driver evidence " + arguments;
}

std::string adding_probe(const std::string& id, const std::string& mode) {
  return fmt::format(
      "[[probe]]\nid = '{}'\nsignature = 'f32 (f32, f32)'\nasm = 'add.rn.f32 $r, $a, $b;'\n{}", id,
      mode.empty() ? "" : fmt::format("oracle = {{ function = 'add', mode = '{}', source = 'IEEE 754' }}\n", mode));
}

}  // namespace

TEST_CASE("a bundle runs with the program alone, and its results are recorded only if they match") {
  const Sandbox box;
  box.write("probes/f.toml", "targets = { llvm = {}, nvvm = {} }\n" + adding_probe("add", "rn"));
  box.expect(1, "evidence run --export ../bundle --arch sm_80", {"no evidence"});
  box.expect(0,
             "evidence capture --arch sm_75,sm_80; evidence run --export ../bundle --arch sm_80; git init -q; commit");
  box.expect(2, "evidence run --export ../bundle --arch sm_80", {"not empty"});
  box.expect(0, "cd ..; export EVIDENCE_HOME=nothing; " + on_fake_gpu("run --from bundle"), {"2 passed"});
  const std::string results = box.read("../bundle/results.json");
  const std::string import = "evidence run --import ../bundle/results.json";

  const std::vector<std::pair<int, std::function<void(Json&)>>> changes = {
      {1, [](Json& run) { run["images"]["ptxas"] = sha256("other").hex(); }},
      {1, [](Json& run) { run["probes"]["add"]["subject"] = "other"; }},
      {1, [](Json& run) { run["jit"] = true; }},
      {1, [](Json& run) { run["target"] = "sm_75"; }},
      {2, [](Json& run) { run["probes"].erase("add"); }},
      {2, [](Json& run) { run["probes"]["add"]["inputs"] = 100; }},
      {2, [](Json& run) { run["probes"]["add"].erase("errors"); }},
      {2, [](Json& run) { run["probes"]["add"]["errors"][0]["worst"] = "ulp 9"; }},
      {2, [](Json& run) { run["probes"]["add"]["errors"][0]["worst"] = "tiny"; }},
      {2, [](Json& run) { run["probes"]["add"]["errors"][0]["bound"] = "ulp 1000"; }},
      {2, [](Json& run) { run["probes"]["add"]["errors"][0]["input"] = std::string(2'000'000, 'x'); }},
      {2, [](Json& run) { run["probes"]["add"]["source"] = "a rumour"; }},
      {2, [](Json& run) { run["probes"]["add"].update({{"outcome", "wrong"}, {"reason", "with no error"}}); }},
      {2, [](Json& run) { run["probes"]["add"].update({{"outcome", "known failure"}, {"reason", "invented"}}); }}};
  for (const auto& [exit, change] : changes) {
    Json changed = Json::parse(results);
    for (Json& run : changed["runs"]) change(run);
    box.write("../bundle/results.json", changed.dump());
    box.expect(exit, import);
    CHECK(box.run("git status --porcelain").out.empty());
  }
  box.write("../bundle/results.json", results);
  box.expect(0, import + "; evidence verify; " + import, {"2 recorded", "2 attested but not replayed", "2 unchanged"});
  box.expect(0, "evidence report", {"Measured on a GPU", "Fake GPU", "| exact | ulp 0 |"});

  box.write("../wrong.json",
            replace_all(replace_all(results, R"("outcome":"passed")", R"("outcome":"wrong","reason":"it differs")"),
                        "ulp 0", "ulp 1"));
  box.expect(1, "evidence run --import ../wrong.json", {"the failure is recorded"});
  for (const std::string command :
       {"gate --arch sm_80 add", "verify --no-replay", "run --import ../bundle/results.json"})
    box.expect(1, "evidence " + command, {"computed wrongly on Fake GPU", "it differs"});
  box.expect(0, "evidence report; evidence show add", {"80 (wrong)", "computed wrongly"});
  box.expect(1, "evidence run --retire", {"needs a reason"});
  box.expect(1,
             "mv probes/f.toml ..; evidence capture || true; mv ../f.toml probes; evidence capture --arch sm_75,sm_80; "
             "evidence gate --arch sm_80 add",
             {"computed wrongly"});
  box.expect(1, "sed -i s/754/755/ probes/f.toml; evidence capture; evidence run --retire", {"needs a reason"});
  box.expect(1, "sed -i s/755/754/ probes/f.toml; evidence capture; evidence gate --arch sm_80 add",
             {"computed wrongly"});
  box.expect(
      0,
      "evidence run --retire --withdraw 'bad memory'; evidence log | grep 'withdrawn by.*bad memory'; evidence gate "
      "--arch sm_80 add; " +
          import,
      {"runtime: unexecuted", "2 recorded"});

  box.edit("probes/f.toml", "$a, $b", "$b, $a");
  box.expect(1, "evidence capture --stale; evidence verify --no-replay",
             {"the code or the oracle changed for add", "--retire"});
  box.expect(1, import, {"the family changed"});
  box.expect(0, "evidence run --retire; evidence verify --no-replay; evidence show add", {"2 retired", "unexecuted"});
  box.expect(4,
             "for file in ../bundle/????????????????*; do echo >> $file; done; " + on_fake_gpu("run --from ../bundle"),
             {"digest"});
}

TEST_CASE("a fault, a hang, a wrong result and a missing store each fail their own probe only") {
  const Sandbox box;
  box.write("probes/f.toml", "targets.llvm = {}\n" + adding_probe("a_fault", "rn") + adding_probe("b_hang", "rn") +
                                 adding_probe("c_add_wrong", "rz") + adding_probe("d_silent", "") +
                                 adding_probe("e_add", ""));
  const Ran ran = box.expect(
      1, "evidence capture --arch sm_80; " + on_fake_gpu("run --timeout 5"),
      {"f/a_fault", "ILLEGAL_ADDRESS", "f/b_hang", "did not finish", "f/c_add_wrong", "f/d_silent", "0xcdcdcdcd"});
  CHECK_FALSE(ran.says("f/e_add"));
  for (const std::string probe : {"a_fault", "c_add_wrong", "d_silent"})
    box.expect(1, "evidence gate --arch sm_80 " + probe, {"not supported", "Fake GPU"});
  box.expect(0, "evidence gate --arch sm_80 e_add", {"runtime: passed"});
  box.expect(0, "evidence gate --arch sm_80 b_hang", {"runtime: unexecuted"});
}

TEST_CASE("only a driver error that the code causes is a fault") {
  const auto [error, exit, gate] =
      GENERATE(table<int, int, int>({{701, 3, 0}, {702, 3, 0}, {719, 1, 1}, {720, 3, 0}, {721, 1, 1}}));
  const Sandbox box;
  box.write("probes/f.toml", "targets.llvm = {}\n" + adding_probe(fmt::format("error_{}", error), "rn"));
  box.expect(exit, "evidence capture --arch sm_80; " + on_fake_gpu("run"), {fmt::format("({})", error)});
  box.expect(gate, fmt::format("evidence gate --arch sm_80 error_{}", error));
}

TEST_CASE("a fault is recorded against the route whose kernel faulted, and no other") {
  const Sandbox box;
  box.write("probes/f.toml", "targets = { llvm = {}, nvvm = {} }\n" + adding_probe("add_nvvm_only", "rn"));
  box.expect(1, "evidence capture; " + on_fake_gpu("run --arch sm_75"));
  box.expect(1, "evidence gate --arch sm_75 --route nvvm add_nvvm_only", {"faulted"});
  box.expect(0, "evidence gate --arch sm_75 --route llvm add_nvvm_only", {"passed by JIT"});
}

TEST_CASE("a known failure is recorded with its input, and fails once it passes; older PTX is recorded as JIT") {
  const Sandbox box;
  box.write("probes/f.toml", "targets.llvm = {}\n" + adding_probe("add", "rz") + "runtime_failure = 'rounds wrongly'");
  box.expect(0, "evidence capture; " + on_fake_gpu("run --arch sm_75") + "; cat ledger/evidence/*/*jit*",
             {"1 known failure", "\"jit\": true", ") gave "});
  box.edit("probes/f.toml", "'rz'", "'rn'");
  box.expect(1, "evidence capture; " + on_fake_gpu("run --arch sm_75"), {"now passes"});
  box.expect(3, "evidence capture --arch sm_90; " + on_fake_gpu("run --arch sm_90"), {"cannot run on sm_80"});
}

TEST_CASE("a probe with no oracle is held to its model, which blames only the route that is wrong") {
  const Sandbox box;
  box.write("probes/f.toml", R"(targets = { llvm = {}, nvvm = {} }
[[probe]]
id = "add"
signature = 'f32 (f32, f32)'
body = "%r = fadd float %a, %b"
asm = "add.rz.f32 $r, $a, $b;")");
  box.expect(1, "evidence capture --arch sm_80; " + on_fake_gpu("run"), {") gave "});
  box.expect(0, "evidence gate --arch sm_80 --route llvm add", {"runtime: passed"});
  box.expect(1, "evidence gate --arch sm_80 --route nvvm add", {"computed wrongly"});
  box.expect(0, "evidence show add --arch sm_80", {"on Fake GPU", "262144 inputs, exact, by the IR model"});
}

TEST_CASE("a result that is undefined on every input is no pass") {
  const Sandbox box;
  box.write("probes/f.toml",
            "targets.llvm = {}\n[[probe]]\nid = 'p'\nsignature = 'i32*2 (i32, i32)'\nasm = '{ .reg .b32 t; add.u32 $0, "
            "t, $a; and.b32 $1, $b, 0; or.b32 $1, $1, 0xcdcdcdcd; }'");
  box.expect(3, "evidence capture --arch sm_80; " + on_fake_gpu("run"), {"undefined on every input"});
}

TEST_CASE("builds that disagree convict neither, and one that stores nothing is wrong") {
  const Sandbox box;
  box.write("probes/f.toml",
            "targets = { llvm = {}, nvvm = {} }\n[[probe]]\nid = '${n}'\neach.n = ['add_differs', 'silent']\nsignature "
            "= 'f32 (f32, f32)'\nbody = '%r = fadd fast float %a, %b'");
  box.expect(1, "evidence capture; " + on_fake_gpu("run --arch sm_75"), {"no model says which is right"});
  box.expect(0, "evidence gate --arch sm_75 add_differs", {"runtime: unexecuted"});
  box.expect(1, "evidence gate --arch sm_75 silent", {"computed wrongly"});
}

TEST_CASE("examples are checked on a rendered probe and on a kernel of one's own") {
  const Sandbox box;
  box.write("probes/f.toml",
            "targets.llvm = {}\n" + adding_probe("add", "rn") + "examples = [{ in = [1.5, '0x40000000'], out = 3.5 }]");
  box.write("fixtures/own.ptx", R"(.version 7.0
.target sm_80
.address_size 64
.visible .entry add(.param .u64 r, .param .u64 a, .param .u64 b) {
  .reg .b64 p; .reg .f32 x; ld.param.u64 p, [a]; ld.f32 x, [p]; add.f32 x, x, x; ld.param.u64 p, [r]; st.f32 [p], x; ret; })");
  box.write("probes/own.toml", R"(fixture = "own.ptx"
targets.ptx = { min = "sm_80" }
[[probe]]
id = "add"
examples = [{ block = 2, in = [{ f32 = 0, count = 2 }, { f32 = [1, 2] }, { f32 = [1, 2] }], out = [{ f32 = [2, 4] }, "_", "_"] }])");
  const std::string run = "evidence capture --arch sm_80; " + on_fake_gpu("run");
  box.expect(0, run + "; evidence verify --arch sm_80", {"2 attested"});
  box.expect(2, "cp probes/own.toml ..; sed -i 's/\\[2, 4\\]/[0, 0]/' probes/own.toml; " + run,
             {"does nothing would pass"});
  box.expect(0, "cp ../own.toml probes");
  box.edit("probes/f.toml", "3.5", "3.25");
  box.edit("probes/own.toml", "[2, 4]", "[2, 5]");
  box.expect(1, run, {"gave 3.5 (0x40600000), not 3.25", "gave 4 (0x40800000), not 5"});
  box.edit("probes/f.toml", "in = [1.5, '0x40000000'], out = 3.25", "in = ['nan', 1], out = '0x7fc00001'");
  box.edit("probes/own.toml", "block = 2", "block = 3");
  box.expect(1, run, {"not nan (0x7fc00001)", "wrote past the end of array 1"});
  box.edit("probes/own.toml", R"({ f32 = [1, 2] }], out = [{ f32 = [2, 5] }, "_", )",
           "{ f32 = 1 }], out = [{ f32 = [2, 5] }, ");
  box.expect(2, run, {"the parameters of add have [8, 8, 8] bytes"});
  for (const auto& [example, phrase] :
       std::map<std::string, std::string>{{"in = [1], out = 1", "has 2 values"},
                                          {"in = [1, 2], out = 1e60", "outside the range"},
                                          {"in = [1, 2], out = '_'", "could never fail"},
                                          {"in = [1, 'two'], out = 1", "is not a number"}}) {
    box.write("probes/f.toml", "targets.llvm = {}\n" + adding_probe("add", "") + "examples = [{ " + example + " }]");
    box.expect(2, "evidence capture --family f", {phrase});
  }
}

TEST_CASE("with no GPU, run says so; the kernels that sweep all inputs compile") {
  const Sandbox box;
  box.expect(0, R"(cp "$SOURCE"/{probes/scalar_math,tests/gpu/caught}.toml probes; evidence capture --route llvm
    evidence run --export ../bundle --arch sm_75 --route llvm; grep -l check_0_ex2_approx_f16 ../bundle/*)");
  for (const std::string arguments : {"", "--from ../bundle"})
    box.expect(3, "CUDA_VISIBLE_DEVICES= evidence run " + arguments, {"no GPU"});
}

}  // namespace evidence
