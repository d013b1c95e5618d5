"""The tables that report.py prints. Each function's docstring is its table's caption."""

from __future__ import annotations

from collections.abc import Callable
from statistics import median

from results import Results
from table import Cell, Table, show
from targets import FORCED, LEAST_BANDWIDTH, WORKLOADS, catalogue_shares, judge
from workloads import LOOPS

GROUPS = ["sweep", "catalogue", "families", "image", "views", "planning", "host", "lanes"]
SWEEPS = ["float/4MB", "float/1GiB", "uint8/4MB", "uint8/1GiB"]


def times(results: Results) -> Table:
    """Every contender on the main workloads, in microseconds."""
    names = ["floor", "npp_loop", "npp_graph", "cub", *FORCED, "automatic", "oneshot"]
    rows: list[list[Cell]] = [
        [workload, *(results.time(f"{workload}/{name}") for name in names)]
        for workload in WORKLOADS
    ]
    return Table(["workload", *names], rows)


def loops(results: Results) -> Table:
    """The loops of NPP calls."""
    names = ["npp_loop", "oneshot", "automatic"]
    rows: list[list[Cell]] = [
        [loop, *(results.time(f"{loop}/{name}") for name in names)] for loop in LOOPS
    ]
    return Table(["loop", *names], rows)


def variants(results: Results) -> Table:
    """The other workloads, each beside its baseline.

    `crawl_long` is 999 items of 100 and one of 10,000,000. `maps_ragged` has rising lengths, from
    17,000 to 48,000. `match_bytes` is `match` in bytes. A `_cold` variant rotates through more
    memory than the L2 cache holds.
    """
    rows: list[list[Cell]] = []
    for workload in results.children(""):
        if workload in [*WORKLOADS, *LOOPS, *GROUPS]:
            continue
        present = results.children(f"{workload}/")
        baseline = next((n for n in ("floor", "npp_graph", "max_element") if n in present), "floor")
        names = [baseline, "cub", "automatic", "oneshot"]
        measured = [results.time(f"{workload}/{name}") for name in names]
        rows.append([workload, baseline, *measured, results.ratio(workload, "automatic", baseline)])
    return Table(["workload", "baseline", "its time", "cub", "automatic", "oneshot", "ratio"], rows)


def images(results: Results) -> Table:
    """One call on 3840 x 2160 pixels, cold; the cases are in images.cpp."""
    names = ("floor", "npp_loop", "fused", "automatic")
    rows: list[list[Cell]] = [
        [
            case.removesuffix("_cold"),
            *(results.time(f"image/{case}/{name}") for name in names),
            results.ratio(f"image/{case}", "fused", "npp_loop"),
            results.ratio(f"image/{case}", "floor", "automatic"),
        ]
        for case in results.children("image/")
    ]
    ratios = ["fused / NPP", "floor / automatic"]
    return Table(["call", "floor", "NPP", "fused", "automatic", *ratios], rows)


def views(results: Results) -> Table:
    """Quantiles, labels and gathered views, as plans. The values are a bell round 0.

    `median_of_...`: 16 to 19 million floats in items of that length, or 4,096 x 16,384 bytes.
    `one_label`, `small_labels`, `scattered_labels`: `labels` with 1 label, with 100,489, and with
    its 4,096 at random in every pixel. `label_...`: other statistics of its cells.
    `column_...`: the L1 norm, or the mean and deviation, of the columns of 4,096^2 floats; the
    other columns are of 8,192^2 floats, and of 64 MiB that are 3 wide, 32 tall, or 8,192^2 bytes.
    `finite`, `masked_color`, `two_channels`: of 16 images of 1024^2, the mean and deviation of
    floats with holes, the mean of RGB bytes under a mask, and that of two floats a pixel.
    `centre_...`: a value subtracted from each of 4,096 items of 64 MiB in all.
    """
    rows: list[list[Cell]] = [
        [
            case,
            *(results.time(f"views/{case}/{name}") for name in ("floor", "automatic")),
            results.ratio(f"views/{case}", "automatic", "floor"),
        ]
        for case in results.children("views/")
    ]
    return Table(["case", "floor", "automatic", "ratio"], rows)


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


def ordering(results: Results) -> Table:
    """The host's time for `frame_rois`, as its boxes grow in number."""
    rows: list[list[Cell]] = []
    for name in results.children("host/regions_"):
        time = results.cases[f"host/regions_{name}/oneshot"].counters["enqueue_us"]
        rows.append([int(name), time * 1000 / int(name)])
    return Table(["regions", "ns a job"], rows)


def planning(results: Results) -> Table:
    """The time to record and plan, and the memory that a plan holds."""
    rows: list[list[Cell]] = []
    for jobs in results.children("planning/"):
        for order in results.children(f"planning/{jobs}/"):
            case = results.cases[f"planning/{jobs}/{order}"]
            held = [case.counters[f"{side}_bytes_per_job"] for side in ("host", "device")]
            rows.append([int(jobs), order, case.time * 1000 / int(jobs), *held])
    return Table(["jobs", "order", "ns a job", "host bytes a job", "device bytes a job"], rows)


def lanes(results: Results) -> Table:
    """Time against Options::streams. A graph has its own branches, whatever that is."""
    series = [
        f"{name}/{way}" for name in results.children("lanes/") for way in ("streams", "graph")
    ]
    counts = sorted({int(count) for name in series for count in results.children(f"lanes/{name}/")})
    rows: list[list[Cell]] = [
        [name, *(results.time(f"lanes/{name}/{count}") for count in counts)] for name in series
    ]
    return Table(["streams", *map(str, counts)], rows)


def sweep(results: Results) -> Table:
    """Max-index by item length: the time of `automatic` over the floor's, and over CUB's."""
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


def families(results: Results) -> Table:
    """The shares of the floor's bandwidth in `families/`, by operation or kind of kernel."""
    groups: dict[str, list[tuple[float, str]]] = {}
    for share, name in catalogue_shares(results, "families"):
        group, case = name.split("/", 1)
        groups.setdefault(group, []).append((share, case))
    rows: list[list[Cell]] = [
        [
            f"`{group}`",
            len(cases),
            100 * median(share for share, _ in cases),
            100 * cases[0][0],
            cases[0][1],
        ]
        for group, cases in sorted(groups.items())
    ]
    return Table(["Operation", "Cases", "Median, %", "Slowest, %", "Slowest case"], rows)


def family_cases(results: Results) -> Table:
    """Every case of those, the slowest first. `_c3` is three channels, and `_p3` three planes."""
    rows: list[list[Cell]] = [
        [name, results.counter(f"families/{name}", "GBps"), 100 * share]
        for share, name in catalogue_shares(results, "families")
    ]
    return Table(["case", "GB/s", "% of the floor"], rows)


def failures(results: Results) -> Table:
    """The first case to fail in each way."""
    by_message: dict[str, list[str]] = {}
    for name, message in results.failures.items():
        by_message.setdefault(message[:160], []).append(name)
    rows: list[list[Cell]] = [[names[0], len(names), text] for text, names in by_message.items()]
    return Table(["case", "alike", "failure"], rows[:20])


def targets(results: Results) -> Table:
    """Each target that the run measured."""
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


Builder = Callable[[Results], Table]

DETAILS: list[Builder] = [
    *(times, loops, variants, images, views),
    *(host, ordering, planning, lanes, sweep, catalogue, families, family_cases),
]
VERDICTS: list[Builder] = [failures, targets]
