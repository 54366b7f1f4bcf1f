"""Gives a driver script the matrices that Peer.java exchanges.

A file holds little-endian doubles: the row count, the column count, then the rows.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

T = TypeVar("T")
folder = Path(sys.argv[1])
arguments = sys.argv[2:]


def read(name: str) -> NDArray[np.float64]:
    cells = np.fromfile(folder / f"{name}.in", "<f8")
    return cells[2:].reshape(int(cells[0]), int(cells[1]))


def output(name: str, value: ArrayLike) -> None:
    cells = np.atleast_1d(np.asarray(value, "<f8"))
    shape = [len(cells), cells.size // len(cells)]
    np.concatenate([shape, cells.ravel()]).astype("<f8").tofile(folder / f"{name}.out")


def timed(call: Callable[[], T]) -> T:
    """Outputs the shortest time of a call as "seconds". Stops as Stopwatch.java does."""
    times: list[float] = []
    while True:
        start = time.perf_counter()
        result = call()
        times.append(time.perf_counter() - start)
        if len(times) == 200 or sum(times) >= 4:
            output("seconds", min(times))
            return result
        del result
