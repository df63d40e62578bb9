"""A stored page as bytes: a checksum, a table of whole numbers, then the compressed masks."""

from __future__ import annotations

import hashlib
from array import array
from collections.abc import Iterator
from itertools import islice

import numpy as np

from scroller.pages.strip import Piece, StoredPage, Strip, Table, Tiling

_CHECK_SIZE = 16
_HEAD_SIZE = _CHECK_SIZE + 4


def _check(label: str, body: bytes | memoryview) -> bytes:
    digest = hashlib.sha256(label.encode())
    digest.update(body)
    return digest.digest()[:_CHECK_SIZE]


def encode(page: StoredPage, label: str) -> bytes:
    """The label goes into the checksum, so that one page's file cannot pass for another's."""
    table = array("i")
    for strip in page:
        pitch, *parts = strip.tiling
        table.extend((strip.width, strip.top, strip.bottom, strip.opaque_from, len(strip.pieces), pitch))
        for piece in strip.pieces:
            table.extend((*piece[:-1], len(piece.packed)))
        for part in parts:
            table.extend(part.shape)
            table.frombytes(part.tobytes())
    numbers = table.tobytes()
    masks = (piece.packed for strip in page for piece in strip.pieces)
    body = b"".join((len(numbers).to_bytes(4, "little"), numbers, *masks))
    return _check(label, body) + body


def decode(data: bytes, label: str) -> StoredPage | None:
    """None if the bytes are not exactly what `encode` gave for this label."""
    if data[:_CHECK_SIZE] != _check(label, memoryview(data)[_CHECK_SIZE:]):
        return None
    offset = _HEAD_SIZE + int.from_bytes(data[_CHECK_SIZE:_HEAD_SIZE], "little")
    table = iter(array("i", data[_HEAD_SIZE:offset]))
    strips = []
    for width in table:
        top, bottom, opaque_from, piece_count, pitch = islice(table, 5)
        pieces = []
        for _ in range(piece_count):
            layer, x, y, columns, rows, solid, size = islice(table, 7)
            pieces.append(Piece(layer, x, y, columns, rows, solid, data[offset : offset + size]))
            offset += size
        tiling = Tiling(pitch, _part(table), _part(table))
        strips.append(Strip(width, top, bottom, opaque_from, tuple(pieces), tiling))
    return tuple(strips)


def _part(table: Iterator[int]) -> Table:
    rows, across = islice(table, 2)
    return np.fromiter(table, np.int32, rows * across).reshape(rows, across)
