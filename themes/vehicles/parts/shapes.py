"""Shapes that are drawn and filled in one call."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import dist

from scroller.art import Brush, ColourLike, Point, curve, lerp
from scroller_themes.library.outlines import oblong
from scroller_themes.vehicles.parts.paints import Paint


def rounded(corners: Sequence[Point], radius: float) -> list[Point]:
    """An outline with every corner eased by the same amount, however long its sides."""

    def along(corner: Point, other: Point) -> Point:
        share = min(radius / dist(corner, other), 0.5)
        return lerp(corner[0], other[0], share), lerp(corner[1], other[1], share)

    sides = zip([corners[-1], *corners[:-1]], corners, [*corners[1:], corners[0]], strict=True)
    return [point for a, b, c in sides for point in curve(along(b, a), b, along(b, c), steps=5)]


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
