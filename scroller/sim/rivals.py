"""The other cars on a stage: who they are, and how they finish."""

from __future__ import annotations

from typing import NamedTuple

from scroller.theme.vehicle import Vehicle

PLAYER_COLOUR = "#ffd43c"


class Rival(NamedTuple):
    name: str
    vehicle: Vehicle
    colour: str
    """Of its name tag, and of its mark on the progress strip."""
    habit: str
    """A few words on how it drives."""


class Standing(NamedTuple):
    """One line of a stage's results."""

    name: str
    vehicle: Vehicle
    seconds: float | None
    """None if it did not finish."""
    is_player: bool
    colour: str
