"""Uses each command, flag, column, JSON key and exit status: command_line.py NPPBATCH."""

import csv
import json
import math
import struct
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Sequence
from pathlib import Path
from typing import Any

COMMAND = sys.argv.pop(1)
STRATEGIES = ["sequential", "streams", "graph", "fused", "automatic"]
# NumPy's name and code for each type, and the letter of its components in `struct`.
DTYPES = {
    "int8": ("i1", "b"),
    "uint8": ("u1", "B"),
    "int16": ("i2", "h"),
    "uint16": ("u2", "H"),
    "int32": ("i4", "i"),
    "uint32": ("u4", "I"),
    "int64": ("i8", "q"),
    "float16": ("f2", "e"),
    "float32": ("f4", "f"),
    "float64": ("f8", "d"),
    "complex64": ("c8", "f"),
    "complex128": ("c16", "d"),
}
SAMPLES = [2, -7, 5, 1, 5, -3, 4, 1]

Row = dict[str, float]


def invoke(*arguments: object) -> subprocess.CompletedProcess[str]:
    words = [COMMAND, *map(str, arguments)]
    return subprocess.run(words, capture_output=True, text=True, check=False)


def output_of(*arguments: object) -> str:
    done = invoke(*arguments)
    if done.returncode != 0:
        raise AssertionError(f"{done.args} gave status {done.returncode}: {done.stderr}")
    return done.stdout


def json_of(*arguments: object) -> Any:
    return json.loads(output_of(*arguments, "--json"))


def pack(values: Sequence[float], dtype: str, order: str = "<") -> bytes:
    return struct.pack(f"{order}{len(values)}{DTYPES[dtype][1]}", *values)


HAVE_GPU = json_of("info")["backend"] == "gpu"


class Case(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, content: bytes, suffix: str) -> Path:
        path = self.folder / f"{len(list(self.folder.iterdir()))}{suffix}"
        path.write_bytes(content)
        return path

    def npy(
        self,
        values: Sequence[float],
        shape: tuple[int, ...],
        dtype: str = "float32",
        order: str = "<",
        fortran: bool = False,
        version: int = 1,
    ) -> Path:
        fields = {"descr": order + DTYPES[dtype][0], "fortran_order": fortran, "shape": shape}
        header = repr(fields).ljust(117 if version == 1 else 115).encode() + b"\n"
        length = struct.pack("<H" if version == 1 else "<I", len(header))
        start = b"\x93NUMPY" + bytes([version, 0]) + length + header
        return self.write(start + pack(values, dtype, order), ".npy")

    def expect(self, arguments: Sequence[object], *rows: Row, backend: str = "cpu") -> None:
        """Only some runs are on the GPU, as each pays for a CUDA context."""
        with self.subTest(arguments=arguments):
            table = list(
                csv.reader(output_of("run", *arguments, "--backend", backend).splitlines())
            )
            self.assertEqual(table[0], ["item", *rows[0]])
            self.assertEqual(len(table), 1 + len(rows))
            for item, (got, row) in enumerate(zip(table[1:], rows, strict=True)):
                for text, value in zip(got, [item, *row.values()], strict=True):
                    self.assertAlmostEqual(float(text), value, places=4)

    def expect_keys(self, document: Any, kind: type, keys: str) -> None:
        for key in keys.split():
            self.assertIsInstance(document[key], kind, key)


class Run(Case):
    def test_reductions_of_signals_and_images(self) -> None:
        signal, image = self.npy(SAMPLES, (8,)), self.npy(SAMPLES, (2, 4))
        spread = math.sqrt(122 / 8)
        alike: dict[str, Row] = {
            "min_value": {"value": -7},
            "max_value": {"value": 5},
            "min_abs": {"value": 1},
            "max_abs": {"value": 7},
            "min_max": {"min": -7, "max": 5},
            "sum": {"value": 8},
            "mean": {"value": 1},
            "stddev": {"value": spread},
            "mean_stddev": {"mean": 1, "stddev": spread},
            "norm_inf": {"value": 7},
            "norm_l1": {"value": 28},
            "norm_l2": {"value": math.sqrt(130)},
            "norm_l2_squared": {"value": 130},
        }
        for operation, row in alike.items():
            self.expect([operation, signal], row)
            self.expect([operation, image, "--image"], row)
        for operation, value, index in [
            ("min_index", -7, 1),
            ("max_index", 5, 2),
            ("min_abs_index", 1, 3),
            ("max_abs_index", 7, 1),
        ]:
            self.expect([operation, signal], {"value": value, "index": index})
            self.expect([operation, image, "--image"], {"value": value, "x": index, "y": 0})
        self.expect(
            ["min_max_index", signal], {"min": -7, "min_index": 1, "max": 5, "max_index": 2}
        )
        self.expect(
            ["min_max_index", image, "--image"],
            {"min": -7, "min_x": 1, "min_y": 0, "max": 5, "max_x": 2, "max_y": 0},
        )

    def test_complex_samples(self) -> None:
        for dtype in ["complex64", "complex128"]:
            signal, image = self.npy(SAMPLES, (4,), dtype), self.npy(SAMPLES, (2, 2), dtype)
            self.expect(["max_power_index", signal], {"value": 53, "index": 0})
            self.expect(["max_power_index", image, "--image"], {"value": 53, "x": 0, "y": 0})
            self.expect(["sum", signal], {"real": 16, "imag": -8})
            self.expect(["mean", image, "--image"], {"real": 4, "imag": -2})

    def test_options(self) -> None:
        signal = self.npy(SAMPLES, (8,), "int16")
        self.expect(["stddev", signal, "--ddof", 1], {"value": math.sqrt(122 / 7)})
        self.expect(["mean_stddev", "--ddof=6", signal], {"mean": 1, "stddev": math.sqrt(61)})
        self.expect(["count_in_range", signal, "--range", -3, 2.5], {"value": 4})
        self.expect(["histogram", signal, "--range", -5, 5, "--bins", 2], {"bin0": 1, "bin1": 4})
        counts: Row = {f"bin{i}": SAMPLES.count(i) for i in range(10)}
        self.expect(["histogram", signal, "--range", 0, 10], counts)
        wave = self.npy([1, -1, 0, -1, 0, 0, 2, -2, 0], (9,))
        self.expect(["zero_crossings", wave], {"value": 2})
        for crossing, count in [("opposite_signs", 2), ("sign_change", 6), ("half_steps", 4.5)]:
            self.expect(["zero_crossings", wave, "--crossing", crossing], {"value": count})

    def test_strategies_and_backends(self) -> None:
        rows = self.npy(SAMPLES, (2, 4))
        peaks: list[Row] = [{"value": 5, "index": 2}, {"value": 5, "index": 0}]
        for strategy in STRATEGIES:
            self.expect(["max_index", rows, "--strategy", strategy], *peaks, backend="automatic")
        if HAVE_GPU:
            self.expect(["max_index", rows], *peaks, backend="gpu")
        self.assertEqual(output_of("run", "max_index", rows), "item,value,index\n0,5,2\n1,5,0\n")

    def test_shapes_and_formats(self) -> None:
        halves: list[Row] = [{"value": 1}, {"value": 7}]
        self.expect(["sum", self.npy(SAMPLES, (2, 2, 2))], *halves)
        self.expect(["sum", self.npy(SAMPLES, (2, 4), order=">")], *halves)
        self.expect(["sum", self.npy(SAMPLES, (2, 4), fortran=True)], {"value": 16}, {"value": -8})
        for version in [2, 3]:
            self.expect(["sum", self.npy(SAMPLES, (2, 4), version=version)], *halves)
        for dtype in ["uint8", "int32", "int64"]:
            offsets = self.npy([0, 4, 4, 8], (4,), dtype)
            ragged = ["sum", self.npy(SAMPLES, (8,)), "--offsets", offsets]
            self.expect(ragged, halves[0], {"value": 0}, halves[1])
        raw = self.write(pack(SAMPLES, "float32", "="), ".dat")
        self.expect(["sum", raw, "--dtype", "float32", "--length", 4], *halves)
        self.expect(
            ["max_index", raw, "--dtype", "float32", "--length", 2, "--image"],
            {"value": 5, "x": 0, "y": 1},
        )

    def test_types(self) -> None:
        for dtype in DTYPES.keys() - {"int64"}:
            is_complex = dtype.startswith("complex")
            total: Row = {"real": 4, "imag": 6} if is_complex else {"value": 10}
            self.expect(["sum", self.npy([1, 2, 3, 4], (2 if is_complex else 4,), dtype)], total)
            raw = self.write(pack([1, 2, 3, 4], dtype, "="), ".dat")
            self.expect(["sum", raw, "--dtype", dtype], total)


class Compare(Case):
    def test_json(self) -> None:
        report = json_of("compare", "max_index", "--jobs", 3, "--length", 100)
        self.expect_keys(report, str, "input device")
        self.expect_keys(report, list, "notes")
        self.assertEqual((report["operation"], report["items"]), ("max_index", 3))
        self.assertEqual(report["backend"], "gpu" if HAVE_GPU else "cpu")
        trials = {trial["strategy"]: trial for trial in report["strategies"]}
        for strategy in STRATEGIES:
            trial = trials[strategy]
            self.expect_keys(trial, float, "median_us speedup")
            self.expect_keys(trial, int, "timed_launches npp_calls")
            self.assertEqual((trial["check"], trial["npp_faults"], trial["wrong"]), ("ok", 0, 0))

    def test_table(self) -> None:
        table = output_of("compare", "sum", "--strategy", "fused")
        self.assertRegex(table, r"strategy +median us +speed-up +NPP calls +check")
        for strategy in ["sequential", "fused"]:
            self.assertRegex(table, rf"(?m)^{strategy} +[\d.]+ +[\d.]+x +\d+ +ok$")

    def test_options(self) -> None:
        signal, offsets = self.npy(SAMPLES, (8,)), self.npy([0, 3, 8], (3,), "int64")
        raw = self.write(pack(SAMPLES, "int16", "="), ".dat")
        cases: list[list[object]] = [
            ["stddev", signal, "--offsets", offsets, "--ddof", 1],
            ["zero_crossings", raw, "--dtype", "int16", "--length", 4, "--crossing", "half_steps"],
            ["histogram", "--image", "--jobs", 2, "--dtype", "uint8", "--range", 0, 8, "--bins", 4],
        ]
        for case in cases:
            report = json_of("compare", *case, "--backend", "cpu", "--strategy", "sequential")
            self.assertEqual((report["items"], report["backend"]), (2, "cpu"))
            self.assertEqual([trial["check"] for trial in report["strategies"]], ["ok"])


class Info(Case):
    def test_json(self) -> None:
        info = json_of("info")
        self.assertEqual(info["device_status"], "ok" if HAVE_GPU else "no capable device")
        self.expect_keys(info, str, "backend" if HAVE_GPU else "backend reason")
        self.expect_keys(info["versions"], str, "nppbatch npp npp_headers cuda_runtime cuda_driver")
        limits = """jobs_in_a_batch items_in_a_view device_shaped_items_in_a_view
            elements_in_an_item bins_in_a_histogram streams submits_in_flight"""
        self.expect_keys(info["limits"], int, limits)
        self.assertEqual(bool(info["devices"]), HAVE_GPU)
        for device in info["devices"]:
            self.expect_device(device)

    def expect_device(self, device: Any) -> None:
        numbers = """id multiprocessors warp_size max_threads_per_multiprocessor
            max_threads_per_block max_blocks_per_multiprocessor registers_per_multiprocessor
            registers_per_block shared_memory_per_block shared_memory_per_block_optin
            shared_memory_per_multiprocessor global_memory l2_cache"""
        self.expect_keys(device, int, numbers)
        self.expect_keys(device, str, "name compute_capability architecture")
        self.expect_keys(device, bool, "tcc_mode reaches_pageable_memory")
        self.assertEqual(len(device["max_grid_size"]), 3)
        if "unknown" not in device["allocation"]:
            units = "register_unit shared_memory_unit warp_multiple sub_partitions"
            self.expect_keys(device["allocation"], int, units)
        self.assertEqual(len(device["pool"]["contexts"]), device["pool"]["streams"])
        fields = """hStream nCudaDeviceId nMultiProcessorCount nMaxThreadsPerMultiProcessor
            nMaxThreadsPerBlock nSharedMemPerBlock nCudaDevAttrComputeCapabilityMajor
            nCudaDevAttrComputeCapabilityMinor nStreamFlags"""
        self.expect_keys(device["pool"]["contexts"][0], int, fields)

    def test_text(self) -> None:
        self.assertRegex(output_of("info"), rf"(?m)^backend +{'gpu' if HAVE_GPU else 'cpu'}$")
        self.assertRegex(output_of("--version"), r"^nppbatch \d+\.\d+\.\d+")
        for words in [["--help"], ["-h"], ["info", "--help"], ["run", "-h"], ["compare", "--help"]]:
            self.assertIn("nppbatch" if len(words) == 1 else words[0], output_of(*words))

    def test_catalogue(self) -> None:
        names = output_of("info", "--catalogue").splitlines()
        self.assertIn("nppsMaxIndx_32f_Ctx", names)
        self.assertEqual(json_of("info", "--catalogue"), names)


class ExitStatus(Case):
    def test_bad_input_gives_2_and_one_line(self) -> None:
        signal = self.npy(SAMPLES, (8,))
        cases: list[list[object]] = [
            ["run", "no_such_reduction", signal],
            ["run", "sum", self.folder / "missing.npy"],
            ["run", "sum", signal, "--no-such-flag"],
            ["run", "count_in_range", signal, "--range", 2, 1],
        ]
        if not HAVE_GPU:
            cases.append(["run", "sum", signal, "--backend", "gpu"])
        for case in cases:
            done = invoke(*case)
            self.assertEqual((done.returncode, done.stdout), (2, ""), case)
            self.assertEqual(len(done.stderr.splitlines()), 1, case)

    def test_output_that_cannot_be_written_gives_1(self) -> None:
        with self.write(b"", ".csv").open("rb") as read_only:
            words = [COMMAND, "info", "--catalogue"]
            done = subprocess.run(words, stdout=read_only, stderr=subprocess.PIPE, check=False)
        self.assertEqual(done.returncode, 1)


if __name__ == "__main__":
    unittest.main()
