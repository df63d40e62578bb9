"""A bubble round the car, for a power that protects it."""

from __future__ import annotations

import math
from functools import partial

from scroller.art.brush import Brush
from scroller.art.colour import with_opacity
from scroller.art.pen import Point
from scroller.scene.things.gear import Fitting, GearView
from scroller.scene.things.looks import Look
from scroller.scene.things.style import (
    outline,
)
from scroller.sim.pose import bounds
from scroller.theme.vehicle import Vehicle


def arc(radius: float, start: float, end: float) -> list[Point]:
    turns = [start + (end - start) * step / 10 for step in range(11)]
    return [(radius * math.cos(turn), radius * math.sin(turn)) for turn in turns]


def _bubble(colour: str, brush: Brush) -> None:
    brush.circle(0, 0, 1)
    brush.fill_radial(
        (0, 0), 1, *(with_opacity(colour, 0.05 + 0.55 * (step / 12) ** 7) for step in range(13))
    )
    brush.circle(0, 0, 1)
    outline(brush, 0.012, colour)
    brush.context.new_path()
    brush.limb(arc(0.88, 1.85, 2.55), 0.055, 0.02)
    brush.fill("#ffffffd0")


class Bubble(Fitting):
    def __init__(self, colour: str, vehicle: Vehicle) -> None:
        left, bottom, right, top = bounds(vehicle)
        self._middle = (left + right) / 2, (bottom + top) / 2
        self._radius = min(math.hypot(right - left, top - bottom) / 2 + 0.2, 5)
        self.look = Look(self._radius * 0.8, [partial(_bubble, colour)])

    def draw(self, view: GearView, left: float) -> None:
        size = self._radius * (1 + 0.02 * math.sin(view.now * 6))
        view.over.append(view.pose(0, self._middle, size=size))
