#include "support/sandbox.hpp"

namespace evidence {
namespace {

// `main` and `side`, each one capture past their common commit. `main` is checked out.
struct Branches : Sandbox {
  Branches(const std::string& on_side, const std::string& on_main) {
    family("base", "add.rn.f32");
    expect(0, "evidence capture; git init -qb main; commit; git checkout -qb side");
    family(on_side, "mul.rn.f32");
    expect(0, "evidence capture --stale; commit side; git checkout -q main");
    family(on_main, "max.f32");
    expect(0, "evidence capture --stale; commit main");
  }
};

}  // namespace

TEST_CASE("branches that capture different families merge, rebase and squash") {
  const Branches box("product", "maximum");
  for (const std::string join : {"git merge -q --no-edit side", "git checkout -q --detach side; git rebase -q main",
                                 "git merge -q --squash side; commit"}) {
    box.expect(0, "git checkout -q --detach main; " + join + "; evidence verify --base main",
               {"3 reproduced", "1 new seal"});
    box.expect(0, "evidence capture; test -z \"$(git status --porcelain)\"");
  }
}

TEST_CASE("without the union driver, markers are explained, and keeping both sides works") {
  const Branches box("product", "maximum");
  box.expect(1, "echo 'ledger/stages.jsonl merge=text' > .git/info/attributes; git merge -q side");
  box.expect(4, "evidence verify", {"conflict markers", "keep both sides"});
  box.expect(0, "sed -i -E '/^(<{7}|={7}|>{7})/d' ledger/stages.jsonl; evidence verify", {"3 reproduced"});
}

TEST_CASE("two branches that changed one capture are told to capture again, and that works") {
  const Branches box("base", "base");
  box.expect(1, "git merge -q side");
  box.expect(1, "git checkout -q --theirs probes fixtures; evidence verify", {"capture again"});
  box.expect(0, "evidence capture; commit; evidence verify --base side", {"ok: "});
}

TEST_CASE("a cherry-pick is told to capture again, and that works") {
  const Branches box("product", "maximum");
  box.expect(0, "git checkout -q side");
  box.family("minimum", "min.f32");
  box.expect(0, "evidence capture --stale; commit; git checkout -q main; git cherry-pick side");
  box.expect(4, "evidence verify", {"capture again"});
  box.expect(0, "evidence capture --base side; commit; evidence verify", {"3 reproduced"});
}

TEST_CASE("verify --base needs every line of the commit itself, after an amend or a move too") {
  const Sandbox box;
  box.family("f", "add.rn.f32");
  box.expect(0,
             "git init -qb main ..; git commit -q --allow-empty -m start; evidence capture; commit; git tag trusted");
  const std::string rewrite = "rm -r ledger/{stages.jsonl,evidence}; evidence capture; git add -A ..; ";
  SECTION("an amended commit") {
    box.expect(3, rewrite + "git commit -q --amend -m amended; evidence verify --base trusted",
               {"rewritten", "--merge-base"});
    box.expect(0, "evidence verify --merge-base trusted", {"which has no ledger"});
  }
  SECTION("a moved folder") {
    box.expect(4,
               R"(mkdir ../moved; git mv evidence.toml probes fixtures ledger ../moved; git commit -qm move; cd ../moved
      evidence verify --base trusted; rm -r ledger/{stages.jsonl,evidence}; evidence capture; commit; evidence verify --base trusted)",
               {"0 new seals", "no longer in the ledger"});
  }
}

TEST_CASE("a branch that is behind passes --merge-base, and --base cannot vouch for it") {
  const Branches box("product", "maximum");
  box.expect(3, "git checkout -q side; evidence verify --base main", {"--merge-base"});
  box.expect(0, "evidence verify --merge-base main", {"1 new seal"});
  box.expect(2, "evidence verify --merge-base main --base main", {"not both"});
}

TEST_CASE("verify --base sees a rewritten history, a revert, and a forgery that was superseded") {
  const Branches box("product", "maximum");
  box.expect(3, "evidence verify --base no-such-ref", {"no-such-ref"});
  box.expect(0, "git checkout -qb work");
  SECTION("every hash recomputed") {
    box.expect(0, "rm -r ledger/{stages.jsonl,evidence}; evidence capture; commit; evidence verify");
    box.expect(4, "evidence verify --base main", {"stages.jsonl"});
  }
  SECTION("a revert, finished by capture --base") {
    box.expect(4, "git revert --no-edit HEAD; evidence verify --base main", {"capture --base"});
    box.expect(0, "evidence capture --base main; commit; evidence verify --base main; evidence audit",
               {"Restored 1 record", "2 reproduced"});
  }
  SECTION("a false floor that a true one hides") {
    box.expect(0, "evidence floor --record --family base");
    box.forge({.kind = Kind::floor, .toolchain = "cuda-13.2", .family = "base", .route = Route::llvm},
              [](Json& evidence) { evidence["probes"].front().front()["ptx"] = "8.0"; });
    box.expect(1, "evidence floor --record --family base; evidence verify --base main", {"diverged"});
  }
  SECTION("a forgery that a true record hides") {
    box.forge(capture_key("base"), [](Json& evidence) { evidence["probes"]["add_rn_f32"]["ptx"]["add.rn.f32"] = 9; });
    box.expect(0, "evidence capture; commit; evidence verify");
    box.expect(1, "evidence verify --base main", {"diverged"});
  }
}

}  // namespace evidence
