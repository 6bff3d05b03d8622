// Tools, disks and processes that fail. Each fake tool is a script in front of the real one.
#include "support/sandbox.hpp"

namespace evidence {

TEST_CASE("a tool that crashes or hangs on one probe names it, and other families finish") {
  const auto [fault, exit, phrase] = GENERATE(table<std::string, int, std::string>(
      {{"kill -SEGV $$", 1, "ptxas crashed"}, {"sleep 600", 3, "ptxas timed out"}}));
  const Sandbox box;
  box.wrap_tool(Tool::ptxas, fmt::format("if grep -qs min.f32 module.ptx; then {}; fi", fault));
  box.family("good", "add.rn.f32");
  box.family("bad", "${op}.f32");
  box.edit("probes/bad.toml", "[[probe]]", "[[probe]]\neach.op = ['max', 'min']");
  CHECK_FALSE(box.expect(exit, "evidence capture --timeout 4",
                         {"bad/min_f32", phrase, "1 recorded", "evidence show bad/min_f32"})
                  .says("bad/max_f32"));
  CHECK_FALSE(box.read("ledger/stages.jsonl").contains("\"bad\""));
}

TEST_CASE("a tool that exits 0 is not believed") {
  const auto [tool, fault, phrase] = GENERATE(table<Tool, std::string, std::string>({
      {Tool::ptxas, "[[ -e module.ptx ]] && sed -i s/probe_add/other_add/g module.ptx",
       "has no code for probe_add_rn_f32"},
      {Tool::ptxas, "[[ -e module.ptx ]] && echo junk > module.cubin && exit", "the output of ptxas"},
      {Tool::ptxas, "[[ -e module.ptx ]] && set -- \"$@\" -arch=sm_80", "made a cubin for sm_80"},
      {Tool::llc, R"([[ -e fixture.ll ]] && set -- "${@/ptx63/ptx70}")", ".version 7.0"},
  }));
  const Sandbox box;
  box.wrap_tool(tool, fault);
  box.family("sum", "add.rn.f32");
  box.expect(1, "evidence capture", {phrase});
  CHECK_FALSE(fs::exists(box.root() / "ledger/stages.jsonl"));
}

TEST_CASE("a tool whose output changes is not reproducible, and never a new record") {
  const Sandbox box;
  box.wrap_tool(Tool::llc, R"(if [[ -e fixture.ll ]]; then "$REAL" "$@"; echo "// $$" >> module.ptx; exit; fi)");
  box.family("sum", "add.rn.f32");
  box.expect(0, "evidence capture; cp ledger/stages.jsonl ..");
  box.expect(1, "evidence capture", {"not reproducible"});
  box.expect(1, "cmp ledger/stages.jsonl ../stages.jsonl && evidence verify", {"diverged", "backend_codegen"});
}

TEST_CASE("a signal during a compilation leaves no child, and the next capture completes the job") {
  const std::string signal = GENERATE("KILL", "INT");
  const Sandbox box;
  box.wrap_tool(Tool::ptxas, R"(if [[ -e $PROJECT/../slow ]]; then echo $$ > "$PROJECT/../pid"; exec sleep 600; fi)");
  box.family("a", "add.rn.f32");
  box.expect(0, "evidence capture");
  box.family("b", "mul.rn.f32");
  box.expect(0,
             fmt::format(R"x(set -m; touch ../slow; evidence capture --stale &
    until [[ -s ../pid ]]; do sleep 0.05; done
    kill -{} $!; wait $! && exit 1
    alive() {{ grep -qs '^State:.[RSD]' /proc/"$(cat ../pid)"/status; }}
    for _ in $(seq 100); do alive || break; sleep 0.05; done
    alive && exit 1
    rm ../slow; evidence verify --family a --no-replay; evidence capture --stale; evidence verify)x",
                         signal),
             {"2 reproduced"});
}

TEST_CASE("SIGKILL or a full disk at each write of a capture loses nothing", "[strace]") {
  const auto [call, fault] = GENERATE(table<std::string, std::string>(
      {{"rename", "signal=KILL"}, {"rename", "error=ENOSPC"}, {"fsync", "error=ENOSPC"}}));
  const Sandbox box;
  box.family("a", "add.rn.f32");
  box.expect(0, "evidence capture");
  const std::string earlier = box.read("ledger/stages.jsonl");
  box.family("a", "add.rz.f32");
  box.expect(0, "git init -q; commit");
  int faults = 0;
  while (
      box.run(fmt::format(
                  "git reset -q --hard; git clean -qfdx; strace -o /dev/null -e inject={}:{}:when={} evidence capture",
                  call, fault, faults + 1))
          .exit != 0) {
    INFO(fault << " at " << call << " number " << faults + 1);
    REQUIRE(++faults < 30);
    CHECK(box.read("ledger/stages.jsonl").starts_with(earlier));
    box.expect(0, "evidence capture --stale; evidence verify --no-replay; test ! -e ledger/.staging");
  }
  CHECK(faults >= 4);
}

TEST_CASE("a write that is cut short is exit 3, and loses nothing") {
  const Sandbox box;
  box.family("a", "add.rn.f32");
  box.expect(0, "evidence capture --arch 75,80,86,87,88,89,90; cp ledger/stages.jsonl ..");
  box.family("b", "mul.rn.f32");
  box.expect(3, "ulimit -f $(( $(stat -c %s ledger/stages.jsonl) / 1024 + 1 )); evidence capture --stale",
             {"File too large"});
  box.expect(0, "cmp ledger/stages.jsonl ../stages.jsonl; evidence capture --stale; evidence verify --no-replay");
}

TEST_CASE("several captures at once lose nothing") {
  const Sandbox box;
  box.family("a", "add.rn.f32");
  box.family("b", "mul.rn.f32");
  box.expect(0, "parallel --will-cite -j 6 evidence capture --family {1} --arch {2} ::: a b ::: 75 80 80");
  box.expect(0, "evidence verify", {"4 reproduced", "20 lines"});
}

}  // namespace evidence
