import json
import math
import os
import random
import zlib
from dataclasses import asdict

import numpy as np
import pytest
from support.replays import scripted

from scroller.base.errors import ScrollerError
from scroller.catalogue.loading import find_theme
from scroller.modes.replays import playback_of
from scroller.replay import layout
from scroller.replay.file import BLOCK, LEAD, MAGIC, encode_replay, read_replay, write_replay
from scroller.replay.table import Packed

REPLAY = scripted(ticks=250)
GOOD = encode_replay(REPLAY)
TABLES = [layout.GROUND, *[layout.car_table(3), layout.THINGS, layout.POWERS, layout.EVENTS] * 2]
CAR, THINGS = 1, 2


def forged(tables=(), version=1, **fields):
    """A file with a good checksum, and with these tables, by number, and header fields replaced."""
    blocks = [REPLAY.packed_ground(), *(table for chunk in REPLAY.chunks for table in chunk)]
    for number, table in dict(tables).items():
        blocks[number] = table
    blocks.insert(0, Packed(0, json.dumps(asdict(REPLAY.header) | fields).encode()))
    return sealed(b"".join(BLOCK.pack(rows, len(data)) + data for rows, data in blocks), version)


def sealed(body, version=1):
    return LEAD.pack(MAGIC, version, len(body), zlib.crc32(body)) + body


def steps_of(number):
    packed = [REPLAY.packed_ground(), *REPLAY.chunks[0], *REPLAY.chunks[1]][number]
    return TABLES[number].unpack(packed)


def with_cell(number, column, row, value):
    steps = steps_of(number)
    steps[column, row] = value
    return forged({number: TABLES[number].pack(steps)})


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "run.replay").write_bytes(data)
        return read_replay(tmp_path / "run.replay")

    return read


BAD_FILES = {
    "empty": (b"", "not a Scroller replay"),
    "foreign": (b"\x89PNG\r\n\x1a\n" + bytes(99), "not a Scroller replay"),
    "no lead": (GOOD[:14], "cut short"),
    "truncated": (GOOD[:-1], "cut short"),
    "padded": (GOOD + b"x", "checksum"),
    "flipped": (GOOD[:-1] + bytes([GOOD[-1] ^ 1]), "checksum"),
    "newer": (forged(version=2), "newer Scroller"),
    "nested": (sealed(BLOCK.pack(0, 99_999) + b"[" * 99_999), "header"),
    "nan": (forged(distance=math.nan), "distance"),
    "endless": (forged(ticks=10**12), "length"),
    "longer than it is": (forged(ticks=5000), "missing"),
    "escape codes": (forged(theme="\x1b[2J"), "theme"),
    "unlisted word": (forged(words=[]), "word"),
    "bomb": (forged({CAR: Packed(241, zlib.compress(bytes(5_000_000), wbits=-15))}), "not the size"),
    "claims too much": (forged({THINGS: Packed(2**31, b"")}), "more than any replay"),
    "too fast": (with_cell(CAR, 3, 5, 10**9), "speed is out of range"),
    "off the road": (with_cell(CAR, 0, 5, 10**9), "strays"),
    "cliff": (with_cell(0, 0, 5, 30_000), "too steep"),
    "crowd": (forged({THINGS: layout.THINGS.pack(np.repeat(steps_of(THINGS)[:, :1], 600, 1))}), "too many"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_is_named_and_explained(name, read):
    data, message = BAD_FILES[name]
    with pytest.raises(ScrollerError, match=message) as caught:
        read(data)
    assert "run.replay" in str(caught.value)


def test_oversized_missing_and_odd_paths(tmp_path):
    path = tmp_path / "big"
    path.write_bytes(GOOD)
    os.truncate(path, layout.LARGEST_FILE + 1)
    for each, message in (
        (path, "32 MB"),
        (tmp_path / "gone", "Cannot read"),
        (tmp_path, "not a plain file"),
    ):
        with pytest.raises(ScrollerError, match=message):
            read_replay(each)
    for each in (tmp_path, tmp_path / "no" / "folder"):
        with pytest.raises(ScrollerError, match="Cannot write"):
            write_replay(REPLAY, each)


def test_a_later_release_may_add_to_the_header_and_after_the_tables(read):
    assert read(sealed(forged(novelty=[1])[LEAD.size :] + BLOCK.pack(0, 1) + b"x")).score == REPLAY.score


def mutant(rng):
    way = rng.randrange(3)
    if way == 0:
        body = bytearray(GOOD[LEAD.size :])
        at = rng.randrange(len(body))
        body[at : at + rng.choice([0, 1, 1, 1, 9])] = rng.randbytes(rng.choice([0, 1, 1, 1, 9]))
        return sealed(bytes(body))
    if way == 1:
        odd = [
            None,
            True,
            0,
            -1,
            2,
            31,
            250,
            1e308,
            10**400,
            math.inf,
            "",
            "x.py",
            "\ud800",
            [],
            ["a"] * 9,
            {},
        ]
        return forged(**{rng.choice(list(asdict(REPLAY.header))): rng.choice(odd)})
    number = rng.randrange(len(TABLES))
    index = rng.randrange(len(TABLES[number].columns))
    column = TABLES[number].columns[index]
    value = rng.choice(
        [column.low * column.steps, column.high * column.steps, rng.randrange(-2, 90), -(2**62)]
    )
    return with_cell(number, index, rng.randrange(steps_of(number).shape[1]), value)


def numbers_in(value):
    if isinstance(value, tuple):
        return [number for each in value for number in numbers_in(each)]
    return [value] if isinstance(value, int | float) else []


def test_whatever_passes_a_good_checksum_is_refused_or_plays(read):
    rng, played, rounds = random.Random(6), 0, int(os.environ.get("SCROLLER_FUZZ", 300))
    for _ in range(rounds):
        try:
            replay = read(mutant(rng))
        except ScrollerError as error:
            assert "\n" not in str(error)
            continue
        playback = playback_of(replay, find_theme("desert"))
        played += 1
        while not playback.ended:
            events, state = playback.advance(rng.uniform(0, 0.5)), playback.state
            assert all(map(math.isfinite, numbers_in((state, *events, playback.ground(state.x)))))
            assert len(state.wheels) == len(playback.vehicle.axles)
            assert all(thing.kind in replay.header.words and thing.size > 0 for thing in state.things)
    assert rounds / 10 < played < rounds * 0.9
