"""Pictures of the invasion: saucers, creatures and what is fired, each with a radius of about 1."""

from __future__ import annotations

import math

from scroller.art.brush import Brush
from scroller.art.colour import ColourLike, mix
from scroller.scene.things.style import (
    AMBER,
    CREAM,
    CYAN,
    GOLD,
    INK,
    LIME,
    PINK,
    RED,
    STEEL,
    VIOLET,
    box,
    glow,
    outline,
    ring,
    solid,
    star,
)

_LINE = 0.055


def _eye(brush: Brush, x: float, y: float, radius: float, angry: bool = False) -> None:
    with brush.at(x, y, radius):
        brush.circle(0, 0, 1)
        outline(brush, 0.2)
        brush.fill(GOLD if angry else CREAM)
        brush.ellipse(-0.2, -0.1, 0.26 if angry else 0.48, 0.6 if angry else 0.48)
        if angry:
            brush.polygon([(-1.1, 0.85), (0, 0.25), (1.1, 0.85), (0, 1.2)])
        brush.fill(INK)


def _lamps(brush: Brush, phase: float, half: float, y: float, radius: float, colour: ColourLike) -> None:
    """A row that runs round the rim, a step as `phase` goes from 0 to 1."""
    for index in range(5):
        turn = math.pi * (index + phase) / 5
        brush.ellipse(
            -half * math.cos(turn), y - 0.06 * math.sin(turn), radius * math.sin(turn) ** 0.5, radius
        )
    brush.fill(colour)


def drifter(phase: float, brush: Brush) -> None:
    """Plump, with its pilot under glass."""
    brush.ellipse(0, 0.16, 0.54, 0.56)
    outline(brush, _LINE)
    brush.fill_linear((0, 0.7), (0, 0), "#e0ffff", "#58c8e0")
    brush.ellipse(0, 0.2, 0.3, 0.32)
    solid(brush, LIME, 0.03, 0.5, 0)
    _eye(brush, 0, 0.3, 0.14)
    brush.ellipse(0, -0.34, 0.44, 0.22)
    solid(brush, LIME, _LINE, -0.2, -0.6)
    brush.ellipse(0, -0.13, 1.02, 0.29)
    solid(brush, "#2cc078", _LINE, 0.1, -0.4)
    brush.ellipse(0, 0.02, 0.74, 0.09)
    brush.fill("#d0ffd890")
    _lamps(brush, phase, 0.9, -0.14, 0.085, "#fbffb0")


def raider(phase: float, brush: Brush) -> None:
    """Angular, with horns and a visor."""
    for flip in (False, True):
        with brush.at(0, 0, flip=flip):
            brush.polygon([(0.62, 0.05), (1.06, 0.56), (1.04, -0.12), (0.86, -0.52), (0.66, -0.15)])
    solid(brush, AMBER, _LINE, 0.5, -0.5)
    brush.polygon([(-0.3, -0.2), (0.3, -0.2), (0.16, -0.52), (-0.16, -0.52)])
    solid(brush, STEEL, _LINE, -0.2, -0.5)
    brush.blob([(-0.5, 0.1), (0.5, 0.1), (0.28, 0.54), (-0.28, 0.54)], 0.25)
    brush.polygon([(-0.98, -0.04), (-0.5, -0.32), (0.5, -0.32), (0.98, -0.04), (0.5, 0.18), (-0.5, 0.18)])
    solid(brush, VIOLET, _LINE, 0.45, -0.35)
    brush.polygon([(-0.98, -0.04), (0.98, -0.04), (0.5, 0.13), (-0.5, 0.13)])
    brush.fill(mix(VIOLET, CREAM, 0.5))
    brush.polygon([(-0.3, 0.42), (0, 0.34), (0.3, 0.42), (0.22, 0.24), (0, 0.2), (-0.22, 0.24)])
    outline(brush, 0.035)
    brush.fill(GOLD)
    _lamps(brush, phase, 0.66, -0.12, 0.06, GOLD)


def dart(phase: float, brush: Brush) -> None:
    """A thin blade with swept tips."""
    brush.polygon([(-0.22, 0.1), (0, 0.72), (0.22, 0.1)])
    brush.polygon([(-0.26, -0.1), (0, -0.62), (0.26, -0.1)])
    solid(brush, RED, 0.07, 0.7, -0.6)
    wing = [(1.28, -0.36), (0.72, 0.16), (0, 0.3), (-0.72, 0.16), (-1.28, -0.36), (-0.55, -0.14), (0, -0.28)]
    brush.polygon([*wing, (0.55, -0.14)])
    outline(brush, 0.07)
    with brush.inside():
        brush.rectangle(-2, -1, 4, 2)
        brush.fill_linear((0, 0.2), (0, -0.3), "#ffffff", STEEL)
        for side in (-1, 1):
            brush.polygon([(side * 0.62, -0.4), (side * 0.8, 0.3), (side * 1.4, -0.4)])
        brush.fill(RED)
    brush.ellipse(0, 0.02, 0.42, 0.13)
    brush.fill(INK)
    brush.ellipse(0, 0.02, 0.15 + 0.3 * phase, 0.09)
    brush.fill(PINK)


def _legs(
    brush: Brush, phase: float, feet: tuple[float, ...], hip: float, knee: float, colour: ColourLike
) -> None:
    for index, x in enumerate(feet):
        turn = math.tau * phase + math.pi * index
        swing, lift = -0.16 * math.cos(turn), 0.16 * max(math.sin(turn), 0)
        brush.limb([(x * 0.3, hip), (x * 0.92 + swing / 2, knee + lift), (x + swing, lift - 0.93)], 0.2, 0.09)
    solid(brush, colour, 0.07)


def crawler(angry: bool, phase: float, brush: Brush) -> None:
    """A low, spiked shell on many legs."""
    _legs(brush, phase, (-1.15, -0.6, 0.6, 1.15), -0.3, -0.3, STEEL)
    for turn in (-1.0, -0.5, 0, 0.5, 1.0):
        with brush.at(0, -0.3, angle=turn):
            brush.polygon([(-0.17, 0.75), (0, 1.32 if angry else 1.15), (0.17, 0.75)])
    solid(brush, CREAM, 0.07)
    brush.blob([(-1.05, -0.58), (1.05, -0.58), (0.8, 0.62), (-0.8, 0.62)], 0.85)
    solid(brush, RED if angry else VIOLET, 0.08, 0.6, -0.6)
    for x in (-0.32, 0.32):
        _eye(brush, x, -0.05, 0.25, angry)


def hopper(angry: bool, phase: float, brush: Brush) -> None:
    """A ball on springy legs, which it stretches as `phase` rises."""
    colour = RED if angry else LIME
    for side in (-1, 1):
        foot = side * (0.6 - 0.25 * phase), -0.92 - 0.5 * phase
        brush.limb([(side * 0.4, -0.4), (side * (1.05 - 0.5 * phase), -0.25 - 0.7 * phase), foot], 0.3, 0.16)
        brush.ellipse(foot[0] + side * 0.14, foot[1], 0.28, 0.1)
        brush.limb([(side * 0.25, 0.6), (side * 0.48, 1.08)], 0.08)
        brush.circle(side * 0.5, 1.1, 0.13)
    solid(brush, mix(colour, INK, 0.2), 0.08)
    brush.ellipse(0, 0.02, 0.8 - 0.08 * phase, 0.72 + 0.1 * phase)
    solid(brush, colour, 0.08, 0.8, -0.7)
    _eye(brush, 0, 0.2, 0.34, angry)
    brush.limb([(-0.3, -0.34), (0, -0.42), (0.3, -0.34)], 0.09)
    brush.fill(INK)


def stalker(angry: bool, phase: float, brush: Brush) -> None:
    """A hooded eye on stilts."""
    _legs(brush, phase, (-0.85, 0.1, 0.85), 0.4, 0.05, STEEL)
    brush.blob([(-0.85, 0.3), (0, 0.08), (0.85, 0.3), (0.42, 1.0), (0, 1.3), (-0.42, 1.0)], 0.4)
    solid(brush, RED if angry else PINK, 0.07, 1.2, 0.1)
    _eye(brush, 0, 0.62, 0.27, angry)


def orb(brush: Brush) -> None:
    glow(brush, 0, 0, 2.1, LIME, 0.9)
    brush.circle(0, 0, 0.95)
    outline(brush, 0.2)
    brush.fill_radial((-0.2, 0.25), 1.2, "#ffffff", LIME, "#30b050")


def rocket(brush: Brush) -> None:
    brush.context.scale(0.75, 0.75)
    brush.blade((-1.2, 0), (-4.4, 0), 1.2)
    brush.fill_linear((-1.2, 0), (-4.4, 0), "#ffffff", GOLD, AMBER + "60")
    brush.polygon([(-1.7, 1.05), (-0.4, 0), (-1.7, -1.05)])
    brush.blob([(0.3, 0.66), (1.7, 0), (0.3, -0.66)], 0.3)
    solid(brush, AMBER, 0.2)
    brush.rectangle(-1.3, -0.56, 1.8, 1.12)
    solid(brush, VIOLET, 0.18)


def streak(colour: ColourLike, brush: Brush) -> None:
    brush.context.scale(0.8, 0.6)
    brush.polygon([(0, 0.8), (-7, 0), (0, -0.8)])
    brush.fill_linear((0, 0), (-7, 0), colour, mix(colour, "#ffffff00", 0.5), "#ffffff00")
    brush.blob([(1.9, 0), (0.2, 1.05), (-3.0, 0), (0.2, -1.05)], 0.5)
    outline(brush, 0.26)
    brush.fill(colour)
    brush.ellipse(0, 0, 1.15, 0.4)
    brush.fill("#ffffff")


def bomb(hot: bool, brush: Brush) -> None:
    brush.rectangle(-0.28, 0.7, 0.56, 0.5)
    solid(brush, STEEL, 0.12)
    brush.circle(0, 0, 0.92)
    outline(brush, 0.24)
    outline(brush, 0.12, CREAM if hot else CYAN)
    brush.fill_radial((-0.3, 0.35), 1.2, *((GOLD, RED, RED) if hot else ("#8890c0", "#383058", INK)))
    with brush.at(0.15, 1.55):
        star(brush, 0.7 if hot else 0.5, 0.24, 6)
        outline(brush, 0.07, AMBER)
        brush.fill(CREAM)


def target(brush: Brush) -> None:
    """On the ground."""
    brush.ellipse(0, 0, 1, 0.18)
    brush.fill(RED + "90")
    for width, colour in ((0.2, CREAM), (0.11, RED)):
        ring(brush, 1, width, colour, 0.18)


def pointer(brush: Brush) -> None:
    """Its tip is at (0, 0), and it points down."""
    brush.polygon([(0, 0), (0.9, 1.3), (0, 0.95), (-0.9, 1.3)])
    outline(brush, 0.3)
    outline(brush, 0.15, CREAM)
    brush.fill(RED)


def charge(brush: Brush) -> None:
    glow(brush, 0, 0, 1, RED, 1)
    star(brush, 0.85, 0.2, 4)
    brush.circle(0, 0, 0.3)
    brush.fill(CREAM)


def alarm(brush: Brush) -> None:
    brush.blob([(-1.1, -0.8), (1.1, -0.8), (0, 1.15)], 0.25)
    solid(brush, GOLD, 0.14)
    box(brush, -0.13, -0.2, 0.13, 0.52)
    brush.circle(0, -0.48, 0.15)
    brush.fill(INK)


def crosshairs(brush: Brush) -> None:
    for quarter in range(4):
        with brush.at(0, 0, angle=quarter * math.pi / 2):
            brush.limb([(0.85, 0.4), (0.85, 0.85), (0.4, 0.85)], 0.1)
            brush.polygon([(0.62, 0), (1, 0.13), (1, -0.13)])
    outline(brush, 0.035, CREAM)
    brush.fill(RED)
