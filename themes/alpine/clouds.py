"""The clouds of high mountains: stacked lenses, mares' tails, ripples, caps on summits, and a sea of cloud."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial
from random import Random

from scroller.art import Figure, Pen, Point, curve, dice, smoothstep
from scroller.theme import Page, Placed, Profile
from scroller_themes.alpine.land.ranges import PeakChain
from scroller_themes.alpine.land.slopes import PEAKS
from scroller_themes.alpine.materials import AlpineMaterial

_CLOUD_SPACING = 14.0
_CLOUD_REACH = 9.0
_LOWEST_CAPPED_SUMMIT = 6.0
_SEA_FLOOR = -2.5


def _plate(figure: Figure, x: float, y: float, half: float, thick: float) -> None:
    """A smooth lens with a bright dome over a shaded belly."""
    left, right = (x - half, y - half * 0.015), (x + half, y + half * 0.015)
    dome = curve(
        left,
        (x - half * 0.6, y + thick * 0.5),
        (x - half * 0.1, y + thick * 2.2),
        (x + half * 0.6, y + thick * 0.7),
        right,
        steps=20,
    )
    belly = curve(
        right, (x + half * 0.6, y - thick * 0.75), (x - half * 0.5, y - thick * 0.6), left, steps=14
    )
    waist = curve(
        right, (x + half * 0.5, y - thick * 0.15), (x - half * 0.2, y + thick * 0.55), left, steps=14
    )
    figure.add(AlpineMaterial.CLOUD, dome + belly[1:-1])
    figure.add(AlpineMaterial.CLOUD_LIGHT, dome + waist[1:-1])


def lenticular(rng: Random) -> Figure:
    """A pile of plates that the wind has pushed out of line, with a stray or two."""
    figure, widest, shear = Figure(), rng.uniform(3.4, 5.4), rng.uniform(-1.1, 1.1)
    x = y = 0.0
    for share in rng.choice(((1, 0.6), (0.55, 1, 0.7, 0.36), (1, 0.78, 0.5, 0.26), (0.4, 0.7, 1))):
        half = widest * share * rng.uniform(0.9, 1.05)
        thick = 0.1 + half * 0.085
        _plate(figure, x, y, half, thick)
        x, y = x + shear * rng.uniform(0.3, 1), y + thick * 0.95
    for stray in range(rng.randint(1, 2)):
        _plate(
            figure,
            -math.copysign(widest, shear) * (0.9 - stray * 0.35),
            -0.45 - stray * 0.3,
            widest * (0.36 - stray * 0.12),
            0.13,
        )
    return figure


def _strand(spine: list[Point], width: float) -> list[Point]:
    """A wisp along a line that runs left to right, thickest near its right end."""
    last = len(spine) - 1
    under = [(x, y - width * math.sin(math.pi * (index / last) ** 1.8)) for index, (x, y) in enumerate(spine)]
    return spine + under[-2:0:-1]


def mares_tails(rng: Random) -> Figure:
    """Strands of ice cloud, combed by the wind and curled at their ends."""
    figure = Figure()
    for strand in range(rng.randint(5, 7)):
        length = rng.uniform(6, 9) * (1 - strand * 0.07)
        x, y = -6 + strand * 0.85 + rng.uniform(-0.7, 0.7), 0.2 - strand * 0.1
        rise = length * (0.22 - strand * 0.028)
        spine = curve(
            (x, y - 0.3),
            (x + length * 0.4, y + rise * 0.55),
            (x + length * 0.78, y - rise * 0.1),
            (x + length, y + rise),
            steps=22,
        )
        width = rng.uniform(0.16, 0.4)
        figure.add(AlpineMaterial.CLOUD, _strand(spine, width))
        figure.add(AlpineMaterial.CLOUD_LIGHT, _strand(spine, width * 0.4))
    return figure


def ripples(rng: Random) -> Figure:
    """A mackerel sky: slanting rows of small flakes of cloud, which dwindle towards the patch's edge."""
    figure, wide = Figure(), rng.uniform(4.5, 6.5)
    for row in range(-3, 4):
        x = -wide + rng.random()
        while x < wide:
            size = (1 - (x / wide) ** 2 - (row / 3.8) ** 2) * rng.uniform(0.6, 1.1)
            if size > 0.12:
                y = 0.9 + row * 0.3 + x * 0.13 + 0.14 * math.sin(x * 0.9 + row)
                flake = partial(_flake, x + row * 0.35, y, 0.1 + size * 0.5)
                figure.add(AlpineMaterial.CLOUD_LIGHT, flake)
            x += rng.uniform(0.75, 1.15)
    return figure


def _flake(x: float, y: float, half: float, pen: Pen) -> None:
    pen.blob([(x - half * 1.3, y - half * 0.2), (x + half * 1.3, y), (x + half * 0.1, y + half * 0.42)], 0.75)


def high_clouds(page: Page) -> Iterator[Placed]:
    """Each kind has stretches of sky to itself. The upper row shows only in a tall window."""
    kinds = page.noise("kinds", 17)
    for cell in range(
        math.floor((page.left - _CLOUD_REACH) / _CLOUD_SPACING),
        math.ceil((page.right + _CLOUD_REACH) / _CLOUD_SPACING),
    ):
        rng = dice(page.seed, "clouds", cell)
        x = (cell + rng.uniform(0.3, 0.7)) * _CLOUD_SPACING
        kind = kinds(x) * 0.6 + rng.uniform(-0.6, 0.6)
        grow = mares_tails if kind < -0.17 else ripples if kind > 0.3 else lenticular
        yield Placed(grow(rng), x, rng.uniform(7, 9.4), rng.uniform(0.75, 1.1))
        if cell % 2:
            yield Placed(rng.choice((mares_tails, ripples))(rng), x, rng.uniform(13, 15))


def tall_summits(page: Page) -> Iterator[tuple[Point, Random]]:
    """The summits that are high enough to make weather of their own."""
    for peak in PeakChain(PEAKS, page).peaks():
        if peak.west[0][1] > _LOWEST_CAPPED_SUMMIT:
            yield peak.west[0], dice(page.seed, "summit cloud", peak.cell)


def _banner(rng: Random) -> Figure:
    """A pennant of cloud that streams downwind from a summit at (0, 0)."""
    figure, length = Figure(), rng.uniform(5, 7.5)
    for streamer in range(3):
        y, reach = -0.15 - streamer * 0.5, length * (1 - streamer * 0.22) * rng.uniform(0.9, 1.05)
        tip = -reach, y + 0.75 - streamer * 0.12
        top = curve((0, y), (-reach * 0.25, y + 0.8), (-reach * 0.6, y + 0.1), tip, steps=16)
        under = curve(tip, (-reach * 0.6, y - 0.25), (-reach * 0.3, y - 0.1), (0, y - 0.9), steps=16)
        waist = curve(tip, (-reach * 0.6, y - 0.1), (-reach * 0.25, y + 0.3), (0, y - 0.4), steps=16)
        figure.add(AlpineMaterial.CLOUD, top + under[1:])
        figure.add(AlpineMaterial.CLOUD_LIGHT, top + waist[1:])
    return figure


def _cap(rng: Random) -> Figure:
    """Plates that hover over a summit at (0, 0)."""
    figure, half, y = Figure(), rng.uniform(2.6, 3.3), -0.35
    for plate in range(3):
        _plate(figure, -0.25 * plate, y, half, half * 0.17)
        half, y = half * 0.68, y + half * 0.19
    return figure


def summit_clouds(page: Page) -> Iterator[Placed]:
    for summit, rng in tall_summits(page):
        if grow := rng.choice((_banner, _banner, _cap, None, None)):
            yield Placed(grow(rng), *summit)


def _sea_level(page: Page) -> Profile:
    tide = page.noise("tide", 30)
    return lambda x: _SEA_FLOOR + 4.6 * smoothstep(-0.35, 0.25, tide(x))


def cloud_sea(page: Page, row: int) -> None:
    """One row of billows, counted from the back. Small ones ride on the shoulders of large ones."""
    level = _sea_level(page)
    page.below(lambda x: level(x) - row, step=1)
    for x, rng in page.scatter(f"billows {row}", 1.25, 2.6):
        radius, y = 0.45 + 0.65 * rng.random() ** 2, level(x) - row
        page.ellipse(x, y - radius * 0.15, radius * 1.3, radius * 0.9)
        for side in (-1, 1):
            small = radius * rng.uniform(0.4, 0.62)
            page.ellipse(x + side * radius * 1.15, y + small * 0.1, small * 1.25, small * 0.9)
