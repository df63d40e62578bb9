"""Two page objects, passed over each other for ever, cover one depth."""

from __future__ import annotations

import math
from dataclasses import dataclass

from scroller.catalogue.loading import LoadedTheme
from scroller.pages.bank import Bank
from scroller.pages.keys import PageKey, PageLayout
from scroller.pages.strip import StoredPage, Strip
from scroller.terrain.road import RoadPlan
from scroller.terrain.stakes import EASY, Stakes


@dataclass(slots=True)
class Tile:
    """A page object: it holds one page at a time."""

    number: int | None = None
    strips: StoredPage = ()


class Tiler:
    """Places are pixels along the depth, at the cut's scale."""

    def __init__(
        self, bank: Bank, loaded: LoadedTheme, seed: int, depth: int, cut: PageLayout, plan: RoadPlan = EASY
    ) -> None:
        self.cut = cut
        self.tiles = (Tile(), Tile())
        self._bank, self._loaded = bank, loaded
        theme = loaded.theme
        is_road = theme.depths[depth].is_road
        if isinstance(plan, Stakes) and not (is_road and (theme.terrain.pieces or plan.stage)):
            plan = EASY  # the stakes change nothing here, so every mode shares these pages
        self._key = PageKey(loaded.address, loaded.fingerprint, seed, depth, cut, 0, plan)
        self._span = (1, 0)
        self._strips: tuple[Strip, ...] = ()

    def key(self, number: int) -> PageKey:
        key = self._key
        return PageKey(key.address, key.fingerprint, key.seed, key.depth, key.cut, number, key.plan)

    def numbers(self, left: float, right: float) -> range:
        """The pages that show between two places."""
        width = self.cut.page_width
        return range(math.floor(left / width), math.ceil(right / width))

    def cover(self, left: float, right: float) -> tuple[int, tuple[Strip, ...]]:
        """The strips that cover a view at most a page wide, and the number of the first."""
        width, count = self.cut.strip_width, self.cut.strips
        first = math.floor(left / width)
        span = first, min(math.ceil(right / width), first + count + 1)
        if span != self._span:
            self._strips = tuple(self._tile(index // count).strips[index % count] for index in range(*span))
            self._span = span
        return first, self._strips

    def neighbours(self, left: float, right: float) -> tuple[Strip, ...]:
        """The strips between two places that the last cover left out, as far as the bank has them."""
        width, count = self.cut.strip_width, self.cut.strips
        first, end = self._span
        indices = (*range(end, math.ceil(right / width)), *range(math.floor(left / width), first))
        pages = ((self._bank.peek(self.key(index // count)), index % count) for index in indices)
        return tuple(page[index] for page, index in pages if page)

    def _tile(self, number: int) -> Tile:
        # Neighbouring pages differ in parity, so the tile that is reused is always the one out of view.
        tile = self.tiles[number % 2]
        if tile.number != number:
            tile.strips = self._bank.take(self._loaded, self.key(number))
            tile.number = number
        return tile
