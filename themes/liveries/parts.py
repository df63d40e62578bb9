"""What every vehicle is built from: panels, tubes, glass, lamps and seats."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import dist
from typing import NamedTuple

from scroller.art import Brush, ColourLike, Point, curve, lerp


class Paint(NamedTuple):
    """One material in three tones."""

    shade: str
    base: str
    light: str


IRON = Paint("#262533", "#3b3b4d", "#62637a")
STEEL = Paint("#727a90", "#aab2c2", "#e9eef5")
CREAM = Paint("#d9c7ae", "#fbf0da", "#ffffff")
YELLOW = Paint("#b9781f", "#ffcf3f", "#fff3b0")
DARK = "#1f1c2b"
FAR_GLASS = "#1c2a48b8"
"""Dark enough that a face stands out against any sky."""
HEADLAMP, TAIL_LAMP, INDICATOR = "#fff3b8", "#ff4438", "#ffab2e"


def rounded(corners: Sequence[Point], radius: float) -> list[Point]:
    """An outline with every corner eased by the same amount, however long its sides."""

    def along(corner: Point, other: Point) -> Point:
        share = min(radius / dist(corner, other), 0.5)
        return lerp(corner[0], other[0], share), lerp(corner[1], other[1], share)

    sides = zip([corners[-1], *corners[:-1]], corners, [*corners[1:], corners[0]], strict=True)
    return [point for a, b, c in sides for point in curve(along(b, a), b, along(b, c), steps=5)]


def oblong(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def patch(brush: Brush, corners: Sequence[Point], colour: ColourLike, radius: float = 0) -> None:
    brush.polygon(rounded(corners, radius))
    brush.fill(colour)


def box(brush: Brush, x: float, y: float, width: float, height: float, colour: ColourLike) -> None:
    patch(brush, oblong(x, y, width, height), colour, 0.03)


def dot(brush: Brush, x: float, y: float, radius: float, colour: ColourLike) -> None:
    brush.circle(x, y, radius)
    brush.fill(colour)


def line(brush: Brush, points: Sequence[Point], width: float, colour: ColourLike) -> None:
    brush.limb(points, width)
    brush.fill(colour)


@contextmanager
def panel(brush: Brush, corners: Sequence[Point], colour: ColourLike, radius: float = 0.06) -> Iterator[None]:
    """Paint a shape, and keep what is painted next within it."""
    patch(brush, corners, colour, radius)
    brush.polygon(rounded(corners, radius))
    with brush.inside():
        yield


def tube(brush: Brush, points: Sequence[Point], width: float, paint: Paint) -> None:
    """A pipe that is lit from above."""
    line(brush, points, width, paint.shade)
    for rise, share, colour in ((0.12, 0.72, paint.base), (0.28, 0.26, paint.light)):
        with brush.at(0, width * rise):
            line(brush, points, width * share, colour)


def window(brush: Brush, corners: Sequence[Point], glint: float) -> None:
    """Sealed glass that the cabin shows through, with a streak of sky that starts at x = `glint`."""
    outline, sill = rounded(corners, 0.06), min(y for _, y in corners)
    line(brush, [*outline, outline[0]], 0.05, DARK)
    brush.polygon(outline)
    brush.erase()
    with panel(brush, corners, "#bfe6f510"):
        for x, width in ((glint, 0.13), (glint + 0.19, 0.04)):
            streak = [(x, sill), (x + width, sill), (x + width + 0.45, sill + 1), (x + 0.45, sill + 1)]
            patch(brush, streak, "#d8f2ff48")


def spotlamp(brush: Brush, x: float, y: float, radius: float, shell: Paint = IRON) -> None:
    """A round lamp that faces forward, turned just enough to show its lens."""
    with brush.at(x, y, radius):
        brush.polygon(curve((0, 1), (-1.7, 0.9), (-1.7, -0.9), (0, -1)))
        brush.fill_linear((0, 1), (0, -1), shell.light, shell.base, shell.shade)
        for across, size, colour in ((0, 1, shell.shade), (0.14, 0.86, HEADLAMP), (0.24, 0.45, "#ffffff")):
            brush.ellipse(across, 0, size * 0.58, size)
            brush.fill(colour)


def seat(brush: Brush, hip: Point, paint: Paint) -> None:
    with brush.at(*hip):
        tube(brush, [(-0.28, 0.5), (-0.31, 0.7)], 0.12, paint)
        tube(brush, [(0.25, -0.08), (-0.14, -0.08), (-0.25, 0.42)], 0.18, paint)
