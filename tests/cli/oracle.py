"""What each reduction means, in NumPy."""

import warnings
from typing import Any

import numpy as np
import numpy.typing as npt

Array = npt.NDArray[Any]

LOWER, UPPER, BINS = 0, 96, 6
Q = 0.3

REALS = ["int8", "uint8", "int16", "uint16", "int32", "uint32", "float16", "float32", "float64"]
COMPLEXES = ["complex64", "complex128"]
SIGNED = ["int16", "int32", "float32", "float64"]
NORMED = ["int8", "uint8", "uint16", *SIGNED, *COMPLEXES]

DTYPES = {
    **dict.fromkeys(["min_value", "max_value", "min_max"], [*REALS, "int64"]),
    **dict.fromkeys(["min_index", "max_index", "min_max_index"], [*REALS, "int64"]),
    **dict.fromkeys(["min_abs", "max_abs", "min_abs_index", "max_abs_index"], ["int64", *SIGNED]),
    "max_power_index": COMPLEXES,
    **dict.fromkeys(["sum", "mean"], ["int64", *REALS, *COMPLEXES]),
    **dict.fromkeys(["stddev", "mean_stddev"], REALS),
    **dict.fromkeys(["norm_inf", "norm_l1", "norm_l2", "norm_l2_squared"], NORMED),
    "count_in_range": ["uint8", "uint16", *SIGNED],
    "zero_crossings": ["int16", "float32", "float64"],
    "histogram": ["uint8", "uint16", "int16", "float32", "float64"],
    "count": ["int64", *REALS, *COMPLEXES],
    **dict.fromkeys(["median", "quantile"], ["int64", *REALS]),
    "parabolic_peak": ["uint8", "uint16", *SIGNED],
}
ONLY_OF_SIGNALS = ["zero_crossings", "parabolic_peak"]
ONLY_OF_LABELS = ["bounding_box", "centroid"]
OF_LABELS = [
    *["min_value", "max_value", "min_max", "min_index", "max_index", "min_max_index"],
    *["count", "sum", "mean", "stddev", "mean_stddev", "median", "quantile", *ONLY_OF_LABELS],
]


def options_of(operation: str) -> list[object]:
    """The options that `expected_columns` assumes."""
    if operation == "quantile":
        return ["--q", Q]
    if operation == "histogram":
        return ["--range", LOWER, UPPER, "--bins", BINS]
    return ["--range", LOWER, UPPER] if operation == "count_in_range" else []


def extreme(
    side: str, keys: Array, used: Array, located: bool, prefix: str = ""
) -> dict[str, float]:
    if np.isnan(keys[used]).all():
        value, index = np.nan, int(np.argmax(used)) if used.any() else -1
    else:
        value = np.nanmin(keys[used]) if side == "min" else np.nanmax(keys[used])
        index = int(np.argmax(used & (keys == value)))
    columns = {prefix.rstrip("_") or "value": value}
    if located and keys.ndim == 2:
        y, x = divmod(index, keys.shape[1]) if index >= 0 else (-1, -1)
        columns |= {f"{prefix}x": x, f"{prefix}y": y}
    elif located:
        columns[f"{prefix}index"] = index
    return columns


def extremes(operation: str, x: Array, used: Array, dtype: np.dtype[Any]) -> dict[str, float]:
    located = operation.endswith("_index")
    if operation.startswith("min_max"):
        return extreme("min", x, used, located, "min_") | extreme("max", x, used, located, "max_")
    if "power" in operation:
        x = np.abs(x) ** 2
    elif "abs" in operation:
        x = np.minimum(np.abs(x), np.iinfo(dtype).max if dtype.kind == "i" else np.inf)
    return extreme(operation[:3], x, used, located)


def parabolic_peak(x: Array, used: Array) -> dict[str, float]:
    top = extreme("max", x, used, located=True)
    index = int(top["index"])
    three = x[max(index - 1, 0) : index + 2]
    if index < 0 or len(three) < 3 or not np.isfinite(three).all():
        return {"value": top["value"], "position": index if index >= 0 else np.nan}
    parabola = np.polyfit([-1, 0, 1], three, 2)
    offset = -parabola[1] / (2 * parabola[0])
    return {"value": float(np.polyval(parabola, offset)), "position": index + offset}


def shape_columns(operation: str, used: Array) -> dict[str, float]:
    y, x = np.nonzero(used)
    if operation == "centroid":
        return {"x": number("mean", x), "y": number("mean", y)}
    box: list[Any] = [x.min(), y.min(), np.ptp(x) + 1, np.ptp(y) + 1] if x.size else [0] * 4
    return dict(zip(["x", "y", "width", "height"], box, strict=True))


def number(operation: str, x: Array) -> Any:
    functions: dict[str, Any] = {
        "sum": x.sum,
        "mean": x.mean,
        "stddev": x.std,
        "count": lambda: x.size,
        "median": lambda: np.nanmedian(x),
        "quantile": lambda: np.nanquantile(x, Q),
        "norm_inf": lambda: np.abs(x).max(initial=0),
        "norm_l1": lambda: np.abs(x).sum(),
        "norm_l2": lambda: np.linalg.norm(x.ravel()),
        "norm_l2_squared": lambda: (np.abs(x) ** 2).sum(),
        "count_in_range": lambda: ((x >= LOWER) & (x <= UPPER)).sum(),
        "zero_crossings": lambda: (x[1:] * x[:-1] < 0).sum(),
    }
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", RuntimeWarning)  # NumPy warns as it gives NaN
        return functions[operation]()


def expected_columns(operation: str, item: Array, used: Array | None = None) -> dict[str, float]:
    """`used` selects the elements of a label, or the finite ones."""
    used = np.ones(item.shape, bool) if used is None else used
    x = item.astype(np.complex128 if item.dtype.kind == "c" else np.float64)
    if operation.startswith(("min", "max")):
        return extremes(operation, x, used, item.dtype)
    if operation == "parabolic_peak":
        return parabolic_peak(x, used)
    if operation in ONLY_OF_LABELS:
        return shape_columns(operation, used)
    x = x[used]
    if operation == "mean_stddev":
        return {"mean": number("mean", x), "stddev": number("stddev", x)}
    if operation == "histogram":
        counts, _ = np.histogram(x[x < UPPER], BINS, (LOWER, UPPER))
        return {f"bin{i}": count for i, count in enumerate(counts)}
    value = number(operation, x)
    return {"real": value.real, "imag": value.imag} if np.iscomplexobj(value) else {"value": value}
