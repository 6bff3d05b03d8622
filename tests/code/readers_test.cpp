#include "code/cubin.hpp"
#include "code/ir.hpp"
#include "code/ptx.hpp"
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
  CHECK(module.externals == std::set<std::string>{"missing"});
  CHECK(module.functions.size() == 3);
  CHECK(module.functions.at("first").opcodes ==
        Opcodes{{"bra", 1}, {"call", 1}, {"max.f32", 2}, {"mov.u32 %laneid", 1}, {"ret", 1}});
  CHECK(read_ptx(replace_all(tricky_ptx, "$L__top", "$L__x")).functions.at("first").code ==
        module.functions.at("first").code);
  CHECK(read_ptx(replace_all(tricky_ptx, "%f1, %f1, %f2", "%f1, %f2, %f1")).functions.at("first").code !=
        module.functions.at("first").code);
}

TEST_CASE("the PTX and IR readers stay inside cut and mutated text") {
  auto random = seeded(2);
  const std::string ir = read_text(SOURCE_FOLDER "/tests/cases/bad_constraint.ll", limits::module_bytes);
  for (int i = 0; i < 3000; ++i) {
    const std::string ptx = mutated(std::string(tricky_ptx), random);
    for (const auto& [name, function] : read_ptx(ptx).functions) {
      REQUIRE((function.body <= function.end && function.end <= ptx.size()));
      REQUIRE(std::cmp_greater_equal(ptx_listing(ptx, name, function).size(), count_matching(function.opcodes, "*")));
    }
    const std::string text = mutated(ir, random);
    for (const auto& [name, function] : read_ir(text).functions)
      REQUIRE((function.body <= function.end && function.end <= text.size()));
  }
}

TEST_CASE("a cut cubin is refused, and a mutated one is refused or read") {
  const Sandbox box;
  const std::string cubin = assembled(box, ".global .u32 g;\n.visible .entry k() { st.global.u32 [g], 1; ret; }");
  REQUIRE(read_cubin(cubin).functions.at("k").kernel);
  for (std::size_t size = 0; size < cubin.size() / 2; ++size)
    REQUIRE_THROWS_AS(read_cubin(cubin.substr(0, size)), Error);
  auto random = seeded(3);
  int refused = 0;
  for (int i = 0; i < 6000; ++i) {
    std::string bytes = cubin;
    bytes[random() % bytes.size()] = static_cast<char>(random());
    try {
      for (const auto& [name, function] : read_cubin(i % 3 == 0 ? mutated(cubin, random) : bytes).functions)
        REQUIRE(function.text.size() < 2 * cubin.size());
    } catch (const Error&) {
      ++refused;
    }
  }
  CHECK(refused > 100);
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
