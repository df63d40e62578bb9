"""A vehicle: what it weighs, how it is sprung and driven, and how it looks."""

from __future__ import annotations

from dataclasses import dataclass

from scroller.art.pen import Point
from scroller.theme.livery import Livery
from scroller.theme.sound import Engine


@dataclass(frozen=True, kw_only=True)
class Axle:
    """One wheel. `x` and `y` place its hub, in the chassis's frame, when the car stands at rest."""

    x: float
    y: float
    radius: float


@dataclass(frozen=True, kw_only=True)
class Vehicle:
    """Lengths are metres from the centre of mass, x forward and y up."""

    name: str
    livery: Livery
    engine: Engine
    hull: tuple[Point, ...]
    """A convex outline of the body, for collisions."""
    axles: tuple[Axle, ...]
    top_speed: float
