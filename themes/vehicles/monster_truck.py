"""The monster truck: tall, soft and very strong, on tyres that roll over anything.

A purple pickup on enormous tyres, dressed as a monster: teeth, an eye, horns and a spiny back.
"""

from dataclasses import replace
from functools import partial

from scroller.art import Brush, curve
from scroller.theme import Axle, Engine, Livery, Vehicle
from scroller_themes.vehicles.drivers.nomad import NOMAD
from scroller_themes.vehicles.parts.fittings import seat, spotlamp, window
from scroller_themes.vehicles.parts.paints import (
    CREAM,
    DARK,
    FAR_GLASS,
    IRON,
    STEEL,
    TAIL_LAMP,
    YELLOW,
    Paint,
)
from scroller_themes.vehicles.parts.shapes import box, dot, line, panel, patch, tube
from scroller_themes.vehicles.parts.suspension import arm, coil_over
from scroller_themes.vehicles.parts.wheels import monster_wheel

PURPLE = Paint("#52249a", "#8a42dc", "#c590ff")
SLIME = Paint("#4a9a2a", "#9be636", "#dcff8a")

_HUBS = ((-1.4, -1.0), (1.4, -1.0))
_SEAT = (-0.3, 0.56)
_HEADLAMP = (2.04, 0.84)
_TAIL_LAMP = (-2.02, 0.68)
_EXHAUST = (-1.12, 1.52)
_TOP = [(-2.02, 0.92), (-0.88, 0.92), (-0.8, 1.64), (0.3, 1.64), (0.68, 1.04), (1.6, 1.02), (2.04, 0.94)]


def cabin(brush: Brush) -> None:
    patch(brush, [(-0.76, 0.7), (-0.72, 1.58), (0.26, 1.58), (0.62, 0.9), (0.6, 0.7)], FAR_GLASS)
    seat(brush, _SEAT, SLIME)


def body(brush: Brush) -> None:
    _cradle(brush)
    _back(brush)
    _blower(brush)
    with panel(brush, [*_TOP, (2.1, 0.2), (0.6, 0.12), (-0.6, 0.12), (-2.02, 0.24)], PURPLE.base, 0.1):
        _hide(brush)
        _jaws(brush)
    window(brush, [(-0.68, 0.86), (0.52, 0.86), (0.54, 1), (0.2, 1.54), (-0.66, 1.54)], 0.24)
    _eye(brush)
    for x, colour in ((0.14, CREAM.shade), (-0.1, CREAM.light)):
        brush.limb(curve((x, 1.68), (x + 0.02, 1.9), (x + 0.26, 1.98)), 0.17, 0.02)
        brush.fill(colour)
    tube(brush, [(-0.76, 1.63), (0.32, 1.63)], 0.1, PURPLE)
    spotlamp(brush, *_HEADLAMP, 0.11, STEEL)
    box(brush, _TAIL_LAMP[0] - 0.03, _TAIL_LAMP[1] - 0.1, 0.11, 0.2, TAIL_LAMP)
    tube(brush, [(-2.1, 0.27), (-1.95, 0.27)], 0.14, STEEL)


def _cradle(brush: Brush) -> None:
    patch(brush, [(-1.7, 0.3), (-1.5, 0), (1.5, 0), (1.7, 0.3)], DARK)
    patch(brush, [(-0.4, 0.1), (-0.3, -0.35), (0.3, -0.35), (0.4, 0.1)], IRON.base, 0.06)
    tube(brush, [(-0.4, -0.55), (-0.25, 0.1), (0, -0.55), (0.25, 0.1), (0.4, -0.55)], 0.06, SLIME)
    tube(
        brush,
        [(-1.7, 0.1), (-0.9, -0.05), (-0.4, -0.55), (0.4, -0.55), (0.9, -0.05), (1.7, 0.1)],
        0.085,
        SLIME,
    )


def _back(brush: Brush) -> None:
    tube(brush, curve((-1, 0.9), (-0.98, 1.4), _EXHAUST), 0.13, STEEL)
    dot(brush, *_EXHAUST, 0.052, DARK)
    for x, height in ((-1.86, 0.24), (-1.58, 0.32), (-1.28, 0.4)):
        spine = [(x - 0.16, 0.88), (x - 0.1, 0.92 + height), (x + 0.18, 0.88)]
        with panel(brush, spine, SLIME.base, 0.04):
            line(brush, spine[:2], 0.12, SLIME.shade)


def _blower(brush: Brush) -> None:
    box(brush, 0.86, 0.98, 0.38, 0.16, STEEL.shade)
    with panel(brush, [(0.8, 1.12), (0.86, 1.27), (1.34, 1.33), (1.34, 1.12)], STEEL.base, 0.05):
        line(brush, [(0.86, 1.27), (1.34, 1.33)], 0.07, STEEL.light)
        box(brush, 1.27, 1.1, 0.1, 0.3, TAIL_LAMP)


def _hide(brush: Brush) -> None:
    box(brush, -2.1, 0, 4.3, 0.33, PURPLE.shade)
    line(brush, _TOP, 0.08, PURPLE.light)
    for x, y, radius in ((-1.72, 0.7, 0.09), (-1.5, 0.55, 0.055), (-1.32, 0.73, 0.07), (-1.02, 0.66, 0.05)):
        dot(brush, x, y, radius, PURPLE.light)
    for claw in range(3):
        brush.blade((0.02 - claw * 0.19, 0.74), (-0.24 - claw * 0.19, 0.26), 0.11, 0.1)
    brush.fill(SLIME.base)


def _jaws(brush: Brush) -> None:
    mouth = [
        *curve((0.34, 0.72), (0.8, 0.55), (2.2, 0.68)),
        *curve((2.2, 0.25), (0.6, 0.1), (0.34, 0.72))[:-1],
    ]
    line(brush, [*mouth, mouth[0]], 0.07, PURPLE.shade)
    with panel(brush, mouth, "#5c1030", 0):
        line(brush, curve((0.7, 0.35), (1.2, 0.46), (1.75, 0.36)), 0.13, "#f2607a")
        for tooth in range(7):
            x = 0.52 + tooth * 0.24
            patch(brush, [(x - 0.14, 0.72), (x + 0.14, 0.72), (x, 0.44)], CREAM.light, 0.02)
            patch(brush, [(x, 0.2), (x + 0.24, 0.2), (x + 0.12, 0.39)], CREAM.base, 0.02)


def _eye(brush: Brush) -> None:
    dot(brush, 1.52, 0.93, 0.21, PURPLE.base)
    dot(brush, 1.53, 0.92, 0.16, YELLOW.light)
    dot(brush, 1.58, 0.9, 0.08, DARK)
    dot(brush, 1.6, 0.93, 0.026, CREAM.light)
    line(brush, [(1.36, 1.11), (1.72, 1.02)], 0.1, PURPLE.shade)


LIVERY = Livery(
    body=body,
    cabin=cabin,
    wheel=partial(monster_wheel, ring=SLIME),
    driver=replace(NOMAD, seat=_SEAT),
    links=(
        arm((-0.2, -0.55), _HUBS[0], 0),
        arm((0.2, -0.55), _HUBS[1], 1),
        coil_over((-0.78, 0.2), _HUBS[0], 0, YELLOW, 0.26),
        coil_over((0.72, 0.14), _HUBS[1], 1, YELLOW, 0.26),
    ),
    headlamp=_HEADLAMP,
    tail_lamp=_TAIL_LAMP,
    exhaust=_EXHAUST,
    bodywork=PURPLE.base_first,
    accent=SLIME.base_first,
)

BLOWN_V8 = Engine(
    cylinders=8, idle_rpm=800, top_rpm=4200, gears=2, exhaust=140, burble=1.0, rasp=0.95, turbo=0.3, level=1.0
)

MONSTER_TRUCK = Vehicle(
    name="monster truck",
    livery=LIVERY,
    engine=BLOWN_V8,
    hull=(
        (-2.05, 0.25),
        (-0.4, -0.55),
        (0.4, -0.55),
        (2.1, 0.2),
        (2.05, 1),
        (0.3, 1.68),
        (-0.8, 1.68),
        (-2.05, 1),
    ),
    axles=tuple(
        Axle(x=x, y=y, radius=0.9, hertz=1.1, damping=0.36, bump=0.42, droop=0.38, grip=2.0) for x, y in _HUBS
    ),
    top_speed=21.5,
    reverse_speed=9,
    mass=4500,
    centre_of_mass=(0.1, -0.8),
    gyration=1.4,
    pull=12.5,
    power=115,
    braking=10,
    coasting=1.8,
    air_control=6.5,
    air_spin=4.6,
    tank=1.15,
)
