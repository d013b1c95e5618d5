"""Views, lists, and arrays of every layout."""

import itertools
from collections.abc import Callable
from typing import Any

import nppbatch as npb
import numpy as np
import pytest
from libraries import Library, noise
from scipy import ndimage

SIGNAL, PICTURE, RGB = noise(100), noise(24, 30), noise(24, 30, 3, dtype=np.uint8)
OFFSETS = np.array([0, 10, 13, 60, 100])
BOXES = np.array([[0, 0, 4, 6], [7, 3, 20, 12], [26, 20, 4, 4]])


def pieces(offsets: Any = OFFSETS) -> list[Any]:
    return [SIGNAL[begin:end] for begin, end in itertools.pairwise(offsets)]


def crops(picture: Any) -> list[Any]:
    return [picture[y : y + height, x : x + width] for x, y, width, height in BOXES]


@pytest.mark.parametrize("dtype", ["int32", "int64", "uint32", "uint64"])
def test_segments(xp: Library, dtype: str) -> None:
    view = npb.segments(xp.put(SIGNAL), xp.put(OFFSETS.astype(dtype)))
    mean, stddev = npb.mean_stddev(view, ddof=1)
    xp.check(mean, [piece.mean() for piece in pieces()])
    xp.check(stddev, [piece.std(ddof=1) for piece in pieces()])


def test_elementwise_segments(xp: Library) -> None:
    view = npb.segments(xp.put(SIGNAL), xp.put(OFFSETS))
    centred = npb.subtract(view, npb.per_item(npb.mean(view)))
    xp.check(centred, np.concatenate([piece - piece.mean() for piece in pieces()]))


def test_windows(xp: Library) -> None:
    x, starts = xp.put(SIGNAL), xp.put(np.array([5, 0, 90]))
    xp.check(npb.square(npb.windows(x, starts, 10)), [SIGNAL[i : i + 10] ** 2 for i in (5, 0, 90)])
    ragged = npb.windows(x, starts, xp.put(np.array([1, 50, 0], np.int32)))
    xp.check(npb.sum(ragged), [SIGNAL[5], SIGNAL[:50].sum(), 0])


def test_a_count_on_the_device_and_a_report(xp: Library) -> None:
    count, report = xp.put(np.array([3])), xp.put(np.zeros(2, np.int64))
    offsets = xp.put(np.array([0, 10, 5, 60, 100]))
    view = npb.segments(xp.put(SIGNAL), offsets, npb.device_count(count, 4)).reporting(report)
    xp.equal(npb.count(view, out=xp.put(np.full(4, -7))), [10, 0, 55, -7])
    xp.equal(report, [1, 1])


@pytest.mark.parametrize("dtype", ["int32", "int64"])
def test_regions(xp: Library, dtype: str) -> None:
    boxes = xp.put(BOXES.astype(dtype))
    xp.check(npb.sum(npb.regions(xp.put(PICTURE), boxes)), [c.sum() for c in crops(PICTURE)])
    xp.equal(npb.sum(npb.regions(xp.put(RGB), boxes, 2)), [c.sum((0, 1)) for c in crops(RGB)[:2]])


def test_clipped_regions(xp: Library) -> None:
    view = npb.regions(xp.put(PICTURE), xp.put(np.array([[-2, 20, 5, 9]])))
    xp.check(npb.sum(view.clipped()), [PICTURE[20:, :3].sum()])


def test_labels(xp: Library) -> None:
    marks = noise(24, 30, dtype=np.int64) % 6
    view = npb.labels(xp.put(PICTURE), xp.put(marks), 5)
    xp.check(npb.median(view), ndimage.median(PICTURE, marks, range(1, 6)))
    xp.check(npb.mean(view), ndimage.mean(PICTURE, marks, range(1, 6)))


def test_images_masks_and_finite_values(xp: Library) -> None:
    value, index = npb.max_index(npb.image(xp.put(PICTURE)))
    xp.equal(value, PICTURE.max())
    xp.equal(index, PICTURE.argmax())
    xp.check(npb.mean(npb.planes(xp.put(np.stack([RGB, RGB])))), [RGB.mean((0, 1))] * 2)
    masked = npb.image(xp.put(PICTURE)).masked(xp.put(PICTURE > 0))
    xp.check(npb.mean(masked), PICTURE[PICTURE > 0].mean())
    holed = np.where(PICTURE > 1, np.nan, PICTURE)
    xp.check(npb.mean(npb.rows(xp.put(holed)).finite()), np.nanmean(holed, -1))


def test_columns(xp: Library) -> None:
    view = npb.columns(xp.put(PICTURE))
    xp.check(npb.median(view), np.median(PICTURE, 0))
    xp.check(npb.subtract(view, npb.per_item(npb.mean(view))), PICTURE - PICTURE.mean(0))


def test_boxes_to_a_tensor(xp: Library) -> None:
    view = npb.regions(xp.put(RGB), xp.put(BOXES))
    each = npb.resize([npb.image(xp.put(crop)) for crop in crops(RGB)], (8, 6), dtype="float32")
    xp.check(npb.resize(view, (8, 6), dtype="float32"), xp.get(each))

    tensor = xp.put(np.zeros((3, 3, 8, 6), np.float32))
    batch = npb.Batch()
    assert batch.resize(view, out=npb.planar(tensor)) is tensor
    batch.normalize(npb.planar(tensor), [1, 2, 3], [4, 5, 6], out=tensor)
    batch.run()
    xp.check(tensor, ((xp.get(each) - [1, 2, 3]) / [4, 5, 6]).transpose(0, 3, 1, 2))


def test_planar_pixels_stay_planar(xp: Library) -> None:
    pixels = noise(2, 3, 12, 10)
    halved = npb.resize(npb.planar(xp.put(pixels)), (6, 5), interpolation="area")
    xp.check(halved, pixels.reshape(2, 3, 6, 2, 5, 2).mean((3, 5)))
    xp.equal(npb.convert_color(npb.planar(xp.put(pixels))), pixels.transpose(0, 2, 3, 1))


def test_ycbcr(xp: Library) -> None:
    frames = noise(2, 12, 10, dtype=np.uint8)
    pairs = frames[:, 8:].reshape(2, 4, 5, 2)
    cb, cr = (np.kron(pairs[..., c] - 128.0, np.ones((2, 2))) for c in range(2))
    y = frames[:, :8]
    rgb = np.stack([y + 1.402 * cr, y - 0.344136 * cb - 0.714136 * cr, y + 1.772 * cb], -1)

    both = xp.put(frames)
    nv12 = npb.nv12(both[:, :8], both[:, 8:], "bt601_full")
    xp.check(npb.convert_color(nv12), rgb.clip(0, 255), 0.6 / 255)
    planes = npb.yuv420(
        both[0, :8], xp.put(pairs[0, ..., 0]), xp.put(pairs[0, ..., 1]), "bt601_full"
    )
    xp.check(npb.convert_color(planes), rgb[0].clip(0, 255), 0.6 / 255)


def test_lists(xp: Library) -> None:
    arrays = [xp.put(piece) for piece in pieces()]
    value, index = npb.max_index(arrays)
    xp.equal(value, [piece.max() for piece in pieces()])
    xp.equal(index, [piece.argmax() for piece in pieces()])
    xp.check(npb.dot(arrays, arrays), [piece @ piece for piece in pieces()])
    for actual, piece in zip(npb.divide(arrays, npb.per_item(value)), pieces(), strict=True):
        xp.check(actual, piece / piece.max())
    assert npb.fill(1, arrays) is arrays
    xp.equal(npb.sum(arrays), np.diff(OFFSETS))


def test_empty_arrays(xp: Library) -> None:
    xp.equal(npb.sum(xp.put(np.zeros((3, 0), np.float32))), [0, 0, 0])
    xp.equal(npb.max_index(xp.put(np.zeros(0, np.float32)))[1], -1)
    xp.equal(npb.mean(xp.put(np.zeros((0, 4), np.float32))), [])
    none = npb.regions(xp.put(RGB), xp.put(np.zeros((0, 4), np.int64)))
    xp.equal(npb.resize(none, (4, 4)), np.zeros((0, 4, 4, 3)))


def layouts(xp: Library) -> list[Callable[[Any], Any]]:
    """Each order of three axes, with each of them whole, thinned, cut or reversed."""
    cuts = [slice(None), slice(None, None, 2), slice(1, -1)]
    if "torch" not in xp.name:  # It has no negative strides.
        cuts.append(slice(None, None, -1))

    def layout(order: tuple[int, ...], cut: tuple[slice, ...]) -> Callable[[Any], Any]:
        return lambda x: (x.permute if hasattr(x, "permute") else x.transpose)(order)[cut]

    orders = itertools.permutations(range(3))
    return [layout(order, cut) for order in orders for cut in itertools.product(cuts, repeat=3)]


def test_inputs_of_every_layout(xp: Library) -> None:
    values = noise(4, 5, 6)
    x = xp.put(values)
    for layout in layouts(xp):
        part, expected = layout(x), layout(values)
        for actual, wanted in (
            (part, expected),
            (part[0], expected[0]),
            (part[0, 0], expected[0, 0]),
        ):
            xp.equal(npb.max_index(actual)[1], wanted.argmax(-1))
            xp.equal(npb.square(actual), wanted * wanted)
        xp.check(npb.median(part[0]), np.median(expected[0], -1))
        xp.check(npb.dot(part[0], part[1]), (expected[0] * expected[1]).sum(-1))
        xp.equal(npb.histogram(part[0], 0, 9, 1)[:, 0], (expected[0] >= 0).sum(-1))
        xp.equal(npb.max_index(npb.planes(part))[1], expected.reshape(len(expected), -1).argmax(-1))
        eroded = ndimage.minimum_filter(expected, (1, 1, 2), mode="nearest")
        xp.equal(npb.erode(npb.planes(part), (1, 2)), eroded)
        if expected.shape[-1] <= 4:
            xp.check(npb.sum(npb.image(part)), expected.sum((0, 1)))
        if len(expected) in (3, 4):
            rgb = npb.convert_color(npb.planar(part), channels=len(expected))
            xp.equal(rgb, expected.transpose(1, 2, 0))


def test_outputs_of_every_layout(xp: Library) -> None:
    for layout in layouts(xp):
        expected = noise(4, 5, 6)
        x = xp.put(expected)
        part, wanted = layout(x), layout(expected)
        values = noise(*wanted.shape, seed=1)
        npb.add_product(xp.put(values), 2, part)
        wanted += 2 * values
        npb.square(part[1], out=part[1])
        wanted[1] *= wanted[1]
        npb.max_value(xp.put(values), out=part[..., 0])
        wanted[..., 0] = values.max(-1)
        xp.check(x, expected)


def test_broadcast_and_overlapping_rows() -> None:
    frames = np.lib.stride_tricks.sliding_window_view(SIGNAL, 16)[::4]
    np.testing.assert_array_equal(npb.max_value(frames), frames.max(-1))
    np.testing.assert_array_equal(npb.max_value(npb.image(frames)), frames.max())
    for repeated in (np.broadcast_to(SIGNAL, (3, 100)), np.broadcast_to(SIGNAL[:, None], (100, 3))):
        np.testing.assert_array_equal(npb.min_value(repeated), repeated.min(-1))


def test_a_plan_reads_a_copied_array_at_each_launch(xp: Library) -> None:
    x = xp.put(PICTURE)
    batch = npb.Batch()
    sums = batch.sum(x[:, ::2])
    plan = batch.plan()
    x += 1
    plan.launch()
    xp.check(sums, (PICTURE + 1)[:, ::2].sum(-1))


def test_a_bare_signal_is_cut_as_the_segments_beside_it(xp: Library) -> None:
    view, other = npb.segments(xp.put(SIGNAL), xp.put(OFFSETS)), noise(100, seed=1)
    xp.check(npb.add(view, xp.put(other)), SIGNAL + other)
    xp.check(npb.subtract(xp.put(other), view), other - SIGNAL)
    xp.check(npb.add_product(view, 2, xp.put(other)), other + 2 * SIGNAL)
    xp.check(npb.dot(view, xp.put(SIGNAL)), [piece @ piece for piece in pieces()])


def test_new_results_are_zero_where_nothing_is_written(xp: Library) -> None:
    x, picture, one = xp.put(SIGNAL), xp.put(PICTURE), npb.device_count(xp.put(np.array([1])), 3)
    gapped = npb.segments(x, xp.put(np.array([10, 20])))
    overhanging = npb.windows(x, xp.put(np.array([0, 95])), 10)
    counted = npb.regions(picture, xp.put(BOXES), one)
    calls: list[Callable[[], Any]] = [
        lambda: npb.square(gapped)[20:],
        lambda: npb.square(overhanging)[1],
        lambda: npb.sum(counted)[1:],
        lambda: npb.resize(counted, (4, 4))[1:],
        lambda: npb.match_peak(counted, picture[:2, :2]).score[1:],
    ]
    for call in calls:
        for size in (3, 18, 20, 48, 100):  # The allocator gives this memory out again.
            xp.put(np.full(size, 7, np.float32))
        assert not xp.get(call()).any()


def test_views_share_their_copied_shapes(xp: Library) -> None:
    picture, boxes = xp.put(PICTURE), xp.put(BOXES.astype(np.int64))
    energy = npb.dot(npb.regions(picture, boxes), npb.regions(picture, boxes))
    xp.check(energy, [(crop * crop).sum() for crop in crops(PICTURE)])
    xp.check(npb.add(npb.segments(xp.put(SIGNAL), xp.put(OFFSETS)[::2]), 1), SIGNAL + 1)


def test_a_batch_reads_a_matrix_when_it_runs(xp: Library) -> None:
    matrix = xp.put(np.zeros((2, 3)))
    batch = npb.Batch()
    batch.copy(xp.put(np.eye(2, 3)), out=matrix)
    same = batch.warp_affine(xp.put(PICTURE), matrix)
    batch.run()
    xp.check(same, PICTURE)
