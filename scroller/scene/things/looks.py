"""The pictures of a thing, and the sprites made from them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from scroller.art.brush import Brush
from scroller.render.sprites import Flipbook, Sprite, pack, sketch
from scroller.theme.livery import Picture


class Look(NamedTuple):
    size: float
    """The metres that one unit of its pictures usually stands for."""
    pictures: Sequence[Picture]
    scales: Sequence[float] = (1,)
    """All the pictures are made at each of these multiples of `size`, in turn."""


def cycle(picture: Callable[[float, Brush], None], frames: int) -> list[Picture]:
    """The frames of a looping picture, whose phase runs from 0 to 1."""
    return [partial(picture, frame / frames) for frame in range(frames)]


class Frames(NamedTuple):
    """The sprites of one look."""

    sprites: list[Sprite]
    pixels: float
    """To one unit of the picture."""
    first: int
    """The number of its first sprite in the atlas's book."""


class SpriteAtlas:
    """The sprites of several looks on one sheet, to be posed or stamped."""

    def __init__(self, looks: Mapping[str, Look], unit: float) -> None:
        sketches = [
            sketch(picture, look.size * unit * scale)
            for look in looks.values()
            for scale in look.scales
            for picture in look.pictures
        ]
        sprites = pack(sketches) if sketches else []
        self.book = Flipbook(sprites) if sprites else None
        self.frames: dict[str, Frames] = {}
        first = 0
        for name, look in looks.items():
            end = first + len(look.pictures) * len(look.scales)
            self.frames[name] = Frames(sprites[first:end], look.size * unit, first)
            first = end
