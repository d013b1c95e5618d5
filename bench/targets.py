"""The project's speed targets. Each is a ratio within one run, or a cost for each job."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

from results import Results

WORKLOADS = [
    *("basic", "many", "tiny", "bulk", "few", "skew", "skew_device"),
    *("mixed", "mixed_large", "rois", "maps", "detect", "gauss", "match"),
]
TRADES = ["pulses", "stack", "lines", "wall", "focus"]
FORCED = ["sequential", "streams", "graph", "fused"]

# The time of `automatic` over a baseline's, at most.
NEAR = [
    ("basic", "floor", 1.15),
    ("basic", "cub", 1.0),
    ("many", "floor", 1.15),
    ("tiny", "floor", 1.25),
    ("bulk", "floor", 1.04),
    ("few", "floor", 1.05),
    ("skew", "floor", 1.08),
    ("skew_device", "floor", 1.15),
    ("rois", "floor", 1.8),
    ("mixed", "floor", 1.4),
    ("maps", "floor", 1.10),
    ("crawl_tiny_device", "floor", 2),
    ("mixed_large", "floor", 1.15),
    ("energy_large", "floor", 1.08),
    ("boxes", "floor", 1.8),
    ("boxes", "npp_batch", 1 / 3),
    ("boxes_many", "floor", 2.2),
    ("median", "floor", 3),
    ("labels", "floor", 3),
    ("gauss", "floor", 1.4),
    ("match", "npp_graph", 1 / 9),
    ("gauss_unfused", "npp_graph", 1.10),
    ("match_unfused", "npp_graph", 1.10),
    ("basic_cpu", "max_element", 1.0),
]

# The speed-up over the NPP loop, at least.
FASTER = [
    ("basic", "automatic", 60),
    ("mixed", "automatic", 250),
    ("detect", "automatic", 300),
    ("basic", "oneshot", 40),
    ("match_unfused", "oneshot", 4),
    ("match_unfused", "oneshot_uncached", 4),
    ("energy", "oneshot", 50),
    ("energy", "automatic", 400),
    ("crops", "oneshot", 25),
    ("crops", "automatic", 65),
    ("piv", "oneshot", 150),
    ("piv", "automatic", 500),
    ("inspect", "oneshot", 35),
    ("inspect", "automatic", 150),
    ("frame_rois", "oneshot", 120),
    ("frame_rois", "automatic", 500),
    ("tiles", "oneshot", 25),
    ("tiles", "automatic", 55),
    ("unfused", "oneshot", 0.92),
    ("unfused", "automatic", 2.5),
    *((trade, "oneshot", 10) for trade in TRADES),
]

# The host's time to record and submit, in ns: the workload, what it has so many of, and the bound.
HOST = [
    ("many", 10_000, "a typed job, evenly spaced", 8),
    ("host/even", 10_000, "a call, evenly spaced", 8),
    ("host/ragged", 10_000, "a call, ragged", 30),
    ("host/renamed", 10_000, "a call, renamed", 80),
    ("many_separate", 10_000, "a job and its own allocation", 150),
]

# Ordering is to take n log n: the fewest and the most regions of `host/regions_`.
REGIONS = (1_000, 100_000)

LEAST_BANDWIDTH = 0.85  # of the floor's, for every catalogue kernel and these large images

# The element-wise and colour cases of images.cpp.
STREAMING_IMAGES = [
    *("convert", "to_planes", "swap_channels", "add", "multiply", "divide", "and", "compare"),
    *("from_nv12", "to_420", "gray"),
]


@dataclass(frozen=True)
class Verdict:
    subject: str
    measure: str
    value: float
    bound: float
    at_most: bool = True

    @property
    def met(self) -> bool:
        return self.value <= self.bound if self.at_most else self.value >= self.bound


def at_most(subject: str, measure: str, value: float | None, bound: float) -> list[Verdict]:
    """No verdict where the run lacks the figure."""
    return [] if value is None else [Verdict(subject, measure, value, bound)]


def catalogue_shares(results: Results, group: str = "catalogue") -> list[tuple[float, str]]:
    """Each kernel's bandwidth over that of the floor that reads, or copies; the slowest first."""
    shares = []
    for name, case in results.cases.items():
        if not name.startswith(f"{group}/") or "elementwise" not in case.counters:
            continue
        kind = "copy" if case.counters["elementwise"] else "read"
        if floor := results.counter(f"{group}/floor/{kind}", "GBps"):
            shares.append((case.counters["GBps"] / floor, name.removeprefix(f"{group}/")))
    return sorted(shares)


def misses_or_nearest(verdicts: list[Verdict]) -> list[Verdict]:
    misses = [verdict for verdict in verdicts if not verdict.met]
    return misses or sorted(verdicts, key=lambda verdict: verdict.value)[-1:]


def strategy_verdicts(results: Results) -> Iterator[Verdict]:
    """Two targets hold for every workload. Each shows its misses, or else its nearest miss."""
    automatic, sequential = [], []
    for workload in WORKLOADS:
        ratios = [results.ratio(workload, "automatic", forced) for forced in FORCED]
        worst = max(filter(None, ratios), default=None)
        automatic += at_most(workload, "automatic / best forced", worst, 1.05)
        ratio = results.ratio(workload, "sequential", "npp_loop")
        sequential += at_most(workload, "sequential / npp_loop", ratio, 1.10)
    yield from misses_or_nearest(automatic) + misses_or_nearest(sequential)


def planning_verdicts(results: Results) -> Iterator[Verdict]:
    for jobs in (10_000, 1_000_000):
        for order in ("in_order", "ragged"):
            name = f"planning/{jobs}/{order}"
            if time := results.time(name):
                yield Verdict(name, "ns a job", time * 1000 / jobs, 100)
    name = "planning/1000000/ragged"
    for side in ("host", "device"):
        held = results.counter(name, f"{side}_bytes_per_job")
        yield from at_most(name, f"{side} bytes a job", held, 128)


def host_verdicts(results: Results) -> Iterator[Verdict]:
    def enqueue(name: str) -> float | None:
        return results.counter(name, "enqueue_us")

    for workload, count, what, bound in HOST:
        if time := enqueue(f"{workload}/oneshot"):
            yield Verdict(workload, f"ns {what}", time * 1000 / count, bound)
    batch, loop = enqueue("unfused/oneshot"), enqueue("unfused/npp_loop")
    if batch and loop and (calls := results.counter("unfused/oneshot", "jobs")):
        yield Verdict("unfused", "ns a call, over NPP's own", (batch - loop) * 1000 / calls, 250)
    for workload in ("serial", "serial_unfused"):
        ratio = results.ratio(workload, "oneshot", "npp_loop")
        yield from at_most(workload, "oneshot / npp_loop", ratio, 1.08)
    few, many = (enqueue(f"host/regions_{count}/oneshot") for count in REGIONS)
    if few and many:
        growth = many / few / (REGIONS[1] / REGIONS[0])
        allowed = math.log(REGIONS[1]) / math.log(REGIONS[0])
        measure = f"ns a job, of {REGIONS[1]:,} regions over {REGIONS[0]:,}"
        yield Verdict("host/regions", measure, growth, allowed)
    for rival, least in (("runtime_each", 0.9), ("npp_loop", 1.0)):
        if ratio := results.ratio("host/threads", rival, "one_runtime"):
            yield Verdict("host/threads", f"{rival} / one_runtime", ratio, least, False)
    for workload, most in (("energy", 1), ("crops", 3), ("boxes", 1)):
        launches = results.counter(f"{workload}/automatic", "launches")
        yield from at_most(workload, "launches", launches, most)


def image_time_verdicts(results: Results) -> list[Verdict]:
    """Each large image may take as long as NPP does."""
    return [
        verdict
        for case in (f"image/{name}" for name in results.children("image/"))
        for verdict in at_most(
            case, "fused / npp_loop", results.ratio(case, "fused", "npp_loop"), 1
        )
    ]


def image_floor_verdicts(results: Results) -> Iterator[Verdict]:
    """`automatic` is a graph, as the floor may be. `fused` is launched directly, as NPP is."""
    for name in STREAMING_IMAGES:
        case = f"image/{name}_cold"
        if share := results.ratio(case, "floor", "automatic"):
            yield Verdict(case, "floor / automatic", share, LEAST_BANDWIDTH, False)


def judge(results: Results) -> list[Verdict]:
    """A verdict on each target that the run measured."""
    verdicts: list[Verdict] = []
    for workload, baseline, bound in NEAR:
        ratio = results.ratio(workload, "automatic", baseline)
        verdicts += at_most(workload, f"automatic / {baseline}", ratio, bound)
    for workload, contender, bound in FASTER:
        if ratio := results.ratio(workload, "npp_loop", contender):
            verdicts.append(Verdict(workload, f"npp_loop / {contender}", ratio, bound, False))
    verdicts += strategy_verdicts(results)
    verdicts += host_verdicts(results)
    verdicts += misses_or_nearest(image_time_verdicts(results))
    verdicts += image_floor_verdicts(results)
    verdicts += planning_verdicts(results)
    if shares := catalogue_shares(results):
        slow = sum(share < LEAST_BANDWIDTH for share, _ in shares)
        measure = f"cases of {len(shares)} under {LEAST_BANDWIDTH:.0%} of the floor"
        verdicts.append(Verdict("catalogue", measure, slow, 0))
    return verdicts
