"""The command reads what NumPy writes."""

import itertools
import unittest

import numpy as np
from command import CommandTest, random_array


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
        path = self.folder / "input.raw"
        array.tofile(path)
        self.assert_agrees("max_index", [array.ravel()], path, "--dtype", "int16")
        self.assert_agrees("max_index", list(array), path, "--dtype", "int16", "--length", 8)
        self.assert_agrees("max_index", [array], path, "--dtype", "int16", "--length", 8, "--image")

    def test_values_read_back_exactly(self) -> None:
        for dtype in ["float16", "float32", "float64"]:
            array = random_array("uint8", (4000,)).view(dtype).reshape(-1, 1)
            values = self.run_columns("max_value", self.save(array))["value"]
            np.testing.assert_array_equal(np.array(values).astype(dtype), array.ravel())


if __name__ == "__main__":
    unittest.main()
