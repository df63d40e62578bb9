"""Writes a PNG from bands of rows. Libraries want the whole picture in memory, and use one core."""

from __future__ import annotations

import struct
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import BinaryIO, TypeAlias

import numpy as np
from numpy.typing import NDArray

PaintRows: TypeAlias = Callable[[int, int], NDArray[np.uint32]]
"""Gives Cairo's pixels from one row up to another."""

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS = 8
_RGB = 2
_FILTER_SUB = 1
_BAND_PIXELS = 2_000_000
_THREADS = 2
_COMPRESSION_LEVEL = 4


def write_png(paint: PaintRows, size: tuple[int, int], file: BinaryIO) -> None:
    def chunk(kind: bytes, data: bytes) -> None:
        file.write(struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data)))

    file.write(_SIGNATURE)
    chunk(b"IHDR", struct.pack(">IIBBxxx", *size, _BITS, _RGB))
    compressor = zlib.compressobj(_COMPRESSION_LEVEL)
    for lines in _bands(paint, *size):
        chunk(b"IDAT", compressor.compress(lines.data))
    chunk(b"IDAT", compressor.flush())
    chunk(b"IEND", b"")


def _bands(paint: PaintRows, width: int, height: int) -> Iterator[NDArray[np.uint8]]:
    """The bands in order, with a few painted ahead. Cairo, numpy and zlib all release the GIL."""
    rows = _BAND_PIXELS // width
    ahead: deque[Future[NDArray[np.uint8]]] = deque()
    with ThreadPoolExecutor(_THREADS) as pool:
        for top in range(0, height, rows):
            ahead.append(pool.submit(_scanlines, paint, top, min(top + rows, height)))
            if len(ahead) > _THREADS:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()


def _scanlines(paint: PaintRows, top: int, bottom: int) -> NDArray[np.uint8]:
    """Rows in PNG's Sub filter: each pixel less the one to its left, which is mostly the same colour."""
    pixels = paint(top, bottom).view(np.uint8)
    lines = np.empty((len(pixels), 1 + pixels.shape[1] // 4 * 3), np.uint8)
    lines[:, 0] = _FILTER_SUB
    lines[:, 1:4] = pixels[:, 2::-1]  # Cairo's order is blue, green, red
    steps = pixels[:, 4:] - pixels[:, :-4]
    for channel in range(3):
        lines[:, 4 + channel :: 3] = steps[:, 2 - channel :: 4]
    return lines
