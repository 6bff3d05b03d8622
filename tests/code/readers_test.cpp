#include <ranges>

#include "code/cubin.hpp"
#include "code/elf.hpp"
#include "code/ir.hpp"
#include "code/ptx.hpp"
#include "code/reach.hpp"
#include "support/sandbox.hpp"

namespace evidence {
namespace {

constexpr std::string_view tricky_ptx = R"(.version 7.0
.target sm_75
.address_size 64
.extern .func missing();
.global .u32 table[2] = {1, 2};
.func helper() { ret; }
// .entry commented() { sin.approx.f32 %f1, %f1; }
.visible .entry first(.param .u64 first_param_0)
{
  .reg .f32 %f<3>; .reg .pred %p<2>; .reg .b32 %r<2>;
  .pragma "sin.approx.f32;";
  /* sin.approx.f32 %f1, %f1; */
  mov.u32 %r1, %laneid;
$L__top:
  { .reg .f32 t; max.f32 t, %f1, %f2; }
  @!%p1 max.f32
      %f1, %f1, %f2;
  @%p1 bra $L__top;
  call helper;
  ret;
}
.visible .entry second() { cos.approx.f32 %f1, %f1; ret; }
)";

std::string assembled(const Sandbox& box, const std::string& body, const std::string& options = "") {
  box.write("in.ptx", ".version 7.0\n.target sm_75\n.address_size 64\n" + body);
  box.expect(0, shell_words({installed_tool(Tool::ptxas)}) + " -arch=sm_75 in.ptx -o out.cubin " + options);
  return box.read("out.cubin");
}

}  // namespace

TEST_CASE("PTX is read by tokens: comments, strings and other kernels count for nothing") {
  const PtxModule module = read_ptx(tricky_ptx);
  CHECK(module.target == Target::named("sm_75"));
  CHECK(module.externals() == Strings{"missing"});
  CHECK(std::ranges::count_if(std::views::values(module.symbols), &Symbol::has_body) == 3);
  CHECK(module.symbols.at("table").kind == Symbol::Kind::data);
  CHECK(module.symbols.at("first").instructions.at(2).operands == Strings{"%f1", "%f1", "%f2"});
  CHECK(module.symbols.at("first").instructions.at(2).guard == "!%p1");
  CHECK(count_opcodes(module.symbols.at("first").instructions) ==
        Opcodes{{"bra", 1}, {"call", 1}, {"max.f32", 2}, {"mov.u32 %laneid", 1}, {"ret", 1}});
  CHECK(read_ptx(replace_all(tricky_ptx, "$L__top", "$L__x")).symbols.at("first").code ==
        module.symbols.at("first").code);
  CHECK(read_ptx(replace_all(tricky_ptx, "%f1, %f1, %f2", "%f1, %f2, %f1")).symbols.at("first").code !=
        module.symbols.at("first").code);
}

TEST_CASE("a kernel reaches functions through calls, tables, aliases and pointers") {
  const Symbols symbols = read_ptx(R"(.version 7.0
.target sm_75
.func called() { ret; }
.func tabled() { ret; }
.func aliased() { ret; }
.func unused() { ret; }
.func other_name();
.alias other_name, aliased;
.global .u64 inner[1] = {tabled};
.global .u64 outer[1] = {generic(inner)};
.func %odd() { ret; }
.entry oddly() { .loc 1 2 3, function_name $L__x+4, inlined_at 1 2 3 call %odd; ret; }
.entry direct() { call called; call other_name; ret; }
.entry by_table() { mov.u64 %rd1, outer; ret; }
.entry by_pointer() { p: .callprototype ()_ (); call %rd1, (), p; ret; }
)")
                              .symbols;
  using Names = std::set<std::string>;
  CHECK(reached_from(symbols, "direct") == Names{"direct", "called", "other_name", "aliased"});
  CHECK(reached_from(symbols, "by_table") == Names{"by_table", "outer", "inner", "tabled"});
  CHECK(reached_from(symbols, "oddly") == Names{"oddly", "%odd"});
  CHECK(reached_from(symbols, "by_pointer").contains("tabled"));
  CHECK_FALSE(reached_from(symbols, "by_pointer").contains("unused"));
}

TEST_CASE("the PTX and IR readers stay inside cut and mutated text") {
  auto random = seeded(2);
  const std::string ir = read_text(SOURCE_FOLDER "/tests/cases/bad_constraint.ll", limits::module_bytes);
  for (int i = 0; i < 3000; ++i) {
    const std::string ptx = mutated(std::string(tricky_ptx), random);
    for (const auto& [name, function] : read_ptx(ptx).symbols) {
      REQUIRE((function.body <= function.end && function.end <= ptx.size()));
      REQUIRE(ptx_listing(function).size() >= function.instructions.size());
    }
    const std::string text = mutated(ir, random);
    for (const auto& [name, function] : read_ir(text).symbols)
      REQUIRE((function.body <= function.end && function.end <= text.size()));
  }
}

TEST_CASE("a cut cubin is refused, and a mutated one is refused or read") {
  const Sandbox box;
  const std::string cubin = assembled(box, ".global .u32 g;\n.visible .entry k() { st.global.u32 [g], 1; ret; }");
  const MachineFunction original = read_cubin(cubin).functions.at("k");
  REQUIRE(original.kernel);
  for (std::size_t size = 0; size < cubin.size(); ++size) {
    INFO("cut to " << size << " of " << cubin.size());
    REQUIRE(is_cut_elf(cubin.substr(0, size)));
    REQUIRE_THROWS_AS(read_cubin(cubin.substr(0, size)), Error);
  }
  REQUIRE_FALSE(is_cut_elf(cubin));
  auto random = seeded(3);
  int refused = 0;
  int changed = 0;
  for (int i = 0; i < 6000; ++i) {
    std::string bytes = cubin;
    bytes[random() % bytes.size()] = static_cast<char>(random());
    if (i % 3 == 0) bytes = mutated(cubin, random);
    std::optional<Cubin> read;
    try {
      read = read_cubin(bytes);
    } catch (const Error&) {
      ++refused;
      continue;
    }
    // What is read as code is in the file, and other code never has the identity of the original.
    for (const auto& [name, function] : read->functions) {
      REQUIRE(bytes.contains(function.text));
      if (function.text == original.text) continue;
      ++changed;
      REQUIRE(function.own != original.own);
    }
  }
  CHECK(refused > 100);
  CHECK(changed > 100);
}

TEST_CASE("a cubin's target has its variant, and its shared memory is what ptxas -v says") {
  const Sandbox box;
  const std::string target = GENERATE("sm_75", "sm_90", "sm_90a", "sm_100", "sm_100f", "sm_100a", "sm_120a");
  box.write("in.ptx", R"(.version 8.8
.target sm_75
.address_size 64
.visible .entry k(.param .u32 p) {
  .shared .align 4 .b8 tile[256]; .reg .b32 i, a;
  ld.param.u32 i, [p]; mov.u32 a, tile; add.u32 a, a, i; st.volatile.shared.u32 [a], i; ret;
})");
  box.expect(0, fmt::format("{} -v -arch={} in.ptx -o out.cubin", shell_words({installed_tool(Tool::ptxas)}), target),
             {" 256 bytes smem"});
  const Cubin cubin = read_cubin(box.read("out.cubin"));
  CHECK(cubin.target.name() == target);
  CHECK(cubin.functions.at("k").resources.shared == 256);
}

TEST_CASE("a kernel's identity ignores its name and ptxas's options, and covers its launch bounds") {
  const Sandbox box;
  const auto own = [&](const std::string& name, const std::string& directive, const std::string& options) {
    const std::string body = fmt::format(
        ".visible .entry {}(.param .u64 p) {} {{ .reg .b64 a; ld.param.u64 a, [p]; st.global.u32 [a], 1; ret; }}", name,
        directive);
    return read_cubin(assembled(box, body, options)).functions.at(name).own;
  };
  CHECK(own("k", "", "") == own("another", "", "-v"));
  CHECK(own("k", "", "") != own("k", ".maxntid 64", ""));
}

}  // namespace evidence
