"""A stored page as bytes: a checksum, a table of whole numbers, then each strip's blocks and masks."""

from __future__ import annotations

import hashlib
from array import array
from itertools import islice

from scroller.pages.strip import LayerMask, StoredPage, Strip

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
        table.extend((strip.width, strip.top, strip.bottom, strip.opaque_from, strip.resolution))
        table.extend((len(strip.blocks), len(strip.masks)))
        for mask in strip.masks:
            table.extend((mask.layer, mask.x, mask.y, mask.width, mask.height, mask.solid))
            table.append(len(mask.packed))
    numbers = table.tobytes()
    packed = (part for strip in page for part in (strip.blocks, *(mask.packed for mask in strip.masks)))
    body = b"".join((len(numbers).to_bytes(4, "little"), numbers, *packed))
    return _check(label, body) + body


def decode(data: bytes, label: str) -> StoredPage | None:
    """None if the bytes are not exactly what `encode` gave for this label."""
    if data[:_CHECK_SIZE] != _check(label, memoryview(data)[_CHECK_SIZE:]):
        return None
    offset = _HEAD_SIZE + int.from_bytes(data[_CHECK_SIZE:_HEAD_SIZE], "little")
    table = iter(array("i", data[_HEAD_SIZE:offset]))
    strips = []
    for width in table:
        top, bottom, opaque_from, resolution, size, mask_count = islice(table, 6)
        blocks = data[offset : offset + size]
        offset += size
        masks = []
        for _ in range(mask_count):
            layer, x, y, columns, rows, solid, size = islice(table, 7)
            packed = data[offset : offset + size]
            masks.append(LayerMask(layer, x, y, columns, rows, bool(solid), packed))
            offset += size
        strips.append(Strip(width, top, bottom, opaque_from, resolution, tuple(masks), blocks))
    return tuple(strips)
