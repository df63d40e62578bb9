"""The bare mountains beyond the forest."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from scroller.art import Point, lerp, smoothstep
from scroller.theme import Page

_FOOT = 1.7


class _FarPeak(NamedTuple):
    """Three lines that run down from one summit."""

    left: list[Point]
    spur: list[Point]
    right: list[Point]


def _descent(rng: Random, x: float, height: float, run: float, jag: float) -> list[Point]:
    """A line of ledges and drops to the range's foot, `run` metres aside for each metre down."""
    line = [(x, height)]
    while height > _FOOT:
        drop = rng.uniform(0.15, 0.5)
        x = x + drop * (run + jag * (-1) ** len(line) * rng.random())
        height = height - drop
        line.append((x, height))
    return line


def _peaks(page: Page) -> Iterator[_FarPeak]:
    massifs = page.noise("massifs", 13)
    for x, rng in page.scatter("peaks", 3.6, 12):
        height = 4.3 + 1.7 * massifs(x) + rng.uniform(-0.7, 0.7)
        left, right = (
            _descent(rng, x, height, side * rng.uniform(1.3, 1.9), side * -1.2) for side in (-1, 1)
        )
        spur = [(x + (height - y) * 0.25 + min(height - y, 1) * rng.uniform(-0.4, 0.4), y) for _, y in left]
        yield _FarPeak(left, spur, right)


def far_range(page: Page) -> None:
    page.below(lambda x: _FOOT + 0.1, step=4)
    for peak in _peaks(page):
        page.polygon(peak.left[:0:-1] + peak.right)


def range_faces(page: Page) -> None:
    """Each peak's left face, which narrows to a point so that the shade of its neighbour shows."""
    for left, spur, _ in _peaks(page):
        last = min(len(left) - 1, 10)
        shares = (smoothstep(last * 0.3, last, step) for step in range(last + 1))
        edge = [
            (lerp(x, inner, share), y) for (x, y), (inner, _), share in zip(left, spur, shares, strict=False)
        ]
        page.polygon(edge + [(max(x, spur[step][0]), y) for step, (x, y) in enumerate(edge)][-2:0:-1])
