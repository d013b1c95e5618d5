"""Runs clang-tidy on C++ and CUDA sources in parallel, for scripts/lint.

run-clang-tidy cannot do this: clang does not take nvcc's command lines, and a source that is
compiled once for each shard of the kernels should be checked only once.
"""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Compilation:
    source: Path
    directory: Path
    words: list[str]


def read_database(build: Path) -> list[Compilation]:
    return [
        Compilation(Path(e["file"]).resolve(), Path(e["directory"]), shlex.split(e["command"]))
        for e in json.loads((build / "compile_commands.json").read_text())
    ]


def compilation_of(source: Path, database: list[Compilation], build: Path) -> Compilation:
    """The source's own, or that of the first generated shard that includes it."""
    own = (c for c in database if c.source == source)
    shards = (
        c for c in database if build in c.source.parents and c.source.name == f"0_{source.name}"
    )
    if found := next(own, None) or next(shards, None):
        return found
    # Sources of other projects, such as the package tests' consumer, compile like the log,
    # which sees the headers of every dependency that they use.
    log = next(c for c in database if c.source == ROOT / "runtime" / "engine" / "log.cpp")
    return replace(log, source=source, words=["nvcc", *log.words[1:]])


def preprocessor_flags(compilation: Compilation) -> Iterator[str]:
    words = iter(compilation.words)
    for word in words:
        if word == "--options-file":
            options = shlex.split((compilation.directory / next(words)).read_text())
            yield from preprocessor_flags(replace(compilation, words=options))
        elif word.startswith("-isystem"):
            yield from ("-isystem", word.partition("=")[2] or next(words))
        elif word.startswith(("-I", "-D")) or word == "-fopenmp":
            yield word


def cuda_flags(toolkit: Path) -> list[str]:
    """Lets a clang that is older than the toolkit read its headers."""
    return [
        *("-x", "cuda", "--cuda-host-only", "--cuda-gpu-arch=sm_75", "-nocudalib"),
        f"--cuda-path={toolkit}",
        *(
            "-isystem",
            str(toolkit / "include" / "cccl"),
            "-isystem",
            str(ROOT / "scripts" / "clang_cuda_shim"),
        ),
        "-D__CLANG_CUDA_TEXTURE_INTRINSICS_H__",
        *("-Xclang", "-fcuda-allow-variadic-functions"),
    ]


def tidy(compilation: Compilation) -> bool:
    source = compilation.source
    flags = ["-std=c++17", "-w", *preprocessor_flags(compilation)]
    if source.suffix == ".cu":
        nvcc = Path(shutil.which(compilation.words[0]) or compilation.words[0])
        flags += cuda_flags(nvcc.resolve().parent.parent)
    command = ["clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy", str(source), "--"]
    result = subprocess.run(command + flags, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    arguments = parser.parse_args()

    build = arguments.build.resolve()
    database = read_database(build)
    sources = [file.resolve() for file in arguments.files if file.suffix in (".cpp", ".cu")]
    sources.sort(key=lambda source: source.suffix != ".cu")  # the slow ones first
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = list(pool.map(lambda s: tidy(compilation_of(s, database, build)), sources))
    print(f"clang-tidy found faults in {passed.count(False)} of {len(passed)} sources")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
