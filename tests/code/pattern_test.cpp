#include "code/pattern.hpp"

#include "code/demangle.hpp"
#include "code/directives.hpp"
#include "code/ptx.hpp"
#include "code/release.hpp"
#include "code/sass.hpp"
#include "code/synonyms.hpp"
#include "probe/values.hpp"
#include "support/sandbox.hpp"

namespace evidence {
namespace {

int count_in_ptx(const std::string& pattern, const std::string& body, const std::string& signature = "void ()") {
  const Signature types = Signature::parse(signature).value();
  const std::vector<ValueSlot> slots = value_slots(types);
  const PtxModule module = read_ptx(".entry k() { .reg .b32 %r<9>; .reg .b64 %rd<9>; .reg .pred %p<9>; " + body + " }");
  const Symbol& kernel = module.symbols.at("k");
  const Origins origins(kernel, slots);
  const InstructionPattern compiled(with_slot_names(pattern, types).value_or(pattern), {.slots = slots});
  Sighting sighting;
  for (std::size_t i = 0; i < kernel.instructions.size(); ++i)
    compiled.look_at({.instruction = kernel.instructions[i], .origins = &origins, .position = i}, true, sighting);
  return total(sighting.matched);
}

bool matches_sass(const std::string& pattern, const std::string& text) {
  Sighting sighting;
  InstructionPattern(pattern, {})
      .look_at({.level = Level::sass, .instruction = read_sass("/*0000*/ " + text + " ;").at(0)}, true, sighting);
  return !sighting.matched.empty();
}

// A rendered kernel of `i32 (i32, i32)` around an operation that makes %r0 of %r1 and %r2.
std::string kernel_around(const std::string& operation) {
  return "ld.param.b64 %rd0, [k_param_0]; ld.param.b64 %rd1, [k_param_1]; ld.param.b64 %rd2, [k_param_2];"
         "add.s64 %rd3, %rd1, %rd8; ld.volatile.global.b32 %r1, [%rd3]; ld.volatile.global.b32 %r2, [%rd2];" +
         operation + " st.volatile.global.b32 [%rd0], %r0;";
}

}  // namespace

TEST_CASE("a PTX pattern sees operands, and numbers by value") {
  const auto [pattern, body, count] = GENERATE(table<std::string, std::string, int>({
      {"and.b32 _, _, 31", "and.b32 %r1, %r2, 0x1f;", 1},
      {"and.b32 _,_,0x1F;", "and.b32 %r1, %r2, 037;", 1},
      {"and.b32 _, _, 3", "and.b32 %r1, %r2, 31;", 0},
      {"and.b32 _, _, -1", "and.b32 %r1, %r2, 0xffffffffU;", 1},
      {"and.b64 _, _, -1", "and.b64 %rd1, %rd2, 0xffffffff;", 0},
      {"and.b16 _, _, -1", "and.b16 %r1, %r2, 65535;", 1},
      {"and.b16 _, _, 0x10001", "and.b16 %r1, %r2, 1;", 0},
      {"match.any.sync.b64 _, _, 0xffffffff", "match.any.sync.b64 %r1, %rd2, -1;", 1},
      {"add.f32 _, _, 1", "add.f32 %r1, %r2, 0f3F800000;", 1},
      {"add.f32 _, _, 0.1", "add.f32 %r1, %r2, 0f3DCCCCCD;", 1},
      {"add.f32 _, _, 0x3f800000", "add.f32 %r1, %r2, 1.0;", 1},
      {"add.f32 _, _, 0.0", "add.f32 %r1, %r2, 0f80000000;", 0},
      {"add.f64 _, _, -2.5e-1", "add.f64 %rd1, %rd2, 0dBFD0000000000000;", 1},
      {"add.f32 _, _, 1.0", "mov.b32 %r3, 1065353216; add.f32 %r1, %r2, %r3;", 1},
      {"add.s32 _, _, 7", "mov.b32 %r3, 7; @%p1 mov.b32 %r3, 8; add.s32 %r1, %r2, %r3;", 0},
      {"add.s32 _, _, 7", "mov.b32 %r3, 7; L: add.s32 %r1, %r2, %r3; mov.b32 %r3, %r1; @%p1 bra L;", 0},
      {"add.s32 _, _, 7", "mov.b32 %r3, 7; L: add.s32 %r1, %r1, %r3; @%p1 bra L;", 1},
      {"ld.* _, [_+0x10]", "ld.b32 %r1, [%rd1+16]; ld.b32 %r1, [%rd1+160];", 1},
      {"ld.* _, [_-4]", "ld.b32 %r1, [%rd1+-4]; ld.b32 %r1, [%rd1+4];", 1},
      {"ld.* _, [_+0]", "ld.b32 %r1, [%rd1]; ld.b32 %r1, [%rd1+0]; ld.b32 %r1, [%rd1+4];", 2},
      {"ld.* _, [_]", "ld.b32 %r1, [%rd1]; ld.b32 %r1, [%rd1+4];", 2},
      {"ld.* _, [table]", "ld.b32 %r1, [table]; ld.b32 %r1, [table+4]; ld.b32 %r1, [t];", 1},
      {"st.* _, {_, _}", "st.v2.b32 [%rd1], {%r1, %r2}; st.v4.b32 [%rd1], {%r1, %r2, %r3, %r4};", 1},
      {"st.* _, {0, ...}", "st.v2.b32 [%rd1], {0, %r2}; st.v2.b32 [%rd1], {%r1, 0};", 1},
      {"bar.sync 0, ...", "bar.sync 0; bar.sync 0, 64; bar.sync 1;", 2},
      {"bar.sync 0", "bar.sync 0; bar.sync 0, 64;", 1},
      {"ld.param.* _, [param_3]", "ld.param.b32 %r1, [k_param_3]; ld.param.b32 %r1, [k_param_13];", 1},
      {"mul.f32 _, _, 0f3dcc*", "mul.f32 %r1, %r2, 0f3DCCCCCD;", 1},
      {"call* _Z1ff, ...", "call.uni (retval0), _Z1ff, (param0); call _Z1ff, (param0); call (_Z1ff), g;", 2},
      {"call* _, g, _", "call.uni (retval0), g, (param0);", 1},
      {"@_ bra _", "L: @%p1 bra L; @!%p1 bra L; bra L;", 2},
      {"@!_ bra", "L: @%p1 bra L; @!%p1 bra L; bra L;", 1},
      {"shfl.* _|_, ...", "shfl.b32 %r1|%p1, %r2, 0, 0; shfl.b32 %r1, %r2, 0, 0;", 1},
      {"mov.u32 _, %tid.?", "mov.u32 %r1, %tid.x; mov.u32 %r1, %ntid.x;", 1},
      {"mov.u32 *id*|neg.s32 _, _", "mov.u32 %r1, %laneid; neg.s32 %r1, %r1; mov.u32 %r1, 0;", 2},
  }));
  INFO(pattern << " in " << body);
  CHECK(count_in_ptx(pattern, body) == count);
}

TEST_CASE("$a and $r follow a value through moves, and through nothing else") {
  const auto [operation, count] = GENERATE(table<std::string, int>({
      {"sub.s32 %r0, %r1, %r2;", 1},
      {"sub.s32 %r0, %r2, %r1;", 0},
      {"sub.s32 %r0, %r1, %r1;", 0},
      {"mov.b32 %r3, %r1; sub.s32 %r4, %r3, %r2; mov.b32 %r0, %r4;", 1},
      {"mov.b32 %r3, %r1; mov.b32 %r1, %r2; mov.b32 %r2, %r3; sub.s32 %r0, %r1, %r2;", 0},
      {"mov.b32 {%r3, %r4}, %r1; mov.b32 %r5, {%r3, %r4}; sub.s32 %r0, %r5, %r2;", 1},
      {"mov.b32 {%r3, %r4}, %r1; mov.b32 %r5, {%r4, %r3}; sub.s32 %r0, %r5, %r2;", 0},
      {"cvt.u64.u32 %rd5, %r1; cvt.u32.u64 %r3, %rd5; sub.s32 %r0, %r3, %r2;", 1},
      {"cvt.u16.u32 %r4, %r1; cvt.u32.u16 %r3, %r4; sub.s32 %r0, %r3, %r2;", 0},
      {"neg.s32 %r1, %r1; sub.s32 %r0, %r1, %r2;", 0},
      {"sub.s32 %r0, %r1, %r2; not.b32 %r0, %r0;", 0},
      {"sub.s32 %r3, %r1, %r2; mov.b32 %r0, %r1;", 0},
      {"ld.volatile.global.b32 %r1, [%rd3+4]; sub.s32 %r0, %r1, %r2;", 0},
  }));
  INFO(operation);
  CHECK(count_in_ptx("sub.s32 $r, $a, $b", kernel_around(operation), "i32 (i32, i32)") == count);
  CHECK(count_in_ptx("sub.s32 $0, $1, $2", kernel_around(operation), "i32 (i32, i32)") == count);
}

TEST_CASE("a SASS pattern sees operands, and numbers by value") {
  const auto [pattern, text, matches] = GENERATE(table<std::string, std::string, bool>({
      {"SHFL.IDX _, _, _, _, 31", "SHFL.IDX PT, R1, R2, R3, 0x1f", true},
      {"SHFL.IDX _, _, _, _, 15", "SHFL.IDX PT, R1, R2, R3, 0x1f", false},
      {"IADD3 _, _, 0xffffffff, 0", "IADD3 R1, R2.reuse, -0x1, RZ", true},
      {"IADD3 _, R2, ...", "IADD3 R1, R2.reuse, -0x1, RZ", true},
      {"IADD3 _, R2, ...", "IADD3 R1, -R2, -0x1, RZ", false},
      {"IADD3 R[0-3], ...", "IADD3 R4, R2, 0x1, RZ", false},
      {"FMUL _, _, 0x40000000", "FMUL R1, R2, 2", true},
      {"FMUL _, _, 1.442695041", "FMUL R1, R2, 1.4426950216293334961", true},
      {"FSEL _, _, -inf, !_", "FSEL R0, R0, -INF , !P0", true},
      {"MOV _, 1.0", "MOV R0, 0x3f800000", true},
      {R"(FADD _, \|*\|, _)", "FADD R0, |R1|, -RZ", true},
      {"LDG* _, [_+16]", "LDG.E R0, desc[UR4][R2.64+0x10]", true},
      {"LDG* _, [_+16]", "LDG.E R0, [R2.64+0x100]", false},
      {"LDG*.128* _, *", "LDG.E.128.SYS R0, [R2]", true},
      {"MOV _, c[0][352]", "MOV R1, c[0x0][0x160]", true},
      {"MOV _, c[*", "MOV R1, R2", false},
      {"LDG* _, [_.64+0x10]", "LDG.E R0, [R2.64+0x10]", true},
      {"@P? EXIT", "EXIT", false},
      {"S2R _, SR_TID.*", "S2R R0, SR_TID.X", true},
  }));
  INFO(pattern << " against " << text);
  CHECK(matches_sass(pattern, text) == matches);
}

TEST_CASE("no text breaks the reader of patterns, or takes it long") {
  std::mt19937_64 random = seeded(14);
  const std::string body = kernel_around("@!%p1 mad.lo.s32 %r0, %r1, {%r2, -4}, [%rd1+8];");
  REQUIRE(count_in_ptx("@!_ mad.* $r, $a, {$b, -4, ...}, [_+8]", body, "i32 (i32, i32)") == 1);
  for (int i = 0; i < 2000; ++i) {
    CHECK_NOTHROW(count_in_ptx(mutated("@!_ mad.* $r, $a, {$b, -4, ...}, [_+8]", random),
                               mutated(body, random) + ";;}}", "i32 (i32, i32)"));
  }
  std::string stars;
  for (int i = 0; i < 200; ++i) stars += "*a";
  CHECK(count_in_ptx("bra " + stars + 'b', "bra " + std::string(400, 'a') + ';') == 0);
}

TEST_CASE("a directive pattern names some of a declaration's words, in any order") {
  const Directives directives = {{".maxntid 256", 1},
                                 {".param .u64 .ptr .global .align 1 param_0", 1},
                                 {".param .align 16 .b8 param_1[32]", 1},
                                 {".param .b32 param_2", 1},
                                 {".shared .align 4 .b8 _ZZ1kE4tile[1024]", 1}};
  const auto [pattern, count] = GENERATE(table<std::string, int>({{".maxntid", 1},
                                                                  {".maxntid 256, ...", 1},
                                                                  {".maxntid 0x100, 1, 1", 1},
                                                                  {".maxntid 256, 2", 0},
                                                                  {".maxntid 25", 0},
                                                                  {".align 16", 1},
                                                                  {".align 1", 1},
                                                                  {".align 16 param_0", 0},
                                                                  {".param .align 16 k_param_1", 1},
                                                                  {".param", 3},
                                                                  {".param .u32", 1},
                                                                  {".param .b64", 1},
                                                                  {".param .f64", 0},
                                                                  {".shared .b8 *[0x400]", 1},
                                                                  {".shared *[512]", 0},
                                                                  {".shared tile", 1},
                                                                  {".global", 0},
                                                                  {".ptr .global", 1},
                                                                  {".reqntid|.maxntid", 1}}));
  INFO(pattern);
  CHECK(count_directives(directives, pattern, "k") == count);
}

TEST_CASE("two spellings of one directive are no change") {
  CHECK(directive_changes({{".maxntid 128", 1}, {".param .u32 param_0", 1}},
                          {{".maxntid 128, 1, 1", 1}, {".param .b32 param_0", 1}})
            .empty());
  CHECK(directive_changes({{".maxntid 128", 1}}, {{".maxntid 64", 1}}) ==
        Strings{"`.maxntid 128` became `.maxntid 64`"});
  CHECK(directive_changes({{".param .u32 param_0", 1}}, {{".param .f32 param_0", 1}}).size() == 1);
}

TEST_CASE("opcodes are the same only where their difference means nothing") {
  const auto [a, b, same] = GENERATE(table<std::string, std::string, bool>({
      {"ld.param.u64", "ld.param.b64", true},
      {"add.rn.ftz.sat.f32", "add.rn.sat.ftz.f32", true},
      {"st.shared::cta.f32", "st.shared.b32", true},
      {"setp.ne.s32", "setp.ne.b32", true},
      {"setp.lt.s32", "setp.lt.u32", false},
      {"setp.ne.f32", "setp.ne.b32", false},
      {"ld.global.s8", "ld.global.u8", false},
      {"cvt.f32.f64", "cvt.f64.f32", false},
      {"mma.row.col.f32", "mma.col.row.f32", false},
      {"cp.async.bulk.global.shared::cta", "cp.async.bulk.shared::cta.global", false},
  }));
  INFO(a);
  CHECK((canonical_opcode(a) == canonical_opcode(b)) == same);
}

TEST_CASE("a range of releases is as exact as it is written") {
  const auto [range, release, admitted] = GENERATE(table<std::string, std::string, bool>({{"<22", "21.1.8", true},
                                                                                          {"<22", "22.0.0git", false},
                                                                                          {"<=12", "12.9.86", true},
                                                                                          {">12", "12.9.86", false},
                                                                                          {">=13.0", "13.0.48", true},
                                                                                          {"12.9", "12.9.86", true},
                                                                                          {"12.1", "12.10.1", false},
                                                                                          {"12.4..13", "13.2.51", true},
                                                                                          {"<22", "", false}}));
  CHECK(ReleaseRange::parse(range).value_or(ReleaseRange()).admits(parse_release(release)) == admitted);
  for (const char* const text : {"", "<", "13.x", "=>13", "13..12", "12.", "<13,>=12"})
    CHECK_FALSE(ReleaseRange::parse(text));
}

TEST_CASE("a kernel is known by its name without its result and parameters too") {
  CHECK(names_of_symbol("_ZN2ns4gemmILi128EjEEvPf") ==
        Strings{"_ZN2ns4gemmILi128EjEEvPf", "void ns::gemm<128, unsigned int>(float*)", "ns::gemm<128, unsigned int>"});
  CHECK(names_of_symbol("_ZN12_GLOBAL__N_11kEPFviE").back() == "(anonymous namespace)::k");
}

}  // namespace evidence
