"""Fails unless every C or C++ block of the manual is, whitespace aside, part of a compiled source.

Usage: check_code_blocks.py ROOT
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

BLOCK = re.compile(r"^ *```(?:cpp|c)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
PROGRAM_FOLDERS = ("examples", "tests/docs")


def squeezed(text: str) -> str:
    return "".join(text.split())


def compiled_sources(root: Path) -> Iterator[Path]:
    """The library's headers, and the files that the CMakeLists.txt of their folder names."""
    for folder in ("include", "kernels"):
        yield from (path for path in (root / folder).rglob("*") if path.is_file())
    for folder in PROGRAM_FOLDERS:
        listing = (root / folder / "CMakeLists.txt").read_text(encoding="utf-8")
        yield from (root / folder / name for name in re.findall(r"\w+\.(?:cpp|cu|c)\b", listing))


def main(root: Path) -> int:
    sources = [squeezed(path.read_text(encoding="utf-8")) for path in compiled_sources(root)]
    blocks = missing = 0
    for page in [root / "README.md", *sorted((root / "docs").rglob("*.md"))]:
        text = page.read_text(encoding="utf-8")
        for block in BLOCK.finditer(text):
            blocks += 1
            code = squeezed(block[1])
            if not any(code in source for source in sources):
                missing += 1
                line = text.count("\n", 0, block.start()) + 1
                print(f"{page}:{line}: this block is in no compiled source")
    if missing:
        print("Quote each one from examples/, or add it to a snippet file in tests/docs/.")
    print(f"{blocks - missing} of {blocks} blocks found")
    return 1 if missing or not blocks else 0


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1])))
