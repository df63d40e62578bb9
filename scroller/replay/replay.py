"""A recorded run, seen at any moment."""

from __future__ import annotations

import math
from array import array
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

from scroller.base.maths import clamp
from scroller.replay import layout
from scroller.replay.chunk_reader import ChunkReader, first_pedal_row
from scroller.replay.header import Header
from scroller.replay.layout import CHUNK_TICKS, Chunk
from scroller.replay.pieces import are_same_pieces, unpack_piece
from scroller.replay.road import PackedRoad
from scroller.sim.state import Event, State
from scroller.terrain.road import Road
from scroller.terrain.survey import Survey

_READERS_KEPT = 3
_GROUND_PROBES = 400
_SAME_GROUND = 0.01


class Replay:
    """It stays packed; only the few seconds that are being looked at are opened."""

    def __init__(self, header: Header, chunks: Sequence[Chunk], road: Callable[[], PackedRoad]) -> None:
        self.header, self.chunks, self.packed_road = header, chunks, road
        self.theme, self.seed, self.mode = header.theme, header.seed, header.mode
        self.vehicle, self.driver = header.vehicle, header.driver
        self.hour, self.weather = header.hour, header.weather
        self.start, self.distance, self.score = header.start, header.distance, header.score
        self.stage, self.time, self.splits = header.stage, header.time, header.splits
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
    def first_pedal(self) -> float:
        """How many seconds passed before a pedal was pressed. 0 if none ever was."""
        for number, chunk in enumerate(self.chunks):
            if (row := first_pedal_row(self.header, chunk)) is not None:
                return max(number * CHUNK_TICKS + row - 1, 0) / self.header.tick_rate
        return 0.0

    @cached_property
    def survey(self) -> Survey:
        """The road that was driven."""
        road = self.packed_road()
        heights = array("f", layout.GROUND.numbers(layout.GROUND.unpack(road.heights)).astype("f").tobytes())
        return Survey(self.header.ground_start, 1.0, heights, tuple(map(unpack_piece, road.pieces)))

    def was_driven_on(self, road: Road, since: float = -math.inf, until: float = math.inf) -> bool:
        """Whether this is the stored road between `since` and `until`.

        It is judged by every set piece, and by the height at a few hundred places.
        """
        survey = self.survey
        since, until = max(since, survey.start), min(until, survey.end)
        metres = range(math.ceil(since - survey.start), math.floor(until - survey.start) + 1)
        return all(
            abs(road.height(survey.start + metre) - survey.heights[metre]) < _SAME_GROUND
            for metre in metres[:: len(metres) // _GROUND_PROBES + 1]
        ) and are_same_pieces(survey.features(since, until), road.features(since, until), _SAME_GROUND)

    def _tick(self, seconds: float) -> float:
        # Rounded, so that a time that is a whole number of ticks is not taken for a hair less.
        return round(clamp(seconds * self.header.tick_rate, 0, self.header.ticks), 6)

    def _open_chunk(self, number: int) -> ChunkReader:
        return ChunkReader(self.header, self.chunks[number], number * CHUNK_TICKS)
