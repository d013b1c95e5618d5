"""Every operation against NumPy and SciPy."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import nppbatch as npb
import numpy as np
import pytest
from libraries import Library, noise
from scipy import ndimage, signal

X, Y = noise(5, 70), noise(5, 70, seed=1)
Z, W = noise(5, 70, dtype=np.complex64), noise(5, 70, dtype=np.complex64, seed=1)
PICTURE, TAPS = noise(24, 30), noise(3, 5)
RGB = noise(24, 30, 3, dtype=np.uint8)
CROSS = np.array([[0, 1, 0], [1, 1, 1], [0, 1, 0]], bool)
MARKS = (np.arange(24)[:, None] // 8 * 2 + np.arange(30) // 20 + 1).astype(np.int32)
ROWS, COLUMNS = np.mgrid[:24, :30]
MAP = np.stack([COLUMNS * 0.9 + 0.3, ROWS * 0.8 + 1.1], -1).astype(np.float32)
RELATIVE = abs(X - Y) / np.maximum(abs(X), abs(Y))


@dataclass
class Case:
    name: str
    arguments: tuple[Any, ...]
    expected: Any
    options: dict[str, Any] = field(default_factory=dict)
    tolerance: float = 1e-5


@dataclass
class Through:
    """An argument that is a view of these arrays."""

    view: Callable[..., Any]
    arguments: tuple[Any, ...]


def peaks(x: Any) -> tuple[Any, Any]:
    places = x.argmax(-1)
    fits = [
        np.polyfit([-1, 0, 1], row[at - 1 : at + 2], 2) for row, at in zip(x, places, strict=True)
    ]
    a, b, c = np.transpose(fits)
    return c - b * b / (4 * a), places - b / (2 * a)


def pearson(area: Any, template: Any) -> Any:
    windows = np.lib.stride_tricks.sliding_window_view(area, template.shape)
    return [[np.corrcoef(one.ravel(), template.ravel())[0, 1] for one in row] for row in windows]


def sampled(y: Any, x: Any) -> Any:
    return ndimage.map_coordinates(PICTURE, [y, x], order=1, mode="grid-constant")


COLOUR = Through(npb.image, (RGB,))
LABELS = Through(npb.labels, (PICTURE, MARKS, 6))
BOXES = [
    (x.start, y.start, x.stop - x.start, y.stop - y.start) for y, x in ndimage.find_objects(MARKS)
]
BELLS = np.exp(-(((np.arange(70) - np.arange(10, 60, 10.3)[:, None]) / 4) ** 2)).astype(np.float32)
SHIFT = [[1, 0, 2.5], [0, 1, -1.25]]

CASES = [
    Case("min_value", (X,), X.min(-1)),
    Case("max_value", (X,), X.max(-1)),
    Case("min_max", (X,), (X.min(-1), X.max(-1))),
    Case("min_index", (X,), (X.min(-1), X.argmin(-1))),
    Case("max_index", (X,), (X.max(-1), X.argmax(-1))),
    Case("min_max_index", (X,), (X.min(-1), X.argmin(-1), X.max(-1), X.argmax(-1))),
    Case("min_abs", (X,), abs(X).min(-1)),
    Case("max_abs", (X,), abs(X).max(-1)),
    Case("min_abs_index", (X,), (abs(X).min(-1), abs(X).argmin(-1))),
    Case("max_abs_index", (X,), (abs(X).max(-1), abs(X).argmax(-1))),
    Case("max_power_index", (Z,), (abs(Z).max(-1) ** 2, abs(Z).argmax(-1))),
    Case("sum", (X,), X.sum(-1)),
    Case("sum", (Z,), Z.sum(-1)),
    Case("sum", (X,), X.sum(-1) / 8, {"scale": 3}),
    Case("mean", (X,), X.mean(-1)),
    Case("stddev", (X,), X.std(-1)),
    Case("mean_stddev", (X,), (X.mean(-1), X.std(-1, ddof=1)), {"ddof": 1}),
    Case("norm_inf", (X,), abs(X).max(-1)),
    Case("norm_l1", (X,), abs(X).sum(-1)),
    Case("norm_l2", (Z,), np.linalg.norm(Z, axis=-1)),
    Case("norm_l2_squared", (X,), (X * X).sum(-1)),
    Case("norm_diff_inf", (X, Y), abs(X - Y).max(-1)),
    Case("norm_diff_l1", (X, Y), abs(X - Y).sum(-1)),
    Case("norm_diff_l2", (X, Y[0]), np.linalg.norm(X - Y[0], axis=-1)),
    Case("norm_diff_l2_squared", (X[0], Y), ((X[0] - Y) ** 2).sum(-1)),
    Case("max_error", (X, Y), abs(X - Y).max(-1)),
    Case("mean_error", (X, Y), abs(X - Y).mean(-1)),
    Case("max_relative_error", (X, Y), RELATIVE.max(-1)),
    Case("mean_relative_error", (X, Y), RELATIVE.mean(-1)),
    Case("dot", (X, Y), (X * Y).sum(-1)),
    Case("dot", (X, Z), (X * Z).sum(-1)),
    Case("count_in_range", (X, -0.5, 1), ((X >= -0.5) & (X <= 1)).sum(-1)),
    Case("count_in_range", (RGB[0], 99.5, 1000), (RGB[0] >= 100).sum(-1)),
    Case("count_in_range", (X, Y[:, 0], 9), (X >= Y[:, :1]).sum(-1)),
    Case("zero_crossings", (X,), (X[:, 1:] * X[:, :-1] < 0).sum(-1), {"crossing": "sign_change"}),
    Case("histogram", (X, -4, 4, 8), [np.histogram(row, 8, (-4, 4))[0] for row in X]),
    Case(
        "histogram",
        (Through(npb.image, (RGB[..., 0],)), 0, 256, 4),
        np.histogram(RGB[..., 0], 4, (0, 256))[0],
    ),
    Case("count", (LABELS,), np.bincount(MARKS.ravel())[1:]),
    Case("parabolic_peak", (BELLS,), peaks(BELLS)),
    Case("median", (X,), np.median(X, -1)),
    Case("quantile", (X, 0.3), np.quantile(X, 0.3, -1)),
    Case("bounding_box", (LABELS,), BOXES),
    Case(
        "centroid",
        (LABELS,),
        tuple(ndimage.mean(v * 1.0, MARKS, range(1, 7)) for v in (COLUMNS, ROWS)),
    ),
    Case("add", (X, Y), X + Y),
    Case("add", (Z, 1 - 2j), Z + (1 - 2j)),
    Case("add", (COLOUR, [1, 2, 3]), RGB + np.array([1, 2, 3])),
    Case("subtract", (X, Y[0]), X - Y[0]),
    Case("subtract", (X, 2), X - 2),
    Case("subtract", (2, X), 2 - X),
    Case("subtract", (X, Through(npb.per_item, (Y[:, 0],))), X - Y[:, :1]),
    Case("multiply", (X, Z), X * Z),
    Case("multiply", (X, np.float32(3)), X * 3),
    Case("divide", (X[0], Y), X[0] / Y),
    Case("divide", (X, 4), X / 4),
    Case("divide", (4, X), 4 / X),
    Case("add_product", (X, Y, X), X + X * Y),
    Case("add_product", (X, 2, Y), Y + X * 2),
    Case("multiply_conjugate", (Z, W), Z * W.conj()),
    Case("minimum", (X, Y), np.minimum(X, Y)),
    Case("maximum", (X, Y), np.maximum(X, Y)),
    Case("abs", (X,), abs(X)),
    Case("square", (X,), X * X),
    Case("sqrt", (abs(X),), np.sqrt(abs(X))),
    Case("exp", (X,), np.exp(X)),
    Case("log", (abs(X),), np.log(abs(X))),
    Case("power", (Z,), abs(Z) ** 2),
    Case("magnitude", (Z,), abs(Z)),
    Case("normalize", (X, 1, 2), (X - 1) / 2),
    Case("normalize", (X, X.mean(-1), X.std(-1)), (X - X.mean(-1)[:, None]) / X.std(-1)[:, None]),
    Case("normalize", (COLOUR, [1, 2, 3], 4), (RGB - np.array([1, 2, 3])) / 4),
    Case("normalize", (COLOUR, 1, 255), (RGB - 1.0) / 255),
    Case("normalize", (RGB, 1, [255]), (RGB - 1.0) / 255),
    Case("normalize", (RGB.transpose(2, 0, 1), 0, 255), RGB.transpose(2, 0, 1) / 255),
    Case("divide", (RGB, [255]), RGB / 255),
    Case("divide", (RGB, 255), RGB / 255, {"dtype": "float32"}),
    Case("multiply", (2, RGB[..., 0]), RGB[..., 0] * 2.0),
    Case("multiply", (RGB / np.float32(255), 255), RGB, {"dtype": "uint8"}),
    Case("clamp_below", (X, 0), np.maximum(X, 0)),
    Case("clamp_above", (X, 0), np.minimum(X, 0)),
    Case("replace_below", (X, 0, 7), np.where(X < 0, 7, X)),
    Case("replace_above", (X, 0, 7), np.where(X > 0, 7, X)),
    Case("replace_outside", (X, -1, -7, 1, 7), np.select([X < -1, X > 1], [-7, 7], X)),
    Case("fill", (2.5, X), np.full_like(X, 2.5)),
    Case("copy", (X,), X),
    Case("convert", (X * 9,), np.trunc(X * 9), {"dtype": "int16", "rounding": "toward_zero"}),
    Case(
        "resize",
        (PICTURE, (48, 45)),
        ndimage.zoom(PICTURE, (2, 1.5), order=1, mode="nearest", grid_mode=True),
    ),
    Case(
        "resize",
        (PICTURE, (12, 10)),
        PICTURE.reshape(12, 2, 10, 3).mean((1, 3)),
        {"interpolation": "area"},
    ),
    Case("warp_affine", (PICTURE, SHIFT), sampled(ROWS + 1.25, COLUMNS - 2.5)),
    Case(
        "warp_affine",
        (PICTURE, np.array(SHIFT), (9, 8)),
        sampled(ROWS + 1.25, COLUMNS - 2.5)[:9, :8],
    ),
    Case(
        "warp_affine", (PICTURE, np.array([SHIFT] * 2)), [sampled(ROWS + 1.25, COLUMNS - 2.5)] * 2
    ),
    Case(
        "warp_perspective",
        (PICTURE, [[1, 0, 0], [0, 1, 0], [0, 0, 0.5]]),
        sampled(ROWS / 2, COLUMNS / 2),
    ),
    Case("remap", (PICTURE, MAP), sampled(MAP[..., 1], MAP[..., 0])),
    Case("convert_color", (COLOUR,), RGB @ [0.299, 0.587, 0.114], {"channels": 1}, 0.6 / 255),
    Case("convert_color", (Through(npb.bgr, (COLOUR,)),), RGB[..., ::-1]),
    Case("gaussian", (PICTURE, 1.5), ndimage.gaussian_filter(PICTURE, 1.5, mode="nearest")),
    Case(
        "box",
        (PICTURE, (3, 5)),
        ndimage.uniform_filter(PICTURE, (3, 5), mode="wrap"),
        {"border": "wrap"},
    ),
    Case(
        "box", (PICTURE, 3), ndimage.uniform_filter(PICTURE, 3)[2:9, 4:9], {"region": (4, 2, 5, 7)}
    ),
    Case(
        "convolve",
        (PICTURE, TAPS),
        ndimage.convolve(PICTURE, TAPS, mode="constant", cval=2),
        {"border": "constant", "fill": 2},
    ),
    Case(
        "erode",
        (PICTURE, (3, 5)),
        ndimage.minimum_filter(PICTURE, (3, 5), mode="nearest", origin=(-1, 2)),
        {"anchor": (0, 4)},
    ),
    Case("box", (COLOUR, 1), RGB, {"border": "constant", "fill": [7]}),
    Case("sobel", (RGB[..., 0], "x"), ndimage.sobel(RGB[..., 0] * 1.0, 1, mode="nearest")),
    Case("erode", (PICTURE, (3, 5)), ndimage.minimum_filter(PICTURE, (3, 5), mode="nearest")),
    Case(
        "dilate", (PICTURE, CROSS), ndimage.maximum_filter(PICTURE, footprint=CROSS, mode="nearest")
    ),
    Case("match_template", (PICTURE, TAPS), pearson(PICTURE, TAPS)),
    Case(
        "match_template",
        (np.stack([PICTURE] * 2), np.stack([TAPS[:, :3]] * 2)),
        [pearson(PICTURE, TAPS[:, :3])] * 2,
    ),
    Case(
        "match_template",
        (PICTURE, TAPS),
        signal.correlate2d(PICTURE, TAPS),
        {"score": "product", "overlap": "full"},
    ),
]


def placed(xp: Library, argument: Any) -> Any:
    if isinstance(argument, Through):
        return argument.view(*(placed(xp, one) for one in argument.arguments))
    return xp.put(argument) if isinstance(argument, np.ndarray) else argument


@pytest.mark.parametrize("way", ["at_once", "run", "plan"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_operation(xp: Library, case: Case, way: str) -> None:
    batch = npb.Batch()
    operation = getattr(npb if way == "at_once" else batch, case.name)
    results = operation(*(placed(xp, argument) for argument in case.arguments), **case.options)
    if way == "run":
        batch.run()
    elif way == "plan":
        batch.plan().launch()
    several = isinstance(case.expected, tuple)
    pairs = zip(results, case.expected, strict=True) if several else [(results, case.expected)]
    for actual, expected in pairs:
        xp.check(actual, expected, case.tolerance)


def test_match_peak(xp: Library) -> None:
    templates = np.stack([PICTURE[3:11, 5:13], PICTURE[9:17, 2:10]])
    x, y, dx, dy, score, ratio = npb.match_peak(xp.put(PICTURE), xp.put(templates))
    xp.equal(x, [5, 2])
    xp.equal(y, [3, 9])
    xp.check(score, [1, 1])
    assert abs(xp.get(dx)).max() <= 0.5 and abs(xp.get(dy)).max() <= 0.5
    assert xp.get(ratio).min() > 1


def test_the_type_of_out_chooses_the_arithmetic_of_images(xp: Library) -> None:
    out = xp.put(np.zeros_like(RGB))
    xp.equal(npb.multiply(xp.put(RGB / np.float32(255)), 255, out=out), RGB)


def test_a_summary(xp: Library) -> None:
    batch = npb.Batch()
    batch.sum([xp.put(X), xp.put(Y)])
    summary = batch.plan().summary()
    assert (summary.jobs, summary.waves, summary.launches) == (2, 1, 1)


def test_keywords_have_one_name() -> None:
    for name, parameters, *_ in npb._core.describe():
        first = parameters[0][0]
        assert first in ("input", "a") or name in ("fill", "match_template", "match_peak")
        assert (first == "a") == (parameters[1][0] == "b")


def test_every_operation_has_a_case() -> None:
    described = {row[0] for row in npb._core.describe()}
    assert described == {case.name for case in CASES} | {"match_peak"}
    for name in described:
        assert getattr(npb, name).__doc__ and getattr(npb.Batch, name).__doc__


@pytest.mark.parametrize(
    ("operation", "given", "expected"),
    [
        (npb.sum, "uint8", "int64"),
        (npb.mean, "uint8", "float64"),
        (npb.mean, "float16", "float32"),
        (npb.sum, "float64", "float64"),
        (npb.sum, "complex128", "complex128"),
        (npb.norm_l2, "complex64", "float32"),
        (npb.max_value, "int16", "int16"),
        (npb.median, "float32", "float32"),
        (npb.count, "float32", "int64"),
        (npb.magnitude, "complex128", "float64"),
    ],
)
def test_types_of_results(xp: Library, operation: Any, given: str, expected: str) -> None:
    assert xp.get(operation(xp.put(np.ones((2, 3), given)))).dtype == expected


def test_a_chosen_type(xp: Library) -> None:
    for dtype in (xp.module.float64, "float64", np.dtype("float64"), float):
        assert xp.get(npb.sum(xp.put(X), dtype=dtype)).dtype == np.float64


def test_a_scalar_keeps_all_its_bits(xp: Library) -> None:
    assert xp.get(npb.fill(2**62 + 1, xp.put(np.zeros(1, np.int64)))).item() == 2**62 + 1


def test_other_spellings(xp: Library) -> None:
    x = xp.put(X[0])
    xp.check(npb.multiply(2, x), 2 * X[0])
    xp.check(npb.subtract(x, npb.mean(x)), X[0] - X[0].mean())
    xp.check(npb.subtract(npb.mean(x), x), X[0].mean() - X[0])
    size: Any = np.array([4, 5])
    assert xp.get(npb.resize(xp.put(PICTURE), size, dtype="f2")).shape == (4, 5)
    xp.equal(npb.max_index(x).index, X[0].argmax())
    assert {"max_index", "segments", "Batch", "Plan", "Array"} <= set(vars(npb)["__all__"])
