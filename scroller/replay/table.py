"""A table of numbers as a few bytes: rounded, differenced down each column, then deflated."""

from __future__ import annotations

import zlib
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Numbers: TypeAlias = NDArray[np.float64]
Steps: TypeAlias = NDArray[np.int64]
"""Both hold one column of the table in each of their rows."""

_ESCAPE = -128
_WRONG_SIZE = "a table is not the size that it claims"


class Damage(Exception):
    """Says what is wrong with a replay's contents."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise Damage(fault)


def inflated(data: bytes, most_bytes: int) -> bytes:
    """Undoes raw DEFLATE, and never makes more than `most_bytes` and one."""
    inflater = zlib.decompressobj(wbits=-15)
    try:
        raw = inflater.decompress(data, most_bytes + 1)
    except zlib.error:
        raise Damage("a table cannot be unpacked") from None
    require(inflater.eof and len(raw) <= most_bytes, _WRONG_SIZE)
    return raw


class Column(NamedTuple):
    name: str
    steps: int
    """To the unit."""
    differences: int
    """1 makes a constant into zeros, and 2 a steady motion."""
    low: float
    high: float


class Packed(NamedTuple):
    rows: int
    data: bytes


class Table:
    def __init__(self, *columns: Column) -> None:
        self.columns = columns
        self._steps = np.array([[column.steps] for column in columns], np.float64)
        self._low = np.array([[round(column.low * column.steps)] for column in columns], np.int64)
        self._high = np.array([[round(column.high * column.steps)] for column in columns], np.int64)
        self._twice = np.flatnonzero([column.differences == 2 for column in columns])

    def rounded(self, numbers: Numbers) -> Steps:
        """Held within each column's limits, so that whatever is recorded can be read."""
        scaled = np.rint(numbers * self._steps)
        scaled[np.isnan(scaled)] = 0
        return scaled.clip(self._low, self._high).astype(np.int64)

    def numbers(self, steps: Steps) -> Numbers:
        return steps / self._steps

    def pack(self, steps: Steps) -> Packed:
        if not steps.size:
            return Packed(0, b"")
        changes = np.diff(steps, prepend=0)
        changes[self._twice] = np.diff(changes[self._twice], prepend=0)
        is_large = np.abs(changes) > 127
        large = changes[is_large]
        small = changes.astype(np.int8)
        small[is_large] = _ESCAPE
        # With the sign in the lowest bit and like bytes together, the high bytes are long runs of zeros.
        planes = ((large << 1) ^ (large >> 63)).astype("<i8").view(np.uint8).reshape(-1, 8).T
        deflater = zlib.compressobj(wbits=-15, strategy=zlib.Z_RLE)
        return Packed(
            steps.shape[1], deflater.compress(small.tobytes() + planes.tobytes()) + deflater.flush()
        )

    def unpack(self, packed: Packed) -> Steps:
        cells = packed.rows * len(self.columns)
        if not cells:
            return np.zeros((len(self.columns), 0), np.int64)
        raw = inflated(packed.data, 9 * cells)
        small = np.frombuffer(raw[:cells], np.int8)
        escapes = np.flatnonzero(small == _ESCAPE)
        require(len(raw) == cells + 8 * len(escapes), _WRONG_SIZE)
        large = np.frombuffer(raw[cells:], np.uint8).reshape(8, -1).T.copy().view("<u8").ravel()
        changes = small.astype(np.int64)
        changes[escapes] = (large >> 1).astype(np.int64) ^ -(large & 1).astype(np.int64)
        steps = changes.reshape(-1, packed.rows).cumsum(axis=1)
        steps[self._twice] = steps[self._twice].cumsum(axis=1)
        outside = (steps < self._low) | (steps > self._high)
        if outside.any():
            raise Damage(f"its {self.columns[int(outside.any(axis=1).argmax())].name} is out of range")
        return steps
