"""What `compare` and `info` print."""

import json
import os
import pty
import subprocess
import unittest

import numpy as np
from command import STRATEGIES, CommandTest, command_line, nppbatch, random_array
from oracle import DTYPES, ONLY_OF_SIGNALS, options_of

SMALL = ["--jobs", 3, "--length", 9]


class Compare(CommandTest):
    def test_the_table_says_that_cpu_timings_are_not_gpu_timings(self) -> None:
        lines = self.output("compare", "max_index", "--backend", "cpu").splitlines()
        self.assertIn("100 signals of 10000 float32", lines[0])
        rows = [line.split() for line in lines[3:8]]
        self.assertEqual([(row[0], row[-1]) for row in rows], [(s, "ok") for s in STRATEGIES])
        self.assertIn("NOT GPU timings", lines[-1])

    def test_speedups_are_against_sequential(self) -> None:
        report = self.compare_report("sum", *SMALL)
        self.assertEqual((report["backend"], report["items"]), ("cpu", 3))
        baseline = report["strategies"][0]["median_us"]
        for row in report["strategies"]:
            self.assertAlmostEqual(row["speedup"], baseline / row["median_us"])

    def test_every_reduction_matches_the_reference(self) -> None:
        for operation, dtypes in DTYPES.items():
            options = [*SMALL, *options_of(operation)]
            self.assert_all_ok(operation, *options, "--dtype", dtypes[0])
            images = [] if operation in ONLY_OF_SIGNALS else ["--image"]
            self.assert_all_ok(operation, *options, "--dtype", dtypes[-1], *images)
        self.assert_all_ok("mean_stddev", *SMALL, "--dtype", "float16")

    def test_corner_cases_match_the_reference(self) -> None:
        signal = random_array("float32", (50,))
        signal[[0, 1, 7, 20, 30, 31]] = [np.nan, np.nan, np.nan, np.inf, -np.inf, -np.inf]
        offsets = self.save(np.array([0, 2, 2, 10, 11, 30, 32, 50]), "offsets.npy")
        for operation, dtypes in DTYPES.items():
            if "float32" in dtypes:
                options = ["--offsets", offsets, *options_of(operation)]
                self.assert_all_ok(operation, self.save(signal), *options)
                if operation != "zero_crossings":
                    self.assert_all_ok(operation, self.save(signal), *options, "--finite")

    def test_floats_on_the_edges_of_bins_match_the_reference(self) -> None:
        for dtype in ["float32", "float64"]:
            path = self.save((np.arange(-10, 111) / 100).astype(dtype))
            self.assert_all_ok("histogram", path, "--range", 0, 1)
            self.assert_all_ok("histogram", path, "--range", 0.1, 0.7, "--bins", 60)
        huge = self.save(np.array([-1e308, -3e307, 1e306, 9e307]))
        self.assert_all_ok("histogram", huge, "--range", "-1.7e308", "1.7e308")

    def test_int64_sums_are_checked_exactly_and_saturation_is_told(self) -> None:
        most = 2**63 - 1
        array = np.array([[most] * 5 + [-most] * 5 + [1], [most] * 11, [-most] * 11])
        report = self.compare_report("sum", self.save(array), "--strategy", "fused")
        self.assertEqual([row["check"] for row in report["strategies"]], ["ok", "ok"])
        self.assertIn("passes int64 in 2 of the items", report["notes"][-1])

    def test_channels(self) -> None:
        path = self.save(random_array("uint8", (2, 5, 7, 3)))
        report = self.compare_report("max_index", path, "--image", "--strategy", "fused")
        self.assertEqual((report["input"], report["items"]), ("2 images of 7 x 5 x 3 uint8", 2))
        self.assertEqual([row["check"] for row in report["strategies"]], ["ok", "ok"])

    def test_narrow_random_images_have_no_channels(self) -> None:
        report = self.compare_report("sum", "--image", "--length", 3, "--strategy", "sequential")
        self.assertEqual(report["input"], "100 images of 3 x 3 float32")

    def test_iq_pairs(self) -> None:
        self.assert_all_ok("max_power_index", *SMALL, "--dtype", "complex_int8")
        path = self.save_raw(random_array("int16", (50, 2)))
        offsets = self.save(np.array([3, 3, 20, 50]))
        for operation in ["sum", "norm_l1", "max_power_index"]:
            self.assert_all_ok(operation, path, "--dtype", "complex_int16", "--offsets", offsets)

    def test_progress_shows_on_a_terminal(self) -> None:
        reader, terminal = pty.openpty()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, terminal)
        command = command_line("compare", "sum", *SMALL, "--backend", "cpu")
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
        self.assertIn(b"timing sequential", os.read(reader, 4096))


class Info(CommandTest):
    def test_with_no_gpu_it_says_why(self) -> None:
        hidden = {**os.environ, "CUDA_VISIBLE_DEVICES": ""}
        info = json.loads(subprocess.check_output(command_line("info", "--json"), env=hidden))
        self.assertEqual((info["backend"], info["devices"]), ("cpu", []))
        self.assertEqual(info["device_status"], "no capable device")
        text = subprocess.check_output(command_line("info"), env=hidden, text=True)
        self.assertIn(info["reason"], text)
        self.assertEqual(self.output("--version"), f"nppbatch {info['versions']['nppbatch']}\n")

        insist = command_line("compare", "sum", "--backend", "gpu")
        self.assertEqual(subprocess.call(insist, env=hidden, stderr=subprocess.DEVNULL), 2)

    def test_it_shows_every_limit_and_names_cudas_versions(self) -> None:
        info = json.loads(self.output("info", "--json"))
        limits = {
            "jobs_in_a_batch": 2**28,
            "items_in_a_view": 2**31,
            "device_shaped_items_in_a_view": 2**28,
            "elements_in_an_item": 2**40,
            "bins_in_a_histogram": 2**16,
            "written_regions_in_a_view": 2**17,
            "pixels_in_a_label_image": 2**31 - 1,
            "pixels_in_a_template_region": 2**16,
            "side_of_an_averaged_image": 2**20,
            "side_of_a_window": 255,
            "streams": 128,
        }
        self.assertEqual({name: info["limits"][name] for name in limits}, limits)
        self.assertIn("cuda_driver", info["versions"])
        self.assertRegex(self.output("info"), r"(?m)^ *cuda runtime +\d+\.\d+$")

    def test_the_catalogue_has_one_name_a_line(self) -> None:
        names = self.output("info", "--catalogue").splitlines()
        self.assertIn("nppsMaxIndx_32f_Ctx", names)
        self.assertEqual(names, sorted(set(names)))
        self.assertEqual(json.loads(nppbatch("info", "--catalogue", "--json").stdout), names)

    def test_functions_tell_what_each_gains(self) -> None:
        header, *lines = self.output("info", "--functions").splitlines()
        self.assertEqual(header, "name,fused,footprint,overlaps")
        rows = dict(line.split(",", 1) for line in lines)
        self.assertEqual(len(rows), len(lines))
        self.assertEqual(rows["nppsMaxIndx_32f_Ctx"], "yes,yes,yes")
        self.assertEqual(rows["nppiFilterBox_64f_C1R_Ctx"], "no,yes,yes")
        self.assertEqual(rows["nppiFilterMedian_8u_C1R_Ctx"], "no,yes,no")
        self.assertEqual(rows["nppiMirrorBatch_32f_C1R_Ctx"], "no,no,no")
        fused = [name for name, row in rows.items() if row.startswith("yes")]
        self.assertEqual(fused, self.output("info", "--catalogue").splitlines())

    def test_a_failed_write_is_an_error(self) -> None:
        with open("/dev/full", "w", encoding="utf-8") as full:
            command = command_line("info", "--catalogue")
            self.assertEqual(subprocess.call(command, stdout=full, stderr=subprocess.DEVNULL), 1)


if __name__ == "__main__":
    unittest.main()
