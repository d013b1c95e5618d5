"""The command reads what NumPy writes."""

import itertools
import os
import threading
import unittest
from pathlib import Path

import numpy as np
from command import CommandTest, nppbatch, random_array
from oracle import DTYPES


class Reading(CommandTest):
    def test_every_version_byte_order_and_layout(self) -> None:
        path = self.folder / "input.npy"
        variants = itertools.product([1, 2, 3], "<>", [False, True], [(5, 7), (3, 5, 7)])
        for version, byte_order, fortran, shape in variants:
            with self.subTest(version=version, byte_order=byte_order, fortran=fortran, shape=shape):
                array = random_array(byte_order + "f8", shape)
                with path.open("wb") as file:
                    stored = np.asfortranarray(array) if fortran else array
                    np.lib.format.write_array(file, stored, (version, 0))
                self.assert_agrees("min_max_index", list(array), path)

    def test_big_endian_samples_of_every_width(self) -> None:
        for dtype in [">i2", ">u4", ">f2", ">f4", ">c8", ">c16"]:
            with self.subTest(dtype=dtype):
                array = random_array(dtype, (2, 9))
                self.assert_agrees("sum", list(array), self.save(array))

    def test_raw_samples(self) -> None:
        array = random_array("int16", (6, 8))
        path = self.save_raw(array)
        self.assert_agrees("max_index", [array.ravel()], path, "--dtype", "int16")
        self.assert_agrees("max_index", list(array), path, "--dtype", "int16", "--length", 8)
        self.assert_agrees("max_index", [array], path, "--dtype", "int16", "--length", 8, "--image")

    def test_iq_pairs_in_every_complex_reduction(self) -> None:
        operations = [name for name, dtypes in DTYPES.items() if "complex128" in dtypes]
        for operation, part in itertools.product(operations, ["int8", "int16"]):
            with self.subTest(operation=operation, part=part):
                pairs = random_array(part, (3, 50, 2))
                options = [self.save_raw(pairs), "--dtype", f"complex_{part}", "--length", 50]
                self.assert_agrees(operation, list(pairs[..., 0] + 1j * pairs[..., 1]), *options)

    def test_sums_and_powers_of_iq_pairs_are_exact(self) -> None:
        pairs = random_array("int16", (100_000, 2)) // 2
        pairs[[5, 9]] = [[32767, 0], [32767, 1]]  # Their powers are one float32.
        options = [self.save_raw(pairs), "--dtype", "complex_int16"]
        wide = pairs.astype(np.int64)
        real, imag = wide.sum(axis=0)
        self.assertEqual(self.run_lines("sum", *options), [f"0,{real},{imag}"])
        self.assertEqual(self.run_lines("max_power_index", *options), [f"0,{32767**2 + 1},9"])
        self.assertEqual(self.run_lines("norm_l2_squared", *options), [f"0,{(wide**2).sum()}"])

    def test_standard_input_reads_as_a_file_does(self) -> None:
        signal = random_array("float32", (300_001,))  # Many times what a pipe holds.
        npy, raw = self.save(signal), self.save_raw(signal)
        offsets = self.save(np.array([0, 7, 300_001]), "offsets.npy")
        cases: list[tuple[object, ...]] = [
            (npy, "-"),
            (npy, "/dev/stdin"),
            (raw, "-", "--dtype", "float32"),
            (npy, "-", "--offsets", offsets),
            (offsets, npy, "--offsets", "-"),
        ]
        for source, *arguments in cases:
            with self.subTest(arguments=arguments):
                command = ["run", "min_max_index", "--backend", self.backend]
                named = [source if a in ("-", "/dev/stdin") else a for a in arguments]
                piped = self.output(*command, *arguments, piped=Path(str(source)).read_bytes())
                self.assertEqual(piped, self.output(*command, *named))

    def test_a_named_pipe(self) -> None:
        array = random_array("int32", (4, 30_000))
        pipe = self.folder / "pipe"
        os.mkfifo(pipe)
        content = self.save(array).read_bytes()
        threading.Thread(target=pipe.write_bytes, args=[content], daemon=True).start()
        self.assert_agrees("max_index", list(array), pipe)

    def test_text_that_is_read_as_raw_samples_gets_a_warning(self) -> None:
        result = nppbatch("run", "sum", "-", "--dtype=uint8", "--backend=cpu", piped=b"1,2\n")
        self.assertEqual((result.returncode, result.stdout), (0, "item,value\n0,153\n"))
        self.assertIn("standard input looks like text", result.stderr)

    def test_values_read_back_exactly(self) -> None:
        for dtype in ["float16", "float32", "float64"]:
            array = random_array("uint8", (4000,)).view(dtype).reshape(-1, 1)
            values = self.run_columns("max_value", self.save(array))["value"]
            np.testing.assert_array_equal(np.array(values).astype(dtype), array.ravel())


if __name__ == "__main__":
    unittest.main()
