"""The named blocks that make up a replay's file. A reader takes the names that it knows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, cycle
from struct import Struct

from scroller.replay import layout
from scroller.replay.table import Damage, Packed, require

HEADER, ROAD, PIECE_FLOOR, PIECE_PARTS = "header", "road", "floor", "piece"
"""The blocks of a chunk are named as `Chunk`'s fields are."""

_LEAD = Struct("<IIB")
"""Before each block: its rows, its length, and the length of its name, which comes next."""
_LEAD_OF_VERSION_1 = Struct("<II")


def joined(blocks: Iterable[tuple[str, Packed]]) -> bytes:
    return b"".join(
        [_LEAD.pack(rows, len(data), len(name)) + name.encode() + data for name, (rows, data) in blocks]
    )


def split(body: bytes, version: int) -> Iterator[tuple[str, Packed]]:
    """Each block with its name. Those of version 1 have none, and are known by their order."""
    order = chain((HEADER, ROAD), cycle(("car", "things", "powers", "events")))
    lead, offset = _LEAD_OF_VERSION_1 if version == 1 else _LEAD, 0
    for _ in range(layout.MOST_BLOCKS):
        if offset + lead.size > len(body):
            return
        if version == 1:
            rows, length = lead.unpack_from(body, offset)
            name, start = next(order), offset + lead.size
        else:
            rows, length, name_length = lead.unpack_from(body, offset)
            start = offset + lead.size + name_length
            name = body[start - name_length : start].decode("latin-1")
        offset = start + length
        require(offset <= len(body), "a part is missing")
        yield name, Packed(rows, body[start:offset])
    raise Damage("it has too many parts")
