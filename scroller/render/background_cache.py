"""Keeps what a painter makes from strips, and makes it ahead of need on a second thread."""

from __future__ import annotations

import threading
from collections.abc import Callable, Container, Hashable
from itertools import count
from queue import PriorityQueue
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Recipe = TypeVar("Recipe")
Value = TypeVar("Value")

WORKER_THREAD = "background-cache"
"""The name of the background threads."""


class _Entry(Generic[Recipe, Value]):
    """One key's value, the recipe that it was made to, and the recipe that is wanted."""

    __slots__ = ("last_used", "lock", "made_to", "queued", "recipe", "value")

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.made_to: Recipe | None = None
        self.value: Value | None = None
        self.lock = threading.Lock()
        """Held while the value is being made."""
        self.queued = False
        self.last_used = 0


class BackgroundCache(Generic[Key, Recipe, Value]):
    """Keeps a value for each key, and makes it again when its recipe changes.

    `make(key, recipe, last)` should spend its time in calls that release the GIL.
    With `background`, a changed recipe is made on the second thread while the last value is still given.
    Without, every value is exact. Whatever goes unasked for is dropped after `keep` frames or so.
    """

    def __init__(
        self, make: Callable[[Key, Recipe, Value | None], Value], background: bool, keep: int = 4
    ) -> None:
        self._make = make
        self._keep = keep
        self._frame = 0
        self.on_waiting: Callable[[], None] = lambda: None
        """Called when `take` may have to wait for the second thread."""
        self._last_stale_frame = -2
        """The last frame in which a value was taken that was out of date."""
        self._entries: dict[Key, _Entry[Recipe, Value]] = {}
        self._orders: PriorityQueue[tuple[int, int, tuple[Key, _Entry[Recipe, Value]] | None]] = (
            PriorityQueue()
        )
        self._order_numbers = count()
        self._worker = (
            threading.Thread(target=self._work, name=WORKER_THREAD, daemon=True) if background else None
        )
        if self._worker:
            self._worker.start()

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def lagging(self) -> bool:
        """Whether anything taken in the last frame may have been out of date."""
        return self._last_stale_frame == self._frame - 1

    def order(self, key: Key, recipe: Recipe) -> Value | None:
        """Ask for a value to be made in the background. Gives what is ready now, if anything."""
        entry = self._entries.get(key)
        if entry is None:
            entry = self._entries.setdefault(key, _Entry(recipe))
        entry.last_used = self._frame
        if entry.made_to is not recipe and not entry.queued:
            entry.recipe = recipe
            if entry.made_to == recipe:
                entry.made_to = recipe
            elif self._worker:
                entry.queued = True
                # What is missing comes before what is only out of date.
                self._orders.put((entry.value is not None, next(self._order_numbers), (key, entry)))
            else:
                return None
        return entry.value

    def peek(self, key: Key) -> Value | None:
        """What is ready now, with nothing ordered."""
        entry = self._entries.get(key)
        return entry.value if entry else None

    def prepare(self, key: Key, recipe: Recipe) -> bool:
        """Order a value if the key has none, and say whether it has. One in use keeps its own recipe."""
        entry = self._entries.get(key)
        return self.order(key, entry.recipe if entry else recipe) is not None

    def take(self, key: Key, recipe: Recipe) -> Value:
        """The key's value, which may be out of date. If there is none, it is made or waited for."""
        entry = self._entries.get(key) or self._entries.setdefault(key, _Entry(recipe))
        entry.last_used = self._frame
        if entry.made_to is recipe and (value := entry.value) is not None:
            return value
        if entry.value is not None and (value := self.order(key, recipe)) is not None:
            if entry.made_to is not recipe or entry.value is not value:
                self._last_stale_frame = self._frame
            return value
        if entry.queued:
            self.on_waiting()
        with entry.lock:
            if entry.value is None or not self._worker:
                entry.recipe = recipe  # or an older order, still queued, would undo this
                self._fill(key, entry, recipe)
            assert entry.value is not None
            return entry.value

    def end_frame(self) -> None:
        self._frame += 1
        if self._frame % self._keep == 0:
            oldest = self._frame - self._keep
            for key in [key for key, entry in self._entries.items() if entry.last_used < oldest]:
                del self._entries[key]

    def keep_only(self, keys: Container[Key]) -> None:
        for other in [other for other in self._entries if other not in keys]:
            del self._entries[other]

    def close(self) -> None:
        self._entries.clear()
        if self._worker:
            self._orders.put((-1, 0, None))
            self._worker.join()

    def _work(self) -> None:
        while order := self._orders.get()[2]:
            key, entry = order
            with entry.lock:
                try:
                    if key in self._entries:
                        self._fill(key, entry, entry.recipe)
                except Exception:
                    # With no value, `take` makes it, and meets the error where it can be reported.
                    entry.value = entry.made_to = None
            entry.queued = False

    def _fill(self, key: Key, entry: _Entry[Recipe, Value], recipe: Recipe) -> None:
        if entry.made_to != recipe:
            entry.value = self._make(key, recipe, entry.value)
            entry.made_to = recipe
