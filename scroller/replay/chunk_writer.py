"""The chunk that is being recorded: raw numbers, until it is packed."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Sequence
from struct import Struct, pack

import numpy as np

from scroller.replay import layout
from scroller.replay.table import Numbers, Packed, Steps, Table
from scroller.sim.state import Event, Landing, Rescue, State, Thing

_CAR = len(layout.CAR_COLUMNS)
_WHEEL = len(layout.WHEEL_COLUMNS)
_THING_FIELDS = 6
_details_row = Struct(f"{len(layout.DETAILS.columns)}d").pack
_timing_row = Struct(f"{len(layout.TIMING.columns)}d").pack
_rival_row = Struct(f"{len(layout.RIVALS.columns)}d").pack


class Words(dict[str | None, int]):
    """Numbers each name when it is first met. 0 stands for none."""

    def __missing__(self, word: str | None) -> int:
        if word is None or len(self) > layout.MOST_WORDS:
            return 0
        self[word] = number = len(self)
        return number


class ChunkWriter:
    def __init__(self, state: State, words: Words) -> None:
        self.ticks = -1
        self._words, self._wheels = words, len(state.wheels)
        self._row = Struct(f"{_CAR + _WHEEL * self._wheels}d").pack
        self._car: list[bytes] = []
        self._details: list[bytes] = []
        self._timing: list[bytes] = []
        self._rivals: list[list[bytes]] = [[] for _ in state.rivals]
        self._samples: list[tuple[bytes, bytes]] = []
        self._sampled: tuple[Thing, ...] = ()
        self._powers: list[tuple[float, ...]] = []
        self._events: list[tuple[float, ...]] = []
        self.add(state, ())

    def add(self, state: State, events: Sequence[Event]) -> None:
        self.ticks += 1
        self.state = state
        status = state.status
        row = [state.x, state.y, state.angle, state.vx, state.vy, *state.controls]
        row += state.revs, state.air_time, state.righting
        row += status.score, status.coins, status.fuel, status.combo, status.spare_cars, status.wave
        row.append(self._words[status.ended])
        for wheel in state.wheels:
            row += wheel
        self._car.append(self._row(*row))
        cause = self._words[status.cause]
        self._details.append(_details_row(state.spin, cause, status.clock, status.chain, status.next_fuel))
        if status.gates:
            medal = self._words[status.medal]
            self._timing.append(_timing_row(status.countdown, status.place, len(status.splits), medal))
            for rows, rival in zip(self._rivals, state.rivals, strict=True):
                rows.append(_rival_row(*rival))
        if not self.ticks % layout.THING_TICKS:
            self._samples.append(self._sample(state.things))
            if status.powers:
                self._powers += self._power_rows(state, len(self._samples) - 1)
        for event in events:
            self._events.append(self._event_row(event))

    def copy(self, words: Words) -> ChunkWriter:
        """One that another thread can pack while this one grows. `words` is a copy of this one's."""
        twin = copy.copy(self)
        twin._words = words
        twin._car, twin._samples = self._car.copy(), self._samples.copy()
        twin._powers, twin._events = self._powers.copy(), self._events.copy()
        twin._details, twin._timing = self._details.copy(), self._timing.copy()
        twin._rivals = [rows.copy() for rows in self._rivals]
        return twin

    def packing(self) -> Iterator[Packed | None]:
        """The chunk's tables so far, with pauses (None) at which the work can be left for another tick."""
        samples, powers = self._samples, self._powers
        if self.ticks % layout.THING_TICKS:
            powers = powers + self._power_rows(self.state, len(samples))
            samples = [*samples, self._flattened(self.state.things)]
        table = layout.car_table(self._wheels)
        car = np.frombuffer(b"".join(self._car)).reshape(self.ticks + 1, -1).T.copy()
        car[_CAR::_WHEEL] -= car[0]
        car[_CAR + 1 :: _WHEEL] -= car[1]
        steps = table.rounded(car)
        yield None
        yield table.pack(steps)
        things = _gathered(samples)
        yield None
        steps = layout.THINGS.rounded(things)
        yield None
        steps = _without_repeats(steps)
        yield None
        yield layout.THINGS.pack(steps)
        yield _packed(layout.POWERS, powers)
        yield _packed(layout.EVENTS, self._events[: layout.MOST_EVENTS])
        yield _packed_bytes(layout.DETAILS, self._details)
        yield _packed_bytes(layout.TIMING, self._timing)
        yield _packed_bytes(layout.RIVALS, [row for rows in self._rivals for row in rows])

    def _sample(self, things: tuple[Thing, ...]) -> tuple[bytes, bytes]:
        if things is self._sampled and self._samples:
            return self._samples[-1]
        self._sampled = things
        return self._flattened(things)

    def _flattened(self, things: tuple[Thing, ...]) -> tuple[bytes, bytes]:
        """The ids, and the other fields a thing at a time."""
        ids, numbers, words = [], list[float](), self._words
        for identity, kind, x, y, angle, size, mood in things[: layout.MOST_THINGS]:
            ids.append(identity & 0xFFFF_FFFF_FFFF_FFFF)
            numbers += words[kind], x, y, angle, size, mood
        return pack(f"{len(ids)}Q", *ids), pack(f"{len(numbers)}d", *numbers)

    def _power_rows(self, state: State, sample: int) -> list[tuple[float, ...]]:
        powers = state.status.powers[: layout.MOST_POWERS]
        return [(sample, self._words[name], share) for name, share in powers]

    def _event_row(self, event: Event) -> tuple[float, ...]:
        if isinstance(event, Landing):
            return self.ticks, self._words[layout.LANDING], *event
        if isinstance(event, Rescue):
            return self.ticks, self._words[layout.RESCUE], event.x, 0, event.overturned, 0
        return self.ticks, self._words[event.kind], event.x, event.y, event.value, 0


def _packed(table: Table, rows: list[tuple[float, ...]]) -> Packed:
    return table.pack(table.rounded(np.array(rows, np.float64).reshape(-1, len(table.columns)).T))


def _packed_bytes(table: Table, rows: list[bytes]) -> Packed:
    return table.pack(table.rounded(np.frombuffer(b"".join(rows)).reshape(-1, len(table.columns)).T))


def _gathered(samples: list[tuple[bytes, bytes]]) -> Numbers:
    """Each thing's samples together, so that one row differs little from the next."""
    ids = np.frombuffer(b"".join([ids for ids, _ in samples]), np.int64)
    fields = np.frombuffer(b"".join([fields for _, fields in samples])).reshape(-1, _THING_FIELDS)
    order = ids.argsort(kind="stable")
    ids = ids[order]
    things = np.ones((len(layout.THINGS.columns), len(ids)))
    things[0], things[1] = ids >> 32, ids & 0xFFFF_FFFF
    things[2:-2] = fields.take(order, axis=0).T
    things[-2] = np.repeat(np.arange(len(samples)), [len(ids) // 8 for ids, _ in samples])[order]
    return things


def _without_repeats(things: Steps) -> Steps:
    """One row for as long as a thing stays as it is."""
    is_new = np.ones(things.shape[1], bool)
    is_new[1:] = (things[:-2, 1:] != things[:-2, :-1]).any(axis=0) | (np.diff(things[-2]) != 1)
    kept = things.compress(is_new, axis=1)
    kept[-1] = np.diff(np.flatnonzero(is_new), append=len(is_new))
    return kept
