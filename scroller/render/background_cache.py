"""Keeps what a painter makes from strips, and makes it ahead of need on a second thread."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from itertools import count
from queue import PriorityQueue
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Recipe = TypeVar("Recipe")
Value = TypeVar("Value")

WORKER_THREAD = "pantry"
"""The name of the background threads."""


class _Shelf(Generic[Recipe, Value]):
    __slots__ = ("dish", "made_to", "making", "queued", "recipe", "used")

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.made_to: Recipe | None = None
        self.dish: Value | None = None
        self.making = threading.Lock()
        self.queued, self.used = False, 0


class BackgroundCache(Generic[Key, Recipe, Value]):
    """`make(key, recipe, last)` should spend its time in calls that release the GIL.

    With `background`, a changed recipe is made on the second thread while the last dish is still served.
    Without, every dish is exact. Whatever goes unasked for is dropped after `keep` frames or so.
    """

    def __init__(
        self, make: Callable[[Key, Recipe, Value | None], Value], background: bool, keep: int = 4
    ) -> None:
        self._make, self._frame, self._keep = make, 0, keep
        self.on_waiting: Callable[[], None] = lambda: None
        """Called when `take` may have to wait for the second thread."""
        self._served_stale = -2
        self._shelves: dict[Key, _Shelf[Recipe, Value]] = {}
        self._orders: PriorityQueue[tuple[int, int, tuple[Key, _Shelf[Recipe, Value]] | None]] = (
            PriorityQueue()
        )
        self._tickets = count()
        self._cook = (
            threading.Thread(target=self._work, name=WORKER_THREAD, daemon=True) if background else None
        )
        if self._cook:
            self._cook.start()

    def __len__(self) -> int:
        return len(self._shelves)

    @property
    def lagging(self) -> bool:
        """Whether anything taken in the last frame may have been out of date."""
        return self._served_stale == self._frame - 1

    def order(self, key: Key, recipe: Recipe) -> Value | None:
        """What is ready now, if anything."""
        shelf = self._shelves.get(key)
        if shelf is None:
            shelf = self._shelves.setdefault(key, _Shelf(recipe))
        shelf.used = self._frame
        if shelf.made_to is not recipe and not shelf.queued:
            shelf.recipe = recipe
            if shelf.made_to == recipe:
                shelf.made_to = recipe
            elif self._cook:
                shelf.queued = True
                # What is missing comes before what is only out of date.
                self._orders.put((shelf.dish is not None, next(self._tickets), (key, shelf)))
            else:
                return None
        return shelf.dish

    def peek(self, key: Key) -> Value | None:
        """What is ready now, with nothing ordered."""
        shelf = self._shelves.get(key)
        return shelf.dish if shelf else None

    def stock(self, key: Key, recipe: Recipe) -> bool:
        """Whether there is a dish. One is ordered if not, but one in use is never made over to suit."""
        shelf = self._shelves.get(key)
        return self.order(key, shelf.recipe if shelf else recipe) is not None

    def take(self, key: Key, recipe: Recipe) -> Value:
        shelf = self._shelves.get(key) or self._shelves.setdefault(key, _Shelf(recipe))
        shelf.used = self._frame
        if shelf.made_to is recipe and (dish := shelf.dish) is not None:
            return dish
        if shelf.dish is not None and (dish := self.order(key, recipe)) is not None:
            if shelf.made_to is not recipe or shelf.dish is not dish:
                self._served_stale = self._frame
            return dish
        if shelf.queued:
            self.on_waiting()
        with shelf.making:
            if shelf.dish is None or not self._cook:
                shelf.recipe = recipe  # or an older order, still queued, would undo this
                self._fill(key, shelf, recipe)
            assert shelf.dish is not None
            return shelf.dish

    def end_frame(self) -> None:
        self._frame += 1
        if self._frame % self._keep == 0:
            oldest = self._frame - self._keep
            for key in [key for key, shelf in self._shelves.items() if shelf.used < oldest]:
                del self._shelves[key]

    def keep_only(self, key: Key) -> None:
        for other in [other for other in self._shelves if other != key]:
            del self._shelves[other]

    def close(self) -> None:
        self._shelves.clear()
        if self._cook:
            self._orders.put((-1, 0, None))
            self._cook.join()

    def _work(self) -> None:
        while order := self._orders.get()[2]:
            key, shelf = order
            with shelf.making:
                try:
                    if key in self._shelves:
                        self._fill(key, shelf, shelf.recipe)
                except Exception:
                    # With no dish, `take` makes it, and meets the error where it can be reported.
                    shelf.dish = shelf.made_to = None
            shelf.queued = False

    def _fill(self, key: Key, shelf: _Shelf[Recipe, Value], recipe: Recipe) -> None:
        if shelf.made_to != recipe:
            shelf.dish = self._make(key, recipe, shelf.dish)
            shelf.made_to = recipe
