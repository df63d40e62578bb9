"""The rare sights of the foothills. Each stands on rock of its own, around the horizon at (0, 0)."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from scroller.art import Figure, Point, curve, lerp
from scroller.theme import Page, Placed
from scroller_themes.alpine.landmarks.houses import chalet, chapel, window
from scroller_themes.alpine.materials import AlpineMaterial
from scroller_themes.library.conifers import Fir
from scroller_themes.library.outlines import oval, shard, shifted

_REACH = 17.0
_FOOT = -4.5


def _crag(figure: Figure, rng: Random, x: float, top: float, half: float, batter: float) -> None:
    """A flat-topped buttress that widens by `batter` for each metre down."""
    levels = [lerp(top, _FOOT, step / 9) for step in range(1, 10)]

    def edge(side: float, wobble: float) -> list[Point]:
        return [
            (
                x
                + side * (half + (top - y) * batter * (0.75 + step / 14))
                + (-1) ** step * rng.uniform(0.3, 1) * wobble,
                y,
            )
            for step, y in enumerate(levels)
        ]

    west = edge(-1, 0.18)
    spur = edge(0.1, 0.3)
    east = edge(1, 0.18)
    figure.add(AlpineMaterial.ROCK, [(x - half, top), *west, *reversed(east), (x + half, top)])
    figure.add(AlpineMaterial.FACET, [(x - half, top), *west, *reversed(spur), (x + half * 0.3, top)])
    for (left, y), (right, _) in zip(west[:5], spur[:5], strict=True):
        figure.add(AlpineMaterial.SNOW, shard(rng, (right, y), rng.uniform(0.8, 1.5), -1.1, 0.5))
        figure.add(
            AlpineMaterial.SNOW, shard(rng, (left + 0.3, y), rng.uniform(0.8, 1.5), -batter * 0.6, 0.3)
        )
    for x_spur, y in spur[:6:2]:
        figure.add(AlpineMaterial.FACET, shard(rng, (x_spur, y), rng.uniform(1.2, 2), batter + 0.2, 0.4))
    teeth = 2 * round(half * 3 + 1)
    hem = [
        (x + (half + 0.1) * (1 - 2 * tooth / teeth), top - (0.1 if tooth % 2 else rng.uniform(0.18, 0.4)))
        for tooth in range(teeth + 1)
    ]
    figure.add(AlpineMaterial.SNOW, [(x - half, top + 0.04), (x + half, top + 0.04), *hem])


def _fir(rng: Random) -> Figure:
    return Figure({AlpineMaterial.DARK: Fir.grow(rng, rng.uniform(0.7, 1.4), 0.25, tiers=5).draw})


def village(rng: Random) -> Figure:
    """Terraces of chalets that climb to a chapel."""
    figure = Figure()
    _crag(figure, rng, 0.3, 2.6, 1.5, 0.5)
    figure.place(chapel(rng), -0.2, 2.6)
    for x, top, houses in ((-3.4, 1.6, 2), (3.9, 1.3, 3), (-6.3, 0.6, 2)):
        _crag(figure, rng, x, top, houses * 0.68 + 0.2, 0.7)
        for house in range(houses):
            figure.place(chalet(rng), x + (house - (houses - 1) / 2) * 1.3, top, rng.uniform(0.85, 1.1))
        figure.place(_fir(rng), x + math.copysign(houses * 0.68 + 0.1, x), top)
    return figure


def cable_car(rng: Random) -> Figure:
    figure = Figure()
    low = (-8.0, 1.9)
    high = (7.0, rng.uniform(6.2, 6.8))
    _crag(figure, rng, low[0] - 0.5, low[1] - 0.7, 1.1, 0.7)
    _crag(figure, rng, high[0] + 0.5, high[1] - 0.7, 0.85, 0.55)
    figure.place(chalet(rng), low[0] - 0.5, low[1] - 0.6, 1.3)
    figure.place(chalet(rng), high[0] + 0.5, high[1] - 0.6, 1.2)
    mast = (-2.0, 4.2)
    for side in (-1, 1):
        figure.line(
            AlpineMaterial.DARK,
            [(mast[0] + side * 0.75, _FOOT), (mast[0] + side * 0.07, mast[1])],
            0.08,
            0.05,
        )
    shares = [step / 15 for step in range(16)]
    braces = [
        (mast[0] + (-1) ** step * lerp(0.75, 0.07, share), lerp(_FOOT, mast[1], share))
        for step, share in enumerate(share**0.8 for share in shares)
    ]
    figure.line(AlpineMaterial.DARK, braces, 0.03)
    figure.line(
        AlpineMaterial.DARK, [(mast[0] - 0.45, mast[1] - 0.1), (mast[0] + 0.45, mast[1] + 0.06)], 0.08
    )
    for start, end in pairwise((low, mast, high)):
        sag = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2 - 0.7
        cable = curve(start, sag, end, steps=20)
        figure.line(AlpineMaterial.DARK, cable, 0.03)
        figure.place(_gondola(), *cable[rng.randint(8, 12)])
    return figure


def _gondola() -> Figure:
    figure = Figure()
    figure.line(AlpineMaterial.DARK, [(-0.16, -0.04), (0.16, 0.05)], 0.07)
    figure.line(AlpineMaterial.DARK, [(0, 0), (0.07, -0.22), (0, -0.46)], 0.04)
    hull = [(-0.36, -0.44), (0.36, -0.44), (0.47, -0.8), (0.37, -1.1), (-0.37, -1.1), (-0.47, -0.8)]
    figure.add(AlpineMaterial.TIMBER, hull)
    figure.add(AlpineMaterial.SNOW, [(-0.4, -0.47), (-0.28, -0.38), (0.28, -0.38), (0.4, -0.47)])
    for x in (-0.24, 0, 0.24):
        window(figure, x, -0.8, 0.19, 0.24)
    return figure


def viaduct(rng: Random) -> Figure:
    figure = Figure()
    deck = rng.uniform(2.7, 3.1)
    span = 1.6
    arches = 7
    half, radius = span * arches / 2, span * 0.38
    outline = [(half + 0.6, _FOOT), (half + 0.6, deck), (-half - 0.6, deck), (-half - 0.6, _FOOT)]
    for arch in range(arches):
        x = -half + span * (arch + 0.5)
        spring = deck - 0.35 - radius
        turns = [math.pi * step / 12 for step in range(13)]
        vault = [(x - radius * math.cos(turn), spring + radius * math.sin(turn)) for turn in turns]
        outline += [(x - radius * 0.8, _FOOT), *vault, (x + radius * 0.8, _FOOT)]
        figure.box(AlpineMaterial.SNOW, x + span / 2, spring - 0.1, span - radius * 2 + 0.12, 0.06)
    figure.add(AlpineMaterial.ROCK, shifted(outline, 0.13))
    figure.add(AlpineMaterial.FACET, outline)
    figure.box(AlpineMaterial.SNOW, 0, deck - 0.06, half * 2 + 1.2, 0.1)
    for side in (-1, 1):
        _crag(figure, rng, side * (half + 1.5), deck, 1.2, 0.55)
        for tree in range(3):
            figure.place(_fir(rng), side * (half + 0.9 + tree * 0.65), deck)
    figure.place(_train(rng), rng.uniform(-3.5, -1), deck + 0.04)
    return figure


def _train(rng: Random) -> Figure:
    """A train with its engine at (0, 0), heading left."""
    figure = Figure()
    figure.box(AlpineMaterial.DARK, -0.1, 0.08, 0.9, 0.28)
    figure.box(AlpineMaterial.DARK, 0.3, 0.08, 0.36, 0.48)
    figure.box(AlpineMaterial.DARK, -0.38, 0.3, 0.11, 0.28)
    figure.box(AlpineMaterial.LAMP, 0.3, 0.34, 0.15, 0.13)
    figure.box(AlpineMaterial.LAMP, -0.57, 0.2, 0.07, 0.09)
    for puff in range(11):
        x = -0.36 + puff**1.35 * 0.11
        y = 0.7 + puff**0.6 * 0.17 + rng.uniform(-0.05, 0.05)
        radius = 0.07 + 0.17 * math.sin(math.pi * (puff + 0.3) / 11)
        figure.add(AlpineMaterial.SNOW, oval(x, y, radius, radius, steps=24))
    for coach in range(rng.randint(3, 4)):
        x = 1.1 + coach * 1.18
        figure.box(AlpineMaterial.TIMBER, x, 0.1, 1.1, 0.4)
        figure.box(AlpineMaterial.SNOW, x, 0.49, 1.12, 0.06)
        figure.box(AlpineMaterial.DARK, x - 0.06, 0.05, 1.2, 0.06)
        for pane in range(4):
            window(figure, x - 0.375 + pane * 0.25, 0.28, 0.16, 0.14)
        for bogie in (-0.35, 0.35):
            figure.box(AlpineMaterial.DARK, x + bogie, 0, 0.22, 0.06)
    return figure


def observatory(rng: Random) -> Figure:
    figure = Figure()
    top = rng.uniform(3.6, 4.2)
    _crag(figure, rng, -3.2, top - 2.4, 0.3, 0.6)
    _crag(figure, rng, 0.2, top, 1.5, 0.42)
    figure.box(AlpineMaterial.SNOW, -0.3, top, 1.6, 0.85)
    figure.box(AlpineMaterial.TIMBER, 1.0, top, 1.0, 0.5)
    figure.box(AlpineMaterial.SNOW, 1.05, top + 0.5, 1.1, 0.09)
    figure.box(AlpineMaterial.DARK, -0.3, top + 0.8, 1.85, 0.07)
    base = top + 0.87
    dome = oval(-0.3, base, 0.82, 0.82, math.pi)
    figure.add(AlpineMaterial.SNOW, [*dome[:4], (-0.05, base + 0.25), (-0.05, base)])
    figure.add(AlpineMaterial.SNOW, [*dome[5:], (-0.2, base)])
    for material in (AlpineMaterial.DARK, AlpineMaterial.LAMP):
        figure.add(material, [*dome[3:6], (-0.2, base), (-0.05, base), (-0.05, base + 0.25)])
    figure.line(AlpineMaterial.DARK, [(0.1, base + 0.6), (0.62, base + 1.25)], 0.15, 0.2)
    figure.line(AlpineMaterial.DARK, [(1.35, top + 0.5), (1.35, top + 1.7)], 0.04, 0.02)
    for x in (-0.75, -0.3, 0.15, 0.8, 1.2):
        window(figure, x, top + 0.2, 0.15, 0.2)
    return figure


SIGHTS: dict[str, Callable[[Random], Figure]] = {
    "cable car": cable_car,
    "village": village,
    "viaduct": viaduct,
    "observatory": observatory,
}


def sights(page: Page) -> Iterator[Placed]:
    for name, build in SIGHTS.items():
        for x, rng in page.landmarks(name, _REACH):
            yield Placed(build(rng), x, 0)
