"""The pictures that only a crash needs, in metres."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from scroller.art.brush import Brush
from scroller.art.colour import Colour, mix
from scroller.render.sprites import pack, sketch
from scroller.theme.livery import Picture

_PANELS = (
    ((-0.42, -0.14), (0.36, -0.2), (0.44, 0.02), (0.1, 0.08), (0.02, 0.2), (-0.34, 0.16)),
    ((-0.26, -0.16), (0.3, -0.08), (0.06, 0.04), (-0.02, 0.24)),
    ((-0.36, -0.05), (0.08, -0.11), (0.38, 0.06), (0.04, 0.03), (-0.3, 0.1)),
)
_FLASH_RADIUS = 1.2
_GOLD = "#ffd43c"


def _star(brush: Brush, radius: float, points: int, colour: str) -> None:
    corners = [(radius * (0.45 if index % 2 else 1), math.pi * index / points) for index in range(2 * points)]
    brush.polygon([(reach * math.sin(turn), reach * math.cos(turn)) for reach, turn in corners])
    brush.fill(colour)


def _torn_panel(shape: int, paint: Colour, brush: Brush) -> None:
    brush.polygon(_PANELS[shape])
    with brush.inside():
        brush.rectangle(-1, -1, 2, 2)
        brush.fill(paint)
        brush.polygon([(-0.6, -0.3), (0.6, -0.3), (0.6, 0), (-0.6, -0.1)])
        brush.fill(mix(paint, "#24122f", 0.3))
        brush.limb([(-0.5, 0.12), (0.1, 0.16)], 0.06)
        brush.fill(mix(paint, "#ffffff", 0.45))


def _glass(brush: Brush) -> None:
    brush.polygon([(-0.13, -0.07), (0.15, -0.03), (-0.02, 0.12)])
    brush.fill("#d8f2ffd8")


def _spring(brush: Brush) -> None:
    brush.limb([(-0.2 + 0.05 * step, 0.08 if step % 2 else -0.08) for step in range(9)], 0.04)
    brush.fill("#c9d3ea")


def _leg(brush: Brush) -> None:
    """From the hip. A seated driver is painted without any."""
    brush.limb([(0, 0), (0.14, -0.3), (0.03, -0.56)], 0.24, 0.14)
    brush.fill("#35406e")
    brush.limb([(0.02, -0.6), (0.19, -0.64)], 0.16, 0.12)
    brush.fill("#2a2030")


def _bubble(brush: Brush) -> None:
    brush.circle(0, 0, 0.3)
    brush.fill_radial((0, 0), 0.3, "#e8fbff18", "#e8fbff20", "#e8fbff48", "#ffffffe8")
    brush.ellipse(-0.1, 0.12, 0.07, 0.045, 0.7)
    brush.fill("#ffffff")


def _dizzy_star(brush: Brush) -> None:
    _star(brush, 0.17, 5, _GOLD)


def _flash(brush: Brush) -> None:
    for size, colour in ((1, "#f59218"), (0.8, _GOLD), (0.55, "#ffffff")):
        with brush.at(0, 0, angle=size):
            _star(brush, size * _FLASH_RADIUS, 9, colour)


class CrashSprites:
    def __init__(self, paints: Sequence[Colour], unit: float) -> None:
        """`paints` are the colours of the vehicle's body."""
        panels = [partial(_torn_panel, shape, paint) for paint in paints for shape in range(len(_PANELS))]
        pictures: list[Picture] = [_leg, _bubble, _dizzy_star, _flash, *panels, _glass, _spring]
        sprites = pack([sketch(picture, unit) for picture in pictures])
        self.leg, self.bubble, self.star, self.flash = sprites[:4]
        self.scraps = sprites[4:]
