#!/usr/bin/env python3
"""Makes the API reference from the public headers, and fails if a name there has no comment.

Usage: scripts/api_reference.py [BUILD_FOLDER]

The pages go to BUILD_FOLDER/reference/html/. The default is NPPBATCH_BUILD_DIR, or else build/.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
SCOPES = ("class", "struct", "union", "namespace")

# What Doxygen calls an unnamed enum, struct or union, and the namespace of Error's base.
MADE_UP = re.compile(r"^$|@\d|\[(struct|union)\]|^std$")


def project_version() -> str:
    text = (ROOT / "CMakeLists.txt").read_text(encoding="utf-8")
    return str(re.findall(r"project\(nppbatch\s+VERSION ([\d.]+)", text)[0])


def write_version_header(version: str, include: Path) -> None:
    """Fills in version.hpp as CMake does, so that the reference needs no CUDA toolkit."""
    text = (ROOT / "cmake/version.hpp.in").read_text(encoding="utf-8")
    for part, number in zip(("MAJOR", "MINOR", "PATCH"), version.split("."), strict=True):
        text = text.replace(f"@PROJECT_VERSION_{part}@", number)
    header = include / "nppbatch/version.hpp"
    header.parent.mkdir(parents=True)
    header.write_text(text.replace("@PROJECT_VERSION@", version), encoding="utf-8")


def run_doxygen(output: Path) -> bool:
    """Returns whether Doxygen had nothing to warn of."""
    version, include = project_version(), output / "include"
    write_version_header(version, include)
    settings = f"""
        @INCLUDE = docs/Doxyfile
        PROJECT_NUMBER = {version}
        OUTPUT_DIRECTORY = "{output}"
        INPUT += "{include}/nppbatch"
        STRIP_FROM_PATH += "{include}"
    """
    return subprocess.run(["doxygen", "-"], input=settings, text=True, cwd=ROOT).returncode == 0


def has_comment(element: ElementTree.Element) -> bool:
    parts = element.findall("briefdescription") + element.findall("detaileddescription")
    return any(text.strip() for part in parts for text in part.itertext())


def place_of(element: ElementTree.Element) -> tuple[str, int]:
    location = element.findall("location")[0]
    return location.attrib["file"], int(location.get("line", 1))


def public_names(xml: Path) -> Iterator[tuple[tuple[str, int], str, bool]]:
    """Each name's file and line, the name, and whether it has a comment."""
    for page in xml.glob("*.xml"):
        for scope in ElementTree.parse(page).iterfind("compounddef"):
            if scope.get("prot") == "private":
                continue
            title = scope.findtext("compoundname", "")
            if scope.get("kind") in SCOPES and not MADE_UP.search(title):
                yield place_of(scope), title, has_comment(scope)
            for member in scope.iterfind("sectiondef/memberdef"):
                if member.get("prot") == "private" or member.get("kind") == "friend":
                    continue
                for named in (member, *member.iterfind("enumvalue")):
                    name = named.findtext("name", "")
                    if not MADE_UP.search(name):
                        yield place_of(member), name, has_comment(named)


def main(build: Path) -> int:
    if not shutil.which("doxygen"):
        sys.exit("error: doxygen was not found; install it, or run scripts/setup lint")
    output = build.resolve() / "reference"
    shutil.rmtree(output, ignore_errors=True)
    clean = run_doxygen(output)
    names = sorted(set(public_names(output / "xml")))
    missing = [(place, name) for place, name, documented in names if not documented]
    for (file, line), name in missing:
        print(f"include/{file}:{line}: `{name}` has no comment", file=sys.stderr)
    documented = len(names) - len(missing)
    print(f"{documented} of {len(names)} names are documented in {output}/html/index.html")
    return 0 if clean and names and not missing else 1


if __name__ == "__main__":
    if len(sys.argv) > 2 or any(argument.startswith("-") for argument in sys.argv[1:]):
        sys.exit(__doc__)
    default = os.environ.get("NPPBATCH_BUILD_DIR", ROOT / "build")
    sys.exit(main(Path(sys.argv[1] if len(sys.argv) == 2 else default)))
