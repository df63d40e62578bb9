"""Pictures of what stands on the road. Red and white paint marks it off from the roadside's rocks and wood."""

from __future__ import annotations

import math

from scroller.art.brush import Brush
from scroller.art.colour import ColourLike, mix
from scroller.art.noise import dice
from scroller.view.things.style import CREAM, GOLD, INK, RED, STEEL, box, outline, ring, solid, star

RAMP_RISE = 0.3
"""The height over the length of the ramp as it is drawn."""
PLANK_HALF = 0.5
POST_HEIGHT = 3.0
PATCH_HALF = 1.0
"""A patch is laid from overlapping pieces, each this long to either side."""
_PATCHES = {
    "ice": ("#1a5c9c", "#38b8f0", "#c8faff"),
    "mud": ("#1e100c", "#6a3c1e", "#c08848"),
    "sand": ("#8a4a18", "#f8d070", "#fff6c8"),
}


def boulder(stone: ColourLike, height: float, brush: Brush) -> None:
    """The top `height` of a ball of radius 1, standing on (0, 0)."""
    rng, widest = dice("boulder"), math.acos(1 - height)
    turns = [widest * (step / 3.5 - 1) for step in range(8)]
    rim = [(math.sin(turn) * rng.uniform(0.98, 1.08), math.cos(turn) * 1.02 + height - 1) for turn in turns]
    half = max(x for x, _ in rim)
    shape = [*rim, (rim[-1][0] * 0.7, -0.11), (rim[0][0] * 0.7, -0.13)]
    brush.blob(shape, 0.25)
    outline(brush, 0.06)
    with brush.inside():
        brush.rectangle(-2, -1, 4, 4)
        brush.fill(mix(stone, INK, 0.12))
        with brush.at(0, 0):
            brush.context.scale(half, height)
            brush.polygon([(-1.2, 0.3), (-0.45, 0.52), (0.2, 0.66), (0.6, 1.2), (-1.2, 1.2)])
            brush.fill(mix(stone, CREAM, 0.4))
            for index in range(4):
                x = -0.52 + 0.24 * index
                brush.polygon([(x - 0.12, -0.5), (x + 0.12, -0.5), (x + 0.42, 1.2), (x + 0.18, 1.2)])
                brush.fill((RED, CREAM)[index % 2])
            brush.polygon(
                [(0.2, 0.66), (0.6, 1.2), (1.2, 1.2), (1.2, -1), (-1.2, -1), (-1.2, 0.05), (0.36, 0.14)]
            )
            brush.fill(INK + "50")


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


def crate(wood: ColourLike, brush: Brush) -> None:
    box(brush, -0.95, -0.95, 0.95, 0.95, 0.1)
    outline(brush, 0.09)
    brush.fill(mix(wood, CREAM, 0.35))
    brush.rectangle(-0.66, -0.66, 1.32, 1.32)
    with brush.inside():
        brush.rectangle(-1, -1, 2, 2)
        brush.fill(mix(wood, INK, 0.25))
        for y in (-0.25, 0.19):
            brush.rectangle(-1, y, 2, 0.06)
        brush.fill(mix(wood, INK, 0.6))
        brush.limb([(-1, -1), (1, 1)], 0.34)
        outline(brush, 0.05, mix(wood, INK, 0.6))
        brush.fill(mix(wood, CREAM, 0.35))
    for quarter in range(4):
        with brush.at(0, 0, angle=quarter * math.pi / 2):
            brush.polygon(
                [(0.94, 0.94), (0.36, 0.94), (0.36, 0.66), (0.66, 0.66), (0.66, 0.36), (0.94, 0.36)]
            )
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
    """In metres, with its share of the far handrail."""
    brush.rectangle(-PLANK_HALF - 0.04, 0.68, 2 * PLANK_HALF + 0.08, 0.06)
    brush.rectangle(-0.025, 0, 0.05, 0.7)
    outline(brush, 0.015)
    brush.fill(mix(wood, CREAM, 0.65))
    box(brush, 0.02 - PLANK_HALF, -0.1, PLANK_HALF - 0.02, 0.08, 0.12)
    solid(brush, mix(wood, CREAM, 0.15), 0.04, 0.08, -0.1)
    brush.rectangle(-0.06, -0.12, 0.12, 0.22)
    brush.fill(RED)


def post(wood: ColourLike, brush: Brush) -> None:
    """In metres, hanging from (0, 0)."""
    brush.rectangle(-0.14, -POST_HEIGHT, 0.28, POST_HEIGHT)
    outline(brush, 0.04)
    brush.fill_linear((-0.14, 0), (0.14, 0), mix(wood, CREAM, 0.2), wood, mix(wood, INK, 0.5))


def post_head(brush: Brush) -> None:
    box(brush, -0.13, -0.15, 0.13, 0.95, 0.15)
    outline(brush, 0.04)
    brush.fill(CREAM)
    for y in (0.1, 0.62):
        brush.rectangle(-0.13, y, 0.26, 0.24)
    brush.fill(RED)


def patch(kind: str, shape: int, brush: Brush) -> None:
    """In metres, lying along the ground. Its ends are plain, so that pieces join with no seam."""
    (dark, body, light), rng, half = _PATCHES[kind], dice(kind, shape), PATCH_HALF
    for colour, swell in ((dark, 0.055), (body, 0.0)):
        box(brush, -half + swell * 2, -0.3 - swell, half - swell * 2, 0.07 + swell * 0.7, 0.12)
        for x in (-0.42, 0.05, 0.45) if shape else (-0.3, 0.35):
            if kind == "ice":
                brush.polygon(
                    [(x - 0.2 - swell, -0.28), (x + 0.2 + swell, -0.28), (x, -0.6 + x * 0.2 - swell * 2)]
                )
            else:
                brush.ellipse(x, -0.26, 0.34 + swell, 0.2 + x * 0.15 + swell)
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


def flag(phase: float, brush: Brush) -> None:
    """In metres, planted at (0, 0)."""

    def corner(column: int, row: int) -> tuple[float, float]:
        return 0.06 + 0.36 * column, 4.3 - 0.36 * row + 0.035 * column * math.sin(
            column * 1.2 - math.tau * phase
        )

    brush.polygon([*(corner(c, 0) for c in range(6)), *(corner(c, 3) for c in range(5, -1, -1))])
    outline(brush, 0.05)
    brush.fill(CREAM)
    for c in range(5):
        for r in range(c % 2, 3, 2):
            brush.polygon([corner(c, r), corner(c + 1, r), corner(c + 1, r + 1), corner(c, r + 1)])
    brush.fill(INK)


def flagpole(brush: Brush) -> None:
    brush.limb([(0, -0.1), (0, 4.5)], 0.13, 0.1)
    solid(brush, STEEL, 0.04, 4.5, 0)
    with brush.at(0, 4.72):
        star(brush, 0.4, 0.19)
        solid(brush, GOLD, 0.05, 0.4, -0.4)
