"""The forest's rare sights."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from scroller.art import Figure, Outline, Point, curve, lerp
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.forest.plants.shapes import UP, arc, leaf, mass, ribbon, stem
from scroller_themes.forest.plants.trees import oak, spruce
from scroller_themes.forest.plants.undergrowth import bush
from scroller_themes.library.outlines import lump, oblong, oval


class ForestLandmark(NamedTuple):
    build: Callable[[Random], Figure]
    level: float
    """The height of the knoll that it stands on."""
    glade: float
    """No trees grow this close to it."""


def _beam(start: Point, end: Point, width: float) -> Outline:
    return stem([start, end], width, width)


def _cabin(figure: Figure, x: float, y: float, half: float) -> None:
    """A room with windows all round, a railed deck and a hipped roof."""
    high, deck = half * 1.15, half * 1.5
    figure.add(
        ForestMaterial.WOOD,
        oblong(x - half, y, 2 * half, high * 0.42),
        oblong(x - deck, y - 0.1, 2 * deck, 0.11),
    )
    figure.add(ForestMaterial.WOOD, oblong(x - deck, y + high * 0.33, 2 * deck, 0.03))
    figure.add(
        ForestMaterial.WOOD,
        *(oblong(x + (deck - 0.015) * (post / 4 - 1) - 0.015, y, 0.03, high * 0.35) for post in range(9)),
    )
    pane = (2 * half - 0.06) / 3
    figure.add(ForestMaterial.WOOD, *(oblong(x - half + pane * post, y, 0.06, high) for post in range(4)))
    figure.add(
        ForestMaterial.GLOW,
        *(oblong(x - half + 0.06 + pane * at, y + high * 0.42, pane - 0.06, high * 0.48) for at in range(3)),
    )
    figure.add(ForestMaterial.HALO, oval(x, y + high * 0.65, half * 1.4, high * 0.6))
    eaves = y + high * 0.9
    figure.add(
        ForestMaterial.WOOD,
        [
            (x - deck, eaves),
            (x + deck, eaves),
            (x + deck, eaves + 0.05),
            (x, eaves + half * 0.8),
            (x - deck, eaves + 0.05),
        ],
    )


def fire_tower(rng: Random) -> Figure:
    tower = Figure()
    storeys = rng.randint(3, 4)
    top = storeys * 0.75
    floors = [
        (lerp(0.95, 0.5, floor / storeys), lerp(-0.2, top, floor / storeys)) for floor in range(storeys + 1)
    ]
    for (half, y), (next_half, next_y) in pairwise(floors):
        tower.add(ForestMaterial.WOOD, oblong(-half, y, 2 * half, 0.06))
        for side in (-1, 1):
            tower.add(ForestMaterial.WOOD, _beam((side * half, y), (side * next_half, next_y), 0.1))
            tower.add(ForestMaterial.WOOD, _beam((side * half, y), (-side * next_half, next_y), 0.04))
    _cabin(tower, 0, top, 0.68)
    tower.add(
        ForestMaterial.WOOD,
        oblong(-0.015, top + 1.1, 0.03, 0.8),
        [(0, top + 1.9), (-0.45, top + 1.76), (0, top + 1.66)],
    )
    return tower


def _crag(falls: Figure, rng: Random, left: float, right: float, top: float) -> None:
    """One buttress of a cliff: slabs that catch the light, under a cap of moss and spruces."""
    width = right - left
    falls.add(
        ForestMaterial.SHADE,
        [(left - 0.4, -2), (left, top - 0.3), (left + 0.2, top), (right, top), (right + 0.4, -2)],
    )
    ledge = top - 0.3
    while ledge > 0.8:
        drop = rng.uniform(0.6, 2)
        wide = width * rng.uniform(0.3, 0.6)
        x = left + (width - wide) * rng.random()
        step = ledge - drop * rng.uniform(0.3, 0.6)
        slab = [(x, ledge - 0.12), (x + wide, ledge), (x + wide * 0.95, step), (x + wide * 0.5, step - 0.15)]
        falls.add(
            ForestMaterial.STONE, [*slab, (x + wide * 0.35, ledge - drop), (x - 0.04, ledge - drop * 0.85)]
        )
        if rng.random() < 0.45:
            falls.add(ForestMaterial.LEAF, *mass(rng, x + wide / 2, ledge, wide * 0.7, 0.16, 0.13))
        ledge -= drop * 0.8
    falls.add(ForestMaterial.LEAF, *mass(rng, left + width / 2, top - 0.08, width * 0.62, 0.24, 0.14))
    for _ in range(round(width * 2)):
        crown = Figure(
            {ForestMaterial.SHADE: partial(spruce(rng, 5, 0.8).draw, material=ForestMaterial.SHADE)}
        )
        falls.place(crown, rng.uniform(left + 0.2, right), top - 0.25, rng.uniform(0.16, 0.36))


def _cascade(falls: Figure, rng: Random, x: float, half: float, lip: float, pool: float) -> None:
    """Ropes of water that part as they drop, and the spray where they land."""
    for strand in range(8):
        out = half * (strand / 3.5 - 1)
        line = curve((x + out, lip), (x + out * 1.2, lip - 0.4), (x + out * 1.35, pool))
        falls.add(ForestMaterial.PALE, stem(line, half * 0.36, half * rng.uniform(0.2, 0.46)))
    for _ in range(26):
        out = rng.uniform(-1, 1)
        size = half * rng.uniform(0.25, 0.45) * (1.35 - abs(out))
        falls.add(
            ForestMaterial.PALE,
            oval(x + out * half * 2.6, pool + size * rng.uniform(0, 1.5), size * 1.2, size),
        )


def waterfall(rng: Random) -> Figure:
    """A river that drops in two leaps between wooded crags."""
    falls = Figure()
    lip = rng.uniform(4.4, 4.9)
    falls.add(ForestMaterial.SHADE, oblong(-1, -1, 2, lip + 0.98))
    for side, steepness in ((-1, 0.19), (1, 0.14)):
        x, top = 0.5, lip + rng.uniform(0.15, 0.6)
        while top > 0.2:
            width = rng.uniform(0.8, 1.8)
            _crag(falls, rng, min(side * x, side * (x + width)), max(side * x, side * (x + width)), top)
            x, top = x + width * 0.9, top - rng.uniform(0.1, 0.8) - x * steepness
    _cascade(falls, rng, 0, 0.4, lip, lip * 0.52)
    _cascade(falls, rng, 0.2, 0.68, lip * 0.52, 0.1)
    for x in (-2.8, -2.1, 2.5, 3.2):
        falls.add(ForestMaterial.LEAF, *mass(rng, x, -0.15, 0.65, 0.45, 0.14))
    return falls


def _turf(figure: Figure, rng: Random, half: float) -> None:
    """Low leaves that hide the feet of what stands on a knoll."""
    for step in range(11):
        out = step / 5 - 1
        figure.add(
            ForestMaterial.LEAF,
            *mass(rng, out * half, -0.22 - 0.15 * out * out, half * 0.2, rng.uniform(0.22, 0.4), 0.13),
        )


def giant_tree(rng: Random) -> Figure:
    """An oak as tall as the sky, with a house in its boughs and lanterns under them."""
    tree = oak(rng, 10.5, 0.24, boughs=10, girth=0.15)
    _cabin(tree, 1.75, 2.1, 0.5)
    tree.add(ForestMaterial.WOOD, _beam((0.3, 0.9), (2.2, 2.05), 0.09), oblong(0, 2, 1.2, 0.11))
    tree.add(ForestMaterial.WOOD, *(oblong(x, -0.3, 0.035, 2.4) for x in (2.15, 2.42)))
    tree.add(ForestMaterial.WOOD, *(oblong(2.15, rung * 0.22, 0.3, 0.03) for rung in range(10)))
    tree.add(ForestMaterial.GLOW, oval(0.1, -0.02, 0.26, 0.75, math.pi))
    for x in (-4.1, -3.1, -2.0, 3.1, 4.0):
        y = rng.uniform(3, 3.9)
        tree.add(ForestMaterial.WOOD, oblong(x - 0.01, y, 0.02, 1.9), oval(x, y + 0.1, 0.11, 0.08, math.pi))
        for tone in (ForestMaterial.PALE, ForestMaterial.GLOW):
            tree.add(tone, oval(x, y, 0.1, 0.13))
        tree.add(ForestMaterial.HALO, oval(x, y, 0.4, 0.4))
    _turf(tree, rng, 3)
    return tree


def camp(rng: Random) -> Figure:
    site = Figure()
    site.add(
        ForestMaterial.WOOD,
        [(-2.5, -0.15), *curve((-2.4, 0), (-1.9, 0.5), (-1.6, 1.15)), (-0.75, 1.2), (-0.75, -0.15)],
    )
    site.add(
        ForestMaterial.WOOD, [(-1.5, -0.15), (-0.75, 1.2), (0, -0.15)], _beam((-0.75, 1), (-0.75, 1.4), 0.04)
    )
    for side in (-1, 1):
        site.add(
            ForestMaterial.PALE, [(-0.75, 1.1), (-0.75 + side * 0.66, -0.15), (-0.75 + side * 0.3, -0.15)]
        )
    site.add(
        ForestMaterial.WOOD,
        _beam((-0.75, 1.25), (0.25, -0.1), 0.015),
        _beam((-1.6, 1.15), (-2.95, -0.3), 0.015),
    )
    site.add(ForestMaterial.GLOW, [(-1.15, 0), (-0.75, 0.95), (-0.35, 0)])
    site.add(
        ForestMaterial.WOOD, _beam((0.65, -0.05), (1.3, 0.12), 0.09), _beam((1.35, -0.05), (0.7, 0.12), 0.09)
    )
    for x, high in ((0.87, 0.36), (1, 0.62), (1.13, 0.42)):
        for tone in (ForestMaterial.PALE, ForestMaterial.GLOW):
            site.add(tone, leaf(x, 0.08 + high / 2, UP + (1 - x) * 1.5, high, 0.2))
    site.add(
        ForestMaterial.GLOW, *(oval(rng.gauss(1, 0.12), rng.uniform(0.8, 1.5), 0.02, 0.02) for _ in range(6))
    )
    site.add(ForestMaterial.HALO, oval(1, 0.4, 1, 0.7), oval(-0.75, 0.3, 0.5, 0.5))
    smoke = curve((1, 0.85), (1.6, 1.7), (-0.3, 2.1), (1.3, 3), (0.1, 4.2), steps=24)
    site.add(ForestMaterial.PALE, ribbon(smoke, lambda share: 0.05 * math.sin(math.pi * share) + 0.002))
    # A camper on a log, in a wide hat.
    site.add(
        ForestMaterial.WOOD,
        oval(2.1, 0.08, 0.2, 0.19),
        stem([(2.1, 0.22), (2.07, 0.5), (1.99, 0.72)], 0.3, 0.2),
    )
    site.add(
        ForestMaterial.WOOD, _beam((2.1, 0.3), (1.76, 0.37), 0.13), _beam((1.79, 0.4), (1.72, -0.1), 0.1)
    )
    site.add(ForestMaterial.WOOD, oval(1.95, 0.84, 0.095, 0.13), _beam((1.76, 0.86), (2.14, 0.91), 0.035))
    site.add(ForestMaterial.WOOD, _beam((2, 0.64), (1.72, 0.5), 0.07), _beam((1.75, 0.5), (1.2, 0.66), 0.02))
    _turf(site, rng, 3)
    return site


def stone_circle(rng: Random) -> Figure:
    """Standing stones, whose runes shine after dark."""
    circle = Figure()

    def menhir(x: float, height: float, tone: ForestMaterial, lean: float = 0) -> None:
        half, top = rng.uniform(0.2, 0.27), x + lean * height
        left = [
            (x - half * 1.1, -0.25),
            (lerp(x, top, 0.6) - half * 1.15, height * 0.6),
            (top - half * 0.7, height),
        ]
        circle.add(
            tone,
            [
                *left,
                (top + half * 0.7, height - abs(lean)),
                (x + half * 1.15, height * 0.3),
                (x + half, -0.25),
            ],
        )
        if tone is ForestMaterial.WOOD:
            circle.add(
                ForestMaterial.PALE,
                [(x - half * 1.1, 0), *left[1:], (top - half * 0.2, height * 0.8), (x - half * 0.6, 0)],
            )
            rune = [
                (lerp(x, top, 0.5) + 0.07 + 0.06 * (-1) ** at, height * (0.35 + at * 0.09)) for at in range(5)
            ]
            circle.add(ForestMaterial.GLOW, *(_beam(start, end, 0.035) for start, end in pairwise(rune)))

    for x in (-2, -1.1, 1.2, 2.1):
        menhir(x, rng.uniform(0.8, 1.1), ForestMaterial.SHADE)
    for x, height in ((-2.6, 1.1), (-1.6, 1.55), (1.7, 1.5), (2.7, 1)):
        menhir(x, height * rng.uniform(0.9, 1.1), ForestMaterial.WOOD, rng.uniform(-0.14, 0.14))
    for x in (-0.55, 0.55):
        menhir(x, 2, ForestMaterial.WOOD)
    circle.add(ForestMaterial.WOOD, [(-1, 1.93), (0.98, 1.97), (1.03, 2.3), (0.3, 2.4), (-0.95, 2.34)])
    circle.add(ForestMaterial.PALE, [(-1, 2), (-0.8, 2.22), (0.9, 2.3), (0.3, 2.4), (-0.95, 2.34)])
    circle.add(ForestMaterial.LEAF, *mass(rng, 0.65, 2.32, 0.38, 0.16, 0.12))
    circle.add(ForestMaterial.GLOW, oval(0, 1.1, 0.09, 0.09))
    circle.add(ForestMaterial.HALO, oval(0, 1.1, 0.4, 0.8))
    _turf(circle, rng, 3.1)
    return circle


_DEER = (
    *((-0.62, 1.2), (-0.72, 1.12), (-0.66, 1.02), (-0.66, 0.82), (-0.6, 0.62), (-0.72, 0.44), (-0.7, -0.2)),
    *((-0.64, -0.2), (-0.63, 0.4), (-0.44, 0.62), (-0.47, 0.4), (-0.37, -0.2), (-0.31, -0.2), (-0.38, 0.4)),
    *((-0.26, 0.74), (0.05, 0.69), (0.27, 0.69), (0.25, -0.2), (0.31, -0.2), (0.38, 0.6), (0.5, 0.36)),
    *((0.48, -0.2), (0.54, -0.2), (0.58, 0.38), (0.53, 0.72), (0.68, 0.98), (0.76, 1.24), (0.78, 1.46)),
    *((1.04, 1.46), (1.08, 1.54), (0.8, 1.7), (0.64, 1.7), (0.42, 1.78), (0.55, 1.6), (0.44, 1.36)),
    *((0.26, 1.23), (-0.1, 1.17), (-0.42, 1.22)),
)


def stag(rng: Random) -> Figure:
    """A stag on the skyline, with a hind and a fawn behind him."""
    hind = Figure()
    hart = Figure()
    herd = Figure()
    for deer in (hind, hart):
        deer.add(ForestMaterial.WOOD, _DEER)
    for angle, turn in ((2.6, -1.3), (1.3, 0.6)):
        antler = arc((0.7, 1.66), angle, 0.9, turn, 8)
        hart.add(ForestMaterial.WOOD, stem(antler, 0.06, 0.02))
        for fork in (1, 3, 5, 6):
            tine = arc(antler[fork], angle - rng.uniform(1, 1.3), rng.uniform(0.22, 0.33), 0.5, 3)
            hart.add(ForestMaterial.WOOD, stem(tine, 0.04, 0.012))
    herd.add(ForestMaterial.SHADE, lump(rng, 0.5, -0.1, 1.7, 0.5, 9))
    herd.place(hart, 0.5, 0.3, 1.1)
    herd.place(hind, -1.9, 0, 0.78)
    herd.place(hind, -3.1, -0.15, 0.48)
    herd.place(bush(rng, 0.5), 2.2, 0)
    _turf(herd, rng, 3.3)
    return herd


LANDMARKS = {
    "fire tower": ForestLandmark(fire_tower, level=3.3, glade=0.9),
    "giant tree": ForestLandmark(giant_tree, level=0.2, glade=3.5),
    "waterfall": ForestLandmark(waterfall, level=0.5, glade=2.4),
    "camp": ForestLandmark(camp, level=1.7, glade=3.6),
    "stag": ForestLandmark(stag, level=1.5, glade=4),
    "stone circle": ForestLandmark(stone_circle, level=1.3, glade=3.6),
}
