#include "support/sandbox.hpp"

namespace evidence {

TEST_CASE("report gives the same bytes with no compiler, and --check sees an old copy") {
  const Sandbox box;
  box.family("f", "add.rn.f32", both_routes);
  box.expect(2, "evidence report", {"no evidence"});
  box.expect(0, "evidence capture; cp -r . ../copy");
  for (const std::string format : {"md", "html", "json"})
    box.expect(0, fmt::format("evidence report --out R.{0}; EVIDENCE_HOME=../nothing evidence -C ../copy -j 1 report "
                              "--format {0} | cmp - R.{0}",
                              format));
  const Json probe = Json::parse(box.read("R.json")).at("probes").at(0);
  CHECK(probe["instructions"] == Json{"add.rn.f32"});
  CHECK(probe["targets"]["nvvm"] == Json{"sm_75"});
  CHECK(probe["runtime"] == "unexecuted");
  CHECK(probe["captures"][0]["evidence"] == sha256(box.read(capture_key("f").evidence_file())).hex());
  box.expect(0, "sed -i 's/$/\\r/' R.md; evidence report --check R.md", {"up to date"});
  box.expect(1, "evidence capture --arch sm_80; evidence report --check R.md", {"out of date"});
  box.edit("probes/f.toml", "$a, $b", "$b, $a");
  CHECK(box.expect(1, "evidence report --json", {"stale"}).json()["probes"][0]["targets"]["llvm"].empty());
}

TEST_CASE("the committed catalog is broad, small, and shows measured errors beside their bounds") {
  const Sandbox box;
  const Json catalog = box.expect(0, "evidence -C \"$SOURCE\" report --json").json();
  CHECK(catalog.at("probes").size() >= 1200);
  for (const Json& probe : catalog.at("probes")) {
    INFO(probe.at("id"));
    const std::string family = probe.at("family").get<std::string>();
    const bool has_one_route = family.starts_with("nvvm_") || family.starts_with("wrong_") ||
                               family == "old_intrinsics" || family == "round_trips";
    const Strings routes =
        has_one_route ? Strings{family == "wrong_libnvvm" ? "nvvm" : "llvm"} : Strings{"llvm", "nvvm"};
    for (const std::string& route : routes) {
      REQUIRE(probe.at("measured").contains(route));
      if (family.starts_with("nvvm_")) continue;  // its table is its evidence where no target of the project has it
      const auto has_evidence = [&](const Json& cell) {
        return cell.at("route") == route && cell.at("status") != "stale";
      };
      CHECK(std::ranges::any_of(probe.at("captures"), has_evidence));
    }
  }
  std::set<std::string> ran;
  std::set<std::string> compared;
  const Ledger ledger = Ledger::open(SOURCE_FOLDER);
  for (const Key& key : ledger.keys()) {
    if (key.kind != Kind::runtime || ledger.standing(key).state != Standing::State::sealed) continue;
    for (const auto& [id, row] : ledger.facts<RuntimeFacts>(key).probes) {
      ran.insert(key.family + '/' + id);
      if (row.check == RunCheck::comparison) compared.insert(key.family + '/' + id);
    }
  }
  CHECK(ran.size() >= 800);
  CHECK(compared.size() * 20 <= ran.size());
  CHECK(std::stoul(box.run("du -sb \"$SOURCE/ledger\"").out) < 32'000'000);
  box.expect(0, "evidence -C \"$SOURCE\" report", {"abs 2^-20.55", "abs 2^-20.43", "| scalbnf |", "sanity check"});
}

TEST_CASE("in Firefox, the page answers questions about the whole table, and text stays text", "[browser]") {
  const Sandbox box;
  const std::string hostile = "</script><img src=x onerror=document.body.remove()><!--";
  box.family("few", "add.rn.f32");
  box.write("probes/few.toml",
            fmt::format("summary = '{0}'\n{1}expect = [{{ ptx = {{ exit = 1 }}, known_failure = '{0}' }}]", hostile,
                        box.read("probes/few.toml")));
  box.expect(
      0, R"(evidence capture; evidence report --out hostile.html; evidence -C "$SOURCE" report --out "$PWD/whole.html"
    HOME=$TMPDIR LD_LIBRARY_PATH=$BROWSER_PREFIX/lib "$BROWSER_PREFIX/bin/python3" -B "$SOURCE/tests/end_to_end/drive_page.py")");
  CHECK(fs::file_size(box.root() / "whole.html") < 4'000'000);
}

TEST_CASE("outside any project, the built-in table answers, and init takes a part of the catalog") {
  const Sandbox box;
  box.expect(0, "cd ..; evidence gate --arch sm_90 llvm.nvvm.rcp.rn.f", {"built-in table", "supported on sm_90"});
  box.expect(1, "cd ..; evidence gate --arch sm_72 tanh_approx_f32");
  box.expect(0, "cd ..; evidence report --family redux --out redux.md; grep -q redux_sync_add redux.md");
  box.expect(0, "cd ..; evidence show abs_max_s32 --arch sm_90 --out repro; cat repro/remake.sh",
             {"# Affected releases: CUDA 12.6 or newer"});
  const auto gate_module = [&](int exit, const std::string& instruction, const std::string& phrase) {
    box.write("../m.ll", fmt::format(R"(target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @k(ptr %p, float %a, float %b) {{
  %r = {}
  store float %r, ptr %p
  ret void
}})",
                                     instruction));
    box.expect(exit, "cd ..; evidence gate --arch sm_90 m.ll", {phrase});
  };
  gate_module(1, "frem nnan float 7.0, %b", "it has `frem float`, and wrong_llc/frem_7c6f");
  gate_module(0, "fdiv float %a, %b", "supported");
  box.expect(2, "cd ..; evidence capture", {"no evidence.toml"});
  box.expect(2, "evidence gate --arch sm_90 llvm.nvvm.rcp.rn.f");
  box.expect(0,
             "cd ..; evidence init part --family 'scalar_*,REDUX'; [ $(ls part/probes | wc -l) -lt 9 ]; ls part/probes",
             {"redux.toml", "scalar_math.toml"});
  box.expect(2, "cd ..; evidence init none --family scalar_mat; ", {"scalar_math"});
  box.expect(0, "[ ! -e ../none ]");
}

}  // namespace evidence
