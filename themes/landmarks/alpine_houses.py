"""Chalets, a chapel, and the cabin beside the road."""

from __future__ import annotations

from random import Random

from scroller.art import curve
from scroller_themes.land.alpine_models import Model, Stuff


def window(model: Model, x: float, y: float, width: float, height: float) -> None:
    """Dark by day and lit by night."""
    model.box(Stuff.DARK, x, y, width, height)
    model.box(Stuff.LAMP, x, y, width, height)


def _gable(model: Model, half: float, eaves: float, ridge: float, snow: float) -> None:
    """A roof seen end on, under a quilt of snow."""
    left, top, right = (-half, eaves), (0.0, ridge), (half, eaves)
    model.line(Stuff.DARK, [left, top, right], snow * 0.8)
    for x, y in (left, right):
        model.shape(
            Stuff.SNOW,
            [(x * 1.06, y), (x * 1.04, y + snow), (0, ridge + snow * 1.5), (0, ridge + snow * 0.15)],
        )
    model.box(Stuff.SNOW, 0, ridge + snow * 0.2, snow * 0.2, snow * 1.1)


def chalet(rng: Random) -> Model:
    """About a metre wide: a plastered ground floor under a timber loft."""
    model, half, eaves = Model(), rng.uniform(0.4, 0.56), rng.uniform(0.5, 0.72)
    ridge = eaves + half * rng.uniform(0.55, 0.8)
    model.box(Stuff.SNOW, 0, 0, half * 2, 0.3)
    model.shape(Stuff.TIMBER, [(-half, 0.3), (half, 0.3), (half, eaves), (0, ridge), (-half, eaves)])
    _gable(model, half * 1.22, eaves - 0.07, ridge, 0.1)
    for x, y in ((-0.5, 0.08), (0.5, 0.08), (-0.5, 0.37), (0.5, 0.37), (0, eaves - 0.04)):
        if rng.random() < 0.8:
            window(model, x * half, y, 0.13, 0.13)
    return model


def chapel(rng: Random) -> Model:
    model, tower = Model(), rng.uniform(1.6, 1.9)
    model.box(Stuff.SNOW, 0.7, 0, 1.3, 0.7)
    model.shape(Stuff.TIMBER, [(0.22, 0.68), (1.48, 0.68), (1.2, 1.2), (0.22, 1.2)])
    model.box(Stuff.DARK, 0.83, 0.63, 1.22, 0.06)
    model.box(Stuff.SNOW, 0, 0, 0.46, tower)
    spire = [(-0.32, tower), (-0.15, tower + 0.22), (0, tower + 1.45), (0.15, tower + 0.22), (0.32, tower)]
    model.shape(Stuff.DARK, spire)
    model.box(Stuff.DARK, 0, tower + 1.3, 0.025, 0.42)
    model.box(Stuff.DARK, 0, tower + 1.56, 0.18, 0.025)
    window(model, 0, tower - 0.42, 0.15, 0.28)
    for stuff in (Stuff.DARK, Stuff.LAMP):
        model.add(stuff, lambda pen: pen.circle(0, tower - 0.7, 0.09))
    for x in (0.48, 0.78, 1.08):
        window(model, x, 0.18, 0.11, 0.3)
    return model


def cabin(rng: Random) -> Model:
    """At the scale of the road, on a stone footing deep enough for any slope."""
    model, eaves, ridge = Model(), 2.3, rng.uniform(3.9, 4.3)
    model.box(Stuff.ROCK, 0, -3.5, 4.4, 3.7)
    model.box(Stuff.FACET, 0, -0.1, 4.9, 0.3)
    model.box(Stuff.FACET, 1.3, 3, 0.55, 1.6)
    model.box(Stuff.SNOW, 1.3, 4.6, 0.68, 0.16)
    for wisp in range(2):
        x, y = 1.3 - wisp * 0.75, 4.9 + wisp * 1.15
        rise = curve((x, y), (x + 0.3, y + 0.6), (x - 0.9, y + 0.6), (x - 0.8 - wisp, y + 1.3))
        model.line(Stuff.SHADED_SNOW, rise, 0.2 - wisp * 0.06, 0.02)
    model.shape(Stuff.TIMBER, [(-2.2, 0.2), (2.2, 0.2), (2.2, eaves + 0.2), (0, ridge), (-2.2, eaves + 0.2)])
    for log in range(7):
        model.box(Stuff.TIMBER, 0, 0.24 + log * 0.3, 4.8, 0.23)
        model.box(Stuff.DARK, 0, 0.49 + log * 0.3, 4.4, 0.025)
    _gable(model, 2.85, eaves - 0.1, ridge, 0.34)
    model.box(Stuff.DARK, -1.2, 0.2, 0.85, 1.65)
    model.box(Stuff.LAMP, -1.2, 1.25, 0.35, 0.35)
    for x, y, pane in ((0.15, 1.0, 0.34), (1.35, 1.0, 0.34), (0, 2.6, 0.26)):
        model.box(Stuff.DARK, x, y - 0.07, pane * 2 + 0.2, pane * 2 + 0.2)
        model.box(Stuff.SNOW, x, y - 0.14, pane * 2 + 0.34, 0.09)
        for across in (-1, 1):
            for up in (0, pane + 0.06):
                for stuff in (Stuff.ICE, Stuff.LAMP):
                    model.box(stuff, x + across * (pane / 2 + 0.03), y + up, pane, pane)
    for side in (-1, 1):
        for step in range(3):
            x, y = side * (2.82 - step * 0.17), eaves - 0.2 + step * 0.1
            model.shape(Stuff.ICE, [(x - 0.05, y), (x + 0.05, y), (x, y - rng.uniform(0.25, 0.7))])
    return model
