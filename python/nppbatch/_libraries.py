"""What DLPack leaves out: how a library allocates, and which stream it is using.

No library is imported here until one of its arrays has been seen.
"""

import numbers
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any, NamedTuple

Shape = tuple[int, ...]


class Library(NamedTuple):
    empty: Callable[[Any, Shape, str], Any]
    """A new array on the device of the first argument, with this shape and dtype."""

    stream: Callable[[int], int] | None = None
    """The current stream of a device, if the library has such a thing."""

    storage: Callable[[Any], object] | None = None
    """What owns an array's memory, if the array can be given other memory."""

    is_negated: Callable[[Any], bool] | None = None

    empty_on_gpu: Callable[[Shape, Shape, Any], Any] | None = None
    """A quicker `empty` on the current GPU, from a shape, strides and one of `dtypes`."""

    dtypes: dict[str, Any] | None = None
    immutable: bool = False


def _numpy(numpy: Any) -> Library:
    return Library(lambda like, shape, dtype: numpy.empty(shape, dtype))


def _torch(torch: Any) -> Library:
    dtypes = {name: value for name, value in vars(torch).items() if type(value) is torch.dtype}
    # What torch.compile's code calls: the same allocator, but with no dispatch, which would be
    # much of the time of a small reduction. It is private, and so may be missing.
    guards = getattr(getattr(torch._C, "_dynamo", None), "guards", None)
    return Library(
        empty=lambda like, shape, dtype: like.new_empty(shape, dtype=dtypes[dtype]),
        stream=lambda device: torch.cuda.current_stream(device).cuda_stream,
        storage=torch.Tensor.untyped_storage,
        is_negated=torch.Tensor.is_neg,
        empty_on_gpu=getattr(guards, "_empty_strided_cuda", None),
        dtypes=dtypes,
    )


def _cupy(cupy: Any) -> Library:
    def empty(like: Any, shape: Shape, dtype: str) -> Any:
        with like.device:
            return cupy.empty(shape, dtype)

    return Library(empty, lambda device: cupy.cuda.get_current_stream(device).ptr)


def _jax(jax: Any) -> Library:
    def empty(like: Any, shape: Shape, dtype: str) -> Any:
        (device,) = like.devices()
        return jax.numpy.empty(shape, jax.dtypes.canonicalize_dtype(dtype), device=device)

    return Library(empty, immutable=True)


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
    # DLPack would drop the mask of NumPy's, and JAX's tracers have no memory.
    if any(base.__name__ in ("MaskedArray", "Tracer") for base in array_type.__mro__):
        return None
    for base in array_type.__mro__:
        package = base.__module__.partition(".")[0].replace("jaxlib", "jax")
        if package in _KNOWN:
            return _KNOWN[package](import_module(package))
    return Library(_empty_by_array_api)


def name_of(dtype: object) -> str:
    """Gives "float32" for that string, and for `numpy.float32`, `torch.float32` and the like."""
    name = dtype.__name__ if isinstance(dtype, type) else str(dtype).rpartition(".")[2]
    if name[-1:].isdigit() and len(name) <= 4:  # Such as "f4".
        with suppress(ImportError, TypeError):
            name = import_module("numpy").dtype(name).name
    return {"float": "float64", "int": "int64", "complex": "complex128"}.get(name, name)
