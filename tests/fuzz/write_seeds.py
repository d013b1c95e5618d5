"""Writes a starting corpus of valid .npy files into the folder given."""

import itertools
import sys
from pathlib import Path

import numpy as np


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    variants = itertools.product(
        [(1, 0), (2, 0), (3, 0)],
        ["|u1", ">i2", "<f4", ">c16"],
        [(), (5,), (0, 3), (2, 3), (2, 3, 2)],
        [False, True],
    )
    for number, (version, dtype, shape, transposed) in enumerate(variants):
        array = np.ones(shape, dtype)
        with (folder / f"seed{number}.npy").open("wb") as file:
            np.lib.format.write_array(file, array.T if transposed else array, version)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
