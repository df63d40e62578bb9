"""The jeep: its looks, engine and handling.

An amber expedition jeep, packed for a month away, with the dog in the back.
"""

from dataclasses import replace
from functools import partial

from scroller.art import Brush, Point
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
    Paint,
)
from scroller_themes.vehicles.parts.shapes import box, dot, line, panel, patch, tube
from scroller_themes.vehicles.parts.suspension import arm, coil_over
from scroller_themes.vehicles.parts.wheels import RUBBER, steel_wheel

AMBER = Paint("#c9761f", "#f7a928", "#ffd873")
CANVAS = Paint("#2c6670", "#43939a", "#79c0b8")
LEATHER = Paint("#5c3428", "#8a5234", "#b57a4c")

_SEAM = "#9c5518"
_SEAT = (-0.2, 0.3)
_HUBS = ((-1.15, -0.6), (1.2, -0.6))
_HEADLAMP = (1.78, 0.5)
_TAIL_LAMP = (-1.7, 0.36)
_EXHAUST = (-1.9, -0.14)
_BELT = 0.58
_ROOF = 1.37


def cabin(brush: Brush) -> None:
    patch(brush, [(-1.62, 0.5), (-1.56, 1.3), (0.42, 1.3), (0.6, 0.5)], FAR_GLASS)
    seat(brush, _SEAT, LEATHER)
    with brush.at(-1.2, 0.62):
        _dog(brush)


def body(brush: Brush) -> None:
    patch(brush, [(-0.4, -0.2), (-0.3, -0.34), (0.35, -0.34), (0.45, -0.2)], IRON.shade, 0.04)
    _spare_wheel(brush)
    with brush.at(0, _ROOF):
        _luggage(brush)
        _rack(brush)
    _shell(brush)
    window(brush, [(-0.6, _BELT), (0.54, _BELT), (0.37, 1.26), (-0.6, 1.26)], 0.26)
    window(brush, [(-1.55, 0.68), (-0.76, 0.68), (-0.76, 1.26), (-1.5, 1.26)], -1.72)
    for x, _ in _HUBS:
        patch(brush, _arch(x), DARK)
        box(brush, x - 0.6, -0.22, 1.2, 0.14, IRON.base)
        tube(brush, _arch(x), 0.09, AMBER)
    _fittings(brush)


def _arch(x: float) -> list[Point]:
    return [
        (x - 0.61, -0.12),
        (x - 0.59, 0),
        (x - 0.38, 0.33),
        (x + 0.38, 0.33),
        (x + 0.59, 0),
        (x + 0.61, -0.12),
    ]


def _shell(brush: Brush) -> None:
    bonnet = [(0.68, 0.74), (1.45, 0.71), (1.76, 0.65)]
    outline = [(-1.7, -0.16), (-1.7, _BELT), (-1.62, 1.34), (0.5, 1.34), *bonnet, (1.78, -0.16)]
    with panel(brush, outline, AMBER.base):
        box(brush, -1.8, -0.2, 3.6, 0.24, AMBER.shade)
        line(brush, bonnet, 0.08, AMBER.light)
        line(brush, [(-1.8, 0.52), (1.8, 0.52)], 0.05, AMBER.light)
        line(brush, [(-1.8, 0.48), (1.8, 0.48)], 0.03, AMBER.shade)
        door = [(-0.68, 1.3), (-0.68, 0.3), (-0.46, -0.04), (0.45, -0.04), (0.6, 0.25), (0.6, _BELT)]
        line(brush, door, 0.022, _SEAM)
        for vent in range(3):
            line(brush, [(0.95 + vent * 0.16, 0.615), (1.04 + vent * 0.16, 0.615)], 0.035, _SEAM)
    with panel(brush, [(-1.68, 1.28), (-1.62, _ROOF + 0.03), (0.46, _ROOF + 0.03), (0.62, 1.28)], CREAM.base):
        box(brush, -1.7, 1.25, 2.4, 0.065, CREAM.shade)
    dot(brush, 0.02, 0.22, 0.18, CREAM.base)
    patch(brush, [(-0.12, 0.13), (-0.02, 0.33), (0.04, 0.22), (0.08, 0.27), (0.16, 0.13)], CANVAS.shade)
    line(brush, [(-0.54, 0.4), (-0.4, 0.4)], 0.045, IRON.base)


def _fittings(brush: Brush) -> None:
    tube(brush, [(0.8, 0.47), (0.74, 0.72), (0.58, 1.42)], 0.085, IRON)
    patch(brush, [(0.51, 1.38), (0.52, 1.53), (0.74, 1.53), (0.72, 1.41)], IRON.base, 0.04)
    tube(brush, [(-0.42, -0.19), (0.46, -0.19)], 0.07, STEEL)
    tube(brush, [(-1.72, -0.1), _EXHAUST], 0.08, STEEL)
    spotlamp(brush, *_HEADLAMP, 0.125, STEEL)
    box(brush, 1.7, 0.24, 0.1, 0.08, INDICATOR)
    tube(brush, [(1.88, -0.02), (1.95, 0.2), (1.93, 0.4)], 0.06, IRON)
    tube(brush, [(1.79, -0.08), (1.9, -0.08)], 0.17, STEEL)
    box(brush, _TAIL_LAMP[0] - 0.03, _TAIL_LAMP[1] - 0.09, 0.11, 0.18, TAIL_LAMP)


def _spare_wheel(brush: Brush) -> None:
    box(brush, -1.8, 0.5, 0.2, 0.24, IRON.shade)
    with panel(brush, oblong(-2.03, 0.12, 0.3, 0.98), RUBBER.light, 0.12):
        box(brush, -1.93, 0.1, 0.1, 1.05, RUBBER.base)
        for lug in range(8):
            box(brush, -2.06, 0.18 + lug * 0.125, 0.14, 0.04, RUBBER.shade)
            box(brush, -1.84, 0.12 + lug * 0.125, 0.14, 0.04, RUBBER.shade)


def _luggage(brush: Brush) -> None:
    with panel(brush, oblong(-1.52, 0.05, 0.3, 0.31), BRICK.base, 0.05):
        line(brush, [(-1.45, 0.12), (-1.29, 0.3)], 0.03, BRICK.shade)
        line(brush, [(-1.45, 0.3), (-1.29, 0.12)], 0.03, BRICK.shade)
        line(brush, [(-1.5, 0.35), (-1.24, 0.35)], 0.05, BRICK.light)
    for x, width, height, paint, radius in (
        (-1.18, 0.72, 0.33, CANVAS, 0.17),
        (-0.43, 0.44, 0.26, LEATHER, 0.04),
    ):
        with panel(brush, oblong(x, 0.05, width, height), paint.base, radius):
            box(brush, x, height - 0.03, width, 0.1, paint.light)
            box(brush, x, 0, width, 0.14, paint.shade)
            for share in (0.25, 0.75):
                box(brush, x + width * share - 0.025, 0, 0.05, 0.5, CREAM.shade)
    for ring, colour in enumerate((CREAM.base, CREAM.shade) * 2):
        dot(brush, 0.16, 0.19, 0.135 - ring * 0.034, colour)


def _rack(brush: Brush) -> None:
    for post in range(5):
        line(brush, [(-1.56 + post * 0.465, 0), (-1.56 + post * 0.465, 0.14)], 0.035, IRON.base)
    tube(brush, [(-1.6, 0.14), (0.3, 0.14), (0.38, 0.05), (-1.58, 0.05)], 0.04, IRON)
    spotlamp(brush, 0.41, 0.2, 0.085)


def _dog(brush: Brush) -> None:
    fur, ear = "#f3dfbd", "#a8612f"
    brush.limb([(-0.08, 0), (0.01, 0.28)], 0.32, 0.2)
    brush.circle(0.03, 0.34, 0.14)
    brush.fill(fur)
    line(brush, [(0.19, 0.25), (0.2, 0.18)], 0.055, "#f2707a")
    line(brush, [(0.1, 0.31), (0.24, 0.3)], 0.13, fur)
    line(brush, [(-0.11, 0.19), (0.09, 0.14)], 0.055, BRICK.base)
    brush.ellipse(-0.07, 0.32, 0.07, 0.14, -0.35)
    brush.fill(ear)
    dot(brush, 0.295, 0.335, 0.035, DARK)
    dot(brush, 0.095, 0.385, 0.024, DARK)


LIVERY = Livery(
    body=body,
    cabin=cabin,
    wheel=partial(steel_wheel, paint=CREAM),
    driver=replace(RANGER, seat=_SEAT),
    links=(
        arm((-0.28, -0.29), _HUBS[0], 0),
        arm((0.33, -0.29), _HUBS[1], 1),
        coil_over((-1.1, 0.3), _HUBS[0], 0, BRICK, 0.24),
        coil_over((1.15, 0.3), _HUBS[1], 1, BRICK, 0.24),
    ),
    headlamp=_HEADLAMP,
    tail_lamp=_TAIL_LAMP,
    exhaust=_EXHAUST,
    bodywork=(*AMBER.base_first, _SEAM),
    accent=CANVAS.base_first,
)

BURBLING_V8 = Engine(
    cylinders=8, idle_rpm=620, top_rpm=2300, gears=3, exhaust=185, burble=0.9, rasp=0.5, level=1.1
)

JEEP = Vehicle(
    name="jeep",
    livery=LIVERY,
    engine=BURBLING_V8,
    hull=(
        (-1.8, -0.1),
        (-0.8, -0.25),
        (0.8, -0.25),
        (1.85, -0.1),
        (1.8, 0.6),
        (0.45, 1.45),
        (-1.6, 1.45),
        (-1.8, 0.6),
    ),
    axles=tuple(
        Axle(x=x, y=y, radius=0.57, hertz=1.25, damping=0.22, bump=0.32, droop=0.28, grip=1.5)
        for x, y in _HUBS
    ),
    top_speed=19,
    reverse_speed=7,
    mass=1900,
    centre_of_mass=(0.05, -0.2),
    gyration=1.2,
    pull=9,
    power=64,
    braking=8.5,
    coasting=1.4,
    air_control=6.8,
    air_spin=5.2,
    breath=20,
)
