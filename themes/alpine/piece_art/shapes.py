"""Outlines that the pictures of set pieces share. They are in the road's own coordinates."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator, Sequence
from random import Random

from scroller.art import Figure, Point, clamp, lerp
from scroller.theme import Feature, Profile
from scroller_themes.alpine.materials import AlpineMaterial


def places(left: float, right: float, step: float = 0.5) -> list[float]:
    """Even places from one end to the other, about `step` apart."""
    count = max(round((right - left) / step), 1)
    return [lerp(left, right, index / count) for index in range(count + 1)]


def uneven_places(rng: Random, left: float, right: float, spacing: float) -> Iterator[float]:
    """Places between two ends, `spacing` apart on average."""
    x = left + spacing * rng.uniform(0.2, 0.8)
    while x < right:
        yield x
        x += spacing * rng.uniform(0.45, 1.55)


def band(left: float, right: float, upper: Profile, lower: Profile, step: float = 0.5) -> list[Point]:
    """The outline of what lies between two curves, wherever `upper` is the higher."""
    top = [(x, upper(x)) for x in places(left, right, step)]
    return top + [(x, min(y, lower(x))) for x, y in reversed(top)]


def through(points: Sequence[Point]) -> Profile:
    """Straight lines through points that run from left to right."""

    def height(x: float) -> float:
        index = int(clamp(bisect(points, (x, 0)), 1, len(points) - 1))
        (left, start), (right, end) = points[index - 1], points[index]
        return lerp(start, end, clamp((x - left) / (right - left)))

    return height


def zigzag(rng: Random, left: float, right: float, spacing: float, height: float) -> Profile:
    """A line that turns sharply about every `spacing`, between 0 and `height`."""
    corners = [left, *uneven_places(rng, left, right, spacing), right]
    shares = [rng.uniform(0.55, 1) if index % 2 else rng.uniform(0, 0.35) for index in range(len(corners))]
    return through([(x, height * share) for x, share in zip(corners, shares, strict=True)])


def icicle(edge: Profile, x: float, half_width: float, length: float) -> list[Point]:
    left, right = x - half_width, x + half_width
    return [(left, edge(left)), (right, edge(right)), (x, min(edge(x) - length, edge(left), edge(right)))]


def hang_icicles(
    figure: Figure,
    material: AlpineMaterial,
    rng: Random,
    ends: tuple[float, float],
    edge: Profile,
    longest: float,
) -> None:
    """Hang a fringe from an edge, in bunches."""
    left, right = ends
    bunches = zigzag(rng, left, right, 1.2 + longest, 1)
    for x in uneven_places(rng, left + 0.2, right - 0.2, 0.2 + longest * 0.1):
        length = longest * bunches(x) * (0.3 + 0.7 * rng.random() ** 2)
        if length > longest * 0.12:
            figure.add(material, icicle(edge, x, 0.05 + length * 0.09, length))


def pillar(x: float, waist: float, top: Profile, bottom: Profile, flare: float) -> list[Point]:
    """A column of ice, `waist` wide in the middle, that spreads by `flare` to each side at its ends."""
    sides: list[list[Point]] = []
    for side in (-1, 1):
        points = []
        for share in places(0, 1, 1 / 12):
            spread = ((share - 0.35) / 0.65) ** 3 if share > 0.35 else (0.35 - share) ** 2 * 4
            across = x + side * (waist / 2 + flare * spread)
            points.append((across, lerp(bottom(across), top(across), share)))
        sides.append(points)
    head = [(across, top(across)) for across in places(sides[0][-1][0], sides[1][-1][0])]
    foot = [(across, bottom(across)) for across in places(sides[0][0][0], sides[1][0][0])]
    return [*sides[0], *head, *reversed(sides[1]), *reversed(foot)]


def floor_step(feature: Feature) -> float:
    """The metres between the heights in a piece's floor."""
    return (feature.right - feature.left) / (len(feature.floor) - 1)
