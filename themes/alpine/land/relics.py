"""What the ice and the rock have kept, each around (0, 0): a mammoth, a shoal, and fossils."""

from __future__ import annotations

import math
from functools import partial
from random import Random

from scroller.art import Figure, Pen, curve
from scroller_themes.alpine.materials import AlpineMaterial
from scroller_themes.library.outlines import lump, oval


def _ice_block(rng: Random, half_width: float, half_height: float) -> Figure:
    """A lens of old ice with bubbles, and slanting light across it."""
    corners = [
        (-1.25, -0.15),
        (-0.8, 0.7),
        (-0.2, 1),
        (0.65, 0.88),
        (1.25, 0.1),
        (0.8, -0.85),
        (0, -1),
        (-0.75, -0.85),
    ]
    outline = [(x * half_width * rng.uniform(0.95, 1.08), y * half_height) for x, y in corners]
    figure = Figure({AlpineMaterial.DEEP_ICE: outline, AlpineMaterial.GLEAM: outline})
    figure.add(
        AlpineMaterial.ICE, [outline[0], outline[1], outline[2], (outline[1][0] + 0.12, outline[1][1] - 0.1)]
    )
    figure.add(
        AlpineMaterial.ICE, [outline[4], outline[5], outline[6], (outline[5][0] - 0.08, outline[5][1] + 0.08)]
    )
    for _ in range(7):
        radius, x = rng.uniform(0.025, 0.06), half_width * rng.uniform(0.72, 0.95) * rng.choice((-1, 1))
        figure.add(AlpineMaterial.ICE, oval(x, rng.uniform(-0.3, 0.3) * half_height, radius, radius, steps=8))
    return figure


def _mammoth(pen: Pen) -> None:
    pen.blob([(-1.3, -0.55), (-1.35, 0.3), (-0.5, 0.65), (0.25, 1), (0.75, 0.5), (0.6, -0.55)], 0.8)
    pen.blob([(0.35, 0.3), (0.5, 1.12), (0.95, 1.1), (1.2, 0.35), (0.85, -0.05)], 0.9)
    pen.limb(curve((1, 0.4), (1.3, -0.1), (0.95, -0.9), (1.4, -0.75)), 0.3, 0.1)
    for x, step in ((-1.02, -0.12), (-0.62, 0.08), (0.02, -0.08), (0.4, 0.12)):
        pen.limb([(x, -0.2), (x + step, -1.05)], 0.42, 0.3, rounded=False)
    pen.limb([(-1.25, 0.1), (-1.45, -0.4)], 0.1, 0.04)
    for tuft in range(7):
        x = -1.15 + tuft * 0.25
        pen.polygon([(x - 0.15, -0.45), (x + 0.15, -0.45), (x - 0.04, -0.78)])


def frozen_mammoth(rng: Random) -> Figure:
    figure = _ice_block(rng, 2.6, 1.45)
    figure.add(AlpineMaterial.DARK, _mammoth)
    figure.line(
        AlpineMaterial.ICE, curve((0.95, 0.2), (1.2, -0.45), (2.2, -0.35), (1.85, 0.5), steps=10), 0.14, 0.03
    )
    figure.add(AlpineMaterial.ICE, oval(0.88, 0.55, 0.035, 0.035, steps=6))
    return figure


def _fish(x: float, y: float, size: float, angle: float, pen: Pen) -> None:
    with pen.at(x, y, size, angle):
        pen.blob([(-0.9, 0), (0.2, 0.42), (1.15, 0), (0.2, -0.36)], 0.8)
        pen.polygon([(-0.45, 0), (-1.1, 0.34), (-0.95, 0), (-1.1, -0.34)])
        pen.polygon([(0.3, 0.2), (-0.15, 0.48), (-0.15, 0.1)])


def frozen_shoal(rng: Random) -> Figure:
    figure = _ice_block(rng, rng.uniform(2.2, 2.8), 0.95)
    for place in range(-2, 3):
        x, y = place * 0.72, (-1) ** place * rng.uniform(0.18, 0.38)
        figure.add(AlpineMaterial.DARK, partial(_fish, x, y, rng.uniform(0.3, 0.48), rng.uniform(-0.1, 0.25)))
    return figure


def _ammonite(figure: Figure, x: float, y: float, radius: float, start: float) -> None:
    """A coiled shell, as a run of chambers that shrink towards its middle."""
    figure.add(AlpineMaterial.CAVITY, oval(x, y, radius * 1.1, radius * 1.1, steps=20))
    for chamber in range(30):
        corners = []
        for turn, out in ((0, 1), (0.31, 1), (0.31, 0.58), (0, 0.58)):
            angle = chamber * 0.4 + turn
            reach = radius * out * math.exp(-0.105 * angle) * 1.15
            corners.append(
                (
                    x + reach * math.cos(start + angle) - radius * 0.12 * math.cos(start),
                    y + reach * math.sin(start + angle) - radius * 0.12 * math.sin(start),
                )
            )
        figure.add(AlpineMaterial.FACET, corners)


def ammonites(rng: Random) -> Figure:
    figure = Figure()
    _ammonite(figure, 0, 0, rng.uniform(0.75, 1.05), rng.uniform(0, math.tau))
    _ammonite(
        figure,
        rng.uniform(1.7, 2.1),
        rng.uniform(-0.6, 0.3),
        rng.uniform(0.35, 0.5),
        rng.uniform(0, math.tau),
    )
    for step in range(3):
        size = 0.26 / (1 + step * 0.6)
        figure.add(
            AlpineMaterial.FACET, lump(rng, -1.6 - step * 0.55, rng.uniform(-0.5, 0), size * 1.3, size)
        )
    return figure


def sea_reptile(rng: Random) -> Figure:
    """The bones of a long-necked swimmer, from when these rocks were a sea bed."""
    figure = Figure()
    spine = curve((-3.4, rng.uniform(-0.3, 0.6)), (-1.5, -0.7), (-0.5, 1.6), (1.8, -1), (2.9, 0.6), steps=32)
    for index, ((x, y), (next_x, next_y)) in enumerate(zip(spine, spine[1:], strict=False)):
        girth = math.sin(math.pi * (index + 2) / 38)
        figure.line(
            AlpineMaterial.FACET,
            [(x, y), (x + (next_x - x) * 0.72, y + (next_y - y) * 0.72)],
            0.04 + 0.14 * girth,
        )
        if 9 <= index <= 18:
            drop = 0.35 + 0.5 * math.sin(math.pi * (index - 8) / 11)
            figure.line(
                AlpineMaterial.FACET,
                curve((x, y), (x + 0.15, y - drop / 2), (x - 0.14, y - drop), steps=3),
                0.08,
                0.03,
            )
        if index in (8, 20):
            for finger in range(3):
                figure.line(
                    AlpineMaterial.FACET,
                    [(x, y - 0.15), (x - 0.1, y - 0.75), (x - 0.85 + finger * 0.13, y - 1.1 - finger * 0.1)],
                    0.1,
                    0.04,
                )
    x, y = spine[-1]
    figure.add(
        AlpineMaterial.FACET,
        [
            (x - 0.1, y - 0.05),
            (x, y + 0.25),
            (x + 0.3, y + 0.26),
            (x + 0.8, y + 0.08),
            (x + 0.25, y + 0.02),
            (x + 0.7, y - 0.12),
            (x + 0.1, y - 0.16),
        ],
    )
    return figure
