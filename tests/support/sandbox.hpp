// A folder in which tests run the real program, with the real compilers, as a user would.
#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <random>

#include "base/files.hpp"
#include "base/json.hpp"
#include "ledger/ledger.hpp"
#include "ledger/record.hpp"
#include "toolchain/pins.hpp"

namespace evidence {

struct Ran {
  std::string command;
  int exit = 0;
  std::string out;
  std::string err;

  [[nodiscard]] Json json() const { return Json::parse(out); }
  [[nodiscard]] bool says(std::string_view text) const { return out.contains(text) || err.contains(text); }
};

class Sandbox {
 public:
  // An empty project for sm_75, with a state folder of its own that knows where the installed toolchains are.
  Sandbox();

  [[nodiscard]] fs::path root() const { return scratch_.path() / "project"; }
  // A bash script in the project, with `evidence` on PATH, and $SOURCE and $CASES naming this repository's folders.
  [[nodiscard]] Ran run(const std::string& script) const;
  // The same, but the test fails unless it ends with `exit` and prints each of `phrases`.
  // NOLINTNEXTLINE(modernize-use-nodiscard)
  Ran expect(int exit, const std::string& script, const Strings& phrases = {}) const;

  void write(const std::string& file, std::string_view text) const;
  [[nodiscard]] std::string read(const std::string& file) const;
  // Fails the test if `from` is not there.
  void edit(const std::string& file, std::string_view from, std::string_view to) const;

  // A family of `ID`: one exact f32 instruction of two operands, such as "add.rn.f32". It takes the llvm route only,
  // unless `routes` says otherwise.
  void family(const std::string& name, const std::string& instruction,
              const std::string& routes = "llvm = { min = \"sm_75\" }") const;
  // Replaces the project with a folder of this repository, and commits it.
  void copy_project(const std::string& folder) const;
  // Pins cuda-13.2 anew, with `tool` behind a script that first runs `fault`.
  void wrap_tool(Tool tool, const std::string& fault) const;
  // Appends a record with correct hashes, made of the current one and a change.
  void forge(const Key& key, const std::function<void(Json& evidence)>& change) const;
  // One probe's row of an evidence file.
  [[nodiscard]] Json row(const Key& key, const std::string& probe) const;

 private:
  Scratch scratch_;
};

Key capture_key(const std::string& family, const std::string& route = "llvm", const std::string& target = "sm_75");
fs::path installed_tool(Tool tool, const std::string& toolchain = "cuda-13.2");

constexpr const char* both_routes = "llvm = { min = \"sm_75\" }\nnvvm = { min = \"sm_75\" }";

inline std::mt19937_64 seeded(std::uint64_t seed) { return std::mt19937_64(seed); }
// `text` cut short, or with a few bytes changed, dropped or repeated.
std::string mutated(std::string text, std::mt19937_64& random);

}  // namespace evidence
