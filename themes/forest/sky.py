"""Above and between the trees: clouds, mist, sunbeams, and small things in the air."""

from __future__ import annotations

import math
from collections.abc import Iterator

from scroller.art import Brush, lerp
from scroller.theme import Page
from scroller_themes.forest.plants.shapes import leaf


def _billows(page: Page) -> Iterator[tuple[float, float, float, float]]:
    """The place and radius of each billow of each cloud, and the height of that cloud's base."""
    for x, rng in page.scatter("clouds", 12, 6, 0.85):
        base = rng.uniform(5.8, 8.8)
        half = rng.uniform(1.5, 3.6)
        tower = half * rng.uniform(0.5, 0.68)
        peak = rng.uniform(-0.35, 0.35)
        along = -1.0
        while along < 1.1:
            heap = 1 - (along - peak) / (math.copysign(1.15, along - peak) - peak)
            top = tower * heap * rng.uniform(0.7, 1.1) + 0.1
            radius = min(top * 0.6, (0.16 + top * 0.2) * rng.uniform(0.6, 1.3))
            for level in range(math.ceil(top / radius - 1)):
                yield (
                    x + along * half + rng.uniform(-0.15, 0.15),
                    base + top - radius * (level + 1),
                    radius,
                    base,
                )
            along += radius * 1.05 / half


def clouds(page: Page) -> None:
    for x, y, radius, base in _billows(page):
        # Squashed where it would hang below the cloud's base.
        top = y + radius
        bottom = max(y - radius, lerp(base, y - radius, 0.3))
        page.ellipse(x, (top + bottom) / 2, radius * 1.22, (top - bottom) / 2)


def cloud_level(page: Page) -> None:
    """Fills the whole band of sky that holds the clouds, to darken them in rain."""
    page.between(lambda x: 11.8, lambda x: 5.2, step=4)


def scud(page: Page) -> None:
    """Low rags of cloud that race under the rain."""
    for x, rng in page.scatter("scud", 6.5, 7):
        y, half = rng.uniform(6.6, 9.6), rng.uniform(3, 5.5)
        page.ellipse(x, y, half, 0.3)
        for _ in range(6):
            out = rng.uniform(-0.7, 0.7)
            page.ellipse(x + out * half, y + 0.25, rng.uniform(0.8, 1.5), 0.75 - 0.6 * abs(out))


def cloud_bellies(page: Page) -> None:
    for x, y, radius, base in _billows(page):
        page.circle(x + radius * 0.7, lerp(base, y, 0.55) - radius * 0.6, radius)


def mist_banks(page: Page) -> None:
    for x, rng in page.scatter("mist", 4.5, 8):
        page.ellipse(x, rng.uniform(-1.5, 2.6), rng.uniform(3, 6), rng.uniform(0.3, 0.55))


def sunbeams(page: Page) -> None:
    """Sheaves of light, slanting from the morning sun."""
    for x, rng in page.scatter("beams", 13, 11):
        for _ in range(rng.randint(3, 4)):
            width = rng.uniform(0.25, 1.1)
            page.limb([(x - 3.8, 7), (x + 2.6, -4.3)], width * 0.6, width * 1.3, rounded=False)
            x += width * 1.2 + rng.uniform(0.2, 0.6)


def sun(brush: Brush) -> None:
    """A disc within two faint rings, as if seen through damp air."""
    for radius, colour in ((1, "#ffffff20"), (0.76, "#ffffff38"), (0.55, "#ffffff")):
        brush.circle(0, 0, radius)
        brush.fill(colour)


def moon(brush: Brush) -> None:
    """A full moon, with its seas."""
    brush.circle(0, 0, 1)
    brush.fill("#ffffff18")
    brush.circle(0, 0, 0.7)
    brush.fill("#ffffff")
    for x, y, radius in (
        (-0.24, 0.24, 0.2),
        (-0.05, 0.36, 0.13),
        (0.28, 0.08, 0.14),
        (-0.32, -0.12, 0.1),
        (0.1, -0.36, 0.08),
    ):
        brush.circle(x, y, radius)
    brush.fill("#d8e0e4")


def falling_leaf(brush: Brush) -> None:
    brush.blob(leaf(0.08, 0, 0, 1.6, 0.28), 0.5)
    brush.limb([(-0.95, -0.1), (-0.5, 0)], 0.1)
    brush.fill("#ffffff")


def raindrop(brush: Brush) -> None:
    brush.limb([(1, 0), (-1, 0)], 0.07, 0.016)
    brush.fill("#ffffff")


def firefly(brush: Brush) -> None:
    brush.circle(0, 0, 1)
    brush.fill_radial((0, 0), 1, "#ffffffff", "#ffffff70", "#ffffff28", "#ffffff0c", "#ffffff00")
    brush.circle(0, 0, 0.17)
    brush.fill("#ffffff")
