// The manual against the program.
#include <catch2/generators/catch_generators_range.hpp>

#include "support/sandbox.hpp"

namespace evidence {
namespace {

struct Shown {
  std::string command;
  Strings output;
};

// In a `console` block, a command that ends in "# exit N" must give that, and every line of output but "..." must be
// printed. A block after "<!-- file: NAME -->" is written to that file.
std::vector<Shown> commands_in(const std::string& page) {
  std::vector<Shown> shown;
  std::string block;
  std::string file;
  for (const std::string_view line : split(page, '\n')) {
    if (line.starts_with("<!-- file: ")) {
      file = line.substr(11, line.size() - 15);
    } else if (line.starts_with("```")) {
      block = block.empty() ? line : "";
      if (block.empty()) file.clear();
    } else if (!file.empty()) {
      shown.push_back({.command = fmt::format("printf '%s\\n' {} >> {}", shell_words({std::string(line)}), file)});
    } else if (block == "```console" && line.starts_with("$ ")) {
      shown.push_back({.command = std::string(line.substr(2))});
    } else if (block == "```console" && trim(line) != "...") {
      shown.back().output.emplace_back(line);
    } else if (block == "```sh") {
      INFO("a command of the program belongs in a console block, where it is run: " << line);
      CHECK_FALSE(replace_all(line, "./", "").starts_with("evidence "));
    }
  }
  return shown;
}

Strings manual_pages() {
  Strings pages = {"README.md"};
  for (const fs::path& path : list_folder(SOURCE_FOLDER "/docs")) {
    if (path.extension() == ".md") pages.push_back("docs/" + path.filename().string());
  }
  return pages;
}

}  // namespace

TEST_CASE("the commands that the manual shows give what it shows", "[manual]") {
  const std::string page = GENERATE(from_range(manual_pages()));
  INFO(page);
  const std::vector<Shown> commands = commands_in(read_text(fs::path(SOURCE_FOLDER) / page, limits::mib));
  if (commands.empty()) return;
  const Sandbox box;
  box.expect(0, R"(cp -r "$SOURCE"/{evidence.toml,probes,fixtures,ledger} .; mkdir tests; cp -r "$CASES" tests
    ln -s "$BUILD/evidence" evidence; git init -qb main; commit)");
  for (const auto& [command, output] : commands) {
    const std::size_t mark = command.find("# exit ");
    if (command.contains("# needs a GPU")) {
      box.expect(3, "CUDA_VISIBLE_DEVICES= " + command, {"no GPU"});
    } else {
      box.expect(mark == std::string::npos ? 0 : command[mark + 7] - '0', command, output);
    }
  }
}

TEST_CASE("the manual names every command and option") {
  const Sandbox box;
  const std::string manual = read_text(SOURCE_FOLDER "/docs/commands.md", limits::mib);
  // The commands are those that the program's own help lists.
  const Ran commands = box.expect(
      0,
      R"x(inside() { evidence "$@" --help | awk '/^SUBCOMMANDS/ { on = 1 } /^$/ { on = 0 } on && /^  [a-z]/ { print $1 }'; }
    for name in $(inside); do inner=$(inside $name); [ -n "$inner" ] || echo $name; for word in $inner; do echo $name $word; done; done)x");
  REQUIRE(split(commands.out, '\n').size() >= 18);
  for (const std::string_view command : split(commands.out, '\n')) {
    INFO(command);
    CHECK(manual.contains(fmt::format("`{}", command)));
    const Ran options = box.expect(0, fmt::format("evidence {} --help | grep -oE -- '--[a-z-]+' | sort -u", command));
    for (const std::string_view option : split(options.out, '\n')) {
      INFO(option);
      CHECK(manual.contains(option));
    }
  }
}

TEST_CASE("real files and output fit the schemas") {
  const Sandbox box;
  box.family("f", "add.rn.f32", both_routes);
  box.expect(0, R"x(valid() { python3 -B "$SOURCE/tests/end_to_end/validate.py" "$@"; }
    evidence add "$CASES/no_kernel.ll"; evidence capture --arch sm_80 --json > ../capture.json
    evidence run --export ../bundle --arch sm_80
    LD_LIBRARY_PATH=$BUILD/tests/fake_driver evidence run --from ../bundle
    rm probes/f.toml; evidence capture --json > ../retire.json; evidence verify --json > ../verify.json
    evidence verify --arch sm_77 --json > ../error.json || true
    evidence -C "$SOURCE" report --format json --family 'scalar_math,libdevice_math,integer_idioms' --arch sm_90 > ../catalog.out
    grep -hE '"(floor|libdevice|runtime)"|"atomic"' "$SOURCE/ledger/stages.jsonl" > ../sample.jsonl
    valid output ../*.json; valid results ../bundle/results.json; valid catalog ../catalog.out
    valid ledger-line ledger/stages.jsonl ../sample.jsonl; valid toolchain ledger/toolchains/*
    valid evidence ledger/evidence/*/* "$SOURCE"/ledger/evidence/*/{libdevice.json,scalar_math.*,atomic.sm_90.*}
    sed -i s/registers/regs/ ledger/evidence/*/*; if valid evidence ledger/evidence/*/*; then exit 1; fi)x");
}

}  // namespace evidence
