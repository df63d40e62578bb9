"""The thread that saves replays."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from scroller.base.errors import ScrollerError

_Result = TypeVar("_Result")


class _Failure(NamedTuple):
    message: str
    write: Callable[[], None]


class BackgroundWriter:
    """Does saves in order, tells the player of one that fails, and tries that again on closing."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._thread = ThreadPoolExecutor(1, "replays")
        self._failures: dict[object, _Failure] = {}

    def save(self, destination: object, write: Callable[[], None]) -> None:
        """Queue a save, and return at once. It supersedes a failed one to the same destination."""
        self._thread.submit(self._attempt, destination, write)

    def after_saves(self, read: Callable[[], _Result]) -> Future[_Result]:
        """Call `read` after every save that has been asked for so far, and before any other."""
        return self._thread.submit(read)

    def close(self) -> list[str]:
        """Wait for every save, and say why any could not be made."""
        self._thread.shutdown()
        for destination, failure in list(self._failures.items()):
            self._attempt(destination, failure.write)
        return [failure.message for failure in self._failures.values()]

    def _attempt(self, destination: object, write: Callable[[], None]) -> None:
        earlier = self._failures.pop(destination, None)
        try:
            write()
        except Exception as error:  # of any kind, since the thread would otherwise swallow it
            known = isinstance(error, ScrollerError)
            message = str(error) if known else f"The replay cannot be saved: {error!r}"
            self._failures[destination] = _Failure(message, write)
            if earlier is None or earlier.message != message:
                self._tell(message)
