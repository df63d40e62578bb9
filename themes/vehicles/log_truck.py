"""The log truck: long, slow and steady on six driven wheels, with a tank to match.

A blue six-wheeled timber lorry with a chrome stack, and an owl that rides on the load.
"""

from dataclasses import replace
from functools import partial

from scroller.art import Brush, curve
from scroller.theme import Axle, Engine, Livery, Vehicle
from scroller_themes.library.outlines import oblong
from scroller_themes.vehicles.drivers.ranger import RANGER
from scroller_themes.vehicles.parts.fittings import seat, spotlamp, window
from scroller_themes.vehicles.parts.paints import (
    BRICK,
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
from scroller_themes.vehicles.parts.wheels import steel_wheel

BLUE = Paint("#1f4a9c", "#2f7ae0", "#82bcff")
BARK = Paint("#5a3426", "#8a5634", "#b47c48")
TIMBER = Paint("#d09a58", "#f4d49a", "#fff0c8")

_HUBS = ((-2.05, -0.66), (-0.85, -0.66), (1.85, -0.66))
_SEAT = (0.62, 0.52)
_HEADLAMP = (2.62, 0.54)
_TAIL_LAMP = (-2.76, 0.14)
_EXHAUST = (-0.2, 2.1)


def cabin(brush: Brush) -> None:
    patch(brush, [(0.14, 0.6), (0.14, 1.55), (1.25, 1.55), (1.42, 0.6)], FAR_GLASS)
    seat(brush, _SEAT, BRICK)


def body(brush: Brush) -> None:
    _load(brush)
    with brush.at(-1.5, 1.52):
        _owl(brush)
    _frame(brush)
    _stack(brush)
    _cab(brush)
    window(brush, [(0.22, 0.8), (1.34, 0.8), (1.2, 1.5), (0.22, 1.5)], 1.08)
    _fittings(brush)


def _load(brush: Brush) -> None:
    for row, (back, front) in enumerate(((-2.85, -0.3), (-2.68, -0.26), (-2.95, -0.4))):
        low = 0.38 + row * 0.38
        with panel(brush, oblong(back, low, front - back, 0.38), BARK.base, 0.05):
            box(brush, back, low, 3, 0.1, BARK.shade)
            box(brush, back, low + 0.3, 3, 0.06, BARK.light)
            for scar in range(4):
                x = back + 0.25 + scar * 0.58 + row * 0.09
                y = low + 0.16 + (scar + row) % 2 * 0.07
                line(brush, [(x, y), (x + 0.3, y)], 0.028, BARK.shade)
        for size, colour in ((1, BARK.light), (0.85, TIMBER.base), (0.55, TIMBER.shade), (0.38, TIMBER.base)):
            brush.ellipse(back, low + 0.19, 0.11 * size, 0.19 * size)
            brush.fill(colour)
    line(brush, [(-2.97, 1.3), (-3.0, 1.12)], 0.025, CREAM.base)
    patch(brush, [(-3.0, 1.16), (-3.28, 1.02), (-3.14, 0.96), (-3.16, 0.84), (-2.97, 0.92)], "#e8364a", 0.02)
    for x in (-2.3, -0.72):
        tube(brush, [(x, 0.3), (x, 1.62)], 0.1, YELLOW)
        for band in (1.3, 1.48):
            line(brush, [(x - 0.03, band), (x + 0.03, band + 0.04)], 0.045, IRON.base)


def _owl(brush: Brush) -> None:
    feathers = "#b98d62"
    for side in (-1, 1):
        brush.blade((side * 0.07, 0.3), (side * 0.16, 0.47), 0.14)
    brush.ellipse(0, 0.2, 0.165, 0.21)
    brush.fill(feathers)
    brush.ellipse(0.03, 0.12, 0.1, 0.1)
    brush.fill(TIMBER.light)
    brush.ellipse(-0.12, 0.13, 0.06, 0.12, -0.2)
    brush.fill(BARK.base)
    for x in (-0.055, 0.085):
        dot(brush, x, 0.29, 0.068, CREAM.light)
        dot(brush, x + 0.012, 0.29, 0.034, DARK)
        line(brush, [(x - 0.02, 0), (x + 0.02, 0)], 0.04, INDICATOR)
    patch(brush, [(-0.015, 0.25), (0.045, 0.25), (0.015, 0.18)], INDICATOR)


def _frame(brush: Brush) -> None:
    box(brush, -2.7, -0.16, 5.2, 0.42, DARK)
    box(brush, -2.74, -0.16, 5.3, 0.17, IRON.base)
    patch(brush, [(-1.65, -0.1), (-1.52, -0.4), (-1.38, -0.4), (-1.25, -0.1)], IRON.base, 0.04)
    patch(
        brush, [(-2.64, 0.1), (-2.66, -0.4), (-2.74, -0.68), (-2.84, -0.62), (-2.76, 0.1)], BRICK.base, 0.03
    )
    with panel(brush, oblong(-2.78, 0.22, 2.8, 0.17), BLUE.base, 0.04):
        box(brush, -2.8, 0.35, 2.9, 0.05, BLUE.light)
        for marker in range(7):
            box(brush, -2.66 + marker * 0.38, 0.26, 0.19, 0.06, CREAM.base if marker % 2 else BRICK.base)


def _stack(brush: Brush) -> None:
    pipe = [(-0.06, 0.2), *curve((-0.06, 1.85), (-0.06, 2.02), _EXHAUST)]
    line(brush, pipe, 0.13, STEEL.shade)
    with brush.at(0.015, 0):
        line(brush, pipe, 0.05, STEEL.light)
    with panel(brush, oblong(-0.16, 0.55, 0.22, 0.9), STEEL.light):
        box(brush, -0.16, 0.5, 0.06, 1, STEEL.shade)
        box(brush, 0.03, 0.5, 0.06, 1, STEEL.base)
        for hole in range(6):
            dot(brush, -0.045, 0.66 + hole * 0.135, 0.022, IRON.base)
    dot(brush, *_EXHAUST, 0.05, DARK)


def _cab(brush: Brush) -> None:
    bonnet = [(1.48, 0.95), (2.2, 0.92), (2.5, 0.84)]
    with panel(brush, [(0.06, -0.1), (0.06, 1.64), (1.3, 1.64), *bonnet, (2.54, -0.1)], BLUE.base, 0.1):
        box(brush, 0, -0.2, 2.7, 0.28, BLUE.shade)
        line(brush, bonnet, 0.08, BLUE.light)
        box(brush, 0, 0.6, 2.7, 0.11, CREAM.base)
        box(brush, 0, 0.545, 2.7, 0.04, BRICK.base)
        line(brush, [(0.16, 0.78), (0.16, 0.12), (1.1, 0.12), (1.4, 0.5), (1.4, 0.8)], 0.022, BLUE.shade)
        for vent in range(4):
            line(brush, [(1.72 + vent * 0.13, 0.76), (1.74 + vent * 0.13, 0.83)], 0.035, BLUE.shade)
    for tier in range(2):
        y, half = 0.2 + tier * 0.11, 0.15 - tier * 0.04
        patch(brush, [(0.68 - half, y), (0.68 + half, y), (0.68, y + 0.2)], CREAM.base)
    line(brush, [(0.26, 0.46), (0.38, 0.46)], 0.04, STEEL.light)
    with panel(brush, [(0.03, 1.55), (0.12, 1.69), (1.25, 1.69), (1.52, 1.53)], CREAM.base):
        box(brush, 0, 1.5, 1.6, 0.085, CREAM.shade)
    wing = curve((1.18, -0.1), (1.25, 0.5), (2.3, 0.58), (2.54, 0.02), steps=14)
    patch(brush, [*wing, (2.54, -0.1)], DARK)
    box(brush, 1.25, -0.16, 1.3, 0.15, IRON.base)
    tube(brush, wing, 0.14, BLUE)


def _fittings(brush: Brush) -> None:
    with panel(brush, oblong(0.05, -0.42, 0.85, 0.36), STEEL.base, 0.12):
        box(brush, 0, -0.45, 1, 0.13, STEEL.shade)
        box(brush, 0, -0.19, 1, 0.06, STEEL.light)
        for strap in (0.2, 0.7):
            box(brush, strap, -0.45, 0.05, 0.45, IRON.base)
    tube(brush, [(2.5, 0.84), (2.56, 0.2)], 0.1, STEEL)
    tube(brush, [(2.56, -0.08), (2.7, -0.08)], 0.22, STEEL)
    spotlamp(brush, *_HEADLAMP, 0.135, STEEL)
    line(brush, [(0.75, 1.69), (0.75, 1.76)], 0.04, IRON.base)
    brush.limb([(0.62, 1.78), (1.1, 1.78)], 0.05, 0.08)
    brush.polygon([(1.02, 1.78), (1.18, 1.87), (1.18, 1.7)])
    brush.fill(STEEL.light)
    patch(brush, [(0.24, 1.68), (0.27, 1.86), (0.41, 1.86), (0.44, 1.68)], INDICATOR, 0.05)
    box(brush, _TAIL_LAMP[0] - 0.05, _TAIL_LAMP[1] - 0.08, 0.13, 0.15, TAIL_LAMP)


LIVERY = Livery(
    body=body,
    cabin=cabin,
    wheel=partial(steel_wheel, paint=BRICK),
    driver=replace(RANGER, seat=_SEAT),
    links=(
        arm((-1.45, -0.32), _HUBS[0], 0),
        arm((-1.45, -0.32), _HUBS[1], 1),
        arm((1.0, -0.2), _HUBS[2], 2),
        *(coil_over((hub[0], 0.2), hub, axle, YELLOW, 0.26) for axle, hub in enumerate(_HUBS)),
    ),
    headlamp=_HEADLAMP,
    tail_lamp=_TAIL_LAMP,
    exhaust=_EXHAUST,
    bodywork=BLUE.base_first,
    accent=BRICK.base_first,
)

TURBO_DIESEL = Engine(
    cylinders=6,
    idle_rpm=520,
    top_rpm=1750,
    gears=7,
    exhaust=115,
    burble=0.45,
    rasp=0.35,
    turbo=0.55,
    level=1.1,
)

LOG_TRUCK = Vehicle(
    name="log truck",
    livery=LIVERY,
    engine=TURBO_DIESEL,
    hull=((-2.8, 0.1), (-1.5, -0.25), (1, -0.25), (2.75, -0.1), (2.6, 0.9), (1.3, 1.7), (-2.95, 1.55)),
    axles=tuple(
        Axle(x=x, y=y, radius=0.55, hertz=1.35, damping=0.55, bump=0.3, droop=0.32, grip=1.7)
        for x, y in _HUBS
    ),
    top_speed=20,
    reverse_speed=6,
    mass=9000,
    centre_of_mass=(-0.1, -0.2),
    gyration=1.9,
    pull=10,
    power=66,
    braking=7.5,
    coasting=0.9,
    air_control=4,
    air_spin=2.8,
    tank=1.6,
)
