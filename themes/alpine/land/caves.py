"""Hollows in the rock, each around (0, 0): ice caves, crystal veins, old mines, and the dens of sleeping animals."""

from __future__ import annotations

import math
from random import Random

from scroller.art import Figure, Pen, Point, curve, lerp
from scroller_themes.alpine.materials import AlpineMaterial
from scroller_themes.alpine.piece_art.shapes import hang_icicles, pillar, through, uneven_places
from scroller_themes.library.outlines import lump, oval


def _vault(rng: Random, half: float, floor: float, height: float) -> list[Point]:
    """A lopsided, broken arch from left to right, with its ends on a level floor."""
    steps, skew = round(half * 2.6), rng.choice((0.6, 1.6))
    shares = [(step + rng.uniform(-0.3, 0.3)) / steps for step in range(1, steps)]
    middle = [
        (
            lerp(-half, half, share),
            floor + height * math.sin(math.pi * share**skew) ** 0.7 * rng.uniform(0.82, 1),
        )
        for share in shares
    ]
    return [(-half, floor), *middle, (half, floor)]


def ice_cave(rng: Random) -> Figure:
    """Arch behind arch of ice, ever brighter, over a frozen pool."""
    figure, half, floor = Figure(), rng.uniform(2.9, 3.8), -0.85
    roof = _vault(rng, half, floor, rng.uniform(2, 2.3))
    above, (crown, _) = through(roof), max(roof, key=lambda point: point[1])

    def shrunk(share: float) -> list[Point]:
        return [(lerp(crown, x, share), lerp(floor, y, share**0.8)) for x, y in roof]

    basin = [(half * 0.7, floor - 0.4), (half * 0.1, floor - 0.62), (-half * 0.75, floor - 0.35)]
    figure.add(AlpineMaterial.CAVITY, shrunk(1.12) + basin)
    figure.add(AlpineMaterial.DEEP_ICE, shrunk(0.4)[::-1] + roof)
    figure.add(AlpineMaterial.BLUE_ICE, shrunk(0.44))
    figure.add(
        AlpineMaterial.GLEAM,
        shrunk(0.72),
        [(-half * 0.9, floor), (half * 0.9, floor), *((x * 0.8, y + 0.12) for x, y in basin)],
    )
    hang_icicles(figure, AlpineMaterial.ICE, rng, (crown - 1.3, crown + 1.3), lambda x: above(x) + 0.03, 0.9)
    figure.add(AlpineMaterial.ICE, pillar(-crown * 0.9, 0.12, above, lambda _: floor, 0.28))
    for glint in range(3):
        x, y, reach = crown + rng.uniform(-0.3, 0.3), floor - 0.03 - glint * 0.13, 1.3 / (1 + glint)
        figure.add(AlpineMaterial.ICE, [(x - reach, y), (x, y + 0.03), (x + reach, y), (x, y - 0.03)])
    return figure


def _prism(figure: Figure, x: float, y: float, length: float, turn: float) -> None:
    """A crystal with one bright face, which also shines a little after dark."""
    cos, sin = math.cos(turn) * length, math.sin(turn) * length

    def turned(*corners: Point) -> list[Point]:
        return [(x + across * cos - up * sin, y + across * sin + up * cos) for across, up in corners]

    figure.add(AlpineMaterial.CRYSTAL, turned((-0.12, 0), (-0.18, 0.74), (0, 1), (0.18, 0.74), (0.12, 0)))
    figure.add(AlpineMaterial.GLEAM, turned((-0.12, 0), (-0.18, 0.74), (0, 1), (0.03, 0.7), (0.02, 0)))


def crystal_vein(rng: Random) -> Figure:
    """A slanting seam from which sprays of crystals have grown."""
    figure, dip = Figure(), rng.uniform(0.12, 0.22) * rng.choice((-1, 1))
    seam = [(step * 0.7, -0.6 + step * 0.7 * dip + rng.uniform(-0.13, 0.13)) for step in range(-6, 7)]
    for material, thick in ((AlpineMaterial.CAVITY, 0.75), (AlpineMaterial.CRYSTAL, 0.15)):
        under = [(x, y - thick * (1 - abs(x) / 4.2)) for x, y in seam[-2:0:-1]]
        figure.add(material, seam + under)
    height = through(seam)
    for middle, size in (
        (rng.uniform(-0.4, 0.4), 1.75),
        (rng.uniform(1.7, 2.3), 0.8),
        (rng.uniform(-2.4, -1.7), 0.55),
    ):
        for place in (-2, -1, 0, 1, 2) if size > 1 else (-1, 0, 1):
            x = middle + place * size * 0.2
            length = size * 0.66 ** abs(place) * rng.uniform(0.85, 1.1)
            _prism(figure, x, height(x) - 0.06, length, -place * 0.42 + rng.uniform(-0.1, 0.1))
    return figure


def mine(rng: Random) -> Figure:
    """A short gallery, fallen in at both ends, with props, an ore cart and a lantern."""
    figure, half, floor, roof = Figure(), rng.uniform(3.1, 3.9), -0.85, 0.85
    ceiling = [(x, roof + rng.uniform(0, 0.2)) for x in uneven_places(rng, -half, half, 0.8)]
    ends = [
        (half + 0.6, roof - 0.25),
        (half + 0.1, -0.1),
        (half - 0.7, floor),
        (0.7 - half, floor),
        (-half - 0.1, -0.2),
        (-half - 0.6, roof - 0.3),
    ]
    figure.add(AlpineMaterial.CAVITY, ceiling + ends)
    for x in (-half * 0.68, 0, half * 0.68):
        figure.line(AlpineMaterial.TIMBER, [(x, floor), (x + rng.uniform(-0.08, 0.08), roof)], 0.16)
        figure.box(AlpineMaterial.TIMBER, x, roof - 0.12, 1.3, 0.16)
        for side in (-1, 1):
            figure.line(AlpineMaterial.TIMBER, [(x, roof - 0.55), (x + side * 0.45, roof - 0.08)], 0.08)
    figure.box(AlpineMaterial.FACET, 0, floor, 2 * half - 1.4, 0.06)
    x = half * 0.34 * rng.choice((-1, 1))
    figure.add(
        AlpineMaterial.FACET,
        [
            (x - 0.42, floor + 0.24),
            (x + 0.42, floor + 0.24),
            (x + 0.56, floor + 0.72),
            (x - 0.56, floor + 0.72),
        ],
    )
    for side in (-1, 0, 1):
        _prism(figure, x + side * 0.26, floor + 0.72, 0.45 - abs(side) * 0.13, -side * 0.4)
        if side:
            figure.add(AlpineMaterial.FACET, oval(x + side * 0.26, floor + 0.17, 0.12, 0.12))
    figure.line(AlpineMaterial.FACET, [(-x, roof + 0.1), (-x, roof - 0.42)], 0.03)
    figure.box(AlpineMaterial.FACET, -x, roof - 0.42, 0.24, 0.06)
    for material in (AlpineMaterial.TIMBER, AlpineMaterial.LAMP):
        figure.box(material, -x, roof - 0.66, 0.17, 0.24)
    figure.add(
        AlpineMaterial.GLEAM,
        [(-x - 0.1, roof - 0.6), (-x + 0.1, roof - 0.6), (0.75 - x, floor), (-x - 0.75, floor)],
    )
    return figure


def _sleeper(pen: Pen) -> None:
    """An animal curled up with its chin on its paws, 2 m long."""
    pen.blob([(-1.1, 0), (-1.12, 0.75), (-0.45, 1.05), (0.25, 0.9), (0.65, 0.4), (0.55, 0)], 0.9)
    pen.ellipse(0.62, 0.33, 0.35, 0.3)
    pen.ellipse(0.95, 0.19, 0.22, 0.13, -0.2)
    pen.circle(0.5, 0.66, 0.11)
    pen.circle(0.74, 0.61, 0.1)
    pen.ellipse(0.55, 0.07, 0.5, 0.08)


def _chamber(figure: Figure, x: float, y: float, size: float) -> None:
    """A round room, bedded with hay, in which an animal sleeps."""
    room = [(-1.7, -0.25), (-1.5, 1.2), (0, 1.6), (1.5, 1.1), (1.8, -0.25)]
    den = Figure({AlpineMaterial.CAVITY: lambda pen: pen.blob(room, 0.9), AlpineMaterial.TIMBER: _sleeper})
    den.add(AlpineMaterial.FACET, lambda pen: pen.ellipse(0, -0.06, 1.3, 0.13))
    den.line(AlpineMaterial.DARK, curve((0.62, 0.37), (0.7, 0.28), (0.8, 0.34), steps=3), 0.04)
    den.line(AlpineMaterial.DARK, curve((0.36, 0.58), (0.18, 0.35), (0.36, 0.14), steps=4), 0.04, 0.02)
    den.line(AlpineMaterial.DARK, curve((-0.7, 0.55), (-0.2, 0.65), (-0.25, 0.1), steps=4), 0.02, 0.04)
    den.add(AlpineMaterial.DARK, oval(1.13, 0.19, 0.05, 0.045))
    figure.place(den, x, y, size)


def _tunnel(figure: Figure, start: Point, end: Point, width: float, tip: float) -> None:
    middle = (start[0] + end[0]) / 2
    figure.line(
        AlpineMaterial.CAVITY, curve(start, (middle, start[1] - 0.3), (middle, end[1]), end), width, tip
    )


def bear_den(rng: Random) -> Figure:
    figure = Figure()
    _chamber(figure, 0, -0.7, rng.uniform(1, 1.15))
    _tunnel(figure, (1.3, -0.2), (4.2, 1.1), 0.95, 0.05)
    return figure


def marmot_burrow(rng: Random) -> Figure:
    figure = Figure()
    rooms = [
        (x + rng.uniform(-0.3, 0.3), y + rng.uniform(-0.2, 0.2))
        for x, y in ((-2.2, 0.1), (0, -0.9), (2, -0.1))
    ]
    for x, y in rooms:
        _chamber(figure, x, y - 0.2, rng.uniform(0.38, 0.5))
    _tunnel(figure, rooms[0], rooms[1], 0.26, 0.26)
    _tunnel(figure, rooms[1], rooms[2], 0.26, 0.26)
    _tunnel(figure, rooms[2], (4.2, 1.4), 0.28, 0.04)
    _tunnel(figure, rooms[0], (-4.2, 1.2), 0.28, 0.04)
    for _ in range(3):
        figure.add(AlpineMaterial.FACET, lump(rng, rng.uniform(-0.9, 0.7), rng.uniform(0.5, 1.1), 0.2, 0.13))
    return figure
