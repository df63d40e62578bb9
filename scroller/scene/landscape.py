"""Places every depth's pages for the camera."""

from __future__ import annotations

import math
from collections.abc import Sequence

from scroller.catalogue.loading import LoadedTheme
from scroller.pages.bank import Bank
from scroller.pages.keys import PageKey, PageLayout
from scroller.pages.strip import NEVER, Strip
from scroller.pages.tiler import Tiler
from scroller.render.drawlist import DepthStrips, Tint, alike
from scroller.render.viewport import Viewport
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.terrain.road import RoadPlan
from scroller.terrain.stakes import EASY
from scroller.theme.layers import Depth

_ROAD_STRIP, _OTHER_STRIP = 8.0, 16.0
"""Metres. The road's strips are narrow because it climbs across them."""
_MOST_SINK = 2.4
"""Metres by which a backdrop at most sinks as the road climbs, or rises as it falls."""
_WARNING_SECONDS, _LEAST_SPEED = 0.35, 10.0
"""Painters hear of a strip this long before it could come into view."""
FAR = 0.15
"""Depths of less parallax are the far distance."""
_NEAR_HEIGHT = 3.2
"""Metres above the view's bottom that a depth in front of the road may fill."""


def cut_for(depth: Depth, viewport: Viewport) -> PageLayout:
    unit = viewport.unit
    if depth.is_road:
        return PageLayout.covering(viewport.width * unit / viewport.smallest_scale, unit, _ROAD_STRIP)
    return PageLayout.covering(viewport.width, unit, _OTHER_STRIP)


class _DepthState:
    """One depth's tiler, and what is worked out again only when its strips change."""

    def __init__(self, depth: Depth, tiler: Tiler) -> None:
        self.depth = depth
        self.tiler = tiler
        self.strips: tuple[Strip, ...] = ()
        self.upcoming: tuple[Strip, ...] = ()
        self.opaque_from = NEVER
        self.tints: tuple[Tint, ...] = ()
        self.shown = False
        """Whether any of its layers can be seen in this light."""
        self.due = False
        """Whether it is shown, or may soon be in this weather."""


class Landscape:
    def __init__(
        self, bank: Bank, loaded: LoadedTheme, seed: int, viewport: Viewport, plan: RoadPlan = EASY
    ) -> None:
        self._viewport = viewport
        self._unit = viewport.unit
        self._depths = [
            _DepthState(depth, Tiler(bank, loaded, seed, index, cut_for(depth, viewport), plan))
            for index, depth in enumerate(loaded.theme.depths)
        ]

    @property
    def tilers(self) -> list[Tiler]:
        return [state.tiler for state in self._depths]

    def relight(self, air: Atmosphere, exact: bool = True) -> None:
        """Work out each layer's tint. Unless `exact`, a change too small to see is put off, to spare work."""
        for state in self._depths:
            tints = air.tints(state.depth)
            if exact or not alike(tints, state.tints):
                state.tints = tints
            state.shown = any(opacity for _, _, _, opacity in state.tints[:-1])
            state.due = state.shown or any(
                layer.fair or layer.weather in air.strengths for layer in state.depth.layers
            )
        self.look_ahead()

    def look_ahead(self) -> None:
        """Have the next `place` work out again which strips are upcoming."""
        for state in self._depths:
            state.strips = ()

    def pages(
        self, x: float, scale: float, seconds: float, margin: float = 0, due: bool = False
    ) -> list[PageKey]:
        """The pages in view with the road's `x` in the middle, and those within `margin` pages of it.

        With `due`, only of the depths that the present weather shows.
        """
        keys: list[PageKey] = []
        for state in reversed(self._depths):
            if due and not state.due:
                continue
            tiler = state.tiler
            left, right = self._span(state.depth, x, scale, seconds)
            extra = margin * tiler.cut.page_width
            keys += map(tiler.key, reversed(tiler.numbers(left - extra, right + extra)))
        return keys

    def place(self, camera: Camera, seconds: float, road_row: float) -> tuple[Sequence[DepthStrips], int]:
        """A command for each depth, and the row from which they hide the sky.

        `road_row` is the lowest row of the road near the car, which depths in front of it stay under.
        """
        unit = self._unit
        height, horizon = self._viewport.height, self._viewport.horizon
        floor = height
        placed = []
        for state in reversed(self._depths):
            depth, tiler, parallax = state.depth, state.tiler, state.depth.parallax
            if not state.due:
                placed.append(DepthStrips((), (), state.tints, 0, 0, None, 0, parallax, depth.drift))
                continue
            left, right = self._span(depth, camera.x, camera.scale, seconds)
            first, strips = tiler.cover(left, right)
            if strips is not state.strips:
                reach = (abs(depth.drift) + parallax * _LEAST_SPEED) * unit * _WARNING_SECONDS
                rush = parallax * camera.speed * unit * _WARNING_SECONDS
                state.strips = strips
                state.upcoming = tiler.neighbours(left - reach + min(rush, 0), right + reach + max(rush, 0))
                state.opaque_from = max(strip.opaque_from for strip in strips)
            x = first * tiler.cut.strip_width - left
            zoom = None
            if parallax == 1:
                zoom = camera.scale / unit
                x, y = x * zoom, horizon + camera.y * camera.scale
            elif parallax < 1:
                y = horizon + unit * _MOST_SINK * math.tanh(camera.y * parallax / 5)
            else:
                intrusion = (road_row - height) / unit + _NEAR_HEIGHT
                y = height + unit * math.log1p(math.exp(min(2 * intrusion, 50))) / 2
            if state.shown:
                placed.append(
                    DepthStrips(strips, state.upcoming, state.tints, x, y, zoom, floor, parallax, depth.drift)
                )
                floor = max(0, min(floor, math.ceil(y + state.opaque_from * (zoom or 1)) + 1))
            else:
                placed.append(
                    DepthStrips(
                        (), strips + state.upcoming, state.tints, x, y, zoom, floor, parallax, depth.drift
                    )
                )
        return placed[::-1], floor

    def _span(self, depth: Depth, x: float, scale: float, seconds: float) -> tuple[float, float]:
        middle = (x * depth.parallax - depth.drift * seconds) * self._unit
        half = self._viewport.width / 2 * (self._unit / scale if depth.parallax == 1 else 1)
        return middle - half, middle + half
