# Copy this to .github/workflows/evidence.yml in a project of your own, and set the variable EVIDENCE_ARCHIVE to
# the address of an archive that ci/package built.
name: evidence

on:
  pull_request:
  # GitHub starts no pull_request run while a branch has a conflict, so every push is verified too.
  push:
    branches: ["**"]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # --base and --since read the ledger of an earlier commit
      - uses: mamba-org/setup-micromamba@v2
      - name: Get evidence
        env:
          ARCHIVE: ${{ vars.EVIDENCE_ARCHIVE }}
        run: |
          mkdir "$RUNNER_TEMP/evidence"
          curl --fail --location --silent --show-error "$ARCHIVE" | tar -xz -C "$RUNNER_TEMP/evidence" --strip-components=1
          echo "$RUNNER_TEMP/evidence/bin" >> "$GITHUB_PATH"
      # A poisoned cache does no harm: every tool is hashed against its pin before it runs.
      - uses: actions/cache@v4
        with:
          path: ~/.local/share/evidence
          key: evidence-tools-${{ hashFiles('ledger/toolchains/*.json') }}
      - run: evidence toolchain install
      - name: Verify
        env:
          PULL_BASE: ${{ github.event.pull_request.base.sha }}
          BEFORE: ${{ github.event.before }}
          MAIN: ${{ github.event.repository.default_branch }}
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: |
          has_commit() { git cat-file -e "$1^{commit}" 2>/dev/null || git fetch --quiet origin "$1" 2>/dev/null; }
          against=()
          if [[ -n $PULL_BASE ]]; then
            against=(--since "$PULL_BASE")
          elif [[ $GITHUB_REF_NAME != "$MAIN" ]] && fork=$(git merge-base "origin/$MAIN" HEAD); then
            against=(--since "$fork")
          elif [[ $BEFORE =~ [^0] ]] && has_commit "$BEFORE"; then
            against=(--base "$BEFORE")
          else
            echo "::warning::No earlier commit is there, so nothing shows that the ledger kept its lines. All is replayed."
          fi
          evidence verify "${against[@]}" --shard "$SHARD" --junit verify.xml
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: verify-${{ matrix.shard }}
          path: verify.xml
