"""Every mode, by its name."""

from __future__ import annotations

from typing import Literal, TypeAlias

from scroller.base.errors import ScrollerError
from scroller.modes.cruise.mode import CRUISE
from scroller.modes.interface import GameMode
from scroller.modes.invasion.mode import INVASION
from scroller.modes.race.mode import RACE
from scroller.modes.rally.mode import RALLY

MODES = {mode.name: mode for mode in (CRUISE, RALLY, INVASION, RACE)}
"""In the order of the menus."""
Mode: TypeAlias = Literal["cruise", "rally", "invasion", "race"]
"""The same names, for type checkers."""
DEFAULT_MODE = CRUISE
"""Played when none is asked for, and driven behind the title, in stills and in a theme's preview."""
STAGED_MODE = RACE
"""The one that is driven on stages."""


def find_mode(name: str) -> GameMode:
    if not isinstance(name, str) or name not in MODES:
        raise ScrollerError(f"Unknown mode {name!r}. Modes: {', '.join(MODES)}.")
    return MODES[name]
