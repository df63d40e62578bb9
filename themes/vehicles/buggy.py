"""The dune buggy: its looks, engine and handling.

A teal sand rail: a tube frame around one seat, with the engine hung out behind.
"""

from dataclasses import replace
from functools import partial

from scroller.art import Brush, curve
from scroller.theme import Axle, Engine, Livery, Vehicle
from scroller_themes.library.outlines import oblong
from scroller_themes.vehicles.drivers.nomad import NOMAD
from scroller_themes.vehicles.parts.fittings import seat, spotlamp
from scroller_themes.vehicles.parts.paints import CREAM, DARK, IRON, STEEL, TAIL_LAMP, YELLOW, Paint
from scroller_themes.vehicles.parts.shapes import box, dot, line, panel, patch, tube
from scroller_themes.vehicles.parts.suspension import arm, coil_over
from scroller_themes.vehicles.parts.wheels import sand_wheel

TEAL = Paint("#0f8791", "#1cc2bd", "#86f0dc")
ORANGE = Paint("#c4482a", "#ff8236", "#ffc27a")

_SEAT = (-0.3, 0.19)
_HUBS = ((-1.15, -0.45), (1.25, -0.52))
_HEADLAMP = (1.52, 0.45)
_TAIL_LAMP = (-1.57, 0.16)
_EXHAUST = (-1.76, 0.68)


def cabin(brush: Brush) -> None:
    seat(brush, _SEAT, IRON)


def body(brush: Brush) -> None:
    _pennant(brush)
    patch(brush, [(-1.4, 0.1), (-0.7, -0.2), (1.3, -0.16), (1.45, 0.2), (-0.7, 0.25)], IRON.shade, 0.05)
    _engine(brush)
    patch(brush, [(0.24, 0.2), (0.3, 0.57), (0.64, 0.6), (0.7, 0.2)], IRON.base, 0.08)
    _tub(brush)
    _cage(brush)
    spotlamp(brush, *_HEADLAMP, 0.135, STEEL)
    box(brush, _TAIL_LAMP[0] - 0.04, _TAIL_LAMP[1] - 0.07, 0.09, 0.14, TAIL_LAMP)


def _pennant(brush: Brush) -> None:
    line(brush, curve((-1.02, 0.9), (-1.04, 1.3), (-1.2, 1.62)), 0.035, IRON.light)
    top = curve((-1.2, 1.62), (-1.38, 1.65), (-1.5, 1.44), (-1.76, 1.48))
    bottom = curve((-1.76, 1.48), (-1.5, 1.3), (-1.35, 1.42), (-1.09, 1.33))
    with panel(brush, top + bottom[1:], "#e8364a", 0):
        line(brush, [(-1.4, 1.65), (-1.29, 1.3)], 0.08, CREAM.base)


def _engine(brush: Brush) -> None:
    with panel(brush, oblong(-1.52, 0.05, 0.8, 0.42), IRON.base):
        for fin in range(3):
            box(brush, -1.48, 0.13 + fin * 0.1, 0.4, 0.05, STEEL.base)
    tube(brush, [(-1.42, 0.5), (-0.95, 0.5)], 0.13, ORANGE)
    for x in (-1.33, -1.16):
        patch(brush, [(x - 0.035, 0.55), (x + 0.035, 0.55), (x + 0.07, 0.76), (x - 0.07, 0.76)], STEEL.shade)
        line(brush, [(x - 0.055, 0.76), (x + 0.055, 0.76)], 0.04, STEEL.light)
    tube(brush, curve((-1.3, 0.3), (-1.58, 0.26), (-1.62, 0.48)), 0.085, STEEL)
    brush.limb([(-1.62, 0.46), _EXHAUST], 0.09, 0.16, rounded=False)
    brush.fill_linear((-1.62, 0.46), _EXHAUST, STEEL.shade, STEEL.base, STEEL.light)
    brush.ellipse(*_EXHAUST, 0.08, 0.03, 0.57)
    brush.fill(DARK)


def _tub(brush: Brush) -> None:
    top = [(-0.8, 0.44), (-0.52, 0.44), (-0.38, 0.27), (0.28, 0.27), (0.5, 0.55), (0.95, 0.5), (1.66, 0.27)]
    bottom = [(1.7, 0.1), (0.92, 0.14), (0.62, -0.24), (-0.52, -0.24), (-0.74, 0.1)]
    with panel(brush, top + bottom, TEAL.base, 0.09):
        patch(
            brush,
            [(-0.9, -0.3), (-0.9, -0.08), (0.66, -0.08), (0.88, 0.2), (1.8, 0.16), (1.8, -0.3)],
            TEAL.shade,
        )
        line(brush, top, 0.08, TEAL.light)
        for drop, width, colour in ((0, 0.085, CREAM.base), (0.08, 0.06, ORANGE.base)):
            with brush.at(drop * 0.5, -drop):
                line(
                    brush,
                    [(-0.9, 0.12), (0.38, 0.12), (0.6, 0.38), (0.93, 0.36), (1.75, 0.17)],
                    width,
                    colour,
                )
        dot(brush, -0.05, 0.05, 0.175, TEAL.shade)
        dot(brush, -0.05, 0.05, 0.15, CREAM.light)
        line(brush, [(-0.11, 0.125), (0.015, 0.125), (-0.06, -0.04)], 0.045, IRON.shade)


def _cage(brush: Brush) -> None:
    tube(brush, [(-0.75, 1.16), (-1.04, 0.86), (-1.54, 0.14), (-1.5, 0), (-0.74, -0.02)], 0.08, TEAL)
    tube(
        brush,
        [(-0.74, 0.42), (-0.78, 1.05), (-0.68, 1.2), (0.12, 1.2), (0.26, 1.12), (0.66, 0.55)],
        0.1,
        TEAL,
    )
    tube(brush, [(-1.04, 0.86), (-0.78, 0.8)], 0.06, TEAL)
    tube(brush, [(1.3, -0.1), (1.6, -0.06), (1.73, 0.08), (1.71, 0.24)], 0.07, STEEL)
    tube(brush, [(-0.48, -0.24), (0.58, -0.24)], 0.075, IRON)
    with panel(brush, [(-0.88, 1.19), (-0.8, 1.29), (0.15, 1.29), (0.38, 1.17)], TEAL.base, 0.05):
        box(brush, -0.9, 1.15, 1.3, 0.055, TEAL.shade)
        box(brush, -0.9, 1.26, 1.3, 0.06, TEAL.light)
    line(brush, [(-0.24, 1.29), (0.16, 1.29)], 0.05, IRON.base)
    for x in (-0.16, 0.01, 0.18):
        spotlamp(brush, x, 1.37, 0.1)


LIVERY = Livery(
    body=body,
    cabin=cabin,
    wheel=partial(sand_wheel, dish=ORANGE),
    driver=replace(NOMAD, seat=_SEAT),
    links=(
        arm((-0.32, -0.2), _HUBS[0], 0),
        arm((0.45, -0.2), _HUBS[1], 1),
        coil_over((-0.88, 0.74), _HUBS[0], 0, YELLOW, 0.22),
        coil_over((1.02, 0.52), _HUBS[1], 1, YELLOW),
    ),
    headlamp=_HEADLAMP,
    tail_lamp=_TAIL_LAMP,
    exhaust=_EXHAUST,
    bodywork=TEAL.base_first,
    accent=ORANGE.base_first,
)

RASPING_FLAT_FOUR = Engine(
    cylinders=4, idle_rpm=1250, top_rpm=6000, gears=3, exhaust=310, burble=0.4, rasp=0.8, level=0.9
)

_SPRUNG = partial(Axle, hertz=1.5, damping=0.42, bump=0.3, droop=0.24)

BUGGY = Vehicle(
    name="dune buggy",
    livery=LIVERY,
    engine=RASPING_FLAT_FOUR,
    hull=(
        (-1.55, -0.1),
        (-0.7, -0.25),
        (0.8, -0.25),
        (1.7, 0.0),
        (1.6, 0.3),
        (0.25, 1.25),
        (-0.8, 1.25),
        (-1.55, 0.5),
    ),
    axles=(
        _SPRUNG(x=_HUBS[0][0], y=_HUBS[0][1], radius=0.54, drive=2, grip=1.5),
        _SPRUNG(x=_HUBS[1][0], y=_HUBS[1][1], radius=0.47, drive=1, grip=1.3),
    ),
    top_speed=23,
    reverse_speed=8,
    mass=600,
    centre_of_mass=(-0.05, -0.15),
    gyration=0.95,
    pull=11.5,
    power=84,
    braking=10,
    coasting=1.5,
    air_control=7.5,
    air_spin=5.2,
    toughness=1.2,
)
