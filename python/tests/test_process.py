"""Lifetimes, memory, threads, forks and imports."""

import gc
import os
import re
import resource
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import nppbatch as npb
import numpy as np
import pytest
from libraries import Library, noise

ROOT = Path(__file__).resolve().parents[2]
X = noise(5, 70)


def run_python(*arguments: str | Path) -> str:
    return subprocess.check_output([sys.executable, *arguments], text=True, timeout=300)


def test_a_batch_and_a_plan_keep_their_arrays(xp: Library) -> None:
    x = xp.put(X)
    alive = weakref.ref(x)
    batch = npb.Batch()
    sums = batch.sum(x)
    del x
    plan = batch.plan()
    batch.clear()
    assert len(batch) == 0 and alive() is not None
    plan.launch().wait()
    xp.check(sums, X.sum(-1))
    assert "1 job" in plan.explain()
    del plan
    assert alive() is None


def test_a_batch_keeps_the_order_of_its_jobs(xp: Library) -> None:
    x, squares, sums = xp.put(X), xp.put(X[0]), xp.put(X[:, 0])
    batch = npb.Batch()
    batch.temporary(squares)
    for row in range(5):
        batch.sum(batch.square(x[row], out=squares), out=sums[row, ...])
    submission = batch.submit()
    submission.wait()
    assert submission.ready()
    xp.check(sums, (X * X).sum(-1))


def test_memory_stays_flat() -> None:
    offsets = np.array([0, 9, 70])

    def work(rounds: int) -> tuple[int, int]:
        for _ in range(rounds):
            npb.max_index([X[0], X[1, ::-1]])
            batch = npb.Batch()
            batch.mean(npb.segments(X[0], offsets), dtype="float64")
            batch.plan().launch()
            with suppress(ValueError):
                npb.dot(X, X[:2])
        gc.collect()
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return sys.getallocatedblocks(), pages * resource.getpagesize()

    blocks, resident = work(1000)
    references = sys.getrefcount(X), sys.getrefcount(offsets)
    more_blocks, more_resident = work(10_000)
    assert more_blocks - blocks < 1000 and more_resident - resident < 1 << 20
    assert references == (sys.getrefcount(X), sys.getrefcount(offsets))


def test_many_threads(xp: Library) -> None:
    def work(seed: int) -> None:
        values = noise(20, 300, seed=seed)
        x = xp.put(values)
        for _ in range(100):
            xp.equal(npb.max_index(x)[1], values.argmax(-1))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))


def test_other_threads_run_meanwhile_and_cannot_change_the_batch() -> None:
    batch = npb.Batch()
    batch.median(noise(16, 1 << 16))
    refused = threading.Event()

    def submit() -> None:
        for _ in range(1000):
            if not refused.is_set():
                batch.run()

    thread = threading.Thread(target=submit)
    thread.start()
    spare = np.zeros(1)
    while thread.is_alive():
        try:
            batch.temporary(spare)
        except RuntimeError:
            refused.set()
    assert refused.is_set()


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_has_the_cpu() -> None:
    large = noise(8, 1 << 18)  # Enough for OpenMP's threads.
    expected = npb.sum(large)
    if (child := os.fork()) == 0:
        status = 1
        try:
            status = int((npb.sum(large) != expected).any())
        finally:
            os._exit(status)
    assert os.waitpid(child, 0)[1] == 0


def test_import_loads_no_npp_no_driver_and_no_array_library() -> None:
    script = "import sys, nppbatch; print(open('/proc/self/maps').read(), *sys.modules)"
    loaded = run_python("-c", script)
    assert "libnppc" not in loaded and "libcuda.so" not in loaded
    assert {"numpy", "torch", "cupy", "jax"}.isdisjoint(loaded.split())


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)])
@pytest.mark.parametrize("order", ["torch, nppbatch", "nppbatch, torch"])
def test_beside_pytorch(order: str, device: str, request: pytest.FixtureRequest) -> None:
    if device == "cuda":
        request.getfixturevalue("torch_gpu")
    elif find_spec("torch") is None:
        pytest.skip("no PyTorch")
    script = f"import {order}; print(nppbatch.sum(torch.ones(9, device='{device}') * 2).item())"
    assert run_python("-c", script) == "18.0\n"


def test_the_dask_example() -> None:
    pytest.importorskip("distributed")
    assert "2 workers" in run_python(ROOT / "examples" / "peaks_with_dask.py")


def test_the_manual() -> None:
    blocks = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text(), re.DOTALL
    )
    assert blocks
    exec("".join(blocks), {})


def test_exit_with_daemon_threads_inside_calls() -> None:
    script = """
import numpy, nppbatch, threading, time
def work():
    while True:
        nppbatch.sum(numpy.ones((10, 1000)))
for _ in range(3):
    threading.Thread(target=work, daemon=True).start()
time.sleep(0.1)
"""
    for _ in range(3):
        run_python("-c", script)
