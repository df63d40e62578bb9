"""A stored page as bytes: a checksum, a table of whole numbers, then each strip's blocks and masks."""

from __future__ import annotations

import hashlib
from array import array
from collections.abc import Iterator
from io import BytesIO
from itertools import chain, islice

from scroller.pages.strip import LayerMask, Pool, StoredPage, Strip

_CHECK_SIZE = 16
_HEAD_SIZE = _CHECK_SIZE + 4


def _check(label: str, body: bytes | memoryview) -> bytes:
    digest = hashlib.sha256(label.encode())
    digest.update(body)
    return digest.digest()[:_CHECK_SIZE]


def encode(page: StoredPage, label: str) -> bytes:
    """The label goes into the checksum, so that one page's file cannot pass for another's."""
    table = array("i")
    packed: list[bytes] = []
    for strip in page:
        _write_strip(strip, table, packed)
    numbers = table.tobytes()
    body = b"".join((len(numbers).to_bytes(4, "little"), numbers, *packed))
    return _check(label, body) + body


def _write_strip(strip: Strip, table: array[int], packed: list[bytes]) -> None:
    def add(part: bytes) -> None:
        table.append(len(part))
        packed.append(part)

    table.extend((strip.width, strip.top, strip.bottom, strip.opaque_from, strip.resolution))
    table.extend((len(strip.masks), len(strip.later_runs)))
    add(strip.blocks)
    add(array("d", strip.roots).tobytes())
    add(array("d", chain.from_iterable(strip.pools)).tobytes())
    for mask in strip.masks:
        table.extend((mask.layer, mask.x, mask.y, mask.width, mask.height, mask.solid))
        add(mask.packed)
    for later in strip.later_runs:
        _write_strip(later, table, packed)


def decode(data: bytes, label: str) -> StoredPage | None:
    """None if the bytes are not exactly what `encode` gave for this label."""
    if data[:_CHECK_SIZE] != _check(label, memoryview(data)[_CHECK_SIZE:]):
        return None
    offset = _HEAD_SIZE + int.from_bytes(data[_CHECK_SIZE:_HEAD_SIZE], "little")
    table, packed = iter(array("i", data[_HEAD_SIZE:offset])), BytesIO(data)
    packed.seek(offset)
    return tuple(_read_strip(width, table, packed) for width in table)


def _read_strip(width: int, table: Iterator[int], packed: BytesIO) -> Strip:
    top, bottom, opaque_from, resolution, mask_count, later_count = islice(table, 6)
    blocks = packed.read(next(table))
    roots = tuple(array("d", packed.read(next(table))))
    numbers = array("d", packed.read(next(table)))
    pools = tuple(map(Pool, numbers[::3], numbers[1::3], numbers[2::3]))
    masks = []
    for _ in range(mask_count):
        layer, x, y, columns, rows, solid, size = islice(table, 7)
        masks.append(LayerMask(layer, x, y, columns, rows, bool(solid), packed.read(size)))
    later_runs = tuple(_read_strip(next(table), table, packed) for _ in range(later_count))
    return Strip(width, top, bottom, opaque_from, resolution, tuple(masks), blocks, roots, pools, later_runs)
