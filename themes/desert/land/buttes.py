"""Mesas, buttes and spires: sheer towers of rock on a skirt of their own rubble."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from random import Random

from scroller.art import Figure, Pen, Point, lerp, smoothstep
from scroller.theme import Page, Placed, draw_stand
from scroller_themes.desert.landmarks.hoodoos import Hoodoo
from scroller_themes.desert.landmarks.sites import clear_of_landmarks
from scroller_themes.desert.landmarks.towers import EAST, WEST, Tower
from scroller_themes.desert.materials import DesertMaterial


def _skyline(rng: Random) -> list[tuple[float, float, float]]:
    """Each tower's width, its height as a share of the tallest, and the widest gap beside it."""
    roll = rng.uniform
    mitten = [(roll(0.5, 0.7), roll(0.6, 0.85), -0.35), (roll(2, 2.8), 1, 0.1), (0.4, roll(0.7, 0.9), 0.1)]
    butte = [(0.7, roll(0.3, 0.6), -0.35), (roll(1.5, 2.6), 1, 0), (roll(0.8, 1.2), roll(0.7, 0.92), -0.45)]
    mesa = [(roll(1, 2), roll(0.5, 0.6), -0.5), (roll(3.5, 5), 0.75, 0.1), (0.45, roll(0.4, 0.6), 0.1)]
    spires = [(roll(0.45, 0.9), roll(0.5, 1.1), roll(-0.15, 0.1)) for _ in range(rng.randint(3, 4))]
    return rng.choice((mitten, butte, mesa, spires))[:: rng.choice((1, -1))]


class Butte:
    """Towers on a talus slope, around (0, 0) on the plain."""

    def __init__(self, rng: Random, height: float) -> None:
        self._shoulder = shoulder = height * rng.uniform(0.42, 0.5)
        plan = _skyline(rng)
        gaps = [min(before[2], after[2]) for before, after in pairwise(plan)]
        self._half = half = (sum(width for width, _, _ in plan) + sum(gaps)) / 2
        self._towers: list[Tower] = []
        left = -half
        self._plinth = [
            (-half - 0.06, shoulder - 0.1),
            (-half, shoulder + 0.14),
            (half, shoulder + 0.14),
            (half + 0.06, shoulder - 0.1),
        ]
        for (width, share, _), gap in zip(plan, [*gaps, 0], strict=True):
            top = lerp(shoulder, height, share)
            self._towers.append(Tower(rng, left, left + width, shoulder, top))
            if width > 1.5:
                cap = left + width * rng.uniform(0.2, 0.35), left + width * rng.uniform(0.6, 0.8)
                self._towers.append(Tower(rng, *cap, top, top + rng.uniform(0.14, 0.24)))
            left += width + gap
        self._slopes = {side: self._slope(rng, side) for side in (WEST, EAST)}
        self._spurs = {side: self._facets(rng, side) for side in (WEST, EAST)}
        self._beds = [(shoulder * share, rng.uniform(0.03, 0.08)) for share in (0.97, 0.88, 0.77, 0.56, 0.36)]
        self._beds += [(lerp(shoulder, height, share), 0.035) for share in (0.1, 0.73, 0.9, 0.95)]

    def _slope(self, rng: Random, side: int) -> list[Point]:
        """The line of the rubble from the cliff's foot to the plain: hollow, with two hard ledges."""
        spread = self._shoulder * rng.uniform(1.7, 2.3)
        run = ((0, 1), (0.04, 0.97), (0.06, 0.9), (0.2, 0.66), (0.28, 0.6), (0.295, 0.53), (0.46, 0.33))
        run_out = ((0.58, 0.28), (0.595, 0.21), (0.8, 0.08), (1, 0), (1.1, -0.3))
        return [
            (side * (self._half + spread * out), self._shoulder * (up + rng.uniform(0, 0.02)))
            for out, up in (*run, *run_out)
        ]

    def _gully(self, rng: Random, start: float, fan: float) -> list[Point]:
        """A zigzag down the talus, from `start` at the cliff's foot to `fan` shoulder heights aside."""
        return [
            (
                start
                + self._shoulder * (fan * down**1.3 + (-1) ** step * rng.uniform(0.1, 0.6) * down * 0.13),
                self._shoulder * (1 - down),
            )
            for step, down in enumerate((0, 0.2, 0.34, 0.52, 0.66, 0.86, 1.3))
        ]

    def _facets(self, rng: Random, side: int) -> list[list[Point]]:
        corner = max(self._towers, key=lambda tower: tower.right - tower.left).corners[side]
        facets = [self._gully(rng, corner, side * 0.35) + self._slopes[side][::-1]]
        ridges = 2 + int(self._half * 0.7)
        for ridge in range(ridges):
            place = lerp(-1, 0.35, (ridge + rng.uniform(0.2, 0.8)) / ridges) * side
            spur = self._gully(rng, place * self._half, place * 1.1)
            widths = (0, 0.05, 0.16, 0.2, 0.36, 0.4, 0.6)
            flank = [
                (x + side * width * self._shoulder * 0.7, y)
                for (x, y), width in zip(spur, widths, strict=True)
            ]
            facets.append(spur + flank[::-1])
        return facets

    def figure(self) -> Figure:
        return Figure(
            {
                DesertMaterial.ROCK: self._body,
                DesertMaterial.WEST_FACE: partial(self._face, side=WEST),
                DesertMaterial.EAST_FACE: partial(self._face, side=EAST),
                DesertMaterial.SEAM: self._seams,
            }
        )

    def _body(self, pen: Pen) -> None:
        pen.polygon(self._plinth)
        pen.polygon(self._slopes[WEST][::-1] + self._slopes[EAST])
        for tower in self._towers:
            tower.body(pen)

    def _face(self, pen: Pen, side: int) -> None:
        for tower in self._towers:
            tower.face(pen, side)
        for facet in self._spurs[side]:
            pen.polygon(facet)

    def _seams(self, pen: Pen) -> None:
        for tower in self._towers:
            tower.cracks(pen)
        for height, thickness in self._beds:
            reach = self._half + max(self._shoulder - height, 0) * 1.7 + 0.2
            pen.polygon(
                [
                    (-reach, height),
                    (reach, height),
                    (reach, height - thickness),
                    (-reach, height - thickness / 2),
                ]
            )


@dataclass(frozen=True)
class Buttes:
    """A row of buttes on a plain."""

    plain: float
    spacing: float
    heights: tuple[float, float]
    scale: float = 1.0
    shyness: float = 0.0
    """The share of them that gives way where dunes or hoodoos make the skyline."""
    clearing: float = 0.0
    """Metres of open sky kept either side of a landmark."""

    def figures(self, page: Page) -> Iterator[Placed]:
        free = clear_of_landmarks(page, self.clearing)

        def kept(x: float) -> float:
            # Every other spot is left empty, so that neighbours seldom crowd each other.
            apart = x // (self.spacing / 2) % 2
            return apart * free(x) * (1 - self.shyness * (page.region("dunes", x) + page.region("canyon", x)))

        for x, rng in page.scatter("buttes", self.spacing / 2, 12 * self.scale, kept):
            yield Placed(Butte(rng, rng.uniform(*self.heights)).figure(), x, self.plain, self.scale)
        ridge = page.noise("hoodoos", 3)
        for x, rng in page.scatter(
            "hoodoos", 0.65, 2, lambda x: 2 * self.shyness * page.region("canyon", x) - 0.7
        ):
            yield Placed(
                Hoodoo(rng, (3.2 + 2.2 * ridge(x)) * rng.uniform(0.6, 1)).figure(), x, self.plain, 0.6
            )

    def rock(self, page: Page) -> None:
        swell = page.noise("plain", 4, 2)
        page.below(lambda x: self.plain + 0.1 + 0.12 * swell(x) + 0.35 * smoothstep(0.05, 0.2, swell(x)))
        draw_stand(page, self.figures, DesertMaterial.ROCK)
