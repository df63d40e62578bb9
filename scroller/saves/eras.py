"""Keeps apart the records of roads and rules that have since been changed. Each such change begins an era."""

from __future__ import annotations

import re
from collections.abc import Callable

from scroller.saves.achievements import SavedMode
from scroller.theme.theme import Theme

_CHANGES: tuple[Callable[[SavedMode, Theme], bool], ...] = (
    lambda mode, theme: mode.can_end or bool(theme.terrain.pieces),  # era 2: set pieces and new rules
)
"""For each era after the first, the modes and themes that it began for. Add lines only at the end."""


def record_keys(mode: SavedMode, theme: Theme, theme_key: str) -> list[str]:
    """What records and best replays are stored under: today's key, then those of earlier eras.

    The first era's is the theme's key alone, which is also where release 0.2.0 goes on storing its own.
    """
    later = [f"{theme_key}@{era}" for era, touches in enumerate(_CHANGES, 2) if touches(mode, theme)]
    return [*reversed(later), theme_key]


def without_era(record_key: str) -> str:
    return re.sub(r"@\d+$", "", record_key)
