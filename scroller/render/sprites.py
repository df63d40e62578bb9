"""Small pictures, painted once and packed into a shared atlas."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias, cast

import cairo

from scroller.art.brush import Brush
from scroller.pages.keys import MAX_TEXTURE
from scroller.theme.livery import Picture

_BORDER = 2
"""Clear pixels around each sprite, so that smoothing fades out and never reads a neighbour."""

_OUTLINING = ContextVar("outlining", default=False)


@contextmanager
def outlining() -> Iterator[None]:
    """Sprites made within this have a `recipe` and no pixels: they are for the vector painter alone."""
    token = _OUTLINING.set(True)
    try:
        yield
    finally:
        _OUTLINING.reset(token)


def is_outlining() -> bool:
    return _OUTLINING.get()


class Recipe(NamedTuple):
    """How to draw a sprite anew, around its anchor."""

    picture: Picture
    pixels_per_metre: float
    angle: float = 0.0
    opacity: float = 1.0

    def draw(self, brush: Brush) -> None:
        brush.context.scale(self.pixels_per_metre, -self.pixels_per_metre)
        brush.context.rotate(self.angle)
        self.picture(brush)


@dataclass(frozen=True, eq=False)
class Sprite:
    """A part of a sheet of premultiplied pixels."""

    sheet: cairo.ImageSurface
    x: int
    y: int
    width: int
    height: int
    anchor_x: float = 0.0
    anchor_y: float = 0.0
    """The point within it that is placed, and that it turns about."""
    recipe: Recipe | None = None

    @cached_property
    def reach(self) -> float:
        """No pixel is further than this from the anchor."""
        x, y = self.anchor_x, self.anchor_y
        return math.hypot(max(abs(x), abs(self.width - x)), max(abs(y), abs(self.height - y))) + 1

    @classmethod
    def whole(cls, sheet: cairo.ImageSurface, anchor_x: float = 0, anchor_y: float = 0) -> Sprite:
        return cls(sheet, 0, 0, sheet.get_width(), sheet.get_height(), anchor_x, anchor_y)

    @classmethod
    def outline(cls, recipe: Recipe, left: int, top: int, width: int, height: int) -> Sprite:
        return cls(cairo.ImageSurface(cairo.FORMAT_ARGB32, 1, 1), 0, 0, width, height, -left, -top, recipe)


class Flipbook:
    """Sprites on one sheet that are stamped in numbers with one tint."""

    def __init__(self, frames: Sequence[Sprite]) -> None:
        self.frames, self.sheet = frames, frames[0].sheet
        self.layout = [
            ((each.x, each.y, each.width, each.height), each.anchor_x, each.anchor_y, each.width, each.height)
            for each in frames
        ]
        """Each frame's area on the sheet, anchor and size."""


Sketch: TypeAlias = tuple[cairo.Surface | Recipe, int, int, int, int]
"""A surface (a recipe when outlining), and the left, top, width and height of the part that has ink."""


def sketch(picture: Picture, pixels_per_metre: float, angle: float = 0, opacity: float = 1) -> Sketch:
    """Record a picture around (0, 0), turned anticlockwise."""
    record = cairo.RecordingSurface(cairo.CONTENT_COLOR_ALPHA, None)
    recipe = Recipe(picture, pixels_per_metre, angle, opacity)
    context: cairo.Context[cairo.Surface] = cairo.Context(record)
    recipe.draw(Brush(context))
    x, y, width, height = record.ink_extents()
    left, top = math.floor(x), math.floor(y)
    bounds = left, top, math.ceil(x + width) - left, math.ceil(y + height) - top
    if is_outlining():
        return (recipe, *bounds)
    if opacity < 1:
        faint = cairo.RecordingSurface(cairo.CONTENT_COLOR_ALPHA, cairo.Rectangle(*bounds))
        context = cairo.Context(faint)
        context.set_source_surface(record)
        context.paint_with_alpha(opacity)
        record = faint
    return (record, *bounds)


def pack(sketches: Sequence[Sketch]) -> list[Sprite]:
    """Paint the sketches onto one new sheet, in rows, tallest first."""
    if is_outlining():
        return [Sprite.outline(cast(Recipe, source), *bounds) for source, *bounds in sketches]
    sizes = [(width + 2 * _BORDER, height + 2 * _BORDER) for _, _, _, width, height in sketches]
    area = sum(width * height for width, height in sizes)
    sheet_width = max(min(math.ceil(math.sqrt(area) * 1.2), MAX_TEXTURE), *(width for width, _ in sizes))
    places: dict[int, tuple[int, int]] = {}
    x = y = bottom = 0
    for index in sorted(range(len(sizes)), key=lambda index: -sizes[index][1]):
        width, height = sizes[index]
        if x + width > sheet_width:
            x, y = 0, bottom
        places[index] = x, y
        x, bottom = x + width, max(bottom, y + height)
    sheet = cairo.ImageSurface(cairo.FORMAT_ARGB32, sheet_width, bottom)
    context = cairo.Context(sheet)
    sprites = []
    for index, (source, left, top, width, height) in enumerate(sketches):
        x, y = places[index]
        context.set_source_surface(cast(cairo.Surface, source), x + _BORDER - left, y + _BORDER - top)
        context.rectangle(x + _BORDER, y + _BORDER, width, height)
        context.fill()
        sprites.append(Sprite(sheet, x, y, *sizes[index], _BORDER - left, _BORDER - top))
    sheet.flush()
    return sprites


def flipbook(sketches: Sequence[Sketch]) -> Flipbook:
    return Flipbook(pack(sketches))


def disc(brush: Brush) -> None:
    brush.circle(0, 0, 1)
    brush.fill("#ffffff")


def soft_dot(brush: Brush) -> None:
    brush.circle(0, 0, 1)
    brush.fill_radial((0, 0), 1, "#ffffff", "#ffffff", "#ffffffb0", "#ffffff00")


def halo(brush: Brush) -> None:
    """Light that falls away quickly at first, and ends with no rim."""
    steps = [step / 24 for step in range(25)]
    brush.circle(0, 0, 1)
    brush.fill_radial((0, 0), 1, *((1, 1, 1, (1 - step) ** 2 / (1 + 2 * step)) for step in steps))
