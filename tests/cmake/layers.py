"""Checks that every include points down the layers, and that the planner names no operation."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Each layer, with those directly below it.
LAYERS = {
    "include": [],
    "kernels": ["include"],
    "runtime/jobs": ["kernels"],
    "runtime/plan": ["runtime/jobs"],
    "runtime/npp": ["runtime/jobs"],
    "runtime/engine": ["runtime/plan"],
    "runtime/cuda": ["runtime/engine", "runtime/npp"],
    "runtime/cpu": ["runtime/engine"],
    "runtime/api": ["runtime/cuda", "runtime/cpu"],
}
SOURCES = {".cpp", ".hpp", ".cu", ".cuh"}


def reach_of(layer: str) -> set[str]:
    return {layer}.union(*map(reach_of, LAYERS[layer]))


def layer_of(path: str) -> str | None:
    return next((layer for layer in LAYERS if path.startswith(layer + "/")), None)


def faults_in(path: str, text: str) -> list[str]:
    layer = layer_of(path)
    if layer is None:
        return ["it is in no layer"]
    # A name with no folder is a list that CMake writes.
    included = re.findall(r'^#include "(.+/.+)"', text, re.MULTILINE)
    faults = [f"it includes {name}" for name in included if layer_of(name) not in reach_of(layer)]
    if layer.startswith("runtime"):
        inside = (name for name in included if re.match("kernels/.+/", name))
        faults += [f"it includes {name}, which is a family's own" for name in inside]
    if layer == "runtime/plan":
        named = set(re.findall(r"\bOp::(\w+)", text)) - {"opaque", "custom"}
        faults += [f"it names the operation {name}" for name in sorted(named)]
    return faults


def main() -> int:
    paths = [
        path
        for folder in ("include", "kernels", "runtime")
        for path in sorted((ROOT / folder).rglob("*"))
        if path.suffix in SOURCES
    ]
    faults = [
        f"{path}: {fault}"
        for path in paths
        for fault in faults_in(path.relative_to(ROOT).as_posix(), path.read_text("utf-8"))
    ]
    print(*faults, f"{len(faults)} faults in {len(paths)} files", sep="\n")
    return 1 if faults or not paths else 0


if __name__ == "__main__":
    sys.exit(main())
