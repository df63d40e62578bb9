"""Things made of several materials. Each is built once, and every layer then draws its own part."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import lru_cache, partial
from random import Random
from typing import TypeAlias

from scroller.art import Pen, Point


class Stuff(Enum):
    """Each has a layer of its own, in the depths that use it."""

    ROCK = auto()
    FACET = auto()
    """Masonry, and the faces of rock that catch the light."""
    TIMBER = auto()
    DARK = auto()
    """Needles, ironwork and openings."""
    ICE = auto()
    SHADED_SNOW = auto()
    SNOW = auto()
    """Also whitewash, birch bark and steam."""
    LAMP = auto()


class Model:
    """Shapes around a foot at (0, 0), sorted by what they are made of."""

    def __init__(self) -> None:
        self._parts: dict[Stuff, list[Callable[[Pen], None]]] = defaultdict(list)

    def add(self, stuff: Stuff, part: Callable[[Pen], None]) -> None:
        self._parts[stuff].append(part)

    def shape(self, stuff: Stuff, points: Sequence[Point]) -> None:
        self.add(stuff, lambda pen: pen.polygon(points))

    def box(self, stuff: Stuff, middle: float, bottom: float, width: float, height: float) -> None:
        self.add(stuff, lambda pen: pen.rectangle(middle - width / 2, bottom, width, height))

    def line(self, stuff: Stuff, points: Sequence[Point], width: float, tip: float | None = None) -> None:
        self.add(stuff, lambda pen: pen.limb(points, width, tip, rounded=False))

    def place(self, other: Model, x: float, y: float, scale: float = 1) -> None:
        for stuff in other._parts:
            self.add(stuff, partial(other.draw, stuff=stuff, x=x, y=y, scale=scale))

    def draw(self, pen: Pen, stuff: Stuff, x: float, y: float, scale: float = 1, angle: float = 0) -> None:
        if stuff in self._parts:
            with pen.at(x, y, scale, angle):
                for part in self._parts[stuff]:
                    part(pen)


Builder: TypeAlias = Callable[[Random], Model]


def built(builder: Builder, rng: Random) -> Model:
    """The model for one spot, remembered so that it is not grown again for each layer."""
    return _built(builder, rng.getrandbits(64))


@lru_cache(maxsize=256)
def _built(builder: Builder, seed: int) -> Model:
    return builder(Random(seed))
