"""Rectangles to lay a menu out with."""

from __future__ import annotations

from typing import NamedTuple

GAP = 0.4
"""Metres between neighbouring buttons and cards."""


class Area(NamedTuple):
    """In a menu's metres, from the middle of the window, with y down."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> Area:
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def inset(self, across: float, down: float | None = None) -> Area:
        down = across if down is None else down
        return Area.around(self.x, self.y, self.width - 2 * across, self.height - 2 * down)

    def at_most(self, width: float, height: float = float("inf")) -> Area:
        """The middle of it, no larger than this."""
        return Area.around(self.x, self.y, min(width, self.width), min(height, self.height))

    def cut_top(self, height: float, gap: float = GAP) -> tuple[Area, Area]:
        """The strip along the top, and the rest. The other cuts give the strip first, too."""
        rest = Area(self.left, self.top + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = GAP) -> tuple[Area, Area]:
        strip = Area(self.left, self.bottom - height, self.width, height)
        return strip, self._replace(height=self.height - height - gap)

    def cut_left(self, width: float, gap: float = GAP) -> tuple[Area, Area]:
        rest = Area(self.left + width + gap, self.top, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = GAP) -> tuple[Area, Area]:
        strip = Area(self.right - width, self.top, width, self.height)
        return strip, self._replace(width=self.width - width - gap)

    def columns(self, count: int, gap: float = GAP) -> list[Area]:
        step = (self.width + gap) / max(count, 1)
        return [self._replace(left=self.left + index * step, width=step - gap) for index in range(count)]

    def rows(self, count: int, gap: float = GAP) -> list[Area]:
        step = (self.height + gap) / max(count, 1)
        return [self._replace(top=self.top + index * step, height=step - gap) for index in range(count)]

    def cells(self, columns: int, rows: int, gap: float = GAP) -> list[Area]:
        """In reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]
