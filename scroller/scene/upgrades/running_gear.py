"""Better springs and tyres: bright coil-overs, deep knobs and coloured rims."""

from __future__ import annotations

import math
from functools import partial

from scroller.art.brush import Brush
from scroller.art.pen import Point
from scroller.base.maths import lerp
from scroller.scene.upgrades.metals import BLACK, CHROME, GOLD, RED, anodised, block, lit, shaded
from scroller.theme.livery import Link
from scroller.theme.vehicle import Vehicle

_STEEPEST_LEAN = 0.8
"""A link that leans further from upright than this, in radians, is an arm and not a spring."""
_RESERVOIR_FROM = 3
_KNOBS = 14
_RUBBER, _KNOB_FACE = "#33323f", "#535264"


def coil_overs(vehicle: Vehicle, level: int) -> tuple[Link, ...]:
    """One for each axle. It covers the vehicle's own spring, if that is drawn."""
    width = (0.2 + 0.02 * level) * (0.68 if vehicle.livery.ridden else 1)
    links = []
    for index, axle in enumerate(vehicle.axles):
        mount = _spring_mount(vehicle, index)
        length = math.dist(mount, (axle.x, axle.y))
        picture = partial(_coil_over, length, width, level)
        links.append(Link(picture=picture, length=length, mount=mount, axle=index))
    return tuple(links)


def _spring_mount(vehicle: Vehicle, index: int) -> Point:
    axle = vehicle.axles[index]
    for link in vehicle.livery.links:
        along, up = link.mount[0] - axle.x, link.mount[1] - axle.y
        if link.axle == index and up > axle.radius and abs(math.atan2(along, up)) < _STEEPEST_LEAN:
            return link.mount
    return axle.x - math.copysign(0.18, axle.x), axle.y + axle.radius + 0.3


def _coil_over(length: float, width: float, level: int, brush: Brush) -> None:
    colour = anodised(level)
    colour, collar = (RED, GOLD) if colour == GOLD else (colour, CHROME)  # gold coils would pass for standard
    half, top, bottom = width / 2, 0.08, length * 0.76
    if level >= _RESERVOIR_FROM:
        brush.limb([(0, 0), (0, -half - 0.06), (0.06, -half - 0.06)], 0.04)
        brush.fill(BLACK)
        block(brush, 0.02, -half - 0.125, 0.1 + 0.04 * level, -half - 0.015, collar)
    brush.limb([(top, 0), (bottom, 0)], width - 0.02, rounded=False)
    brush.fill(BLACK)
    brush.limb([(0, 0), (length * 0.9, 0)], 0.06)
    brush.fill(shaded(CHROME))
    turns = max(round((bottom - top) / 0.115), 2)
    for turn in range(turns):
        near, far = lerp(top, bottom, (turn + 0.2) / turns), lerp(top, bottom, (turn + 0.75) / turns)
        brush.limb([(near, -half + 0.02), (far, half - 0.02)], 0.056 + 0.003 * level)
        brush.fill(colour)
        brush.limb([(lerp(near, far, 0.55), half * 0.1), (far, half - 0.03)], 0.024)
        brush.fill(lit(colour))
    for x in (top - 0.05, bottom):
        block(brush, x, -half - 0.01, x + 0.06, half + 0.01, collar)
    for radius, tone in ((0.062, BLACK), (0.032, collar)):
        brush.circle(0, 0, radius)
        brush.fill(tone)


def knobs(level: int, brush: Brush) -> None:
    """Tread blocks, on a wheel with a radius of 1. They are dull, or they would flicker at speed."""
    tip, half = 1.02 + 0.014 * level, 0.1 + 0.008 * level
    brush.limb(_arc(0.92, 0, math.tau, 40), 0.17, rounded=False)
    brush.fill(_RUBBER)
    for knob in range(_KNOBS):
        root = 0.8 if knob % 2 else 0.87
        with brush.at(0, 0, angle=math.tau * knob / _KNOBS):
            brush.blob([(root, -half), (tip, -half * 1.05), (tip, half * 0.75), (root, half)], 0.3)
            brush.fill_linear((root, 0), (tip, 0), _KNOB_FACE, _KNOB_FACE, "#77768a")


def rim_ring(level: int, brush: Brush) -> None:
    """A bolted ring round the rim, which widens with the level."""
    colour, width = anodised(level), 0.06 + 0.018 * level
    for share, tone in ((1.45, shaded(colour)), (1, colour)):
        brush.limb(_arc(0.6, 0, math.tau, 40), width * share, rounded=False)
        brush.fill(tone)
    for start in (0, math.pi):
        brush.limb(_arc(0.6, start + 1.5, start + 2.3, 8), width * 0.6)
    brush.fill(lit(colour))
    for x, y in _arc(0.6, 0, math.tau, 3 * level):
        brush.circle(x, y, width * 0.2)
    brush.fill(shaded(colour))


def _arc(radius: float, start: float, end: float, steps: int) -> list[Point]:
    turns = (lerp(start, end, step / steps) for step in range(steps + 1))
    return [(radius * math.cos(turn), radius * math.sin(turn)) for turn in turns]
