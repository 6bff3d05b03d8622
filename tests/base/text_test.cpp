#include "base/process.hpp"
#include "support/sandbox.hpp"

namespace evidence {

TEST_CASE("SHA-256 gives the standard's test vector, and a Hasher keeps parts apart") {
  CHECK(sha256("abc").hex() == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  CHECK(Hasher().text("ab").text("c").finish() != Hasher().text("a").text("bc").finish());
  CHECK_FALSE(Digest::parse("abc"));
}

TEST_CASE("every kind of line end, and a byte-order mark, give the same text") {
  for (const char* const text : {"a\nb\n", "a\r\nb\r\n", "a\rb\r", "\uFEFFa\nb\n"}) CHECK(plain_text(text) == "a\nb\n");
}

TEST_CASE("damage beats a false claim, which beats an unchecked one") {
  CHECK(worst(Exit::refuted, Exit::damaged) == Exit::damaged);
  CHECK(worst(Exit::unchecked, Exit::refuted) == Exit::refuted);
  CHECK(worst(Exit::ok, Exit::unchecked) == Exit::unchecked);
}

TEST_CASE("any text survives the shell as one word") {
  auto random = seeded(1);
  for (int i = 0; i < 60; ++i) {
    const std::string word = replace_all(mutated("a b'c\"$(echo x)`y`\\*;&|\n~#=", random), std::string(1, '\0'), "");
    CHECK(run_process({.program = "/bin/sh", .arguments = {"-c", "printf %s " + shell_words({word})}}).out == word);
  }
}

TEST_CASE("users' text cannot become markup or drive a terminal") {
  for (const std::string_view line : {"::error::x", "  ::error::x", "a ##[error]x"}) {
    const std::string shown = inert(fmt::format("first\n{}", line));
    CHECK_FALSE(trim(split(shown, '\n').back()).starts_with("::"));
    CHECK_FALSE(shown.contains("##["));
  }
  CHECK_FALSE(printable("\x1b[2J").contains('\x1b'));
  CHECK(split(markdown_table({{"h"}, {"a|b\n# c"}}), '\n').size() == 3);
  CHECK_FALSE(markdown_text("<script>").starts_with('<'));
}

TEST_CASE("a process's time-out, signal and exit status are kept apart") {
  const auto shell = [](const std::string& script) {
    return run_process({.program = "/bin/sh",
                        .arguments = {"-c", script},
                        .timeout = std::chrono::milliseconds(script.contains("sleep") ? 100 : 60'000)});
  };
  CHECK(shell("sleep 60").ending == Ending::timed_out);
  CHECK(shell("kill -SEGV $$").ending == Ending::signalled);
  CHECK(shell("exit 7").code == 7);
}

}  // namespace evidence
