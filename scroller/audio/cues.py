"""Which effect each event calls for, how loud and how high."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping
from typing import Literal, NamedTuple

from scroller.audio.effects import EFFECTS, Effect
from scroller.audio.messages import Play
from scroller.sim.state import Event, Happening, Landing

HARDEST_LANDING = 12.0
_CLIMB = (0, 2, 4, 7, 9, 12)
"""Semitones, for each step of a chain."""
_CHAIN_SECONDS = 0.5
_SHORTEST_GAP = 0.04
"""Two of a kind closer than this would only sound as one, twice as loud."""


class Cue(NamedTuple):
    """How one kind of event sounds."""

    effect: Effect
    semitones: float = 0
    loudest_at: float | None = None
    """The event's value that is heard at full strength, if its value matters."""
    climbs_with: Literal["repeats", "value"] | None = None
    """What takes it up a scale: coming again at once, or each step of its value past 2."""


_LANDING = Cue(EFFECTS["landing"], loudest_at=HARDEST_LANDING)


class Cues:
    """Chooses the sound for each event, from the cues of a mode's happenings."""

    def __init__(self, cues: Mapping[str, Cue]) -> None:
        self._cues = cues
        self._last: dict[str, float] = defaultdict(lambda: -math.inf)
        self._repeats: dict[str, int] = defaultdict(int)

    def answer(self, event: Event, now: float) -> Play | None:
        if isinstance(event, Landing):
            return self._play("landing", _LANDING, event.impact, now)
        if isinstance(event, Happening) and event.kind in self._cues:
            return self._play(event.kind, self._cues[event.kind], event.value, now)
        return None

    def _play(self, kind: str, cue: Cue, value: float, now: float) -> Play | None:
        gap = now - self._last[kind]
        if gap < _SHORTEST_GAP:
            return None
        self._last[kind] = now
        value = value if value > 0 else 0.0  # which also catches NaN
        semitones = cue.semitones
        if cue.climbs_with == "repeats":
            self._repeats[kind] = self._repeats[kind] + 1 if gap < _CHAIN_SECONDS else 0
            semitones += _CLIMB[self._repeats[kind] % len(_CLIMB)]
        elif cue.climbs_with == "value":
            semitones += _CLIMB[int(min(max(value - 2, 0), len(_CLIMB) - 1))]
        strength = min(value / cue.loudest_at, 1) if cue.loudest_at else 1
        return Play(cue.effect.raised(semitones), strength)
