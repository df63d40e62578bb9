"""Places every depth's pages for the camera."""

from __future__ import annotations

import math

from scroller.art.noise import key
from scroller.catalogue.loading import LoadedTheme
from scroller.pages.bank import Bank
from scroller.pages.keys import PageKey, PageLayout
from scroller.pages.strip import Strip
from scroller.pages.tiler import Tiler
from scroller.render.drawlist import Command, alike
from scroller.render.viewport import Viewport
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.scene.run_view import Moment, RunView
from scroller.terrain.road import RoadPlan
from scroller.terrain.stakes import EASY
from scroller.theme.layer_motion import Sway
from scroller.theme.layers import Depth

_ROAD_STRIP, _OTHER_STRIP = 8.0, 16.0
"""Metres. The road's strips are narrow because it climbs across them."""
_MOST_SINK = 2.4
"""Metres by which a backdrop at most sinks as the road climbs, or rises as it falls."""
_WARNING_SECONDS, _LEAST_SPEED = 0.35, 10.0
"""Painters hear of a strip this long before it could come into view."""
FAR = 0.15
"""Depths of less parallax are the far distance."""
_EASE, _EASE_FROM = 0.7, 0.1
"""A backdrop feels the zoom by this share of its parallax, counted from the second."""
_NEAR_HEIGHT = 3.2
"""Metres above the view's bottom that a depth in front of the road may fill."""


def _zoom_share(depth: Depth) -> float:
    """How much of the camera's pulling back a depth feels. The far distance and the foreground feel none."""
    if depth.is_road:
        return 1.0
    return _EASE * (depth.parallax - _EASE_FROM) if FAR <= depth.parallax < 1 and not depth.drift else 0.0


def _zoom(share: float, road_zoom: float) -> float:
    """As in perspective: what is further off shrinks less when the camera steps back."""
    return road_zoom / (road_zoom + share * (1 - road_zoom))


def _sway_reach(depth: Depth) -> float:
    """Metres beyond the view from which its plants may lean in."""
    return max((run.motion.reach for run in depth.runs if isinstance(run.motion, Sway)), default=0.0)


def cut_for(depth: Depth, viewport: Viewport) -> PageLayout:
    unit, reach = viewport.unit, _sway_reach(depth)
    zoom = _zoom(_zoom_share(depth), viewport.smallest_scale / unit)
    # A backdrop's strips widen with what it must cover, so that its pages need no more of them.
    strip = _ROAD_STRIP if depth.is_road else math.ceil(_OTHER_STRIP / zoom + reach)
    return PageLayout.covering(viewport.width / zoom + 2 * reach * unit, unit, strip)


class _DepthState:
    """One depth's tiler and runs, and what is worked out again only when its strips change."""

    def __init__(self, depth: Depth, tiler: Tiler, runs: list[RunView]) -> None:
        self.depth = depth
        self.tiler = tiler
        self.runs = runs
        self.zoom_share = _zoom_share(depth)
        self.margin = _sway_reach(depth) * tiler.cut.pixels_per_metre
        self.strips: tuple[Strip, ...] = ()
        self.upcoming_known = False
        self.due = False
        """Whether it is shown, or may soon be in this weather."""


class Landscape:
    def __init__(
        self, bank: Bank, loaded: LoadedTheme, seed: int, viewport: Viewport, plan: RoadPlan = EASY
    ) -> None:
        self._viewport = viewport
        self._unit = viewport.unit
        self._depths = []
        for index, depth in enumerate(loaded.theme.depths):
            cut = cut_for(depth, viewport)
            runs = [
                RunView(depth, index, run, cut, viewport, key(seed, "motion", depth.name, run))
                for run in range(len(depth.runs))
            ]
            self._depths.append(_DepthState(depth, Tiler(bank, loaded, seed, index, cut, plan), runs))

    @property
    def tilers(self) -> list[Tiler]:
        return [state.tiler for state in self._depths]

    def relight(self, air: Atmosphere, exact: bool = True) -> None:
        """Work out each layer's tint. Unless `exact`, a change too small to see is put off, to spare work."""
        for state in self._depths:
            tints = air.tints(state.depth)
            for view in state.runs:
                own = (*tints[view.run.start : view.run.stop], tints[-1])
                if exact or not alike(own, view.tints):
                    view.tints = own
                    view.shown = any(opacity for _, _, _, opacity in own[:-1])
            state.due = any(view.shown for view in state.runs) or any(
                layer.fair or layer.weather in air.strengths for layer in state.depth.layers
            )
        self.look_ahead()

    def look_ahead(self) -> None:
        """Have the next `place` work out again which strips are upcoming."""
        for state in self._depths:
            state.upcoming_known = False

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
            left, right = self._span(state, x, _zoom(state.zoom_share, scale / self._unit), seconds)
            extra = margin * tiler.cut.page_width
            keys += map(tiler.key, reversed(tiler.numbers(left - extra, right + extra)))
        return keys

    def place(self, camera: Camera, moment: Moment, road_row: float) -> tuple[list[list[Command]], int]:
        """Each depth's commands, and the row from which they hide the sky.

        `road_row` is the lowest row of the road near the car, which depths in front of it stay under.
        """
        unit, road_zoom = self._unit, camera.scale / self._unit
        height, horizon = self._viewport.height, self._viewport.horizon
        floor = height
        placed: list[list[Command]] = []
        for state in reversed(self._depths):
            if not state.due:
                placed.append([])
                continue
            parallax, tiler = state.depth.parallax, state.tiler
            scale = _zoom(state.zoom_share, road_zoom)
            zoom = scale if state.zoom_share else None
            left, right = self._span(state, camera.x, scale, moment.seconds)
            first, strips = tiler.cover(left, right)
            if strips is not state.strips or not state.upcoming_known:
                self._take_strips(state, first, strips, left, right, camera.speed)
            x = (first * tiler.cut.strip_width - left - state.margin) * scale
            if parallax == 1:
                y = horizon + camera.y * camera.scale
            elif parallax < 1:
                y = horizon + unit * _MOST_SINK * math.tanh(camera.y * parallax / 5)
            else:
                intrusion = (road_row - height) / unit + _NEAR_HEIGHT
                y = height + unit * math.log1p(math.exp(min(2 * intrusion, 50))) / 2
            commands: list[Command] = []
            for view in reversed(state.runs):
                commands.append(view.command(x, y, zoom, floor, moment))
                if view.shown and (hidden := y + view.opaque_from * scale + 1) < floor:
                    floor = max(0, math.ceil(hidden))
            commands.reverse()
            placed.append(commands)
        placed.reverse()
        return placed, floor

    def _take_strips(
        self,
        state: _DepthState,
        first: int,
        strips: tuple[Strip, ...],
        left: float,
        right: float,
        speed: float,
    ) -> None:
        depth, warning = state.depth, self._unit * _WARNING_SECONDS
        reach = (abs(depth.drift) + depth.parallax * _LEAST_SPEED) * warning
        rush = depth.parallax * speed * warning
        upcoming = state.tiler.neighbours(left - reach + min(rush, 0), right + reach + max(rush, 0))
        for view in state.runs:
            if strips is not state.strips:
                view.cover(first, strips)
            view.expect(upcoming)
        state.strips, state.upcoming_known = strips, True

    def _span(self, state: _DepthState, x: float, zoom: float, seconds: float) -> tuple[float, float]:
        """The stretch of a depth that may show, in its own pixels."""
        middle = (x * state.depth.parallax - state.depth.drift * seconds) * self._unit
        half = self._viewport.width / 2 / zoom + state.margin
        return middle - half, middle + half
