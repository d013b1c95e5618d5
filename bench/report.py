#!/usr/bin/env python3
"""Judges a run of nppbatch_bench against the project's targets, and writes the manual's figures.

    build/bin/nppbatch_bench --benchmark_out=run.json
    bench/report.py run.json               # each target, with its measured ratio
    bench/report.py run.json --details     # also every other time
    bench/report.py run.json --docs docs   # also rewrites the tables and plots (needs matplotlib)

The tables are in docs/performance.md and in the README.md beside docs/. Each lies between
`<!-- begin NAME -->` and `<!-- end NAME -->`.
The exit status is 1 if a target was missed or a case failed, and 2 for bad input.
"""

from __future__ import annotations

import argparse
import inspect
import sys
from pathlib import Path

from details import DETAILS, VERDICTS, Builder
from manual import fill_in
from results import InputError, Results, load
from targets import judge


def summary(results: Results, builders: list[Builder]) -> str:
    """Each of those tables for which the run has figures, under its caption."""
    parts = [
        f"== {build.__name__}\n{inspect.getdoc(build)}\n\n{table.text()}"
        for build in builders
        if (table := build(results)).rows
    ]
    return "\n\n".join([*parts, results.machine()])


def write_docs(results: Results, docs: Path) -> None:
    try:
        import plots
    except ImportError as error:
        raise InputError(f"--docs needs matplotlib: {error}") from error

    # All are filled in first, so that a mistake in one leaves the others as they were.
    filled = {}
    for page in (
        docs / "performance.md",
        docs / "bandwidth.md",
        docs.resolve().parent / "README.md",
    ):
        try:
            filled[page] = fill_in(page.read_text(encoding="utf-8"), results)
        except InputError as error:
            raise InputError(f"{page}: {error}") from error
    for page, text in filled.items():
        page.write_text(text, encoding="utf-8")
    plots.draw_all(results, docs / "images")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("runs", nargs="+", type=Path, help="JSON files; a later one's cases win")
    parser.add_argument("--details", action="store_true", help="print every table")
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
    print(summary(results, DETAILS + VERDICTS if arguments.details else VERDICTS))
    print(f"{len(verdicts) - missed} targets met, {missed} missed;", end=" ")
    print(f"{len(results.failures)} cases failed, {results.skipped} skipped")
    return 1 if missed or results.failures else 0


if __name__ == "__main__":
    sys.exit(main())
