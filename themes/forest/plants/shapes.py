"""The strokes that the forest is drawn with: stems, fronds, leaves and masses of foliage."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cache
from random import Random

from scroller.art import Figure, Outline, Point, dice, lerp
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.library.outlines import toward

UP = math.pi / 2
COARSE = 0.35
"""With a grain coarser than this, single leaves are left out."""


def arc(start: Point, angle: float, length: float, turn: float, steps: int) -> list[Point]:
    """A line that sets off at `angle` and has turned by `turn` at its end."""
    points = [start]
    for step in range(steps):
        points.append(toward(points[-1], angle + turn * (step + 0.5) / steps, length / steps))
    return points


def _frames(spine: Outline) -> list[tuple[float, float, float, float, float]]:
    """For each point: how far along it is from 0 to 1, its place, and the unit vector to its left."""
    last = len(spine) - 1
    padded = [spine[0], *spine, spine[-1]]
    frames = []
    for index, (x, y) in enumerate(spine):
        (x0, y0), (x1, y1) = padded[index], padded[index + 2]
        length = math.hypot(x1 - x0, y1 - y0)
        frames.append((index / last, x, y, (y0 - y1) / length, (x1 - x0) / length))
    return frames


def ribbon(spine: Outline, half_width: Callable[[float], float], sides: Point = (1, -1)) -> Outline:
    """A strip along a gentle line. `sides` picks part of its width, from 1 on the left to -1."""
    left, right = [], []
    for share, x, y, nx, ny in _frames(spine):
        half = half_width(share)
        left.append((x + nx * half * sides[0], y + ny * half * sides[0]))
        right.append((x + nx * half * sides[1], y + ny * half * sides[1]))
    return left + right[::-1]


def stem(spine: Outline, width: float, tip: float, sides: Point = (1, -1)) -> Outline:
    return ribbon(spine, lambda share: lerp(width, tip, share) / 2, sides)


def frond(rng: Random, spine: Outline, left: float, right: float, rib: float = 0.2) -> Outline:
    """A feather with a barb to each side at every point, cut in to `rib` of its width between them."""
    step = math.dist(spine[0], spine[1])
    lefts: list[Point] = []
    rights: list[Point] = []
    random = rng.random
    for share, x, y, nx, ny in _frames(spine)[:-1]:
        fullness = min(0.25 + share * 3, 1.25 * (1 - share) ** 0.7)
        for edge, barb in ((lefts, left * fullness), (rights, -right * fullness)):
            tip = barb * (0.75 + 0.4 * random())
            sweep = step * 0.4 + abs(barb) * 0.5 * (1 - share)
            edge += (
                (x + nx * barb * rib, y + ny * barb * rib),
                (x + nx * tip + ny * sweep, y + ny * tip - nx * sweep),
            )
    return [*lefts, spine[-1], *reversed(rights)]


def leaf(x: float, y: float, angle: float, length: float, plump: float = 0.27) -> Outline:
    """One leaf, centred on (x, y) and pointing along `angle`."""
    dx = math.cos(angle) * length
    dy = math.sin(angle) * length
    nx, ny = -dy * plump, dx * plump
    back_x = x - dx * 0.22
    back_y = y - dy * 0.22
    on_x = x + dx * 0.16
    on_y = y + dy * 0.16
    return (
        (x - dx / 2, y - dy / 2),
        (back_x + nx, back_y + ny),
        (on_x + nx * 0.9, on_y + ny * 0.9),
        (x + dx * 0.56, y + dy * 0.56),
        (on_x - nx * 0.9, on_y - ny * 0.9),
        (back_x - nx, back_y - ny),
    )


@cache
def _unit_billow(variety: int, corners: int, ragged: float) -> Outline:
    rng = dice("billow", variety, corners)
    lobes = rng.choice((2, 2.5, 3))
    phase = rng.uniform(0, math.pi)
    random = rng.random
    outline = []
    for corner in range(corners):
        angle = math.tau * (corner + 0.6 * random()) / corners
        reach = 0.7 + 0.3 * abs(math.sin(angle * lobes + phase)) + corner % 2 * ragged * (0.3 + random())
        rise = reach * math.sin(angle)
        outline.append((reach * math.cos(angle), rise if rise > 0 else rise * 0.65))
    return outline


def billow(rng: Random, x: float, y: float, wide: float, high: float, corners: int, ragged: float) -> Outline:
    """A lobed outline, flatter beneath, whose every other corner stands out by up to `ragged` of its size."""
    # A page holds a thousand of them, and nobody can tell that there are only a few of each size.
    return [(x + wide * u, y + high * v) for u, v in _unit_billow(rng.getrandbits(4), corners, ragged)]


def mass(rng: Random, x: float, y: float, wide: float, high: float, grain: float) -> list[Outline]:
    """A billow of foliage, edged with leaves about `grain` long."""
    count = max(7, round(2.5 * (wide + high) / grain))
    random = rng.random
    if grain > COARSE:
        return [billow(rng, x, y, wide, high, 2 * count + 4, 0.2)]
    outlines = [billow(rng, x, y, wide, high, count, 0.08)]
    for u, v in outlines[0]:
        out_x = (u - x) / wide
        out_y = (v - y) / high
        stray = grain * 1.1 * random() ** 4
        hang = math.atan2(out_y - 0.45, out_x * 1.3) + random() - 0.5
        outlines.append(leaf(u + out_x * stray, v + out_y * stray, hang, grain * (0.8 + random() / 2)))
    return outlines


def foliage(
    figure: Figure, rng: Random, centre: Point, wide: float, high: float, grain: float, sun: float
) -> None:
    """A mass in up to three tones, heaped towards the light. With no `sun` it stays behind the boughs."""
    x, y = centre
    figure.add(ForestMaterial.SHADE, *mass(rng, x, y, wide, high, grain))
    if sun > 0.15:
        figure.add(
            ForestMaterial.LEAF, *mass(rng, x - wide * 0.08, y + high * 0.3, wide * 0.88, high * 0.74, grain)
        )
    if sun > 0.45:
        size = 0.3 + 0.3 * sun
        figure.add(
            ForestMaterial.SUNLIT,
            *mass(rng, x - wide * 0.22, y + high * 0.62, wide * size, high * size * 0.72, grain),
        )
