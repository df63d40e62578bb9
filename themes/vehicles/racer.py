"""The vintage racer: the fastest of all, low and stiff, on thin tyres and poor brakes.

A rose-pink hill-climb racer of the thirties: all bonnet and exhaust, with a boat's tail.
"""

from dataclasses import replace
from functools import partial

from scroller.art import Brush, curve
from scroller.theme import Axle, Engine, Livery, Vehicle
from scroller_themes.vehicles.drivers.ace import ACE
from scroller_themes.vehicles.parts.fittings import spotlamp
from scroller_themes.vehicles.parts.paints import CREAM, DARK, IRON, STEEL, TAIL_LAMP, YELLOW, Paint
from scroller_themes.vehicles.parts.shapes import box, dot, line, panel, patch, tube
from scroller_themes.vehicles.parts.suspension import arm
from scroller_themes.vehicles.parts.wheels import wire_wheel

ROSE = Paint("#b02a6a", "#f55c9c", "#ffb4d2")
LEATHER = Paint("#5c3428", "#9a5a34", "#c98a52")

_HUBS = ((-1.3, -0.36), (1.45, -0.39))
_SEAT = (-0.62, 0.2)
_HEADLAMP = (2.06, 0.42)
_TAIL_LAMP = (-2.2, 0.14)
_EXHAUST = (-2.2, 0.36)
_TAIL = curve((-2.26, 0.1), (-1.9, 0.5), (-1.35, 0.86), (-0.98, 0.86))
_COCKPIT = [(-0.92, 0.6), (-0.76, 0.42), (-0.2, 0.42), (0.02, 0.66)]
_BONNET = curve((0.1, 0.68), (1.2, 0.66), (1.84, 0.58))


def cabin(brush: Brush) -> None:
    patch(brush, [(-0.95, 0.3), (-0.95, 0.62), (-0.7, 0.5), (0.05, 0.55), (0.05, 0.3)], LEATHER.shade)
    tube(brush, [(-0.95, 0.8), (-0.88, 0.45)], 0.15, LEATHER)


def body(brush: Brush) -> None:
    patch(brush, [(0.1, 0.66), (0.02, 0.95), (0.12, 0.93), (0.3, 0.66)], "#bfe6f5b0", 0.04)
    line(brush, [(0.12, 0.93), (0.3, 0.66)], 0.03, STEEL.light)
    tube(brush, [(1.5, -0.16), (2, -0.12), (2.12, -0.2)], 0.08, IRON)
    box(brush, -1.5, 0.72, 0.13, 0.13, YELLOW.base)
    belly = [(1.95, -0.16), (1.2, -0.26), (-1.2, -0.26), (-1.8, -0.14)]
    with panel(brush, [*_TAIL, *_COCKPIT, *_BONNET, (1.93, 0.4), *belly], ROSE.base):
        _paintwork(brush)
    tube(brush, _COCKPIT, 0.07, LEATHER)
    _pipes(brush)
    tube(brush, [(1.8, 0.58), (1.9, 0.5), (1.95, -0.12)], 0.1, STEEL)
    patch(brush, [(1.78, 0.62), (1.66, 0.78), (1.8, 0.73), (1.88, 0.76), (1.84, 0.62)], YELLOW.base, 0.02)
    spotlamp(brush, *_HEADLAMP, 0.14, YELLOW)
    dot(brush, *_TAIL_LAMP, 0.06, TAIL_LAMP)


def _paintwork(brush: Brush) -> None:
    box(brush, -2.3, -0.3, 4.4, 0.26, ROSE.shade)
    line(brush, _TAIL, 0.2, CREAM.base)
    line(brush, _BONNET, 0.08, ROSE.light)
    box(brush, 1.56, -0.3, 0.5, 1, YELLOW.base)
    box(brush, 1.5, -0.3, 0.05, 1, CREAM.base)
    for louvre in range(6):
        line(brush, [(0.2 + louvre * 0.11, -0.17), (0.23 + louvre * 0.11, -0.08)], 0.03, DARK)
    for x in (0.3, 1.3):
        box(brush, x, 0.3, 0.07, 0.45, LEATHER.base)
        box(brush, x - 0.015, 0.5, 0.1, 0.06, YELLOW.base)
    dot(brush, -0.38, 0.02, 0.21, CREAM.light)
    for y, radius in ((0.085, 0.07), (-0.035, 0.085)):
        dot(brush, -0.38, y, radius, DARK)
    for y, radius in ((0.088, 0.03), (-0.04, 0.042)):
        dot(brush, -0.38, y, radius, CREAM.light)


def _pipes(brush: Brush) -> None:
    for port in range(4):
        x = 0.55 + port * 0.19
        dot(brush, x, 0.47, 0.06, ROSE.shade)
        tube(brush, curve((x, 0.47), (x - 0.02, 0.28), (x - 0.25, 0.26)), 0.07, STEEL)
    tube(brush, [(0.88, 0.25), (-0.8, 0.29), (-2, 0.34)], 0.1, STEEL)
    patch(brush, [(-1.95, 0.38), (-2.24, 0.48), (-2.2, 0.25), (-1.95, 0.3)], STEEL.shade, 0.02)
    line(brush, [(-1.95, 0.37), (-2.2, 0.45)], 0.035, STEEL.light)
    line(brush, [(-0.72, 0.29), (-0.16, 0.275)], 0.13, CREAM.shade)
    for wrap in range(6):
        line(brush, [(-0.7 + wrap * 0.1, 0.24), (-0.67 + wrap * 0.1, 0.33)], 0.018, LEATHER.light)


LIVERY = Livery(
    body=body,
    cabin=cabin,
    wheel=partial(wire_wheel, lugs=36, tread=0.025, drum=0.42, rim=CREAM),
    driver=replace(ACE, seat=_SEAT),
    links=(arm((-0.68, -0.2), _HUBS[0], 0), arm((0.85, -0.2), _HUBS[1], 1)),
    headlamp=_HEADLAMP,
    tail_lamp=_TAIL_LAMP,
    exhaust=_EXHAUST,
    bodywork=ROSE.base_first,
    accent=YELLOW.base_first,
)

RACING_V12 = Engine(
    cylinders=12, idle_rpm=900, top_rpm=4400, gears=4, exhaust=400, burble=0.15, rasp=0.6, level=0.8
)

_SPRUNG = partial(Axle, hertz=2.2, damping=0.7, bump=0.16, droop=0.12, grip=1.5)

RACER = Vehicle(
    name="vintage racer",
    livery=LIVERY,
    engine=RACING_V12,
    hull=((-2.2, 0.1), (-1.2, -0.24), (1.2, -0.24), (2.05, -0.1), (2, 0.55), (-0.4, 1.15), (-0.85, 1.15)),
    axles=(
        _SPRUNG(x=_HUBS[0][0], y=_HUBS[0][1], radius=0.52),
        _SPRUNG(x=_HUBS[1][0], y=_HUBS[1][1], radius=0.49, drive=0),
    ),
    top_speed=26,
    reverse_speed=7,
    mass=850,
    centre_of_mass=(-0.25, -0.22),
    gyration=1.25,
    pull=9.8,
    power=112,
    braking=7,
    coasting=0.9,
    air_control=6,
    air_spin=4.2,
)
