"""The figures of README.md and docs/performance.md. Each stands once, with its target."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from details import failures, families
from results import InputError, Results
from table import Cell, Table, figure, show
from targets import (
    FORCED,
    LEAST_BANDWIDTH,
    Verdict,
    catalogue_shares,
    image_floor_verdicts,
    image_time_verdicts,
    judge,
)
from workloads import BATCHES, LOOPS

MARKED = re.compile(r"(<!-- begin (\w+) -->\n).*?(<!-- end \2 -->)", re.DOTALL)

LEAD = "energy"  # the loop of examples/port_loop.cpp, which the README quotes

# The ratios that are columns of a table, as the two contenders whose times they divide.
SPEED_UPS = {
    "One-shot's speed-up": ("npp_loop", "oneshot"),
    "Plan's speed-up": ("npp_loop", "automatic"),
}
PLAN_RATIOS = {"Plan / floor": ("automatic", "floor"), "Plan's speed-up": ("npp_loop", "automatic")}

Ratios = dict[str, tuple[str, str]]


def as_ratio(verdict: Verdict, over: str, under: str) -> Verdict | None:
    """The verdict as one on that ratio of times, if it is on that or on its inverse."""
    if verdict.measure == f"{under} / {over}":
        value, bound = 1 / verdict.value, 1 / verdict.bound
        return replace(verdict, value=value, bound=bound, at_most=not verdict.at_most)
    return verdict if verdict.measure == f"{over} / {under}" else None


def timed(results: Results, work: dict[str, str], times: dict[str, str], ratios: Ratios) -> Table:
    """A row for each workload: its contenders' times, then ratios with their targets."""
    verdicts = judge(results)

    def judged(workload: str, over: str, under: str) -> Cell:
        own = (as_ratio(each, over, under) for each in verdicts if each.subject == workload)
        return next(filter(None, own), results.ratio(workload, over, under))

    rows: list[list[Cell]] = [
        [
            workload,
            *(results.time(f"{workload}/{contender}") for contender in times.values()),
            *(judged(workload, *pair) for pair in ratios.values()),
        ]
        for workload in work
    ]
    return Table(["Name", *times, *ratios], rows).described(work)


def lead(results: Results) -> Table:
    ways = {
        "the NPP loop": "npp_loop",
        "**one-shot**: this batch, cleared, recorded and run anew each time": "oneshot",
        "plan: the same batch, prepared once and launched again": "automatic",
    }
    rows: list[list[Cell]] = [
        [
            way,
            results.time(f"{LEAD}/{contender}"),
            None if contender == "npp_loop" else results.ratio(LEAD, "npp_loop", contender),
        ]
        for way, contender in ways.items()
    ]
    return Table([f"On an {results.gpu}", "Microseconds", "Speed-up"], rows)


def loops(results: Results) -> Table:
    times = {"NPP loop": "npp_loop", "One-shot": "oneshot", "Plan": "automatic"}
    return timed(results, LOOPS, times, SPEED_UPS)


def batches(results: Results) -> Table:
    times = {"Floor": "floor", "NPP loop": "npp_loop", "CUB": "cub"}
    return timed(
        results, BATCHES, times | {"One-shot": "oneshot", "Plan": "automatic"}, PLAN_RATIOS
    )


def by_contender(results: Results, workloads: list[str], times: dict[str, str]) -> Table:
    rows: list[list[Cell]] = [
        [f"`{workload}`", *(results.time(f"{workload}/{name}") for name in times.values())]
        for workload in workloads
    ]
    return Table(["Name", *times], rows)


def strategies(results: Results) -> Table:
    times = {"NPP graph": "npp_graph"} | {f"`{strategy}`": strategy for strategy in FORCED}
    return by_contender(results, ["basic", "few", "match"], times)


def unfused(results: Results) -> Table:
    times = {
        "NPP loop": "npp_loop",
        "NPP, 4 threads": "npp_threads_4",
        "NPP graph": "npp_graph",
        "One-shot": "oneshot_uncached",
        "2 threads": "oneshot_threads_2",
        "4 threads": "oneshot_threads_4",
        "Cached": "oneshot",
        "Plan": "automatic",
    }
    return by_contender(results, ["gauss_unfused", "match_unfused"], times)


def images(results: Results) -> Table:
    """Each call's time over NPP's and share of the floor, apart by whether they meet the target."""
    times = sorted(image_time_verdicts(results), key=lambda verdict: verdict.value)
    shares = sorted(image_floor_verdicts(results), key=lambda verdict: -verdict.value)

    def percent(share: Verdict) -> str:
        return f"{share.value:.1%}" if share.met else f"**{share.value:.1%}**"

    def listed(verdicts: list[Verdict], met: bool, text: Callable[[Verdict], str]) -> str | None:
        figures = (
            f"`{each.subject.removeprefix('image/').removesuffix('_cold')}` {text(each)}"
            for each in verdicts
            if each.met == met
        )
        return ", ".join(figures) or None

    share_target = f"share of the floor (≥ {LEAST_BANDWIDTH:.0%})"
    rows: list[list[Cell]] = [
        ["time over NPP's (≤ 1): met", listed(times, True, figure)],
        ["time over NPP's (≤ 1): missed", listed(times, False, figure)],
        [f"{share_target}: met", listed(shares, True, percent)],
        [f"{share_target}: missed", listed(shares, False, percent)],
    ]
    return Table(["Target", "Calls"], rows)


def slow_kernels(results: Results) -> Table:
    cases: dict[str, list[str]] = {}
    for share, name in catalogue_shares(results):
        if share < LEAST_BANDWIDTH:
            operation, case = name.split("/", 1)
            cases.setdefault(operation, []).append(f"{case} {share:.1%}")
    rows: list[list[Cell]] = [[f"`{name}`", ", ".join(slow)] for name, slow in cases.items()]
    return Table(["Operation", "Cases that miss, with their share of the floor's bandwidth"], rows)


def stands_elsewhere(verdict: Verdict) -> bool:
    columns = SPEED_UPS if verdict.subject in LOOPS else {}
    columns = PLAN_RATIOS if verdict.subject in BATCHES else columns
    in_column = any(as_ratio(verdict, *pair) for pair in columns.values())
    return in_column or verdict.subject.startswith("image/")


def other_targets(results: Results) -> Table:
    by_measure: dict[str, list[str]] = {}
    for verdict in judge(results):
        if not stands_elsewhere(verdict):
            entry = f"`{verdict.subject}` {show(verdict)}"
            by_measure.setdefault(verdict.measure, []).append(entry)
    rows: list[list[Cell]] = [[measure, ", ".join(each)] for measure, each in by_measure.items()]
    return Table(["Measure", "Figures"], rows)


TABLES: dict[str, Callable[[Results], Table]] = {
    table.__name__: table
    for table in (
        *(lead, loops, batches, strategies, unfused),
        *(images, slow_kernels, families, other_targets, failures),
    )
}


def fill_in(page: str, results: Results) -> str:
    """Replaces each marked table for which the run has figures."""

    def replacement(match: re.Match[str]) -> str:
        name = match[2]
        if name == "machine":
            return f"{match[1]}{results.machine()}\n{match[3]}"
        if name not in TABLES:
            known = ", ".join(["machine", *TABLES])
            raise InputError(f"no table is called {name!r}; there are {known}")
        table = TABLES[name](results)
        if table.rows:
            return f"{match[1]}{table.markdown()}\n{match[3]}"
        # A list of faults is also empty where the run looked, and found none.
        looked = {"slow_kernels": catalogue_shares(results), "failures": results.cases}
        return match[1] + match[3] if looked.get(name) else match[0]

    if not MARKED.search(page):
        raise InputError("it has no <!-- begin NAME --> and <!-- end NAME --> pair")
    return MARKED.sub(replacement, page)
