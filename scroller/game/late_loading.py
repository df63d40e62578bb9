"""Loads the code that the first frame does without, once that frame is on show."""

from __future__ import annotations

import gc
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future


class LateLoading:
    """Calls each of `loads` on another thread, and then `when_done` on the frame's.

    The frame's thread may need one of them sooner. It then calls it too, so each must bear that.
    """

    def __init__(
        self, loads: Sequence[Callable[[], object]], background: Executor, when_done: Callable[[], None]
    ) -> None:
        self._loads = loads
        self._background = background
        self._when_done = when_done
        self._is_first_frame = True
        self._loading: Future[None] | None = None

    def poll(self) -> bool:
        """Call it once a frame until it returns True."""
        if self._is_first_frame:
            self._is_first_frame = False
            return False
        self._loading = self._loading or self._background.submit(self._load_all)
        if not self._loading.done():
            return False
        self._loading.result()
        gc.freeze()  # modules last, and a collection that looked at them would take a frame's time
        self._when_done()
        return True

    def _load_all(self) -> None:
        for load in self._loads:
            load()
