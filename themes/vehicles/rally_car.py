"""The rally car: its looks, engine and handling.

A red rally car of the mid-eighties: box arches, a tall wing and a pod of lamps.
"""

from dataclasses import replace
from functools import partial

from scroller.art import Brush, Point, curve
from scroller.theme import Axle, Engine, Livery, Vehicle
from scroller_themes.library.outlines import oblong
from scroller_themes.vehicles.drivers.ace import ACE
from scroller_themes.vehicles.parts.fittings import seat, spotlamp, window
from scroller_themes.vehicles.parts.paints import (
    CREAM,
    DARK,
    FAR_GLASS,
    INDICATOR,
    IRON,
    STEEL,
    TAIL_LAMP,
    YELLOW,
    Paint,
)
from scroller_themes.vehicles.parts.shapes import box, dot, line, panel, patch, tube
from scroller_themes.vehicles.parts.suspension import arm, coil_over
from scroller_themes.vehicles.parts.wheels import turbofan_wheel

RED = Paint("#a81e33", "#e8323c", "#ff7a68")
NAVY = "#25306b"

_SEAT = (-0.22, 0.06)
_HUBS = ((-1.25, -0.38), (1.27, -0.38))
_HEADLAMP = (1.97, 0.29)
_TAIL_LAMP = (-1.92, 0.22)
_EXHAUST = (-2.04, -0.13)
_TOP = [(-1.93, 0.58), (-1.66, 0.62), (-1.1, 1.1), (0.28, 1.1), (0.93, 0.55), (1.5, 0.49), (1.92, 0.37)]
_BOTTOM = [(1.95, 0.04), (2.03, 0), (1.98, -0.28), (-1.6, -0.28), (-1.98, -0.12), (-1.98, 0.1), (-1.93, 0.13)]


def cabin(brush: Brush) -> None:
    glass = [(-1.45, 0.6), (-1.08, 1.05), (0.24, 1.05), (0.78, 0.5), (0.7, 0.3), (-0.7, 0.3)]
    patch(brush, glass, FAR_GLASS)
    line(brush, [(-1.35, 0.62), (-0.74, 1)], 0.05, STEEL.base)
    seat(brush, _SEAT, IRON)


def body(brush: Brush) -> None:
    for x, _ in _HUBS:
        _mudflap(brush, x - 0.5)
    tube(brush, [(-1.8, -0.16), _EXHAUST], 0.11, STEEL)
    _wing(brush)
    patch(brush, [(-0.42, 1.08), (-0.02, 1.2), (0.12, 1.2), (0.1, 1.08)], RED.base, 0.03)
    with panel(brush, _TOP + _BOTTOM, RED.base, 0.08):
        _paintwork(brush)
        _trim(brush)
    window(brush, [(-0.62, 0.42), (0.62, 0.37), (0.68, 0.48), (0.15, 1.02), (-0.62, 1.02)], 0.3)
    window(brush, [(-1.4, 0.68), (-0.74, 0.62), (-0.74, 1.02), (-1.04, 1.02)], -1.2)
    with panel(brush, [(0.25, 1.04), (0.37, 1.05), (0.96, 0.55), (0.78, 0.53)], NAVY, 0.02):
        line(brush, [(0.42, 0.98), (0.7, 0.74)], 0.035, "#a9dcee")
    patch(brush, [(0.64, 0.39), (0.64, 0.51), (0.76, 0.5), (0.82, 0.4)], CREAM.base, 0.04)
    line(brush, [(1.8, -0.28), (2.04, -0.28)], 0.05, IRON.base)
    _lamp_pod(brush)


def _mudflap(brush: Brush, x: float) -> None:
    front = curve((x, -0.2), (x, -0.45), (x - 0.12, -0.6))
    back = curve((x - 0.27, -0.5), (x - 0.16, -0.4), (x - 0.15, -0.2))
    patch(brush, front + back, RED.base)


def _lamp_pod(brush: Brush) -> None:
    patch(brush, [(1.42, 0.48), (1.8, 0.62), (1.93, 0.4), (1.75, 0.38)], RED.base, 0.03)
    line(brush, [(1.46, 0.485), (1.76, 0.595)], 0.03, RED.light)
    spotlamp(brush, 1.84, 0.5, 0.12, RED)
    spotlamp(brush, *_HEADLAMP, 0.13, RED)


def _arch(x: float, margin: float) -> list[Point]:
    wide, high = 0.52 + margin, 0.29 + margin
    left = [(x - wide, -0.6), (x - wide, -0.05), (x - wide + 0.2, high)]
    return left + [(2 * x - across, up) for across, up in reversed(left)]


def _wing(brush: Brush) -> None:
    patch(brush, [(-1.92, 0.52), (-1.5, 0.55), (-1.72, 0.95), (-2, 0.95)], RED.shade)
    with panel(brush, [(-2.06, 0.86), (-1.52, 0.84), (-1.42, 0.94), (-2.12, 1.12)], RED.base, 0.04):
        line(brush, [(-2.12, 1.12), (-1.42, 0.94)], 0.15, CREAM.base)


def _paintwork(brush: Brush) -> None:
    line(brush, _TOP, 0.08, RED.light)
    box(brush, -2.1, -0.3, 4.2, 0.27, RED.shade)
    for index, colour in enumerate((NAVY, YELLOW.base, CREAM.base)):
        x, y = index * 0.04 - 0.5, index * 0.085 - 0.07
        stripe = [(1, y), (x, y), (x - 0.4, y + 0.45), (-2.1, y + 0.45)]
        line(brush, stripe, 0.095, colour)
    box(brush, -1.25, 1.05, 1.65, 0.1, CREAM.base)
    for x, _ in _HUBS:
        patch(brush, _arch(x, 0.05), RED.shade, 0.2)
        patch(brush, _arch(x, 0), DARK, 0.2)
    line(brush, [(0.92, 0.385), (1.6, 0.37)], 0.03, RED.light)


def _trim(brush: Brush) -> None:
    box(brush, -0.7, -0.3, 1.42, 0.09, IRON.base)
    with panel(brush, oblong(-0.2, -0.1, 0.46, 0.39), CREAM.light):
        box(brush, -0.25, 0.235, 0.6, 0.1, NAVY)
        line(
            brush,
            [(-0.03, 0.17), (0.1, 0.17), (0.03, 0.085), (0.11, 0.05), (0.1, -0.02), (-0.03, -0.03)],
            0.05,
            DARK,
        )
    line(brush, [(-0.46, 0.32), (-0.35, 0.32)], 0.04, DARK)
    box(brush, -2, _TAIL_LAMP[1] - 0.1, 0.19, 0.19, DARK)
    box(brush, -2, _TAIL_LAMP[1] - 0.075, 0.165, 0.14, TAIL_LAMP)
    box(brush, -2, _TAIL_LAMP[1] - 0.075, 0.165, 0.05, INDICATOR)
    dot(brush, 1.94, -0.14, 0.04, INDICATOR)


LIVERY = Livery(
    body=body,
    cabin=cabin,
    wheel=partial(turbofan_wheel, flash=RED),
    driver=replace(ACE, seat=_SEAT),
    links=(
        arm((-0.5, -0.28), _HUBS[0], 0),
        arm((0.52, -0.28), _HUBS[1], 1),
        coil_over((-1.19, 0.3), _HUBS[0], 0, YELLOW),
        coil_over((1.19, 0.3), _HUBS[1], 1, YELLOW),
    ),
    headlamp=_HEADLAMP,
    tail_lamp=_TAIL_LAMP,
    exhaust=_EXHAUST,
    bodywork=RED.base_first,
    accent=YELLOW.base_first,
)

TURBO_FIVE = Engine(
    cylinders=5,
    idle_rpm=1100,
    top_rpm=5800,
    gears=4,
    exhaust=240,
    burble=0.1,
    rasp=0.25,
    turbo=0.8,
    level=0.85,
)

RALLY_CAR = Vehicle(
    name="rally car",
    livery=LIVERY,
    engine=TURBO_FIVE,
    hull=(
        (-1.95, -0.1),
        (-1.3, -0.28),
        (1.4, -0.28),
        (2.0, -0.1),
        (1.95, 0.35),
        (0.25, 1.1),
        (-1.2, 1.1),
        (-1.95, 0.6),
    ),
    axles=tuple(
        Axle(x=x, y=y, radius=0.44, hertz=1.9, damping=0.8, bump=0.18, droop=0.14, grip=2.0) for x, y in _HUBS
    ),
    top_speed=24,
    reverse_speed=9,
    mass=1200,
    centre_of_mass=(0.05, -0.25),
    gyration=1.2,
    pull=10,
    power=74,
    braking=12,
    coasting=1.2,
    air_control=6,
    air_spin=4.8,
)
