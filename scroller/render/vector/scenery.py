"""A depth as shapes, straight from its providers, for just the stretch that is in view."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

from scroller.base.maths import lerp, smoothstep
from scroller.catalogue.loading import LoadedTheme
from scroller.pages.bank import Bank
from scroller.pages.cover import Window, draw_layer, trace_layer
from scroller.pages.keys import PageKey
from scroller.pages.raster import page_maker
from scroller.pages.strip import StoredPage, Strip
from scroller.render.drawlist import DepthStrips, Tint
from scroller.render.pixels import solid
from scroller.render.vector.shapes import Gradient, Haze, Outline, Shape, scratch
from scroller.render.viewport import Viewport
from scroller.theme.layers import ContentProvider, Layer

Fade = tuple[float, float] | None

_FADE_STEPS = 8
_CELLS_A_BLUR = 6


class Origin(NamedTuple):
    loaded: LoadedTheme
    key: PageKey
    left: int
    """The strip's place along its depth, in pixels."""


class BlankBank(Bank):
    """Draws nothing: it hands out empty strips, and remembers what each stands for."""

    def __init__(self) -> None:
        super().__init__()
        self.origins: dict[Strip, Origin] = {}

    def make(self, loaded: LoadedTheme, key: PageKey) -> StoredPage:
        _, width, count = key.cut
        page = tuple(Strip.blank(width) for _ in range(count))
        for index, strip in enumerate(page, key.number * count):
            self.origins[strip] = Origin(loaded, key, index * width)
        return page


class DepthTracer:
    def __init__(self, command: DepthStrips, origin: Origin, viewport: Viewport) -> None:
        loaded, key, left = origin
        zoom, self._depth = command.scale or 1, loaded.theme.depths[key.depth]
        self._make_page = page_maker(loaded.theme, key.seed, self._depth, key.plan)
        self._tints, self._viewport, self._y = command.tints, viewport, command.y
        self._scale, self._left = key.cut.pixels_per_metre * zoom, left * zoom - command.x
        self._outlines: dict[ContentProvider, Outline | None] = {}

    def shapes(self) -> Iterator[Shape | Haze]:
        layers = self._depth.layers
        for layer, tint in zip(layers, self._tints, strict=False):
            if tint[3] and (clips := self._clips(layer)) is not None:
                yield from self._filled([layer], self._ramp(tint, layer.fade), clips)
        if self._depth.mist and self._tints[-1][3]:
            # Layers are wound alike, so their paths together are their union, and take the mist once.
            alike: dict[tuple[Fade, Layer | None], list[Layer]] = {}
            for layer in layers:
                if layer.opaque and not layer.within:
                    alike.setdefault((layer.fade, layer if layer.blur else None), []).append(layer)
            for (fade, _), group in alike.items():
                yield from self._filled(
                    group, self._ramp(self._tints[-1], self._depth.mist_between, fade), ()
                )

    def _filled(
        self, layers: list[Layer], ramp: Gradient, clips: tuple[Outline, ...]
    ) -> Iterator[Shape | Haze]:
        if layers[0].blur:
            yield from self._soft(layers[0], ramp, clips)
        elif outlines := [outline for layer in layers if (outline := self._outline(layer))]:
            context = scratch()
            for outline in outlines:
                context.append_path(outline.path)
            yield Shape(Outline.taken(context), ramp.pattern(), clips)

    def _soft(self, layer: Layer, ramp: Gradient, clips: tuple[Outline, ...]) -> Iterator[Haze]:
        cell = max(layer.blur * self._scale / _CELLS_A_BLUR, 1)
        left, width = math.floor(self._left / cell) - 1, math.ceil(self._viewport.width / cell) + 3
        if cover := draw_layer(layer, Window(left, width, self._scale / cell), self._make_page):
            bottom = math.ceil((self._viewport.height - self._y) / cell) + 2
            bottom = bottom if cover.solid else min(bottom, cover.bottom)
            if bottom > cover.top + 1:
                corner = left * cell - self._left, self._y + cover.top * cell
                yield Haze(cover.rows(cover.top, bottom), *corner, cell, ramp, clips)

    def _outline(self, layer: Layer) -> Outline | None:
        if layer.provider not in self._outlines:
            width, height = self._viewport
            path, detail = trace_layer(layer, self._make_page, self._scale, self._left, width, 2 * height)
            context = scratch()
            context.translate(0, self._y)
            context.append_path(path)
            self._outlines[layer.provider] = Outline.taken(context) if detail else None
        return self._outlines[layer.provider]

    def _clips(self, layer: Layer) -> tuple[Outline, ...] | None:
        """None if the layer lies within one that drew nothing."""
        if not layer.within:
            return ()
        outer = next(each for each in self._depth.layers if each.provider == layer.within)
        outline, clips = self._outline(outer), self._clips(outer)
        return None if outline is None or clips is None else (*clips, outline)

    def _ramp(self, tint: Tint, *wanted: Fade) -> Gradient:
        fades = [fade for fade in wanted if fade]
        heights = {lerp(*fade, step / _FADE_STEPS) for fade in fades for step in range(_FADE_STEPS + 1)}
        shares = (
            (self._y - height * self._scale, math.prod(smoothstep(*fade, height) for fade in fades))
            for height in sorted(heights, reverse=True)
        )
        return Gradient(solid(tint).get_rgba(), tuple(shares))
