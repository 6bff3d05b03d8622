"""The parts that time `check` and `diff` on a real library, and `verify --since`."""

import os
import shutil
import subprocess
from collections.abc import Callable
from functools import partial
from pathlib import Path

from peers import tool
from timing import PROGRAM, ROOT, Cost, ask, measure, medians, row

RELEASES = ("13.0.3.3", "13.1.0.44")  # of NVIDIA's NPP
RULES = """[[rule]]
kernels = "*"
resources = { spills = 0 }
sass = { "DMUL*" = 0 }
"""


def library(work: Path, release: str) -> Path:
    manager = shutil.which("micromamba") or shutil.which("mamba") or "conda"
    install = ["create", "--yes", "--no-deps", "--override-channels", "--channel", "conda-forge"]
    subprocess.run(
        [manager, *install, "--prefix", work / release, f"libnpp={release}"], capture_output=True, check=True
    )
    return next((work / release).glob("targets/*/lib/libnppial.so.*.*"))


def binaries(work: Path, rounds: int) -> None:
    """check and diff on NPP's arithmetic library, against cuobjdump -sass on the same files"""
    old, new = (library(work, release) for release in RELEASES)
    (work / "rules.toml").write_text(RULES)
    os.environ["NVDISASM_PATH"] = str(tool("nvdisasm").parent)
    for count in (1, 8):
        (work / f"copies{count}").mkdir()
        for number in range(count):
            shutil.copy(new, work / f"copies{count}/{number}.so")

    def ours(*words: str | Path) -> Callable[[], Cost]:
        return partial(measure, [PROGRAM, *words], work, (0, 1), watch_memory=True)

    costs = medians(
        {
            "old": partial(measure, [tool("cuobjdump"), "-sass", old], work),
            "new": partial(measure, [tool("cuobjdump"), "-sass", new], work),
            "check": ours("check", new, "--rules", "rules.toml"),
            "diff of two releases": ours("diff", old, new),
            "diff of one release with itself": ours("diff", new, new),
        },
        rounds,
    )
    listed = subprocess.run([tool("cuobjdump"), "-ltext", new], capture_output=True, check=True).stdout
    row("functions in its cubins", f"{len(listed.splitlines()):,}")
    first, second = costs.pop("old").wall, costs.pop("new").wall
    for (name, cost), peer in zip(costs.items(), (second, first + second, 2 * second), strict=True):
        row(name, f"{cost.wall:.2f} s", f"{peer / cost.wall:.1f}x against {peer:.0f} s, {cost.own_mib:.0f} MiB")
    for count in (1, 8):
        folder = f"copies{count}"
        check, diff = ours("check", folder, "--rules", "rules.toml")(), ours("diff", folder, folder)()
        row(f"memory of check and diff, on {count} of it", f"{check.own_mib:.0f} MiB", f"{diff.own_mib:.0f} MiB")


def committed_catalog(folder: Path) -> Path:
    for part in ("probes", "fixtures", "ledger"):
        shutil.copytree(ROOT / part, folder / part)
    shutil.copy(ROOT / "evidence.toml", folder)
    return committed(folder)


def committed(folder: Path) -> Path:
    commit = "git init -q && git add -A && git -c user.name=bench -c user.email=bench@example.invalid commit -qm all"
    subprocess.run(commit, shell=True, cwd=folder, check=True)
    return folder


def since(work: Path, rounds: int) -> None:
    """verify --since after a change to scalar_math, against a full verify of the catalog"""
    folder = committed_catalog(work / "project")
    family = folder / "probes/scalar_math.toml"
    family.write_text(family.read_text().replace('summary = "', 'summary = "Edited: ', 1))
    ask(folder, "floor", "--record", "--family", "scalar_math")
    ask(folder, "capture", "--stale")
    ours = medians({"": partial(measure, [PROGRAM, "verify", "--since", "HEAD"], folder)}, rounds)[""].wall
    row("verify --since", f"{ours:.1f} s")
    full = measure([PROGRAM, "verify"], folder).wall
    row("verify, once", f"{full:.0f} s", f"{full / ours:.0f}x")
