"""A pen that also paints, for pictures in full colour: vehicles, drivers, particles."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import cairo

from scroller.art.colour import ColourLike, rgba
from scroller.art.pen import Pen, Point


class Brush(Pen):
    """Add shapes as with a pen, then fill them. Each fill starts a new path."""

    def fill(self, colour: ColourLike) -> None:
        self.context.set_source_rgba(*rgba(colour))
        self.context.fill()

    def fill_linear(self, start: Point, end: Point, *colours: ColourLike) -> None:
        """Fill with colours evenly spaced from `start` to `end`."""
        self._fill_gradient(cairo.LinearGradient(*start, *end), colours)

    def fill_radial(self, centre: Point, radius: float, *colours: ColourLike) -> None:
        """Fill with colours evenly spaced from `centre` outwards."""
        self._fill_gradient(cairo.RadialGradient(*centre, 0, *centre, radius), colours)

    def erase(self) -> None:
        """Cut the shapes out of what has been painted."""
        self.context.set_operator(cairo.OPERATOR_CLEAR)
        self.context.fill()
        self.context.set_operator(cairo.OPERATOR_OVER)

    @contextmanager
    def inside(self) -> Iterator[None]:
        """Keep painting within the shapes added so far."""
        self.context.save()
        self.context.clip()
        try:
            yield
        finally:
            self.context.restore()

    def _fill_gradient(self, gradient: cairo.Gradient, colours: tuple[ColourLike, ...]) -> None:
        for index, colour in enumerate(colours):
            gradient.add_color_stop_rgba(index / max(len(colours) - 1, 1), *rgba(colour))
        self.context.set_source(gradient)
        self.context.fill()
