"""Bad input gives one line on standard error that names the cause, and exit status 2."""

import unittest
from pathlib import Path

import numpy as np
from command import CommandTest, nppbatch


class BadInput(CommandTest):
    def assert_refused(self, cause: str, *arguments: object, piped: bytes = b"") -> None:
        with self.subTest(cause=cause, arguments=arguments):
            result = nppbatch(*arguments, piped=piped)
            self.assertEqual((result.returncode, result.stdout), (2, ""), result.stderr)
            self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)
            self.assertIn(cause, result.stderr)

    def write(self, content: bytes) -> Path:
        (self.folder / "bad.npy").write_bytes(content)
        return self.folder / "bad.npy"

    def with_header(self, header: str) -> Path:
        text = header.encode()
        return self.write(b"\x93NUMPY\1\0" + len(text).to_bytes(2, "little") + text + bytes(16))

    def test_files_that_cannot_be_read(self) -> None:
        self.assert_refused("missing.npy: No such file", "run", "sum", self.folder / "missing.npy")
        self.assert_refused("not a regular file", "run", "sum", self.folder)
        self.assert_refused("is empty", "run", "sum", self.write(b""))
        self.assert_refused("version 4.0", "run", "sum", self.write(b"\x93NUMPY\4\0" + bytes(9)))
        np.savez(self.folder / "arrays.npz", np.ones(3))
        self.assert_refused(".npz archive", "run", "sum", self.folder / "arrays.npz")

    def test_text_is_told_the_two_formats(self) -> None:
        advice = "raw binary samples. Text such as CSV is neither"
        signal = self.save(np.zeros(3))
        for encoding in ["utf-8", "utf-8-sig", "utf-16"]:
            text = self.write("1,2,3\n4,5,6\n".encode(encoding))
            self.assert_refused(advice, "run", "sum", text)
            self.assert_refused(advice, "run", "sum", text, "--length", 3)
            self.assert_refused(advice, "run", "sum", signal, "--offsets", text)

    def test_standard_input(self) -> None:
        whole = self.save(np.ones(10, np.float32)).read_bytes()
        self.assert_refused("standard input: the file is empty", "run", "sum", "-")
        self.assert_refused("40 bytes, but 39 are left", "run", "sum", "-", piped=whole[:-1])
        self.assert_refused("drop --dtype", "run", "sum", "-", "--dtype=uint8", piped=whole)
        self.assert_refused("both be standard input", "run", "sum", "-", "--offsets", "-")

    def test_truncated_files(self) -> None:
        whole = self.save(np.ones(10, np.float32)).read_bytes()
        for size in [3, 6, 7, 9, 10, 60, 128, len(whole) - 1]:
            self.assert_refused("truncated", "run", "sum", self.write(whole[:size]))
        self.assert_refused(
            "truncated", "run", "sum", self.write(b"\x93NUMPY\2\0\xff\xff\xff\xff{")
        )

    def test_headers_that_claim_too_much(self) -> None:
        for shape, cause in [
            ("(1000000000000,)", "needs 4000000000000 bytes"),
            ("(4294967296, 4294967296)", "overflows"),
            ("(0, 4294967296, 4294967296)", "overflows"),
            ("(1000000000000, 0)", "more items than the limit"),
            ("(99999999999999999999,)", "expected a size"),
            ("(-1,)", "expected a size"),
            ("(" + "1," * 65 + ")", "too many dimensions"),
        ]:
            header = f"{{'descr': '<f4', 'fortran_order': False, 'shape': {shape}}}"
            path = self.with_header(header)
            self.assert_refused(cause, "run", "sum", path)
            self.assert_refused(cause, "run", "sum", "-", piped=path.read_bytes())
        long_header = b"\x93NUMPY\2\0" + (2**21).to_bytes(4, "little") + bytes(2**21)
        self.assert_refused("claims 2097152 bytes", "run", "sum", self.write(long_header))

    def test_malformed_headers(self) -> None:
        for header, cause in [
            ("", "expected '{'"),
            ("{'descr': '<f4', 'shape': (4,)}", "no key 'fortran_order'"),
            ("{'shape': (4,), 'shape': (4,)}", "repeated key 'shape'"),
            ("{'fortran_order': 0}", "True or False"),
            ("{'descr': '<'}", "unsupported dtype '<'"),
            ("{'descr': '<f4", "a quoted string"),
            ("{'a\nb': 1}", "key 'a?b'"),
        ]:
            self.assert_refused(cause, "run", "sum", self.with_header(header))

    def test_unsupported_dtypes(self) -> None:
        for dtype, name in [("?", "b1"), ("U3", "U3"), ("O", "|O"), ("f4,i4", "structured")]:
            self.assert_refused(name, "run", "sum", self.save(np.zeros(3, dtype)))
        self.assert_refused("dtype uint64: sum takes", "run", "sum", self.save(np.zeros(3, "u8")))
        self.assert_refused("int64: stddev takes", "run", "stddev", self.save(np.zeros(3, "i8")))
        self.assert_refused("dtype complex_int16:", "compare", "min_max", "--dtype=complex_int16")
        self.assert_refused("takes complex64", "run", "max_power_index", self.save(np.zeros(3)))
        self.assert_refused("dtype 'f32'", "compare", "sum", "--dtype", "f32")

    def test_shapes(self) -> None:
        self.assert_refused("0 dimensions", "run", "sum", self.save(np.zeros(())))
        self.assert_refused("4 dimensions", "run", "sum", self.save(np.zeros((1, 1, 1, 1))))
        planar = self.save(np.zeros((2, 3, 8, 8)))
        self.assert_refused("the last is 1 to 4 channels", "run", "sum", planar, "--image")
        self.assert_refused("--image needs", "run", "sum", self.save(np.zeros(3)), "--image")
        self.assert_refused("not images", "run", "zero_crossings", self.save(np.zeros((2, 2, 2))))
        self.assert_refused("not images", "run", "parabolic_peak", self.save(np.zeros((2, 2, 2))))
        self.assert_refused("no items", "compare", "sum", self.save(np.zeros((0, 2))))
        self.assert_refused("more memory", "compare", "sum", "--jobs", 10**9, "--length", 10**9)

    def test_raw_files(self) -> None:
        raw = self.write(bytes(10))
        self.assert_refused("whole number of float32", "run", "sum", raw, "--dtype", "float32")
        self.assert_refused("rows of --length 2", "run", "sum", raw, "--dtype=int16", "--length=2")
        self.assert_refused(
            "whole number of complex_int16", "run", "sum", raw, "--dtype=complex_int16"
        )
        self.assert_refused("with --dtype", "run", "sum", raw, "--length", 2)
        self.assert_refused("drop --length", "run", "sum", self.save(np.zeros(4)), "--length", 2)
        self.assert_refused("drop --dtype", "run", "sum", self.save(np.zeros(3)), "--dtype=int16")

    def test_offsets(self) -> None:
        signal = self.save(np.zeros(10))
        for offsets, cause in [
            ([-1, 3], "offset 0 is negative"),
            ([0, 5, 4], "offset 2 is less"),
            ([0, 11], "offset 1 lies past the end"),
            ([0.0, 5.0], "of float64"),
            ([[0, 5]], "shape (1, 2)"),
        ]:
            path = self.save(np.array(offsets), "offsets.npy")
            self.assert_refused(cause, "run", "sum", signal, "--offsets", path)
        rows = self.save(np.zeros((2, 5)))
        self.assert_refused("divides one dimension", "run", "sum", rows, "--offsets", path)

    def test_labels(self) -> None:
        image, ones = np.zeros((2, 3), np.float32), np.ones((2, 3), np.int32)
        corner = np.array([[0, 0, 0], [0, 0, 1]])
        for labels, cause in [
            (ones.astype("f4"), "labels.npy: labels are integers, not float32"),
            (ones.astype("c8"), "not complex64"),
            (ones.astype(bool), "b1"),
            (ones.T, "height and width, (2, 3), not shape (3, 2)"),
            (ones.ravel(), "not shape (6,)"),
            (ones[np.newaxis], "not shape (1, 2, 3)"),
            (np.ones((), "i4"), "not shape ()"),
            (-corner.astype("i1"), "label -1 at x 2, y 1 is negative"),
            (corner * -(2**63), f"label {-(2**63)} at"),
            (corner * 2**16, "label 65536 at x 2, y 1 is above the limit of 65535"),
            (corner.astype("u4") * 2**31, f"label {2**31} at"),
            (corner.astype("u8") * (2**64 - 1), f"label {2**64 - 1} at"),
        ]:
            self.assert_refused(cause, "run", "sum", *self.labelled(image, labels))

        labelled = self.labelled(image, ones)
        path, labels_path = labelled[0], labelled[-1]
        self.assert_refused(
            "norm_l2 does not take --labels; these do: min_value", "run", "norm_l2", *labelled
        )
        self.assert_refused(
            "does not take --labels", "run", "histogram", *labelled, "--range", 0, 1
        )
        self.assert_refused("--labels needs --image", "run", "sum", path, "--labels", labels_path)
        self.assert_refused("--labels needs a file", "compare", "sum", *labelled[1:])
        self.assert_refused("both be standard input", "run", "sum", "-", "--image", "--labels", "-")
        self.assert_refused("standard input: the file is empty", "run", "sum", *labelled[:3], "-")
        self.assert_refused("divides one dimension", "run", "sum", *labelled, "--offsets", path)
        for operation in ["bounding_box", "centroid"]:
            self.assert_refused("needs --image and --labels", "run", operation, path, "--image")
            self.assert_refused("does not take --finite", "run", operation, *labelled, "--finite")
        self.assert_refused("no items", "compare", "sum", *self.labelled(image, 0 * ones))

    def test_quantiles(self) -> None:
        path = self.save(np.zeros(3))
        self.assert_refused("quantile needs --q", "run", "quantile", path)
        for q in ["-0.1", "1.0001", "50", "nan", "inf", "half", "0.5x", "0,5"]:
            self.assert_refused(f"from 0 to 1; not '{q}'", "run", "quantile", path, "--q", q)
        self.assert_refused("median does not take --q", "run", "median", path, "--q", 0.5)
        self.assert_refused(
            "complex64: median takes", "run", "median", self.save(np.zeros(3, "c8"))
        )

    def test_ranges_of_histograms_of_floats(self) -> None:
        path = self.save(np.zeros(3, np.float32))
        for bounds in [(1, 1), (0, "inf"), (0, 1e39), (1, 1 + 1e-12)]:
            self.assert_refused(
                "two different finite float32", "run", "histogram", path, "--range", *bounds
            )

    def test_arguments(self) -> None:
        path = self.save(np.zeros(3, np.uint8))
        self.assert_refused("give a command")
        self.assert_refused("walk", "walk")
        self.assert_refused("FILE", "run", "sum")
        self.assert_refused("unknown reduction 'mode'", "run", "mode", path)
        self.assert_refused("not 'fast'", "run", "sum", path, "--strategy", "fast")
        self.assert_refused("does not take --ddof", "run", "sum", path, "--ddof", 1)
        self.assert_refused("does not take --finite", "run", "zero_crossings", path, "--finite")
        self.assert_refused("--ddof must be", "run", "stddev", path, "--ddof", -1)
        self.assert_refused("needs --range", "run", "count_in_range", path)
        self.assert_refused("reversed", "run", "count_in_range", path, "--range", 2, 1)
        self.assert_refused("holds no uint8", "run", "count_in_range", path, "--range", 300, 400)
        self.assert_refused("integers", "run", "histogram", path, "--range", 0, 1.5)
        self.assert_refused("--jobs must be", "compare", "sum", "--jobs", 0)
        self.assert_refused("--length must be", "compare", "sum", "--length", -5)
        self.assert_refused("cannot go with a file", "compare", "sum", path, "--jobs", 2)


if __name__ == "__main__":
    unittest.main()
