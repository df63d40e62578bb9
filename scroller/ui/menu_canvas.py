"""A menu's picture, put together in metres from the middle of the window, x right and y down."""

from __future__ import annotations

from typing import Literal, TypeAlias

import pygame

from scroller.art.colour import ColourLike, rgba, with_opacity
from scroller.render.drawlist import Command, Fill, Pose, tint
from scroller.render.sprites import Sprite
from scroller.theme.livery import Picture
from scroller.ui import icons, numbers
from scroller.ui.allowance import Allowance
from scroller.ui.area import Area
from scroller.ui.ui_sprites import INK, SHADE_TILE, UiSprites

WHITE, MUTED, FAINT = "#ffffff", "#ffffffc4", "#ffffff30"
ACCENT, GOLD, GOOD = "#f0653f", "#ffd45e", "#7fe0a0"
SILVER, BRONZE = "#dde6f0", "#e09a62"
GLASS, LIT_GLASS = "#2a2148b4", "#463a70e4"
"""What buttons and tiles are made of, at rest and in focus."""
PANEL = f"{INK}c8"

HERO, TITLE, HEADING, BODY, SMALL = 2.2, 1.15, 0.7, 0.52, 0.42
"""The sizes of text."""
MARGIN, CORNER = 1.0, 0.45

Edge: TypeAlias = Literal["top", "bottom", "left", "right"]
_LONGEST_TEXT = 90
_WIDEST_LAYOUT = 40.0


class MenuCanvas:
    """At least 24 m wide and 18 m high, or in `portrait` at least 15 m wide and 24 m high."""

    def __init__(self, ui: UiSprites, allowance: Allowance | None = None) -> None:
        self.ui, self.commands = ui, list[Command]()
        self._allowance = allowance
        self.shades: list[Command] = []
        """They lie under all of the `commands`, and keep still while those move."""
        self.right, self.bottom = (side / 2 / ui.unit for side in ui.viewport)
        self.portrait = self.right < self.bottom
        self.window = Area.around(0, 0, 2 * self.right, 2 * self.bottom)
        self.safe = self.window.inset(0.7 if self.portrait else MARGIN, 0.8).at_most(_WIDEST_LAYOUT)
        """The window, less its margins."""

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round((self.right + x) * self.ui.unit), round((self.bottom + y) * self.ui.unit)

    def area(self, x: float, y: float, width: float, height: float) -> pygame.FRect:
        unit = self.ui.unit
        return pygame.FRect(self.pixel(x - width / 2, y - height / 2), (width * unit, height * unit))

    def dim(self, opacity: float = 0.35) -> None:
        """Darken the whole world."""
        self.shades.append(Fill(0, 0, *self.ui.viewport, tint(with_opacity(INK, opacity))))

    def scrim(self, edge: Edge, depth: float, opacity: float = 0.7) -> None:
        """Darken the world at one edge of the window, fading to nothing `depth` metres in."""
        piece, (width, height) = self.ui.shade(edge, depth, opacity), self.ui.viewport
        if edge in ("top", "bottom"):
            y = 0 if edge == "top" else height - piece.height
            self.shades += (Pose(piece, x, y) for x in range(0, width, SHADE_TILE))
        else:
            x = 0 if edge == "left" else width - piece.width
            self.shades += (Pose(piece, x, y) for y in range(0, height, SHADE_TILE))

    def sprite(self, sprite: Sprite, x: float, y: float, colour: ColourLike = WHITE) -> None:
        self.commands.append(Pose(sprite, *self.pixel(x, y), tint(rgba(colour))))
        if self._allowance:
            self._allowance.check(len(self.commands))

    def icon(self, picture: Picture, x: float, y: float, colour: ColourLike = WHITE, size: float = 1) -> None:
        self.sprite(self.ui.icon(picture, size), x, y, colour)

    def tile(self, area: Area, colour: ColourLike = GLASS, radius: float = CORNER) -> None:
        self.sprite(self.ui.box(area.width, area.height, radius), area.x, area.y, colour)

    def pill(self, area: Area, colour: ColourLike = GLASS) -> None:
        self.tile(area, colour, area.height / 2)

    def disc(self, x: float, y: float, width: float, colour: ColourLike = GLASS) -> None:
        self.pill(Area.around(x, y, width, width), colour)

    def rim(self, area: Area, radius: float = CORNER) -> None:
        """A faint edge, which parts a button from a world of its own colour."""
        self.sprite(self.ui.box(area.width, area.height, radius, line=0.035), area.x, area.y, FAINT)

    def ring(self, area: Area, radius: float = CORNER, colour: ColourLike = WHITE) -> None:
        """A line around an area, a little clear of it. In white, it is the sign of the focus."""
        outline = self.ui.box(area.width + 0.32, area.height + 0.32, radius + 0.16, line=0.09)
        self.sprite(outline, area.x, area.y, colour)

    def badge(
        self, picture: Picture, x: float, y: float, colour: ColourLike = ACCENT, width: float = 0.8
    ) -> None:
        """An icon on a disc."""
        self.disc(x, y, width, colour)
        self.icon(picture, x, y, size=width * 0.95)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float = BODY,
        align: float = 0,
        colour: ColourLike = WHITE,
        room: float = 22,
    ) -> float:
        """With its middle at the height `y`, shrunk if need be to fit `room`. Gives its width."""
        words = words if len(words) <= _LONGEST_TEXT else words[: _LONGEST_TEXT - 3] + "..."
        room = max(min(room, self.window.width - 0.6), 0.1)
        if (width := self.ui.width(words, size)) > room:
            size = int(size * room / width * 50) / 50
            width = min(self.ui.width(words, size), room)
        self.sprite(self.ui.text(words, size, align, room), x, y + size * 0.36, colour)
        return width

    def paragraph(
        self,
        words: str,
        x: float,
        y: float,
        room: float,
        size: float = BODY,
        align: float = 0,
        colour: ColourLike = WHITE,
        most_lines: int = 3,
    ) -> float:
        """Wrapped to fit `room`, with the middle of its first line at `y`. Gives its height."""
        lines, step = self.ui.wrap(words, size, room, most_lines), size * 1.35
        for index, line in enumerate(lines):
            self.text(line, x, y + index * step, size, align, colour, room)
        return len(lines) * step

    def labelled(
        self,
        picture: Picture,
        words: str,
        x: float,
        y: float,
        size: float = BODY,
        align: float = 0,
        colour: ColourLike = WHITE,
        room: float = 22,
    ) -> float:
        """An icon and then words. Gives the width of both."""
        lead = size * 1.55
        width = lead + min(self.ui.width(words, size), room - lead)
        left = x - width * align
        self.icon(picture, left + size * 0.58, y, WHITE if picture is icons.coin else colour, size * 1.9)
        self.text(words, left + lead, y, size, 0, colour, room - lead)
        return width

    def coins(
        self, count: int, right: float, y: float, size: float = BODY, colour: ColourLike = GOLD
    ) -> float:
        """Gives its width."""
        return self.labelled(icons.coin, numbers.whole(count), right, y, size, 1, colour)

    def bar(
        self,
        left: float,
        y: float,
        width: float,
        share: float,
        colour: ColourLike = GOLD,
        height: float = 0.16,
    ) -> None:
        self.pill(Area(left, y - height / 2, width, height), FAINT)
        if share > 0:
            self.pill(Area(left, y - height / 2, max(width * min(share, 1), height), height), colour)
