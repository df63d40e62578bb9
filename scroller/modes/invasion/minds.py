"""The three behaviours that saucers and ground creatures share, and what they can see."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:  # a list of the modes loads this file, and must not wait for the terrain
    from scroller.terrain.ground import Ground

_SIGHT_STEP = 2.5
_ARRIVED = 1.0


def in_sight(ground: Ground, x: float, y: float, other_x: float, other_y: float) -> bool:
    """Whether the straight line between two points stays above the road."""
    steps = int(abs(other_x - x) / _SIGHT_STEP) + 1
    run, rise, height = (other_x - x) / steps, (other_y - y) / steps, ground.height
    return all(height(x + run * step) < y + rise * step for step in range(1, steps))


class Mind:
    """What one enemy knows of the car."""

    __slots__ = "last_seen", "sees"

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.sees = False
        self.last_seen: float | None = None


Behaviour: TypeAlias = Callable[[Mind, float, float], float | None]
"""From an enemy's mind, its x and the car's: the x that it makes for, or None to wander."""


def wander(mind: Mind, x: float, car_x: float) -> float | None:
    return None


def chase(mind: Mind, x: float, car_x: float) -> float | None:
    """Follow the car while it is in sight, and lose interest as soon as it is not."""
    return car_x if mind.sees else None


def hunt(mind: Mind, x: float, car_x: float) -> float | None:
    """Follow the car while it is in sight, then go on to where it was last seen."""
    if mind.sees:
        mind.last_seen = car_x
    elif mind.last_seen is not None and abs(mind.last_seen - x) < _ARRIVED:
        mind.last_seen = None
    return mind.last_seen
