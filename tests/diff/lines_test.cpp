#include "diff/lines.hpp"

#include "support/sandbox.hpp"

namespace evidence {

TEST_CASE("renamed registers and labels are no difference, and one inserted instruction is one line") {
  const Strings before = {
      "LDG.E R0, [R2]", "LDG.E R1, [R4]", "L0:", "FADD R3, R0, -R1", "@P0 BRA L0", "STG.E [R2], R3"};
  Strings after = {"LDG.E R7, [R2]", "LDG.E R5, [R4]", "L1:", "FADD R9, R7.reuse, -R5", "@P1 BRA L1", "STG.E [R2], R9"};
  CHECK(diff_listings(before, after).empty());
  after.insert(after.begin() + 2, "MOV R8, 0x1");
  CHECK(std::ranges::count_if(diff_listings(before, after), [](const std::string& line) { return line[0] != ' '; }) ==
        1);
}

TEST_CASE("swapped operands are a difference") {
  const Strings before = {"ld.f32 %v0, [a]", "ld.f32 %v1, [b]", "sub.f32 %v2, %v0, %v1"};
  const Strings after = {"ld.f32 %v0, [a]", "ld.f32 %v1, [b]", "sub.f32 %v2, %v1, %v0"};
  CHECK(std::ranges::contains(diff_listings(before, after), "+ sub.f32 %v2, %v1, %v0"));
}

TEST_CASE("a diff has as few changed lines as dynamic programming finds") {
  auto random = seeded(7);
  for (int round = 0; round < 500; ++round) {
    Strings a(random() % 12);
    Strings b(random() % 12);
    for (Strings* const side : {&a, &b}) {
      for (std::string& line : *side) line = fmt::format("op{}", random() % 3);
    }
    std::vector common(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i < a.size(); ++i) {
      for (std::size_t j = 0; j < b.size(); ++j)
        common[i + 1][j + 1] = a[i] == b[j] ? common[i][j] + 1 : std::max(common[i][j + 1], common[i + 1][j]);
    }
    const auto changed =
        std::ranges::count_if(diff_listings(a, b), [](const std::string& line) { return line[0] != ' '; });
    REQUIRE(std::cmp_equal(changed, a.size() + b.size() - (2 * common.back().back())));
  }
}

}  // namespace evidence
