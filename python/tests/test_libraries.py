"""Arrays of each library, and of none that the package knows."""

import nppbatch as npb
import numpy as np
import pytest
from libraries import Foreign, Library, noise

X = noise(5, 70)


def test_results_belong_to_the_library(any_library: Library) -> None:
    x = any_library.put(X)
    value, index = npb.max_index(x)
    assert type(value) is type(index) is type(x)
    assert value.device == index.device == x.device
    any_library.equal(value, X.max(-1))
    any_library.equal(index, X.argmax(-1))
    any_library.equal(value + value, 2 * X.max(-1))


def test_new_results_share_no_memory(any_library: Library) -> None:
    x = any_library.put(X)
    pairs = [npb.min_max(x[row]) for row in range(5)]
    for (least, greatest), row in zip(pairs, X, strict=True):
        any_library.equal(least, row.min())
        any_library.equal(greatest, row.max())


def test_views_lists_and_batches(any_library: Library) -> None:
    xp, x = any_library, any_library.put(X)
    xp.check(npb.sum(x.T), X.sum(0))
    xp.check(npb.sum(x[:, ::2]), X[:, ::2].sum(-1))
    xp.check(npb.sum([x[0], x[1, :9]]), [X[0].sum(), X[1, :9].sum()])
    xp.check(npb.sum(npb.regions(x, xp.put([[1, 2, 30, 3]]))), [X[2:5, 1:31].sum()])
    xp.equal(npb.resize(x, (10, 70), interpolation="nearest"), X.repeat(2, 0))
    batch = npb.Batch()
    energy = batch.sum(batch.square(x))
    batch.run()
    xp.check(energy, (X * X).sum(-1))


def test_any_exporter_serves_with_out(xp: Library) -> None:
    x, out = Foreign(xp.put(X)), xp.put(np.zeros(5, np.float32))
    npb.sum(x, out=Foreign(out))
    xp.check(out, X.sum(-1))
    with pytest.raises(TypeError, match="`out`: it must be given"):
        npb.sum(x)


def test_what_pytorch_has_beside_plain_tensors() -> None:
    torch = pytest.importorskip("torch")
    ones = torch.ones(2, 3)
    assert npb.sum(ones.bfloat16()).tolist() == [3, 3]
    assert npb.max_value(ones.bfloat16()).dtype == torch.bfloat16
    assert not npb.sum(torch.nn.Parameter(ones)).requires_grad
    for refused in (ones.to_sparse(), (ones * 1j).conj(), (ones * 1j).conj().imag, ones.to("meta")):
        with pytest.raises((TypeError, ValueError), match="argument `input`"):
            npb.sum(refused)


def test_a_batch_holds_the_storage_of_a_tensor() -> None:
    torch = pytest.importorskip("torch")
    x = torch.ones(1 << 24)  # So large that freeing it unmaps it.
    batch = npb.Batch()
    total = batch.sum(x)
    x.data = torch.zeros(1)
    batch.run()
    assert total == 1 << 24


def test_what_jax_cannot_do() -> None:
    jax = pytest.importorskip("jax")
    with jax.default_device(jax.devices("cpu")[0]):
        x = jax.numpy.ones(9)
        assert npb.sum(x.astype("uint8")) == 9
        with pytest.raises(TypeError, match="`dtype`: it must be given"):
            npb.sum(x.astype("int32"))
        with pytest.raises(TypeError, match="`input`: it must be an array, not .*Tracer"):
            jax.jit(npb.sum)(x)
        batch = npb.Batch()
        for fill in (npb.fill, batch.fill):
            with pytest.raises(ValueError, match="`out`: its library's arrays are immutable"):
                fill(2, x)
        squares = batch.square(x)
        batch.add(squares, 1, out=squares)
        batch.run()
        assert (squares == 2).all()
