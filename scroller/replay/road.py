"""Measures the road that a replay stores."""

from __future__ import annotations

import threading
import time

import numpy as np

from scroller.replay import layout
from scroller.replay.table import Packed, Steps
from scroller.terrain.ground import Ground

_BLOCK_METRES = 256
_HEIGHTS_AT_ONCE = 32


class RoadMeasurer:
    """Measures each metre once, however often a growing run is saved. Any thread may use it."""

    def __init__(self, ground: Ground, seed: int) -> None:
        # A copy, since the frame's thread is using the world's own.
        self._height = Ground(ground.theme, seed, ground.plan).height
        self._blocks: dict[int, Steps] = {}
        self._lock = threading.Lock()

    def packed(self, metres: range) -> Packed:
        first, last = metres[0] // _BLOCK_METRES, metres[-1] // _BLOCK_METRES
        with self._lock:
            steps = np.hstack([self._block(number) for number in range(first, last + 1)])
        skipped = metres[0] - first * _BLOCK_METRES
        return layout.GROUND.pack(steps[:, skipped : skipped + len(metres)])

    def _block(self, number: int) -> Steps:
        if number not in self._blocks:
            heights = []
            for x in range(number * _BLOCK_METRES, (number + 1) * _BLOCK_METRES):
                heights.append(self._height(x))
                if not x % _HEIGHTS_AT_ONCE:
                    time.sleep(0)  # offers the GIL to the frame's thread
            self._blocks[number] = layout.GROUND.rounded(np.array([heights]))
        return self._blocks[number]
