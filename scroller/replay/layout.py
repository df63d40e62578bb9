"""What the format holds, and its limits.

A table's columns never change. New ones go in a table of their own, whose blocks older readers pass over.
"""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from scroller.replay.table import Column, Packed, Table

VERSION = 2
CHUNK_TICKS = 240
THING_TICKS = 3
"""Things and powers are sampled this many ticks apart, and at a chunk's last tick."""
GROUND_MARGIN = 160
"""Metres of road kept beyond the part that was driven, at a height a metre."""

LONGEST_SECONDS = 2 * 60 * 60
LONGEST_TICKS = LONGEST_SECONDS * 60
LARGEST_FILE = 32_000_000
MOST_CELLS = 40_000_000
"""Numbers in all of a file's tables, which bounds the time that it takes to check."""
MOST_WHEELS = 32
MOST_THINGS = 512
"""At one moment."""
MOST_POWERS = 16
MOST_EVENTS = 4096
"""In one chunk."""
MOST_WORDS = 1024
LONGEST_ROAD = 250_000
FARTHEST = 2e9
MOST_BLOCKS = 200_000
MOST_UPGRADES = 32
MOST_RIVALS = 8
MOST_GATES = 64
MOST_FLOOR_HEIGHTS = 1024
"""In one set piece."""
LARGEST_PIECE = 64_000
LARGEST_PIECES = 8_000_000
"""Bytes of JSON: for one set piece, and for all."""
CLOSEST_PIECES = 16.0
"""Metres from one's start to the next's, which bounds what a page has to draw."""

LANDING, RESCUE = "Landing", "Rescue"
"""The words for the two events that are not happenings."""

_SAMPLES = CHUNK_TICKS // THING_TICKS + 1
_X = Column("x", 128, 2, -FARTHEST, FARTHEST)
_Y = Column("y", 128, 2, -4096, 4096)
_WORD = Column("word", 1, 1, 0, MOST_WORDS)
_SAMPLE = Column("sample", 1, 2, 0, _SAMPLES - 1)

CAR_COLUMNS = (
    _X,
    _Y,
    Column("angle", 512, 2, -1e6, 1e6),
    Column("speed", 32, 1, -256, 256),
    Column("vertical speed", 32, 1, -256, 256),
    Column("gas", 32, 1, 0, 1),
    Column("brake", 32, 1, 0, 1),
    Column("fire", 1, 1, 0, 1),
    Column("bomb", 1, 1, 0, 1),
    Column("revs", 128, 1, 0, 8),
    Column("air time", 60, 2, 0, 7200),
    Column("righting", 1, 1, 0, 1),
    Column("score", 1, 1, 0, 1e12),
    Column("coin count", 1, 1, 0, 1e12),
    Column("fuel", 1024, 1, 0, 1),
    Column("combo", 1, 1, 0, 1e5),
    Column("spare car count", 1, 1, 0, 99),
    Column("wave", 1, 1, 0, 1e5),
    _WORD,
)
WHEEL_COLUMNS = (
    Column("wheel's x", 128, 1, -16, 16),
    Column("wheel's y", 128, 1, -16, 16),
    Column("wheel's angle", 64, 2, -1e8, 1e8),
    Column("wheel's contact", 1, 1, 0, 1),
    Column("wheel's slip", 4, 1, -256, 256),
)
"""A wheel's place is measured from the car's."""

DETAILS = Table(
    Column("spin", 16, 1, -256, 256),
    _WORD,
    Column("clock", 60, 2, 0, 1e6),
    Column("chain", 128, 1, 0, 1),
    Column("way to the next can", 4, 1, 0, 1e6),
)
"""More about the car, with a row for each of its own. Version 1 has none. The word is the crash's cause."""

TIMING = Table(
    Column("countdown", 60, 2, 0, 60),
    Column("place", 1, 1, 0, 99),
    Column("split count", 1, 1, 0, MOST_GATES),
    _WORD,
)
"""On a stage, a row for each of the car's. The word is the medal."""
RIVALS = Table(
    _X._replace(name="rival's x"),
    _Y,
    Column("rival's angle", 256, 2, -1e6, 1e6),
    Column("rival's rear spring", 64, 1, -2, 2),
    Column("rival's front spring", 64, 1, -2, 2),
    Column("rival's tread", 32, 2, -1e7, 1e7),
    Column("rival's brake", 2, 1, 0, 1),
    Column("rival's presence", 8, 1, 0, 1),
)
"""For each rival in turn, a row for each of the car's."""

THINGS = Table(
    Column("id's high half", 1, 1, -(2**31), 2**31 - 1),
    Column("id's low half", 1, 1, 0, 2**32 - 1),
    _WORD,
    _X,
    _Y,
    Column("thing's angle", 256, 2, -1e6, 1e6),
    Column("thing's size", 128, 1, 1 / 128, 64),
    Column("thing's mood", 512, 1, 0, 1),
    _SAMPLE,
    Column("stay", 1, 1, 1, _SAMPLES),
)
"""A row says how a thing is from `sample` on, for `stay` samples."""
POWERS = Table(_SAMPLE, _WORD, Column("power's share", 256, 1, 0, 1))
EVENTS = Table(
    Column("tick", 1, 1, 1, CHUNK_TICKS),
    _WORD,
    _X._replace(differences=1),
    _Y._replace(differences=1),
    Column("event's value", 64, 1, -1e5, 1e5),
    Column("air time", 60, 1, 0, 7200),
)
_GROUND = Column("ground", 512, 2, -96, 96)
GROUND = Table(_GROUND)
PIECE_FLOOR = Table(_GROUND, Column("line's height above the floor", 512, 2, 0, 192))


@cache
def car_table(wheels: int) -> Table:
    return Table(*CAR_COLUMNS, *WHEEL_COLUMNS * wheels)


class Chunk(NamedTuple):
    """A few seconds that can be read alone: its first tick repeats the last of the chunk before."""

    car: Packed
    things: Packed
    powers: Packed
    events: Packed
    details: Packed
    timing: Packed
    rivals: Packed

    def cells(self, wheels: int) -> int:
        tables = car_table(wheels), THINGS, POWERS, EVENTS, DETAILS, TIMING, RIVALS
        return sum(packed.rows * len(table.columns) for packed, table in zip(self, tables, strict=True))


def sample_count(ticks: int) -> int:
    return -(-ticks // THING_TICKS) + 1
