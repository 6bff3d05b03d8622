"""The builds that people write by hand, as ninja files made from a project's own fixtures and recorded stages."""

import json
import os
import re
import shlex
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from timing import CORES, PROGRAM, Cost, measure

HASHED = ("llc", "llvm-as", "llvm-dis", "ptxas", "nvdisasm", "libnvvm", "libnvjitlink")


def tool(name: str) -> Path:
    data = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"
    state = Path(os.environ.get("EVIDENCE_HOME") or Path(data) / "evidence")
    return next((state / "locations/cuda-13.2").glob(f"{name}.*")).readlink()


def pinned_files(names: Iterable[str]) -> list[Path]:
    return [*map(tool, names), next((tool("llc").parents[1] / "lib").glob("libLLVM.so.*"))]


def captures(project: Path, route: str = "*") -> list[Any]:
    files = sorted((project / "ledger/evidence/cuda-13.2").glob(f"*.sm_*.{route}.json"))
    return [record for file in files if (record := json.loads(file.read_text()))["kind"] == "capture"]


def compiled_module(project: Path, record: Any) -> tuple[str, bytes]:
    """The digest and text of the module that a capture compiled, which has only the probes that apply."""
    digest = record["stages"][0]["inputs"]["fixture.ll"]
    file = next((project / "ledger/inputs").glob(f"{digest}.*"))
    return digest, subprocess.run(["zstd", "-dcf", file], check=True, capture_output=True).stdout


def single_modules(fixture: str) -> dict[str, str]:
    """Each probe's kernel alone, with only the declarations that it uses, and no control."""
    head = "".join(re.findall(r"^target .*\n", fixture, re.MULTILINE))
    declarations = re.findall(r"^((?:declare .*?)?(@(?!llvm\.used)[\w.]+).*\n)", fixture, re.MULTILINE)
    modules = {}
    for kernel, name in re.findall(r"^(define void @probe_(\w+)\(.*?^}\n)", fixture, re.MULTILINE | re.DOTALL):
        used = "".join(line for line, symbol in declarations if re.search(re.escape(symbol) + r"(?![\w.])", kernel))
        modules[name] = head + used + kernel.replace("define void", "define ptx_kernel void", 1)
        if re.search(rf"@probe_{name}, !\"reqntidx\", i32 (\d+)", fixture):
            threads = re.findall(rf"@probe_{name}, !\"reqntidx\", i32 (\d+)", fixture)[0]
            modules[name] = re.sub(r"\) \{\nentry:", f') "nvvm.reqntid"="{threads}" {{\nentry:', modules[name])
    return modules


class Build:
    """A ninja file in which the same command on the same inputs is one step."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.steps: dict[tuple[str, ...], str] = {}
        self.lines = ["rule run\n  command = $line\n"]
        (folder / "in").mkdir(parents=True)

    def source(self, name: str, content: bytes) -> str:
        (self.folder / "in" / name).write_bytes(content)
        return f"in/{name}"

    def step(self, words: list[str], inputs: list[str], suffix: str, flag: str = "-o") -> str:
        key = (*words, *inputs)
        if key not in self.steps:
            output = self.steps[key] = f"out/{len(self.steps)}{suffix}"
            self.lines.append(f"build {output}: run {' '.join(inputs)}\n  line = {shlex.join(key)} {flag} {output}\n")
        return self.steps[key]

    def stages(self, record: Any, fixture: str, given: dict[str, str]) -> list[str]:
        """Runs a capture's stages on `fixture`, and returns its cubins."""
        made = given | {record["stages"][0]["inputs"]["fixture.ll"]: fixture}
        cubins = []
        for stage in record["stages"]:
            name = stage["tool"]
            words = [str(PROGRAM), "host", name, str(tool(name))] if name.startswith("lib") else [str(tool(name))]
            inputs = sorted(stage["inputs"].items(), key=lambda item: item[0] in ("libdevice.bc", "reflect.ll"))
            suffix = {"backend_codegen": ".ptx", "lto_codegen": ".ltoir"}.get(stage["stage"], ".out")
            paths = [made.get(digest) or given[file] for file, digest in inputs]
            made[stage["output"]] = self.step(words + stage["options"], paths, suffix)
            if "code" in stage:
                cubins.append(made[stage["output"]])
        return cubins

    def run(self, jobs: int = CORES, keep_going: bool = False) -> Cost:
        (self.folder / "build.ninja").write_text("".join(self.lines))
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        return measure(["ninja", f"-j{jobs}", f"-k{int(not keep_going)}"], self.folder, (0, 1) if keep_going else (0,))


def libdevice_inputs(build: Build, record: Any) -> dict[str, str]:
    architecture = int(re.findall(r"\d+", record["target"])[0]) * 10
    reflect = f"""target triple = "nvptx64-nvidia-cuda"
define i32 @__nvvm_reflect(ptr %key) alwaysinline {{
  %at = getelementptr i8, ptr %key, i64 7
  %letter = load i8, ptr %at
  %is_arch = icmp eq i8 %letter, 65
  %is_precise = icmp eq i8 %letter, 80
  %flag = zext i1 %is_precise to i32
  %value = select i1 %is_arch, i32 {architecture}, i32 %flag
  ret i32 %value
}}"""
    return {"libdevice.bc": str(tool("libdevice")), "reflect.ll": build.source(f"{architecture}.ll", reflect.encode())}


def per_probe_build(project: Path, folder: Path) -> Build:
    """The usual method: each probe, on each target, through llvm-as, llvm-dis, llc and ptxas."""
    build = Build(folder)
    for record in captures(project, "llvm"):
        fixture = compiled_module(project, record)[1].decode()
        given = libdevice_inputs(build, record)
        for name, text in single_modules(fixture).items():
            build.stages(record, build.source(f"{name}.{record['target']}.ll", text.encode()), given)
    return build


def per_family_build(project: Path, folder: Path) -> Build:
    """The best hand-made build: our own modules through the same stages, nvdisasm on each cubin, the tools hashed."""
    build = Build(folder)
    for file in pinned_files(HASHED):
        build.step(["sha256sum"], [str(file)], ".sum", ">")
    for record in captures(project):
        digest, text = compiled_module(project, record)
        fixture = build.source(f"{digest}.ll", text)
        for cubin in build.stages(record, fixture, libdevice_inputs(build, record)):
            build.step([str(tool("nvdisasm")), "--print-code", "--no-dataflow"], [cubin], ".sass", ">")
    return build
