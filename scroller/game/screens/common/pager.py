"""Which page of a long row or grid of cards is on show."""

from __future__ import annotations

import math

import pygame


class Pager:
    def __init__(self) -> None:
        self.page, self.pages = 0, 1
        self.area = pygame.FRect()
        """Where its cards are, in pixels."""
        self._fitted: tuple[int, int | None] | None = None

    def fit(self, count: int, per_page: int, show: int | None) -> range:
        """The cards on the page. It turns to the card to `show` whenever that is a new one."""
        self.pages = max(math.ceil(count / per_page), 1)
        if show is not None and self._fitted != (per_page, show):
            self.page = show // per_page
        self._fitted = per_page, show
        self.page = min(self.page, self.pages - 1)
        return range(self.page * per_page, min((self.page + 1) * per_page, count))

    def can_turn(self, way: int) -> bool:
        return 0 <= self.page + way < self.pages
