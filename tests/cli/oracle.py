"""What each reduction means, in NumPy."""

import warnings
from typing import Any

import numpy as np
import numpy.typing as npt

Array = npt.NDArray[Any]

LOWER, UPPER, BINS = 0, 96, 6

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
    "histogram": ["uint8", "uint16", "int16"],
}


def options_of(operation: str) -> list[object]:
    """The options that `expected_columns` assumes."""
    if operation == "histogram":
        return ["--range", LOWER, UPPER, "--bins", BINS]
    return ["--range", LOWER, UPPER] if operation == "count_in_range" else []


def extreme(side: str, keys: Array, located: bool, prefix: str = "") -> dict[str, float]:
    if np.isnan(keys).all():
        value, index = np.nan, 0 if keys.size else -1
    else:
        value = np.nanmin(keys) if side == "min" else np.nanmax(keys)
        index = int(np.argmax(keys == value))
    columns = {prefix.rstrip("_") or "value": value}
    if located and keys.ndim == 2:
        y, x = divmod(index, keys.shape[1])
        columns |= {f"{prefix}x": x, f"{prefix}y": y}
    elif located:
        columns[f"{prefix}index"] = index
    return columns


def extremes(operation: str, x: Array, dtype: np.dtype[Any]) -> dict[str, float]:
    located = operation.endswith("_index")
    if operation.startswith("min_max"):
        return extreme("min", x, located, "min_") | extreme("max", x, located, "max_")
    if "power" in operation:
        x = np.abs(x) ** 2
    elif "abs" in operation:
        x = np.minimum(np.abs(x), np.iinfo(dtype).max if dtype.kind == "i" else np.inf)
    return extreme(operation[:3], x, located)


def number(operation: str, x: Array) -> Any:
    functions: dict[str, Any] = {
        "sum": x.sum,
        "mean": x.mean,
        "stddev": x.std,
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


def expected_columns(operation: str, item: Array) -> dict[str, float]:
    x = item.astype(np.complex128 if item.dtype.kind == "c" else np.float64)
    if operation.startswith(("min", "max")):
        return extremes(operation, x, item.dtype)
    if operation == "mean_stddev":
        return {"mean": number("mean", x), "stddev": number("stddev", x)}
    if operation == "histogram":
        counts, _ = np.histogram(x[x < UPPER], BINS, (LOWER, UPPER))
        return {f"bin{i}": count for i, count in enumerate(counts)}
    value = number(operation, x)
    return {"real": value.real, "imag": value.imag} if np.iscomplexobj(value) else {"value": value}
