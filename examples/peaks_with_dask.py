"""Finds the peak of each of many signals on a Dask cluster: two local workers, or your own.

    peaks_with_dask.py [SCHEDULER_ADDRESS]

Each worker makes its runtime on first use. A chunk of CuPy would run on its worker's GPU.
"""

import sys
from typing import Any

import dask.array as da
import nppbatch as npb
import numpy as np
from distributed import Client, LocalCluster


def peaks_of(chunk: Any) -> Any:
    _, index = npb.max_index(chunk)
    return index


def main() -> None:
    cluster = (
        sys.argv[1]
        if len(sys.argv) > 1
        else LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        )
    )
    with Client(cluster) as client:
        # A chunk has whole signals.
        signals = da.random.default_rng(1).random((800, 10_000), chunks=(100, -1))
        peaks = signals.map_blocks(peaks_of, drop_axis=1, meta=np.empty(0, np.int64))
        found, expected = da.compute(peaks, signals.argmax(axis=1))
        np.testing.assert_array_equal(found, expected)
        print(f"found {len(found)} peaks on {len(client.nthreads())} workers")


if __name__ == "__main__":
    main()
