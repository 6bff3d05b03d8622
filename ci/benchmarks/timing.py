"""Running and timing commands."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/bin/evidence"
CORES = len(os.sched_getaffinity(0))

type Command = Sequence[str | Path]


@dataclass(frozen=True)
class Cost:
    wall: float
    own_cpu: float
    children_cpu: float
    own_mib: float


def measure(command: Command, folder: Path, exits: Sequence[int] = (0,), watch_memory: bool = False) -> Cost:
    """The process's own CPU time is read while it is a zombie, since wait() would add its children's."""
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    peak = 0.0
    while os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT | (os.WNOHANG if watch_memory else 0)) is None:
        for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
            if line.startswith("VmHWM"):
                peak = max(peak, int(line.split()[1]) / 1024)
        time.sleep(0.02)
    wall = time.perf_counter() - start
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    ticks = [int(field) / os.sysconf("SC_CLK_TCK") for field in fields[11:15]]
    if process.wait() not in exits:
        raise SystemExit(f"{command} gave exit {process.returncode} in {folder}")
    return Cost(wall, ticks[0] + ticks[1], ticks[2] + ticks[3], peak)


def medians(contenders: Mapping[str, Callable[[], Cost]], rounds: int) -> dict[str, Cost]:
    """The contenders take turns, so that a slow spell of the machine falls on all of them."""
    costs: dict[str, list[Cost]] = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, contender in contenders.items():
            costs[name].append(contender())
    return {
        name: Cost(*(statistics.median(getattr(cost, field) for cost in runs) for field in Cost.__annotations__))
        for name, runs in costs.items()
    }


def ask(folder: Path, *arguments: str | Path) -> Any:
    return json.loads(
        subprocess.run([PROGRAM, "--json", *arguments], cwd=folder, capture_output=True, check=True).stdout
    )


def row(label: str, figure: str, remark: str = "") -> None:
    print(f"  {label:<58} {figure:>10}  {remark}".rstrip(), flush=True)
