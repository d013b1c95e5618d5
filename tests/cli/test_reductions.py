"""`run` agrees with NumPy on the CPU backend."""

import unittest

import numpy as np
from command import STRATEGIES, CommandTest, portrait, random_array
from oracle import DTYPES, ONLY_OF_LABELS, ONLY_OF_SIGNALS, options_of


class Reductions(CommandTest):
    def test_every_reduction_of_every_type_on_signals_and_images(self) -> None:
        for operation, dtypes in DTYPES.items():
            shapes = [(3, 301)] if operation in ONLY_OF_SIGNALS else [(3, 301), (2, 13, 17)]
            for dtype in dtypes:
                for shape in shapes:
                    with self.subTest(operation=operation, dtype=dtype, shape=shape):
                        array = random_array(dtype, shape)
                        path = self.save(array)
                        self.assert_agrees(operation, list(array), path, *options_of(operation))

    def test_the_help_lists_no_reduction_that_goes_untested(self) -> None:
        listed = self.output("run", "--help").split("Reductions:")[1].replace(",", " ").split()
        self.assertCountEqual(listed, [*DTYPES, *ONLY_OF_LABELS])

    def test_a_real_recording(self) -> None:
        self.assert_recording_agrees("min_max_index", "mean_stddev", "norm_l2", "zero_crossings")
        self.assert_recording_agrees("median", "parabolic_peak")

    def test_quantiles_of_a_real_picture_have_every_bit_of_numpys(self) -> None:
        for picture in [portrait(), np.sqrt(portrait().astype(np.float64))]:
            path = self.save(picture)
            for q in [0, 1e-9, 0.01, 0.25, 1 / 3, 0.5, 0.999, 1]:
                rows = self.run_columns("quantile", path, "--q", q)["value"]
                self.assertEqual(rows, list(np.quantile(picture, q, axis=1)))
                whole = self.run_columns("quantile", path, "--q", q, "--image")["value"]
                self.assertEqual(whole, [np.quantile(picture, q)])

    def test_medians_of_tiny_items_and_of_nan(self) -> None:
        nan, inf = np.nan, np.inf
        signal = self.save(
            np.array([4, 1, 2, nan, 9, nan, nan, inf, 1, inf, -inf, 0, 1, inf], "f4")
        )
        offsets = self.save(np.array([0, 0, 1, 3, 5, 7, 10, 14]), "offsets.npy")
        self.assertEqual(
            self.run_lines("median", signal, "--offsets", offsets),
            ["0,nan", "1,4", "2,1.5", "3,9", "4,nan", "5,inf", "6,0.5"],
        )

    def test_invalid_depths(self) -> None:
        nan, inf = np.nan, np.inf
        path = self.save(np.array([1, nan, 3, inf, 2, -inf, nan, 6], "f4"))
        for operation, row in [
            ("mean", "3"),
            ("min_max_index", "1,0,6,7"),
            ("count", "4"),
            ("median", "2.5"),
        ]:
            self.assertEqual(self.run_lines(operation, path, "--finite"), [f"0,{row}"])
        self.assertEqual(self.run_lines("count", path), ["0,8"])

    def test_every_reduction_of_finite_samples(self) -> None:
        for operation, dtypes in DTYPES.items():
            if operation == "zero_crossings":
                continue
            shapes = [(3, 301)] if operation in ONLY_OF_SIGNALS else [(3, 301), (3, 13, 17)]
            for dtype in [name for name in dtypes if np.dtype(name).kind in "fc"]:
                for shape in shapes:
                    with self.subTest(operation=operation, dtype=dtype, shape=shape):
                        array = random_array(dtype, shape)
                        array.flat[::7], array.flat[3::11], array.flat[5::13] = (
                            np.nan,
                            np.inf,
                            -np.inf,
                        )
                        array[2] = np.inf
                        self.assert_finite_agrees(operation, array)
        self.assert_finite_agrees("mean", random_array("int16", (3, 301)))

    def test_a_histogram_of_floats_takes_any_range(self) -> None:
        for dtype in ["float32", "float64"]:
            signal = random_array(dtype, (5000,))
            signal[:3] = np.nan, np.inf, -0.75
            columns = self.run_columns(
                "histogram", self.save(signal), "--range", -0.75, 2.125, "--bins", 7
            )
            counts, _ = np.histogram(signal[2:].astype(np.float64), 7, (-0.75, 2.125))
            self.assertEqual([column[0] for column in columns.values()], list(counts))

    def test_a_parabolic_peak_lies_between_samples_but_not_past_the_ends(self) -> None:
        rows = np.array([10 - (np.arange(5) - 2.25) ** 2, [9, 1, 0, 0, 0], [0, 0, 0, 1, 9]])
        self.assertEqual(
            self.run_lines("parabolic_peak", self.save(rows)), ["0,10,2.25", "1,9,0", "2,9,4"]
        )

    def test_one_signal_and_one_image(self) -> None:
        array = random_array("float32", (9, 11))
        self.assert_agrees("max_index", [array[0]], self.save(array[0]))
        self.assert_agrees("max_index", [array], self.save(array), "--image")

    def test_every_reduction_of_images_on_each_channel(self) -> None:
        for operation, dtypes in DTYPES.items():
            if operation not in ONLY_OF_SIGNALS:
                with self.subTest(operation=operation):
                    array = random_array(dtypes[-1], (5, 7, 3))
                    self.assert_channels_agree(operation, array, *options_of(operation))

    def test_one_image_or_several_of_one_to_four_channels(self) -> None:
        for shape in [
            (5, 7, 1),
            (5, 7, 4),
            (3, 3, 3),
            (1, 5, 7, 2),
            (2, 5, 7, 1),
            (2, 5, 7, 3),
            (6, 5, 7, 4),
        ]:
            with self.subTest(shape=shape):
                array = random_array("uint8", shape)
                self.assert_channels_agree("min_max_index", array)
                self.assert_channels_agree("sum", np.asfortranarray(array))
        self.assertEqual(self.run_lines("sum", self.save(np.zeros((0, 5, 7, 3))), "--image"), [])

    def test_other_arrays_of_three_dimensions_are_planes(self) -> None:
        for width, options in [(1, []), (3, []), (4, []), (2, ["--image"]), (5, ["--image"])]:
            array = random_array("uint8", (6, 7, width))
            self.assert_agrees("max_index", list(array), self.save(array), *options)

    def test_int64_keeps_every_digit(self) -> None:
        base = 2**60
        path = self.save(base + np.array([1, 3, 2]))
        self.assertEqual(self.run_lines("max_index", path), [f"0,{base + 3},1"])
        self.assertEqual(self.run_lines("sum", path), [f"0,{3 * base + 6}"])
        path = self.save(np.array([2**63 - 1, -(2**63)]))
        self.assertEqual(self.run_lines("min_max", path), [f"0,{-(2**63)},{2**63 - 1}"])

    def test_sums_that_pass_int64_are_printed_in_full(self) -> None:
        most, least = 2**63 - 1, -(2**63)
        edges = [[most, 0, 0], [most, 1, 0], [least, 0, 0], [least, -1, 0], [most, most, least]]
        edges += [[5 * 10**18, 5 * 10**18, 7], [-5 * 10**18, -5 * 10**18, 0]]
        for array in [np.array(edges), random_array("int64", (20, 999))]:
            sums = [f"{i},{total}" for i, total in enumerate(array.astype(object).sum(axis=1))]
            self.assertEqual(self.run_lines("sum", self.save(array)), sums)
        image = self.save(np.full((2, 2, 3), most) - np.arange(3))
        sums = [f"0,{channel},{4 * (most - channel)}" for channel in range(3)]
        self.assertEqual(self.run_lines("sum", image, "--image"), sums)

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
