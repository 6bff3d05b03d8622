#include "code/target.hpp"

#include "support/sandbox.hpp"

namespace evidence {

TEST_CASE("a target has several spellings") {
  for (const char* const text : {"sm_75", "SM_75", "75", "7.5", "compute_75"})
    CHECK(Target::named(text).name() == "sm_75");
  CHECK(Target::named("10.0a").name() == "sm_100a");
  for (const char* const text : {"", "sm_", "sm_7x", "turing", "-75", "sm_99999999999"})
    CHECK_FALSE(Target::parse(text));
}

TEST_CASE("the rules for a and f targets are those of the real ptxas") {
  const Sandbox box;
  const Strings names = {"sm_90",   "sm_90a",  "sm_100", "sm_100f", "sm_100a",
                         "sm_103f", "sm_103a", "sm_120", "sm_120f", "sm_121a"};
  for (const std::string& source : names) {
    box.write("empty.ptx", fmt::format(".version 9.0\n.target {}\n.address_size 64\n", source));
    for (const std::string& arch : names) {
      INFO(source << " for " << arch);
      const bool takes = box.run(shell_words({installed_tool(Tool::ptxas), "-arch=" + arch, "empty.ptx"})).exit == 0;
      CHECK(Target::named(source).assembles_for(Target::named(arch)) == takes);
    }
  }
}

TEST_CASE("a floor of family targets is a set, not a minimum") {
  const Floor floor{.only = {Target::named("sm_100f")}};
  for (const char* const name : {"sm_100f", "sm_100a", "sm_103f", "sm_103a"}) CHECK(floor.admits(Target::named(name)));
  for (const char* const name : {"sm_90a", "sm_100", "sm_103", "sm_110a", "sm_120a"})
    CHECK_FALSE(floor.admits(Target::named(name)));
}

}  // namespace evidence
