"""Order, lifetimes and capture on a GPU, behind a stream that is kept busy."""

import os
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import nppbatch as npb
import numpy as np
import pytest
from libraries import Foreign, Library, noise

pytestmark = pytest.mark.gpu

X = noise(20, 3000)
STALL_CYCLES = 400_000_000  # A fifth of a second at 2 GHz.


@cache
def spin_kernel(cupy: Any) -> Any:
    source = """extern "C" __global__ void spin(long long cycles) {
      for (const long long start = clock64(); clock64() - start < cycles;) {}
    }"""
    return cupy.RawKernel(source, "spin")


def stall(xp: Library, cycles: int = STALL_CYCLES) -> None:
    """Keeps the current stream busy."""
    if xp.name == "cupy":
        spin_kernel(xp.module)((1,), (1,), (np.int64(cycles),))
    else:
        xp.module.cuda._sleep(cycles)


def new_stream(xp: Library) -> Any:
    return (
        xp.module.cuda.Stream(non_blocking=True) if xp.name == "cupy" else xp.module.cuda.Stream()
    )


@contextmanager
def using(xp: Library, stream: Any) -> Iterator[None]:
    with stream if xp.name == "cupy" else xp.module.cuda.stream(stream):
        yield


def is_busy(stream: Any) -> bool:
    return not (stream.query() if hasattr(stream, "query") else stream.done)


def address_of(stream: Any) -> int:
    return int(stream.cuda_stream if hasattr(stream, "cuda_stream") else stream.ptr)


def warm_then_stalled(xp: Library, stream: Any, body: Callable[[Any], Any]) -> tuple[Any, bool]:
    """Calls `body` with an array that holds X only once a stall on `stream` has ended.

    Gives its result, and whether the stall outlasted it. Loading a kernel or allocating can wait
    for the device, so there are rounds with other values and no stall first.
    """
    for cycles, values in ((1, -X), (1, -X), (STALL_CYCLES, X)):
        source, x = xp.put(values), xp.put(np.zeros_like(X))
        xp.synchronize()
        with using(xp, stream):
            stall(xp, cycles)
            x[...] = source
            result = body(x)
        busy = is_busy(stream)
        xp.synchronize()
    return result, busy


def eventually(condition: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + 5
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()


def test_a_call_is_ordered_on_the_current_stream_and_does_not_wait(streamed: Library) -> None:
    doubled, busy = warm_then_stalled(
        streamed, new_stream(streamed), lambda x: npb.max_value(x) * 2
    )
    streamed.equal(doubled, 2 * X.max(-1))
    assert busy


@pytest.mark.parametrize("way", ["submit", "plan"])
def test_a_batch_takes_the_stream_that_is_current_when_it_runs(streamed: Library, way: str) -> None:
    staged = streamed.put(np.zeros_like(X))
    batch = npb.Batch()
    value = batch.max_value(staged)
    enqueue = batch.submit if way == "submit" else batch.plan().launch

    def body(x: Any) -> Any:
        staged[...] = x
        submission = enqueue()
        return value * 2, submission.ready()

    (doubled, ready), busy = warm_then_stalled(streamed, new_stream(streamed), body)
    streamed.equal(doubled, 2 * X.max(-1))
    assert busy and not ready


class ByProtocol:
    def __init__(self, stream: Any) -> None:
        self.address = address_of(stream)

    def __cuda_stream__(self) -> tuple[int, int]:
        return 0, self.address


@pytest.mark.parametrize("spell", [lambda stream: stream, address_of, ByProtocol])
def test_a_given_stream(streamed: Library, spell: Callable[[Any], object]) -> None:
    current, given = new_stream(streamed), new_stream(streamed)

    def after_the_current(x: Any) -> Any:
        return npb.max_value(x, stream=spell(given))

    streamed.equal(warm_then_stalled(streamed, current, after_the_current)[0], X.max(-1))

    def after_its_own_work(x: Any) -> Any:
        with using(streamed, current):
            return npb.max_value(x, stream=spell(given))

    streamed.equal(warm_then_stalled(streamed, given, after_its_own_work)[0], X.max(-1))


def test_arrays_of_two_libraries_on_two_streams(torch_gpu: Library, cupy: Library) -> None:
    ones = torch_gpu.put(np.ones_like(X))
    products, _ = warm_then_stalled(cupy, new_stream(cupy), lambda x: npb.dot(ones, x))
    torch_gpu.check(products, X.sum(-1))


def test_the_second_library_waits_for_the_result(torch_gpu: Library, cupy: Library) -> None:
    out, other = cupy.put(np.zeros(len(X), np.float32)), new_stream(cupy)

    def body(x: Any) -> Any:
        with other:
            return npb.max_value(x, out=out) * 2

    cupy.equal(warm_then_stalled(torch_gpu, new_stream(torch_gpu), body)[0], 2 * X.max(-1))


def test_an_unknown_exporter_is_told_a_stream(cupy: Library) -> None:
    out = cupy.put(np.zeros(len(X), np.float32))
    warm_then_stalled(cupy, new_stream(cupy), lambda x: npb.max_value(Foreign(x), out=Foreign(out)))
    cupy.equal(out, X.max(-1))


def test_jax_is_waited_for_and_finds_its_results_ready(jax_gpu: Library) -> None:
    jax = jax_gpu.module

    def slowly(x: Any) -> Any:
        busy = jax.lax.fori_loop(
            0, 200, lambda _, m: jax.numpy.tanh(m @ m), jax.numpy.eye(2048) + x[0, 0]
        )
        return jax.numpy.where(busy[0, 0] < 9, x, 0)

    compiled = jax.jit(slowly)
    for values in (-X, X):
        jax_gpu.equal(npb.max_value(compiled(jax_gpu.put(values))) * 2, 2 * values.max(-1))


def test_arrays_live_until_their_work_ends_and_no_longer(streamed: Library) -> None:
    stream, like = new_stream(streamed), streamed.put(X)
    for cycles in (1, 1, STALL_CYCLES):
        x = streamed.put(X)
        alive = weakref.ref(x)
        streamed.synchronize()
        with using(streamed, stream):
            stall(streamed, cycles)
            value = npb.max_value(x)
        del x
        held = alive() is not None
        # Its allocator would give this the memory of `x`, and the default stream is idle.
        streamed.module.full_like(like, 99)
        streamed.synchronize()
        streamed.equal(value, X.max(-1))
    assert held
    assert eventually(lambda: alive() is None)


def test_a_loop_that_outruns_the_gpu_keeps_its_memory_flat(torch_gpu: Library) -> None:
    torch = torch_gpu.module
    x = torch.ones(64, 1 << 20, device="cuda")
    torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    stall(torch_gpu)
    for _ in range(200):
        x = npb.add(x, 1)
    assert torch.cuda.max_memory_allocated() - before <= 6 * x.nbytes
    assert (x == 201).all()


@pytest.mark.parametrize("way", ["at_once", "submit", "plan"])
def test_capture(torch_gpu: Library, way: str) -> None:
    torch = torch_gpu.module
    x, offsets = torch_gpu.put(np.zeros_like(X)), torch_gpu.put(np.array([0, 5, 3000]))

    def record(target: Any) -> tuple[Any, ...]:
        return (
            target.max_index(x)[1],
            target.sum([x[0], x[1, ::2]]),
            target.mean(npb.segments(target.square(x[2]), offsets)),
        )

    batch = npb.Batch()
    results = record(batch)
    enqueue = batch.submit if way == "submit" else batch.plan().launch
    torch.cuda.synchronize()
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        if way == "at_once":
            results = record(npb)
        else:
            enqueue()
        time.sleep(0.15)  # The thread that lets go of arrays must not harm the capture.
    for values in (X, -X):
        x.copy_(torch_gpu.put(values))
        graph.replay()
        torch_gpu.equal(results[0], values.argmax(-1))
        torch_gpu.check(results[1], [values[0].sum(), values[1, ::2].sum()], 1e-4)
        torch_gpu.check(results[2], [(values[2, :5] ** 2).mean(), (values[2, 5:] ** 2).mean()])


def test_host_and_device_arrays_meet_only_in_a_copy(streamed: Library) -> None:
    x = streamed.put(np.zeros_like(X))
    with pytest.raises(ValueError, match="`b`: it is on the host, but the other arrays are on GPU"):
        npb.add(x, X)
    np.testing.assert_array_equal(npb.copy(npb.copy(X, out=x), out=np.zeros_like(X)), X)
    with pytest.raises(ValueError, match="`offsets`: it is on the host"):
        npb.copy(npb.segments(x[0], np.array([0, 9])), out=x[1])
    batch = npb.Batch()
    batch.sum(x)
    with pytest.raises(ValueError, match="those of the batch are on GPU"):
        batch.sum(X)


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_is_refused_the_gpu(torch_gpu: Library) -> None:
    batch = npb.Batch()
    batch.sum(torch_gpu.put(X))
    batch.run()
    if (child := os.fork()) == 0:
        status = 1
        try:
            with pytest.raises(RuntimeError):
                batch.run()
            status = int(npb.sum(np.ones(3)) != 3)
        finally:
            os._exit(status)
    assert os.waitpid(child, 0)[1] == 0
