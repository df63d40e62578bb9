"""Pictures of what stands on the road. Red and white paint marks it off from the roadside."""

from __future__ import annotations

import math

from scroller.art.brush import Brush
from scroller.art.colour import ColourLike, mix
from scroller.art.noise import dice
from scroller.art.pen import Point
from scroller.scene.things.style import CREAM, INK, RED, STEEL, box, outline, ring, solid, star

RAMP_RISE = 0.3
"""The height over the length of the ramp as it is drawn."""
PLANK_HALF = 1.0
POST_HEIGHT = 1.2
PATCH_HALF = 1.0
"""A patch is laid from overlapping pieces, each this long to either side."""
_PATCHES = {
    "ice": ("#1a5c9c", "#38b8f0", "#c8faff"),
    "mud": ("#1e100c", "#6a3c1e", "#c08848"),
    "sand": ("#4a2014", "#f8d070", "#fff6c8"),
}


def boulder(stone: ColourLike, height: float, brush: Brush) -> None:
    """The top `height` of a ball of radius 1, standing on (0, 0). It is craggy, so a little taller."""
    half = math.sqrt(1 - min(height - 1, 0) ** 2)

    def fitted(*points: Point) -> list[Point]:
        return [(x * half, y * (height + 0.04) if y > 0 else y) for x, y in points]

    crest = (-1, -0.03), (-0.82, 0.52), (-0.5, 0.72), (-0.3, 1.04), (0.22, 1.1), (0.66, 0.74), (0.84, 0.36)
    brush.blob(fitted(*crest, (1.02, -0.03), (0.5, -0.1), (-0.55, -0.09)), 0.2)
    outline(brush, 0.04)
    with brush.inside():
        brush.rectangle(-2, -1, 4, 4)
        brush.fill(stone)
        brush.polygon(fitted((-1.1, 0.2), (-0.55, 0.36), (-0.3, 0.66), (0.15, 0.74), (0.3, 1.2), (-1.1, 1.2)))
        brush.fill(mix(stone, CREAM, 0.5))
        for colour, left, right in ((CREAM, -0.24, 0.24), (RED, -0.09, 0.09)):
            bend = ((-0.12, -0.2), (0.0, 0.7), (-0.1, 1.2))
            brush.polygon(fitted(*((x + left, y) for x, y in bend), *((x + right, y) for x, y in bend[::-1])))
            brush.fill(colour)
        shade = (0.15, 0.74), (0.3, 1.2), (1.2, 1.2), (1.2, -1), (-1.2, -1), (-1.2, 0.02), (0.42, 0.12)
        brush.polygon(fitted(*shade))
        brush.fill(INK + "58")
    for x, size in ((-0.95, 0.1), (0.62, 0.085), (1.05, 0.06)):
        with brush.at(x * half, -0.02, size):
            brush.blob([(-1.2, -0.6), (1.2, -0.6), (0.7, 0.7), (-0.5, 1)], 0.4)
            solid(brush, stone, 0.3)


def sign(brush: Brush) -> None:
    """In metres. Boulders and patches are low, and hard to see at speed, so this stands by them."""
    brush.limb([(0, 0), (0, 0.9)], 0.07)
    solid(brush, STEEL, 0.025)
    brush.blob([(-0.46, 0.7), (0.46, 0.7), (0, 1.5)], 0.25)
    outline(brush, 0.04)
    brush.fill(RED)
    brush.polygon([(-0.26, 0.81), (0.26, 0.81), (0, 1.27)])
    brush.fill(CREAM)
    brush.limb([(0, 1.12), (0, 0.99)], 0.08, 0.06)
    brush.circle(0, 0.88, 0.042)
    brush.fill(INK)


def trunk(wood: ColourLike, brush: Brush) -> None:
    """The rest of a log, which runs away from the eye. It does not turn with the sawn end."""
    brush.limb([(0, 0), (1.7, 0.75)], 1.9, 1.7)
    outline(brush, 0.12)
    with brush.inside():
        brush.rectangle(-2, -2, 6, 5)
        brush.fill_linear((0, 1.1), (0.8, -0.7), mix(wood, CREAM, 0.2), mix(wood, INK, 0.55))
        for x, colour in ((1.25, CREAM), (0.85, RED), (0.4, mix(wood, INK, 0.25))):
            brush.circle(x, x * 0.44, 1)
            brush.fill(colour)


def log(wood: ColourLike, brush: Brush) -> None:
    star(brush, 0.97, 0.9, 11)
    outline(brush, 0.09)
    brush.fill(mix(wood, INK, 0.5))
    brush.circle(0, 0, 0.76)
    brush.fill_radial((0, 0), 0.76, mix(wood, CREAM, 0.75), mix(wood, CREAM, 0.45))
    ring(brush, 0.54, 0.07, wood)
    brush.polygon([(0.2, 0.1), (0.74, 0.24), (0.66, 0.42)])
    brush.fill(mix(wood, INK, 0.5))
    brush.circle(0, 0, 0.3)
    brush.fill(RED)


def ramp(wood: ColourLike, brush: Brush) -> None:
    top = 2 * RAMP_RISE
    brush.polygon([(-1, 0), (-1, -0.02), (1, -0.02), (1, top)])
    outline(brush, 0.022)
    with brush.inside():
        brush.rectangle(-1, -1, 2, 2)
        brush.fill(mix(wood, INK, 0.68))
        for x in (-0.42, 0.04, 0.5):
            brush.limb([(x, 0), (x + 0.46, (x + 1.4) * RAMP_RISE)], 0.04)
        brush.fill(mix(wood, INK, 0.25))
        for x in (-0.42, 0.04, 0.5, 0.97):
            brush.rectangle(x - 0.032, 0, 0.064, 1)
        brush.rectangle(-1, -0.03, 2, 0.075)
        brush.fill(wood)
        with brush.at(-1, 0, angle=math.atan(RAMP_RISE)):
            brush.rectangle(0, -0.095, 2.2, 0.1)
            outline(brush, 0.014)
            brush.fill(CREAM)
            for index in range(7):
                x = 0.1 + 0.3 * index
                brush.polygon([(x, -0.095), (x + 0.15, -0.095), (x + 0.22, 0.01), (x + 0.07, 0.01)])
            brush.fill(RED)


def plank(wood: ColourLike, brush: Brush) -> None:
    """In metres: boards seen end on, slung from their share of the far handrail."""
    brush.rectangle(-PLANK_HALF - 0.03, 0.72, 2 * PLANK_HALF + 0.06, 0.07)
    for x in (-0.5, 0.5):
        brush.limb([(x - 0.5, 0.75), (x, 0.05), (x + 0.5, 0.75)], 0.03, rounded=False)
    brush.rectangle(-PLANK_HALF - 0.03, -0.2, 2 * PLANK_HALF + 0.06, 0.08)
    outline(brush, 0.018)
    brush.fill(mix(wood, CREAM, 0.6))
    for x in (-1, -0.5, 0, 0.5):
        box(brush, x + 0.04, -0.11, x + 0.46, 0.07)
    solid(brush, mix(wood, CREAM, 0.15), 0.04, 0.07, -0.11)


def post(wood: ColourLike, brush: Brush) -> None:
    """In metres, hanging from (0, 0)."""
    box(brush, -0.16, -POST_HEIGHT, 0.16, 0.08, 0.15)
    outline(brush, 0.04)
    brush.fill_linear((-0.16, 0), (0.16, 0), mix(wood, CREAM, 0.2), wood, mix(wood, INK, 0.5))
    for index in range(3):
        brush.rectangle(-0.16, -0.16 - 0.2 * index, 0.32, 0.2)
        brush.fill((RED, CREAM)[index % 2])


def patch(kind: str, shape: int, brush: Brush) -> None:
    """In metres, lying along the ground. Its ends are plain, so that pieces join with no seam."""
    (dark, body, light), rng, half = _PATCHES[kind], dice(kind, shape), PATCH_HALF
    depth = 0.36 + 0.05 * shape
    for colour, swell in ((dark, 0.05), (body, 0.0)):
        reach = half - swell * 2.5
        box(brush, -reach, -0.3 - swell, reach, 0.07 + swell * 0.7, 0.1)
        brush.ellipse(0.2 * shape - 0.1, -0.24, 0.7 + swell, depth - 0.24 + swell)
        brush.fill(colour)
    brush.rectangle(-half, -0.02, 2 * half, 0.09)
    for x in (-0.5, 0.0, 0.45):
        y = rng.uniform(-0.26, -0.12)
        if kind == "ice":
            brush.limb([(x - 0.1, -0.25), (x + 0.1, -0.07)], rng.uniform(0.03, 0.09), rounded=False)
        elif kind == "mud":
            brush.ellipse(x, y, rng.uniform(0.05, 0.13), 0.04)
            brush.circle(x + y, 0.06, rng.uniform(0.02, 0.11))
        else:
            brush.blade((x - 0.2, y), (x + 0.25, y), 0.06, 0.14)
            brush.ellipse(x, 0.05, 0.26, rng.uniform(0.05, 0.11))
    brush.fill(light)
