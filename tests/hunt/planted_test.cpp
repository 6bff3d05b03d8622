// Whole hunts against faults that are planted in the compilers.
#include "hunt/lift.hpp"
#include "hunt/write.hpp"
#include "project/project.hpp"
#include "support/model_gpu.hpp"
#include "support/sandbox.hpp"

namespace evidence {
namespace {

constexpr std::size_t among_the_samples = 1'000'000;

// Gives `from` the mnemonic `to` wherever an instruction that starts with `reader` takes its result.
void plant_before(std::string& ptx, const std::string& from, const std::string& to, const std::string& reader) {
  for (std::size_t at = ptx.find(from); at != std::string::npos; at = ptx.find(from, at + 1)) {
    const std::size_t comma = ptx.find(',', at);
    const std::size_t name = ptx.find_last_of(" \t", comma) + 1;
    const std::string result = ptx.substr(name, comma - name);
    const auto reads_it = [&](std::string_view line) {
      return line.contains(reader) && (line.contains(", " + result + ',') || line.contains(", " + result + ';'));
    };
    if (std::isspace(ptx[at - 1]) != 0 &&
        std::ranges::any_of(split(std::string_view(ptx).substr(comma), '\n'), reads_it))
      ptx.replace(at, from.size(), to);
  }
}

// A lost negation before a minimum or a maximum of any width, which -O0 does not have, and a funnel shift that wraps
// where it should clamp.
void plant_two_faults(std::string& ptx, const Strings& options) {
  for (const std::string reader : {"max.", "min."}) {
    if (!std::ranges::contains(options, "-O0")) plant_before(ptx, "neg.s", "mov.s", reader);
  }
  ptx = replace_all(replace_all(ptx, "shf.l.clamp", "shf.l.wrap"), "shf.r.clamp", "shf.r.wrap");
}

Strings programs_of(const Hunted& hunted) {
  Strings programs;
  for (const Group& group : hunted.groups) programs.push_back(brief_program(group.example));
  std::ranges::sort(programs);
  return programs;
}

const Group& group_with(const Hunted& hunted, std::string_view text) {
  INFO(fmt::format("{}", fmt::join(programs_of(hunted), "\n")));
  const auto found = std::ranges::find_if(
      hunted.groups, [&](const Group& group) { return brief_program(group.example).contains(text); });
  REQUIRE(found != hunted.groups.end());
  return *found;
}

}  // namespace

TEST_CASE("a hunt reduces planted faults, groups their variants, and knows them once their probes are pinned") {
  const Sandbox box;
  ModelGpu gpu;
  gpu.in_ptxas = plant_two_faults;
  gpu.plan.first = among_the_samples;
  gpu.plan.programs = 12'000;
  gpu.observer.on_group = [&](const Group& group, const Bench& bench) {
    write_group(group, bench, {}, box.root() / "hunt");
  };
  const Hunted hunted = gpu.run();
  INFO(fmt::format("{}", fmt::join(programs_of(hunted), "\n")));
  REQUIRE(hunted.groups.size() == 2);
  CHECK(hunted.unconfirmed.empty());

  const Group& negation = group_with(hunted, "neg.s");
  CHECK(negation.example.sketch.steps.size() == 2);
  CHECK(negation.failures > 20);
  CHECK(negation.stage == "ptxas, not below -O1");
  for (const SketchInput& input : negation.example.sketch.inputs)
    CHECK(intricacy(input.witness, input.width) <= intricacy(1, 32));
  const Group& shift = group_with(hunted, "shf.");
  CHECK(brief_program(shift.example) == "shf.l.clamp.b32 $r, $a, $b, $c;");
  CHECK(shift.stage == "ptxas, even at -O0");

  // Its probes are families as they stand, and the real compilers make what they claim.
  box.expect(0,
             "cp hunt/*/*.toml probes/ && evidence capture --arch sm_90 && grep -l runtime_failure probes/* && grep "
             "examples probes/*");
  box.expect(0, "cat hunt/shf_*/report.md", {"ptxas, even at -O0", "Right value", "shf.l.clamp.b32"});
  gpu.plan.pinned = pinned_faults(Project(box.root()).families({}, Workers()), gpu.plan.target, {});
  gpu.plan.seed = 2;
  gpu.plan.programs = 4000;
  gpu.observer.on_group = [](const Group&, const Bench&) {};
  const Hunted again = gpu.run();
  REQUIRE(again.groups.size() == 2);
  CHECK(group_with(again, "neg.s").pinned.ends_with(name_of_group(negation)));
  CHECK(group_with(again, "shf.").pinned.ends_with(name_of_group(shift)));
  CHECK(pinned_faults(Project(box.root()).families({}, Workers()), Target::named("sm_80"), {}).empty());
}

TEST_CASE("a hunt steers away from the shapes that it knows, and from no others") {
  ModelGpu gpu;
  gpu.in_ptxas = plant_two_faults;
  gpu.plan.first = among_the_samples;
  gpu.plan.programs = 4000;
  const Hunted hunted = gpu.run();
  const Ground& ground = *hunted.grounds.front();
  std::size_t faulty = 0;
  std::size_t avoided = 0;
  for (std::size_t number = 2 * among_the_samples; number < (2 * among_the_samples) + 10'000; ++number) {
    const Sketch sketch = ground.composer.compose(number);
    if (!sketch.is_well_formed()) continue;
    const std::string text = '\n' + sketch_as_ptx(sketch);
    std::string planted = text;
    plant_two_faults(planted, {});
    faulty += planted == text ? 0 : 1;
    if (!ground.shapes.are_in(sketch)) continue;
    ++avoided;
    REQUIRE(planted != text);
  }
  CHECK(avoided > faulty / 2);

  // A crash in a program that is known to compute wrongly is another fault.
  Failure failure = hunted.groups.front().example;
  CHECK(ground.shapes.explain(failure) == 0);
  failure.symptom = Symptom::crash;
  CHECK_FALSE(ground.shapes.explain(failure));
}

TEST_CASE("a hunt finds nothing where nothing is planted, and its shards share the programs") {
  ModelGpu gpu;
  gpu.plan.first = among_the_samples;
  gpu.plan.programs = 3000;
  const Hunted whole = gpu.run();
  CHECK(whole.groups.empty());
  CHECK(whole.unconfirmed.empty());
  CHECK(whole.tallies.at(Route::ptx).tried > 2950);
  std::size_t tried = 0;
  for (const std::size_t number : {1, 2}) {
    gpu.plan.shard = {.number = number, .count = 2};
    const std::size_t part = gpu.run().tallies.at(Route::ptx).tried;
    CHECK(part > 1000);
    tried += part;
  }
  CHECK(tried == whole.tallies.at(Route::ptx).tried);
}

TEST_CASE("a tool's crash or hang and a kernel's fault are results, and a fault that needs company is unconfirmed") {
  ModelGpu gpu;
  gpu.plan.first = among_the_samples;
  gpu.plan.programs = 1500;
  gpu.breaks = [](const Invocation& invocation) -> std::optional<ToolResult> {
    const std::string& ptx = invocation.inputs[0].content.bytes();
    if (ptx.contains("brev.b64")) return ToolResult{.outcome = Outcome::crashed, .reason = "Segmentation fault"};
    if (ptx.contains("clz.b64")) return ToolResult{.outcome = Outcome::timed_out, .reason = "no result"};
    return std::nullopt;
  };
  gpu.in_ptxas = [](std::string& ptx, const Strings& /*options*/) {
    if (ptx.contains("popc.b64")) ptx += "trap;";
    if (ptx.contains("brev.b32")) ptx += "bra forever;";
    if (!ptx.contains("[row+0]")) ptx = replace_all(ptx, "cnot.b32", "not.b32");
  };
  const Hunted hunted = gpu.run();
  CHECK(programs_of(hunted) == Strings{"brev.b32 $r, $a;", "brev.b64 $r, $a;", "clz.b64 $r, $a;", "popc.b64 $r, $a;"});
  CHECK(group_with(hunted, "brev.b32").example.symptom == Symptom::never_ends);
  CHECK(group_with(hunted, "brev.b64").example.symptom == Symptom::crash);
  CHECK(group_with(hunted, "clz").example.symptom == Symptom::hang);
  CHECK(group_with(hunted, "popc").example.symptom == Symptom::faults);
  REQUIRE(!hunted.unconfirmed.empty());
  CHECK(brief_program(hunted.unconfirmed.front()).contains("cnot.b32"));
}

TEST_CASE("a hunt on IR blames llc for what its PTX computes, and takes the faults of ptxas to PTX") {
  ModelGpu gpu;
  gpu.plan.routes = {Route::llvm};
  gpu.plan.programs = 160;
  gpu.in_llc = [](std::string& ptx) { ptx = replace_all(ptx, "min.u64", "min.s64"); };
  gpu.in_ptxas = [](std::string& ptx, const Strings& /*options*/) { ptx = replace_all(ptx, "shr.s32", "shr.u32"); };
  const Hunted hunted = gpu.run();
  INFO(fmt::format("{}", fmt::join(programs_of(hunted), "\n")));
  REQUIRE(hunted.groups.size() == 2);
  CHECK(group_with(hunted, "llvm.umin.i64").stage == "llc");
  CHECK(group_with(hunted, "shr.s32 $r, $a, $b;").example.route == Route::ptx);

  // From a bundle, the same is found with no llc.
  const auto launch = std::exchange(gpu.plan.launch, {});
  const Scratch folder;
  BundleWriter writer(folder.path());
  write_carried(gpu.run().compiled, writer);
  const Carried carried = read_carried(folder.path());
  gpu.plan.launch = launch;
  gpu.plan.carried = &carried;
  gpu.breaks = [](const Invocation& invocation) -> std::optional<ToolResult> {
    if (invocation.tool != Tool::ptxas) throw Error(Exit::unchecked, "there is no {} here", invocation.tool);
    return std::nullopt;
  };
  const Hunted from_bundle = gpu.run();
  CHECK(programs_of(from_bundle) == programs_of(hunted));
  CHECK(group_with(from_bundle, "llvm.umin.i64").stage == "llc");
  CHECK(!group_with(from_bundle, "llvm.umin.i64").is_reduced);
}

TEST_CASE("a fault that needs a loop beside it is joined with one, and confirmed") {
  ModelGpu gpu;
  gpu.plan.first = among_the_samples;
  gpu.plan.programs = 4000;
  gpu.in_kernel = [](std::string& ptx) {
    if (ptx.contains("bra again")) ptx = replace_all(ptx, "div.u", "rem.u");
  };
  const Hunted hunted = gpu.run();
  CHECK(hunted.unconfirmed.empty());
  for (const std::string& program : programs_of(hunted))
    CHECK((program.contains("div.u") && program.contains("bra again")));
  CHECK(group_with(hunted, "selp").example.symptom == Symptom::wrong);
}

TEST_CASE("the PTX of a program on vectors is read back lane by lane") {
  const Repertoire ptx(Route::ptx, all_verbs(Route::ptx));
  const Failure failure{
      .sketch = {.inputs = {{.width = 32, .witness = 0x7'0002}}},
      .ptx = Blob(".entry k0() { ld.volatile.global.v2.b16 {%rs1, %rs2}, [%rd1+8]; sub.s16 %rs3, %rs2, %rs1;"
                  "st.volatile.global.b16 [%rd1], %rs3; }"),
      .placement = {.inputs = {8}}};
  CHECK(make_quiz(lift_from_ptx(failure, ptx).value(), Route::ptx, {.threads = 1}, 0).value().right.front().bits == 5);
}

}  // namespace evidence
