"""The three plots of docs/performance.md."""

from __future__ import annotations

from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, NullFormatter
from results import Results
from tables import SWEEPS
from targets import WORKLOADS

# From Okabe and Ito's palette, which the colour-blind can tell apart.
COLOURS = {
    "automatic": "#0072B2",
    "oneshot": "#56B4E9",
    "graph": "#009E73",
    "streams": "#E69F00",
    "cub": "#D55E00",
    "floor": "#444444",
}
PLAIN = FuncFormatter(lambda value, _: f"{value:,.10g}")


def tidy(axes: Axes) -> None:
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis="y", color="#DDDDDD")
    axes.set_axisbelow(True)


def speedups(results: Results) -> Figure | None:
    workloads = [name for name in WORKLOADS if results.ratio(name, "npp_loop", "automatic")]
    if not workloads:
        return None
    figure = Figure(figsize=(11, 4.4), layout="constrained")
    axes = figure.subplots()
    contenders = ["streams", "graph", "oneshot", "automatic"]
    width = 0.8 / len(contenders)
    for place, contender in enumerate(contenders):
        shift = (place - (len(contenders) - 1) / 2) * width
        ratios = {
            index + shift: ratio
            for index, name in enumerate(workloads)
            if (ratio := results.ratio(name, "npp_loop", contender))
        }
        # Bars grow from 1, the loop's own speed.
        heights = [ratio - 1 for ratio in ratios.values()]
        bars = axes.bar(list(ratios), heights, width, 1, label=contender, color=COLOURS[contender])
        if contender == "automatic":
            labels = [f"{ratio:,.{1 if ratio < 10 else 0}f}" for ratio in ratios.values()]
            axes.bar_label(bars, labels, padding=2, fontsize=9)
    axes.axhline(1, color=COLOURS["floor"], linewidth=0.8)
    axes.set_yscale("log")
    axes.use_sticky_edges = False
    axes.margins(0.02, 0.08)
    axes.yaxis.set_major_formatter(PLAIN)
    axes.set_xticks(range(len(workloads)), workloads)
    axes.set_ylabel("times as fast as the NPP loop")
    axes.set_title(f"Speed-up by strategy ({results.gpu})")
    axes.legend(frameon=False, ncols=len(contenders), loc="upper right")
    tidy(axes)
    return figure


def bandwidth(results: Results) -> Figure | None:
    if not results.children("sweep/"):
        return None
    figure = Figure(figsize=(11, 7), layout="constrained")
    labels = {"floor": "floor", "cub": "CUB, best form", "automatic": "nppbatch"}
    for axes, name in zip(figure.subplots(2, 2, sharex="col").flat, SWEEPS, strict=True):
        for contender, label in labels.items():
            points = {
                int(length): rate
                for length in results.children(f"sweep/{name}/")
                if (rate := results.counter(f"sweep/{name}/{length}/{contender}", "GBps"))
            }
            style = "--" if contender == "floor" else ".-"
            axes.plot(list(points), list(points.values()), style, label=label, c=COLOURS[contender])
        axes.set_xscale("log", base=2)
        axes.set_xticks([2**power for power in range(0, 29 if "GiB" in name else 23, 4)])
        axes.set_ylim(bottom=0)
        axes.set_title(name.replace("/", ", ").replace("MB", " MB").replace("GiB", " GiB"))
        tidy(axes)
    figure.supxlabel("elements in an item", fontsize="medium")
    figure.supylabel("GB/s read and written, by the host's clock", fontsize="medium")
    figure.suptitle(f"Max-index bandwidth against item length ({results.gpu})")
    figure.axes[0].legend(frameon=False, loc="best")
    return figure


def streams(results: Results) -> Figure | None:
    workloads = results.children("lanes/")
    if not workloads:
        return None
    figure = Figure(figsize=(11, 4), layout="constrained")
    for index, workload in enumerate(workloads):
        axes = figure.add_subplot(1, len(workloads), index + 1)
        for strategy in ("streams", "graph"):
            prefix = f"lanes/{workload}/{strategy}/"
            counts = [int(count) for count in results.children(prefix)]
            times = [results.cases[f"{prefix}{count}"].time for count in counts]
            axes.plot(counts, times, "o-", label=strategy, color=COLOURS[strategy])
        if loop := results.time(f"{workload}/npp_loop"):
            axes.axhline(loop, linestyle="--", color=COLOURS["floor"], label="NPP loop")
        axes.set_xscale("log", base=2)
        axes.set_ylim(bottom=0)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(PLAIN)
            axis.set_minor_formatter(NullFormatter())
        axes.set(title=workload, xlabel="Options::streams", ylabel="microseconds")
        axes.legend(frameon=False)
        tidy(axes)
    figure.suptitle(f"Time against the number of streams ({results.gpu})")
    return figure


def draw_all(results: Results, folder: Path) -> None:
    """Writes each plot for which the run has figures."""
    folder.mkdir(exist_ok=True)
    for name, draw in {"speedup": speedups, "bandwidth": bandwidth, "streams": streams}.items():
        if figure := draw(results):
            figure.savefig(folder / f"{name}.png", dpi=110)
