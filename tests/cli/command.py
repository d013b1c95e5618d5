"""Runs the nppbatch command on files that NumPy writes, and checks its answers against NumPy's."""

import json
import os
import subprocess
import tempfile
import unittest
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from oracle import Array, expected_columns, options_of

MEMBRANE = Path(matplotlib.get_data_path()) / "sample_data" / "membrane.dat"
PORTRAIT = Path(__file__).parents[2] / "examples" / "data" / "astronaut_320x320.nv12"
STRATEGIES = ["sequential", "streams", "graph", "fused", "automatic"]


def command_line(*arguments: object) -> list[str]:
    return [os.environ["NPPBATCH_COMMAND"], *map(str, arguments)]


def nppbatch(*arguments: object, piped: bytes = b"") -> subprocess.CompletedProcess[str]:
    done = subprocess.run(
        command_line(*arguments), input=piped, capture_output=True, timeout=120, check=False
    )
    return subprocess.CompletedProcess(
        done.args, done.returncode, done.stdout.decode(), done.stderr.decode()
    )


def random_array(dtype: str, shape: tuple[int, ...]) -> Array:
    generator = np.random.default_rng(7)
    if np.dtype(dtype).kind in "iu":
        limits = np.iinfo(dtype)
        return generator.integers(limits.min, limits.max, shape, endpoint=True).astype(dtype)
    real = generator.normal(1, 3, shape)
    if np.dtype(dtype).kind == "c":
        return (real + 1j * generator.normal(0, 3, shape)).astype(dtype)
    return real.astype(dtype)


def portrait() -> Array:
    """The luma of a real photograph."""
    return np.fromfile(PORTRAIT, np.uint8, 320 * 320).reshape(320, 320)


class CommandTest(unittest.TestCase):
    backend = "cpu"

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def save(self, array: Array, name: str = "input.npy") -> Path:
        np.save(self.folder / name, array)
        return self.folder / name

    def save_raw(self, array: Array) -> Path:
        array.tofile(self.folder / "input.raw")
        return self.folder / "input.raw"

    def output(self, *arguments: object, piped: bytes = b"") -> str:
        result = nppbatch(*arguments, piped=piped)
        self.assertEqual((result.returncode, result.stderr), (0, ""), (arguments, result.stdout))
        return result.stdout

    def run_columns(self, *arguments: object) -> dict[str, list[float]]:
        header, *lines = self.output("run", *arguments, "--backend", self.backend).splitlines()
        rows = [line.split(",") for line in lines]
        columns = {
            name: [float(row[i]) for row in rows] for i, name in enumerate(header.split(","))
        }
        if "channel" not in columns and "label" not in columns:
            self.assertEqual(columns.pop("item"), list(range(len(rows))))
        return columns

    def run_lines(self, *arguments: object) -> list[str]:
        """The rows as they are printed, with every digit."""
        return self.output("run", *arguments, "--backend", self.backend).splitlines()[1:]

    def compare_report(self, *arguments: object) -> Any:
        return json.loads(self.output("compare", *arguments, "--json", "--backend", self.backend))

    def assert_agrees(self, operation: str, items: Sequence[Array], *arguments: object) -> None:
        """`run OPERATION ARGUMENTS` gives NumPy's answer for each of the items."""
        self.assert_columns(operation, items, self.run_columns(operation, *arguments))

    def assert_channels_agree(self, operation: str, array: Array, *options: object) -> None:
        """The same for each channel of one image, or of several."""
        images = array if array.ndim == 4 else array[np.newaxis]
        places = list(np.ndindex(len(images), array.shape[-1]))
        columns = self.run_columns(operation, self.save(array), "--image", *options)
        self.assertEqual(list(columns)[:2], ["item", "channel"])
        self.assertEqual(
            list(zip(columns.pop("item"), columns.pop("channel"), strict=True)), places
        )
        self.assert_columns(operation, [images[i, :, :, c] for i, c in places], columns)

    def assert_finite_agrees(self, operation: str, array: Array) -> None:
        """The same for the finite samples of each row or plane."""
        columns = self.run_columns(operation, self.save(array), "--finite", *options_of(operation))
        self.assert_columns(operation, list(array), columns, list(np.isfinite(array)))

    def labelled(self, image: Array, labels: Array) -> list[object]:
        return [self.save(image), "--image", "--labels", self.save(labels, "labels.npy")]

    def label_columns(
        self, operation: str, image: Array, labels: Array, *options: object
    ) -> dict[str, list[float]]:
        """The results for each label of one grey image."""
        columns = self.run_columns(operation, *self.labelled(image, labels), *options)
        count = int(labels.max())
        self.assertEqual(list(columns)[:2], ["item", "label"])
        self.assertEqual(columns.pop("item"), [0] * count)
        self.assertEqual(columns.pop("label"), list(range(1, count + 1)))
        return columns

    def assert_labels_agree(
        self, operation: str, image: Array, labels: Array, *options: object
    ) -> None:
        columns = self.label_columns(operation, image, labels, *options_of(operation), *options)
        usable = np.isfinite(image) if "--finite" in options else True
        used = [usable & (labels == label) for label in range(1, int(labels.max()) + 1)]
        self.assert_columns(operation, [image] * len(used), columns, used)

    def assert_all_ok(self, *arguments: object) -> None:
        with self.subTest(arguments=arguments):
            report = self.compare_report(*arguments, "--strategy", "fused")
            checks = {row["strategy"]: row["check"] for row in report["strategies"]}
            self.assertEqual(checks, {"sequential": "ok", "fused": "ok"})

    def assert_columns(
        self,
        operation: str,
        items: Sequence[Array],
        columns: dict[str, list[float]],
        used: Sequence[Array] = (),
    ) -> None:
        rows = [
            expected_columns(operation, item, used[i] if used else None)
            for i, item in enumerate(items)
        ]
        self.assertEqual(list(columns), list(rows[0]))
        single = items[0].dtype.name in ("float32", "complex64")
        rounded = operation.startswith(("sum", "mean", "stddev", "norm", "max_power"))
        tolerance = (1e-5 if single else 1e-12) if rounded else 0
        if operation == "parabolic_peak":
            tolerance = 1e-12
        for name, values in columns.items():
            wanted = [row[name] for row in rows]
            np.testing.assert_allclose(
                values, wanted, rtol=tolerance, atol=tolerance, err_msg=f"{operation}: {name}"
            )

    def assert_recording_agrees(self, *operations: str) -> None:
        sweeps = list(np.fromfile(MEMBRANE, np.float32).reshape(-1, 1000))
        for operation in operations:
            self.assert_agrees(operation, sweeps, MEMBRANE, "--dtype", "float32", "--length", 1000)

    def assert_ragged_agrees(self, operation: str, offset_type: str) -> None:
        signal = random_array("float32", (40_000,))
        offsets = np.array([3, 3, 4, 70, 70, 2100, 39_999], offset_type)
        items = np.split(signal, offsets)[1:-1]
        self.assert_agrees(
            operation, items, self.save(signal), "--offsets", self.save(offsets, "offsets.npy")
        )
