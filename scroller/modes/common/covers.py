"""What the modes' cards on the title screen are drawn with. A card covers x from -2 to 2, y from -1 to 1."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scroller.art.colour import ColourLike
from scroller.art.pen import Point, curve

if TYPE_CHECKING:
    from scroller.art.brush import Brush


def sky(brush: Brush, *colours: ColourLike) -> None:
    """From the top down."""
    brush.rectangle(-2, -1, 4, 2)
    brush.fill_linear((0, 1), (0, -0.3), *colours)


def glowing_disc(brush: Brush, centre: Point, radius: float, colour: str) -> None:
    brush.circle(*centre, radius * 2.6)
    brush.fill_radial(centre, radius * 2.6, f"{colour}a0", f"{colour}40", f"{colour}00")
    brush.circle(*centre, radius)
    brush.fill(colour)


def hill(brush: Brush, colour: ColourLike, *heights: float) -> None:
    """Land whose top is drawn towards these heights, from left to right."""
    controls = [(-2 + 4 * index / (len(heights) - 1), height) for index, height in enumerate(heights)]
    brush.polygon([*curve(*controls, steps=24), (2, -1), (-2, -1)])
    brush.fill(colour)


def car(brush: Brush, x: float, y: float, colour: ColourLike, size: float = 1, angle: float = 0) -> None:
    """A silhouette whose wheels stand on (x, y)."""
    with brush.at(x, y, size, angle):
        body = [(-0.44, 0.14), (0.43, 0.14), (0.46, 0.24), (0.18, 0.31), (-0.2, 0.29), (-0.46, 0.35)]
        brush.blob(body, 0.3)
        brush.limb([(-0.33, 0.3), (-0.24, 0.53), (0.03, 0.53), (0.19, 0.3)], 0.04)
        brush.circle(-0.1, 0.39, 0.075)
        for hub in (-0.28, 0.29):
            brush.circle(hub, 0.13, 0.135)
        brush.fill(colour)
        for hub in (-0.28, 0.29):
            brush.circle(hub, 0.13, 0.05)
        brush.fill("#ffffff70")
