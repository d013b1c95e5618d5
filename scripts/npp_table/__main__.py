"""Writes the table in runtime/npp/table/ from NPP's headers, families.toml and surveyed.txt.

    python3 scripts/npp_table INCLUDE_FOLDER...

Give the headers of every version that the table is for. With --check nothing is written, and the
table must already hold what these headers give.
"""

import argparse
import hashlib
import sys
from dataclasses import dataclass
from pathlib import Path

from describe import Describer, Interface, OperandFacts, ParameterFacts, size_queries_of
from headers import Library, read_headers
from rules import Families, Operation

FOLDER = Path(__file__).resolve().parents[2] / "runtime" / "npp" / "table"
PREAMBLE = "// Written by scripts/npp_table; edit families.toml instead. See description.hpp."
CANDIDATES_PREAMBLE = "# Written by scripts/npp_table. The functions with an operation or recipe."


@dataclass(frozen=True)
class Finding:
    concurrency: str = "unproven"
    unsafe_interpolations: int = 0


def read_findings(path: Path) -> dict[str, Finding]:
    """A line has a function's name, its concurrency, and any interpolations that are unsafe."""
    lines = (line.split() for line in path.read_text("utf-8").splitlines())
    return {
        words[0]: Finding(words[1], sum(1 << int(mode) for mode in words[2:]))
        for words in lines
        if words[0] != "#"
    }


class Writer:
    """Defines each distinct thing once, under a name from its text, which keeps changes local."""

    def __init__(self) -> None:
        self.definitions: dict[str, set[str]] = {key: set() for key in "apoi"}

    def define(self, key: str, template: str) -> str:
        name = f"{key}_{hashlib.sha256(template.encode()).hexdigest()[:7]}"
        self.definitions[key].add(template.replace("@", name))
        return name

    def array(self, key: str, element: str, entries: list[str]) -> str:
        if not entries:
            return "{}"
        return self.define(key, f"constexpr {element} @[] = {{{', '.join(entries)}}};")

    @staticmethod
    def parameter(facts: ParameterFacts) -> str:
        more = f", {facts.entries}, Type::{facts.type}" if facts.entries else ""
        return f'{{"{facts.name}", Part::{facts.part}{more}}}'

    def operand(self, facts: OperandFacts) -> str:
        unused = "" if "values" in facts.area else "[[maybe_unused]] "
        area = self.define("a", f"Area @({unused}const Values& values) {{ return {facts.area}; }}")
        flags = [facts.one_channel, facts.optional]
        more = "".join(f", {flag}".lower() for flag in flags) if any(flags) else ""
        return (
            f"{{{area}, {facts.pointer}, {facts.entry}, {facts.step}, "
            f"Memory::{facts.kind}, Effect::{facts.effect}, {facts.channels}{more}}}"
        )

    def interface(self, facts: Interface) -> str:
        parameters = self.array("p", "ParameterFacts", [*map(self.parameter, facts.parameters)])
        operands = self.array("o", "OperandFacts", [*map(self.operand, facts.operands)])
        operation = facts.operation
        recipe = "" if operation.recipe == "none" else f", Recipe::{operation.recipe}"
        order = str(operation.reversed).lower()
        meaning = f"{{Op::{operation.op}, {operation.option}, {order}{recipe}}}"
        apart = f"Apart::{facts.apart}"
        return self.define(
            "i", f"constexpr Interface @{{{parameters}, {operands}, {apart}, {meaning}}};"
        )


def files_of(library: Library) -> dict[str, list[str]]:
    """The lines of each file that is written."""
    families = Families(FOLDER / "families.toml")
    findings = read_findings(FOLDER / "surveyed.txt")
    writer = Writer()
    rows = []
    candidates = [CANDIDATES_PREAMBLE]
    for name, function in sorted(library.functions.items()):
        describer = Describer(function, families)
        finding = Finding("unsafe") if describer.rule.unsafe else findings.get(name, Finding())
        interface = describer.interface()
        if interface.operation != Operation():
            candidates.append(name)
        fields = [
            f'"{name}"',
            "&" + writer.interface(interface),
            f"Concurrency::{finding.concurrency}",
            str(finding.unsafe_interpolations),
        ]
        if queries := size_queries_of(function, library.size_queries):
            fields.append("{" + ", ".join(f'"{query}"' for query in queries) + "}")
        rows.append("{" + ", ".join(fields) + "},")
    definitions = [line for lines in writer.definitions.values() for line in sorted(lines)]
    table = [PREAMBLE, *definitions, "constexpr Description descriptions[] = {", *rows, "};"]
    return {"table.inc": table, "candidates.txt": candidates}


def main() -> int:
    parser = argparse.ArgumentParser(prog="npp_table", description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", metavar="INCLUDE_FOLDER")
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()
    for folder in arguments.folders:
        if not (folder / "nppdefs.h").is_file():
            parser.error(f"{folder} does not hold NPP's headers")

    current = True
    for name, lines in files_of(read_headers(arguments.folders)).items():
        path = FOLDER / name
        if not arguments.check:
            path.write_text("\n".join(lines) + "\n", "utf-8")
            continue
        present = set(path.read_text("utf-8").splitlines())
        if missing := [line for line in lines if line not in present]:
            print(f"{path} lacks {len(missing)} lines, such as:", *missing[-5:], sep="\n")
            current = False
    return 0 if current else 1


if __name__ == "__main__":
    sys.exit(main())
