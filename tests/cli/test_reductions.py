"""`run` agrees with NumPy on the CPU backend."""

import unittest

import numpy as np
from command import STRATEGIES, CommandTest, random_array
from oracle import DTYPES, options_of


class Reductions(CommandTest):
    def test_every_reduction_of_every_type_on_signals_and_images(self) -> None:
        for operation, dtypes in DTYPES.items():
            shapes = [(3, 301)] if operation == "zero_crossings" else [(3, 301), (2, 13, 17)]
            for dtype in dtypes:
                for shape in shapes:
                    with self.subTest(operation=operation, dtype=dtype, shape=shape):
                        array = random_array(dtype, shape)
                        path = self.save(array)
                        self.assert_agrees(operation, list(array), path, *options_of(operation))

    def test_the_help_lists_no_reduction_that_goes_untested(self) -> None:
        listed = self.output("run", "--help").split("Reductions:")[1].replace(",", " ").split()
        self.assertCountEqual(listed, DTYPES)

    def test_a_real_recording(self) -> None:
        self.assert_recording_agrees("min_max_index", "mean_stddev", "norm_l2", "zero_crossings")

    def test_one_signal_and_one_image(self) -> None:
        array = random_array("float32", (9, 11))
        self.assert_agrees("max_index", [array[0]], self.save(array[0]))
        self.assert_agrees("max_index", [array], self.save(array), "--image")

    def test_ragged_signals_with_empty_ones(self) -> None:
        self.assert_ragged_agrees("max_index", "int32")
        self.assert_ragged_agrees("mean_stddev", "int64")
        self.assert_ragged_agrees("sum", ">u2")

    def test_every_strategy(self) -> None:
        array = random_array("int16", (4, 100))
        for strategy in STRATEGIES:
            self.assert_agrees("min_index", list(array), self.save(array), "--strategy", strategy)

    def test_ties_nan_and_infinities(self) -> None:
        nan, inf = np.nan, np.inf
        array = np.array([[2, 1, 2], [nan, 1, nan], [nan] * 3, [-inf] * 3, [inf, 0, -inf]], "f4")
        for operation in ["min_max_index", "sum", "norm_inf", "stddev"]:
            self.assert_agrees(operation, list(array), self.save(array))

    def test_no_items_and_empty_items(self) -> None:
        self.assertEqual(self.run_columns("sum", self.save(np.zeros((0, 5)))), {"value": []})
        self.assertEqual(self.run_columns("sum", self.save(np.zeros((2, 0)))), {"value": [0, 0]})
        self.assertEqual(self.run_columns("max_index", self.save(np.zeros(0)))["index"], [-1])

    def test_options(self) -> None:
        path = self.save(np.array([1, -1, 0, 1, 0, 0, -1, -1, 10], np.int16))
        cases: list[tuple[list[object], float]] = [
            (["stddev", "--ddof", 1], 12**0.5),
            (["count_in_range", "--range", -1, 0], 6),
            (["count_in_range", "--range", -0.5, 1e9], 6),
            (["zero_crossings"], 2),
            (["zero_crossings", "--crossing", "sign_change"], 4),
            (["zero_crossings", "--crossing", "half_steps"], 4),
        ]
        for (operation, *options), value in cases:
            with self.subTest(options=options):
                self.assertAlmostEqual(
                    self.run_columns(operation, path, *options)["value"][0], value
                )

    def test_a_sum_of_integers_prints_every_digit(self) -> None:
        path = self.save(np.full(3_000_001, 2**32 - 1, np.uint32))
        text = self.output("run", "sum", path, "--backend", self.backend)
        self.assertEqual(text, f"item,value\n0,{3_000_001 * (2**32 - 1)}\n")


if __name__ == "__main__":
    unittest.main()
