"""One layer drawn over one window, with what the checker needs to know of how that went."""

from __future__ import annotations

import hashlib
import math
import time
from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any, cast

import cairo

from scroller.pages.cover import Cover, Window, alpha_pixels, draw_layer
from scroller.pages.raster import page_maker
from scroller.terrain.stakes import EASY, Stakes
from scroller.theme.features import Feature
from scroller.theme.layers import Depth, Layer
from scroller.theme.page import SLACK, Page, Profile, Spot
from scroller.theme.theme import Theme

ANY_KIND = ""
"""Stands for every kind of set piece."""
_BARE = 100
_NOT_PATHS = {
    **dict.fromkeys(("stroke", "stroke_preserve"), "strokes"),
    **dict.fromkeys(("fill", "fill_preserve"), "fills"),
    **dict.fromkeys(("paint", "paint_with_alpha", "mask", "mask_surface"), "paints"),
    **dict.fromkeys(("show_text", "show_glyphs", "show_text_glyphs"), "draws text"),
    **dict.fromkeys(("text_path", "glyph_path"), "draws text"),  # in fonts that differ between machines
}
"""The methods of a Cairo context that a provider may not call, and what each does."""


class _WatchedContext:
    """Stands in for a Cairo context, and notes the first forbidden method that is used."""

    def __init__(self, context: cairo.Context[cairo.Surface], render: LayerRender) -> None:
        self._context, self._render = context, render

    def __getattr__(self, name: str) -> Any:
        if name in _NOT_PATHS and not self._render.misuse:
            self._render.misuse = f"{_NOT_PATHS[name]} (context.{name})"
        method = getattr(self._context, name)
        setattr(self, name, method)  # so that watching adds nothing to the layer's time
        return method


class _WatchedPage(Page):
    def __init__(self, render: LayerRender, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._render, self._to_pixels = render, self.context.get_matrix()
        self.context = cast("cairo.Context[cairo.Surface]", _WatchedContext(self.context, render))

    def landmarks(self, name: str, reach: float) -> Iterator[Spot]:
        self._render.landmarks.add(name)
        for spot in super().landmarks(name, reach):
            self._render.spans[name] = math.inf, spot.x - reach - SLACK, spot.x + reach + SLACK
            yield spot

    def scatter(
        self, name: str, spacing: float, reach: float, density: float | Profile = 1
    ) -> Iterator[Spot]:
        spots, margin = list(super().scatter(name, spacing, reach, density)), reach + SLACK
        if spacing > SLACK and (xs := [x for x, _ in spots if self.left + margin < x < self.right - margin]):
            # A page is told of whole cells, so the spots nearest a cell's ends are the soonest left out.
            first, last = (pick(xs, key=lambda x: x % spacing) // spacing for pick in (min, max))
            self._render.spans[name] = spacing, first * spacing - margin, (last + 1) * spacing + margin
        return iter(spots)

    def region(self, name: str, x: float) -> float:
        self._render.regional = True
        return super().region(name, x)

    def features(self, *kinds: str, reach: float = 0.0) -> list[Feature]:
        self._render.piece_kinds.update(kinds or [ANY_KIND])
        return super().features(*kinds, reach=reach)

    @cached_property
    def _nearby(self) -> list[Feature]:
        """What `brim` reads, which is no sign that the layer draws pieces."""
        asked = self._render.piece_kinds.copy()
        nearby = super()._nearby
        self._render.piece_kinds = asked
        return nearby

    def close(self, margin: float) -> tuple[float, float] | None:
        if rows := super().close(margin):
            width = round((self.right - self.left) * self._to_pixels.xx)
            self._render.traced = self.context.copy_path(), self._to_pixels, width, rows
        return rows


_WatchedPage.__name__ = Page.__name__  # an author's AttributeError quotes it


class LayerRender:
    def __init__(
        self, theme: Theme, seed: int, depth: Depth, layer: Layer, window: Window, stakes: Stakes = EASY
    ) -> None:
        self.depth, self.layer, self.window = depth, layer, window
        self.landmarks: set[str] = set()
        """The names that its provider asked for."""
        self.piece_kinds: set[str] = set()
        """Likewise for set pieces."""
        self.regional = False
        self.misuse = ""
        """What its provider did, if anything, besides adding to the path."""
        self.spans: dict[str, tuple[float, float, float]] = {}
        """For each kind of spot: how rare it is, a page's end that just misses one, and such a start."""
        self.traced: tuple[cairo.Path, cairo.Matrix, int, tuple[float, float]] | None = None
        self.make_page = page_maker(theme, seed, depth, stakes)
        assert isinstance(self.make_page, partial)
        wall, cpu = time.perf_counter(), time.thread_time()
        self.cover: Cover | None = draw_layer(
            layer, window, partial(_WatchedPage, self, **self.make_page.keywords)
        )
        wall, cpu = time.perf_counter() - wall, time.thread_time() - cpu
        self.seconds = wall if wall > 50 * cpu else cpu
        """CPU time, unless the provider plainly slept: no busy machine is that slow."""

    @property
    def digest(self) -> bytes:
        cover = self.cover
        return hashlib.blake2b(b"%d" % cover.top + cover.mask.tobytes()).digest() if cover else b""

    def hole(self) -> tuple[float, float] | None:
        """A place left bare when the path is laid over a sheet that is wound the pen's way."""
        if self.traced is None:
            return None
        path, to_pixels, width, rows = self.traced
        top = math.floor(rows[0])
        height = math.ceil(rows[1]) - top + 1
        surface = cairo.ImageSurface(cairo.FORMAT_A8, width, height)
        context = cairo.Context(surface)
        context.rectangle(-1, height + 1, width + 2, -height - 2)
        context.translate(0, -top)
        context.append_path(path)
        context.fill()
        down, across = (alpha_pixels(surface) < _BARE).nonzero()
        if not len(down):
            return None
        middle = len(down) // 2
        return float(across[middle] - to_pixels.x0) / to_pixels.xx, float(top + down[middle]) / to_pixels.yy
