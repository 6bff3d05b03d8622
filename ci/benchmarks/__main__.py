"""The benchmarks. Each part makes its own projects, and prints ratios from that one run."""

import argparse
import hashlib
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from peers import HASHED, Build, per_family_build, per_probe_build, pinned_files, single_modules, tool
from shipped import binaries, committed, committed_catalog, since
from timing import CORES, PROGRAM, ROOT, Cost, ask, measure, medians, row

HAND_WRITTEN = "[!n]*"  # the derived families are nvvm_*
RELEASED = "62164f2"  # 0.1.0


def project(folder: Path, families: str, targets: str = "") -> Path:
    ask(ROOT, "init", "--empty", folder)
    for file in (ROOT / "probes").glob(f"{families}.toml"):
        shutil.copy(file, folder / "probes")
    settings = f'toolchains = ["cuda-13.2"]\ntargets = {json.dumps(targets.split())}\n'
    (folder / "evidence.toml").write_text(settings if targets else (ROOT / "evidence.toml").read_text())
    return folder


def capture(folder: Path, *arguments: str) -> Cost:
    """A first capture, which writes every file."""
    for part in ("ledger/evidence", "ledger/inputs", "fixtures"):
        shutil.rmtree(folder / part, ignore_errors=True)
    (folder / "ledger/stages.jsonl").unlink(missing_ok=True)
    return measure([PROGRAM, "capture", *arguments], folder, watch_memory=not arguments)


def compare(costs: dict[str, Cost]) -> None:
    for name, cost in costs.items():
        row(name, f"{cost.wall:.2f} s", "" if name == "evidence" else f"{cost.wall / costs['evidence'].wall:.1f}x")


def family(work: Path, rounds: int) -> None:
    """scalar_arithmetic on the llvm route at sm_20, sm_75 and sm_80: 192 cases"""
    folder = project(work / "project", "scalar_arithmetic", "sm_75 sm_80")
    ours = partial(capture, folder, "--route", "llvm")
    ours()
    usual = per_probe_build(folder, work / "usual")
    contenders: dict[str, Callable[[], Cost]] = {
        "one module per probe, serially": partial(usual.run, 1),
        "the same under ninja": usual.run,
    }
    compare(medians({"evidence": ours, **contenders}, rounds))


def probes(work: Path, rounds: int) -> None:
    """the hand-written catalog on the llvm route, against one module per probe"""
    folder = project(work / "project", HAND_WRITTEN)
    ours = partial(capture, folder, "--route", "llvm")
    ours()
    compare(
        medians(
            {"evidence": ours, "one module per probe under ninja": per_probe_build(folder, work / "usual").run}, rounds
        )
    )


def catalog(work: Path, rounds: int) -> None:
    """the hand-written catalog on both routes, against the best hand-made build and the limit"""
    folder = project(work / "project", HAND_WRITTEN)
    capture(folder)
    best = per_family_build(folder, work / "best")
    costs = medians({"evidence": partial(capture, folder), "one module per family under ninja": best.run}, rounds)
    compare(costs)
    start = time.process_time()
    for file in pinned_files(HASHED):
        with file.open("rb") as stream:
            hashlib.file_digest(stream, "sha256")
    ours = costs["evidence"]
    limit = (ours.children_cpu + time.process_time() - start) / CORES
    row(
        "CPU time of the tools and of hashing them, over the cores",
        f"{limit:.2f} s",
        f"evidence takes {ours.wall / limit:.2f}x",
    )
    row("the harness's own CPU time", f"{ours.own_cpu:.2f} s")
    row("the harness's own memory", f"{ours.own_mib:.0f} MiB")


def floor(work: Path, rounds: int) -> None:
    """floor on the llvm route, against trying each probe on each target"""
    for name in ("scalar_math", "tcgen05"):
        folder = project(work / name, name, "sm_75")
        capture(folder, "--route", "llvm")
        measured = ask(folder, "floor", "--route", "llvm")["records"][0]
        version = json.loads((folder / "ledger/toolchains/cuda-13.2.json").read_text())["abilities"]["ptx"][-1]
        naive = Build(work / f"naive_{name}")
        cubins = {}
        for probe, text in single_modules((folder / f"fixtures/{name}.ll").read_text()).items():
            source = naive.source(f"{probe}.ll", text.encode())
            for target in measured["tested"]:
                ptx = naive.step(
                    [str(tool("llc")), f"-mcpu={target}", f"-mattr=+ptx{version.replace('.', '')}"], [source], ".ptx"
                )
                arch = measured["assembled_for"].get(target, target)
                cubins[probe, target] = naive.step([str(tool("ptxas")), f"-arch={arch}"], [ptx], ".cubin")
        ours = partial(measure, [PROGRAM, "floor", "--route", "llvm"], folder)
        compare(
            medians(
                {"evidence": ours, f"each probe of {name} on each target": partial(naive.run, keep_going=True)}, rounds
            )
        )
        for (probe, target), cubin in cubins.items():
            if (naive.folder / cubin).exists() != (target in measured["probes"][probe]["targets"]):
                raise SystemExit(f"the answers differ for {probe} on {target}")
        row("answers compared, and the same", str(len(cubins)))


def table(work: Path, rounds: int) -> None:
    """floor on the families of release 0.1.0, both routes, against that release"""
    released = work / "released"
    released.mkdir()
    subprocess.run(f"git archive {RELEASED} | tar -x -C '{released}'", shell=True, cwd=ROOT, check=True)
    subprocess.run([released / "evidence", "--version"], check=True, stdout=subprocess.DEVNULL)
    ours = project(work / "ours", "none")
    for file in (released / "probes").glob("*.toml"):
        shutil.copy(ROOT / "probes" / file.name, ours / "probes")
    contenders: dict[str, Callable[[], Cost]] = {
        "evidence": partial(measure, [PROGRAM, "floor"], ours),
        "release 0.1.0": partial(measure, [released / "build/bin/evidence", "floor"], released, (0, 1, 3)),
    }
    compare(medians(contenders, rounds))


def scale(work: Path, rounds: int) -> None:
    """growth of the harness's own cost"""
    own = []
    for count in (1_000, 10_000):
        folder = project(work / f"probes{count}", "none", "sm_75")
        for first in range(0, count, 100):
            (folder / f"probes/f{first}.toml").write_text(
                f"targets = {{ llvm = {{}}, nvvm = {{}} }}\n[[probe]]\neach.n = {list(range(first + 1, first + 101))}\n"
                'id = "xor${n}"\nsignature = "i32 (i32)"\nasm = "xor.b32 $r, $a, ${n};"\nsass = { "LOP3*" = 1 }\n'
            )
        own.append(cost := medians({"": partial(capture, folder)}, rounds)[""])
        row(
            f"own CPU time for {count:,} probes",
            f"{cost.own_cpu:.2f} s",
            f"{cost.own_cpu / own[0].own_cpu:.1f}x, {cost.own_mib:.0f} MiB",
        )

    folder = project(work / "ledger", "float_minmax", "sm_75")
    capture(folder, "--route", "llvm")
    *stages, last = (folder / "ledger/stages.jsonl").read_text().splitlines()
    seal, lines, walls = json.loads(last), [*stages, last], []
    for count in (20_000, 200_000):
        while len(lines) < count:
            seal["after"] = seal["supersedes"] = [seal.pop("hash")]
            head = json.dumps(seal, separators=(",", ":"))[:-1]
            seal["hash"] = hashlib.sha256(head.encode()).hexdigest()
            lines += [*stages, f'{head},"hash":"{seal["hash"]}"}}']
        (folder / "ledger/stages.jsonl").write_text("\n".join(lines) + "\n")
        check = partial(measure, [PROGRAM, "verify", "--no-replay", "--route", "llvm"], folder, watch_memory=True)
        walls.append((cost := medians({"": check}, rounds)[""]).wall)
        row(
            f"integrity check of {count:,} lines",
            f"{cost.wall:.2f} s",
            f"{cost.wall / walls[0]:.1f}x, {cost.own_mib:.0f} MiB",
        )


def commands(work: Path, rounds: int) -> None:
    """the other commands, on one family and on the whole catalog"""
    small = project(work / "small", "scalar_math")
    capture(small)
    committed(small)
    large = committed_catalog(work / "large")
    cases = ROOT / "tests/cases"
    for line in (
        "gate --arch sm_80 sin_approx_f32",
        "gate --arch sm_80 llvm.nvvm.rcp.rn.f",
        "log",
        "report --format md",
        "report --format html",
        "diff git:HEAD",
        "verify --no-replay",
        "capture --stale",
        "show sin_approx_f32",
        f"diff {cases}/clamp_select.ll {cases}/clamp_native.ll",
        "verify --arch sm_80",
    ):
        command: list[str | Path] = [PROGRAM, *line.split()]
        exits = (1,) if "clamp" in line else (0,)
        costs = medians({folder.name: partial(measure, command, folder, exits) for folder in (small, large)}, rounds)
        row(
            line.replace(f"{cases}/", ""),
            f"{costs['small'].wall * 1000:.0f} ms",
            f"{costs['large'].wall * 1000:.0f} ms",
        )


def page(work: Path, rounds: int) -> None:
    """the report's page of the whole table, in Firefox"""
    ask(ROOT, "report", "--out", work / "page.html")
    row("its size", f"{(work / 'page.html').stat().st_size / 1e6:.2f} MB")
    prefix = os.environ["BROWSER_PREFIX"]
    command = [f"{prefix}/bin/python3", str(ROOT / "tests/end_to_end/time_page.py"), str(work / "page.html")]
    environment = {**os.environ, "HOME": str(work), "LD_LIBRARY_PATH": f"{prefix}/lib"}
    keys = [float(ms) for _ in range(rounds) for ms in subprocess.check_output(command, env=environment).split()]
    row(f"one of {len(keys)} keys, in the median", f"{statistics.median(keys):.0f} ms", f"{max(keys):.0f} ms at worst")


def hunt(work: Path, rounds: int) -> None:
    """a hunt of 90 s on the ptx route, against ptxas's own CPU time; it needs a GPU, and runs only when it is named"""
    for seed in range(1, rounds + 1):
        command = [str(PROGRAM), "hunt", "--seed", str(seed), "--seconds", "90", "--out", str(work), "--json"]
        result = json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=False).stdout)
        if "seconds" not in result:
            raise SystemExit("the hunt did not run")
        seconds = result["seconds"]
        row(f"seed {seed}: programs a second", f"{result['routes']['ptx']['programs'] / seconds['searching']:,.0f}")
        row("  all CPU time over that of ptxas", f"{1 + seconds['own_cpu'] / seconds['compilers_cpu']:.2f}x")
        row("  reduction after the search", f"{seconds['reducing']:.1f} s", f"{len(result['groups'])} groups")


PARTS: dict[str, Callable[[Path, int], None]] = {
    part.__name__: part
    for part in (family, floor, table, scale, commands, catalog, probes, binaries, since, page, hunt)
}

parser = argparse.ArgumentParser(
    prog="ci/bench",
    formatter_class=argparse.RawDescriptionHelpFormatter,
    epilog="parts:\n" + "\n".join(f"  {name:<9} {part.__doc__}" for name, part in PARTS.items()),
)
parser.add_argument("parts", nargs="*", choices=PARTS, help="default: all but hunt")
parser.add_argument("--rounds", type=int, default=3, help="runs of each contender, of which the median counts")
options = parser.parse_args()
for chosen in options.parts or [name for name in PARTS if name != "hunt"]:
    print(f"{chosen}: {PARTS[chosen].__doc__} ({CORES} cores, median of {options.rounds})", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        PARTS[chosen](Path(scratch), options.rounds)
