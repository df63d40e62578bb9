"""A replay as a file."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from struct import Struct

from scroller.base.errors import ScrollerError
from scroller.base.files import output_file
from scroller.base.flush import flush_folder
from scroller.replay import layout
from scroller.replay.checks import check_tables
from scroller.replay.header import Header, decode_header
from scroller.replay.layout import Chunk
from scroller.replay.replay import Replay
from scroller.replay.table import Damage, Packed

SUFFIX = ".replay"
MAGIC = b"\x89Scroller\r\n\x1a"
LEAD = Struct(f"<{len(MAGIC)}sIII")
"""The magic, the version, and the length and CRC-32 of all that follows."""
BLOCK = Struct("<II")
"""Before each block: its rows, and its length."""
_LARGEST_HEADER = 1_000_000


class BrokenReplay(ScrollerError):
    """The file was read, and is damaged or no replay at all."""


class NewerReplay(ScrollerError):
    """The file is from a later release."""


def encode_replay(replay: Replay) -> bytes:
    blocks = [Packed(0, replay.header.encode()), replay.packed_ground()]
    for chunk in replay.chunks:
        blocks += chunk
    body = b"".join([BLOCK.pack(rows, len(data)) + data for rows, data in blocks])
    return LEAD.pack(MAGIC, layout.VERSION, len(body), zlib.crc32(body)) + body


def write_replay(replay: Replay, path: Path) -> None:
    data = encode_replay(replay)
    with output_file(path, durable=True) as file:
        file.write(data)
    flush_folder(path.resolve().parent)


def read_replay(path: Path) -> Replay:
    """All of it is checked here, so that what is returned plays without fail."""
    with _explaining_faults(path):
        return _decode(_read_body(path))


def read_header(path: Path) -> Header:
    """Much quicker than `read_replay`: it tests the file's checksum, but unpacks no table."""
    with _explaining_faults(path):
        return _header(_blocks(_read_body(path)))


@contextmanager
def _explaining_faults(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ScrollerError(f"Cannot read {path}: {error.strerror or error}.") from error
    except Damage as damage:
        raise BrokenReplay(f"The replay {path} is damaged: {damage}.") from damage


def _read_body(path: Path) -> bytes:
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
    return body


def _blocks(body: bytes) -> Iterator[Packed]:
    offset = 0
    while offset + BLOCK.size <= len(body):
        rows, length = BLOCK.unpack_from(body, offset)
        offset += BLOCK.size + length
        yield Packed(rows, body[offset - length : offset])
    raise Damage("a part is missing")


def _header(blocks: Iterator[Packed]) -> Header:
    text = next(blocks).data
    if len(text) > _LARGEST_HEADER:
        raise Damage("its header is too long")
    return decode_header(text)


def _decode(body: bytes) -> Replay:
    blocks = _blocks(body)
    header, ground = _header(blocks), next(blocks)
    count = max(-(-header.ticks // layout.CHUNK_TICKS), 1)
    chunks = [Chunk(*[next(blocks) for _ in Chunk._fields]) for _ in range(count)]
    check_tables(header, ground, chunks)
    return Replay(header, chunks, lambda: ground)
