"""A replay as a file."""

from __future__ import annotations

import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from struct import Struct

from scroller.base.errors import ScrollerError
from scroller.base.files import output_file
from scroller.base.flush import flush_folder
from scroller.replay import blocks, layout
from scroller.replay.checks import check_tables
from scroller.replay.header import Header, decode_header
from scroller.replay.layout import Chunk
from scroller.replay.pieces import PackedPiece
from scroller.replay.replay import Replay
from scroller.replay.road import PackedRoad
from scroller.replay.table import Damage, Packed, require

SUFFIX = ".replay"
MAGIC = b"\x89Scroller\r\n\x1a"
LEAD = Struct(f"<{len(MAGIC)}sIII")
"""The magic, the version, and the length and CRC-32 of all that follows."""
_LARGEST_HEADER = 1_000_000
_STAGE_BLOCKS = ("timing", "rivals")
_OPTIONAL_BLOCKS = ("details", *_STAGE_BLOCKS)
"""Version 1 has none of these."""


class BrokenReplay(ScrollerError):
    """The file was read, and is damaged or no replay at all."""


class NewerReplay(ScrollerError):
    """The file is from a later release."""


def encode_replay(replay: Replay) -> bytes:
    road = replay.packed_road()
    named = [(blocks.HEADER, Packed(0, replay.header.encode())), (blocks.ROAD, road.heights)]
    for piece in road.pieces:
        named += (blocks.PIECE_FLOOR, piece.floor), (blocks.PIECE_PARTS, piece.parts)
    for chunk in replay.chunks:
        tables = zip(Chunk._fields, chunk, strict=True)
        named += [(name, table) for name, table in tables if table.rows or name not in _STAGE_BLOCKS]
    body = blocks.joined(named)
    return LEAD.pack(MAGIC, layout.VERSION, len(body), zlib.crc32(body)) + body


def write_replay(replay: Replay, path: Path) -> None:
    data = encode_replay(replay)
    with output_file(path, durable=True) as file:
        file.write(data)
    flush_folder(path.resolve().parent)


def read_replay(path: Path) -> Replay:
    """All of it is checked here, so that what is returned plays without fail."""
    with _explaining_faults(path):
        return _decode(_read_blocks(path))


def read_header(path: Path) -> Header:
    """Much quicker than `read_replay`: it tests the file's checksum, but unpacks no table."""
    with _explaining_faults(path):
        return _header(_read_blocks(path))


@contextmanager
def _explaining_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ScrollerError(f"Cannot read {path}: {error.strerror or error}.") from error
    except Damage as damage:
        raise BrokenReplay(f"The replay {path} is damaged: {damage}.") from damage


def _read_blocks(path: Path) -> Iterator[tuple[str, Packed]]:
    size = path.stat().st_size
    if not path.is_file():
        raise ScrollerError(f"Cannot read {path}: it is not a plain file.")
    with path.open("rb") as file:
        lead = file.read(LEAD.size)
        if not lead.startswith(MAGIC):
            raise BrokenReplay(f"{path} is not a Scroller replay.")
        if len(lead) < LEAD.size:
            raise Damage("it is cut short")
        _, version, length, checksum = LEAD.unpack(lead)
        if version > layout.VERSION:
            raise NewerReplay(
                f"The replay {path} is from a newer Scroller (format {version}). Update the game to play it."
            )
        if max(size, length) > layout.LARGEST_FILE:
            raise BrokenReplay(f"The replay {path} is over the limit of {layout.LARGEST_FILE // 10**6} MB.")
        body = file.read(length + 1)
    if len(body) < length:
        raise Damage("it is cut short")
    if not version or len(body) > length or zlib.crc32(body) != checksum:
        raise Damage("its checksum is wrong")
    return blocks.split(body, version)


def _header(named: Iterator[tuple[str, Packed]]) -> Header:
    name, (_, text) = next(named, ("", Packed(0, b"")))
    require(name == blocks.HEADER, "its header is missing")
    require(len(text) <= _LARGEST_HEADER, "its header is too long")
    return decode_header(text)


def _decode(named: Iterator[tuple[str, Packed]]) -> Replay:
    header = _header(named)
    by_name = defaultdict[str, list[Packed]](list)
    for name, block in named:
        by_name[name].append(block)

    def first(count: int, name: str) -> list[Packed]:
        require(len(by_name[name]) >= count, "a part is missing")
        return by_name[name][:count]

    piece_count = max(len(by_name[blocks.PIECE_FLOOR]), len(by_name[blocks.PIECE_PARTS]))
    pieces = map(PackedPiece, first(piece_count, blocks.PIECE_FLOOR), first(piece_count, blocks.PIECE_PARTS))
    road = PackedRoad(first(1, blocks.ROAD)[0], list(pieces))
    chunk_count = max(-(-header.ticks // layout.CHUNK_TICKS), 1)
    for name in _OPTIONAL_BLOCKS:
        by_name.setdefault(name, [Packed(0, b"")] * chunk_count)
    chunks = list(map(Chunk, *(first(chunk_count, name) for name in Chunk._fields)))
    check_tables(header, road, chunks)
    return Replay(header, chunks, lambda: road)
