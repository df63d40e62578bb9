"""Looks at one layer's path on its own: how long it takes, which way it winds, and a digest of it."""

from __future__ import annotations

import hashlib
import math
import time

import cairo

from scroller.pages.cover import Window, alpha_pixels, draw_layer, trace_layer
from scroller.pages.raster import page_maker
from scroller.theme.layers import Depth, Layer
from scroller.theme.theme import Theme

_MARGIN = 8
_BARE = 100


class Outline:
    def __init__(self, theme: Theme, seed: int, depth: Depth, layer: Layer, window: Window) -> None:
        self._layer, self._window, self._make_page = layer, window, page_maker(theme, seed, depth)

    def drawn(self) -> tuple[bytes, float]:
        """A digest of its pixels, and the CPU seconds that they took."""
        wall, cpu = time.perf_counter(), time.thread_time()
        cover = draw_layer(self._layer, self._window, self._make_page)
        wall, cpu = time.perf_counter() - wall, time.thread_time() - cpu
        digest = hashlib.blake2b(b"%d" % cover.top + cover.mask.tobytes()).digest() if cover else b""
        # The wall's time counts only if the provider plainly slept: no busy machine is this slow.
        return digest, wall if wall > 50 * cpu else cpu

    def holes(self) -> list[tuple[float, float]]:
        """The places left bare when the path is laid over a sheet that is wound the pen's way."""
        left, width, scale = self._window
        path, rows = trace_layer(self._layer, self._make_page, scale, left, width, _MARGIN)
        if rows is None:
            return []
        top = math.floor(rows[0])
        height = math.ceil(rows[1]) - top + 1
        surface = cairo.ImageSurface(cairo.FORMAT_A8, width, height)
        context = cairo.Context(surface)
        context.rectangle(-1, height + 1, width + 2, -height - 2)
        context.translate(0, -top)
        context.append_path(path)
        context.fill()
        bare = zip(*(alpha_pixels(surface) < _BARE).nonzero(), strict=True)
        return [(float(left + column) / scale, -float(top + row) / scale) for row, column in bare]
