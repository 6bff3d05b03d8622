# shellcheck shell=bash
# Shared by the launcher and the scripts in ci/: the environments, and how to build in them.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/evidence

say() { printf 'evidence: %s\n' "$*" >&2; }

# environment NAME: prints the prefix that holds ci/NAME-packages.txt, creating it if need be.
# The prefix is named after the list, so checkouts with the same list share it.
environment() {
  local list=$root/ci/$1-packages.txt prefix manager
  prefix=$cache/$1-$(sha256sum <"$list" | cut -c1-12)
  if [[ ! -e $prefix/.complete ]]; then
    manager=$(command -v micromamba mamba conda | head -n 1 || true)
    if [[ -z $manager ]]; then
      say "set-up needs micromamba, mamba or conda on PATH, and found none."
      say "micromamba is one file and needs no root: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
      return 3
    fi
    mkdir -p "$cache"
    (
      flock 9
      [[ ! -e $prefix/.complete ]] || exit 0
      say "creating the $1 environment in $prefix"
      rm -rf "$prefix"
      # With --quiet, micromamba would not say why it failed.
      log=$("$manager" create --yes --prefix "$prefix" --override-channels --channel conda-forge --file "$list" 2>&1) ||
        { tail -n 20 <<<"$log" >&2 && exit 1; }
      touch "$prefix/.complete"
    ) 9>"$cache/lock" || return 3
  fi
  printf '%s\n' "$prefix"
}

# build DIR TARGET [CMAKE-OPTION...]: configures DIR for this checkout and builds TARGET.
build() {
  local dir=$1 target=$2 prefix
  shift 2
  prefix=$(environment build) || return
  mkdir -p "$dir"
  (
    flock 9
    if [[ $(cat "$dir/.configured" 2>/dev/null) != "$root $prefix $*" ]]; then
      "$prefix/bin/cmake" --fresh -S "$root" -B "$dir" -G Ninja --log-level=WARNING \
        -DCMAKE_MAKE_PROGRAM="$prefix/bin/ninja" -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_CXX_COMPILER="$prefix/bin/x86_64-conda-linux-gnu-g++" "$@" >/dev/null || exit
      echo "$root $prefix $*" >"$dir/.configured"
    fi
    "$prefix/bin/cmake" --build "$dir" --target "$target" --parallel "$(nproc)" -- -k 0 >&2
  ) 9>"$dir/.lock"
}

# run_tests DIR [CTEST-OPTION...]: runs the tests that were built in DIR, with the check environment's tools on PATH.
run_tests() {
  local dir=$1 prefix tools browser
  shift
  prefix=$(environment build) && tools=$(environment check) && browser=$(environment browser) || return
  BROWSER_PREFIX=$browser PATH=$tools/bin:$PATH "$prefix/bin/ctest" --test-dir "$dir" --parallel "$(nproc)" --output-on-failure --no-tests=error "$@"
}
