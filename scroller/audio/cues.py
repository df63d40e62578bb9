"""Which effect each event calls for, how loud and how high."""

from __future__ import annotations

import math
from typing import NamedTuple

from scroller.audio.effects import EFFECTS
from scroller.audio.messages import Play
from scroller.sim.state import Event, Happening, Landing

HARDEST_LANDING = 12.0
_CLIMB = (0, 2, 4, 7, 9, 12)
"""Semitones, for each step of a chain."""
_CHAIN_SECONDS = 0.5
_SHORTEST_GAP = 0.04
"""Two of a kind closer than this would only sound as one, twice as loud."""


class Cue(NamedTuple):
    effect: str
    semitones: float = 0
    loudest_at: float | None = None
    """The event's value that is heard at full strength, if its value matters."""


CUES = {
    "landing": Cue("landing", loudest_at=HARDEST_LANDING),
    "air": Cue("stunt"),
    "wheelie": Cue("stunt", -5),
    "clean_landing": Cue("stunt", 5),
    "backflip": Cue("flip"),
    "frontflip": Cue("flip", 2),
    "magnet": Cue("power", -3),
    "shield": Cue("power"),
    "rapid_fire": Cue("power", 4),
    "wide_blast": Cue("power", -7),
    "spare_car": Cue("fanfare", 5),
    "revived": Cue("fanfare"),
    "knock": Cue("knock", loudest_at=10),
    "shield_spent": Cue("shatter"),
    "fired": Cue("shot"),
    "bomb_dropped": Cue("drop"),
    "crate_broken": Cue("splinter"),
    "saucer_warning": Cue("warning"),
    "saucer_fired": Cue("zap"),
    "missile_burst": Cue("pop"),
    "creature_down": Cue("squelch"),
    "car_lost": Cue("wreck"),
    **{
        kind: Cue(kind)
        for kind in ("coin", "fuel", "boost", "combo", "low_fuel", "ended", "blast", "saucer_down", "wave")
    },
}


class Cues:
    """Coins taken one after another climb a scale, and so does a combo."""

    def __init__(self) -> None:
        self._last = dict.fromkeys(CUES, -math.inf)
        self._coins = 0

    def answer(self, event: Event, now: float) -> Play | None:
        if isinstance(event, Landing):
            kind, value = "landing", event.impact
        elif isinstance(event, Happening) and event.kind in CUES:
            kind, value = event.kind, event.value
        else:
            return None
        cue, gap = CUES[kind], now - self._last[kind]
        if gap < _SHORTEST_GAP:
            return None
        self._last[kind], semitones, value = now, cue.semitones, value if value > 0 else 0.0
        if kind == "coin":
            self._coins = self._coins + 1 if gap < _CHAIN_SECONDS else 0
            semitones = _CLIMB[self._coins % len(_CLIMB)]
        elif kind == "combo":
            semitones = _CLIMB[int(min(max(value - 2, 0), len(_CLIMB) - 1))]
        return Play(
            EFFECTS[cue.effect].raised(semitones), min(value / cue.loudest_at, 1) if cue.loudest_at else 1
        )
