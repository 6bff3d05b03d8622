// Nothing that a user wrote is lost, and nothing that is not whole is kept.
#include "support/sandbox.hpp"

namespace evidence {

TEST_CASE("an artifact that a tool cut short without a word is not recorded") {
  const Sandbox box;
  const auto [tool, cut] =
      GENERATE(table<Tool, std::string>({{Tool::ptxas, "-1"}, {Tool::ptxas, "-200"}, {Tool::ptxas, "0"}}));
  box.family("f", "add.rn.f32");
  box.wrap_tool(
      tool,
      fmt::format(
          R"(if [[ -e $PROJECT/full && $* == *module.* ]]; then "$REAL" "$@"; /usr/bin/truncate -s {} "${{@: -1}}"; exit 0; fi)",
          cut));
  box.expect(3, "touch full; evidence capture");
  box.expect(0, "rm full; evidence capture; evidence verify", {"1 recorded"});
}

TEST_CASE("a wrong record is withdrawn with a reason, and stays in history") {
  const Sandbox box;
  box.family("f", "add.rn.f32");
  box.wrap_tool(
      Tool::ptxas,
      R"(if [[ -e $PROJECT/fault && $* == *module.cubin* ]]; then "$REAL" "$@"; echo >> module.cubin; exit 0; fi)");
  box.expect(0, "touch fault; evidence capture; rm fault; git init -qb main; commit");
  const std::string before = box.read("ledger/stages.jsonl");
  box.expect(1, "evidence capture", {"not reproducible", "--withdraw"});
  box.expect(0,
             "evidence capture --withdraw 'the disk failed'; evidence verify --base main; evidence audit; evidence log",
             {"withdrawn by", "the disk failed"});
  CHECK(box.read("ledger/stages.jsonl").starts_with(before));
  box.expect(1, "evidence diff git:main", {"withdrawn: f sm_75", "the disk failed"});
  box.expect(0, "evidence capture --withdraw again; evidence capture", {"1 unchanged"});
}

TEST_CASE("a module that began as a rendered fixture, and a reproducer that was edited, are kept") {
  const Sandbox box;
  box.family("f", "add.rn.f32");
  box.expect(0,
             "evidence capture; evidence show add_rn_f32 --out ../out; evidence show add_rn_f32 --out ../out; cp "
             "../out/fixture.ll fixtures/f.nvvm.ll; cp ../out/fixture.ll fixtures/mine.ll");
  for (const auto& [file, exit] : {std::pair("f.nvvm.ll", 2), std::pair("mine.ll", 0)}) {
    box.write(
        "probes/own.toml",
        fmt::format("fixture = '{}'\ntargets.llvm = {{}}\n[[probe]]\nid = 'k'\nkernel = 'probe_add_rn_f32'", file));
    box.expect(exit, "evidence capture --family f");
    box.expect(0, fmt::format("cmp ../out/fixture.ll fixtures/{}", file));
  }
  box.expect(2, "echo '; mine' >> ../out/fixture.ll; evidence show add_rn_f32 --out ../out", {"fixture.ll", "edited"});
  box.expect(0,
             "grep -q '; mine' ../out/fixture.ll; echo '; mine' >> fixtures/f.ll; evidence capture --family f; grep -q "
             "'; mine' "
             "fixtures/f.ll.edited-*",
             {"is kept as"});
}

TEST_CASE("no output replaces a file that is not earlier output") {
  const Sandbox box;
  box.family("f", "add.rn.f32");
  box.expect(0, "evidence capture; echo notes > notes.md; ln -s ledger/stages.jsonl link; git init -q; commit");
  for (const std::string file : {"ledger/stages.jsonl", "probes/f.toml", "probes/new.toml", "evidence.toml", "notes.md",
                                 "link", "../project/fixtures/f.ll"}) {
    box.expect(2, "evidence verify --junit " + file);
    box.expect(2, "evidence report --out " + file);
    box.expect(2, "evidence show add_rn_f32 --out " + file);
  }
  CHECK(box.run("git status --porcelain").out.empty());
  for (const std::string command :
       {"verify --junit r.xml", "report --out r.md", "report --out r.html", "report --out r.json"})
    box.expect(0, fmt::format("evidence {0}; evidence {0}", command));
}

TEST_CASE("output goes through a link or a pipe, and replaces neither") {
  const Sandbox box;
  box.family("f", "add.rn.f32");
  box.expect(
      0,
      R"(evidence capture; touch real.md; ln -s real.md link.md; evidence report --out link.md; test -L link.md; grep -q add_rn real.md
    mkfifo pipe; cat pipe > got & evidence report --out pipe; wait; test -p pipe; cmp got real.md)");
}

TEST_CASE("a family's text cannot start a CI command or break the JUnit file") {
  const Sandbox box;
  box.family("f", "add.rn.f32");
  const std::string family = box.read("probes/f.toml");
  box.write("probes/f.toml",
            family + R"(expect = [{ sass = { FMUL = 1 }, known_failure = "a\n::error::forged \uFFFF <&> \u0001" }])");
  const Ran shown = box.expect(
      0, "evidence capture; evidence show add_rn_f32 2>&1; evidence gate --arch sm_75 add_rn_f32 2>&1 || true",
      {"forged"});
  for (const std::string_view line : split(shown.out, '\n')) CHECK_FALSE(trim(line).starts_with("::"));
  box.write("probes/f.toml", family + R"("x\uFFFF\u0001<&>" = 1)");
  box.expect(2, "evidence verify --junit r.xml");
  box.expect(0, "python3 -c 'import xml.dom.minidom as x; print(x.parse(\"r.xml\").toxml())'", {"unknown key"});
}

TEST_CASE("input that would take too much memory or time is refused before it does", "[memory]") {
  const Sandbox box;
  Strings numbers;
  for (int i = 0; i < 10'000; ++i) numbers.push_back(std::to_string(i));
  box.write("probes/f.toml", fmt::format("targets.llvm = {{}}\n[[probe]]\nid = 'p${{n}}'\neach.n = [{}]\nsignature = "
                                         "'f32*512 (f32*512)'\nasm = 'x;'",
                                         fmt::join(numbers, ",")));
  box.expect(2, "ulimit -d 1000000; evidence capture", {"values in all"});
  std::string module = ".version 7.0\n.target sm_75\n";
  for (int i = 0; i < 40'000; ++i) module += fmt::format(".visible .entry k${}() {{ ret; }}\n", i);
  box.write("many.ptx", module);
  box.expect(2, "rm probes/f.toml; ulimit -t 20; evidence add many.ptx", {"10000"});
}

}  // namespace evidence
