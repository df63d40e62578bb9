"""The line that a car takes with the gas held, worked out for a point instead of a whole car."""

from __future__ import annotations

import math
from typing import NamedTuple

from scroller.base.maths import clamp, lerp
from scroller.sim.pedals import engine_effort
from scroller.sim.state import Thing
from scroller.terrain.ground import Ground
from scroller.theme.vehicle import SPEED_LIMIT, Vehicle

STEP = 2.0
RAMP_RUN = 8.0
"""From a ramp's toe to its lip, along x."""

_SPRINGS_REACH = 0.3  # tyres still touch in a hop as low as this
_CRAWL = 2.0


class Mark(NamedTuple):
    """Where the bottom of the tyres is."""

    x: float
    y: float
    speed: float
    flying: bool
    impact: float
    """Speed into the ground on arriving here."""


def trace(
    ground: Ground, vehicle: Vehicle, x: float, end: float, speed: float, ramp: Thing | None = None
) -> list[Mark]:
    """A mark every `STEP` from `x` to `end`. A ramp, if there is one, has its toe at `x`."""
    gravity, top_speed = ground.terrain.gravity, vehicle.top_speed
    most = traction(vehicle, ground)
    y, slope = ground.height(x), ground.slope(x)
    toe_x, toe_y = x, y
    lip_x, ramp_slope = (x + RAMP_RUN, math.tan(ramp.angle + math.atan(ramp.mood))) if ramp else (x, 0.0)
    vx = speed / math.hypot(1, slope)
    vy, flying = vx * slope, False
    marks = [Mark(x, y, speed, False, 0.0)]
    while x < end:
        seconds = STEP / vx
        x += STEP
        y += (vy - gravity * seconds / 2) * seconds
        vy -= gravity * seconds
        if x <= lip_x:
            floor, slope = toe_y + (x - toe_x) * ramp_slope, ramp_slope
        else:
            floor, slope = ground.height(x), ground.slope(x)
        impact = 0.0
        if y <= floor:
            secant = math.hypot(1, slope)
            if flying:
                impact, speed = (vx * slope - vy) / secant, (vx + vy * slope) / secant
            else:
                speed = math.sqrt(max(0.0, vx * vx + vy * vy - 2 * gravity * (floor - y)))
            y, vx, vy = floor, speed / secant, speed * slope / secant
        flying = y > floor + _SPRINGS_REACH or (flying and y > floor)
        speed = math.hypot(vx, vy)
        if not flying:
            push = min(engine_effort(vehicle, speed, top_speed), most) * seconds
            wanted = clamp(top_speed, speed - push, speed + push)
            vx, vy = (vx * wanted / speed, vy * wanted / speed) if speed else (0.0, 0.0)
            speed = wanted
        vx = clamp(vx, _CRAWL, SPEED_LIMIT)
        marks.append(Mark(x, y, speed, flying, impact))
    return marks


def traction(vehicle: Vehicle, ground: Ground) -> float:
    """The most acceleration that the driven tyres can pass to level ground."""
    loads = zip(vehicle.axles, vehicle.load_shares(vehicle.centre_of_mass[0]), strict=True)
    grip = sum(axle.grip * load for axle, load in loads if axle.drive)
    return grip * ground.terrain.grip * ground.terrain.gravity


def height_at(marks: list[Mark], x: float) -> float:
    index, share = divmod((x - marks[0].x) / STEP, 1)
    return lerp(marks[int(index)].y, marks[int(index) + 1].y, share)
