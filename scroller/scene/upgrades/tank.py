"""A bigger tank: jerrycans strapped into a rack behind the driver."""

from __future__ import annotations

from typing import NamedTuple

from scroller.art.brush import Brush
from scroller.base.maths import lerp
from scroller.scene.bodywork import Bodywork
from scroller.scene.upgrades.metals import BLACK, CHROME, IRON, RED, anodised, block, lit, pipe, shaded
from scroller.theme.vehicle import Vehicle

_CAN_WIDTH, _CAN_HEIGHT = 0.3, 0.38
_ELBOW_ROOM = 0.42
_PLACES_TRIED = 12


class Rack(NamedTuple):
    left: float
    right: float
    floor: float
    feet: tuple[float, float]
    """The height of the bodywork under each end."""
    cans: int
    size: float


def rack_for(vehicle: Vehicle, body: Bodywork, level: int) -> Rack:
    """It stands on the flattest bodywork behind the driver, or on the roof if there is one."""
    livery = vehicle.livery
    tail = min(x for x, _ in vehicle.hull) + 0.12
    front, hull_top = 0.0, max(y for _, y in vehicle.hull)
    if driver := livery.driver:
        has_roof = body.skyline(driver.seat[0]) > driver.seat[1] + driver.neck[1]
        front = driver.seat[0] + (0.25 if has_roof else -_ELBOW_ROOM)
    front = max(front, tail + _CAN_WIDTH)
    cans = 1 + level // 2
    size = (0.85 + 0.06 * level) * (0.75 if livery.ridden else 1)
    length = min(cans * _CAN_WIDTH * size, front - tail)

    def deck(left: float) -> list[float]:
        return [body.skyline(left + length * step / 6) for step in range(7)]

    def awkwardness(left: float) -> float:
        heights = deck(left)
        overhang = max(max(heights) - hull_top, 0)  # a flag or a horn, which would bear no weight
        return 2 * (max(heights) - min(heights)) + 0.5 * max(heights) + overhang

    places = [lerp(tail, front - length, step / (_PLACES_TRIED - 1)) for step in range(_PLACES_TRIED)]
    left = min(places, key=awkwardness)
    heights = deck(left)
    middle_height = sorted(heights)[len(heights) // 2]
    return Rack(left, left + length, middle_height, (heights[0], heights[-1]), cans, size)


def jerrycans(rack: Rack, level: int, brush: Brush) -> None:
    """Painted behind the body, into which the rack's legs reach."""
    left, right, floor, half = rack.left, rack.right, rack.floor, _CAN_WIDTH * rack.size / 2
    for index in range(rack.cans):
        x = lerp(left + half, right - half, index / max(rack.cans - 1, 1))
        with brush.at(x, floor + 0.02, rack.size):
            _can(brush, anodised(level) if index == 1 else RED)
    rail = floor + 0.13 * rack.size
    for x, foot, inward in ((left, rack.feet[0], 0.1), (right, rack.feet[1], -0.1)):
        pipe(brush, [(x, rail), (x, floor), (x + inward, min(foot, floor) - 0.12)], 0.045, IRON)
    for y in (floor + 0.01, rail):
        pipe(brush, [(left, y), (right, y)], 0.045, IRON)


def _can(brush: Brush, colour: str) -> None:
    half, top = _CAN_WIDTH / 2 - 0.008, _CAN_HEIGHT
    block(brush, 0.05, top - 0.08, 0.13, top + 0.045, CHROME)
    brush.limb([(-0.11, top - 0.04), (-0.1, top + 0.04), (0, top + 0.04), (0.02, top - 0.04)], 0.032)
    brush.fill(shaded(colour))
    brush.blob([(-half, 0), (half, 0), (half, top - 0.06), (half - 0.08, top), (-half, top)], 0.25)
    brush.fill_linear((-half, top), (half, -0.15), lit(colour), colour, colour, shaded(colour))
    for side in (-1, 1):
        brush.limb([(side * 0.08, 0.08), (-side * 0.08, top - 0.09)], 0.03)
    brush.fill(shaded(colour))
    brush.limb([(-half, 0.02), (-half, top - 0.04)], 0.012)
    brush.fill(BLACK)
