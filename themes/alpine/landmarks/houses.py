"""Chalets, a chapel, and the cabin beside the road."""

from __future__ import annotations

from random import Random

from scroller.art import Figure, curve
from scroller_themes.alpine.materials import AlpineMaterial


def window(figure: Figure, x: float, y: float, width: float, height: float) -> None:
    """A window, dark by day and lit by night."""
    figure.box(AlpineMaterial.DARK, x, y, width, height)
    figure.box(AlpineMaterial.LAMP, x, y, width, height)


def _gable(figure: Figure, half: float, eaves: float, ridge: float, snow: float) -> None:
    """A roof seen end on, under a quilt of snow."""
    left = (-half, eaves)
    top = (0.0, ridge)
    right = (half, eaves)
    figure.line(AlpineMaterial.DARK, [left, top, right], snow * 0.8)
    for x, y in (left, right):
        figure.add(
            AlpineMaterial.SNOW,
            [(x * 1.06, y), (x * 1.04, y + snow), (0, ridge + snow * 1.5), (0, ridge + snow * 0.15)],
        )
    figure.box(AlpineMaterial.SNOW, 0, ridge + snow * 0.2, snow * 0.2, snow * 1.1)


def chalet(rng: Random) -> Figure:
    """A chalet about a metre wide: a plastered ground floor under a timber loft."""
    figure = Figure()
    half = rng.uniform(0.4, 0.56)
    eaves = rng.uniform(0.5, 0.72)
    ridge = eaves + half * rng.uniform(0.55, 0.8)
    figure.box(AlpineMaterial.SNOW, 0, 0, half * 2, 0.3)
    figure.add(AlpineMaterial.TIMBER, [(-half, 0.3), (half, 0.3), (half, eaves), (0, ridge), (-half, eaves)])
    _gable(figure, half * 1.22, eaves - 0.07, ridge, 0.1)
    for x, y in ((-0.5, 0.08), (0.5, 0.08), (-0.5, 0.37), (0.5, 0.37), (0, eaves - 0.04)):
        if rng.random() < 0.8:
            window(figure, x * half, y, 0.13, 0.13)
    return figure


def chapel(rng: Random) -> Figure:
    figure = Figure()
    tower = rng.uniform(1.6, 1.9)
    figure.box(AlpineMaterial.SNOW, 0.7, 0, 1.3, 0.7)
    figure.add(AlpineMaterial.TIMBER, [(0.22, 0.68), (1.48, 0.68), (1.2, 1.2), (0.22, 1.2)])
    figure.box(AlpineMaterial.DARK, 0.83, 0.63, 1.22, 0.06)
    figure.box(AlpineMaterial.SNOW, 0, 0, 0.46, tower)
    spire = [(-0.32, tower), (-0.15, tower + 0.22), (0, tower + 1.45), (0.15, tower + 0.22), (0.32, tower)]
    figure.add(AlpineMaterial.DARK, spire)
    figure.box(AlpineMaterial.DARK, 0, tower + 1.3, 0.025, 0.42)
    figure.box(AlpineMaterial.DARK, 0, tower + 1.56, 0.18, 0.025)
    window(figure, 0, tower - 0.42, 0.15, 0.28)
    for material in (AlpineMaterial.DARK, AlpineMaterial.LAMP):
        figure.add(material, lambda pen: pen.circle(0, tower - 0.7, 0.09))
    for x in (0.48, 0.78, 1.08):
        window(figure, x, 0.18, 0.11, 0.3)
    return figure


def cabin(rng: Random) -> Figure:
    """A cabin at the scale of the road, on a stone footing deep enough for any slope."""
    figure = Figure()
    eaves = 2.3
    ridge = rng.uniform(3.9, 4.3)
    figure.box(AlpineMaterial.ROCK, 0, -3.5, 4.4, 3.7)
    figure.box(AlpineMaterial.FACET, 0, -0.1, 4.9, 0.3)
    figure.box(AlpineMaterial.FACET, 1.3, 3, 0.55, 1.6)
    figure.box(AlpineMaterial.SNOW, 1.3, 4.6, 0.68, 0.16)
    for wisp in range(2):
        x, y = 1.3 - wisp * 0.75, 4.9 + wisp * 1.15
        rise = curve((x, y), (x + 0.3, y + 0.6), (x - 0.9, y + 0.6), (x - 0.8 - wisp, y + 1.3))
        figure.line(AlpineMaterial.SHADED_SNOW, rise, 0.2 - wisp * 0.06, 0.02)
    figure.add(
        AlpineMaterial.TIMBER, [(-2.2, 0.2), (2.2, 0.2), (2.2, eaves + 0.2), (0, ridge), (-2.2, eaves + 0.2)]
    )
    for log in range(7):
        figure.box(AlpineMaterial.TIMBER, 0, 0.24 + log * 0.3, 4.8, 0.23)
        figure.box(AlpineMaterial.DARK, 0, 0.49 + log * 0.3, 4.4, 0.025)
    _gable(figure, 2.85, eaves - 0.1, ridge, 0.34)
    figure.box(AlpineMaterial.DARK, -1.2, 0.2, 0.85, 1.65)
    figure.box(AlpineMaterial.LAMP, -1.2, 1.25, 0.35, 0.35)
    for x, y, pane in ((0.15, 1.0, 0.34), (1.35, 1.0, 0.34), (0, 2.6, 0.26)):
        figure.box(AlpineMaterial.DARK, x, y - 0.07, pane * 2 + 0.2, pane * 2 + 0.2)
        figure.box(AlpineMaterial.SNOW, x, y - 0.14, pane * 2 + 0.34, 0.09)
        for across in (-1, 1):
            for up in (0, pane + 0.06):
                for material in (AlpineMaterial.ICE, AlpineMaterial.LAMP):
                    figure.box(material, x + across * (pane / 2 + 0.03), y + up, pane, pane)
    for side in (-1, 1):
        for step in range(3):
            x, y = side * (2.82 - step * 0.17), eaves - 0.2 + step * 0.1
            figure.add(AlpineMaterial.ICE, [(x - 0.05, y), (x + 0.05, y), (x, y - rng.uniform(0.25, 0.7))])
    return figure
