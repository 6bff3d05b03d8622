// Probes that are derived from LLVM's table of intrinsics, and the table that ships for them all.
#include "probe/fixture.hpp"
#include "probe/lookup.hpp"
#include "project/project.hpp"
#include "support/sandbox.hpp"
#include "toolchain/locations.hpp"

namespace evidence {
namespace {

Strings names_in_libllvm(const Sandbox& box) {
  box.expect(
      0, shell_words({"evidence", "host", "llc", loaded_libllvm(installed_tool(Tool::llc)).value(), "-o", "../table"}));
  const std::string table = box.read("../table");
  Strings names;
  for (const std::string_view item : split(table, '\0')) names.emplace_back(item.substr(0, item.find(' ')));
  return names;
}

// A kernel that calls the probe's intrinsic, as llc alone would be given it.
std::string bare_module(const Probe& probe) {
  return render_fixture({&probe}, {.route = Route::llvm, .llvm_release = 22}, false).module.bytes();
}

}  // namespace

TEST_CASE("derive writes ordinary families, with each type and immediate that works, and lists its findings") {
  const Sandbox box;
  box.family("f", "add.rn.f32");
  const std::string derive =
      "evidence derive 'llvm.nvvm.ex2.approx' tcgen05.mma.shared tex.1d.array.v4f32.f32 'texsurf.handle*' vote.ballot";
  box.expect(0, derive, {"left out", "metadata"});
  const std::string text = box.read("probes/nvvm_other.toml");
  for (const char* const part :
       {R"("llvm.nvvm.ex2.approx.v2f16")", R"(ptx = { "ex2.approx.f32" = 1 })", "kind::i8", "cta_group::2"})
    CHECK(text.contains(part));
  CHECK_FALSE(text.contains("ex2.approx.f64"));
  CHECK(box.read("probes/nvvm_removed.toml").contains(R"(min = "sm_30", below = "sm_80")"));

  box.expect(0,
             "evidence floor --record --family 'nvvm_*'; evidence capture; evidence gate --arch sm_87 "
             "llvm.nvvm.ex2.approx.f16");
  const Json findings = box.expect(0, "evidence report --json").json().at("tool_findings");
  const auto crash =
      std::ranges::find_if(findings, [](const Json& one) { return one.at("cause").dump().contains("ptxas crashed"); });
  REQUIRE(crash != findings.end());
  box.expect(1, crash->at("reproducer").get<std::string>(), {"ptxas crashed"});
  box.expect(139, "repro/remake.sh");

  box.expect(0, derive, {"Wrote 0 probes"});
  box.expect(0, "evidence capture --toolchain cuda-12.9", {"nvvm_other.toml"});
  box.expect(2, "evidence derive no.such.thing", {"no.such.thing"});
}

TEST_CASE("nearly all of LLVM's NVVM intrinsics are in the shipped table, and the manual lists the rest") {
  const Project project(SOURCE_FOLDER);
  const ProbeIndex index(project.families({}, Workers()));
  const std::string manual = read_text(SOURCE_FOLDER "/docs/catalog.md", limits::mib);
  const Strings all = names_in_libllvm(Sandbox());
  std::size_t probed = 0;
  for (const std::string& intrinsic : all) {
    INFO(intrinsic);
    const bool found = !index.find(intrinsic).empty();
    probed += found ? 1 : 0;
    if (!found) CHECK(manual.contains('`' + intrinsic + '`'));
  }
  CHECK(all.size() == 2569);
  CHECK(probed >= 2540);
}

// EVIDENCE_TEST_PAIRS=1000 takes more of the same sequence.
TEST_CASE("gate agrees with bare llc and ptxas on seeded pairs of an intrinsic and a target") {
  const Sandbox box;
  const Project project(SOURCE_FOLDER);
  const Pins pins = project.pins("");
  const ProbeIndex index(project.families({}, Workers()));
  const Strings all = names_in_libllvm(box);
  std::vector<Target> targets;
  std::ranges::copy_if(std::views::keys(pins.abilities.llc), std::back_inserter(targets),
                       [&](Target target) { return pins.abilities.assembly_target(target).has_value(); });
  const char* const asked = std::getenv("EVIDENCE_TEST_PAIRS");
  std::mt19937_64 random = seeded(15);
  std::map<bool, int> answers;
  for (std::int64_t left = parse_count(asked == nullptr ? "80" : asked).value_or(0); left > 0;) {
    const std::string& name = all[random() % all.size()];
    const Target target = targets[random() % targets.size()];
    const std::vector<PtxVersion> versions(pins.abilities.ptx.find(pins.abilities.llc.at(target)),
                                           pins.abilities.ptx.end());
    const PtxVersion version = random() % 2 == 0 ? versions.back() : versions[random() % versions.size()];
    const std::vector<ProbeRef> forms = index.find(name);
    if (forms.empty()) continue;
    --left;
    const bool compiles = std::ranges::any_of(forms, [&](const ProbeRef& form) {
      box.write("k.ll", bare_module(*form.probe));
      return box.run(fmt::format("{} -mcpu={} -mattr={} k.ll -o k.ptx && {} -arch={} k.ptx -o k.cubin",
                                 installed_tool(Tool::llc).string(), target, version.feature(),
                                 installed_tool(Tool::ptxas).string(), pins.abilities.assembly_target(target).value()))
                 .exit == 0;
    });
    const Ran gate =
        box.run(fmt::format(R"(evidence -C "$SOURCE" gate --route llvm --arch {} --ptx {} {})", target, version, name));
    INFO(gate.command << '\n' << gate.err);
    CHECK(gate.exit == (compiles ? 0 : 1));
    ++answers[compiles];
  }
  CHECK(answers[true] > 10);
  CHECK(answers[false] > 10);
}

}  // namespace evidence
