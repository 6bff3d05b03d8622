#!/usr/bin/env bash
# Makes the golden projects of format 1 afresh, beside this script: make.sh PROGRAM
#
# The committed ones were written by release 0.1.0 (commit 62164f2), and every later release must open them, so do not
# replace them with a later program's. In sound/ every claim is true. In outdated/ each family has a record that 0.1.0
# verifies and that a later fix changes.
#
# PROGRAM needs the toolchains cuda-13.2 and cuda-12.9 installed. The GPU results are a separate step: see the end.
set -euo pipefail

if [[ $# -ne 1 ]]; then
  echo "usage: make.sh PROGRAM" >&2
  exit 2
fi
program=$(realpath "$(command -v "$1")")
here=$(cd "$(dirname "$0")" && pwd)
cases=$here/../../cases

evidence() { "$program" "$@"; }

# start NAME: enters a new, empty project.
start() {
  cd "$here"
  rm -rf "$1"
  evidence init "$1" --empty
  cd "$1"
  mkdir -p probes fixtures
}

# family NAME: writes the family file from standard input.
family() { cat >"probes/$1.toml"; }

# ---- sound: the families ----

start sound
sed -i 's/^targets = .*/targets = ["sm_75", "sm_90"]/' evidence.toml

family arithmetic <<'EOF'
summary = "An intrinsic and inline PTX, with a floor below ptxas's range"

[targets]
isa = { min = "sm_20", ptx = "2.0" }
llvm = { min = "sm_20", ptx = "3.2" }
nvvm = { min = "sm_75" }

[[probe]]
id = "add.rz.f32"
signature = "f32 (f32, f32)"
intrinsic = "llvm.nvvm.add.rz.f"
asm = "add.rz.f32 $r, $a, $b;"
ptx = { "add.rz.f32" = 1, "*" = 1 }
sass = { "FADD.RZ" = 1 }
oracle = { function = "add", mode = "rz", source = "PTX ISA 9.4, add; IEEE 754" }

[[probe]]
id = "popc.b32"
signature = "i32 (i32)"
asm = "popc.b32 $r, $a;"
ptx = { "popc.b32" = 1 }
sass = { "POPC" = 1 }
EOF

family idioms <<'EOF'
summary = "An expression that ptxas miscompiles for sm_90"

[targets]
llvm = {}
nvvm = {}

[[probe]]
id = "abs_max_s32"
signature = "i32 (i32, i32)"
body = """
declare i32 @llvm.smax.i32(i32, i32)
%negated = sub i32 0, %a
%magnitude = call i32 @llvm.smax.i32(i32 %a, i32 %negated)
%r = call i32 @llvm.smax.i32(i32 %magnitude, i32 %b)
"""
asm = "{ .reg .s32 t; neg.s32 t, $a; max.s32 t, $a, t; max.s32 $r, t, $b; }"
ptx = { "neg.s32" = 1, "max.s32" = 2 }
sass = { "IMNMX*|VIMNMX*|VIADDMNMX*" = "1..2" }
runtime_failure = { min = "sm_90", below = "sm_100", reason = "ptxas 12.9 to 13.2 lose the negation when they fuse the two maxima" }
EOF

family libm <<'EOF'
summary = "A libdevice function, on the nvvm route only"

[targets]
nvvm = { min = "sm_75" }

[[probe]]
id = "exp2f"
signature = "f32 (f32)"
libdevice = "__nv_exp2f"
libm = "exp2f"
native = "llvm.exp2.f32"
ptx = { "ex2.approx.f32" = 1, "*.ftz.*" = 0 }
sass = { "MUFU.EX2" = 1 }
oracle = { function = "exp2", bounds = [{ ulp = 2 }], source = "CUDA C++ Programming Guide 13.0, mathematical functions" }
EOF

family approx <<'EOF'
summary = "An intrinsic that llc cannot select below its target or its PTX version"
run = false

[targets]
isa = { min = "sm_75", ptx = "7.0" }
llvm = { min = "sm_75", ptx = "7.0" }

[[probe]]
id = "ex2.approx.f16"
signature = "f16 (f16)"
intrinsic = "llvm.nvvm.ex2.approx.f16"
ptx = { "ex2.approx.f16" = 1 }
sass = { "MUFU.EX2.F16" = 1 }
EOF

family mbarrier <<'EOF'
summary = "An operation on shared memory that has no code before sm_90"
run = false

[targets]
isa = { min = "sm_80", ptx = "7.0" }
llvm = { min = "sm_80", ptx = "7.0" }
nvvm = { min = "sm_80" }

[[probe]]
id = "mbarrier.inval.shared"
signature = "void (shared)"
intrinsic = "llvm.nvvm.mbarrier.inval.shared"
asm = "mbarrier.inval.shared.b64 [$a];"
ptx = { "mbarrier.inval.shared.b64" = 1 }
expect = [{ below = "sm_90", sass = { "NOP" = 1 } }, { min = "sm_90", sass = { "SYNCS.CCTL.IV" = 1 } }]
no_code = "before sm_90 no hardware holds a copy of the object"
EOF

family ordering <<'EOF'
summary = "A known failure, and launch bounds"
run = false

[targets]
llvm = {}

[[probe]]
id = "atomicrmw.add.seq_cst"
signature = "i32 (global)"
launch = { maxntidx = 128, minctasm = 1 }
body = """
%p = bitcast i8 addrspace(1)* %a to i32 addrspace(1)*
%r = atomicrmw add i32 addrspace(1)* %p, i32 3 seq_cst
"""
ptx = { "atom*.add.u32" = 1 }
sass = { "ATOMG.E.ADD.STRONG.*" = 1 }
[[probe.expect]]
ptx = { "fence.sc.sys|membar.sys|atom.acq_rel.sys.*|atom.acquire.sys.*" = ">=1" }
sass = { "MEMBAR.*.SYS" = ">=1" }
known_failure = "a seq_cst atomicrmw becomes a bare atom, with no fence and no ordering qualifier"
EOF

family unfused <<'EOF'
summary = "Options for every tool, and an opt pipeline"
run = false
opt = "default<O2>"

[targets]
llvm = {}
nvvm = {}

[options]
llc = ["-fp-contract=off"]
ptxas = ["-fmad=false"]
libnvvm = ["-fma=0"]
nvjitlink = ["-fma=0"]

[[probe]]
id = "fmul.fadd.f32"
signature = "f32 (f32, f32, f32)"
body = """
%product = fmul float %a, %b
%r = fadd float %product, %c
"""
ptx = { "mul.rn.f32" = 1, "add.rn.f32" = 1 }
sass = { "FMUL" = 1, "FADD" = 1, "FFMA*" = 0 }
EOF

family raised <<'EOF'
summary = "A family whose floor was raised"
run = false

[targets]
llvm = { min = "sm_75" }

[[probe]]
id = "brev.b32"
signature = "i32 (i32)"
intrinsic = "llvm.bitreverse.i32"
ptx = { "brev.b32" = 1 }
EOF

# No opcode starts with SLT, so that pattern can never match.
family deleted <<'EOF'
summary = "A family that was deleted"
run = false

[targets]
llvm = { min = "sm_75" }

[[probe]]
id = "cbrtf"
signature = "f32 (f32)"
libdevice = "__nv_cbrtf"
ptx = { "fma.rn.f32" = ">=1" }
sass = { "SLT*" = 0 }
EOF

# ---- sound: users' modules ----

evidence add "$cases/no_kernel.ll" --name uncalled
evidence add "$cases/hidden_callee.ll" --name callee

# From standard input, so that the bitcode holds no path.
llvm_as=$(evidence toolchain list | awk '/^[^ ]/ { name = $1 } name == "cuda-13.2" && $1 == "llvm-as" { print $NF }')
"$llvm_as" <"$cases/clamp_native.ll" >fixtures/bitcode.bc
family bitcode <<'EOF'
summary = "A module as bitcode"
fixture = "bitcode.bc"

[targets]
llvm = {}

[[probe]]
id = "clamp4"
kernel = "clamp4"
ptx = { "max.f32" = 4, "min.f32" = 4 }
sass = { "FMNMX" = 8 }
EOF

cp "$cases/floor_tanh.ptx" fixtures/assembly.ptx
family assembly <<'EOF'
summary = "A module as PTX"
fixture = "assembly.ptx"

[targets]
ptx = { min = "sm_75" }

[[probe]]
id = "squash"
kernel = "squash"
ptx = { "tanh.approx.f32" = 1 }
sass = { "MUFU.TANH" = 1 }
EOF

cat >fixtures/tile.ll <<'EOF'
; Reverses 64 values through static shared memory.
target triple = "nvptx64-nvidia-cuda"
@tile = internal addrspace(3) global [64 x i32] undef, align 4
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32)
define ptx_kernel void @reverse(ptr addrspace(1) %v) {
  %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %u = sub i32 63, %t
  %p = getelementptr i32, ptr addrspace(1) %v, i32 %t
  %mine = getelementptr i32, ptr addrspace(3) @tile, i32 %t
  %other = getelementptr i32, ptr addrspace(3) @tile, i32 %u
  %x = load i32, ptr addrspace(1) %p
  store i32 %x, ptr addrspace(3) %mine
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %y = load i32, ptr addrspace(3) %other
  store i32 %y, ptr addrspace(1) %p
  ret void
}
EOF
family tile <<'EOF'
summary = "A module with static shared memory"
fixture = "tile.ll"

[targets]
llvm = {}

[[probe]]
id = "reverse"
kernel = "reverse"
sass = { "STS*" = 1, "LDS*" = 1, "BAR.SYNC*" = 1 }
EOF

cat >fixtures/partial.ll <<'EOF'
; Two kernels, of which the family probes only the first.
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @probed(ptr addrspace(1) %o, float %a, float %b) {
  %r = fadd float %a, %b
  store float %r, ptr addrspace(1) %o
  ret void
}
define ptx_kernel void @unprobed(ptr addrspace(1) %o, float %a, float %b) {
  %r = fmul float %a, %b
  store float %r, ptr addrspace(1) %o
  ret void
}
EOF
family partial <<'EOF'
summary = "A module with a kernel that has no probe"
fixture = "partial.ll"

[targets]
llvm = {}

[[probe]]
id = "probed"
kernel = "probed"
sass = { "FADD" = 1 }
EOF

# ---- sound: the history ----

evidence capture --toolchain cuda-12.9 --family arithmetic --arch sm_75
evidence capture
evidence libdevice extract
evidence floor --record --family approx,arithmetic --route llvm
evidence floor --record --family mbarrier --route nvvm

# A second probe supersedes the captures and the floor of approx.
cat >>probes/approx.toml <<'EOF'

[[probe]]
id = "ex2.approx.f16x2"
signature = "f16x2 (f16x2)"
intrinsic = "llvm.nvvm.ex2.approx.v2f16"
ptx = { "ex2.approx.f16x2" = 1 }
sass = { "MUFU.EX2.F16" = 2 }
EOF
# These retire the sm_75 capture of raised, and every capture of deleted.
sed -i 's/sm_75/sm_90/' probes/raised.toml
rm probes/deleted.toml fixtures/deleted.ll
evidence capture
evidence floor --record --family approx --route llvm

evidence verify
evidence audit

# ---- outdated ----

start outdated

family contracted <<'EOF'
summary = "libdevice on the llvm route, where llc contracts its multiplies and adds"

[targets]
llvm = { min = "sm_75", ptx = "6.3" }

[[probe]]
id = "powf"
signature = "f32 (f32, f32)"
libdevice = "__nv_powf"
libm = "powf"
ptx = { "fma.rn.f32" = ">=1" }
sass = { "FFMA*" = ">=1" }
EOF

evidence add "$cases/unused_libdevice.ll" --name unused
evidence add "$cases/line_tables.ll" --name lines

family ftz <<'EOF'
summary = "A precision option that libNVVM is given and nvJitLink is not"

[targets]
nvvm = { min = "sm_75" }

[options]
libnvvm = ["-ftz=1"]

[[probe]]
id = "fmul"
signature = "f32 (f32, f32)"
body = "%r = fmul float %a, %b"
ptx = { "mul*.ftz.f32" = 1 }
sass = { "FMUL*" = 1 }
EOF

cp "$cases/hidden_callee.ll" fixtures/callee.ll
family callee <<'EOF'
summary = "A false expectation: the multiply is in a callee"
fixture = "callee.ll"

[targets]
llvm = {}

[[probe]]
id = "by_pointer"
kernel = "by_pointer"

[[probe]]
id = "exported"
function = "exported"
sass = { "DMUL*" = 0 }
EOF

family folded <<'EOF'
summary = "An instruction whose result is dropped, so that ptxas removes it"

[targets]
llvm = { min = "sm_75" }

[[probe]]
id = "brev.b32"
signature = "i32 (i32)"
asm = "{ .reg .b32 t; brev.b32 t, $a; mov.b32 $r, 7; }"
ptx = { "brev.b32" = 1 }
EOF

cp "$cases/floor_tanh.ptx" fixtures/tanh.ptx
family tanh <<'EOF'
summary = "A false floor: tanh.approx needs sm_75"
fixture = "tanh.ptx"

[targets]
ptx = { min = "sm_20" }

[[probe]]
id = "squash"
kernel = "squash"
EOF

evidence capture
evidence floor --record --family tanh
evidence verify
evidence audit

# ---- sound: the GPU results ----

# The committed results are from an sm_90 GPU, where the sm_75 bundle runs through the driver's JIT. The bundles and the
# archive of ci/package were copied to that host, and each bundle was run there with
#   evidence run --from BUNDLE --out BUNDLE.json
# Each result was then brought back, and recorded with
#   evidence -C sound run --import BUNDLE.json
cd "$here/sound"
bundles=$(mktemp -d)
evidence run --export "$bundles/sm_90" --arch sm_90
evidence run --export "$bundles/sm_75" --arch sm_75 --route llvm --family arithmetic
echo "The bundles for a GPU are in $bundles."
