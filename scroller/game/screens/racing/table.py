"""A table of cars in the order of their places."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from scroller.sim.rivals import Standing
from scroller.ui import numbers
from scroller.ui.area import Area
from scroller.ui.menu_canvas import BODY, FAINT, MUTED, PANEL, SMALL, WHITE, MenuCanvas

_PADDING = 0.2


class Line(NamedTuple):
    standing: Standing
    note: str
    """Smaller, and to the left of the value."""
    value: str


def draw_table(canvas: MenuCanvas, lines: Sequence[Line], area: Area, size: float = BODY) -> None:
    canvas.tile(area, PANEL)
    value_width = max(canvas.ui.width(line.value, size) for line in lines)
    rows = area.inset(_PADDING).rows(len(lines), 0)
    for place, (line, row) in enumerate(zip(lines, rows, strict=True), 1):
        standing = line.standing
        if standing.is_player:
            canvas.tile(row, FAINT, 0.3)
        colour = WHITE if standing.is_player else MUTED
        left, right = row.left + 0.3, row.right - 0.3
        canvas.text(numbers.place(place), left, row.y, size, colour=colour)
        canvas.disc(left + size * 2.55, row.y, size * 0.6, standing.colour)
        canvas.text(line.value, right, row.y, size, 1, colour)
        right -= value_width + 0.4
        if line.note:
            right -= canvas.text(line.note, right, row.y, SMALL, 1, MUTED) + 0.3
        left += size * 3.25
        canvas.text(standing.name, left, row.y, size, colour=colour, room=right - left)
