"""The plots of README.md and docs/performance.md."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

from details import SWEEPS
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter
from results import Results
from table import show
from workloads import LOOP_TITLES, LOOPS

# From Okabe and Ito's palette, which the colour-blind can tell apart.
COLOURS = {
    "automatic": "#0072B2",
    "oneshot": "#E69F00",
    "npp_loop": "#777777",
    "cub": "#D55E00",
    "floor": "#444444",
}
PLAIN = FuncFormatter(lambda value, _: f"{value:,.10g}")


def tidy(axes: Axes, grid: Literal["x", "y"] = "y") -> None:
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(axis=grid, color="#DDDDDD")
    axes.set_axisbelow(True)


def loops(results: Results) -> Figure | None:
    """A row for each loop, with the greatest one-shot gain at the top."""
    gains = {name: gain for name in LOOPS if (gain := results.ratio(name, "npp_loop", "oneshot"))}
    if not gains:
        return None
    names = sorted(gains, key=gains.__getitem__)
    figure = Figure(figsize=(10, 1.4 + 0.3 * len(names)), layout="constrained")
    axes = figure.subplots()
    styles = {
        "automatic": ("plan", "s", 6),
        "oneshot": ("one-shot", "o", 8),
        "npp_loop": ("NPP loop", "|", 13),
    }
    for row, name in enumerate(names):
        times = {way: time for way in styles if (time := results.time(f"{name}/{way}"))}
        axes.hlines(row, min(times.values()), max(times.values()), "#BBBBBB", linewidth=1)
        for way, time in times.items():
            label, marker, size = styles[way]
            shown = label if name == names[-1] else None
            width = 2.5 if way == "npp_loop" else 0
            axes.plot(time, row, marker, ms=size, mew=width, c=COLOURS[way], label=shown)
    axes.set_yticks(range(len(names)), [f"{LOOP_TITLES[name]} ({name})" for name in names])
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter(PLAIN)
    axes.set_xlabel("microseconds (log scale)")
    speed_ups = axes.secondary_yaxis("right")
    speed_ups.set_yticks(range(len(names)), [f"{show(gains[name])}×" for name in names])
    speed_ups.set_ylabel("one-shot's speed-up")
    speed_ups.spines["right"].set_visible(False)
    speed_ups.tick_params(length=0)
    figure.suptitle(f"Loops of NPP calls, ported call for call ({results.gpu})")
    axes.legend(frameon=False, ncols=len(styles), loc="lower center", bbox_to_anchor=(0.5, 1))
    tidy(axes, "x")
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


def draw_all(results: Results, folder: Path) -> None:
    """Writes each plot for which the run has figures."""
    folder.mkdir(exist_ok=True)
    for name, draw in {"loops": loops, "bandwidth": bandwidth}.items():
        if figure := draw(results):
            figure.savefig(folder / f"{name}.png", dpi=110)
