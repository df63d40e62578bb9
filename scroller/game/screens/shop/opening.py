"""Spreads the opening of a crowded screen over a few frames, since its lettering would overrun one."""

from __future__ import annotations

from scroller.art.colour import ColourLike
from scroller.theme.livery import Picture
from scroller.ui.area import Area
from scroller.ui.menu_canvas import BODY, CORNER, GLASS, WHITE, MenuCanvas


class Opening:
    """One more of the screen's parts is drawn each frame. All of them work from the first."""

    def __init__(self, parts: int) -> None:
        self._parts = self._drawn = parts

    @property
    def is_under_way(self) -> bool:
        return self._drawn < self._parts

    def begin(self) -> None:
        self._drawn = 0

    def advance(self) -> bool:
        """Say whether there is more to draw than in the last frame."""
        was_under_way = self.is_under_way
        self._drawn += was_under_way
        return was_under_way

    def canvases(self, canvas: MenuCanvas) -> list[MenuCanvas]:
        """One for each part: `canvas` itself, or a blank for a part whose turn has not come."""
        return [canvas] * self._drawn + [_Blank(canvas.ui)] * (self._parts - self._drawn)


class _Blank(MenuCanvas):
    """Makes no sprites."""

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
        return 0.0

    def icon(self, picture: Picture, x: float, y: float, colour: ColourLike = WHITE, size: float = 1) -> None:
        pass

    def tile(self, area: Area, colour: ColourLike = GLASS, radius: float = CORNER) -> None:
        pass
