"""How a depth is cut into pages, and what names one page."""

from __future__ import annotations

import math
from typing import NamedTuple

from scroller.terrain.road import RoadPlan
from scroller.terrain.stakes import EASY

MAX_TEXTURE = 4096
GUTTER = 2
"""Pixels of each neighbour kept beside a strip, so that smoothing across a join reads the right ones."""


class PageLayout(NamedTuple):
    """A page is a row of strips, each a whole number of pixels wide."""

    pixels_per_metre: float
    strip_width: int
    strips: int

    @classmethod
    def covering(cls, view_pixels: float, pixels_per_metre: float, strip_metres: float) -> PageLayout:
        """Pages at least as wide as the view, so that two always cover it."""
        strip_width = min(math.ceil(strip_metres * pixels_per_metre), MAX_TEXTURE - 2 * GUTTER)
        return cls(pixels_per_metre, strip_width, math.ceil(view_pixels / strip_width))

    @property
    def page_width(self) -> int:
        return self.strip_width * self.strips


class PageKey(NamedTuple):
    """Everything that a page's pixels depend on."""

    address: str
    fingerprint: str
    seed: int
    depth: int
    cut: PageLayout
    number: int
    plan: RoadPlan = EASY
