"""A run's measures in a player's words."""

from __future__ import annotations

import math
from collections.abc import Callable

from scroller.saves.achievements import SavedMode
from scroller.saves.missions import worded
from scroller.ui import numbers

_WITH_UNITS: dict[str, tuple[Callable[[float], str], float]] = {
    "distance": (numbers.distance, 1),
    "seconds": (numbers.duration, 1),
    "air_seconds": (numbers.duration, 1),
    "jump": (numbers.duration, 0.1),
    "speed": (numbers.speed, 1 / 3.6),
}
"""How each is written, and the least step that shows."""


def progress_words(measure: str, done: float, target: float) -> str:
    """12 of 50, or 320 m of 500 m. It is rounded down, so that nearly done does not read as done."""
    write, step = _WITH_UNITS.get(measure, (numbers.whole, 1))
    return f"{write(math.floor(round(min(done, target) / step, 6)) * step)} of {write(target)}"


def feats(mode: SavedMode, count_of: Callable[[str], float]) -> list[tuple[str, str]]:
    """The measure and the words, such as `3 backflips`, of each that the mode lists and that was done."""
    return [
        (each.kind, worded(each.wording, count))
        for each in mode.counted
        if each.wording and (count := count_of(each.kind))
    ]
