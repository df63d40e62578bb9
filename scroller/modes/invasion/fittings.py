"""The cannon, the bomb rack and the invaders' crosshairs, as they show on the car."""

from __future__ import annotations

import math
from functools import partial

import cairo

from scroller.art.brush import Brush
from scroller.art.pen import Point
from scroller.modes.invasion import bonuses, invaders
from scroller.scene.things.gear import Fitting, GearView
from scroller.scene.things.looks import Look
from scroller.scene.things.style import (
    CYAN,
    INK,
    STEEL,
    box,
    outline,
    solid,
    star,
)
from scroller.sim.pose import bounds
from scroller.theme.livery import Livery, Picture
from scroller.theme.vehicle import Vehicle

_RECOIL_SECONDS = 0.12
_PROBE_PIXELS = 20
_BARREL, _TWIN_BARRELS, _TURRET, _FLASH = range(4)


def _turret(brush: Brush) -> None:
    brush.blob([(-0.4, -0.06), (0.4, -0.06), (0.26, 0.28), (-0.26, 0.28)], 0.55)
    solid(brush, "#5a6490", 0.04, 0.3, 0)
    brush.circle(0, 0.11, 0.075)
    brush.fill(CYAN)


def _barrel(places: tuple[float, ...], brush: Brush) -> None:
    for x in places:
        brush.rectangle(x - 0.07, 0, 0.14, 0.62)
        outline(brush, 0.04)
        brush.fill_linear((x - 0.07, 0), (x + 0.07, 0), "#ffffff", STEEL, "#7880a8")
        box(brush, x - 0.1, 0.52, x + 0.1, 0.68)
        outline(brush, 0.035, INK)
        brush.fill(CYAN)


def _flash(brush: Brush) -> None:
    with brush.at(0, 0.98):
        star(brush, 0.42, 0.14, 4)
        outline(brush, 0.05, CYAN)
        brush.fill("#ffffff")


def _bomb_rack(brush: Brush) -> None:
    with brush.at(0, 0, 0.4):
        bonuses.wide_blast(brush)


def _top(body: Picture, x: float) -> float:
    """How high the bodywork stands at `x`, looking past aerials and the like."""
    columns, middle = 8, _PROBE_PIXELS * 8
    probe = cairo.ImageSurface(cairo.FORMAT_A8, columns, 2 * middle)
    context: cairo.Context[cairo.Surface] = cairo.Context(probe)
    context.transform(
        cairo.Matrix(_PROBE_PIXELS, 0, 0, -_PROBE_PIXELS, columns / 2 - x * _PROBE_PIXELS, middle)
    )
    body(Brush(context))
    probe.flush()
    pixels, stride = probe.get_data(), probe.get_stride()
    solid_rows = (row for row in range(2 * middle) if sum(pixels[row * stride :][:columns]) > 128 * columns)
    return (middle - next(solid_rows, middle)) / _PROBE_PIXELS


def _cannon_mount(livery: Livery) -> Point:
    """Over the middle, where shots start; but behind a driver who has no roof."""
    x = 0.0
    if driver := livery.driver:
        neck_x, neck_y = driver.seat[0] + driver.neck[0], driver.seat[1] + driver.neck[1]
        if _top(livery.body, neck_x) < neck_y + 0.2:
            x = driver.seat[0] - 0.6
    return x, _top(livery.body, x)


class Cannon(Fitting):
    def __init__(self, vehicle: Vehicle) -> None:
        self._roof = _cannon_mount(vehicle.livery)
        self.look = Look(1, [partial(_barrel, (0,)), partial(_barrel, (-0.13, 0.13)), _turret, _flash])

    def draw(self, view: GearView, left: float) -> None:
        kick = max(1 - view.seconds_since("fired") / _RECOIL_SECONDS, 0)
        pivot = self._roof[0], self._roof[1] + 0.1 - 0.16 * kick
        barrel = _TWIN_BARRELS if "rapid_fire" in view.powers else _BARREL
        view.under.append(view.pose(barrel, pivot, light=view.light))
        view.over.append(view.pose(_TURRET, self._roof, view.car_turn, light=view.light))
        if kick > 0.4 and not view.calm:
            view.over.append(view.pose(_FLASH, pivot))


class BombRack(Fitting):
    def __init__(self, vehicle: Vehicle) -> None:
        self._tail = vehicle.livery.tail_lamp
        self.look = Look(1, [_bomb_rack])

    def draw(self, view: GearView, left: float) -> None:
        view.over.append(view.pose(0, self._tail, size=1 + 0.1 * math.sin(view.now * 8)))


class Crosshairs(Fitting):
    def __init__(self, vehicle: Vehicle) -> None:
        left, bottom, right, top = bounds(vehicle)
        self._middle = (left + right) / 2, (bottom + top) / 2
        self._radius = min((right - left) / 2 + 0.3, 4)
        self.look = Look(self._radius, [invaders.crosshairs])

    def draw(self, view: GearView, left: float) -> None:
        view.over.append(view.pose(0, self._middle, size=self._radius * (1 + 0.04 * math.sin(view.now * 5))))
