"""Times the package beside PyTorch, torchvision, CuPy and C++, in one process on one GPU.

    PYTHONPATH=build/python python3 python/bench/targets.py

A time is the median of the host's clock from a call to the end of its work, in microseconds, with
the allocation of its results. The exit status is 1 if a target is missed.
"""

import ctypes
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any

import nppbatch as npb

torch: Any = import_module("torch")

ROUNDS, SECONDS_A_ROUND = 5, 0.05
BURSTS, LAUNCHES = 200, 50


@dataclass(frozen=True)
class Row:
    work: str
    peer: str
    peer_time: float
    own_time: float
    target: str
    met: bool

    def __str__(self) -> str:
        times = f"{self.peer_time:.1f} | {self.own_time:.1f} | {self.peer_time / self.own_time:.2f}"
        verdict = self.target and ("pass" if self.met else "MISS")
        return f"| {self.work} | {self.peer} | {times} | {self.target} | {verdict} |"


def times_of(call: Callable[[], object]) -> Iterator[float]:
    # The stream's own wait costs the host less than torch.cuda.synchronize.
    synchronize = torch.cuda.default_stream().synchronize
    end = time.perf_counter() + SECONDS_A_ROUND
    while (start := time.perf_counter()) < end:
        call()
        synchronize()
        yield (time.perf_counter() - start) * 1e6


def race(
    work: str,
    peer: str,
    theirs: Callable[[], object],
    ours: Callable[[], object],
    speed_up: float | None,
) -> Row:
    """The two take turns, and the first round only warms them."""
    rounds = [[median(times_of(call)) for call in (theirs, ours)] for _ in range(1 + ROUNDS)]
    peer_time, own_time = map(median, zip(*rounds[1:], strict=True))
    if speed_up is None:
        return Row(work, peer, peer_time, own_time, "", True)
    return Row(work, peer, peer_time, own_time, f">= {speed_up}", peer_time >= speed_up * own_time)


def peaks() -> Iterator[Row]:
    x = torch.randn(100, 10_000, device="cuda")
    separate = [row.clone() for row in x]
    for given in (x, separate):
        assert all(map(torch.equal, npb.max_index(given), torch.max(x, 1)))
    yield race(
        "max_index, 100 x 10,000", "torch.max", lambda: torch.max(x, 1), lambda: npb.max_index(x), 1
    )
    yield race(
        "the same, as a list",
        "torch._foreach_max, no index",
        lambda: torch._foreach_max(separate),
        lambda: npb.max_index(separate),
        1,
    )


def segments() -> Iterator[Row]:
    lengths = torch.randint(1, 4770, (10_000,), device="cuda")
    offsets = torch.nn.functional.pad(lengths.cumsum(0), (1, 0))
    x = torch.randn(int(offsets[-1]), device="cuda")

    def theirs() -> Any:
        return torch.segment_reduce(x, "max", offsets=offsets, unsafe=True)

    def ours() -> Any:
        return npb.max_index(npb.segments(x, offsets))

    assert torch.equal(ours()[0], theirs())
    yield race(
        "max_index, 10,000 segments, 91 MiB", "torch.segment_reduce, no index", theirs, ours, 1.5
    )


def boxes() -> Iterator[Row]:
    roi_align = import_module("torchvision.ops").roi_align
    frame = torch.randint(0, 256, (1080, 1920, 3), dtype=torch.uint8, device="cuda")
    sides = torch.randint(32, 321, (100, 2), device="cuda")
    corners = (torch.rand(100, 2, device="cuda") * (sides.new_tensor([1920, 1080]) - sides)).long()
    rects = torch.cat([corners, sides], 1).int()
    rois = torch.cat([torch.zeros_like(sides[:, :1]), corners, corners + sides], 1).float()
    mean, deviation = [123.7, 116.3, 103.5], [58.4, 57.1, 57.4]
    offsets, divisors = (rois.new_tensor(values).view(3, 1, 1) for values in (mean, deviation))

    def theirs() -> Any:
        planar = frame.permute(2, 0, 1)[None].to(
            torch.float32, memory_format=torch.contiguous_format
        )
        crops = roi_align(planar, rois, (128, 64), sampling_ratio=1, aligned=True)
        return crops.sub_(offsets).div_(divisors)

    tensor = torch.empty(100, 3, 128, 64, device="cuda")

    def record() -> npb.Batch:
        batch, out = npb.Batch(), npb.planar(tensor)
        batch.resize(npb.regions(frame, rects), out=out)
        batch.normalize(out, mean, deviation, out=out)
        return batch

    record().run()
    inside = (..., slice(3, -3), slice(3, -3))  # At a box's edge roi_align reads its neighbours.
    assert torch.allclose(tensor[inside], theirs()[inside], atol=0.01)
    peer = "torchvision's roi_align"
    yield race("100 boxes of RGB to a tensor, a plan", peer, theirs, record().plan().launch, 3)
    yield race("the same, a new batch", peer, theirs, lambda: record().submit(), None)


def medians() -> Iterator[Row]:
    x = torch.randn(500, 32_768, device="cuda")
    assert torch.allclose(npb.median(x), x.median(1)[0], atol=0.01)  # It has the lower of two.
    yield race(
        "median, 500 x 32,768", "torch.median", lambda: x.median(1), lambda: npb.median(x), 3
    )


def labels() -> Iterator[Row]:
    cupy, ndimage = import_module("cupy"), import_module("cupyx.scipy.ndimage")
    image = cupy.from_dlpack(torch.rand(2048, 2048, device="cuda"))
    tile = cupy.arange(2048, dtype="int32") // 32
    marks, index = tile[:, None] * 64 + tile + 1, cupy.arange(1, 4097, dtype="int32")

    def theirs() -> Any:
        return ndimage.mean(image, marks, index), ndimage.standard_deviation(image, marks, index)

    def ours() -> Any:
        return npb.mean_stddev(npb.labels(image, marks, 4096))

    assert all(cupy.allclose(a, b, atol=1e-4) for a, b in zip(ours(), theirs(), strict=True))
    yield race("mean_stddev, 4,096 labels in 2048 x 2048", "cupyx.scipy.ndimage", theirs, ours, 100)


def launches() -> Iterator[Row]:
    x = torch.randn(100, 10_000, device="cuda")
    batch = npb.Batch()
    value, index = batch.max_index(x)
    plan = batch.plan()
    own = []
    for _ in range(BURSTS):
        start = time.perf_counter()
        for _ in range(LAUNCHES):
            plan.launch()
        own.append((time.perf_counter() - start) * 1e6 / LAUNCHES)
        torch.cuda.synchronize()

    helper = ctypes.CDLL(str(Path(npb.__file__).parents[1] / "launch_from_cpp.so"))
    data, values, indices = (ctypes.c_void_p(array.data_ptr()) for array in (x, value, index))
    times = (ctypes.c_double * BURSTS)()
    helper.time_launches(data, *x.shape, values, indices, BURSTS, LAUNCHES, times)
    peer_time, own_time = median(times), median(own)
    yield Row(
        "plan.launch, the host's part",
        "C++",
        peer_time,
        own_time,
        "<= 2 us more",
        own_time <= peer_time + 2,
    )


def main() -> int:
    torch.manual_seed(0)
    print(f"{torch.cuda.get_device_name()}, PyTorch {torch.__version__}\n")
    print("| work | peer | its time | nppbatch | speed-up | target | |")
    print("| --- | --- | ---: | ---: | ---: | --- | --- |")
    met = True
    for workload in (peaks, segments, launches, medians, boxes, labels):
        for row in workload():
            print(row, flush=True)
            met = met and row.met
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
