"""How a vehicle looks. Each part is painted once, in metres with y up, and then posed every frame."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from scroller.art.brush import Brush
from scroller.art.colour import ColourLike
from scroller.art.pen import Point
from scroller.theme.fields import Checked

Picture: TypeAlias = Callable[[Brush], None]


@dataclass(frozen=True, kw_only=True)
class Link(Checked):
    """A spring, damper or arm that joins a point on the chassis to a wheel's hub."""

    picture: Picture
    """Painted from (0, 0), the chassis end, to (`length`, 0); it is stretched as the wheel moves."""
    length: float
    mount: Point
    axle: int


@dataclass(frozen=True, kw_only=True)
class Driver(Checked):
    """A torso that leans from the seat, and a head that nods on it."""

    torso: Picture
    """Painted with the hip at (0, 0)."""
    head: Picture
    """Painted with the neck at (0, 0)."""
    seat: Point
    """Where the hip is on the chassis."""
    neck: Point
    """Where the neck is on the torso."""
    astride: Driver | None = None
    """The same driver holding handlebars, for a vehicle that is ridden."""


@dataclass(frozen=True, kw_only=True)
class Livery(Checked):
    """Back to front: cabin, driver, body, lamps, links, wheels."""

    body: Picture
    wheel: Picture
    """Painted around (0, 0) with a radius of 1."""
    cabin: Picture | None = None
    """What shows behind the driver: the seat, the far side, the inside of the wheel arches."""
    driver: Driver | None = None
    ridden: bool = False
    """Whether its driver sits astride it."""
    links: tuple[Link, ...] = ()
    headlamp: Point = (1.5, 0.2)
    tail_lamp: Point = (-1.5, 0.2)
    exhaust: Point = (-1.5, -0.1)
    beam: ColourLike = "#fff0c0"
    bodywork: tuple[ColourLike, ...] = ()
    """The colours that the garage's paints replace: the main one, then its shades and highlights."""
    accent: tuple[ColourLike, ...] = ()
    """Likewise, for stripes and rims, which take a paint's second colour."""
    paint: str | None = None
    """The name of the paint that it wears, which `with_paint` sets."""
    upgrades: tuple[tuple[str, int], ...] = ()
    """The level of each part that has been upgraded. The garage sets this, and the game shows it."""
