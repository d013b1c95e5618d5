"""A few cases on a GPU, where every start of the command is slow."""

import json
import os
import sys
import unittest

import numpy as np
from command import STRATEGIES, CommandTest, nppbatch, portrait, random_array
from oracle import options_of

SKIPPED = 77


class Gpu(CommandTest):
    backend = "gpu"

    def test_info_shows_the_device_and_its_pool(self) -> None:
        device = json.loads(self.output("info", "--json"))["devices"][0]
        contexts = device["pool"]["contexts"]
        self.assertEqual(len({c["hStream"] for c in contexts}), device["pool"]["streams"])
        self.assertGreater(device["multiprocessors"], 0)
        self.assertEqual(contexts[0]["nMultiProcessorCount"], device["multiprocessors"])

    def test_a_real_recording(self) -> None:
        self.assert_recording_agrees("max_index", "mean_stddev")

    def test_ragged_signals(self) -> None:
        self.assert_ragged_agrees("min_max_index", "int32")

    def test_images(self) -> None:
        array = random_array("uint8", (3, 37, 53))
        self.assert_agrees("max_index", list(array), self.save(array))

    def test_channels(self) -> None:
        self.assert_channels_agree("max_index", random_array("uint8", (37, 53, 3)))

    def test_labels_of_a_real_picture(self) -> None:
        picture = portrait()
        # Bright pixels, in cells that do not line up with the kernels' patches.
        y, x = np.indices(picture.shape)
        labels = np.where(picture > 100, y // 45 * 8 + x // 45 + 1, 0).astype(np.uint16)
        image = picture.astype(np.float32)
        for operation in ["min_max_index", "mean_stddev", "median", "bounding_box", "centroid"]:
            with self.subTest(operation=operation):
                self.assert_labels_agree(operation, image, labels)

    def test_every_strategy_takes_labels(self) -> None:
        labels = random_array("uint8", (37, 53)) % 9
        report = self.compare_report(
            "sum", *self.labelled(random_array("uint8", (37, 53, 3)), labels)
        )
        rows = [(row["strategy"], row["npp_calls"], row["check"]) for row in report["strategies"]]
        self.assertEqual(rows, [(strategy, 0, "ok") for strategy in STRATEGIES])

    def test_quantiles(self) -> None:
        self.assert_recording_agrees("median")
        for array in [portrait(), random_array("float64", (2, 300_001))]:
            self.assert_agrees("quantile", list(array), self.save(array), *options_of("quantile"))

    def test_finite_samples(self) -> None:
        depths = random_array("float32", (3, 37, 53))
        depths.flat[::7], depths.flat[3::11] = np.nan, np.inf
        self.assert_finite_agrees("mean_stddev", depths)
        report = self.compare_report("max_index", self.save(depths), "--finite")
        self.assertEqual([row["check"] for row in report["strategies"]], ["ok"] * len(STRATEGIES))

    def test_int64(self) -> None:
        array = random_array("int64", (3, 50_001)) // np.array([[1], [2**10], [2**40]])
        sums = [f"{i},{total}" for i, total in enumerate(array.astype(object).sum(axis=1))]
        self.assertEqual(self.run_lines("sum", self.save(array)), sums)

    def test_the_demo_runs_real_npp_and_is_right(self) -> None:
        report = self.compare_report("max_index", "--jobs", 100, "--length", 10_000)
        rows = [(row["strategy"], row["npp_calls"], row["check"]) for row in report["strategies"]]
        self.assertEqual(rows, [(s, 100 if s in STRATEGIES[:3] else 0, "ok") for s in STRATEGIES])

    def test_npp_is_blamed_for_its_own_faults(self) -> None:
        report = self.compare_report("max_index", self.save(np.full((2, 3), -np.inf, np.float32)))
        checks = [row["check"] for row in report["strategies"]]
        self.assertLessEqual(set(checks[:3]), {"ok", "npp_fault"}, report)  # NPP may be fixed
        self.assertEqual(checks[3:], ["ok", "ok"], report)


if __name__ == "__main__":
    if os.environ.get("NPPBATCH_REQUIRE_GPU") != "1":
        info = json.loads(nppbatch("info", "--json").stdout)
        if info["backend"] == "cpu":
            print("Skipped:", info["reason"])
            sys.exit(SKIPPED)
    unittest.main()
