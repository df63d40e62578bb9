"""How a window is split between two players, and the scales of each half."""

from __future__ import annotations

from scroller.render.viewport import (
    CLOSE_VIEW,
    NARROWEST_VIEW,
    Viewport,
)

_PANE_METRES = 14.5
"""From the bottom of a pane to the top, at rest. A whole window's height would make the cars too small."""
_CLOSE_SHAPE = 1.4
"""A pane less than this many times as wide as it is high is framed like a portrait window."""
_HORIZON = 0.7


class PaneViewport(Viewport):
    """Half of a window, which gives up some sky and earth to keep the road large."""

    __slots__ = ()

    @classmethod
    def half_of(cls, window: Viewport) -> PaneViewport:
        """Both halves are alike, so that they share pages and sprites. An odd middle row is in both."""
        return cls(window.width, (window.height + 1) // 2)

    @property
    def is_close(self) -> bool:
        return self.width < _CLOSE_SHAPE * self.height

    @property
    def unit(self) -> float:
        return min(self.height / _PANE_METRES, self.width / (CLOSE_VIEW if self.is_close else NARROWEST_VIEW))

    @property
    def horizon(self) -> float:
        return self.height * _HORIZON


def pane_tops(window: Viewport) -> tuple[int, int]:
    """The first row of each half."""
    return 0, window.height // 2
