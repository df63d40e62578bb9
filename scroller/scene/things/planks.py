"""The moving parts of set pieces. They are part of the land, so they have no outline."""

from __future__ import annotations

from functools import partial

from scroller.art.brush import Brush
from scroller.art.colour import ColourLike, mix, with_opacity
from scroller.art.noise import dice
from scroller.render.drawlist import Pose
from scroller.scene.things.looks import Frames, Look
from scroller.scene.things.placing import Placer
from scroller.scene.things.style import CREAM, INK
from scroller.sim.state import Thing
from scroller.theme.course import Course

_THICKNESS = 0.6
_SEESAW_HALF, _BLOCK_HALF = 7.5, 1.75
"""The half lengths at which the pictures are made. Other lengths are stretched from them."""
_BLOCK_SHAPES = 3


def _seesaw(wood: ColourLike, brush: Brush) -> None:
    """A beam under a deck of boards, bound with iron."""
    half, rng, iron = _SEESAW_HALF, dice("seesaw"), mix(wood, INK, 0.72)
    end = half + 0.25
    brush.polygon([(-end, -0.1), (end, -0.1), (half - 0.5, -_THICKNESS), (0.5 - half, -_THICKNESS)])
    brush.fill_linear((0, -0.1), (0, -_THICKNESS), mix(wood, INK, 0.12), mix(wood, INK, 0.42))
    for _ in range(26):
        brush.ellipse(
            rng.uniform(1.5 - half, half - 1.5), rng.uniform(-0.53, -0.26), rng.uniform(0.3, 1), 0.014
        )
    brush.fill(with_opacity(iron, 0.35))
    boards = 22
    for board in range(boards):
        width = 2 * end / boards
        brush.rectangle(board * width - end, -0.19, width - 0.035, 0.19)
        brush.fill(mix(wood, CREAM, rng.uniform(0.1, 0.34)))
    straps = (-0.82 * half, -0.42 * half, 0.42 * half, 0.82 * half)
    for x in straps:
        brush.rectangle(x - 0.11, -_THICKNESS - 0.02, 0.22, _THICKNESS - 0.15)
    brush.polygon([(-0.95, -0.19), (0.95, -0.19), (0.4, -0.85), (-0.4, -0.85)])
    brush.fill(iron)
    for x in (*straps, -0.5, 0.5):
        brush.circle(x, -0.36, 0.05)
    brush.circle(0, -0.48, 0.17)
    brush.fill(mix(wood, CREAM, 0.4))


def _block(stone: ColourLike, shape: int, brush: Brush) -> None:
    """A slab with a broken underside. Its cracks show that it will not hold."""
    half, rng = _BLOCK_HALF, dice("crumbling", shape)
    underside = [(half * step / 4, -_THICKNESS - rng.uniform(-0.08, 0.3)) for step in range(3, -4, -1)]
    top = [(0.12 - half, -0.4), (-half, -0.08), (0.08 - half, 0), (half - 0.06, 0), (half, -0.12)]
    brush.polygon([*top, (half - 0.14, -0.46), *underside])
    with brush.inside():
        brush.rectangle(-half, -1, 2 * half, 1)
        brush.fill_linear((0, 0), (0, -0.9), mix(stone, INK, 0.35), mix(stone, INK, 0.72))
        worn = [(half * step / 4, rng.uniform(-0.2, -0.1)) for step in range(4, -5, -1)]
        brush.polygon([(-half, 0), (half, 0), *worn])
        brush.fill(stone)
        for middle in (-0.55, 0.05, 0.6):
            x, lean = half * (middle + rng.uniform(-0.15, 0.15)), rng.choice((-1, 1)) * rng.uniform(0.1, 0.2)
            down = [(x, -0.02), (x + lean, -0.3), (x - lean / 3, -0.48), (x + lean, -1)]
            brush.polygon([*down, *((x + 0.02 - 0.1 * y, y) for x, y in reversed(down))])
        brush.fill(mix(stone, INK, 0.9))


def seesaw_look(course: Course) -> Look:
    return Look(1, [partial(_seesaw, course.wood)])


def crumbling_look(course: Course) -> Look:
    return Look(1, [partial(_block, course.stone, shape) for shape in range(_BLOCK_SHAPES)])


def _place(made_at: float, placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    zoom, sprite = placer.scale / frames.pixels, frames.sprites[thing.id % len(frames.sprites)]
    placer.add(Pose(sprite, x, y, placer.light, -thing.angle, zoom * thing.size / made_at, zoom))


place_seesaw, place_crumbling = partial(_place, _SEESAW_HALF), partial(_place, _BLOCK_HALF)
