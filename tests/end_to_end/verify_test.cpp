#include "support/sandbox.hpp"

namespace evidence {
namespace {

struct Captured : Sandbox {
  Captured() {
    family("sum", "add.rn.f32");
    expect(0, "evidence capture");
  }
};

}  // namespace

TEST_CASE("verify fails on any edit, with the exit code of its kind") {
  const Captured box;
  box.expect(0, "git init -q; commit");
  const std::vector<std::tuple<int, std::string, std::string>> edits = {
      {1, "sed -i s/add.rn/add.rz/ probes/sum.toml", "the family changed"},
      {1, "sed -i s/add.rn/add.rz/ fixtures/sum.ll", "fixtures/sum.ll"},
      {1, "rm fixtures/sum.ll", "fixtures/sum.ll"},
      {1, "rm ledger/evidence/*/*", "is missing"},
      {1, R"(sed -i 's/"sm_75"/"sm_75", "sm_90"/' evidence.toml)", "sum sm_90 llvm"},
      {1, "sed -i s/22.1.2/22.1.3/ ledger/toolchains/cuda-13.2.json", "the pins changed"},
      {4, "sed -i s/FADD/FMUL/ ledger/evidence/*/*", "sum.sm_75.llvm.json"},
      {4, "cp ledger/evidence/*/* ledger/evidence/cuda-13.2/sum.sm_80.llvm.json", "no seal names"},
      {4, "sed -i 2s/succeeded/refused/ ledger/stages.jsonl", "stages.jsonl:2"},
      {4, "rm ledger/stages.jsonl", "no seal names"},
      {4, "rm ledger/inputs/*.ll", ".ll is missing"},
      {4, "echo >> $(ls ledger/inputs/*.ll)", ".ll was altered"},
      {4, R"(sed -i 's/"format":2/"format":3/' ledger/stages.jsonl)", "format version 3"},
  };
  for (const auto& [exit, edit, phrase] : edits)
    box.expect(exit, "git reset -q --hard; git clean -qfd; " + edit + "; evidence verify", {phrase});
}

TEST_CASE("a newer format version is refused by name") {
  const Captured box;
  const std::string head = R"({"seal":"capture","format":3,"novelty":true)";
  box.write("ledger/stages.jsonl",
            fmt::format("{}{},\"hash\":\"{}\"}}\n", box.read("ledger/stages.jsonl"), head, sha256(head).hex()));
  for (const std::string command : {"verify", "capture", "log"})
    box.expect(3, "evidence " + command, {"format version 3", "upgrade"});
}

TEST_CASE("comments, CRLF and a byte-order mark change nothing") {
  const Captured box;
  box.expect(0, R"(echo '# a comment' >> probes/sum.toml
    find . -type f -exec sed -i 's/$/\r/; 1s/^/\xef\xbb\xbf/' {} +
    evidence verify; evidence capture)",
             {"1 reproduced", "1 unchanged"});
}

TEST_CASE("a forged record with correct hashes is caught by replay") {
  const Captured box;
  SECTION("an invented digest") {
    box.forge(capture_key("sum"), [](Json& evidence) { evidence["stages"][3]["output"] = sha256("invented").hex(); });
    box.expect(1, "evidence verify", {"diverged", "ptx_assembly"});
    box.expect(1, "evidence capture", {"not reproducible"});
  }
  SECTION("true digests, and invented counts") {
    box.forge(capture_key("sum"),
              [](Json& evidence) { evidence["probes"]["add_rn_f32"]["ptxas"]["sass"]["FADD"] = 2; });
    box.expect(1, "evidence verify", {"diverged", "FADD: recorded 2, replayed 1"});
  }
  box.expect(0, "evidence verify --no-replay");
}

TEST_CASE("a ledger with a hostile option or path runs nothing and writes nothing") {
  const Sandbox box;
  box.wrap_tool(Tool::llc, "touch \"$PROJECT/../ran\"");
  box.family("sum", "add.rn.f32");
  box.expect(0, "evidence capture; rm ../ran; git init -q; commit");
  const std::vector<std::function<void(Json&)>> changes = {
      [](Json& evidence) { evidence["stages"][2]["options"].push_back("-load=evil.so"); },
      [](Json& evidence) { evidence["stages"][2]["options"].push_back("-o ../written"); },
      [](Json& evidence) { evidence["stages"][2]["inputs"] = {{"../written", sha256("").hex()}}; }};
  for (const auto& change : changes) {
    box.forge(capture_key("sum"), change);
    for (const std::string command : {"verify", "audit"}) box.expect(4, "evidence " + command, {"nothing was run"});
    box.expect(0, "test ! -e ../ran; test ! -e ../written; git checkout -q .");
  }
  SealLine seal{.key = capture_key("../../../written"), .time = "2027-01-01T00:00:00Z"};
  box.write("ledger/stages.jsonl", box.read("ledger/stages.jsonl") + write_seal(seal) + '\n');
  box.expect(4, "evidence capture", {"stages.jsonl:6"});
  box.expect(4,
             "git checkout -q .; mv ledger/evidence ../outside; ln -s ../../outside ledger/evidence; rm "
             "../outside/*/*; evidence capture",
             {"symbolic link"});
  CHECK(list_folder(box.root() / "../outside/cuda-13.2").empty());
}

TEST_CASE("shards under GNU parallel cover every capture once") {
  const Sandbox box;
  box.family("a", "add.rn.f32", both_routes);
  box.family("b", "mul.rn.f32");
  box.expect(0, "evidence capture --arch sm_75,sm_80");
  box.expect(0, "parallel --will-cite -j 2 'evidence verify --shard {}/3 --json > ../shard{}' ::: 1 2 3");
  std::multiset<std::string> seen;
  for (const char* const file : {"../shard1", "../shard2", "../shard3"}) {
    const Json shard = Json::parse(box.read(file));
    CHECK(shard["counts"] == Json{{"reproduced", 2}});
    for (const Json& record : shard.at("records")) seen.insert(record.dump());
  }
  CHECK(std::set(seen.begin(), seen.end()).size() == 6);
  box.expect(2, "evidence verify --shard 9/9", {"empty"});
  box.expect(2, "evidence verify --shard 0/2");
}

TEST_CASE("CI gets JUnit, annotations on the family's line, and a step summary") {
  const Captured box;
  box.expect(0, "evidence verify --junit ../good.xml");
  box.edit("probes/sum.toml", "\"F*\" = 1", "\"<&>\" = 1");
  box.expect(1, "GITHUB_ACTIONS=true GITHUB_STEP_SUMMARY=../summary.md evidence verify --junit ../bad.xml",
             {"::error file=probes/sum.toml,line="});
  CHECK(box.read("../summary.md").contains("the family changed"));
  box.expect(0, R"(python3 -c "
import xml.etree.ElementTree as xml
assert len(xml.parse('../good.xml').findall('.//testcase')) == 1 and not xml.parse('../good.xml').findall('.//failure')
assert len(xml.parse('../bad.xml').findall('.//failure')) == 1")");
}

TEST_CASE("audit replays superseded captures of a deleted family, with the pins that recorded them") {
  const Sandbox box;
  for (const char* const instruction : {"add.rn.f32", "add.rz.f32"}) {
    box.family("sum", instruction, R"(llvm = { min = "sm_80" })");
    box.expect(0, "evidence capture");
  }
  box.expect(0, R"(rm probes/sum.toml; evidence capture
    sed 's/"cuda-12.9"/"cuda-13.2"/' ledger/toolchains/cuda-12.9.json > ledger/toolchains/cuda-13.2.json)");
  const std::string before = box.read("ledger/stages.jsonl");
  box.expect(0, "evidence audit --arch sm_80", {"2 reproduced", "superseded by", "retired"});
  box.expect(0, "evidence audit --arch sm_80 --toolchain cuda-12.9", {"2 equivalent"});
  box.expect(2, "evidence audit --arch sm_90");
  CHECK(box.read("ledger/stages.jsonl") == before);
}

TEST_CASE("audit with another toolchain names the first stage that diverged") {
  const Sandbox box;
  box.write(
      "probes/f.toml",
      "targets.llvm = {}\n[[probe]]\nid = 'p'\nsignature = 'f32 (f32, f32)'\nbody = '%r = fdiv fast float %a, %b'");
  box.expect(0, "evidence capture --arch sm_80");
  box.expect(1, "evidence audit --toolchain cuda-12.9", {"diverged", "first at backend_codegen"});
}

}  // namespace evidence
