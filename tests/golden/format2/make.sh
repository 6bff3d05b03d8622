#!/usr/bin/env bash
# Makes the golden files of format 2: make.sh PROGRAM FOLDER
#
# A test runs this and compares the result with the committed files, so a change to what is stored cannot go unseen.
set -euo pipefail

program=$(realpath "$(command -v "$1")")
cases=$(realpath "$(dirname "$0")/../../cases")
evidence() { "$program" "$@"; }
cd "$2"
rm -rf project
evidence init project --empty
cd project

cat >probes/maths.toml <<'TOML'
[targets]
llvm = { min = "sm_75", ptx = "7.0" }
nvvm = { min = "sm_75" }

[[probe]]
id = "floorf"
signature = "f32 (f32)"
libdevice = "__nv_floorf"
ptx = { "cvt.rmi.f32.f32" = 1 }

[[probe]]
id = "tanh"
signature = "f32 (f32)"
asm = "tanh.approx.f32 $r, $a;"
sass = { "MUFU.TANH" = 1 }
TOML
evidence add "$cases/line_tables.ll" --name lines
evidence add "$cases/floor_tanh.ptx" --name deleted

# The family names one of the module's two entry points.
cp "$cases/hidden_callee.ll" fixtures/callee.ll
cat >probes/callee.toml <<'TOML'
fixture = "callee.ll"
targets.llvm = {}

[[probe]]
id = "by_pointer"
kernel = "by_pointer"
TOML

evidence capture
rm probes/deleted.toml fixtures/deleted.ptx
evidence capture --arch sm_75,sm_90
evidence floor --record --family maths --route llvm
evidence libdevice extract
evidence report --format json >../catalog.json
evidence run --export ../bundle --arch sm_90
mv ../bundle/bundle.json ..
rm -r ../bundle
