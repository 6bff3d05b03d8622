// Each stored format, read from files that a release wrote, and written back to the same bytes.
#include "gpu/results.hpp"
#include "support/sandbox.hpp"

namespace evidence {
namespace {

fs::path golden(const std::string& path) { return fs::path(SOURCE_FOLDER) / "tests/golden" / path; }

// Format 1 called llc's refusals crashes, and counted the system's 1,024 bytes with a kernel's 256 of shared memory.
std::string as_read_today(const std::string& text) {
  return replace_all(replace_all(text, "crashed", "refused"), R"("shared":1280)", R"("shared":256)");
}

}  // namespace

TEST_CASE("the seals, stages, evidence, families and pins of every format are read and written unchanged") {
  const auto [folder, format] =
      GENERATE(table<std::string, int>({{"format1/sound", 1}, {"format1/outdated", 1}, {"format2/project", 2}}));
  INFO(folder);
  const Ledger ledger = Ledger::open(golden(folder));
  ledger.check_records(Workers());
  REQUIRE(ledger.chain().seals().size() >= 9);
  for (const Seal& seal : ledger.chain().seals()) {
    INFO(seal.key->label());
    REQUIRE(seal.format == format);
    const std::string block = ledger.chain().block(seal);
    const std::string_view line = split(block, '\n').back();
    SealLine read = read_seal(line, "the test");
    CHECK(write_seal(read) == line);
    if (const auto family = seal.sources.family)
      CHECK(stored_family(ledger.input(*family).bytes(), "stored").source.digest() == family->digest);
    if (const auto pins = seal.sources.pins)
      CHECK(with_source(parse_pins(ledger.input(*pins).bytes(), "stored", Exit::damaged)).source.digest() ==
            pins->digest);
    if (!seal.evidence || ledger.standing(*seal.key).seal != &seal) continue;
    const std::string& text = ledger.evidence_text(*seal.key);
    CHECK(json_document(evidence_json(*seal.key, seal.sources, ledger.chain().stages(seal),
                                      read_evidence(text, *seal.key), format)) ==
          (format == 1 ? as_read_today(text) : text));
  }
}

TEST_CASE("this program makes the golden project of its own format, to the byte") {
  const Sandbox box;
  box.expect(0, R"(mkdir ../made; "$SOURCE/tests/golden/format2/make.sh" evidence ../made
    for part in project/ledger/evidence project/ledger/inputs project/fixtures catalog.json bundle.json; do
      diff -r "$SOURCE/tests/golden/format2/$part" "../made/$part"
    done)");
}

TEST_CASE("a results file that a release wrote is read, written unchanged, and imported") {
  const fs::path file = golden("format1/results.json");
  CHECK(json_document(to_json(read_results(file))) == read_text(file, limits::json_bytes));
  const Sandbox box;
  box.copy_project("tests/golden/format1/sound");
  box.expect(0, "evidence run --import " + shell_words({file}) + "; evidence verify --no-replay");
}

}  // namespace evidence
