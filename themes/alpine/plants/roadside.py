"""What grows and stands in the snow."""

from __future__ import annotations

from functools import partial
from random import Random

from scroller.art import Figure, Point, curve, lerp
from scroller_themes.alpine.materials import AlpineMaterial
from scroller_themes.library.conifers import Fir, Pine


def _laden(tree: Fir, snow: float) -> Figure:
    figure = Figure({AlpineMaterial.DARK: tree.draw})
    for material, side in ((AlpineMaterial.SNOW, -1), (AlpineMaterial.SHADED_SNOW, 1)):
        # Set in from the edge: a rim of needles parts it from the snow of the mountains behind.
        figure.place(Figure({material: partial(tree.shoulders, side=side, depth=snow)}), -side * 0.04, -0.01)
    return figure


def fir(rng: Random) -> Figure:
    height = rng.uniform(2.2, 5.2)
    tree = Fir.grow(rng, height, rng.uniform(0.24, 0.3), tiers=round(2.5 + height * 0.8))
    return _laden(tree, rng.uniform(0.4, 0.6))


def spruce(rng: Random) -> Figure:
    height = rng.uniform(4.8, 7.2)
    tree = Fir.grow(rng, height, rng.uniform(0.15, 0.19), round(height * 1.6), droop=0.6, bare=0.12)
    return _laden(tree, rng.uniform(0.1, 0.25))


def sapling(rng: Random) -> Figure:
    return _laden(Fir.grow(rng, rng.uniform(0.8, 1.7), 0.32, tiers=rng.randint(3, 4)), 0.55)


def dwarf_pine(rng: Random) -> Figure:
    tree = Pine.grow(rng, rng.uniform(1.2, 2.6), 0.55, bare=0.28, pads=rng.randint(4, 6))
    return Figure({AlpineMaterial.DARK: tree.draw, AlpineMaterial.SNOW: tree.tops})


def larch(rng: Random) -> Figure:
    """A leafless larch: a straight trunk with sweeping boughs and hanging twigs."""
    height = rng.uniform(3.8, 6.4)
    lean = rng.uniform(-0.04, 0.04)
    figure = Figure()
    figure.line(AlpineMaterial.TIMBER, [(0, -0.6), (lean * height, height)], height * 0.04, 0.02)
    boughs = round(height * 3.6)
    for index in range(boughs):
        share = (index + rng.random() * 0.6) / boughs
        y = height * lerp(0.22, 0.96, share)
        reach = (-1) ** index * height * lerp(0.26, 0.04, share) * rng.uniform(0.75, 1.1)
        x, length = lean * y, abs(reach)
        tip = x + reach, y + length * (share * 0.7 - 0.15)
        bough = curve((x, y), (x + reach * 0.6, y - length * (0.4 - share * 0.4)), tip, steps=4)
        figure.line(AlpineMaterial.TIMBER, bough, 0.06, 0.018)
        for twig_x, twig_y in bough[1:-1]:
            end = twig_x + reach * 0.12, twig_y - length * rng.uniform(0.12, 0.28)
            figure.add(AlpineMaterial.TIMBER, [(twig_x - 0.02, twig_y), (twig_x + 0.02, twig_y), end])
    return figure


def birch(rng: Random) -> Figure:
    height = rng.uniform(3.4, 5.2)
    figure = Figure()
    trunk = curve(
        (0, -0.08), (rng.uniform(-0.5, 0.5), height / 2), (rng.uniform(-0.5, 0.5), height), steps=12
    )
    figure.line(AlpineMaterial.TIMBER, [(0, -0.4), *trunk], 0.21, 0.02)
    for index in range(9):
        x, y = trunk[index]
        next_x, next_y = trunk[index + 1]
        width = 0.16 - index * 0.014
        # The white bark stops short, and the dark trunk shows through as a scar.
        share = rng.uniform(0.72, 0.92)
        patch = [(x - 0.02, y), (lerp(x, next_x, share) - 0.02, lerp(y, next_y, share))]
        figure.line(AlpineMaterial.SNOW, patch, width, width - 0.012)
    for index, (x, y) in enumerate(trunk[4:-1]):
        rise = height * (0.34 - index * 0.028) * rng.uniform(0.8, 1.1)
        reach = (-1) ** index * rise * rng.uniform(0.55, 0.8)
        branch = curve((x, y), (x + reach * 0.8, y + rise * 0.4), (x + reach, y + rise), steps=4)
        figure.line(AlpineMaterial.TIMBER, branch, 0.06, 0.015)
        for fork, (twig_x, twig_y) in enumerate(branch[1:-1]):
            tip = twig_x + reach * (0.45 if fork % 2 else -0.12), twig_y + rise * rng.uniform(0.22, 0.4)
            figure.add(AlpineMaterial.TIMBER, [(twig_x - 0.02, twig_y), (twig_x + 0.02, twig_y), tip])
    return figure


def boulder(rng: Random) -> Figure:
    """A tilted, sharp-edged block with one bright face and a cap of snow."""
    half = 0.45 + rng.random() ** 2 * 0.9
    height = half * rng.uniform(0.8, 1.4)

    def corner(across: float, up: float) -> Point:
        return half * (across + rng.uniform(-0.12, 0.12)), height * up * rng.uniform(0.88, 1.08)

    left = corner(-0.66, 0.72)
    top = corner(-0.05, 1)
    right = corner(0.62, 0.7)
    nose = corner(0.08, 0.6)
    figure = Figure()
    root = -0.3 - half * 0.7
    figure.add(AlpineMaterial.ROCK, [(-half * 1.15, root), left, top, right, (half * 1.2, root)])
    figure.add(AlpineMaterial.FACET, [(-half * 1.15, root), left, top, nose, corner(-0.2, 0.3), (0, root)])
    peak = (top[0], top[1] + 0.07)
    sag = min(height * 0.14, 0.25)
    eave = lerp(left[0], nose[0], 0.5), lerp(left[1], top[1], 0.4) - sag * 0.3
    chin = nose[0], min(left[1], right[1]) - sag * 0.2
    figure.add(
        AlpineMaterial.SNOW,
        [(left[0] - 0.05, left[1] - sag * 0.4), (left[0], left[1] + 0.06), peak, chin, eave],
    )
    figure.add(
        AlpineMaterial.SHADED_SNOW,
        [peak, (right[0], right[1] + 0.06), (right[0] + 0.06, right[1] - sag), chin],
    )
    return figure


def serac(rng: Random) -> Figure:
    """A fan of leaning blades of glacier ice."""
    figure = Figure()
    height = rng.uniform(1.2, 3.8)
    for side in (-1, 1, 0):
        tall = height * (rng.uniform(0.35, 0.65) if side else 1)
        x, half = side * height * 0.3, tall * 0.13 + 0.14
        lean = tall * (side * 0.22 + rng.uniform(-0.12, 0.12))
        tip = (x + lean, tall)
        left = (x + lean * 0.75 - half * 0.8, tall * rng.uniform(0.62, 0.82))
        right = (x + lean * 0.7 + half, tall * 0.68)
        nose = (x + lean * 0.7 + half * 0.1, tall * 0.62)
        figure.add(AlpineMaterial.ICE, [(x - half, -0.9), left, tip, right, (x + half * 1.2, -0.9)])
        figure.add(AlpineMaterial.SNOW, [left, tip, nose])
        figure.add(AlpineMaterial.SHADED_SNOW, [left, nose, (x - half * 0.1, -0.9), (x - half, -0.9)])
    return figure


def marker(rng: Random) -> Figure:
    """A banded pole that shows the snowplough where the road is."""
    figure = Figure()
    height = rng.uniform(1.7, 2.2)
    lean = rng.uniform(-0.08, 0.08)
    figure.line(AlpineMaterial.TIMBER, [(0, -0.3), (lean * height, height)], 0.08)
    for y in (height - 0.36, height - 0.76):
        figure.line(AlpineMaterial.SNOW, [(lean * y, y), (lean * (y + 0.2), y + 0.2)], 0.08)
    return figure
