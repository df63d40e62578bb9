"""Follows a world tick by tick, and gives its run as a replay."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial

from scroller.catalogue.loading import LoadedTheme
from scroller.replay import layout
from scroller.replay.chunk_writer import ChunkWriter, Words
from scroller.replay.header import Header, is_from_file, plain_name, theme_name
from scroller.replay.layout import Chunk
from scroller.replay.replay import Replay
from scroller.replay.road import RoadMeasurer
from scroller.sim.state import Event
from scroller.sim.world import TICK, World

SHORTEST_DRIVE = 5.0
"""Metres. A shorter run with no score has gone nowhere."""
_ROOM = 0.75
"""The share of the reader's limits at which recording stops; the rest is for the last chunks and the road."""
_ROAD_ROOM = 0.98


def longest_seconds(wheels: int) -> int:
    """The most that a replay holds of a vehicle with this many wheels. A crowded road can make it less."""
    columns = len(layout.car_table(wheels).columns) + len(layout.DETAILS.columns)
    cells_a_chunk = (layout.CHUNK_TICKS + 1) * columns
    ticks = _ROOM * layout.MOST_CELLS // cells_a_chunk * layout.CHUNK_TICKS
    return min(int(ticks * TICK), layout.LONGEST_SECONDS)


@dataclass(frozen=True)
class Snapshot:
    """A run as it stood at one moment. It is quick to take, and any thread can then make its replay."""

    recorder: Recorder
    went_somewhere: bool
    """Whether a control was used, and the car then travelled or scored."""
    is_cut_short: bool
    make_replay: Callable[[], Replay]

    @cached_property
    def replay(self) -> Replay:
        return self.make_replay()


class Recorder:
    """It keeps a run until the replay is full, which is after two hours at most."""

    def __init__(
        self,
        world: World,
        *,
        theme: LoadedTheme,
        driver_name: str | None = None,
        hour: float | None = None,
        weather: str | None = None,
    ) -> None:
        state, stage = world.state, world.stage
        if stage:
            hour = stage.hour if hour is None else hour
            weather = weather or stage.weather
        self.full = False
        self.is_cut_short = False
        """Whether the run has gone on after the replay was full."""
        self.was_driven = False
        """Whether any control has been used."""
        self._world, self._words = world, Words({None: 0})
        self._start = self._least = self._most = state.x
        self._wheels = len(state.wheels)
        self._header = partial(
            Header,
            theme=theme_name(theme),
            theme_from_file=is_from_file(theme),
            seed=world.seed,
            mode=world.mode.name,
            vehicle=plain_name(world.car.vehicle.name),
            driver=plain_name(driver_name) if driver_name else None,
            hour=None if hour is None else hour % 24,
            weather=plain_name(weather) if weather else None,
            wheels=self._wheels,
            tick_rate=round(1 / TICK),
            start=state.x,
            upgrades=dict(world.car.vehicle.livery.upgrades),
            has_pieces=bool(world.ground.terrain.pieces),
            paint=plain_name(paint) if (paint := world.car.vehicle.livery.paint) else None,
            stage=plain_name(stage.id) if stage else None,
            gates=state.status.gates,
            medal_times=state.status.medal_times,
            rivals=len(state.rivals),
        )
        self._writer = ChunkWriter(state, self._words)
        self._chunks: list[Chunk] = []
        self._packing: Iterator[None] | None = None
        self._being_packed: ChunkWriter | None = None
        self._ticks = self._bytes = self._cells = 0
        self._road = RoadMeasurer(world.ground, world.seed)
        self._last_snapshot: tuple[int, bool] | None = None

    def record(self, events: Sequence[Event]) -> None:
        """Call once after every step of the world, with what the step returned."""
        if self.full:
            self.is_cut_short = True
            return
        state, writer = self._world.state, self._writer
        if writer.ticks == layout.CHUNK_TICKS:
            self._packing, self._being_packed = self._pack_slowly(writer), writer
            writer = self._writer = ChunkWriter(writer.state, self._words)
        elif self._packing and next(self._packing, True):
            self._packing = None
        writer.add(state, events)
        self.was_driven = self.was_driven or any(state.controls)
        if state.x > self._most:
            self._most = state.x
        elif state.x < self._least:
            self._least = state.x
        self._ticks += 1
        if self._ticks == layout.LONGEST_TICKS:
            self.full = True

    def finish(self) -> Replay:
        """The run so far. Recording can go on afterwards."""
        return self.snapshot().replay

    def snapshot_if_changed(self) -> Snapshot | None:
        """None if there is nothing new since this was last called."""
        before, self._last_snapshot = self._last_snapshot, (self._ticks, self.is_cut_short)
        return None if before == self._last_snapshot else self.snapshot()

    def snapshot(self) -> Snapshot:
        words, chunks = Words(self._words), self._chunks.copy()
        writers = [writer.copy(words) for writer in (self._being_packed, self._writer) if writer]
        first_metre = math.floor(self._least) - layout.GROUND_MARGIN
        metres = range(first_metre, math.ceil(self._most) + layout.GROUND_MARGIN + 1)
        ticks, distance = self._ticks, self._most - self._start
        status = self._writer.state.status
        score = max(int(status.score), 0)

        def make_replay() -> Replay:
            newest = [Chunk(*filter(None, writer.packing())) for writer in writers]  # which can add words
            header = self._header(
                ticks=ticks,
                distance=distance,
                score=score,
                time=status.finish_time,
                splits=status.splits,
                ground_start=first_metre,
                words=[plain_name(word) for word in words if word is not None],
            )
            return Replay(header, chunks + newest, cache(partial(self._road.packed, metres)))

        went_somewhere = self.was_driven and (distance >= SHORTEST_DRIVE or score > 0)
        return Snapshot(self, went_somewhere, self.is_cut_short, make_replay)

    def _pack_slowly(self, writer: ChunkWriter) -> Iterator[None]:
        """Packs a full chunk a little at each tick, so that no frame pays for all of it."""
        tables = []
        for table in writer.packing():
            if table:
                tables.append(table)
            yield
        chunk = Chunk(*tables)
        self._chunks.append(chunk)
        self._being_packed = None
        self._bytes += sum(len(table.data) for table in chunk)
        self._cells += chunk.cells(self._wheels)
        if (
            self._bytes > _ROOM * layout.LARGEST_FILE
            or self._cells > _ROOM * layout.MOST_CELLS
            or self._most - self._least > _ROAD_ROOM * layout.LONGEST_ROAD
        ):
            self.full = True
