"""How a window's size turns into scales."""

from __future__ import annotations

from typing import NamedTuple

VIEW_HEIGHT = 18.0
"""Metres from the bottom of the view to the top, with the car at rest."""
NARROWEST_VIEW = 24.0
"""Metres across at rest; a narrower window pulls back to keep this."""
FASTEST_VIEW = 60.0
"""Metres across at the highest speed: 1.5 s of road ahead, and a little behind."""
WIDEST_ZOOM = 0.54
SMALLEST_WINDOW, LARGEST_WINDOW = (320, 240), (7680, 4320)
"""Either way up."""
USUAL_WINDOW = (1280, 720)
HORIZON = 2 / 3
"""The horizon's place, from the top of the view."""
CLOSE_VIEW, CLOSE_WIDEST_VIEW = 16.0, 48.0
"""Metres across a portrait view of a car: at rest, and with the camera all the way back."""
_CLOSE_HORIZON = 0.72


class Viewport(NamedTuple):
    width: int
    height: int

    @property
    def is_portrait(self) -> bool:
        return self.height > self.width

    @property
    def is_close(self) -> bool:
        """Whether it gives up some of the road ahead, so that the car is large enough to see."""
        return self.is_portrait

    @property
    def unit(self) -> float:
        """Pixels a metre at rest. Pages and sprites are drawn at this scale."""
        return min(self.height / VIEW_HEIGHT, self.width / (CLOSE_VIEW if self.is_close else NARROWEST_VIEW))

    @property
    def smallest_scale(self) -> float:
        """Pixels a metre of road with the camera all the way back."""
        widest = CLOSE_WIDEST_VIEW if self.is_close else FASTEST_VIEW
        return min(self.unit * WIDEST_ZOOM, self.width / widest)

    @property
    def horizon(self) -> float:
        return self.height * (_CLOSE_HORIZON if self.is_close else HORIZON)

    def for_scenery(self) -> Viewport:
        """The same size, for a picture that has no car to come close to."""
        return _SceneryViewport(*self)


class _SceneryViewport(Viewport):
    @property
    def is_close(self) -> bool:
        return False
