#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/sandbox.hpp"

namespace evidence {
namespace {

// A real ledger with a superseded capture, whose newest record an evidence file needs.
struct RealLedger {
  Sandbox box;
  std::string text;
  Strings lines;

  RealLedger() {
    box.family("a", "add.rn.f32");
    box.family("b", "mul.rn.f32");
    box.expect(0, "evidence capture");
    box.family("a", "add.rz.f32");
    box.expect(0, "evidence capture");
    text = box.read("ledger/stages.jsonl");
    for (const std::string_view line : split(text, '\n')) lines.emplace_back(line);
  }

  // The message with which this text is refused as damaged; empty if it is taken.
  [[nodiscard]] std::string refusal(std::string_view content) const {
    box.write("ledger/stages.jsonl", content);
    try {
      Ledger::open(box.root());
    } catch (const Error& error) {
      return error.exit() == Exit::damaged ? error.what() : "";
    }
    return "";
  }
  [[nodiscard]] std::string refusal(const Strings& changed) const {
    return refusal(fmt::format("{}\n", fmt::join(changed, "\n")));
  }
};

}  // namespace

TEST_CASE("every edit, deletion, insertion and move of a ledger line is damage, with a place") {
  const RealLedger ledger;
  REQUIRE(ledger.lines.size() == 15);
  REQUIRE(ledger.refusal(ledger.lines).empty());
  for (std::size_t i = 0; i < ledger.lines.size(); ++i) {
    INFO("line " << i + 1);
    const auto at = static_cast<std::ptrdiff_t>(i);
    Strings lines = ledger.lines;
    lines[i] = replace_all(lines[i], "sm_75", "sm_80");
    CHECK_THAT(ledger.refusal(lines), Catch::Matchers::ContainsSubstring(fmt::format("stages.jsonl:{}:", i + 1)));
    lines = ledger.lines;
    lines.erase(lines.begin() + at);
    CHECK(ledger.refusal(lines).contains("stages.jsonl:"));
    for (const std::string& inserted : {ledger.lines[0], std::string("{}"), std::string()}) {
      lines = ledger.lines;
      lines.insert(lines.begin() + at, inserted);
      CHECK(ledger.refusal(lines).contains("stages.jsonl:"));
    }
    for (std::size_t to = i + 1; to < ledger.lines.size(); ++to) {
      lines = ledger.lines;
      std::rotate(lines.begin() + at, lines.begin() + at + 1, lines.begin() + static_cast<std::ptrdiff_t>(to) + 1);
      CHECK(ledger.refusal(lines).contains("stages.jsonl:"));
    }
  }
  CHECK(ledger.refusal(Strings(ledger.lines.begin() + 5, ledger.lines.end())).contains("deleted or moved"));
}

TEST_CASE("a ledger cut at any byte is damage") {
  const RealLedger ledger;
  for (std::size_t size = 0; size < ledger.text.size(); ++size) {
    INFO("cut to " << size);
    REQUIRE_FALSE(ledger.refusal(std::string_view(ledger.text).substr(0, size)).empty());
  }
}

TEST_CASE("no mutation of a ledger is taken for the original") {
  const RealLedger ledger;
  auto random = seeded(5);
  for (int i = 0; i < 2000; ++i) {
    const std::string text = mutated(ledger.text, random);
    if (plain_text(text) == ledger.text) continue;
    ledger.box.write("ledger/stages.jsonl", text);
    REQUIRE_THROWS_AS(Ledger::open(ledger.box.root()), Error);
  }
}

TEST_CASE("a seal spells its digests in lower case, even if its own hash is right") {
  const Digest stage = sha256("a stage");
  SealLine seal{.key = capture_key("a"), .stages = {stage}, .time = "2027-01-01T00:00:00Z"};
  const std::string line = write_seal(seal);
  CHECK(read_seal(line, "the test").stages == seal.stages);
  const std::string head = replace_all(line.substr(0, line.rfind(R"(,"hash")")), stage.hex(), std::string(64, 'A'));
  CHECK_THROWS_AS(read_seal(fmt::format(R"({},"hash":"{}"}})", head, sha256(head).hex()), "the test"), Error);
}

TEST_CASE("200,000 ledger lines are checked within 128 MiB", "[memory]") {
  const Sandbox box;
  box.family("a", "add.rn.f32");
  box.expect(0, "evidence capture");
  const Ledger ledger = Ledger::open(box.root());
  const Seal& first = ledger.chain().seals().front();
  const std::string block = ledger.chain().block(first);
  const std::string stages = block.substr(0, block.rfind('\n', block.size() - 2) + 1);
  SealLine seal = read_seal(trim(block.substr(stages.size())), "the test");
  std::string text = block;
  for (int i = 1; i < 40'000; ++i) {
    seal.after = seal.supersedes = {seal.hash};
    text += stages + write_seal(seal) + '\n';
  }
  box.write("ledger/stages.jsonl", text);
  box.expect(0, "ulimit -d 131072; evidence verify --no-replay -j 2", {"200000 lines"});
}

}  // namespace evidence
