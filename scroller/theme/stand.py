"""Figures along a depth, grown once a page however many layers draw them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from scroller.art.figure import Figure
from scroller.theme.layers import ContentProvider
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

    def parts(page: Page) -> None:
        draw_stand(page, stand, *materials)

    return parts


@dataclass(frozen=True)
class _Plot:
    """Each layer is handed a page of its own; those that look on the same place make equal plots."""

    page: Page = field(compare=False)
    place: Hashable


@lru_cache(maxsize=4)
def _grown(stand: Stand, plot: _Plot) -> list[Placed]:
    return list(stand(plot.page))
