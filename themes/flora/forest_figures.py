"""A thing in several colours is grown once, as a figure; each layer then draws its own tones of it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from scroller.art import Point
from scroller.theme import ContentProvider, Page

Outline: TypeAlias = Sequence[Point]


class Tone(Enum):
    SHADE = auto()
    """Leaves behind the boughs."""
    LEAF = auto()
    SUNLIT = auto()
    WOOD = auto()
    BARK = auto()
    """The lit side of wood."""
    PALE = auto()
    STONE = auto()
    BLOOM = auto()
    GLOW = auto()
    HALO = auto()


class Figure:
    """Outlines by tone, around a foot at (0, 0)."""

    def __init__(self) -> None:
        self.outlines: defaultdict[Tone, list[Outline]] = defaultdict(list)

    def add(self, tone: Tone, *outlines: Outline) -> None:
        self.outlines[tone] += outlines

    def include(self, other: Figure, x: float, y: float, scale: float = 1) -> None:
        for tone, outlines in other.outlines.items():
            self.add(tone, *([(x + u * scale, y + v * scale) for u, v in outline] for outline in outlines))


class Placed(NamedTuple):
    figure: Figure
    x: float
    y: float
    scale: float = 1.0


Stand: TypeAlias = Callable[[Page], Iterable[Placed]]
"""Finds every figure that reaches a page."""


def draw(page: Page, stand: Stand, *tones: Tone) -> None:
    for figure, x, y, scale in _grown(_Plot(stand, page)):
        if outlines := [outline for tone in tones for outline in figure.outlines[tone]]:
            with page.at(x, y, scale):
                for outline in outlines:
                    page.polygon(outline)


def tones_of(stand: Stand, *tones: Tone) -> ContentProvider:
    return lambda page: draw(page, stand, *tones)


class _Plot:
    """One stand on one page. All the page's layers make equal plots, and so share the work of growing."""

    def __init__(self, stand: Stand, page: Page) -> None:
        self.stand, self.page = stand, page
        self._key = stand, page.ground, page.seed, page.left, page.right

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Plot) and self._key == other._key


@lru_cache(maxsize=2)
def _grown(plot: _Plot) -> list[Placed]:
    return list(plot.stand(plot.page))
