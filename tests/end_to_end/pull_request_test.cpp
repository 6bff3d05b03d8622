// `verify --since`, and the workflow that uses it.
#include "support/sandbox.hpp"

namespace evidence {
namespace {

void commit_two_families(const Sandbox& box) {
  box.family("f", "add.rn.f32");
  box.family("g", "mul.rn.f32");
  box.expect(0, "evidence capture; git init -qb main; commit");
}

}  // namespace

TEST_CASE("verify --since replays what is new, counts the rest, and still finds what is stale or lost") {
  const Sandbox box;
  commit_two_families(box);
  box.expect(0, "evidence verify --since main", {"2 taken on trust"});
  box.family("g", "sub.rn.f32");
  box.expect(1, "evidence verify --since main", {"stale"});
  box.expect(0, "evidence capture --stale; evidence verify --since main", {"1 reproduced, 1 taken on trust"});
  box.expect(2, "evidence verify --since main --base main");
  SECTION("a new record that is false") {
    box.forge(capture_key("f"), [](Json& evidence) { evidence["probes"].front()["ptxas"]["registers"] = 99; });
    box.expect(1, "evidence verify --since main", {"diverged"});
  }
  SECTION("a ledger that was written anew") {
    box.expect(4, "rm -r ledger/stages.jsonl ledger/evidence; evidence capture; evidence verify --since main");
  }
}

TEST_CASE("the shipped workflow verifies a pull request, a branch, and every kind of push to the main branch") {
  const Sandbox box;
  commit_two_families(box);
  box.family("g", "sub.rn.f32");
  box.expect(0, R"(git update-ref refs/remotes/origin/main main; evidence capture --stale; commit
    sed -n '/has_commit() /,/evidence verify/p' "$SOURCE/ci/github-workflow.yml" > ../step.sh)");
  const auto step = [&](const std::string& variables, const std::string& phrase) {
    box.expect(
        0, fmt::format("PULL_BASE= BEFORE= MAIN=main GITHUB_REF_NAME=main SHARD=1/1 {} bash -e ../step.sh", variables),
        {phrase});
  };
  step("PULL_BASE=$(git rev-parse HEAD~)", "1 reproduced, 1 taken on trust");
  step("GITHUB_REF_NAME=topic BEFORE=" + std::string(40, '0'), "1 reproduced, 1 taken on trust");
  step("BEFORE=$(git rev-parse HEAD~)", "ok: 2 reproduced; the ledger's");
  step("BEFORE=$(git rev-parse HEAD~)", "1 new seal since");
  for (const char digit : {'0', 'e'}) {
    step("BEFORE=" + std::string(40, digit), "ok: 2 reproduced");
    step("BEFORE=" + std::string(40, digit), "::warning::");
  }
}

}  // namespace evidence
