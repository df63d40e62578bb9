"""What hangs over the mountains: wave clouds, the aurora, driven snow, and the sun."""

from __future__ import annotations

import math
from collections.abc import Iterator

from scroller.art import Brush, Point, curve, dice, smoothstep
from scroller.theme import Page, Picture, Profile


def _lenses(page: Page) -> Iterator[tuple[Point, Point, Point, Point]]:
    """Stacks of wind-sharpened plates: the left tip, crest, right tip and keel of each."""
    for x, rng in page.scatter("clouds", 8.5, 9, 0.85):
        y, half = rng.uniform(6.6, 10.2), rng.uniform(2.4, 4.6)
        for _ in range(rng.randint(2, 4)):
            thick = half * rng.uniform(0.12, 0.18)
            tilt = half * 0.035
            crest = x + half * rng.uniform(-0.4, 0.1), y + thick
            yield (x - half, y - tilt), crest, (x + half, y + tilt), (x - half * 0.25, y - thick * 0.4)
            x = x + half * rng.uniform(-0.3, 0.6)
            y = y + thick * 0.75
            half = half * rng.uniform(0.55, 0.8)


def clouds(page: Page) -> None:
    for left, crest, right, keel in _lenses(page):
        page.polygon([*curve(left, crest, crest, right, steps=12), *curve(right, keel, left)[1:-1]])


def cloud_bellies(page: Page) -> None:
    for left, crest, right, keel in _lenses(page):
        waist = crest[0], (crest[1] + keel[1]) / 2
        page.polygon([*curve(left, waist, right), *curve(right, keel, left)[1:-1]])


def _curtains(page: Page) -> Iterator[tuple[str, Profile, Profile]]:
    """The name, hem and brightness of each curtain of the aurora."""
    for name, height in (("low", 6.0), ("high", 7.8)):
        sweep = page.noise(f"{name} sweep", 9)
        folds = page.noise(f"{name} folds", 1.7)
        power = page.noise(f"{name} power", 8)

        def hem(x: float, height: float = height, sweep: Profile = sweep, folds: Profile = folds) -> float:
            return height + 1.9 * sweep(x) + 0.3 * folds(x)

        def brightness(x: float, power: Profile = power) -> float:
            return smoothstep(-0.7, 0.3, power(x))

        yield name, hem, brightness


def _rays(page: Page, spacing: float, length: float, lift: float) -> None:
    for name, hem, brightness in _curtains(page):
        pleats = page.noise(f"{name} pleats", 0.7, 2)
        for x, rng in page.scatter(f"{name} rays {spacing}", spacing, 1.2):
            tall = length * (0.75 + 0.5 * pleats(x)) * rng.uniform(0.6, 1.1) * (0.4 + 0.6 * brightness(x))
            half, y = spacing * 0.55 * brightness(x), hem(x) + lift
            rise = min(0.15 + lift, tall / 2)
            middle, belly = x + rise * 0.16, y + rise
            page.polygon(
                [(x, y), (middle + half, belly), (x + tall * 0.16, y + tall), (middle - half, belly)]
            )


def _glow(hem: Profile, brightness: Profile) -> Profile:
    return lambda x: hem(x) + 1.8 * brightness(x)


def aurora_glow(page: Page) -> None:
    for _, hem, brightness in _curtains(page):
        page.between(_glow(hem, brightness), hem)


def aurora_crown(page: Page) -> None:
    _rays(page, 0.3, 4.2, 0.7)


def aurora_rays(page: Page) -> None:
    _rays(page, 0.15, 3.0, 0)


def spindrift(page: Page) -> None:
    """Long gusts of snow torn off the slopes."""
    for x, rng in page.scatter("gusts", 2.4, 7):
        page.ellipse(x, rng.uniform(-1.2, 4), rng.uniform(2.5, 6.5), rng.uniform(0.12, 0.45), 0.1)


def sun(brush: Brush) -> None:
    """A small hard disc inside a ring of ice crystals."""
    brush.circle(0, 0, 1)
    clear = "#ffffff00"
    brush.fill_radial(
        (0, 0), 1, "#ffffffb0", "#ffffff80", "#ffffff38", "#ffffff14", *[clear] * 7, "#ffffff1c", clear
    )
    for angle, length in ((0, 0.7), (math.pi / 2, 0.55)):
        with brush.at(0, 0, angle=angle):
            brush.polygon([(-length, 0), (0, 0.035), (length, 0), (0, -0.035)])
    brush.fill_radial((0, 0), 0.7, "#ffffff", "#ffffff80", clear)
    brush.circle(0, 0, 0.2)
    brush.fill("#ffffff")


def flurry(kind: int) -> Picture:
    """Several flakes to one particle, too far apart for the eye to group them."""

    def picture(brush: Brush) -> None:
        rng = dice("flurry", kind)
        for x in (-0.85, -0.3, 0.3, 0.85):
            brush.circle(x + rng.uniform(-0.12, 0.12), rng.uniform(-0.16, 0.16), rng.uniform(0.012, 0.028))
        brush.fill("#ffffff")

    return picture


def streaks(brush: Brush) -> None:
    for x, y, half in ((-0.72, 0.2, 0.16), (0.05, -0.2, 0.26), (0.8, 0.1, 0.1)):
        brush.ellipse(x, y, half, half * 0.09)
    brush.fill("#ffffff")
