"""`--labels` agrees with SciPy and NumPy on the CPU backend."""

import os
import subprocess
import unittest

import numpy as np
from command import STRATEGIES, CommandTest, command_line, nppbatch, portrait, random_array
from oracle import COMPLEXES, DTYPES, OF_LABELS, Array, Q, options_of
from scipy import ndimage


def random_labels(shape: tuple[int, ...], count: int = 6) -> Array:
    return np.random.default_rng(3).integers(0, count, shape, np.int32, endpoint=True)


class RealPicture(CommandTest):
    """The bright parts of a photograph: a few large labels, many tiny ones, and many ties."""

    def setUp(self) -> None:
        super().setUp()
        self.labels, count = ndimage.label(portrait() > 128)
        self.assertGreater(count, 100)
        self.index = np.arange(1, count + 1)
        self.images = [portrait(), np.sqrt(portrait().astype(np.float32))]

    def table(self, operation: str, image: Array, *options: object) -> Array:
        columns = self.label_columns(operation, image, self.labels, *options)
        return np.squeeze(np.array(list(columns.values())).T)

    def test_statistics(self) -> None:
        for image in self.images:
            for operation, function, tolerance in [
                ("sum", ndimage.sum_labels, 1e-12),
                ("mean", ndimage.mean, 1e-12),
                ("stddev", ndimage.standard_deviation, 1e-12),
                ("min_value", ndimage.minimum, 0),
                ("max_value", ndimage.maximum, 0),
                ("median", ndimage.median, 0),
            ]:
                with self.subTest(operation=operation, dtype=image.dtype):
                    wanted = function(image.astype(np.float64), self.labels, self.index)
                    got = self.table(operation, image)
                    np.testing.assert_allclose(got, wanted, rtol=tolerance, atol=tolerance)

    def test_quantiles(self) -> None:
        for image in self.images:
            wanted = ndimage.labeled_comprehension(
                image.astype(np.float64),
                self.labels,
                self.index,
                lambda x: np.quantile(x, Q),
                float,
                0,
            )
            np.testing.assert_array_equal(self.table("quantile", image, "--q", Q), wanted)

    def test_places_of_extremes(self) -> None:
        # SciPy may give any of equal extremes, so a slight ramp makes it give the first.
        ramp = np.arange(self.labels.size).reshape(self.labels.shape) * 1e-9
        for image in self.images:
            least = ndimage.minimum_position(image + ramp, self.labels, self.index)
            greatest = ndimage.maximum_position(image - ramp, self.labels, self.index)
            np.testing.assert_array_equal(self.table("min_index", image)[:, [2, 1]], least)
            np.testing.assert_array_equal(self.table("max_index", image)[:, [2, 1]], greatest)
            both = self.table("min_max_index", image)[:, [2, 1, 5, 4]]
            np.testing.assert_array_equal(both, np.hstack([least, greatest]))

    def test_areas_boxes_and_centroids(self) -> None:
        image, mask = self.images[0], self.labels > 0
        areas = ndimage.sum_labels(mask, self.labels, self.index)
        np.testing.assert_array_equal(self.table("count", image), areas)
        boxes = [
            (x.start, y.start, x.stop - x.start, y.stop - y.start)
            for y, x in ndimage.find_objects(self.labels)
        ]
        np.testing.assert_array_equal(self.table("bounding_box", image), boxes)
        centres = ndimage.center_of_mass(mask, self.labels, self.index)
        np.testing.assert_allclose(self.table("centroid", image)[:, ::-1], centres, rtol=1e-15)

    def test_compare_accepts_every_reduction(self) -> None:
        labelled = self.labelled(self.images[1], self.labels)
        for operation in OF_LABELS:
            self.assert_all_ok(operation, *labelled, *options_of(operation))


class Labels(CommandTest):
    def test_every_reduction_of_every_real_type(self) -> None:
        labels = random_labels((13, 37))
        for operation in OF_LABELS:
            dtypes = DTYPES.get(operation, DTYPES["median"])
            for dtype in [name for name in dtypes if name not in COMPLEXES]:
                with self.subTest(operation=operation, dtype=dtype):
                    self.assert_labels_agree(operation, random_array(dtype, labels.shape), labels)

    def test_complex_pixels_are_right_or_refused(self) -> None:
        labels = random_labels((13, 37))
        for operation in ["count", "sum", "mean"]:
            for dtype in COMPLEXES:
                with self.subTest(operation=operation, dtype=dtype):
                    image = random_array(dtype, labels.shape)
                    done = nppbatch(
                        "run", operation, *self.labelled(image, labels), "--backend", "cpu"
                    )
                    if done.returncode == 2:
                        self.assertIn("label", done.stderr)
                    else:
                        self.assert_labels_agree(operation, image, labels)

    def test_another_label_inside_the_box(self) -> None:
        image = np.array([[4, 0, 9], [4, 0, 0], [4, 4, 4]], np.uint8)
        labels = np.array([[1, 0, 3], [1, 0, 0], [1, 1, 1]])
        self.assertEqual(
            self.output("run", "max_index", *self.labelled(image, labels), "--backend", "cpu"),
            "item,label,value,x,y\n0,1,4,0,0\n0,2,0,-1,-1\n0,3,9,2,0\n",
        )

    def test_missing_labels_nan_and_infinities(self) -> None:
        labels = 2 * random_labels((13, 37))
        image = random_array("float32", labels.shape)
        image[labels == 2] = np.nan
        image[:4][labels[:4] == 4] = np.nan
        image[5:7][labels[5:7] == 6] = np.inf
        image[8:9][labels[8:9] == 8] = -np.inf
        for operation in OF_LABELS:
            for finite in [[], ["--finite"]] if operation in DTYPES else [[]]:
                with self.subTest(operation=operation, finite=finite):
                    self.assert_labels_agree(operation, image, labels, *finite)
                    options = [*finite, *options_of(operation)]
                    self.assert_all_ok(operation, *self.labelled(image, labels), *options)

    def test_labels_of_any_integer_type_in_any_order(self) -> None:
        labels = random_labels((13, 37), 127)
        image = random_array("float64", labels.shape)
        for code in ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"]:
            with self.subTest(code=code):
                self.assert_labels_agree("mean", image, labels.astype(f"<{code}"))
                self.assert_labels_agree("median", image, labels.astype(f">{code}", order="F"))

    def test_the_greatest_label_of_an_unsigned_type(self) -> None:
        for dtype, greatest in [("uint8", 255), ("uint16", 65535)]:
            labels = np.array([[0, greatest, greatest]], dtype)
            sums = self.label_columns("sum", np.array([[1.0, 2, 4]]), labels)["value"]
            self.assertEqual(sums, [0] * (greatest - 1) + [6])

    def test_a_label_for_each_pixel(self) -> None:
        image = portrait()
        labels = np.arange(1, image.size + 1).reshape(image.shape)
        for operation in ["sum", "median"]:
            values = self.label_columns(operation, image, labels)["value"]
            np.testing.assert_array_equal(values, image.ravel())

    def test_no_labels_and_no_pixels(self) -> None:
        for shape in [(3, 5), (0, 5), (3, 0)]:
            labelled = self.labelled(np.ones(shape), np.zeros(shape, np.int32))
            self.assertEqual(self.output("run", "sum", *labelled), "item,label,value\n")

    def test_standard_input_and_pipes(self) -> None:
        labels = random_labels((5, 7))
        labelled = self.labelled(random_array("uint8", labels.shape), labels)
        run = ["run", "median", "--backend", "cpu"]
        wanted = self.output(*run, *labelled)
        image_bytes = (self.folder / "input.npy").read_bytes()
        label_bytes = (self.folder / "labels.npy").read_bytes()
        self.assertEqual(self.output(*run, *labelled[:3], "-", piped=label_bytes), wanted)

        reader, writer = os.pipe()
        self.addCleanup(os.close, reader)
        os.write(writer, label_bytes)
        os.close(writer)
        command = command_line(*run, "-", "--image", "--labels", f"/dev/fd/{reader}")
        got = subprocess.check_output(command, input=image_bytes, pass_fds=[reader])
        self.assertEqual(got.decode(), wanted)

    def test_images_and_channels_share_the_labels(self) -> None:
        labels = random_labels((5, 7), 3)
        for shape in [(5, 7, 2), (5, 7, 3), (2, 5, 7, 4), (2, 5, 7)]:
            array = random_array("int16", shape)
            keys = ["item", "channel", "label"] if shape[-1] <= 4 else ["item", "label"]
            images = array.reshape(-1, 5, 7, shape[-1] if "channel" in keys else 1)
            places = list(np.ndindex(len(images), images.shape[-1], 3))
            wanted = {
                "item": [image for image, _, _ in places],
                "channel": [channel for _, channel, _ in places],
                "label": [label + 1 for _, _, label in places],
            }
            planes = [images[image, :, :, channel] for image, channel, _ in places]
            used = [labels == label for label in wanted["label"]]
            for operation in ["min_max_index", "median", "bounding_box"]:
                with self.subTest(shape=shape, operation=operation):
                    columns = self.run_columns(operation, *self.labelled(array, labels))
                    self.assertEqual(list(columns)[: len(keys)], keys)
                    for key in keys:
                        self.assertEqual(columns.pop(key), wanted[key])
                    self.assert_columns(operation, planes, columns, used)

    def test_sums_that_pass_int64_are_printed_in_full(self) -> None:
        most = 2**63 - 1
        labelled = self.labelled(np.array([[most, 5, most, most]]), np.array([[2, 1, 0, 2]]))
        self.assertEqual(self.run_lines("sum", *labelled), ["0,1,5", f"0,2,{2 * most}"])

    def test_compare_runs_every_strategy(self) -> None:
        labelled = self.labelled(random_array("uint8", (5, 7, 3)), random_labels((5, 7)))
        report = self.compare_report("median", *labelled)
        self.assertEqual(report["input"], "1 image of 7 x 5 x 3 uint8 with 6 labels")
        checks = [(row["strategy"], row["check"]) for row in report["strategies"]]
        self.assertEqual(checks, [(strategy, "ok") for strategy in STRATEGIES])


if __name__ == "__main__":
    unittest.main()
