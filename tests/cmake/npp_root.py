"""NPP_ROOT must give both the headers and the libraries where the toolkit has an NPP of its own.

The toolkit is a mock: links to the real one, with an NPP that can be neither compiled nor loaded.
NPP_ROOT holds the real NPP, and poses as another whole toolkit whose CUDA headers must not be used.
"""

import argparse
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
SKIPPED = 77


def run(*command: object, cwd: Path | None = None) -> None:
    words = [str(word) for word in command]
    print("$", shlex.join(words), flush=True)
    # The loader would take LD_LIBRARY_PATH before any folder that the build chose.
    environment = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    subprocess.run(words, cwd=cwd, env=environment, check=True)


def replace_file(path: Path, content: bytes) -> None:
    path.unlink(missing_ok=True)  # Writing through a link would change the real toolkit.
    path.write_bytes(content)


def mock_toolkit(real: Path, mock: Path, npp: Path, empty_library: Path) -> None:
    for part in ("bin", "nvvm", "include", "lib", "lib64", "targets"):
        if (real / part).exists():
            shutil.copytree(
                real / part,
                mock / part,
                copy_function=lambda source, link: os.symlink(source, link),
                ignore_dangling_symlinks=True,
            )
    # nvcc finds its toolkit from where it lies.
    (mock / "bin/nvcc").unlink()
    shutil.copy(real / "bin/nvcc", mock / "bin/nvcc")

    for runtime_header in list(mock.glob("**/include/cuda_runtime.h")):
        for header in (npp / "include").glob("npp*.h"):
            replace_file(runtime_header.parent / header.name, b'#error "the toolkit\'s NPP"\n')
    for folder in {library.parent for library in mock.glob("**/libcudart.so*")}:
        for library in (npp / "lib").glob("libnpp*"):
            replace_file(folder / library.name, empty_library.read_bytes())


def mock_npp_root(root: Path, include: Path, lib: Path, toolkit: Path) -> None:
    for folder, files in (("include", include.glob("npp*.h")), ("lib", lib.glob("libnpp*.so.*"))):
        (root / folder).mkdir(parents=True)
        for file in files:
            (root / folder / file.name).symlink_to(file)
    for header in ("cuda_runtime.h", "cuda_runtime_api.h"):
        (root / "include" / header).write_text('#error "the other toolkit\'s CUDA"\n')
    for library in toolkit.glob("lib*/libcudart.so.*"):
        shutil.copy(library, root / "lib")


def check_own_sources(build: Path) -> None:
    """Preprocesses NPP's headers with each distinct command line of the build."""
    commands = set()
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        flags = words[: min(words.index("-o"), words.index("-c"))]
        commands.add((entry["directory"], Path(entry["file"]).suffix, *flags))
    assert {command[1] for command in commands} == {".cpp", ".cu"}
    for directory, suffix, *flags in sorted(commands):
        probe = build / f"probe{suffix}"
        probe.write_text("#include <cuda_runtime_api.h>\n#include <nppdefs.h>\n")
        run(*flags, "-E", probe, "-o", build / "probe.i", cwd=Path(directory))


def check(options: argparse.Namespace, real_toolkit: Path, work: Path) -> None:
    toolkit, npp, prefix = work / "toolkit", work / "npp", work / "prefix"
    run(options.cxx, "-shared", "-x", "c++", os.devnull, "-o", work / "empty.so")
    mock_npp_root(npp, options.npp_include, options.npp_lib, real_toolkit)
    mock_toolkit(real_toolkit, toolkit, npp, work / "empty.so")

    def configure(source: Path, build: Path, *settings: str) -> None:
        tools = (f"CMAKE_CXX_COMPILER={options.cxx}", f"CMAKE_CUDA_COMPILER={toolkit}/bin/nvcc")
        definitions = [f"-D{s}" for s in (*tools, "CMAKE_CUDA_ARCHITECTURES=75", *settings)]
        run(options.cmake, "-S", source, "-B", build, *definitions)

    def use_package(*settings: str) -> None:
        build = work / "user"
        configure(HERE / "npp_user", build, f"CMAKE_PREFIX_PATH={prefix}", *settings)
        run(options.cmake, "--build", build)
        run(build / "from_cxx")
        run(build / "from_nvcc")

    library = work / "library"
    parts = [f"NPPBATCH_BUILD_{part}=OFF" for part in ("CLI", "TESTS", "BENCH", "EXAMPLES")]
    configure(
        HERE.parents[1], library, f"NPP_ROOT={npp}", f"NPPBATCH_DEPS_DIR={options.deps}", *parts
    )
    check_own_sources(library)

    run(options.cmake, "--install", options.build, "--prefix", prefix)
    use_package(f"NPP_ROOT={npp}")

    # A package that was built with NPP_ROOT gives that NPP to a project that names none.
    shutil.copy(library / "nppbatchConfig.cmake", next(prefix.glob("**/nppbatchConfig.cmake")))
    use_package("NPP_ROOT=")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("cmake", "cxx", "nvcc", "build", "deps", "npp-include", "npp-lib"):
        parser.add_argument(f"--{name}", type=Path, required=True)
    options = parser.parse_args()

    toolkit = options.nvcc.resolve().parents[1]
    if not (toolkit / "bin/nvcc.profile").exists():
        print("Skipped: the toolkit has no folder of its own to make a mock of")
        return SKIPPED
    with tempfile.TemporaryDirectory() as work:
        check(options, toolkit, Path(work))
    return 0


if __name__ == "__main__":
    sys.exit(main())
