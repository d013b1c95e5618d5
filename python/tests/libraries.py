"""The array libraries, behind the little that the tests need of them."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Library:
    name: str
    module: Any
    put: Callable[[Any], Any]
    """A new array with the values of a NumPy array."""
    get: Callable[[Any], Any] = np.asarray
    synchronize: Callable[[], None] = lambda: None

    def check(self, actual: Any, expected: Any, tolerance: float = 1e-5) -> None:
        """Of the same shape, and near: relative to the greatest, as a sum's error is."""
        found, wanted = self.get(actual), np.asarray(expected)
        assert found.shape == wanted.shape
        scale = np.abs(wanted[np.isfinite(wanted)]).max(initial=0)
        np.testing.assert_allclose(found, wanted, rtol=0, atol=tolerance * float(scale))

    def equal(self, actual: Any, expected: Any) -> None:
        self.check(actual, expected, 0)


class Foreign:
    """An exporter from before DLPack 1.0, with no way to allocate."""

    def __init__(self, array: Any) -> None:
        self.array = array

    def __dlpack_device__(self) -> Any:
        return self.array.__dlpack_device__()

    def __dlpack__(self, stream: object = None) -> Any:
        return self.array.__dlpack__(stream=stream)


def load(name: str) -> Library:
    """Raises ImportError or RuntimeError if the library or its device is missing."""
    package, _, device = name.partition("_")
    module = import_module(package)
    if package == "numpy":
        return Library(name, module, lambda values: np.array(values, order="C"))
    if package == "jax":
        place = module.devices(device)[0]
        return Library(name, module, lambda values: module.device_put(np.array(values), place))
    if package == "cupy":
        module.cuda.runtime.getDeviceCount()
        return Library(
            name,
            module,
            lambda values: module.asarray(np.array(values, order="C")),
            module.asnumpy,
            module.cuda.runtime.deviceSynchronize,
        )
    on_gpu = device == "gpu"
    if on_gpu and not module.cuda.is_available():
        raise RuntimeError("no GPU")
    return Library(
        name,
        module,
        lambda values: module.from_numpy(np.array(values, order="C")).to(
            "cuda" if on_gpu else "cpu"
        ),
        lambda tensor: tensor.cpu().numpy(),
        module.cuda.synchronize if on_gpu else lambda: None,
    )


def noise(*shape: int, dtype: Any = np.float32, seed: int = 0) -> Any:
    generator = np.random.default_rng([seed, *shape])
    if np.issubdtype(dtype, np.integer):
        return generator.integers(0, 256, shape).astype(dtype)
    values = generator.standard_normal((2, *shape))
    is_complex = np.issubdtype(dtype, np.complexfloating)
    return np.asarray(values[0] + 1j * values[1] if is_complex else values[0], dtype)
