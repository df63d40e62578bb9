"""Figures along a depth, grown once a page however many layers draw them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from scroller.art.figure import Figure
from scroller.theme.layers import ContentProvider, are_equal
from scroller.theme.page import Page


class Placed(NamedTuple):
    figure: Figure
    x: float
    y: float
    scale: float = 1.0


Stand: TypeAlias = Callable[[Page], Iterable[Placed]]
"""Finds every figure that reaches a page. It draws nothing itself."""


def draw_stand(page: Page, stand: Stand, *materials: Hashable) -> None:
    for figure, x, y, scale in _grown(stand, _Plot(page, (page.ground, page.seed, page.left, page.right))):
        for material in materials:
            figure.draw(page, material, x, y, scale)


def parts_of(stand: Stand, *materials: Hashable) -> ContentProvider:
    """The provider for a layer that holds only these materials of a stand."""
    return _Parts(stand, materials)


class _Parts:
    """Draws some materials of a stand. Two that draw the same are equal, so that `within` can match them."""

    def __init__(self, stand: Stand, materials: tuple[Hashable, ...]) -> None:
        self.__wrapped__ = stand  # the name by which `inspect` finds the author's function
        self._materials = materials

    def __call__(self, page: Page) -> None:
        draw_stand(page, self.__wrapped__, *self._materials)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, _Parts)
            and are_equal(self.__wrapped__, other.__wrapped__)
            and set(self._materials) == set(other._materials)
        )

    def __hash__(self) -> int:
        return hash(frozenset(self._materials))


@dataclass(frozen=True)
class _Plot:
    """Each layer is handed a page of its own; those that look on the same place make equal plots."""

    page: Page = field(compare=False)
    place: Hashable


@lru_cache(maxsize=4)
def _grown(stand: Stand, plot: _Plot) -> list[Placed]:
    return list(stand(plot.page))
