"""The start gantry, the checkpoint flags and the finish gantry. They are built of the theme's own timber.

Pictures are in metres, with (0, 0) on the road, which a stage keeps level there.
"""

from __future__ import annotations

import math
from functools import partial
from itertools import product

from scroller.art.brush import Brush
from scroller.art.colour import ColourLike, mix
from scroller.art.pen import Point
from scroller.base.maths import lerp
from scroller.render.drawlist import UNTINTED
from scroller.scene.things.looks import Frames, Look, cycle
from scroller.scene.things.placing import Placer
from scroller.scene.things.style import CREAM, INK, box, glow
from scroller.sim.state import Thing
from scroller.theme.course import Course

_HALF_SPAN, _BEAM = 3.3, 5.2
_LAMPS, _LAMP_HEIGHT = (-0.95, 0.0, 0.95), _BEAM + 0.1
_POLE = 4.3
_CLOTH_FRAMES = 8
_SOOT, _CLARET, _AMBER, _LEAF = "#2c2238", "#d8484c", "#ffb238", "#5fd47c"
_BUNTING = (_CLARET, CREAM, _AMBER, CREAM)


def _tower(wood: ColourLike, x: float, top: float, brush: Brush) -> None:
    """Two legs that lean together, with braces between them."""

    def leg(side: int, height: float) -> Point:
        return x + side * lerp(0.46, 0.2, height / top), height

    rungs = [0.25 + (top - 0.4) * step / 6 for step in range(7)]
    brush.limb([leg((-1) ** step, height) for step, height in enumerate(rungs)], 0.08)
    brush.fill(mix(wood, INK, 0.45))
    for side, shade in ((1, 0.3), (-1, 0.08)):
        brush.limb([leg(side, -0.05), leg(side, top)], 0.17, 0.13, rounded=False)
        brush.fill_linear((0, top), (0, 0), mix(wood, INK, shade), mix(wood, INK, shade + 0.25))


def _bunting(start: Point, end: Point, sag: float, count: int, brush: Brush) -> None:
    def along(share: float) -> Point:
        return lerp(start[0], end[0], share), lerp(start[1], end[1], share) - 4 * sag * share * (1 - share)

    brush.limb([along(step / 16) for step in range(17)], 0.035)
    brush.fill(_SOOT)
    for number in range(count):
        left, right = along((number + 0.15) / count), along((number + 0.85) / count)
        brush.polygon([left, right, ((left[0] + right[0]) / 2 - 0.04, (left[1] + right[1]) / 2 - 0.42)])
        brush.fill(_BUNTING[number % len(_BUNTING)])


def _frame(wood: ColourLike, top: float, brush: Brush) -> None:
    for side in (-1, 1):
        _bunting((side * _HALF_SPAN, top - 0.3), (side * (_HALF_SPAN + 4.2), 1.25), 0.45, 9, brush)
        brush.limb(
            [(side * (_HALF_SPAN + 4.3), -0.05), (side * (_HALF_SPAN + 4.2), 1.35)], 0.12, rounded=False
        )
        brush.fill(mix(wood, INK, 0.35))
        _tower(wood, side * _HALF_SPAN, top, brush)


def _beam(wood: ColourLike, height: float, brush: Brush) -> None:
    brush.rectangle(-_HALF_SPAN - 0.55, height - 0.09, 2 * _HALF_SPAN + 1.1, 0.18)
    brush.fill_linear((0, height + 0.09), (0, height - 0.09), mix(wood, CREAM, 0.15), mix(wood, INK, 0.3))


def _start_gantry(wood: ColourLike, brush: Brush) -> None:
    _frame(wood, _BEAM + 0.55, brush)
    brush.limb(
        [(-_HALF_SPAN + step * _HALF_SPAN / 5, _BEAM + 0.1 + 0.3 * (-1) ** step) for step in range(11)], 0.07
    )
    brush.fill(mix(wood, INK, 0.45))
    for height in (_BEAM - 0.2, _BEAM + 0.4):
        _beam(wood, height, brush)
    box(brush, -1.6, _LAMP_HEIGHT - 0.56, 1.6, _LAMP_HEIGHT + 0.56, 0.2)
    brush.fill(_SOOT)
    for x in _LAMPS:
        brush.circle(x, _LAMP_HEIGHT, 0.36)
    brush.fill(mix(_SOOT, CREAM, 0.16))


def _lamp(colour: str, brush: Brush) -> None:
    glow(brush, 0, 0, 0.85, colour, 0.55)
    brush.circle(0, 0, 0.36)
    brush.fill_radial((-0.06, 0.08), 0.42, mix(colour, CREAM, 0.75), colour)


def _finish_gantry(wood: ColourLike, brush: Brush) -> None:
    _frame(wood, _BEAM + 1.0, brush)
    columns, side = 14, (2 * _HALF_SPAN - 0.7) / 14

    def corner(column: int, row: int) -> Point:
        share = column / columns
        return (column - columns / 2) * side, _BEAM + 0.7 - row * side - 0.11 * row * share * (1 - share)

    _chequer([[corner(column, row) for row in range(4)] for column in range(columns + 1)], brush)
    _beam(wood, _BEAM + 0.75, brush)
    # The line itself, on the edge of the road.
    _chequer([[(0.22 * column - 0.66, -0.16 * row) for row in range(3)] for column in range(7)], brush)


def _chequer(corners: list[list[Point]], brush: Brush) -> None:
    """Light and dark squares, given their corners by column and then row."""
    for shade, colour in ((None, CREAM), (1, _SOOT)):
        for column, row in product(range(len(corners) - 1), range(len(corners[0]) - 1)):
            if shade in (None, (column + row) % 2):
                here, beside = corners[column], corners[column + 1]
                brush.polygon([here[row], beside[row], beside[row + 1], here[row + 1]])
        brush.fill(colour)


def _ripple(phase: float, along: float) -> float:
    """How far a cloth has lifted, this far from its pole."""
    return 0.11 * along * math.sin(4.2 * along - math.tau * phase) - 0.06 * along**2


def _chequered_flag(phase: float, brush: Brush) -> None:
    brush.limb([(0, 0), (0, 1.55)], 0.06)
    brush.fill(_SOOT)
    columns = [
        [(-0.27 * step, 1.5 - 0.27 * row + _ripple(phase, 0.27 * step)) for row in range(4)]
        for step in range(6)
    ]
    _chequer(columns, brush)


def _pole(wood: ColourLike, stone: ColourLike, brush: Brush) -> None:
    brush.limb([(0, 0), (0, _POLE)], 0.14, 0.08)
    brush.circle(0, _POLE + 0.06, 0.11)
    brush.fill_linear((0, _POLE), (0, 0), mix(wood, CREAM, 0.2), mix(wood, INK, 0.35))
    for x, y, radius, shade in ((0.03, 0.36, 0.22, 0.1), (0.26, 0.12, 0.27, 0.35), (-0.24, 0.13, 0.29, 0.2)):
        brush.ellipse(x, y, radius, radius * 0.72)
        brush.fill(mix(stone, INK, shade))


def _pennant(colour: str, phase: float, brush: Brush) -> None:
    length, steps = 1.9, [step / 10 for step in range(11)]

    def edge(share: float, side: float) -> Point:
        return -share * length, _POLE - 0.65 + side * 0.55 * (1 - share) + _ripple(phase, share * length)

    brush.polygon([*(edge(share, 1) for share in steps), *(edge(share, -1) for share in reversed(steps))])
    brush.fill_linear((0, _POLE), (0, _POLE - 1.3), mix(colour, CREAM, 0.25), mix(colour, INK, 0.12))
    brush.polygon([edge(0.12, 1), edge(0.24, 1), edge(0.24, -1), edge(0.12, -1)])
    brush.fill(CREAM)


def start_look(course: Course) -> Look:
    return Look(1, [partial(_start_gantry, course.wood)])


def finish_look(course: Course) -> Look:
    return Look(1, [partial(_finish_gantry, course.wood)])


def pole_look(course: Course) -> Look:
    return Look(1, [partial(_pole, course.wood, course.stone)])


LAMPS = Look(1, [partial(_lamp, "#ff4038"), partial(_lamp, "#40f070")])
CHEQUERED_FLAG = Look(1, cycle(_chequered_flag, _CLOTH_FRAMES))
PENNANTS = Look(
    1, [frame for colour in (_AMBER, _LEAF) for frame in cycle(partial(_pennant, colour), _CLOTH_FRAMES)]
)


def _cloth_frame(placer: Placer, x: float) -> int:
    return int(placer.now * 11 + x) % _CLOTH_FRAMES


def place_start(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    """One more red lamp comes on with each beat, and then all turn green."""
    placer.put(frames, 0, x, y, 1, light=placer.light)
    beats = round(thing.mood * len(_LAMPS))
    for across in _LAMPS[: beats + 1]:
        place = x + across * placer.scale, y - _LAMP_HEIGHT * placer.scale
        placer.put(placer.frames["start_lamps"], beats == len(_LAMPS), *place, 1, light=UNTINTED)


def place_checkpoint(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    frame = _cloth_frame(placer, thing.x) + _CLOTH_FRAMES * round(thing.mood)
    placer.put(placer.frames["pennants"], frame, x, y, 1, light=placer.light)
    placer.put(frames, 0, x, y, 1, light=placer.light)


def place_finish(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    for across in (-_HALF_SPAN, _HALF_SPAN):
        place = x + across * placer.scale, y - (_BEAM + 0.9) * placer.scale
        placer.put(
            placer.frames["chequered_flag"], _cloth_frame(placer, across), *place, 1, light=placer.light
        )
    placer.put(frames, 0, x, y, 1, light=placer.light)
