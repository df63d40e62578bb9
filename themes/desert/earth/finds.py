"""What is buried in the desert's rock: caves, ruins, a mine, veins, fossils and burrows."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from scroller.art import Figure, Pen, Point, curve
from scroller.theme import Page, Placed
from scroller_themes.desert.earth import fossils
from scroller_themes.desert.materials import DesertMaterial
from scroller_themes.library.deep_earth import Cavern, Find, finds, forks
from scroller_themes.library.outlines import lump, oblong, oval, toward
from scroller_themes.library.underground import cobbles

SOIL_DEPTH = 2.2


def _drawn(material: DesertMaterial, draw: Callable[[Pen, Random], None], rng: Random) -> Figure:
    seed, flip = rng.random(), rng.random() < 0.5

    def part(pen: Pen) -> None:
        with pen.at(0, 0, flip=flip):
            draw(pen, Random(seed))

    return Figure({material: part})


def _fossil(draw: Callable[[Pen, Random], None]) -> Callable[[Random], Figure]:
    return partial(_drawn, DesertMaterial.PLASTER, draw)


def _fissure(cavern: Cavern, end: float, rise: float) -> list[Point]:
    """The crack in which a cave ends, up to 0.5 m beyond it."""
    out = math.copysign(1, end)
    inner, tip = end - out * 0.9, (end + out * 0.5, cavern.bed(end) + rise)
    upper = curve((inner, cavern.roof(inner)), (end - out * 0.4, cavern.bed(end) + 0.1), tip, steps=5)
    return [*upper, (end, cavern.bed(end) - 0.06), (inner, cavern.bed(inner))]


def _cave(cavern: Cavern, rng: Random, width: float) -> Figure:
    """A hollow with a worn rim, and stalagmites towards its ends."""
    figure = Figure({DesertMaterial.HOLLOW: cavern.outline})
    places = [width * (step / 16 - 0.5) for step in range(17)]
    ledge = [(x, cavern.bed(x) - 0.3 * math.cos(x / width * math.pi) * rng.uniform(0.5, 1)) for x in places]
    figure.add(DesertMaterial.ROCK, [(x, cavern.bed(x) + 0.02) for x in places] + ledge[-2:0:-1])
    for side in (-1, 1):
        figure.add(DesertMaterial.HOLLOW, _fissure(cavern, side * width / 2, rng.uniform(-0.15, 0.35)))
    for side in (-1, -1, 1, 1):
        x = side * width * rng.uniform(0.24, 0.38)
        foot = cavern.bed(x) - 0.05
        height = (cavern.roof(x) - foot) * rng.uniform(0.25, 0.6)
        shape = ((-0.22, 0), (-0.08, 0.4), (0, 1), (0.09, 0.35), (0.24, 0))
        figure.add(DesertMaterial.ROCK, [(x + across, foot + up * height) for across, up in shape])
    return figure


def _grotto(rng: Random) -> Figure:
    """A cave with a still pool, and a column where two dripstones have met."""
    width = rng.uniform(6, 8)
    cavern = Cavern(rng, width, rng.uniform(2.4, 3), dripstone=2)
    figure = _cave(cavern, rng, width)
    side = rng.choice((-1, 1))
    x, half = -side * width * 0.05, width * 0.22
    figure.add(DesertMaterial.TURQUOISE, oval(x, cavern.floor + 0.04, half, -0.42, math.pi))
    for down, length in ((0.06, 0.5), (0.2, 0.25)):
        figure.add(
            DesertMaterial.PLASTER, oval(x + rng.uniform(-0.4, 0.4), cavern.floor - down, length, 0.018)
        )
    x = side * width * 0.23
    foot, top = cavern.floor - 0.05, cavern.roof(x) + 0.2
    west, east = (
        curve((x + out * 0.45, foot), (x - out * 0.05, foot + 0.4), (x, top - 0.5), (x + out * 0.35, top))
        for out in (-1, 1)
    )
    figure.add(DesertMaterial.ROCK, west + east[::-1])
    return figure


def _cliff_dwelling(rng: Random) -> Figure:
    """Adobe rooms and a tower, under the roof of a cave."""
    cavern = Cavern(rng, 9, 4.2, dripstone=0.8)
    figure = _cave(cavern, rng, 9)
    tower, floor = rng.randint(1, 3), cavern.floor
    for room in range(5):
        x, width = -2.3 + room * 0.94, 0.86
        headroom = min(cavern.roof(x), cavern.roof(x + width)) - floor - 0.35
        height = min(2.1 if room == tower else rng.choice((0.75, 0.95, 1.4)), headroom)
        notch = rng.choice((0, 0, 0.2))
        top = [
            (x + width - 0.04, height - notch),
            (x + 0.5, height - notch),
            (x + 0.5, height),
            (x + 0.04, height),
        ]
        door = [(x + 0.3, 0), (x + 0.3, 0.46), (x + 0.54, 0.46), (x + 0.54, 0)]
        figure.add(
            DesertMaterial.ROCK, [(at, floor + up) for at, up in ((x, 0), *door, (x + width, 0), *top)]
        )
        figure.add(DesertMaterial.PLASTER, oblong(x, floor + height - 0.04, 0.54, 0.06))
        for storey in range(1, int((height - 0.1) / 0.6)):
            figure.add(DesertMaterial.PLASTER, oblong(x + 0.34, floor + 0.2 + storey * 0.6, 0.17, 0.22))
        if room % 2 == tower % 2:
            figure.add(DesertMaterial.LAMP, oblong(x + 0.3, floor, 0.24, 0.46))
    for rail in (0, 0.2):
        figure.line(DesertMaterial.PLASTER, [(2.6 + rail, floor), (2.3 + rail, floor + 1.2)], 0.035)
    for rung in range(1, 6):
        figure.box(DesertMaterial.PLASTER, 2.7 - rung * 0.05, floor + rung * 0.2, 0.2, 0.03)
    return figure


def _temple(rng: Random) -> Figure:
    """A colonnade, partly fallen."""
    cavern = Cavern(rng, 9, 4, dripstone=0.6)
    figure = _cave(cavern, rng, 9)
    floor, side = cavern.floor, rng.choice((-1, 1))
    for step in range(2):
        figure.box(DesertMaterial.ROCK, 0, floor + step * 0.15, 4.8 - step * 0.5, 0.12)
    for column, drums in enumerate((4, 4, 4, rng.randint(2, 3), 1)):
        x = side * (column - 2) * 0.85
        for drum in range(drums):
            figure.box(DesertMaterial.ROCK, x, floor + 0.3 + drum * 0.33, 0.34 - drum * 0.015, 0.3)
        if drums == 4:
            figure.box(DesertMaterial.PLASTER, x, floor + 1.62, 0.46, 0.08)
    gable = ((-2, 1.73), (0.35, 1.73), (0.15, 1.95), (0.4, 2.1), (0.05, 2.35), (-2, 1.92))
    figure.add(DesertMaterial.ROCK, [(side * x, floor + y) for x, y in gable])
    figure.add(DesertMaterial.TURQUOISE, oval(-side * 0.3, floor + 2.02, 0.12, 0.12))
    figure.add(DesertMaterial.LAMP, oval(-side * 0.42, floor + 0.45, 0.08, 0.14))
    return figure


def _mine(rng: Random) -> Figure:
    """A caved-in gallery with its props, a lantern and a cart of ore."""
    top = [(x / 2, 0.75 + rng.uniform(-0.07, 0.1)) for x in range(-5, 6)]
    ends = [(3.6, 0.5), (3.2, 0.1), (2.9, -0.2), (2.5, -0.7), (-2.4, -0.7), (-2.9, -0.25), (-3.7, 0.4)]
    figure = Figure({DesertMaterial.HOLLOW: top + ends})
    for x in (-2, 0, 2):
        figure.line(DesertMaterial.ROCK, [(x, -0.7), (x + rng.uniform(-0.06, 0.06), 0.75)], 0.14)
        figure.line(DesertMaterial.ROCK, [(x - 0.4, 0.72), (x, 0.3), (x + 0.4, 0.72)], 0.08)
        figure.box(DesertMaterial.ROCK, x, 0.68, 1.3, 0.14)
    figure.box(DesertMaterial.ROCK, 0, -0.74, 4.9, 0.07)
    x = rng.choice((-1, 1))
    figure.add(DesertMaterial.ROCK, [(x - 0.42, -0.48), (x + 0.42, -0.48), (x + 0.55, 0), (x - 0.55, 0)])
    for out in (-0.27, 0, 0.27):
        figure.add(DesertMaterial.TURQUOISE, lump(rng, x + out, 0.12, 0.17, 0.16 - abs(out) * 0.15, 5))
        if out:
            figure.add(DesertMaterial.PLASTER, oval(x + out, -0.56, 0.11, 0.11))
    figure.box(DesertMaterial.ROCK, -x, 0.4, 0.03, 0.4)
    for material in (DesertMaterial.PLASTER, DesertMaterial.LAMP):
        figure.add(material, oval(-x, 0.3, 0.09, 0.13))
    return figure


def _geode(rng: Random) -> Figure:
    """A hollow lined with crystals."""
    figure, wide, high, count = Figure(), rng.uniform(0.75, 1.05), rng.uniform(0.55, 0.7), 15
    rim = [
        (x * rng.uniform(0.93, 1.05), y * rng.uniform(0.93, 1.05))
        for x, y in oval(0, 0, wide, high, steps=count)
    ]
    rim[-1] = rim[0]
    figure.add(DesertMaterial.HOLLOW, rim[:-1])
    figure.line(DesertMaterial.ROCK, [(x * 1.08, y * 1.1) for x, y in (*rim, rim[1])], 0.15)
    for index, (x, y) in enumerate(rim[:-1]):
        inward = rng.uniform(0.4, 0.75)
        crystal = [(x, y), rim[index + 1], (x * inward, y * inward)]
        figure.add(DesertMaterial.TURQUOISE if index % 4 else DesertMaterial.PLASTER, crystal)
    return figure


def _vein(pen: Pen, rng: Random) -> None:
    angle = rng.uniform(0.15, 0.35)
    for heading in (angle, angle + math.pi):
        forks(pen, rng, (0, 0), heading, rng.uniform(2, 2.7), 0.14)


def _pots(pen: Pen, rng: Random) -> None:
    for x, size in ((-0.75, 0.8), (0.15, 1.15), (0.95, 0.6)):
        with pen.at(x, size * 0.3 - 0.35, size, rng.uniform(-0.45, 0.45)):
            pen.polygon(oval(0, -0.03, 0.36, -0.36, math.pi))
            pen.polygon(
                [
                    (-0.36, 0.08),
                    (0.36, 0.08),
                    (0.28, 0.24),
                    (0.12, 0.34),
                    (0.19, 0.47),
                    (-0.19, 0.47),
                    (-0.12, 0.34),
                    (-0.28, 0.24),
                ]
            )
            for tooth in range(-2, 3):
                pen.blade((tooth * 0.14, -0.04), (tooth * 0.14, 0.1), 0.1)


def _crystal_cave(rng: Random) -> Figure:
    width = rng.uniform(4, 6)
    cavern = Cavern(rng, width, rng.uniform(1.8, 2.3))
    figure = _cave(cavern, rng, width)
    for x, size in ((rng.uniform(-0.7, -0.2), 1), (rng.uniform(0.5, 0.8), 0.55)):
        foot = x, cavern.floor - 0.05
        for turn in (-0.8, -0.35, 0.1, 0.6):
            angle, length = math.pi / 2 + turn, size * rng.uniform(0.7, 1) * (1 - abs(turn) / 2)
            one, tip, other = (toward(foot, angle + out, length * (1 - abs(out))) for out in (-0.2, 0, 0.2))
            figure.add(DesertMaterial.TURQUOISE, [foot, one, tip, other])
            figure.add(DesertMaterial.PLASTER, [foot, toward(foot, angle - 0.07, length * 0.9), tip])
    return figure


FINDS = (
    Find(_grotto, 9, 3, 1.4),
    Find(_cliff_dwelling, 10, 3.7, 1.8),
    Find(_temple, 10, 3.6, 1.4),
    Find(_fossil(fossils.sauropod), 9, 3.2, 1.2),
    Find(_crystal_cave, 7, 2.3, 0.8),
    Find(_mine, 7.4, 1.8, 0.7),
    Find(_geode, 2.6, 1.8, 0.4),
    Find(partial(_drawn, DesertMaterial.ROCK, cobbles), 5, 1.2, 0.6),
    Find(partial(_drawn, DesertMaterial.TURQUOISE, _vein), 5.6, 3, 0.9),
    Find(partial(_drawn, DesertMaterial.ROCK, _pots), 2.6, 1.3, 0.3),
    Find(_fossil(fossils.sea_reptile), 5, 1.6, 0.5),
    Find(_fossil(fossils.giant_ammonite), 2.2, 2.2, 0.6),
    Find(_fossil(fossils.shoal), 3.8, 1.5, 0.5),
    Find(_fossil(fossils.trilobite), 1.6, 1.6, 0.35),
    Find(_fossil(fossils.fern), 2.8, 1.5, 0.35),
)


def _sleeping_fox(pen: Pen) -> None:
    pen.ellipse(0.05, 0, 0.3, 0.18)
    pen.blade((0.3, -0.08), (-0.3, -0.2), 0.2, 0.18)
    pen.blob([(-0.14, 0.12), (-0.34, 0.14), (-0.55, -0.08), (-0.2, -0.1)], 0.5)
    for x, angle in ((-0.33, 2), (-0.22, 1.35)):
        pen.blade((x, 0.06), toward((x, 0.06), angle, 0.3), 0.15)


def _burrow(rng: Random, slope: float) -> Figure:
    """A den with a larder. Its tunnel closes under the crust, so that it is never taken for a pothole."""
    side = rng.choice((-1, 1))
    den, larder = ((x, slope * x - depth) for x, depth in ((side * 1.2, 1.55), (-side * 1.1, 1.8)))
    tunnel = curve(den, (0, den[1] - 0.3), (side * 0.3, -0.7), (-side * 0.7, -side * 0.7 * slope - 0.3))
    branch = curve(tunnel[4], (-side * 0.4, tunnel[4][1] + 0.1), (-side * 0.3, larder[1]), larder, steps=5)
    figure = Figure()
    figure.add(DesertMaterial.HOLLOW, oval(*den, 0.72, 0.42, steps=18), oval(*larder, 0.38, 0.24))
    figure.line(DesertMaterial.HOLLOW, tunnel, 0.32, 0.08)
    figure.line(DesertMaterial.HOLLOW, branch, 0.16)
    figure.place(Figure({DesertMaterial.PLASTER: _sleeping_fox}), den[0] + 0.08, den[1] - 0.13, 0.9)
    for seed in (-1, 0, 1):
        figure.add(DesertMaterial.ROCK, oval(larder[0] + seed * 0.15, larder[1] - 0.12, 0.07, 0.09))
    return figure


def buried_things(page: Page) -> Iterator[Placed]:
    yield from finds(page, FINDS, SOIL_DEPTH + 0.2, deepest=19)
    for x, rng in page.scatter("burrows", 30, 2.2, lambda x: 0.7 * (x // 30 % 2)):
        if page.is_plain(x, 4):
            yield Placed(_burrow(rng, (page.ground(x + 1.2) - page.ground(x - 1.2)) / 2.4), x, page.ground(x))
