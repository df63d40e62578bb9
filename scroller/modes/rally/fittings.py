"""How a rally's powers show on the car."""

from __future__ import annotations

import math
from functools import partial

from scroller.art.brush import Brush
from scroller.art.colour import with_opacity
from scroller.modes.common.bubble import arc
from scroller.modes.rally import pickups
from scroller.scene.things.gear import Fitting, GearView
from scroller.scene.things.looks import Look
from scroller.scene.things.style import (
    AMBER,
    CREAM,
    GOLD,
    PINK,
    RED,
)
from scroller.sim.pose import bounds
from scroller.theme.vehicle import Vehicle


def _flame(length: float, brush: Brush) -> None:
    for colour, share in ((RED, 1.0), (AMBER, 0.86), (GOLD, 0.66), (CREAM, 0.4)):
        with brush.at(0, 0, share):
            brush.blob([(0.2, 0), (-0.55, 0.42), (-length, 0.03), (-length, -0.03), (-0.55, -0.42)], 0.8)
            brush.fill(colour)


def _field(phase: float, brush: Brush) -> None:
    for step in range(3):
        far = (step + 1 - phase) / 3
        brush.limb(arc(0.5 + 1.3 * far, -0.55, 0.55), 0.1, rounded=False)
        brush.fill(with_opacity(PINK, min(2.6 * (1 - far) + 0.1, 1)))
    with brush.at(0, 0, 0.46, 0.5 - math.pi / 2):
        pickups.magnet(brush)


class BoostFlame(Fitting):
    def __init__(self, vehicle: Vehicle) -> None:
        self._exhaust = vehicle.livery.exhaust
        self.look = Look(1, [partial(_flame, length) for length in (2.3, 2.9, 2.5)])

    def draw(self, view: GearView, left: float) -> None:
        size = 1 if left > 0.2 else 0.6
        view.under.append(view.pose(int(view.now * 24), self._exhaust, view.car_turn, size))


class MagnetField(Fitting):
    def __init__(self, vehicle: Vehicle) -> None:
        _, _, right, _ = bounds(vehicle)
        self._nose = right + 0.2, vehicle.livery.headlamp[1]
        self.look = Look(1, [partial(_field, step / 4) for step in range(4)])

    def draw(self, view: GearView, left: float) -> None:
        view.over.append(view.pose(int(view.now * 12), self._nose, view.car_turn))
