"""The menus' icons. Each is white, to be tinted, and about 0.6 m across. The coin has its own colours."""

from __future__ import annotations

import math

import cairo

from scroller.art.brush import Brush
from scroller.art.pen import Point, curve

_WHITE = "#ffffff"


def _lines(brush: Brush, *lines: list[Point], width: float = 0.09) -> None:
    context = brush.context
    for line in lines:
        context.new_sub_path()
        for point in line:
            context.line_to(*point)
    context.set_line_width(width)
    context.set_line_cap(cairo.LINE_CAP_ROUND)
    context.set_line_join(cairo.LINE_JOIN_ROUND)
    context.set_source_rgb(1, 1, 1)
    context.stroke()


def _solid(brush: Brush, *outlines: list[Point], rounding: float = 0.08) -> None:
    for outline in outlines:
        brush.polygon(outline)
        brush.fill(_WHITE)
        _lines(brush, [*outline, outline[0]], width=rounding)


def _dots(brush: Brush, radius: float, *centres: Point, erase: bool = False) -> None:
    for centre in centres:
        brush.circle(*centre, radius)
    if erase:
        brush.erase()
    else:
        brush.fill(_WHITE)


def _arc(radius: float, start: float, end: float, x: float = 0, y: float = 0) -> list[Point]:
    """Between two angles, in degrees."""
    angles = (math.radians(start + (end - start) * step / 24) for step in range(25))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def _box(left: float, bottom: float, right: float, top: float) -> list[Point]:
    return [(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)]


def coin(brush: Brush) -> None:
    for radius, colour in ((0.26, "#e09a28"), (0.2, "#ffd45e"), (0.11, "#f0b43c")):
        brush.circle(0, 0, radius)
        brush.fill(colour)


def left(brush: Brush) -> None:
    _lines(brush, [(0.07, 0.18), (-0.11, 0), (0.07, -0.18)], width=0.1)


def right(brush: Brush) -> None:
    _lines(brush, [(-0.07, 0.18), (0.11, 0), (-0.07, -0.18)], width=0.1)


def back(brush: Brush) -> None:
    _lines(brush, [(-0.03, 0.2), (-0.23, 0), (-0.03, -0.2)], [(-0.2, 0), (0.24, 0)], width=0.1)


def play(brush: Brush) -> None:
    _solid(brush, [(-0.15, -0.22), (0.23, 0), (-0.15, 0.22)], rounding=0.1)


def pause(brush: Brush) -> None:
    _lines(brush, [(-0.12, -0.19), (-0.12, 0.19)], [(0.12, -0.19), (0.12, 0.19)], width=0.14)


def tick(brush: Brush) -> None:
    _lines(brush, [(-0.2, 0), (-0.06, -0.15), (0.21, 0.15)], width=0.11)


def cross(brush: Brush) -> None:
    _lines(brush, [(-0.17, -0.17), (0.17, 0.17)], [(-0.17, 0.17), (0.17, -0.17)], width=0.1)


def restart(brush: Brush) -> None:
    _lines(brush, _arc(0.23, 130, -170))
    _solid(brush, [(-0.27, 0.27), (-0.26, 0.07), (-0.07, 0.09)], rounding=0.05)


def power(brush: Brush) -> None:
    _lines(brush, _arc(0.24, 130, 410, y=-0.02), [(0, 0.28), (0, 0.02)])


def home(brush: Brush) -> None:
    roof = [(0.19, 0), (0.27, 0), (0, 0.25), (-0.27, 0), (-0.19, 0)]
    _solid(brush, [(-0.19, -0.23), (0.19, -0.23), *roof], rounding=0.06)
    brush.rectangle(-0.06, -0.3, 0.12, 0.24)
    brush.erase()


def lock(brush: Brush) -> None:
    _lines(brush, [(0.13, 0), *_arc(0.13, 0, 180, y=0.13), (-0.13, 0)], width=0.08)
    _solid(brush, _box(-0.18, -0.24, 0.18, 0))
    _dots(brush, 0.05, (0, -0.11), erase=True)


def gear(brush: Brush) -> None:
    _lines(brush, *([(0, 0), tooth] for tooth in _arc(0.24, 0, 360)[:-1:3]), width=0.12)
    _dots(brush, 0.22, (0, 0))
    _dots(brush, 0.1, (0, 0), erase=True)


def wrench(brush: Brush) -> None:
    _lines(brush, [(-0.21, -0.21), (0.08, 0.08)], width=0.14)
    _dots(brush, 0.18, (0.11, 0.11))
    brush.limb([(0.13, 0.13), (0.3, 0.3)], 0.13)
    brush.erase()


def trophy(brush: Brush) -> None:
    _solid(brush, [(-0.15, 0.25), *_arc(0.15, 180, 360, y=0.09), (0.15, 0.25)], rounding=0.05)
    _lines(brush, _arc(0.09, 90, 270, -0.19, 0.12), _arc(0.09, 90, -90, 0.19, 0.12), width=0.055)
    _lines(brush, [(0, 0), (0, -0.22)], [(-0.13, -0.24), (0.13, -0.24)])


def medal(brush: Brush) -> None:
    _lines(brush, [(-0.15, 0.27), (-0.07, 0.14)], [(0.15, 0.27), (0.07, 0.14)], width=0.11)
    _dots(brush, 0.21, (0, -0.1))
    with brush.at(0, -0.1, 0.45):
        brush.polygon(_star())
    brush.erase()


def _star() -> list[Point]:
    corners = ((0.13 if index % 2 else 0.28, math.tau * index / 10) for index in range(10))
    return [(radius * math.sin(angle), radius * math.cos(angle) - 0.01) for radius, angle in corners]


def star(brush: Brush) -> None:
    _solid(brush, _star(), rounding=0.06)


def flag(brush: Brush) -> None:
    _lines(brush, [(-0.23, -0.28), (-0.23, 0.26)], width=0.07)
    _lines(brush, _box(-0.23, -0.06, 0.27, 0.27), width=0.035)
    for column, row in ((0, 0), (2, 0), (1, 1), (3, 1), (0, 2), (2, 2)):
        brush.rectangle(-0.23 + column * 0.125, -0.06 + row * 0.11, 0.125, 0.11)
    brush.fill(_WHITE)


def clock(brush: Brush) -> None:
    _lines(brush, _arc(0.25, 0, 360), [(0, 0.13), (0, 0), (0.1, -0.07)], width=0.075)


def calendar(brush: Brush) -> None:
    _lines(brush, _box(-0.23, -0.23, 0.23, 0.19), width=0.07)
    _lines(brush, [(-0.11, 0.28), (-0.11, 0.14), (0.11, 0.14), (0.11, 0.28)], [(-0.2, 0.12), (0.2, 0.12)])
    _dots(brush, 0.06, (0.07, -0.08))


def dice(brush: Brush) -> None:
    _solid(brush, _box(-0.18, -0.18, 0.18, 0.18), rounding=0.16)
    _dots(brush, 0.05, (0, 0), *((x, y) for x in (-0.13, 0.13) for y in (-0.13, 0.13)), erase=True)


def camera(brush: Brush) -> None:
    _solid(brush, _box(-0.24, -0.18, 0.24, 0.12), _box(-0.07, 0.1, 0.07, 0.19), rounding=0.1)
    _dots(brush, 0.14, (0, -0.02), erase=True)
    _dots(brush, 0.08, (0, -0.02))


def person(brush: Brush) -> None:
    _dots(brush, 0.125, (0, 0.15))
    _solid(brush, _arc(0.19, 0, 180, y=-0.24))


def people(brush: Brush) -> None:
    for x in (-0.19, 0.19):
        with brush.at(x, 0, 0.78):
            person(brush)


def flame(brush: Brush) -> None:
    outline = [*curve((-0.02, 0.29), (0.1, 0.16), (0.2, 0.08), (0.19, -0.08)), *_arc(0.19, 0, -180, y=-0.08)]
    _solid(brush, [*outline, (-0.15, 0.1), (-0.07, 0.03), (-0.02, 0.14)], rounding=0.04)


def chart(brush: Brush) -> None:
    bars = ((-0.2, -0.02), (0, 0.21), (0.2, 0.08))
    _lines(brush, *([(x, -0.2), (x, top)] for x, top in bars), width=0.13)


def hills(brush: Brush) -> None:
    _solid(brush, [(-0.29, -0.19), (-0.08, 0.19), (0.06, -0.05), (0.14, 0.05), (0.29, -0.19)], rounding=0.06)


def keyboard(brush: Brush) -> None:
    _lines(brush, _box(-0.3, -0.18, 0.3, 0.18), [(-0.11, -0.07), (0.11, -0.07)], width=0.06)
    _dots(brush, 0.035, *((x, 0.06) for x in (-0.17, -0.057, 0.057, 0.17)))


def gamepad(brush: Brush) -> None:
    _lines(brush, [(-0.22, -0.1), (-0.16, 0.06), (0.16, 0.06), (0.22, -0.1)], width=0.23)
    _dots(brush, 0.05, (-0.15, 0.04), (0.15, 0.04), erase=True)


def speaker(brush: Brush) -> None:
    cone = [(-0.26, -0.07), (-0.15, -0.07), (0, -0.2), (0, 0.2), (-0.15, 0.07), (-0.26, 0.07)]
    _solid(brush, cone, rounding=0.06)
    _lines(brush, _arc(0.14, -40, 40), _arc(0.27, -45, 45), width=0.06)


def note(brush: Brush) -> None:
    _lines(brush, [(-0.08, -0.17), (-0.08, 0.19), (0.21, 0.25), (0.21, -0.11)], width=0.07)
    _dots(brush, 0.095, (-0.14, -0.18), (0.15, -0.12))


def screen(brush: Brush) -> None:
    _lines(brush, _box(-0.27, -0.11, 0.27, 0.22), [(-0.12, -0.24), (0.12, -0.24)], width=0.07)


def save(brush: Brush) -> None:
    _lines(brush, [(0, 0.26), (0, -0.05)], [(-0.14, 0.07), (0, -0.07), (0.14, 0.07)])
    _lines(brush, [(-0.25, -0.1), (-0.25, -0.24), (0.25, -0.24), (0.25, -0.1)])


def film(brush: Brush) -> None:
    _lines(brush, _box(-0.28, -0.21, 0.28, 0.21), width=0.07)
    with brush.at(0, 0, 0.45):
        play(brush)


def target(brush: Brush) -> None:
    _lines(brush, _arc(0.25, 0, 360), width=0.075)
    _dots(brush, 0.11, (0, 0))
