"""The figure into which one page's set pieces are drawn, with the strokes that they share."""

from __future__ import annotations

import math
from collections.abc import Iterator
from random import Random

from scroller.art import Figure, Outline, Point, curve, dice
from scroller.theme import Page, Profile, Spot
from scroller_themes.forest.materials import ForestMaterial
from scroller_themes.forest.plants.shapes import UP, arc, frond, ribbon, stem
from scroller_themes.library.outlines import lump


def along(left: float, right: float, height: Profile, step: float = 0.5) -> list[Point]:
    """Points on a curve from one end to the other."""
    count = max(math.ceil((right - left) / step), 1)
    places = (left + (right - left) * index / count for index in range(count + 1))
    return [(x, height(x)) for x in places]


class PieceSketch(Figure):
    """A figure in the road's own coordinates. It leaves out details that are far from its page."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self.page = page

    def dice(self, name: str, x: float) -> Random:
        """The random stream for the thing at `x`, which is the same on every page."""
        return dice(self.page.seed, name, round(x))

    def spots(self, name: str, left: float, right: float, spacing: float, reach: float = 3) -> Iterator[Spot]:
        return (spot for spot in self.page.scatter(name, spacing, reach) if left < spot.x < right)

    def band(
        self,
        material: ForestMaterial,
        left: float,
        right: float,
        upper: Profile,
        lower: Profile,
        step: float = 0.5,
    ) -> None:
        """What lies between two curves, wherever `upper` is the higher."""
        top = along(left, right, upper, step)
        self.add(material, top + [(x, min(y, lower(x))) for x, y in reversed(top)])

    def streak(
        self, material: ForestMaterial, left: float, right: float, height: Profile, width: float
    ) -> None:
        """A sliver along a curve, pointed at both ends: grain, a furrow, a ripple."""
        if right - left > 0.3:
            spine = along(left, right, height, (right - left) / 5.5)
            self.add(material, ribbon(spine, lambda share: width / 2 * math.sin(math.pi * share)))

    def grain(
        self,
        material: ForestMaterial,
        left: float,
        right: float,
        lower: Profile,
        upper: Profile,
        spacing: float,
        width: float,
    ) -> None:
        """Streaks scattered between two curves, and running with them."""
        for x, rng in self.spots(f"{material.name} grain", left, right, spacing):
            half, share = rng.uniform(0.7, 2.6), rng.random()

            def height(at: float, share: float = share) -> float:
                return lower(at) + share * (upper(at) - lower(at))

            thick = width * rng.uniform(0.5, 1)
            self.streak(material, max(x - half, left), min(x + half, right), height, thick)

    def rounded(self, material: ForestMaterial, corners: Outline, roundness: float = 0.7) -> None:
        self.add(material, lambda pen: pen.blob(corners, roundness))

    def oval(self, material: ForestMaterial, x: float, y: float, wide: float, high: float) -> None:
        self.add(material, lambda pen: pen.ellipse(x, y, wide, high))

    def pebble(self, material: ForestMaterial, rng: Random, x: float, y: float, radius: float) -> None:
        self.rounded(material, lump(rng, x, y, radius * 1.25, radius * 0.85))

    def moss(self, left: float, right: float, top: Profile, thickness: float) -> None:
        """A cushion that hangs in scallops from a top edge, like the road's own."""
        swell = self.page.noise("cushions", 2.2)
        for material, share in ((ForestMaterial.LEAF, 1.0), (ForestMaterial.SUNLIT, 0.38)):

            def hem(x: float, share: float = share) -> float:
                scallop = abs(math.sin(x * 5 + 4 * swell(x) + 9 * share))
                return top(x) - thickness * share * (0.7 + 0.5 * swell(x) + 0.3 * scallop)

            self.band(material, left, right, lambda x: top(x) + 0.03, hem, 0.16)

    def root(
        self,
        material: ForestMaterial,
        rng: Random,
        start: Point,
        heading: float,
        length: float,
        width: float,
    ) -> None:
        """A root that sets off at the angle `heading`, wanders, forks, and ends up hanging."""
        spine = [start]
        for _ in range(7):
            heading += rng.uniform(-0.35, 0.35) + 0.25 * (-UP - heading)
            spine.append(arc(spine[-1], heading, length / 7, 0, 1)[-1])
        self.add(material, stem(spine, width, 0.02))
        if width > 0.13:
            for fork, side in ((2, 1), (3, -1)):
                turn = side * rng.uniform(0.4, 1)
                self.root(material, rng, spine[fork], heading + turn, length * 0.45, width * 0.4)

    def ivy(self, material: ForestMaterial, rng: Random, start: Point, length: float) -> None:
        """A strand of leaves that hangs from a point."""
        spine = arc(
            start, -UP + rng.uniform(-0.12, 0.12), length, rng.uniform(-0.2, 0.2), 3 + int(length * 4)
        )
        self.add(material, frond(rng, spine, 0.17, 0.17, rib=0.25))

    def prop(self, rng: Random, x: float, top: float, width: float) -> None:
        """A forked trunk that stands behind the road, and bears something at (x, top)."""
        foot = x + rng.uniform(-0.9, 0.9)
        low = min(self.page.ground(foot + side * width * 1.5) for side in (-1, 1)) - 0.3
        if top - low < 1:
            return
        crotch = x + rng.uniform(-0.3, 0.3), low + (top - low) * rng.uniform(0.55, 0.7)
        bole = curve((foot, low), (foot, (low + crotch[1]) / 2), crotch)
        self.add(ForestMaterial.DIM_WOOD, ribbon(bole, lambda share: width * (0.45 + math.exp(-6 * share))))
        for side in (-1, 1):
            tip = x + side * rng.uniform(0.9, 1.5), top
            bough = curve(bole[-2], crotch, (tip[0], (crotch[1] + top) / 2), tip)
            self.add(ForestMaterial.DIM_WOOD, stem(bough, width * 0.8, width * 0.45))

    def glowing_fungi(self, rng: Random, x: float, y: float) -> None:
        """A few small caps on a back wall, which shine in the dark."""
        for _ in range(rng.randint(2, 4)):
            radius = rng.uniform(0.1, 0.22)
            u, v = x + rng.uniform(-0.5, 0.5), y + rng.uniform(-0.3, 0.3)
            dome = curve((u - radius, v), (u - radius, v + radius), (u + radius, v + radius), (u + radius, v))
            self.add(ForestMaterial.WATER, dome)
            self.add(ForestMaterial.GLOW, dome)
