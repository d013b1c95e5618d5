"""What DLPack leaves out: how a library allocates, and which stream it is using.

No library is imported here until one of its arrays has been seen.
"""

import numbers
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

Shape = tuple[int, ...]


class Library(NamedTuple):
    empty: Callable[[Any, Shape, str], Any]
    """A new array on the device of the first argument, with this shape and dtype."""

    stream: Callable[[int], int] | None = None
    """The current stream of a device, if the library has such a thing."""


def _numpy(numpy: Any) -> Library:
    return Library(lambda like, shape, dtype: numpy.empty(shape, dtype))


def _torch(torch: Any) -> Library:
    dtypes = {name: value for name, value in vars(torch).items() if type(value) is torch.dtype}
    # What torch.compile's code calls: the same allocator on the current device, but with no
    # dispatch, which would be much of the time of a small reduction. It is private, so optional.
    guards = getattr(getattr(torch._C, "_dynamo", None), "guards", None)
    direct = getattr(guards, "_empty_strided_cuda", None)
    gpus = cache(torch.cuda.device_count)

    def empty(like: Any, shape: Shape, dtype: str) -> Any:
        if direct and len(shape) == 1 and like.is_cuda:
            if gpus() == 1 or like.get_device() == torch.cuda.current_device():
                return direct(shape, (1,), dtypes[dtype])
        return like.new_empty(shape, dtype=dtypes[dtype])

    return Library(empty, lambda device: torch.cuda.current_stream(device).cuda_stream)


def _cupy(cupy: Any) -> Library:
    def empty(like: Any, shape: Shape, dtype: str) -> Any:
        with like.device:
            return cupy.empty(shape, dtype)

    return Library(empty, lambda device: cupy.cuda.get_current_stream(device).ptr)


def _jax(jax: Any) -> Library:
    def empty(like: Any, shape: Shape, dtype: str) -> Any:
        (device,) = like.devices()
        return jax.numpy.empty(shape, jax.dtypes.canonicalize_dtype(dtype), device=device)

    return Library(empty)


def _empty_by_array_api(like: Any, shape: Shape, dtype: str) -> Any:
    if not hasattr(like, "__array_namespace__"):
        raise TypeError(
            f"argument `out`: it must be given, since {type(like).__name__} has no "
            "__array_namespace__ to make arrays with"
        )
    namespace = like.__array_namespace__()
    return namespace.empty(shape, dtype=getattr(namespace, dtype), device=like.device)


_KNOWN = {"numpy": _numpy, "torch": _torch, "cupy": _cupy, "jax": _jax}


def library_of(array_type: type) -> Library | None:
    """None if that is no type of array. The extension asks once for each type."""
    if not hasattr(array_type, "__dlpack__") or issubclass(array_type, numbers.Number):
        return None
    for base in array_type.__mro__:
        package = base.__module__.partition(".")[0].replace("jaxlib", "jax")
        if package in _KNOWN:
            return _KNOWN[package](import_module(package))
    return Library(_empty_by_array_api)


def name_of(dtype: object) -> str:
    """Gives "float32" for that string, and for `numpy.float32`, `torch.float32` and the like."""
    name = dtype.__name__ if isinstance(dtype, type) else str(dtype).rpartition(".")[2]
    return {"float": "float64", "int": "int64", "complex": "complex128"}.get(name, name)
