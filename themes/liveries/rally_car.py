"""A red rally car of the mid-eighties: box arches, a tall wing and a pod of lamps."""

from dataclasses import replace
from functools import partial

from scroller.art import Brush, Point
from scroller.theme import Livery
from scroller_themes.liveries.drivers import ACE
from scroller_themes.liveries.parts import (
    CREAM,
    DARK,
    HEADLAMP,
    INDICATOR,
    IRON,
    STEEL,
    TAIL_LAMP,
    Paint,
    box,
    cut_out,
    dot,
    line,
    oblong,
    panel,
    patch,
    seat,
    spotlamp,
    tube,
    window,
)
from scroller_themes.liveries.suspension import arm, coil_over
from scroller_themes.liveries.wheels import turbofan_wheel

RED = Paint("#a81e33", "#e8323c", "#ff7a68")
YELLOW = Paint("#b9781f", "#ffcf3f", "#fff3b0")
NAVY = "#25306b"

_SEAT = (-0.27, 0.05)
_HUBS = ((-1.25, -0.38), (1.27, -0.38))
_HEADLAMP, _TAIL_LAMP, _EXHAUST = (1.97, 0.29), (-1.92, 0.36), (-2.04, -0.13)
_TOP = [(-1.93, 0.58), (-1.66, 0.62), (-1.1, 1.1), (0.28, 1.1), (0.93, 0.55), (1.5, 0.49), (1.92, 0.37)]
_BOTTOM = [(1.95, 0.04), (2.03, 0), (1.98, -0.28), (-1.6, -0.28), (-1.98, -0.12), (-1.98, 0.1), (-1.93, 0.13)]


def cabin(brush: Brush) -> None:
    for x, _ in _HUBS:
        patch(brush, _arch(x, 0.03, -0.24), DARK, 0.1)
        patch(
            brush,
            [(x - 0.56, -0.1), (x - 0.48, -0.1), (x - 0.56, -0.6), (x - 0.67, -0.57)],
            YELLOW.base,
            0.02,
        )
    patch(
        brush,
        [(-1.55, 0.3), (-1.55, 0.6), (-1.08, 1.05), (0.26, 1.05), (0.88, 0.52), (0.88, 0.3)],
        "#2c3a6070",
    )
    line(brush, [(-1.45, 0.45), (-0.74, 1)], 0.05, STEEL.light)
    line(brush, [(-1.2, 0.92), (-0.74, 0.45)], 0.05, STEEL.base)
    seat(brush, _SEAT, IRON)
    patch(brush, [(0.38, 0.3), (0.42, 0.54), (0.85, 0.54), (0.85, 0.3)], IRON.shade, 0.06)


def body(brush: Brush) -> None:
    tube(brush, [(-1.8, -0.16), _EXHAUST], 0.11, STEEL)
    _wing(brush)
    patch(brush, [(-0.42, 1.08), (-0.02, 1.2), (0.12, 1.2), (0.1, 1.08)], CREAM.shade, 0.03)
    with panel(brush, _TOP + _BOTTOM, RED.base, 0.08):
        _paintwork(brush)
        _trim(brush)
    window(brush, [(-0.62, 0.43), (0.62, 0.41), (0.68, 0.5), (0.15, 1.01), (-0.62, 1.01)], 0.22)
    window(brush, [(-1.42, 0.6), (-0.74, 0.48), (-0.74, 1.01), (-1.02, 1.01)], -1.2)
    patch(brush, [(0.27, 1.04), (0.35, 1.05), (0.93, 0.56), (0.8, 0.54)], "#a9dcee", 0.02)
    patch(brush, [(0.55, 0.42), (0.55, 0.56), (0.68, 0.55), (0.74, 0.43)], CREAM.base, 0.04)
    for x, _ in _HUBS:
        cut_out(brush, _arch(x, 0, -0.6), 0.2)
    line(brush, [(1.86, -0.28), (2.06, -0.28)], 0.05, IRON.base)
    patch(brush, [(1.4, 0.49), (1.78, 0.61), (1.82, 0.39)], CREAM.base, 0.03)
    spotlamp(brush, 1.8, 0.51, 0.115, CREAM)
    spotlamp(brush, *_HEADLAMP, 0.125, CREAM)


def _arch(x: float, margin: float, foot: float) -> list[Point]:
    wide, high = 0.52 + margin, 0.29 + margin
    left = [(x - wide, foot), (x - wide, -0.05), (x - wide + 0.2, high)]
    return left + [(2 * x - across, up) for across, up in reversed(left)]


def _wing(brush: Brush) -> None:
    patch(brush, [(-1.86, 0.55), (-1.6, 0.55), (-1.78, 0.98), (-1.95, 0.98)], RED.shade)
    with panel(brush, [(-2.08, 0.92), (-1.58, 0.88), (-1.5, 0.97), (-2.12, 1.13)], CREAM.base, 0.04):
        line(brush, [(-2.15, 0.93), (-1.5, 0.885)], 0.09, NAVY)


def _paintwork(brush: Brush) -> None:
    line(brush, _TOP, 0.08, RED.light)
    box(brush, -2.1, -0.3, 4.2, 0.27, RED.shade)
    for index, colour in enumerate((NAVY, YELLOW.base, CREAM.base)):
        x, y = -0.78 + index * 0.04, -0.06 + index * 0.09
        line(brush, [(2.1, y), (x + 0.14, y), (x - 0.32, y + 0.52), (-2.1, y + 0.42)], 0.094, colour)
    box(brush, -1.25, 1.04, 1.65, 0.1, CREAM.base)
    for x, _ in _HUBS:
        patch(brush, _arch(x, 0.095, -0.6), RED.shade, 0.14)
        patch(brush, _arch(x, 0.07, -0.6), RED.base, 0.14)
        line(brush, [(x - 0.33, 0.355), (x + 0.33, 0.355)], 0.035, RED.light)


def _trim(brush: Brush) -> None:
    box(brush, -0.68, -0.3, 1.38, 0.09, IRON.base)
    with panel(brush, oblong(-0.2, -0.1, 0.48, 0.41), CREAM.light):
        box(brush, -0.25, 0.235, 0.6, 0.1, NAVY)
        line(
            brush,
            [(-0.03, 0.17), (0.1, 0.17), (0.03, 0.085), (0.11, 0.05), (0.1, -0.02), (-0.03, -0.03)],
            0.05,
            DARK,
        )
    line(brush, [(-0.52, 0.32), (-0.4, 0.32)], 0.04, DARK)
    box(brush, -2, _TAIL_LAMP[1] - 0.1, 0.19, 0.19, DARK)
    box(brush, -2, _TAIL_LAMP[1] - 0.075, 0.165, 0.14, TAIL_LAMP)
    box(brush, 1.8, 0.2, 0.2, 0.12, HEADLAMP)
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
)
