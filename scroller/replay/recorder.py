"""Follows a world tick by tick, and gives its run as a replay."""

from __future__ import annotations

import math
import time
from collections.abc import Iterator, Sequence
from functools import cache, partial

import numpy as np

from scroller.replay import layout
from scroller.replay.header import Header, is_from_file, plain_name, theme_name
from scroller.replay.layout import Chunk
from scroller.replay.replay import Replay
from scroller.replay.table import Packed
from scroller.replay.take import Take, Words
from scroller.sim.state import Event
from scroller.sim.world import TICK, World
from scroller.theme.catalogue import Found
from scroller.theme.ground import Ground
from scroller.theme.terrain import Terrain

_ROOM = 0.75
"""The share of the reader's limits at which recording stops; the rest is for the last chunks and the road."""
_HEIGHTS_AT_ONCE = 32


class Recorder:
    """It keeps the first two hours. Then `full` is set, and the rest is passed over."""

    def __init__(
        self,
        world: World,
        *,
        theme: Found,
        driver_name: str | None = None,
        hour: float | None = None,
        weather: str | None = None,
    ) -> None:
        state = world.state
        self.full = False
        self._world, self._words = world, Words({None: 0})
        self._start = self._least = self._most = state.x
        self._wheels = len(state.wheels)
        self._header = partial(
            Header,
            theme=theme_name(theme),
            theme_from_file=is_from_file(theme),
            seed=world.seed,
            mode=world.mode,
            vehicle=plain_name(world.car.vehicle.name),
            driver=plain_name(driver_name) if driver_name else None,
            hour=None if hour is None else hour % 24,
            weather=plain_name(weather) if weather else None,
            wheels=self._wheels,
            tick_rate=round(1 / TICK),
            start=state.x,
        )
        self._take = Take(state, self._words)
        self._chunks: list[Chunk] = []
        self._packing: Iterator[None] | None = None
        self._ticks = self._bytes = self._cells = 0

    def record(self, events: Sequence[Event]) -> None:
        """Call once after every step of the world, with what the step returned."""
        if self.full:
            return
        state, take = self._world.state, self._take
        if take.ticks == layout.CHUNK_TICKS:
            self._packing = self._shelve(take)
            take = self._take = Take(take.state, self._words)
        elif self._packing and next(self._packing, True):
            self._packing = None
        take.add(state, events)
        if state.x > self._most:
            self._most = state.x
        elif state.x < self._least:
            self._least = state.x
        self._ticks += 1
        if self._ticks == layout.LONGEST_TICKS:
            self.full = True

    def finish(self) -> Replay:
        """The run so far. Recording can go on afterwards."""
        for _ in self._packing or ():
            pass
        last = Chunk(*filter(None, self._take.packing()))
        first_metre = math.floor(self._least) - layout.GROUND_MARGIN
        metres = range(first_metre, math.ceil(self._most) + layout.GROUND_MARGIN + 1)
        header = self._header(
            ticks=self._ticks,
            distance=self._most - self._start,
            score=max(int(self._take.state.status.score), 0),
            ground_start=first_metre,
            words=[plain_name(word) for word in self._words if word is not None],
        )
        ground = cache(partial(_measure_ground, self._world.ground.terrain, header.seed, metres))
        return Replay(header, [*self._chunks, last], ground)

    def _shelve(self, take: Take) -> Iterator[None]:
        """Packs a full take a little at each tick, so that no frame pays for all of it."""
        tables = []
        for table in take.packing():
            if table:
                tables.append(table)
            yield
        chunk = Chunk(*tables)
        self._chunks.append(chunk)
        self._bytes += sum(len(table.data) for table in chunk)
        self._cells += chunk.cells(self._wheels)
        if self._bytes > _ROOM * layout.LARGEST_FILE or self._cells > _ROOM * layout.MOST_CELLS:
            self.full = True


def _measure_ground(terrain: Terrain, seed: int, metres: range) -> Packed:
    # A ground of its own, since this runs on whichever thread writes the file.
    height, heights = Ground(terrain, seed).height, np.empty((1, len(metres)))
    for first in range(0, len(metres), _HEIGHTS_AT_ONCE):
        some = slice(first, first + _HEIGHTS_AT_ONCE)
        heights[0, some] = [height(x) for x in metres[some]]
        time.sleep(0)  # offers the GIL to the frame's thread
    return layout.GROUND.pack(layout.GROUND.rounded(heights))
