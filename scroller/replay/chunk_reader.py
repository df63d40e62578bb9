"""A chunk that has been opened: its states and events, made as they are asked for."""

from __future__ import annotations

from functools import cached_property, lru_cache

import numpy as np

from scroller.replay import layout
from scroller.replay.header import Header
from scroller.replay.layout import THING_TICKS, Chunk
from scroller.replay.table import Numbers, Packed, Table
from scroller.sim.between import between, things_between
from scroller.sim.state import (
    CAUSES,
    MEDALS,
    Controls,
    Event,
    Happening,
    Landing,
    Rescue,
    RivalState,
    State,
    Status,
    Thing,
    Wheel,
)

_CAR, _WHEEL = len(layout.CAR_COLUMNS), len(layout.WHEEL_COLUMNS)
_COLUMN = {column.name: index for index, column in enumerate(layout.CAR_COLUMNS)}
_KEPT = 8


def _numbers(table: Table, packed: Packed) -> Numbers:
    return table.numbers(table.unpack(packed))


def first_pedal_row(header: Header, chunk: Chunk) -> int | None:
    """The first of the chunk's ticks in which a pedal is down, if one ever is."""
    car = layout.car_table(header.wheels).unpack(chunk.car)
    rows = np.flatnonzero(car[_COLUMN["gas"]] | car[_COLUMN["brake"]])
    return int(rows[0]) if len(rows) else None


class ChunkReader:
    """Gives every kind as it was recorded. Whatever shows or sounds them passes over those that it lacks."""

    def __init__(self, header: Header, chunk: Chunk, first_tick: int) -> None:
        self._chunk, self._first_tick, self._rate = chunk, first_tick, header.tick_rate
        self._words = ["", *header.words]
        self._car = _numbers(layout.car_table(header.wheels), chunk.car).T
        self._details = _numbers(layout.DETAILS, chunk.details).T
        self._header = header
        self._timing = _numbers(layout.TIMING, chunk.timing).T
        self._rivals = _numbers(layout.RIVALS, chunk.rivals).T
        self._last = chunk.car.rows - 1
        self._state = lru_cache(_KEPT)(self._read_state)
        self._sample = lru_cache(_KEPT)(self._read_sample)
        self._thing = lru_cache(2 * layout.MOST_THINGS)(self._read_thing)

    def state_at(self, tick: float, things: bool) -> State:
        whole = int(tick)
        state = self._state(whole)
        if tick > whole:
            state = between(state, self._state(whole + 1), tick - whole)
        return state._replace(things=self._things_at(tick)) if things and self._chunk.things.rows else state

    @cached_property
    def events(self) -> list[tuple[int, Event]]:
        """Each with the tick, counted from the run's start, that brought it."""
        events: list[tuple[int, Event]] = []
        for tick, word, x, y, value, air_time in _numbers(layout.EVENTS, self._chunk.events).T.tolist():
            kind, when = self._words[int(word)], self._first_tick + int(tick)
            if kind == layout.LANDING:
                events.append((when, Landing(x, y, value, air_time)))
            elif kind == layout.RESCUE:
                events.append((when, Rescue(x, bool(value))))
            elif kind:
                events.append((when, Happening(kind, x, y, value)))
        return events

    def _read_state(self, tick: int) -> State:
        row = self._car[tick].tolist()
        x, y, angle, vx, vy, gas, brake, fire, bomb, revs, air_time, righting = row[:12]
        score, coins, fuel, combo, spare_cars, wave, word = row[12:_CAR]
        wheels = [
            Wheel(x + row[at], y + row[at + 1], row[at + 2], bool(row[at + 3]), row[at + 4])
            for at in range(_CAR, len(row), _WHEEL)
        ]
        powers = self._powers.get(self._sample_before(tick), ())
        ended = self._words[int(word)] or None
        seconds = (self._first_tick + tick) / self._rate
        if len(self._details):
            spin, cause_word, clock, chain, next_fuel = self._details[tick].tolist()
            cause = self._words[int(cause_word)] or None
        else:
            # Version 1. Its clock ran from the start, and it knew only one kind of crash.
            spin, clock, chain, next_fuel = self._spin_from_angles(tick), seconds, float(combo > 0), 0.0
            cause = ended if ended in CAUSES else None
        status = Status(
            score=int(score),
            coins=int(coins),
            fuel=fuel,
            combo=int(combo),
            spare_cars=int(spare_cars),
            wave=int(wave),
            powers=powers,
            ended=ended,
            cause=cause,
            clock=clock,
            chain=chain,
            next_fuel=next_fuel,
        )
        if len(self._timing):
            status = self._with_timing(status, tick)
        rivals = [RivalState(*row) for row in self._rivals[tick :: self._last + 1].tolist()]
        controls = Controls(gas, brake, bool(fire), bool(bomb))
        return State(
            seconds,
            x,
            y,
            angle,
            vx,
            vy,
            tuple(wheels),
            controls,
            revs,
            air_time,
            bool(righting),
            (),
            status,
            spin,
            tuple(rivals),
        )

    def _with_timing(self, status: Status, tick: int) -> Status:
        countdown, place, split_count, word = self._timing[tick].tolist()
        header, medal = self._header, self._words[int(word)]
        status = status._replace(
            countdown=countdown,
            place=int(place),
            splits=header.splits[: int(split_count)],
            medal=medal if medal in MEDALS else None,
            gates=header.gates,
            medal_times=header.medal_times,
        )
        # The clock is stored in whole ticks, but a finish falls between two.
        return status._replace(clock=status.finish_time or status.clock)

    def _spin_from_angles(self, tick: int) -> float:
        before, after = max(tick - 1, 0), min(tick + 1, self._last)
        angles = self._car[:, _COLUMN["angle"]]
        return float(angles[after] - angles[before]) * self._rate / max(after - before, 1)

    def _sample_before(self, tick: float) -> int:
        return layout.sample_count(self._last) - 1 if tick >= self._last else int(tick // THING_TICKS)

    @cached_property
    def _powers(self) -> dict[int, tuple[tuple[str, float], ...]]:
        powers: dict[int, tuple[tuple[str, float], ...]] = {}
        for sample, word, share in _numbers(layout.POWERS, self._chunk.powers).T.tolist():
            if name := self._words[int(word)]:
                powers[int(sample)] = (*powers.get(int(sample), ()), (name, share))
        return powers

    def _things_at(self, tick: float) -> tuple[Thing, ...]:
        sample = self._sample_before(tick)
        earlier, since = self._sample(sample), sample * THING_TICKS
        if tick == since or tick >= self._last:
            return earlier
        # One that is in only one of the samples is left out, rather than shown hanging still.
        known = {thing.id for thing in earlier}
        later = tuple([thing for thing in self._sample(sample + 1) if thing.id in known])
        return things_between(earlier, later, (tick - since) / min(THING_TICKS, self._last - since))

    @cached_property
    def _things(self) -> Numbers:
        return _numbers(layout.THINGS, self._chunk.things)

    def _read_sample(self, sample: int) -> tuple[Thing, ...]:
        """A thing that has not changed is the same object as in the sample before."""
        table = self._things
        rows = ((table[-2] <= sample) & (sample < table[-2] + table[-1])).nonzero()[0].tolist()
        return tuple(filter(None, map(self._thing, rows)))

    def _read_thing(self, row: int) -> Thing | None:
        high, low, word, x, y, angle, size, mood, _, _ = self._things[:, row].tolist()
        kind = self._words[int(word)]
        return Thing(int(high) << 32 | int(low), kind, x, y, angle, size, mood) if kind else None
