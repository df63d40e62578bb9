"""A menu's picture, put together in view metres from the middle of the window, x right and y down."""

from __future__ import annotations

from functools import partial

import pygame

from scroller.art.brush import Brush
from scroller.art.colour import ColourLike, rgba
from scroller.render.drawlist import Command, Fill, Pose, tint
from scroller.render.sprites import Sprite
from scroller.theme.livery import Picture
from scroller.ui.ui_sprites import UiSprites

WHITE, MUTED, FAINT = "#ffffff", "#ffffffb0", "#ffffff26"
ACCENT, GOLD, PANEL, DUSK = "#f0653f", "#ffd45e", "#160e28c8", "#140c2458"


def _chevron(way: int, brush: Brush) -> None:
    for side in (-1, 1):
        brush.limb([(-way * 0.09, side * 0.18), (way * 0.09, 0)], 0.1)
    brush.fill(WHITE)


def coin(brush: Brush) -> None:
    for radius, colour in ((0.26, "#e09a28"), (0.2, GOLD), (0.11, "#f0b43c")):
        brush.circle(0, 0, radius)
        brush.fill(colour)


LEFT, RIGHT = partial(_chevron, -1), partial(_chevron, 1)


class MenuCanvas:
    """At least 24 m wide and 18 m high."""

    def __init__(self, ui: UiSprites) -> None:
        self.ui, self.commands = ui, list[Command]()
        self.right, self.bottom = (side / 2 / ui.unit for side in ui.viewport)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round((self.right + x) * self.ui.unit), round((self.bottom + y) * self.ui.unit)

    def area(self, x: float, y: float, width: float, height: float) -> pygame.FRect:
        unit = self.ui.unit
        return pygame.FRect(self.pixel(x - width / 2, y - height / 2), (width * unit, height * unit))

    def dim(self) -> None:
        self.commands.append(Fill(0, 0, *self.ui.viewport, tint(rgba(DUSK))))

    def sprite(self, sprite: Sprite, x: float, y: float, colour: ColourLike = WHITE) -> None:
        self.commands.append(Pose(sprite, *self.pixel(x, y), tint(rgba(colour))))

    def icon(self, picture: Picture, x: float, y: float, colour: ColourLike = WHITE) -> None:
        self.sprite(self.ui.icon(picture), x, y, colour)

    def box(self, x: float, y: float, width: float, height: float, colour: ColourLike = PANEL) -> None:
        """Centred on (x, y)."""
        self.sprite(self.ui.box(width, height, min(height / 2, width / 2, 0.55)), x, y, colour)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        align: float = 0,
        colour: ColourLike = WHITE,
        room: float = 22,
    ) -> float:
        """With its middle at the height `y`, shrunk if need be to fit `room`. Gives its width."""
        words = words if len(words) <= 90 else words[:87] + "..."
        if (width := self.ui.width(words, size)) > room:
            size, width = int(size * room / width * 50) / 50, room
        self.sprite(self.ui.text(words, size, align, room), x, y + size * 0.36, colour)
        return width

    def coins(self, count: int, right: float, y: float, size: float = 0.5, colour: ColourLike = GOLD) -> None:
        self.icon(coin, right - self.text(f"{count:,}", right, y, size, 1, colour) - 0.42, y)

    def bar(self, left: float, y: float, width: float, share: float, colour: ColourLike = GOLD) -> None:
        for length, shade in ((width, FAINT), (width * min(share, 1), colour)):
            if (length := round(length, 1)) >= 0.2:
                self.box(left + length / 2, y, length, 0.16, shade)
