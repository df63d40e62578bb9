"""A recorded run, seen at any moment."""

from __future__ import annotations

import math
from array import array
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

from scroller.base.maths import clamp
from scroller.replay import layout
from scroller.replay.chunk_reader import ChunkReader
from scroller.replay.header import Header
from scroller.replay.layout import CHUNK_TICKS, Chunk
from scroller.replay.table import Packed
from scroller.sim.state import Event, State
from scroller.terrain.survey import Survey
from scroller.theme.page import Profile

_READERS_KEPT = 3
_GROUND_PROBES = 400
_SAME_GROUND = 0.01


class Replay:
    """It stays packed; only the few seconds that are being looked at are opened."""

    def __init__(self, header: Header, chunks: Sequence[Chunk], ground: Callable[[], Packed]) -> None:
        self.header, self.chunks, self.packed_ground = header, chunks, ground
        self.theme, self.seed, self.mode = header.theme, header.seed, header.mode
        self.vehicle, self.driver = header.vehicle, header.driver
        self.hour, self.weather = header.hour, header.weather
        self.start, self.distance, self.score = header.start, header.distance, header.score
        self.seconds = header.ticks / header.tick_rate
        self._reader = lru_cache(_READERS_KEPT)(self._open_chunk)

    def state_at(self, seconds: float, things: bool = True) -> State:
        """Before the start and after the end, it stands still."""
        tick = self._tick(seconds)
        number = min(int(tick // CHUNK_TICKS), len(self.chunks) - 1)
        return self._reader(number).state_at(tick - number * CHUNK_TICKS, things)

    def events_between(self, since: float, until: float) -> list[Event]:
        """Those after `since`, up to and including `until`."""
        first, last = int(self._tick(since)), int(self._tick(until))
        return [
            event
            for number in range(first // CHUNK_TICKS, (last - 1) // CHUNK_TICKS + 1)
            for tick, event in self._reader(number).events
            if first < tick <= last
        ]

    @cached_property
    def survey(self) -> Survey:
        """The road that was driven."""
        heights = layout.GROUND.numbers(layout.GROUND.unpack(self.packed_ground()))
        return Survey(self.header.ground_start, 1.0, array("f", heights.astype("f").tobytes()))

    def was_driven_on(self, ground: Profile, since: float = -math.inf, until: float = math.inf) -> bool:
        """Whether this is the stored road, judged at a few hundred places between `since` and `until`."""
        start, heights = self.survey.start, self.survey.heights
        metres = range(math.ceil(max(since - start, 0)), int(min(until - start, len(heights))))
        probes = metres[:: len(metres) // _GROUND_PROBES + 1]
        return all(abs(ground(start + metre) - heights[metre]) < _SAME_GROUND for metre in probes)

    def _tick(self, seconds: float) -> float:
        # Rounded, so that a time that is a whole number of ticks is not taken for a hair less.
        return round(clamp(seconds * self.header.tick_rate, 0, self.header.ticks), 6)

    def _open_chunk(self, number: int) -> ChunkReader:
        return ChunkReader(self.header, self.chunks[number], number * CHUNK_TICKS)
