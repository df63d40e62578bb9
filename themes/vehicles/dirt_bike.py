"""The dirt bike: light, short and driven at the back, so that it wheelies and flips at a touch.

A lime motocross bike. The rider's leg is part of it, so that the boot stays on the peg.
"""

from dataclasses import replace
from functools import partial

from scroller.art import Brush, curve
from scroller.theme import Axle, Engine, Livery, Vehicle
from scroller_themes.library.outlines import oblong
from scroller_themes.vehicles.drivers.ace import ACE
from scroller_themes.vehicles.parts.fittings import spotlamp
from scroller_themes.vehicles.parts.paints import CREAM, DARK, IRON, STEEL, TAIL_LAMP, YELLOW, Paint
from scroller_themes.vehicles.parts.shapes import box, dot, line, panel, patch, tube
from scroller_themes.vehicles.parts.suspension import arm, coil_over, fork
from scroller_themes.vehicles.parts.wheels import wire_wheel

LIME = Paint("#3f9a2c", "#7fdc32", "#d2f878")
DENIM = Paint("#1d2a5e", "#2f4590", "#4f6cc0")
RED = Paint("#a81e33", "#ee3d42", "#ff8a70")
COPPER = Paint("#8a4a30", "#cf8450", "#f7c690")

_HUBS = ((-0.88, -0.45), (0.98, -0.45))
_SEAT = (-0.26, 0.43)
_HEADLAMP = (0.76, 0.54)
_TAIL_LAMP = (-1.2, 0.37)
_EXHAUST = (-1.2, 0.2)


def cabin(brush: Brush) -> None:
    tube(brush, [(-0.92, 0.36), (-0.45, 0.33), (0.05, 0.37)], 0.15, IRON)


def body(brush: Brush) -> None:
    _engine(brush)
    _tail(brush)
    _tank(brush)
    _nose(brush)
    _leg(brush)


def _engine(brush: Brush) -> None:
    patch(brush, [(-0.5, 0.25), (-0.25, -0.25), (0.3, -0.2), (0.4, 0.25)], IRON.shade)
    with panel(brush, oblong(0.05, -0.15, 0.32, 0.3), IRON.light):
        for fin in range(4):
            box(brush, 0.05, -0.1 + fin * 0.06, 0.32, 0.03, STEEL.light)
    with panel(brush, oblong(-0.26, -0.4, 0.6, 0.3), STEEL.shade, 0.13):
        dot(brush, 0.19, -0.24, 0.1, STEEL.base)
    tube(brush, [(0.52, 0.35), (0.4, -0.25), (0.27, -0.41), (-0.2, -0.41), (-0.27, -0.2)], 0.06, LIME)
    tube(brush, curve((0.34, 0), (0.62, -0.12), (0.4, -0.26), (0.15, -0.05), (-0.65, 0.08)), 0.09, COPPER)
    tube(brush, [(-0.68, 0.09), (-1.12, 0.18)], 0.16, STEEL)
    line(brush, [(-1.16, 0.19), _EXHAUST], 0.09, IRON.base)


def _tail(brush: Brush) -> None:
    box(brush, _TAIL_LAMP[0] - 0.03, _TAIL_LAMP[1] - 0.05, 0.14, 0.1, TAIL_LAMP)
    with panel(
        brush, [(-1.42, 0.52), (-0.85, 0.37), (-0.3, 0.3), (-0.4, 0.16), (-1.1, 0.33)], LIME.base, 0.04
    ):
        line(brush, [(-1.42, 0.52), (-0.85, 0.37)], 0.07, LIME.light)
    with panel(brush, [(-0.92, 0.32), (-0.25, 0.3), (-0.26, 0), (-0.6, 0.02)], CREAM.base, 0.07):
        line(brush, [(-0.92, 0.3), (-0.6, 0.02), (-0.26, 0)], 0.07, CREAM.shade)


def _tank(brush: Brush) -> None:
    box(brush, 0.24, 0.5, 0.1, 0.07, IRON.base)
    top = [(-0.1, 0.34), (0.2, 0.53), (0.48, 0.53), (0.62, 0.34)]
    with panel(brush, [*top, (0.42, 0.06), (0.2, 0.06), (-0.25, 0.2)], LIME.base, 0.07):
        line(brush, top, 0.08, LIME.light)
        line(brush, [(0.1, 0.05), (0.45, 0.05)], 0.14, LIME.shade)
        line(brush, [(0.1, 0.26), (0.56, 0.37)], 0.06, CREAM.light)


def _nose(brush: Brush) -> None:
    brush.limb(curve((0.56, 0.16), (0.75, 0.36), (1.1, 0.36), (1.42, 0.25)), 0.13, 0.035)
    brush.fill(LIME.base)
    line(brush, curve((0.8, 0.345), (1.05, 0.375), (1.3, 0.3)), 0.03, LIME.light)
    patch(brush, [(0.48, 0.45), (0.56, 0.76), (0.7, 0.66), (0.8, 0.35), (0.58, 0.3)], CREAM.base, 0.05)
    spotlamp(brush, *_HEADLAMP, 0.095, LIME)


def _leg(brush: Brush) -> None:
    hip = (-0.26, 0.41)
    knee = (0.15, 0.25)
    calf = (0.08, 0.05)
    ankle = (0, -0.16)
    with brush.at(0, -0.025):
        brush.limb([hip, knee], 0.3, 0.21)
        brush.fill(DENIM.shade)
    brush.limb([hip, knee, calf], 0.29, 0.15)
    brush.fill(DENIM.base)
    line(brush, [(-0.22, 0.47), (0.1, 0.32)], 0.04, DENIM.light)
    dot(brush, 0.18, 0.25, 0.075, RED.base)
    boot = [
        (-0.02, 0.1),
        (0.18, 0.03),
        (ankle[0] + 0.1, ankle[1]),
        (0.26, -0.21),
        (0.25, -0.3),
        (-0.11, -0.27),
    ]
    with panel(brush, boot, CREAM.light, 0.04):
        for y in (0.01, -0.08):
            line(brush, [(-0.1, y + 0.03), (0.2, y - 0.05)], 0.035, RED.base)
        line(brush, [(-0.12, -0.27), (0.27, -0.3)], 0.07, DARK)


LIVERY = Livery(
    body=body,
    cabin=cabin,
    wheel=partial(wire_wheel, lugs=20, tread=0.08, drum=0.24, rim=YELLOW),
    driver=replace(ACE.astride or ACE, seat=_SEAT),
    ridden=True,
    links=(
        arm((-0.2, -0.24), _HUBS[0], 0),
        coil_over((-0.52, 0.17), _HUBS[0], 0, RED, 0.16),
        fork((0.56, 0.46), _HUBS[1], 1, YELLOW),
    ),
    headlamp=_HEADLAMP,
    tail_lamp=_TAIL_LAMP,
    exhaust=_EXHAUST,
    bodywork=LIME.base_first,
    accent=YELLOW.base_first,
)

BUZZING_TWIN = Engine(
    cylinders=2, idle_rpm=2400, top_rpm=11500, gears=5, exhaust=520, burble=0.3, rasp=1.0, level=0.8
)

_SPRUNG = partial(Axle, radius=0.43, hertz=1.6, damping=0.6, bump=0.28, droop=0.2, grip=1.8)

DIRT_BIKE = Vehicle(
    name="dirt bike",
    livery=LIVERY,
    engine=BUZZING_TWIN,
    hull=((-1.3, 0.45), (-0.25, -0.3), (0.35, -0.3), (1.3, 0.3), (0.15, 1.3), (-0.3, 1.3)),
    axles=(_SPRUNG(x=_HUBS[0][0], y=_HUBS[0][1]), _SPRUNG(x=_HUBS[1][0], y=_HUBS[1][1], drive=0)),
    top_speed=23.5,
    reverse_speed=5,
    mass=190,
    centre_of_mass=(0.08, -0.18),
    gyration=0.8,
    pull=11,
    power=100,
    braking=9,
    coasting=1.3,
    air_control=11,
    air_spin=6.4,
)
