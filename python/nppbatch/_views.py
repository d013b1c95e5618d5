"""Views say what the axes of an array mean, and which of its elements are items.

A view only holds its arrays. They are imported, and checked, by each operation that is given it.
"""

from dataclasses import dataclass
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias, get_args

__all__ = [
    "Array",
    "DeviceCount",
    "View",
    "bgr",
    "columns",
    "device_count",
    "image",
    "labels",
    "nv12",
    "per_item",
    "planar",
    "planes",
    "regions",
    "rows",
    "segments",
    "windows",
    "yuv420",
]


class Array(Protocol):
    """Any array that DLPack can export."""

    def __dlpack_device__(self) -> Any: ...


@dataclass(frozen=True)
class DeviceCount:
    """See `device_count`."""

    count: Array
    capacity: SupportsIndex


Count: TypeAlias = SupportsIndex | DeviceCount
ColorSpace: TypeAlias = Literal["bt601", "bt709", "bt601_full", "bt709_full"]

_CUTS = frozenset(("segments", "starts", "boxes", "labels"))


class View:
    """What `rows`, `image`, `segments` and the others return. It never changes."""

    __slots__ = ("_nppbatch_parts",)

    _nppbatch_parts: dict[str, object]  # src/view.cpp reads these by name.

    def __init__(self, *arguments: object) -> None:
        raise TypeError("a View is made by `rows`, `image`, `segments` and the like")

    def __repr__(self) -> str:
        parts = self._nppbatch_parts
        others = "".join(f", {name}" for name in parts if name not in ("array", "layout"))
        return f"<nppbatch.View: {parts.get('layout', 'image')}{others}>"

    def finite(self) -> "View":
        """For a reduction: only the elements that are neither NaN nor infinite."""
        return _extend(self, finite=True)

    def masked(self, mask: Array) -> "View":
        """For a reduction of images: only the pixels where `mask`, of bool or uint8, is not 0.

        It is H x W, or N x H x W with one for each of `planes`.
        """
        if self._nppbatch_parts.get("layout") in ("rows", "columns"):
            raise TypeError("masked: only images take a mask; say `image` or `planes`")
        if "mask" in self._nppbatch_parts:
            raise ValueError("masked, argument `mask`: a view has one mask at the most")
        return _extend(self, mask=mask)

    def clipped(self) -> "View":
        """Of `regions`: each box is cut to the image, and so may overhang it."""
        if "boxes" not in self._nppbatch_parts:
            raise TypeError("clipped: only regions can be clipped")
        return _extend(self, clipped=True)

    def reporting(self, report: Array) -> "View":
        """Each run also writes two int64 to `report`: how many shapes were bad, and the first.

        That is -1 if none was. It also reports on matrices that are `per_item`.
        """
        parts = self._nppbatch_parts
        if _CUTS.isdisjoint(parts) and parts.get("layout") != "per_item":
            raise TypeError("reporting: only shapes and matrices on the device can be reported on")
        return _extend(self, report=report)


def _view(parts: dict[str, object]) -> View:
    view = object.__new__(View)
    view._nppbatch_parts = parts
    return view


def _extend(base: Array | View, **parts: object) -> View:
    return _view(
        {**base._nppbatch_parts, **parts} if isinstance(base, View) else {"array": base, **parts}
    )


def _cut(whole: Array | View, layout: str, count: Count | None, **parts: object) -> View:
    if not isinstance(whole, View):
        return _view({"array": whole, "layout": layout, **parts, **_counted(count)})
    if not _CUTS.isdisjoint(whole._nppbatch_parts):
        raise TypeError("a view that is already cut into items cannot be cut again")
    return _view({"layout": layout, **whole._nppbatch_parts, **parts, **_counted(count)})


def _counted(count: Count | None) -> dict[str, object]:
    if isinstance(count, DeviceCount):
        return {"count": count.capacity, "device_count": count.count}
    return {} if count is None else {"count": count}


def _ycbcr(layout: str, luma: Array, space: ColorSpace, **chroma: Array) -> View:
    if space not in (spaces := get_args(ColorSpace)):
        raise ValueError(f"{layout}, argument `space`: it must be one of {', '.join(spaces)}")
    return _view({"array": luma, "layout": layout, "space": space, **chroma})


def rows(array: Array) -> View:
    """Signals along the last axis. That is what a bare array means, but to an image operation."""
    return _view({"array": array, "layout": "rows"})


def columns(array: Array) -> View:
    """Signals along the first axis of two."""
    return _view({"array": array, "layout": "columns"})


def image(array: Array) -> View:
    """One image: H x W, or H x W x C with 1 to 4 channels. Slice the array for a part of it."""
    return _view({"array": array, "layout": "image"})


def planes(array: Array) -> View:
    """Images of one size: N x H x W, or N x H x W x C."""
    return _view({"array": array, "layout": "planes"})


def planar(array: Array, count: Count | None = None) -> View:
    """For an image operation: C x H x W, or the first `count` images of N x C x H x W.

    A new result has the same axes, and is a bare array: say `planar` of that too.
    """
    return _view({"array": array, "layout": "planar", **_counted(count)})


def nv12(luma: Array, chroma: Array, space: ColorSpace = "bt601") -> View:
    """For an image operation: Y as H x W, and Cb and Cr in pairs as H/2 x W/2 x 2 or H/2 x W.

    An odd side rounds up. Several images have a first axis, whose stride is the same in both.
    """
    return _ycbcr("nv12", luma, space, chroma=chroma)


def yuv420(luma: Array, cb: Array, cr: Array, space: ColorSpace = "bt601") -> View:
    """As `nv12`, but with an array of H/2 x W/2 each for Cb and Cr."""
    return _ycbcr("yuv420", luma, space, chroma=cb, second_chroma=cr)


def bgr(pixels: Array | View) -> View:
    """For an image operation: says that blue comes first. Otherwise red does."""
    return _extend(pixels, bgr=True)


def segments(signal: Array | View, offsets: Array, count: Count | None = None) -> View:
    """Ragged signals: item i is `signal[offsets[i] : offsets[i + 1]]`."""
    return _cut(signal, "rows", count, segments=offsets)


def windows(
    signal: Array | View, starts: Array, lengths: Array | int, count: Count | None = None
) -> View:
    """Signals anywhere in `signal`: item i begins at `starts[i]`. They may overlap."""
    return _cut(signal, "rows", count, starts=starts, lengths=lengths)


def regions(image: Array | View, boxes: Array, count: Count | None = None) -> View:
    """Rectangles of one image: `boxes` is N x (x, y, width, height). They may overlap."""
    return _cut(image, "image", count, boxes=boxes)


def labels(image: Array | View, label_image: Array, count: Count) -> View:
    """The parts of one image: item i is the pixels labelled i + 1, and 0 is the background."""
    if count is None:
        raise TypeError("labels, argument `count`: it must be an integer")
    return _cut(image, "image", count, labels=label_image)


def per_item(values: Array) -> View:
    """Stands for a scalar, with a value for each item, or each channel of each.

    They are read on the device, so an earlier job can write them. It is needed only where a bare
    array would be an operand, as in `subtract(x, per_item(mean(x)))`.
    """
    return _view({"array": values, "layout": "per_item"})


def device_count(count: Array, capacity: SupportsIndex) -> DeviceCount:
    """A number of items that is read on the device, from an array of one integer.

    Results have `capacity` entries, and those past the count are not written: new ones are 0.
    """
    return DeviceCount(count, capacity)
