"""The forest's trees. Each takes a height and a `grain`: the length of a leaf, coarser from afar."""

from __future__ import annotations

import math
from collections.abc import Callable
from random import Random
from typing import TypeAlias

from scroller.art import Figure, Outline, Point, curve, lerp
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.forest.plants.shapes import COARSE, UP, arc, foliage, frond, leaf, mass, ribbon, stem
from scroller_themes.library.outlines import oval, toward

Species: TypeAlias = Callable[[Random, float, float], Figure]

SPREAD = 8.0
"""No tree of its usual height reaches farther than this to either side."""
_FOOTING = 0.45
"""How far a trunk goes into the ground, so that it is rooted on any slope."""


def _rising(rng: Random, height: float, sway: float, steps: int = 12) -> list[Point]:
    bends = [(rng.uniform(-sway, sway) * height, height * share) for share in (0.6, 1)]
    return curve((0, -_FOOTING), (0, height * 0.25), *bends, steps=steps)


def trunk(tree: Figure, rng: Random, spine: Outline, width: float, tip: float, flare: float = 7) -> None:
    """A bole that swells into its roots, with streaks of light up one side."""

    def half_width(share: float) -> float:
        return (lerp(width, tip, share) + 1.7 * width * math.exp(-flare * share)) / 2

    bole, last = ribbon(spine, half_width), len(spine) - 1
    tree.add(ForestMaterial.WOOD, bole)
    edge = bole[: last + 1]
    inner = [(x + half_width(at / last) * 0.8 * (1 - (at / last) ** 3), y) for at, (x, y) in enumerate(edge)]
    tree.add(ForestMaterial.BARK, [*edge, *reversed(inner)])
    for _ in range(round(2 + width * 7)):
        start = rng.randrange(last - 3)
        side = rng.uniform(-0.65, 0.1)
        end = min(start + rng.randint(2, 5), last)
        line = [(spine[at][0] - side * half_width(at / last), spine[at][1]) for at in range(start, end + 1)]
        tree.add(
            ForestMaterial.BARK, ribbon(line, lambda share: width * 0.05 * math.sin(math.pi * share) + 0.002)
        )


def _bough(tree: Figure, rng: Random, start: Point, end: Point, width: float, tip: float) -> list[Point]:
    """A bough that reaches out and then up, with a bend or two."""
    x, y = start
    dx, dy = (end[0] - start[0], end[1] - start[1])
    kink = math.dist(start, end) * 0.12
    spine = curve(
        start,
        (x + dx * 0.15, y + dy * 0.45 + kink),
        (x + dx * 0.75 + rng.uniform(-kink, kink), y + dy * 0.4 + rng.uniform(-kink, kink)),
        end,
    )
    tree.add(ForestMaterial.WOOD, stem(spine, width, tip))
    return spine


def oak(rng: Random, height: float, grain: float, boughs: int = 6, girth: float = 0.085) -> Figure:
    tree = Figure()
    width = height * girth
    spread = height * rng.uniform(0.32, 0.52)
    spine = _rising(rng, height * rng.uniform(0.42, 0.5), 0.24)
    trunk(tree, rng, spine, width, width * 0.55)
    skew = rng.uniform(-0.14, 0.14) * height
    tilt = rng.uniform(-0.09, 0.09)
    for index in range(boughs):
        angle = math.pi * (index + rng.uniform(-0.25, 0.25)) / (boughs - 1)
        rise = max(math.sin(angle), 0)
        size = height * 0.125 * math.sqrt(6 / boughs)
        level = 0.5 + 0.38 * rise + tilt * math.cos(angle) + rng.uniform(-0.07, 0.05)
        end = spine[-1][0] + spread * math.cos(angle) + skew * rise, height * level
        bough = _bough(tree, rng, spine[round(lerp(7, 11, rise))], end, width * 0.5, width * 0.06)
        foliage(tree, rng, end, size * rng.uniform(1.1, 1.4), size * 0.85, grain, rng.uniform(0.6, 1))
        for fork, turn, sun in (
            (4, rng.choice((-1.2, 1.2)), 0.0),
            (5, -0.9, 0.5 * rise + 0.2),
            (4, 0.9, 0.5),
        ):
            twig = toward(bough[fork], lerp(angle, UP, 0.45) + turn * rng.uniform(0.4, 1), height * 0.18)
            _bough(tree, rng, bough[fork], twig, width * 0.2, width * 0.04)
            wide = size * rng.uniform(0.8, 1.25)
            foliage(tree, rng, twig, wide, wide * 0.7, grain, sun * rng.uniform(0.6, 1.4))
    return tree


def birch(rng: Random, height: float, grain: float) -> Figure:
    tree = Figure()
    width = height * rng.uniform(0.028, 0.038)
    spine = _rising(rng, height * 0.93, 0.1, steps=24)
    tree.add(ForestMaterial.PALE, stem(spine, width, width * 0.25))
    tree.add(ForestMaterial.STONE, stem(spine[:19], width, width * 0.44, (-0.35, -1)))
    for index, (x, y) in enumerate(spine[2:19], 2):
        half = rng.choice((-1, 1)) * lerp(width, width * 0.25, index / 24) / 2
        thick = rng.uniform(0.03, 0.11)
        inner = x - half * rng.uniform(-0.2, 0.7)
        tree.add(ForestMaterial.WOOD, [(x + half, y - thick), (x + half, y + thick), (inner, y + 0.02)])
    side = rng.choice((-1, 1))
    for index in range(rng.randint(11, 13), 25):
        side, room = -side, math.sin(math.pi * (index - 7) / 19)
        twig = arc(
            spine[index], UP - side * 0.55, height * 0.21 * room * rng.uniform(0.35, 1.15), -side * 0.7, 4
        )
        tree.add(ForestMaterial.WOOD, stem(twig, width * 0.2, 0.02))
        size = height * (0.03 + 0.04 * room) * rng.uniform(0.7, 1.2) * (1 if grain < COARSE else 1.35)
        x, y = twig[-1]
        tree.add(
            ForestMaterial.LEAF, *mass(rng, x - side * size * 0.2, y - size * 0.35, size, size * 1.05, grain)
        )
        tree.add(
            ForestMaterial.SUNLIT,
            *mass(rng, x - size * 0.25, y + size * 0.2, size * 0.75, size * 0.62, grain),
        )
        for _ in range(5 if grain < COARSE else 0):
            place = x + rng.uniform(-1.3, 1.3) * size, y - rng.uniform(0.3, 2) * size
            tree.add(
                rng.choice((ForestMaterial.LEAF, ForestMaterial.SUNLIT)),
                leaf(*place, rng.gauss(-UP, 0.4), grain * 0.8),
            )
    return tree


def _needles(
    tree: Figure, rng: Random, start: Point, side: int, length: float, droop: float, grain: float
) -> None:
    """A conifer's bough, which sags and then lifts its tip."""
    steps = max(3, round(length / grain * 1.1) + (grain < COARSE))
    thick = min(length * 0.36, 0.22 + length * 0.15)
    spine = arc(start, UP - side * (UP + droop), length, side * droop * 1.1, steps)
    left, right = (thick * 0.45, thick)[::side]  # needles hang longer beneath
    tree.add(ForestMaterial.SHADE, frond(rng, spine, left, right, rib=0.5))
    if rng.random() < (0.9 if side < 0 else 0.45) - 0.45 * (grain > COARSE):
        upper = [(x, y + thick * 0.2) for x, y in spine[steps // 6 :]]
        tree.add(ForestMaterial.LEAF, frond(rng, upper, left * 0.55, right * 0.55, rib=0.45))


def spruce(rng: Random, height: float, grain: float) -> Figure:
    tree = Figure()
    spread = height * rng.uniform(0.22, 0.29)
    lean = rng.uniform(-0.03, 0.03)
    trunk(
        tree,
        rng,
        curve((0, -_FOOTING), (0, 0), (lean * height * 0.2, height * 0.2)),
        height * 0.04,
        height * 0.025,
    )
    tree.add(ForestMaterial.SHADE, stem([(0, height * 0.2), (lean * height, height)], spread * 0.6, 0.01))
    for side in (-1, 1):
        y = height * rng.uniform(0.22, 0.28)
        while y < height - 0.45:
            length = (0.15 + spread * (1 - y / height) * 1.25) * rng.uniform(0.8, 1.1)
            _needles(tree, rng, (lean * y, y), side, length, rng.uniform(0.6, 0.85), grain)
            y += (0.1 + grain * 0.4 + length * 0.2) * rng.uniform(0.85, 1.2)
    return tree


def redwood(rng: Random, height: float, grain: float) -> Figure:
    tree = Figure()
    width = height * rng.uniform(0.05, 0.072)
    spine = _rising(rng, height, 0.015, steps=40)
    crown = rng.randint(17, 22)
    trunk(tree, rng, spine[:37:2], width, 0.02, flare=14)
    tree.add(ForestMaterial.SHADE, stem(spine[30:], width * 0.5, 0.01))
    for index in range(9, 39):
        for side in (-1, 1):
            if index >= crown and rng.random() < 0.45 + 0.65 * (index - crown) / (40 - crown):
                length = (0.25 + height * 0.19 * ((40 - index) / (40 - crown)) ** 0.8) * rng.uniform(0.6, 1.1)
                _needles(tree, rng, spine[index], side, length, rng.uniform(0.35, 0.65), grain)
            elif rng.random() < 0.08:
                snag = arc(spine[index], UP - side * 1.8, width * rng.uniform(0.9, 1.8), side * 0.5, 3)
                tree.add(ForestMaterial.WOOD, stem(snag, width * 0.18, 0.02))
    return tree


def willow(rng: Random, height: float, grain: float) -> Figure:
    tree = Figure()
    width = height * 0.1
    spread = height * rng.uniform(0.38, 0.46)
    spine = _rising(rng, height * 0.45, 0.25)
    trunk(tree, rng, spine, width, width * 0.5)
    for x, y in oval(spine[-1][0], height * 0.62, spread, height * 0.28, math.pi, steps=6):
        y += rng.uniform(-0.05, 0.05) * height
        _bough(tree, rng, spine[-2], (x, y), width * 0.4, width * 0.06)
        size = height * rng.uniform(0.13, 0.17)
        foliage(tree, rng, (x, y), size, size * 0.7, grain, rng.uniform(0.7, 1))
        for tone, count, fall in (
            (ForestMaterial.SHADE, 5, 0.45),
            (ForestMaterial.LEAF, 5, 0.38),
            (ForestMaterial.SUNLIT, 3, 0.24),
        ):
            for strand in range(count):
                out = (strand + rng.random()) / count * 2 - 1
                length = height * fall * rng.uniform(0.55, 1.1)
                start = x + out * size * 0.85, y + size * (0.45 - 0.4 * out * out)
                line = arc(start, -UP + out * 0.2, length, -out * 0.25, max(3, round(length / grain)))
                tree.add(tone, frond(rng, line, grain * 0.5, grain * 0.5, rib=0.35))
    return tree
