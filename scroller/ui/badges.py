"""Achievements' badges and ranks' emblems. Each picture has a radius of 1."""

from __future__ import annotations

import math
from functools import cache, partial
from typing import NamedTuple

from scroller.art.brush import Brush
from scroller.art.pen import Point
from scroller.theme.livery import Picture
from scroller.ui import icons

_WHITE = "#ffffff"


class Metal(NamedTuple):
    """The colours of a rim, and of the enamel inside it."""

    light: str
    dark: str
    enamel_top: str
    enamel_bottom: str


UNEARNED = Metal("#8b86a3", "#55506e", "#3c3656", "#28233e")
METALS = (
    Metal("#f5c49a", "#a85f30", "#e8734a", "#8f2f45"),
    Metal("#ffffff", "#8f9db5", "#4aa8d8", "#2b3f8f"),
    Metal("#fff0a8", "#d8921f", "#3fbf8f", "#17605f"),
    Metal("#fff0a8", "#d8921f", "#b060e0", "#43238f"),
)
"""From the commonest to the rarest."""


@cache
def badge(glyph: Picture, metal: Metal) -> Picture:
    """`glyph` is white, and the size of a menu's icon."""
    return partial(_badge, glyph, metal)


@cache
def emblem(rank: int, top_rank: int) -> Picture:
    """A shield, which gains feathers with each rank until it moves on to the next metal."""
    ranks_a_metal = math.ceil(top_rank / len(METALS))
    metal, feathers = divmod(rank - 1, ranks_a_metal)
    return partial(_emblem, METALS[metal], feathers + 1)


def _round_about(radius: float, count: int, start: float) -> list[Point]:
    angles = (start + math.tau * index / count for index in range(count))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def _enamelled(brush: Brush, outline: list[Point], metal: Metal) -> None:
    brush.blob(outline, 0.3)
    brush.fill_linear((-0.5, 1), (0.5, -1), metal.light, metal.dark)
    brush.blob([(x * 0.84, y * 0.84) for x, y in outline], 0.26)
    with brush.inside():
        brush.circle(0, 0, 1.2)
        brush.fill_linear((0, 0.8), (0, -0.8), metal.enamel_top, metal.enamel_bottom)
        brush.blob([(-1.6, -1.4), (-1.2, -0.2), (-0.2, -0.62), (0.7, -0.2), (1.6, -0.6), (1.6, -1.4)])
        brush.fill("#00000026")


def _badge(glyph: Picture, metal: Metal, brush: Brush) -> None:
    _enamelled(brush, _round_about(1.04, 6, math.pi / 2), metal)
    brush.circle(0, 0, 0.8)
    with brush.inside():
        brush.context.push_group()  # so that a glyph's holes show the enamel
        with brush.at(0, 0, 1.65):
            glyph(brush)
        brush.context.pop_group_to_source()
        brush.context.paint_with_alpha(0.6 if metal is UNEARNED else 1)


def _emblem(metal: Metal, feathers: int, brush: Brush) -> None:
    for side in (-1, 1):
        for index in range(feathers):
            y = 0.3 - index * 0.24
            brush.limb([(side * 0.4, y - 0.1), (side * (0.98 - index * 0.1), y + 0.22)], 0.3, 0.12)
            brush.fill_linear((0, y + 0.3), (0, y - 0.2), metal.light, metal.dark)
    half = [(0.62, 0.64), (0.6, -0.36)]
    _enamelled(brush, [(0, 0.86), *half, (0, -0.92), *((-x, y) for x, y in reversed(half))], metal)


def _arc(brush: Brush, radius: float, start: float, end: float, y: float = 0, width: float = 0.08) -> None:
    """Between two angles, in degrees."""
    angles = (math.radians(start + (end - start) * step / 16) for step in range(17))
    brush.limb([(radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles], width)


def _car(brush: Brush, x: float, y: float, scale: float = 1, angle: float = 0) -> None:
    with brush.at(x, y, scale, angle):
        roof = [(0.26, 0.05), (0.12, 0.08), (0.05, 0.18), (-0.15, 0.18), (-0.26, 0.06)]
        brush.blob([(-0.26, -0.04), (0.26, -0.04), *roof], 0.3)
        for wheel in (-0.15, 0.15):
            brush.circle(wheel, -0.07, 0.085)


def flip(way: int, brush: Brush) -> None:
    with brush.at(0, 0, flip=way < 0):
        _arc(brush, 0.27, -150, 110, width=0.06)
        brush.polygon([(-0.04, 0.36), (-0.21, 0.2), (0.0, 0.15)])
    _car(brush, 0, -0.02, 0.58, way * 0.7)
    brush.fill(_WHITE)


def wheelie(brush: Brush) -> None:
    _car(brush, 0.02, 0.02, 1, 0.55)
    brush.limb([(-0.28, -0.25), (0.28, -0.25)], 0.05)
    brush.fill(_WHITE)


def landing(brush: Brush) -> None:
    _car(brush, 0, -0.06)
    brush.limb([(-0.3, -0.26), (0.3, -0.26)], 0.05)
    for x in (-0.16, 0, 0.16):
        brush.limb([(x, 0.2), (x, 0.3)], 0.045)
    brush.fill(_WHITE)


def jump(brush: Brush) -> None:
    _car(brush, 0.08, 0.12, 0.85, 0.35)
    brush.polygon([(-0.32, -0.27), (0.0, -0.27), (0.0, -0.12)])
    brush.fill(_WHITE)


def loop(brush: Brush) -> None:
    _arc(brush, 0.21, -90, 270, y=0.02)
    brush.limb([(-0.32, -0.19), (0.32, -0.19)], 0.08)
    brush.fill(_WHITE)


def bridge(brush: Brush) -> None:
    _car(brush, 0, 0.16, 0.7)
    brush.rectangle(-0.3, -0.28, 0.6, 0.3)
    brush.fill(_WHITE)
    for x in (-0.14, 0.14):
        brush.limb([(x, -0.3), (x, -0.14)], 0.18)
    brush.erase()


def dial(brush: Brush) -> None:
    _arc(brush, 0.27, -25, 205, y=-0.06)
    brush.limb([(0, -0.08), (0.13, 0.09)], 0.12, 0.03)
    brush.fill(_WHITE)


def bolt(brush: Brush) -> None:
    brush.polygon([(0.09, 0.33), (-0.2, -0.05), (-0.02, -0.05), (-0.09, -0.33), (0.2, 0.07), (0.02, 0.07)])
    brush.fill(_WHITE)


def links(brush: Brush) -> None:
    for way in (-1, 1):
        with brush.at(way * 0.11, way * 0.08):
            _arc(brush, 0.15, 0, 360, width=0.07)
    brush.fill(_WHITE)


def drop(brush: Brush) -> None:
    brush.circle(0, -0.08, 0.2)
    brush.polygon([(-0.17, 0.02), (0.17, 0.02), (0, 0.32)])
    brush.fill(_WHITE)


def crate(brush: Brush) -> None:
    corners = _round_about(0.3, 4, math.pi / 4)
    for index, corner in enumerate(corners):
        brush.limb([corner, corners[index - 1]], 0.08)
        brush.limb([corner, (0, 0)], 0.06)
    brush.fill(_WHITE)


def saucer(brush: Brush) -> None:
    brush.ellipse(0, -0.04, 0.34, 0.12)
    brush.circle(0, 0.07, 0.15)
    brush.fill(_WHITE)
    for x in (-0.18, 0, 0.18):
        brush.circle(x, -0.05, 0.035)
    brush.erase()


def creature(brush: Brush) -> None:
    brush.ellipse(0, 0.04, 0.23, 0.19)
    for x in (-0.16, -0.06, 0.06, 0.16):
        brush.limb([(x, 0), (x * 1.7, -0.24)], 0.06)
    brush.fill(_WHITE)
    for x in (-0.09, 0.09):
        brush.circle(x, 0.06, 0.05)
    brush.erase()


def coins(brush: Brush) -> None:
    for x, y in ((0.03, -0.18), (-0.03, -0.02), (0.02, 0.14)):
        brush.ellipse(x, y - 0.03, 0.28, 0.13)
        brush.erase()
        brush.ellipse(x, y, 0.25, 0.11)
        brush.fill(_WHITE)


_GLYPHS: dict[Picture, tuple[str, ...]] = {
    icons.hills: ("distance",),
    icons.clock: ("seconds", "stage_best"),
    icons.calendar: ("daily_runs",),
    icons.flag: ("stage_finished", "clean_finish", "wave_reached"),
    icons.medal: ("new_medal", "new_gold", "medal_time", "gold_time"),
    icons.trophy: ("stage_won", "cup_won", "cup_finished"),
    icons.target: ("boss_down",),
    partial(flip, 1): ("backflip",),
    partial(flip, -1): ("frontflip",),
    wheelie: ("wheelie",),
    landing: ("clean_landing",),
    jump: ("jump", "jumps", "air_seconds"),
    loop: ("loop",),
    bridge: ("high_road",),
    dial: ("speed",),
    bolt: ("near_miss",),
    links: ("chain",),
    drop: ("fuel",),
    crate: ("crate_broken",),
    saucer: ("saucer_down",),
    creature: ("creature_down",),
    coins: ("coins",),
}


def glyph_for(measure: str) -> Picture:
    """The icon of one of a run's measures. One that has none of its own gets a star."""
    return next((glyph for glyph, measures in _GLYPHS.items() if measure in measures), icons.star)
