"""The running score, as the menus show it."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.game.players import COLOURS, NAMES
from scroller.ui import numbers
from scroller.ui.area import Area
from scroller.ui.menu_canvas import HERO, MUTED, SMALL, MenuCanvas

SCORE_HEIGHT = 2.7


def draw_score(canvas: MenuCanvas, score: Sequence[int], area: Area) -> None:
    y = area.top + 1.0
    canvas.pill(Area.around(area.x, y, 0.7, 0.14), MUTED)
    for wins, name, colour, side in zip(score, NAMES, COLOURS, (-1, 1), strict=True):
        x = area.x + side * 2.1
        canvas.text(numbers.whole(wins), x, y, HERO, 0.5, colour, 3)
        canvas.text(name, x, area.bottom - 0.3, SMALL, 0.5, colour)
