"""The fair-weather sky: ranks of flat-bottomed cumulus, a rare thunderhead, mares' tails and mackerel."""

from __future__ import annotations

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from scroller.art import Pen, curve, lerp, smoothstep
from scroller.theme import Page

_MOOD_LENGTH = 26.0  # metres of sky from one kind of cloud to the next


class Puff(NamedTuple):
    """One dome of a cloud, whose middle is `lift` above the cloud's flat base."""

    x: float
    base: float
    lift: float
    radius: float
    stretch: float = 1.15


def _dome(pen: Pen, puff: Puff) -> None:
    """The part of its oval that is above the base."""
    x, base, lift, radius, stretch = puff
    if lift >= radius:
        pen.ellipse(x, base + lift, radius * stretch, radius)
    elif lift > -radius:
        start = math.asin(-lift / radius)
        angles = (lerp(start, math.pi - start, step / 20) for step in range(21))
        pen.polygon(
            [(x + radius * stretch * math.cos(it), base + lift + radius * math.sin(it)) for it in angles]
        )


def _cumulus(rng: Random, x: float, base: float, half: float, height: float) -> Iterator[Puff]:
    """A heap that is tallest to one side of its middle, on a long low skirt."""
    yield Puff(x, base, 0, half * 0.075, 17)
    peak, count = rng.uniform(-0.35, 0.35), 5 + int(half * 1.6)
    for index in range(count):
        across = lerp(-0.85, 0.85, (index + rng.uniform(0.2, 0.8)) / count)
        share = 1 - abs(across - peak) / (1 + (peak if across < peak else -peak))
        top = height * (0.1 + 0.9 * share**1.7) * rng.uniform(0.8, 1.1)
        radius = min(top * 0.8, half * rng.uniform(0.2, 0.3))
        while top > radius * 0.7:
            yield Puff(x + across * half, base, top - radius, radius, lerp(1.9, 1.1, min(share * 1.4, 1)))
            top -= radius * rng.uniform(1, 1.3)
            across += (across - peak) * 0.15


def _puffs(page: Page) -> Iterator[Puff]:
    mood = page.noise("mood", _MOOD_LENGTH)
    for x, rng in page.scatter("thunderheads", 34, 8, lambda x: 0.75 * smoothstep(0.3, -0.3, mood(x))):
        yield from _cumulus(rng, x, rng.uniform(2.6, 3.2), rng.uniform(4.6, 5.8), rng.uniform(3.6, 5))
    # Lower ranks are further off, and so smaller and closer together.
    for base, half, spacing in ((3.7, 0.9, 5), (5.6, 1.6, 10), (8.2, 2.6, 19), (14, 3.4, 24)):
        for x, rng in page.scatter(
            f"rank {base}", spacing, half * 1.7, lambda x: smoothstep(0.45, -0.3, mood(x))
        ):
            size = half * rng.uniform(0.7, 1.25)
            yield from _cumulus(
                rng, x, base + half * rng.uniform(-0.3, 0.3), size, size * rng.uniform(0.42, 0.62)
            )


def heaps(page: Page) -> None:
    for puff in _puffs(page):
        _dome(page, puff)


def _shade(page: Page, height: float) -> None:
    """Each dome again, this share as high, so that its sunlit crown is left."""
    for puff in _puffs(page):
        top = (puff.lift + puff.radius) * height
        radius = min(puff.radius * math.sqrt(height), top * 1.2)
        # From a little under the base, or the crown's colour would show as a line there.
        _dome(
            page,
            Puff(
                puff.x + puff.radius * 0.3,
                puff.base - 0.03,
                top - radius,
                radius,
                puff.stretch / math.sqrt(height),
            ),
        )


def flanks(page: Page) -> None:
    _shade(page, 0.66)


def bases(page: Page) -> None:
    _shade(page, 0.27)


def _mares_tail(pen: Pen, rng: Random) -> None:
    """Strands that run together at the tail and curl up at the head."""
    curl = rng.uniform(0.5, 1.3)
    for strand in range(rng.randint(4, 6)):
        tail = rng.uniform(-4.5, -2) + strand * 0.4, -0.07 * strand
        head = 1.2 + strand * 0.55 + rng.uniform(-0.2, 0.2), curl * rng.uniform(0.8, 1.2) - strand * 0.12
        bend, thickness = (head[0] - 0.9, tail[1] - 0.1), rng.uniform(0.12, 0.34)
        upper = curve(tail, (bend[0] - thickness, bend[1] + thickness), head, steps=14)
        pen.polygon(upper + curve(head, bend, tail, steps=14)[1:-1])


def _mackerel(pen: Pen, rng: Random) -> None:
    """Slanting rows of cloudlets, which dwindle towards the edge of their patch."""
    for row in range(-3, 4):
        for column in range(-5, 6):
            size = (1 - (row / 3.6) ** 2 - (column / 5.6) ** 2) * rng.uniform(0.55, 1.1)
            if size > 0.14:
                x, y = column * 0.85 + row * 0.5, row * 0.3 + 0.12 * math.sin(column * 0.7)
                pen.ellipse(
                    x + rng.uniform(-0.15, 0.15), y + rng.uniform(-0.04, 0.04), size * 0.46, size * 0.1, 0.08
                )


def high_ice(page: Page) -> None:
    mood, kind = page.noise("mood", _MOOD_LENGTH), page.noise("kind", _MOOD_LENGTH * 1.7)
    for low, high, spacing in ((7, 10.3, 10), (12.5, 18, 11)):
        for x, rng in page.scatter(f"ice {low}", spacing, 8, lambda x: smoothstep(-0.5, 0.3, mood(x))):
            with page.at(x, rng.uniform(low, high), rng.uniform(0.7, 1.25), rng.uniform(0, 0.1)):
                (_mackerel if kind(x) > 0.15 else _mares_tail)(page, rng)
