"""What is overhead and on the wind: clouds, showers and blown sand."""

from __future__ import annotations

from collections.abc import Iterator

from scroller.art import Brush, Point, curve, dice
from scroller.theme import Page


def _wisps(page: Page) -> Iterator[tuple[float, float, float, float]]:
    """The middle, half length and thickness of each stroke of cloud."""
    for x, rng in page.scatter("clouds", 7.5, 13, 0.9):
        y, size = rng.uniform(4.8, 10.4), rng.uniform(0.6, 1.45)
        for tier in range(rng.randint(3, 4)):
            half = size * rng.uniform(2, 4.6) * (1 - tier * 0.16)
            yield (
                x + size * (tier * 0.7 + rng.uniform(-2, 2)),
                y + tier * 0.17 * size,
                half,
                size * rng.uniform(0.2, 0.36),
            )


def _wisp(x: float, y: float, half: float, thickness: float) -> list[Point]:
    """One stroke of cloud: flat underneath, with a rounded head and a long tail."""
    head = (x + half, y)
    tail = (x - half, y + thickness * 0.2)
    back = curve(
        head,
        (x + half * 0.6, y + thickness * 0.2),
        (x + half * 0.5, y + thickness * 2.4),
        (x - half * 0.1, y + thickness * 0.4),
        tail,
        steps=18,
    )
    return back + curve(tail, (x, y - thickness * 0.45), head)[1:-1]


def clouds(page: Page) -> None:
    for wisp in _wisps(page):
        page.polygon(_wisp(*wisp))


def cloud_bellies(page: Page) -> None:
    for x, y, half, thickness in _wisps(page):
        page.polygon(_wisp(x + half * 0.12, y - thickness * 0.1, half * 0.9, thickness * 0.3))


def _billows(page: Page) -> Iterator[tuple[float, float, float]]:
    swell = page.noise("swell", 9, 2)
    for x, rng in page.scatter("billows", 0.5, 2.5):
        height = rng.random() ** 0.6
        yield x, 1 + (3.4 + 3 * swell(x)) * height, rng.uniform(0.7, 1.4) * (1.75 - height)


def billows(page: Page) -> None:
    """The rolling wall of a sandstorm."""
    swell = page.noise("swell", 9, 2)
    page.between(lambda x: 4 + 2.6 * swell(x), lambda x: 0)
    for billow in _billows(page):
        page.circle(*billow)


def billow_shadows(page: Page) -> None:
    for x, y, radius in _billows(page):
        page.circle(x - 0.3, y * 0.8 - 0.35, radius * 0.8)


def gusts(page: Page) -> None:
    """Long tongues of sand that race along near the ground."""
    for x, rng in page.scatter("gusts", 6, 8):
        page.polygon(_wisp(x, rng.uniform(-2.2, 0.8), rng.uniform(4, 7.5), rng.uniform(0.25, 0.7)))


def virga(page: Page) -> None:
    """Curtains of far-off rain that dry up before they land."""
    for x, rng in page.scatter("showers", 15, 10):
        for _ in range(9):
            top = x + rng.uniform(-3.2, 3.2)
            page.blade((top, 8.6), (top - 2.2, rng.uniform(0.5, 3.5)), rng.uniform(0.3, 0.9), 0.07)


def rain_clouds(page: Page) -> None:
    for x, rng in page.scatter("showers", 15, 10):
        for tier in range(5):
            page.polygon(_wisp(x + rng.uniform(-2, 1.5), 8.3 + tier * 0.3, 7 - tier, rng.uniform(0.5, 0.9)))


def sand_streaks(brush: Brush) -> None:
    rng = dice("sand streaks")
    for _ in range(2):
        brush.ellipse(rng.uniform(-0.3, 0.3), rng.uniform(-0.12, 0.12), rng.uniform(0.4, 0.7), 0.006)
    for _ in range(3):
        brush.ellipse(rng.uniform(-0.9, 0.9), rng.uniform(-0.15, 0.15), 0.04, 0.008)
    brush.fill("#ffffff")


def raindrop(brush: Brush) -> None:
    brush.ellipse(0, 0, 1, 0.03)
    brush.fill("#ffffff")
