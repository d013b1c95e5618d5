"""The main job, through the package that pip installed."""

import sys

import nppbatch as npb  # type: ignore[import-not-found]
import numpy as np

assert npb.__file__.startswith(sys.prefix), npb.__file__

signals = np.random.default_rng(1).random((100, 10_000), dtype=np.float32)
value, index = npb.max_index(signals)
np.testing.assert_array_equal(value, signals.max(axis=1))
np.testing.assert_array_equal(index, signals.argmax(axis=1))
print("The peaks are right.")
