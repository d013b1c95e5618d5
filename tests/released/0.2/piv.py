"""Particle image velocimetry of a synthetic vortex in a stream, with one spoilt patch."""

import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any

import nppbatch as npb
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

SIDE, WINDOW, STEP, REACH = 512, 32, 16, 8
PATCH = slice(330, 410), slice(80, 160)


def array_library() -> tuple[str, Callable[[Any], Any], Callable[[Any], Any]]:
    """Its name, and the functions that take an array to it and back."""
    with suppress(ImportError, RuntimeError):
        cupy = import_module("cupy")
        if cupy.cuda.runtime.getDeviceCount():
            return "CuPy", cupy.asarray, cupy.asnumpy
    with suppress(ImportError):
        torch = import_module("torch")
        if torch.cuda.is_available():
            return "PyTorch", lambda a: torch.from_numpy(a).cuda(), lambda t: t.cpu().numpy()
    return "NumPy", np.asarray, np.asarray


def flow(x: Any, y: Any) -> Any:
    x, y = x - SIDE / 2, y - SIDE / 2
    swirl = 0.05 * np.exp(-(x * x + y * y) / (2 * 110**2))
    return np.array([2.3 - swirl * y, -1.1 + swirl * x])


def render(particles: Any, rng: np.random.Generator) -> Any:
    along_x, along_y = (np.exp(-((np.arange(SIDE) - p[:, None]) ** 2) / 1.6) for p in particles)
    image = 10 + 160 * along_y.T @ along_x + rng.normal(0, 2, (SIDE, SIDE))
    return image.clip(0, 255).astype(np.uint8)


def make_pair() -> tuple[Any, Any]:
    rng = np.random.default_rng(3)
    particles = rng.uniform(-REACH, SIDE + REACH, (2, 9000))
    first, second = render(particles, rng), render(particles + flow(*particles), rng)
    second[PATCH] = render(rng.uniform(0, SIDE, (2, 9000)), rng)[PATCH]  # Other particles.
    return first, second


def plain_peak(area: Any, window: Any) -> tuple[float, float, float]:
    """The displacement of one window, and its second peak over its first."""
    s = sliding_window_view(area.astype(float), window.shape)
    s, t = s - s.mean((2, 3), keepdims=True), window - window.mean()
    c = (s * t).sum((2, 3)) / np.sqrt((s * s).sum((2, 3)) * (t * t).sum())
    y, x = np.unravel_index(c.argmax(), c.shape)

    def fit(line: Any, i: Any) -> Any:
        if i in (0, len(line) - 1):
            return i
        three = line[i - 1 : i + 2]
        a, b, d = np.log(three) if three.min() > 0 else three
        return i + (a - d) / (2 * (a - 2 * b + d))

    highest = sliding_window_view(np.pad(c, 1, constant_values=-2), (3, 3)).max((2, 3))
    second = np.sort(np.append(c[c == highest], 0))[-2]
    return fit(c[y], x) - REACH, fit(c[:, x], y) - REACH, max(second, 0) / c[y, x]


def neighbours(field: Any) -> Any:
    """2 x n x n x 8: what lies round each vector, with NaN outside the grid."""
    padded = np.pad(field, ((0, 0), (1, 1), (1, 1)), constant_values=np.nan)
    nine = sliding_window_view(padded, (1, 3, 3)).reshape(*field.shape, 9)
    return np.ascontiguousarray(np.delete(nine, 4, -1))


def main() -> bool:
    name, to_device, to_host = array_library()
    first, second = make_pair()
    corners = np.arange(REACH, SIDE - WINDOW - REACH + 1, STEP)
    x, y = np.meshgrid(corners, corners)
    windows = np.array(
        [(a, b, WINDOW, WINDOW) for a, b in zip(x.flat, y.flat, strict=True)], np.int32
    )
    areas = windows + np.array([-REACH, -REACH, 2 * REACH, 2 * REACH], np.int32)

    peak = npb.match_peak(
        npb.regions(to_device(second), to_device(areas)),
        npb.regions(to_device(first), to_device(windows)),
        fit="gaussian",
    )
    moved = [to_host(peak.x + peak.dx - REACH), to_host(peak.y + peak.dy - REACH)]
    field = np.array(moved, np.float32).reshape(2, *x.shape)
    ratio = to_host(peak.ratio).reshape(x.shape)
    distinct = ratio > 1.3

    # Westerweel and Scarano's normalised median test, among the distinct peaks.
    around = neighbours(np.where(distinct, field, np.float32("nan")))
    on_device = to_device(around)
    batch = npb.Batch()
    median = batch.median(on_device)
    spread = batch.median(batch.abs(batch.subtract(on_device, npb.per_item(median))))
    batch.run()
    median, spread = to_host(median), to_host(spread)
    kept = distinct & (abs(field - median) < 2 * (spread + 0.1)).all(0)

    def cut(image: Any, box: Any) -> Any:
        return image[box[1] : box[1] + box[3], box[0] : box[0] + box[2]]

    plain = np.array(
        [plain_peak(cut(second, a), cut(first, w)) for a, w in zip(areas, windows, strict=True)]
    )
    plain = plain.T.reshape(3, *x.shape)
    some = ~np.isnan(around).all(-1)
    plain_median = np.nanmedian(around[some], -1)
    plain_spread = np.nanmedian(abs(around[some] - plain_median[:, None]), -1)
    error = np.hypot(*(field - flow(x + (WINDOW - 1) / 2, y + (WINDOW - 1) / 2)))
    rms = np.sqrt(np.mean(error[kept] ** 2))
    print(
        f"{x.size} vectors, {(error > 1).sum()} false; the ratio rejects {(~distinct).sum()},",
        f"the median test {(distinct & ~kept).sum()} more",
    )
    print(f"error of the rest: {rms:.3f} px RMS, {error[kept].max():.3f} at worst")

    checks = {
        "peaks": np.allclose(field, plain[:2], rtol=0, atol=2e-3),
        "ratios": np.allclose(1 / ratio, plain[2], rtol=0, atol=1e-4),
        "medians": np.allclose(median[some], plain_median, atol=1e-5)
        and np.isnan(median[~some]).all(),
        "spreads": np.allclose(spread[some], plain_spread, atol=1e-5),
        "flow": rms < 0.15 and error[kept].max() < 1 and kept.mean() > 0.9 and (error > 1).any(),
    }
    wrong = [what for what, ok in checks.items() if not ok]
    print(f"piv with {name}:", f"WRONG {wrong}" if wrong else "ok")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
