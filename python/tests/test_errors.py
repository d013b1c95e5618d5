"""Each mistake raises one of Python's own types, and names its argument."""

import re
from collections.abc import Callable
from typing import Any

import nppbatch as npb
import numpy as np
import pytest

X: Any = np.ones((3, 8), np.float32)
PICTURE: Any = np.ones((8, 8), np.uint8)
RGB: Any = np.ones((8, 8, 3), np.uint8)
CHW: Any = np.ones((3, 8, 8), np.uint8)
INTEGERS: Any = np.arange(4)
ANYTHING: Any = object()
NUMBER: Any = 1
WORD: Any = "x"
READ_ONLY: Any = np.broadcast_to(np.float32(0), 3)

MISTAKES: list[tuple[type[Exception], str, Callable[[], object]]] = [
    (
        TypeError,
        "sum, argument `input`: it must be an array, not object",
        lambda: npb.sum(ANYTHING),
    ),
    (TypeError, "`input`: it must be an array, not int", lambda: npb.sum([NUMBER])),
    (TypeError, "`input`: no operation takes uint64", lambda: npb.sum(X.astype(np.uint64))),
    (TypeError, "`input`: DLPack cannot take it", lambda: npb.sum(X.astype(">f4"))),
    (
        TypeError,
        "add, argument `a`: this operation does not take int64",
        lambda: npb.add(INTEGERS, INTEGERS),
    ),
    (TypeError, "`a`: it must be an array", lambda: npb.subtract(1, 2)),
    (TypeError, "`b`: it must be a number, not object", lambda: npb.add(X, ANYTHING)),
    (TypeError, "`b`: it must be real", lambda: npb.add(X, 1j)),
    (TypeError, "`dtype`: it or `out` must be given", lambda: npb.convert(X)),
    (TypeError, "`dtype`: no operation gives str", lambda: npb.sum(X, dtype=str)),
    (TypeError, "`dtype`: it must be float32 or float64", lambda: npb.sum(X, dtype="int32")),
    (TypeError, "`out`: it must be a tuple of 2", lambda: npb.max_index(X, out=X)),
    (TypeError, "`offsets`: it must hold integers", lambda: npb.sum(npb.segments(X[0], X[0]))),
    (TypeError, "`size`: it or `out` must be given", lambda: npb.resize(PICTURE)),
    (TypeError, "`taps`: it must be of float", lambda: npb.convolve(PICTURE, np.ones((3, 3)))),
    (TypeError, "`stream`", lambda: npb.sum(X, stream=ANYTHING)),
    (TypeError, "`input`", lambda: npb.sum(npb.planar(X[None]))),
    (
        TypeError,
        "add, argument `a`: this operation does not take int64",
        lambda: npb.add(INTEGERS, 1),
    ),
    (
        TypeError,
        "`b`: it must be float32, not float64",
        lambda: npb.add(X, npb.per_item(np.ones(3))),
    ),
    (TypeError, "`input`: it must be of uint8", lambda: npb.gaussian(np.ones((3, 3)), 1)),
    (
        TypeError,
        "`input`: this operation takes no regions",
        lambda: npb.convert_color(npb.regions(PICTURE, INTEGERS[None])),
    ),
    (TypeError, "masked: only images", lambda: npb.rows(X).masked(X)),
    (TypeError, "a View is made by", lambda: npb.View({})),
    (TypeError, "`input`: it must be an array, not MaskedArray", lambda: npb.sum(np.ma.ones(3))),
    (TypeError, "`out`: no operation writes bool", lambda: npb.fill(2, PICTURE > 0)),
    (TypeError, "`dtype`: it is not that of `out`", lambda: npb.sum(X, out=np.ones(3), dtype="f4")),
    (TypeError, "`b`: its numbers must be real", lambda: npb.add(PICTURE, [NUMBER * 1j])),
    (TypeError, "`fill`: a batch would not read", lambda: npb.Batch().box(X, 1, fill=X[0, :1])),
    (
        ValueError,
        "`channels`: it is not that",
        lambda: npb.convert_color(PICTURE, channels=3, out=PICTURE + 1),
    ),
    (
        ValueError,
        "`planar` N x C x H x W",
        lambda: npb.resize(np.ones((1, 3, 8, 8), np.uint8), (2, 2)),
    ),
    (ValueError, "axes of (5, 16, 4) mean", lambda: npb.resize(np.ones((5, 16, 4), "f"), (8, 8))),
    (ValueError, "`planes` N x H x W, and `planar`", lambda: npb.box(np.ones((5, 16, 5), "f"), 1)),
    (
        ValueError,
        "`input`: say what the axes of (3, 8, 3) mean",
        lambda: npb.normalize(npb.resize(npb.planar(CHW), (8, 3)), [1, 2, 3], 1),
    ),
    (ValueError, "`a`: say what the axes", lambda: npb.divide(RGB, 2, out=npb.planar(CHW + 1))),
    (
        ValueError,
        "not 8; say `planes` for N x H x W. Only image operations take C x H x W",
        lambda: npb.mean(npb.regions(CHW, INTEGERS[None])),
    ),
    (
        TypeError,
        "only image operations take; give the `image` itself, or its `planes`",
        lambda: npb.mean(npb.planar(CHW)),
    ),
    (ValueError, "`boxes`: it must be N x 4, not (4,)", lambda: npb.sum(npb.regions(X, INTEGERS))),
    (ValueError, "`score`: it must be one of", lambda: npb.match_peak(X, X, score=WORD)),
    (TypeError, "`score`: it must be a string", lambda: npb.match_peak(X, X, score=NUMBER)),
    (
        ValueError,
        "count, argument `count`: it must be from 0 to 3",
        lambda: npb.count(npb.segments(X[0], INTEGERS, 4)),
    ),
    (ValueError, "`window`: the window is larger", lambda: npb.erode(X, PICTURE)),
    (ValueError, "`anchor`: it lies outside", lambda: npb.box(X, (3, 5), anchor=(4, 0))),
    (
        ValueError,
        "`areas`: it has 3 channels, but matching takes one",
        lambda: npb.match_peak(npb.image(RGB), npb.image(RGB)),
    ),
    (
        ValueError,
        "matching takes one channel, so three axes are N x H x W",
        lambda: npb.match_peak(RGB, RGB[:4, :4]),
    ),
    (
        ValueError,
        "3 elements an item, against 8; to give a value for each item, use `per_item`",
        lambda: npb.subtract(X, npb.mean(X)),
    ),
    (
        ValueError,
        "`divisor`: it has 2 numbers, but the image has 3 channels",
        lambda: npb.normalize(npb.image(RGB), 0, [1, 2]),
    ),
    (
        ValueError,
        "`offset`: an array has a value for each item",
        lambda: npb.normalize(np.ones((2, 3, 3)), np.ones(3), 1),
    ),
    (
        ValueError,
        "`matrix`: its rows must have 3",
        lambda: npb.warp_affine(X, [[1, 0], [0, 0, 1, 0]]),
    ),
    (
        ValueError,
        "`matrix`: a matrix must be 2 x 3",
        lambda: npb.warp_affine(X, np.ones((1, 1, 3))),
    ),
    (ValueError, "`input`: the list is empty", lambda: npb.sum([])),
    (ValueError, "`input`: the entries of a list", lambda: npb.sum([X, X[:2]])),
    (ValueError, "`input`: the entries of a list", lambda: npb.max_value([X, X.astype(float)])),
    (ValueError, "`b`: it must be as long as the other list", lambda: npb.dot([X], [X, X])),
    (ValueError, "dot, argument `b`: its shape differs", lambda: npb.dot(X, X[:, :4])),
    (ValueError, "`b`: its items have the shape (2,)", lambda: npb.add(X, X[:2])),
    (ValueError, "`out`: its shape must be (3,), not (2,)", lambda: npb.sum(X, out=X[0, :2])),
    (ValueError, "`out`: it is read-only", lambda: npb.sum(X, out=READ_ONLY)),
    (ValueError, "`out`", lambda: npb.square(X[0, 1:], out=X[0, :-1])),
    (ValueError, "`out`", lambda: npb.square(X, out=np.ones(8, np.float32))),
    (ValueError, "`level`: its shape must be (3,)", lambda: npb.clamp_below(X, X[0])),
    (
        ValueError,
        "`value`: it must be a whole number that fits uint8",
        lambda: npb.fill(256, PICTURE),
    ),
    (ValueError, "`ddof`", lambda: npb.stddev(X, ddof=-1)),
    (ValueError, "`q`: it is outside 0 to 1", lambda: npb.quantile(X, 2)),
    (ValueError, "`bins`: it must be from 1", lambda: npb.histogram(X, 0, 1, 2**40)),
    (ValueError, "`input`: it must be one signal", lambda: npb.sum(npb.segments(X, INTEGERS))),
    (
        ValueError,
        "`count`: it must be from 0 to 3",
        lambda: npb.sum(npb.segments(X[0], INTEGERS, 4)),
    ),
    (
        ValueError,
        "`lengths`: it must be as long",
        lambda: npb.sum(npb.windows(X[0], INTEGERS, INTEGERS[1:])),
    ),
    (
        ValueError,
        "`boxes`: it must be N x 4",
        lambda: npb.sum(npb.regions(X, INTEGERS.reshape(2, 2))),
    ),
    (
        ValueError,
        "`label_image`: it must have the height",
        lambda: npb.sum(npb.labels(X, PICTURE, 1)),
    ),
    (ValueError, "`mask`: it must have the height", lambda: npb.sum(npb.image(X).masked(PICTURE))),
    (
        ValueError,
        "`chroma`: its shape must be (4, 4, 2)",
        lambda: npb.convert_color(npb.nv12(PICTURE, PICTURE)),
    ),
    (ValueError, "`size`: a side is negative", lambda: npb.resize(PICTURE, (-1, 2))),
    (ValueError, "`input`: its number of axes", lambda: npb.resize(X[0], (2, 2))),
    (
        ValueError,
        "`border`: it must be one of constant, replicate",
        lambda: npb.box(X, 1, border=WORD),
    ),
    (
        ValueError,
        "`fill`: it has 2 numbers, but the image has 1 channel",
        lambda: npb.box(X, 1, fill=[1, 2]),
    ),
    (ValueError, "`matrix`: its rows must have 3", lambda: npb.warp_affine(X, np.eye(3, 2))),
    (ValueError, "`matrix`: it is singular", lambda: npb.warp_affine(X, np.zeros((2, 3)))),
    (ValueError, "`matrix`: it must be 6 numbers", lambda: npb.warp_affine(X, np.eye(3))),
    (ValueError, "`templates`: the template is larger", lambda: npb.match_template(X[:2], X)),
    (ValueError, "`strategy`", lambda: npb.Batch().run(strategy="quick")),
]


@pytest.mark.parametrize(("kind", "text", "mistake"), MISTAKES, ids=[row[1] for row in MISTAKES])
def test_mistake(kind: type[Exception], text: str, mistake: Callable[[], object]) -> None:
    with pytest.raises(kind, match=re.escape(text)):
        mistake()
    assert (X == 1).all() and (PICTURE == 1).all()


def test_a_call_that_fails_records_nothing() -> None:
    batch = npb.Batch()
    with pytest.raises(TypeError):
        batch.sum([X, ANYTHING])
    assert len(batch) == 0


def test_a_refused_batch_names_its_job_and_writes_nothing() -> None:
    batch = npb.Batch()
    zeros = batch.fill(1, np.zeros(3))
    batch.stddev(X, ddof=-1)
    with pytest.raises(ValueError, match=r"job 1 \(stddev\), argument `ddof`"):
        batch.run()
    assert not zeros.any()
