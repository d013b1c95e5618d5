"""Fails unless every relative link of the manual leads to a file, and to a heading if it names one.

Usage: check_links.py ROOT
"""

import re
import sys
from pathlib import Path

CODE = re.compile(r"^ *```.*?^ *```", re.MULTILINE | re.DOTALL)
HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)
LINK = re.compile(r"\]\(([^):#\s]*)(?:#([^)\s]*))?\)")


def prose(page: Path) -> str:
    """The page with its code blocks blank, and its lines where they were."""
    return CODE.sub(lambda block: "\n" * block[0].count("\n"), page.read_text(encoding="utf-8"))


def anchors(page: Path) -> set[str]:
    """As GitHub makes them from headings."""
    titles = HEADING.findall(prose(page))
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def main(root: Path) -> int:
    links = broken = 0
    for page in sorted([*root.glob("*.md"), *(root / "docs").rglob("*.md")]):
        text = prose(page)
        for link in LINK.finditer(text):
            links += 1
            target = page.parent / link[1] if link[1] else page
            if not target.exists() or (link[2] and link[2] not in anchors(target)):
                broken += 1
                line = text.count("\n", 0, link.start()) + 1
                print(f"{page}:{line}: {link[0][1:]} leads nowhere")
    print(f"{links - broken} of {links} links found")
    return 1 if broken or not links else 0


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1])))
