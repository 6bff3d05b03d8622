#include "support/sandbox.hpp"

#include "base/process.hpp"
#include "project/project.hpp"
#include "toolchain/locations.hpp"

namespace evidence {

Sandbox::Sandbox() {
  fs::create_directories(root());
  fs::create_directories(scratch_.path() / "state");
  fs::create_directories(scratch_.path() / "tmp");
  fs::copy(state_folder() / "locations", scratch_.path() / "state/locations",
           fs::copy_options::recursive | fs::copy_options::copy_symlinks);
  fs::create_directory_symlink(state_folder() / "prefixes", scratch_.path() / "state/prefixes");
  expect(0, "evidence init --empty");
}

Ran Sandbox::run(const std::string& script) const {
  const std::string prelude = fmt::format(
      "export PATH={0}/bin:$PATH BUILD={0} SOURCE={1} CASES={1}/tests/cases EVIDENCE_HOME={2}/state TMPDIR={2}/tmp\n"
      "export GIT_CONFIG_GLOBAL=/dev/null GIT_{{AUTHOR,COMMITTER}}_NAME=test "
      "GIT_{{AUTHOR,COMMITTER}}_EMAIL=test@example.invalid\n"
      "unset GITHUB_ACTIONS GITHUB_STEP_SUMMARY GITHUB_WORKSPACE\n"
      "commit() {{ git add -A && git commit -qm \"${{1:-change}}\"; }}\nset -e -o pipefail\n",
      shell_words({BUILD_FOLDER}), shell_words({SOURCE_FOLDER}), shell_words({scratch_.path().string()}));
  Finished finished = run_process({.program = "/bin/bash",
                                   .arguments = {"-c", prelude + script},
                                   .folder = root(),
                                   .timeout = std::chrono::minutes(15)});
  return {.command = script,
          .exit = finished.ending == Ending::exited ? finished.code : 128 + finished.code,
          .out = std::move(finished.out),
          .err = std::move(finished.err)};
}

Ran Sandbox::expect(int exit, const std::string& script, const Strings& phrases) const {
  Ran ran = run(script);
  INFO("$ " << script << '\n' << ran.out.substr(0, 4000) << ran.err.substr(0, 4000));
  REQUIRE(ran.exit == exit);
  REQUIRE_FALSE(ran.says("Sanitizer"));
  for (const std::string& phrase : phrases) {
    INFO("it should say: " << phrase);
    CHECK(ran.says(phrase));
  }
  return ran;
}

void Sandbox::write(const std::string& file, std::string_view text) const {
  fs::create_directories((root() / file).parent_path());
  write_file(root() / file, text);
}

std::string Sandbox::read(const std::string& file) const { return read_file(root() / file, limits::module_bytes); }

void Sandbox::edit(const std::string& file, std::string_view from, std::string_view to) const {
  INFO(file << " should hold " << from);
  REQUIRE(read(file).contains(from));
  write(file, replace_all(read(file), from, to));
}

void Sandbox::family(const std::string& name, const std::string& instruction, const std::string& routes) const {
  write(fmt::format("probes/{}.toml", name), fmt::format(R"x([targets]
{0}

[[probe]]
id = "{1}"
signature = "f32 (f32, f32)"
asm = "{1} $r, $a, $b;"
ptx = {{ "{1}" = 1 }}
sass = {{ "F*" = 1 }}
)x",
                                                         routes, instruction));
}

void Sandbox::copy_project(const std::string& folder) const {
  expect(0, fmt::format("rm -r ledger; cp -r \"$SOURCE\"/{}/. .; git init -qb main; commit", folder));
}

void Sandbox::wrap_tool(Tool tool, const std::string& fault) const {
  const fs::path folder = scratch_.path() / "wrapped/bin";
  fs::create_directories(folder);
  for (const Tool linked : {Tool::llc, Tool::llvm_as, Tool::llvm_dis, Tool::ptxas, Tool::nvdisasm}) {
    if (linked != tool) fs::create_symlink(installed_tool(linked), folder / name_of(linked));
  }
  write_file(folder / name_of(tool),
             fmt::format("#!/bin/bash\nPROJECT={}\nREAL={}\n{}\nexec \"$REAL\" \"$@\"\n",
                         shell_words({root().string()}), shell_words({installed_tool(tool).string()}), fault));
  fs::permissions(folder / name_of(tool), fs::perms::owner_all);
  expect(0, "evidence toolchain pin cuda-13.2 --llvm ../wrapped --cuda ../wrapped");
}

void Sandbox::forge(const Key& key, const std::function<void(Json& evidence)>& change) const {
  std::string block;
  Json evidence;
  {
    const Ledger ledger = Ledger::open(root());
    evidence = Json::parse(ledger.evidence_text(key));
    change(evidence);
    const Seal& current = *ledger.standing(key).seal;
    SealLine seal{.key = key,
                  .format = current.format,
                  .sources = current.sources,
                  .evidence = sha256(json_document(evidence)),
                  .supersedes = {current.hash},
                  .after = ledger.chain().newest(),
                  .time = current.time};
    for (Json stage : evidence.at("stages")) {
      stage.update(to_json(key));
      seal.stages.push_back(sha256(json_line(stage)));
      block += json_line(stage) + '\n';
    }
    block += write_seal(seal) + '\n';
  }
  write("ledger/stages.jsonl", read("ledger/stages.jsonl") + block);
  write(key.evidence_file(), json_document(evidence));
}

Json Sandbox::row(const Key& key, const std::string& probe) const {
  return Json::parse(read(key.evidence_file())).at("probes").at(probe);
}

Key capture_key(const std::string& family, const std::string& route, const std::string& target) {
  return {
      .toolchain = "cuda-13.2", .family = family, .target = Target::named(target), .route = parse_name<Route>(route)};
}

fs::path installed_tool(Tool tool, const std::string& toolchain) {
  const std::vector<fs::path> paths =
      candidates_for(load_pins(fs::path(SOURCE_FOLDER) / "ledger/toolchains", toolchain), tool);
  INFO(toolchain << " must be installed");
  REQUIRE_FALSE(paths.empty());
  return paths.front();
}

std::string mutated(std::string text, std::mt19937_64& random) {
  if (random() % 4 == 0) return text.substr(0, random() % text.size());
  for (auto edits = 1 + (random() % 4); edits > 0 && !text.empty(); --edits) {
    const std::size_t at = random() % text.size();
    switch (random() % 4) {
      case 0: text[at] = static_cast<char>(random()); break;
      case 1: text[at] = text[random() % text.size()]; break;
      case 2: text.erase(at, random() % 12); break;
      default: text.insert(at, text.substr(random() % text.size(), random() % 40));
    }
  }
  return text;
}

}  // namespace evidence
