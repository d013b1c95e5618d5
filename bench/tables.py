"""The tables of a run, as text or Markdown. Times are in microseconds."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from results import Results
from targets import FORCED, LEAST_BANDWIDTH, LOOPS, WORKLOADS, catalogue_shares, judge

GROUPS = ["sweep", "catalogue", "image", "views", "planning", "host", "lanes"]
SWEEPS = ["float/4MB", "float/1GiB", "uint8/4MB", "uint8/1GiB"]

Cell = str | float | None


def show(cell: Cell) -> str:
    if cell is None or isinstance(cell, str):
        return cell or ""
    if cell >= 100 or cell == int(cell):
        return f"{cell:,.0f}"
    return f"{cell:.{1 if cell >= 10 else 2}f}"


@dataclass
class Table:
    header: list[str]
    rows: list[list[Cell]]

    def __post_init__(self) -> None:
        self.rows = [row for row in self.rows if any(cell is not None for cell in row[1:])]

    def is_numeric(self, column: int) -> bool:
        return not any(isinstance(row[column], str) for row in self.rows)

    def lines(self) -> list[list[str]]:
        return [self.header, *([show(cell) for cell in row] for row in self.rows)]

    def text(self) -> str:
        columns = []
        for index, column in enumerate(zip(*self.lines(), strict=True)):
            pad = str.rjust if self.is_numeric(index) else str.ljust
            columns.append([pad(cell, max(map(len, column))) for cell in column])
        return "\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True))

    def markdown(self) -> str:
        header, *body = self.lines()
        rule = ["---:" if self.is_numeric(index) else "---" for index in range(len(header))]
        return "\n".join(f"| {' | '.join(line)} |" for line in [header, rule, *body])


def times(results: Results) -> Table:
    names = ["floor", "npp_loop", "npp_graph", "cub", *FORCED, "automatic", "oneshot"]
    rows: list[list[Cell]] = [
        [workload, *(results.time(f"{workload}/{name}") for name in names)]
        for workload in WORKLOADS
    ]
    return Table(["workload", *names], rows)


def loops(results: Results) -> Table:
    ways = ("oneshot", "automatic")
    rows: list[list[Cell]] = [
        [
            loop,
            *(results.time(f"{loop}/{name}") for name in ("npp_loop", *ways)),
            *(results.ratio(loop, "npp_loop", name) for name in ways),
        ]
        for loop in LOOPS
    ]
    header = ["loop", "NPP loop", "one-shot", "plan", "one-shot's speed-up", "plan's speed-up"]
    return Table(header, rows)


def images(results: Results) -> Table:
    names = ("floor", "npp_loop", "fused", "automatic")
    rows: list[list[Cell]] = [
        [
            case.removesuffix("_cold"),
            *(results.time(f"image/{case}/{name}") for name in names),
            results.ratio(f"image/{case}", "fused", "npp_loop"),
        ]
        for case in results.children("image/")
    ]
    return Table(["call", "floor", "NPP", "fused", "automatic", "fused / NPP"], rows)


def views(results: Results) -> Table:
    rows: list[list[Cell]] = [
        [
            case,
            *(results.time(f"views/{case}/{name}") for name in ("floor", "automatic")),
            results.ratio(f"views/{case}", "automatic", "floor"),
        ]
        for case in results.children("views/")
    ]
    return Table(["case", "floor", "automatic", "ratio"], rows)


def ordering(results: Results) -> Table:
    """The host's time for a frame and its regions, as those grow in number."""
    rows: list[list[Cell]] = []
    for name in results.children("host/regions_"):
        time = results.cases[f"host/regions_{name}/oneshot"].counters["enqueue_us"]
        rows.append([int(name), time * 1000 / int(name)])
    return Table(["regions", "ns a job"], rows)


def variants(results: Results) -> Table:
    """The other workloads, each beside the baseline that it has."""
    rows: list[list[Cell]] = []
    for workload in results.children(""):
        if workload in WORKLOADS + LOOPS + GROUPS:
            continue
        present = results.children(f"{workload}/")
        baseline = next((n for n in ("floor", "npp_graph", "max_element") if n in present), "floor")
        names = [baseline, "cub", "automatic", "oneshot"]
        measured = [results.time(f"{workload}/{name}") for name in names]
        rows.append([workload, baseline, *measured, results.ratio(workload, "automatic", baseline)])
    return Table(["workload", "baseline", "its time", "cub", "automatic", "oneshot", "ratio"], rows)


def host(results: Results) -> Table:
    """How long the host is busy, and the time for each run when runs follow each other."""
    columns = [
        (contender, counter)
        for counter in ("enqueue", "back_to_back")
        for contender in ("automatic", "oneshot")
    ]
    rows: list[list[Cell]] = [
        [name, *(results.counter(f"{name}/{who}", f"{what}_us") for who, what in columns)]
        for name in WORKLOADS
    ]
    return Table(["workload", *(f"{who}, {what.replace('_', ' ')}" for who, what in columns)], rows)


def unfused(results: Results) -> Table:
    """The ways to submit NPP calls that have no fused kernel, with no plan."""
    names = {
        "npp_loop": "NPP loop",
        "npp_threads_4": "NPP, 4 threads",
        "oneshot_uncached": "new batch",
        "oneshot_threads_2": "2 threads",
        "oneshot_threads_4": "4 threads",
        "oneshot": "repeated batch",
    }
    rows: list[list[Cell]] = [
        [workload, *(results.time(f"{workload}/{name}") for name in names)]
        for workload in ("gauss_unfused", "match_unfused")
    ]
    return Table(["workload", *names.values()], rows)


def planning(results: Results) -> Table:
    rows: list[list[Cell]] = []
    for jobs in results.children("planning/"):
        for order in results.children(f"planning/{jobs}/"):
            case = results.cases[f"planning/{jobs}/{order}"]
            held = [case.counters[f"{side}_bytes_per_job"] for side in ("host", "device")]
            rows.append([int(jobs), order, case.time * 1000 / int(jobs), *held])
    return Table(["jobs", "order", "ns a job", "host bytes a job", "device bytes a job"], rows)


def lanes(results: Results) -> Table:
    series = [
        f"{name}/{way}" for name in results.children("lanes/") for way in ("streams", "graph")
    ]
    counts = sorted({int(count) for name in series for count in results.children(f"lanes/{name}/")})
    rows: list[list[Cell]] = [
        [name, *(results.time(f"lanes/{name}/{count}") for count in counts)] for name in series
    ]
    return Table(["streams", *map(str, counts)], rows)


def sweep(results: Results) -> Table:
    """The time of `automatic` over the floor's, and over CUB's."""
    lengths = {int(length) for name in SWEEPS for length in results.children(f"sweep/{name}/")}
    rows: list[list[Cell]] = []
    for length in sorted(lengths):
        ratios = [
            results.ratio(f"sweep/{name}/{length}", "automatic", baseline)
            for name in SWEEPS
            for baseline in ("floor", "cub")
        ]
        rows.append([length, *ratios])
    return Table(["length", *(title for name in SWEEPS for title in (name, "/cub"))], rows)


def catalogue(results: Results) -> Table:
    """The operations with a kernel under the target, or the slowest few if none has one."""
    shares = catalogue_shares(results)
    slow = [entry for entry in shares if entry[0] < LEAST_BANDWIDTH] or shares[:5]
    by_operation: dict[str, list[tuple[float, str]]] = {}
    for share, name in slow:
        operation, case = name.split("/", 1)
        by_operation.setdefault(operation, []).append((share, case))
    rows: list[list[Cell]] = [
        [operation, len(cases), cases[0][1], cases[0][0]]
        for operation, cases in by_operation.items()
    ]
    return Table(["operation", "cases", "slowest", "of the floor"], rows[:20])


def slow_kernels(results: Results) -> Table:
    """Every kernel under the target, by operation."""
    cases: dict[str, list[str]] = {}
    for share, name in catalogue_shares(results):
        if share < LEAST_BANDWIDTH:
            operation, case = name.split("/", 1)
            cases.setdefault(operation, []).append(f"{case} {share:.0%}")
    rows: list[list[Cell]] = [[operation, ", ".join(names)] for operation, names in cases.items()]
    return Table(["operation", "cases, with their share of the floor's bandwidth"], rows)


def failures(results: Results) -> Table:
    """The first case to fail in each way."""
    by_message: dict[str, list[str]] = {}
    for name, message in results.failures.items():
        by_message.setdefault(message[:160], []).append(name)
    rows: list[list[Cell]] = [[names[0], len(names), text] for text, names in by_message.items()]
    return Table(["case", "alike", "failure"], rows[:20])


def targets(results: Results) -> Table:
    rows: list[list[Cell]] = [
        [
            verdict.subject,
            verdict.measure,
            verdict.value,
            f"{'<=' if verdict.at_most else '>='} {show(verdict.bound)}",
            "pass" if verdict.met else "MISS",
        ]
        for verdict in judge(results)
    ]
    return Table(["workload", "measure", "measured", "target", "verdict"], rows)


TABLES: dict[str, Callable[[Results], Table]] = {
    "times": times,
    "loops": loops,
    "images": images,
    "views": views,
    "ordering": ordering,
    "variants": variants,
    "host": host,
    "unfused": unfused,
    "planning": planning,
    "lanes": lanes,
    "sweep": sweep,
    "catalogue": catalogue,
    "slow_kernels": slow_kernels,
    "failures": failures,
    "targets": targets,
}
