"""Measures a vehicle's painted body, whose shape and colours its hull does not tell."""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from typing import NamedTuple

import cairo

from scroller.art.brush import Brush
from scroller.art.colour import Colour, rgba
from scroller.render.sprites import Recipe
from scroller.sim.pose import bounds
from scroller.theme.vehicle import Vehicle

_PIXELS_A_METRE = 20
_MARGIN = 0.6
_SOLID = 0xE0000000
_DARKEST_PAINT = 0.45
_BARE_METAL = rgba("#aab2c2")


class Panel(NamedTuple):
    """An unbroken stretch of bodywork, up one upright line."""

    bottom: float
    top: float


class Bodywork:
    """A coarse picture of the body, read in the chassis's frame."""

    def __init__(self, vehicle: Vehicle) -> None:
        left, bottom, right, top = bounds(vehicle)
        self._left, self._top = left - _MARGIN, top + _MARGIN
        self._width = round((right - left + 2 * _MARGIN) * _PIXELS_A_METRE)
        height = round((top - bottom + 2 * _MARGIN) * _PIXELS_A_METRE)
        surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, self._width, height)
        context: cairo.Context[cairo.Surface] = cairo.Context(surface)
        context.translate(-self._left * _PIXELS_A_METRE, self._top * _PIXELS_A_METRE)
        Recipe(vehicle.livery.body, _PIXELS_A_METRE).draw(Brush(context))
        surface.flush()
        self._pixels: list[int] = memoryview(surface.get_data()).cast("I").tolist()

    def skyline(self, x: float) -> float:
        """The height of the highest thing at `x`."""
        return self._panels(x)[0].top

    def main_panel(self, x: float) -> Panel:
        return max(self._panels(x), key=lambda panel: panel.top - panel.bottom)

    def paints(self, count: int) -> list[Colour]:
        """The colours that cover most of it, commonest first. Shadows and black trim are left out."""
        commonest = Counter(pixel for pixel in self._pixels if pixel >= _SOLID).most_common(4 * count)
        colours = [rgba(f"#{pixel & 0xFFFFFF:06x}") for pixel, _ in commonest]
        colours = [colour for colour in colours if max(colour[:3]) > _DARKEST_PAINT][:count]
        return colours + [_BARE_METAL] * (count - len(colours))

    def _panels(self, x: float) -> list[Panel]:
        """Those at `x`, highest first. Where nothing is painted, there is one at the chassis's own height."""
        column = min(max(int((x - self._left) * _PIXELS_A_METRE), 0), self._width - 1)
        panels, top = [], self._top
        for is_solid, run in groupby(pixel >= _SOLID for pixel in self._pixels[column :: self._width]):
            bottom = top - len(list(run)) / _PIXELS_A_METRE
            if is_solid:
                panels.append(Panel(bottom, top))
            top = bottom
        return panels or [Panel(0.0, 0.0)]
