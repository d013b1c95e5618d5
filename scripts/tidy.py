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
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Compilation:
    directory: Path
    words: list[str]


def read_database(build: Path) -> dict[Path, Compilation]:
    """The first compilation of each source."""
    database: dict[Path, Compilation] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        compilation = Compilation(Path(entry["directory"]), shlex.split(entry["command"]))
        database.setdefault(Path(entry["file"]).resolve(), compilation)
    return database


def preprocessor_flags(compilation: Compilation) -> Iterator[str]:
    words = iter(compilation.words)
    for word in words:
        if word == "--options-file":
            options = shlex.split((compilation.directory / next(words)).read_text())
            yield from preprocessor_flags(Compilation(compilation.directory, options))
        elif word.startswith("-isystem"):
            yield from ("-isystem", word.partition("=")[2] or next(words))
        elif word.startswith(("-I", "-D")) or word == "-fopenmp":
            yield word


def cuda_flags(build: Path, toolkit: Path) -> list[str]:
    """Lets a clang that is older than the toolkit read its headers."""
    shim = build / "tidy-shim"
    shim.mkdir(exist_ok=True)
    (shim / "texture_fetch_functions.h").touch()  # clang includes it; CUDA 12 dropped it
    return [
        *("-x", "cuda", "--cuda-host-only", "--cuda-gpu-arch=sm_75", "-nocudalib"),
        f"--cuda-path={toolkit}",
        *("-isystem", str(toolkit / "include" / "cccl"), "-isystem", str(shim)),
        "-D__CLANG_CUDA_TEXTURE_INTRINSICS_H__",
        *("-Xclang", "-fcuda-allow-variadic-functions"),
    ]


def tidy(source: Path, compilation: Compilation, build: Path) -> bool:
    flags = ["-std=c++17", "-w", *preprocessor_flags(compilation)]
    if source.suffix == ".cu":
        nvcc = Path(shutil.which(compilation.words[0]) or compilation.words[0])
        flags += cuda_flags(build, nvcc.resolve().parent.parent)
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
    # Sources of other projects, such as the package tests' consumer, compile like the command.
    fallback = database[ROOT / "cli" / "main.cpp"]
    nvcc = Compilation(fallback.directory, ["nvcc", *fallback.words[1:]])

    def check(source: Path) -> bool:
        return tidy(
            source, database.get(source, nvcc if source.suffix == ".cu" else fallback), build
        )

    sources.sort(key=lambda source: source.suffix != ".cu")  # the slow ones first
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = list(pool.map(check, sources))
    print(f"clang-tidy found faults in {passed.count(False)} of {len(passed)} sources")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
