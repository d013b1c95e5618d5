#!/usr/bin/env python3
"""Judges a run of nppbatch_bench against the project's targets, and writes the manual's figures.

    build/bin/nppbatch_bench --benchmark_out=run.json
    bench/report.py run.json               # each target, with its measured ratio
    bench/report.py run.json --docs docs   # also rewrites the tables and plots (needs matplotlib)

In docs/performance.md a table lies between `<!-- begin NAME -->` and `<!-- end NAME -->`.
The exit status is 1 if a target was missed or a case failed, and 2 for bad input.
"""

from __future__ import annotations

import argparse
import re
import sys
from pathlib import Path

import tables
from results import InputError, Results, load
from targets import catalogue_shares, judge

MARKED = re.compile(r"(<!-- begin (\w+) -->\n).*?(<!-- end \2 -->)", re.DOTALL)


def summary(results: Results) -> str:
    """The tables that show what to tune next, with the verdicts last."""
    names = ["times", "loops", "images", "ordering", "variants", "unfused", "planning", "lanes"]
    names += ["sweep", "catalogue", "failures", "targets"]
    built = [(name, tables.TABLES[name](results)) for name in names]
    parts = [f"== {name}\n{table.text()}" for name, table in built if table.rows]
    return "\n\n".join([*parts, results.machine()])


def fill_in(page: str, results: Results) -> str:
    """Replaces each marked table for which the run has figures."""

    def replacement(match: re.Match[str]) -> str:
        name = match[2]
        if name == "machine":
            return f"{match[1]}{results.machine()}\n{match[3]}"
        if name not in tables.TABLES:
            known = ", ".join(["machine", *tables.TABLES])
            raise InputError(f"no table is called {name!r}; there are {known}")
        table = tables.TABLES[name](results)
        if table.rows:
            return f"{match[1]}{table.markdown()}\n{match[3]}"
        # A list of faults is also empty where the run looked, and found none.
        looked = {"slow_kernels": catalogue_shares(results), "failures": results.cases}
        return match[1] + match[3] if looked.get(name) else match[0]

    if not MARKED.search(page):
        raise InputError("performance.md has no <!-- begin NAME --> and <!-- end NAME --> pair")
    return MARKED.sub(replacement, page)


def write_docs(results: Results, docs: Path) -> None:
    try:
        import plots
    except ImportError as error:
        raise InputError(f"--docs needs matplotlib: {error}") from error

    page = docs / "performance.md"
    page.write_text(fill_in(page.read_text(encoding="utf-8"), results), encoding="utf-8")
    plots.draw_all(results, docs / "images")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("runs", nargs="+", type=Path, help="JSON files; a later one's cases win")
    parser.add_argument("--docs", type=Path, help="the folder of performance.md and images/")
    arguments = parser.parse_args()
    try:
        results = load(arguments.runs)
        if arguments.docs:
            write_docs(results, arguments.docs)
    except (InputError, OSError) as error:
        print(f"report.py: {error}", file=sys.stderr)
        return 2

    verdicts = judge(results)
    missed = sum(not verdict.met for verdict in verdicts)
    print(summary(results))
    print(f"{len(verdicts) - missed} targets met, {missed} missed;", end=" ")
    print(f"{len(results.failures)} cases failed, {results.skipped} skipped")
    return 1 if missed or results.failures else 0


if __name__ == "__main__":
    sys.exit(main())
