"""Keeps what a painter makes from strips, and makes it ahead of need on a second thread."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable
from itertools import count
from queue import PriorityQueue
from typing import Generic, NamedTuple, TypeVar

Key = TypeVar("Key", bound=Hashable)
Recipe = TypeVar("Recipe")
Value = TypeVar("Value")

WORKER_THREAD = "background-cache"
"""The name of the background threads."""


_HURRY_FRAMES, MOST_STALE_FRAMES = 8, 30
"""After a value has been out of date for so many frames, its thread is hurried, and then not waited for."""


class _Made(NamedTuple, Generic[Recipe, Value]):
    """The two are replaced as one, so that no thread sees a value beside another's recipe."""

    recipe: Recipe
    value: Value


class _Entry(Generic[Recipe, Value]):
    """What was last made for one key, and the recipe that was last asked for."""

    __slots__ = ("last_used", "lock", "made", "queued", "recipe", "stale_frames")

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.made: _Made[Recipe, Value] | None = None
        self.lock = threading.Lock()
        """Held while the value is being made."""
        self.queued = False
        self.last_used = 0
        self.stale_frames = 0
        """How often in a row the same out-of-date value has been taken."""


class BackgroundCache(Generic[Key, Recipe, Value]):
    """Keeps a value for each key, and makes it again when its recipe changes.

    `make(key, recipe, last)` should spend its time in calls that release the GIL.
    With `background`, a changed recipe is made on the second thread while the last value is still given,
    though for no more than `MOST_STALE_FRAMES` or so, however busy that thread is.
    Without, every value is exact. Whatever goes unasked for is dropped after `keep` frames or so.
    """

    def __init__(
        self, make: Callable[[Key, Recipe, Value | None], Value], background: bool, keep: int = 4
    ) -> None:
        self._make = make
        self._keep = keep
        self._frame = 0
        self.on_waiting: Callable[[], None] = lambda: None
        """Called when `take` must wait for the second thread, or has been kept out of date by it."""
        self._last_overdue_frame = -1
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
        entry = self._ask(key, recipe)
        made = entry.made
        if made is None or made.recipe != recipe:
            if not self._worker:
                return None
            self._queue(key, entry)
        return made.value if made else None

    def peek(self, key: Key) -> Value | None:
        """What is ready now, with nothing ordered."""
        entry = self._entries.get(key)
        return made.value if entry and (made := entry.made) else None

    def prepare(self, key: Key, recipe: Recipe) -> bool:
        """Order a value if the key has none, and say whether it has. One in use keeps its own recipe."""
        entry = self._entries.get(key)
        return self.order(key, entry.recipe if entry else recipe) is not None

    def take(self, key: Key, recipe: Recipe) -> Value:
        """The key's value, which may be out of date. If there is none, it is made or waited for."""
        entry = self._ask(key, recipe)
        if made := entry.made:
            if made.recipe == recipe:
                entry.stale_frames = 0
                return made.value
            if self._worker and not self._is_overdue(entry):
                self._last_stale_frame = self._frame
                self._queue(key, entry)
                return made.value
        if not entry.lock.acquire(blocking=False):
            self.on_waiting()
            entry.lock.acquire()
        try:
            return self._fill(key, entry)
        finally:
            entry.lock.release()

    def copy_keys(self, renamed: Callable[[Key], Key]) -> None:
        """Give each value a second key too, under which it then has a recipe of its own."""
        for key, entry in list(self._entries.items()):
            if (made := entry.made) and (other := renamed(key)) != key:
                self._ask(other, made.recipe).made = made

    def end_frame(self) -> None:
        self._frame += 1
        if self._frame % self._keep == 0:
            oldest = self._frame - self._keep
            for key in [key for key, entry in self._entries.items() if entry.last_used < oldest]:
                del self._entries[key]

    def close(self) -> None:
        self._entries.clear()
        if self._worker:
            self._orders.put((-1, 0, None))
            self._worker.join()

    def _ask(self, key: Key, recipe: Recipe) -> _Entry[Recipe, Value]:
        entry = self._entries.get(key) or self._entries.setdefault(key, _Entry(recipe))
        entry.recipe, entry.last_used = recipe, self._frame
        return entry

    def _queue(self, key: Key, entry: _Entry[Recipe, Value]) -> None:
        if not entry.queued:
            entry.queued = True
            # What is missing comes before what is only out of date.
            self._orders.put((entry.made is not None, next(self._order_numbers), (key, entry)))

    def _is_overdue(self, entry: _Entry[Recipe, Value]) -> bool:
        """Count a stale frame, and say whether to make the value now. That is done for one key a frame."""
        entry.stale_frames += 1
        if entry.stale_frames > _HURRY_FRAMES:
            self.on_waiting()
        if entry.stale_frames <= MOST_STALE_FRAMES or self._last_overdue_frame == self._frame:
            return False
        self._last_overdue_frame = self._frame
        return True

    def _work(self) -> None:
        while order := self._orders.get()[2]:
            key, entry = order
            with entry.lock:
                try:
                    if self._entries.get(key) is entry:
                        self._fill(key, entry)
                except Exception:
                    # With no value, `take` makes it, and meets the error where it can be reported.
                    entry.made = None
            entry.queued = False
            del order, key, entry  # or the last value would be kept for as long as the thread is idle

    def _fill(self, key: Key, entry: _Entry[Recipe, Value]) -> Value:
        recipe, last = entry.recipe, entry.made
        if last and last.recipe == recipe:
            return last.value
        value = self._make(key, recipe, last.value if last else None)
        if not last or last.recipe != entry.recipe:  # the last may be wanted again by now
            entry.made, entry.stale_frames = _Made(recipe, value), 0
        return value
