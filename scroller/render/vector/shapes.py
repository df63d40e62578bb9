"""Filled outlines in the view's pixels, and the brush that turns a sprite into them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import cairo

from scroller.art.brush import Brush
from scroller.art.colour import Colour, ColourLike, multiply
from scroller.pages.cover import Mask
from scroller.render.drawlist import Pose
from scroller.render.pixels import pose_matrix, solid
from scroller.render.viewport import Viewport

Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom."""


class Outline(NamedTuple):
    path: cairo.Path
    bounds: Bounds
    rule: cairo.FillRule = cairo.FILL_RULE_WINDING

    @classmethod
    def taken(cls, context: cairo.Context[cairo.Surface]) -> Outline:
        """The context's path, which is cleared."""
        context.save()
        context.identity_matrix()
        outline = cls(context.copy_path(), context.path_extents(), context.get_fill_rule())
        context.restore()
        context.new_path()
        return outline


class Shape(NamedTuple):
    outline: Outline
    paint: cairo.Pattern
    clips: tuple[Outline, ...] = ()


class Gradient(NamedTuple):
    """One colour whose opacity is scaled, row by row, by the shares that are given at some rows."""

    colour: Colour
    shares: tuple[tuple[float, float], ...] = ()

    def pattern(self) -> cairo.Pattern:
        if not self.shares:
            return cairo.SolidPattern(*self.colour)
        top, bottom = self.shares[0][0], self.shares[-1][0]
        gradient = cairo.LinearGradient(0, top, 0, bottom)
        for row, share in self.shares:
            gradient.add_color_stop_rgba(
                (row - top) / (bottom - top), *self.colour[:3], self.colour[3] * share
            )
        return gradient


class Haze(NamedTuple):
    """A soft layer: a coarse mask, with its corner at (x, y) and cells `cell` pixels a side."""

    mask: Mask
    x: float
    y: float
    cell: float
    ramp: Gradient
    clips: tuple[Outline, ...]


def scratch() -> cairo.Context[cairo.Surface]:
    """A context for building paths."""
    return cairo.Context(cairo.ImageSurface(cairo.FORMAT_A8, 1, 1))


def polygon(points: Iterable[tuple[float, float]]) -> Outline:
    context = scratch()
    for point in points:
        context.line_to(*point)
    context.close_path()
    return Outline.taken(context)


def box(x: float, y: float, width: float, height: float) -> Outline:
    return polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def pose_shapes(pose: Pose, viewport: Viewport, clips: tuple[Outline, ...] = ()) -> list[Shape]:
    sprite = pose.sprite
    assert sprite.recipe, "the sprite was not made within `outlining`"
    if not (pose.tint[3] and pose.scale_x and pose.scale_y):
        return []
    r, g, b, a = solid(pose.tint).get_rgba()
    tracer = _Tracer((r, g, b, a * sprite.recipe.opacity), clips)
    tracer.context.set_matrix(pose_matrix(pose))
    tracer.context.translate(sprite.anchor_x, sprite.anchor_y)
    sprite.recipe.draw(tracer)
    view = 0, 0, *viewport
    return [shape for shape in tracer.shapes if _overlap(shape.outline.bounds, view)]


def _overlap(one: Bounds, other: Bounds) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


class _Tracer(Brush):
    """Keeps each fill, tinted. Cairo would make a bitmap of anything that is tinted or erased afterwards."""

    def __init__(self, tint: Colour, clips: tuple[Outline, ...]) -> None:
        super().__init__(scratch())
        self.shapes: list[Shape] = []
        self._tint, self._clips = tint, clips

    def fill(self, colour: ColourLike) -> None:
        self._keep(cairo.SolidPattern(*multiply(colour, self._tint)))

    def erase(self) -> None:
        """Clips what is there to the outside of each shape in turn, since the shapes may overlap."""
        context, holes = scratch(), []
        for kind, points in Outline.taken(self.context).path:
            if kind == cairo.PATH_CLOSE_PATH:
                context.close_path()
                holes.append(Outline.taken(context))
            else:
                (context.move_to, context.line_to, context.curve_to)[kind](*points)
        context.set_fill_rule(cairo.FILL_RULE_EVEN_ODD)
        for index, shape in enumerate(self.shapes):
            left, top, right, bottom = bounds = shape.outline.bounds
            for hole in (hole for hole in holes if _overlap(hole.bounds, bounds)):
                context.rectangle(left - 2, top - 2, right - left + 4, bottom - top + 4)
                context.append_path(hole.path)
                shape = shape._replace(clips=(*shape.clips, Outline.taken(context)))
            self.shapes[index] = shape

    @contextmanager
    def inside(self) -> Iterator[None]:
        before = self._clips
        self._clips = (*before, Outline.taken(self.context))
        try:
            yield
        finally:
            self._clips = before

    def _fill_gradient(self, gradient: cairo.Gradient, colours: tuple[ColourLike, ...]) -> None:
        for index, colour in enumerate(colours):
            gradient.add_color_stop_rgba(index / (len(colours) - 1), *multiply(colour, self._tint))
        to_picture = self.context.get_matrix()
        to_picture.invert()
        gradient.set_matrix(to_picture)
        self._keep(gradient)

    def _keep(self, paint: cairo.Pattern) -> None:
        self.shapes.append(Shape(Outline.taken(self.context), paint, self._clips))
