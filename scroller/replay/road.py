"""Measures the road that a replay stores."""

from __future__ import annotations

import threading
import time
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scroller.replay import layout
from scroller.replay.pieces import PackedPiece, pack_piece
from scroller.replay.table import Packed, Steps
from scroller.terrain.ground import Ground

_BLOCK_METRES = 256
_HEIGHTS_AT_ONCE = 32


class PackedRoad(NamedTuple):
    heights: Packed
    pieces: Sequence[PackedPiece]


class _MeasuredPiece(NamedTuple):
    left: float
    right: float
    packed: PackedPiece | None


class RoadMeasurer:
    """Measures each metre and piece once, however often a growing run is saved. Any thread may use it."""

    def __init__(self, ground: Ground, seed: int) -> None:
        # A copy, since the frame's thread is using the world's own.
        self._ground = Ground(ground.theme, seed, ground.plan)
        self._blocks: dict[int, Steps] = {}
        self._pieces: dict[float, _MeasuredPiece] = {}
        self._lock = threading.Lock()

    def packed(self, metres: range) -> PackedRoad:
        first, last = metres[0] // _BLOCK_METRES, metres[-1] // _BLOCK_METRES
        with self._lock:
            steps = np.hstack([self._block(number) for number in range(first, last + 1)])
            pieces = self._pieces_on(metres)
        skipped = metres[0] - first * _BLOCK_METRES
        return PackedRoad(layout.GROUND.pack(steps[:, skipped : skipped + len(metres)]), pieces)

    def _pieces_on(self, metres: range) -> list[PackedPiece]:
        """In order, and as many as the reader takes."""
        pieces, room = [], layout.LARGEST_PIECES
        for _, (left, right, packed) in sorted(self._pieces.items()):
            if packed and left <= metres[-1] and right > metres[0] and packed.parts.rows <= room:
                pieces.append(packed)
                room -= packed.parts.rows
        return pieces

    def _block(self, number: int) -> Steps:
        if number not in self._blocks:
            metres = range(number * _BLOCK_METRES, (number + 1) * _BLOCK_METRES)
            heights = []
            for x in metres:
                heights.append(self._ground.height(x))
                if not x % _HEIGHTS_AT_ONCE:
                    time.sleep(0)  # offers the GIL to the frame's thread
            for piece in self._ground.features(metres.start, metres.stop):
                if piece.left not in self._pieces:
                    self._pieces[piece.left] = _MeasuredPiece(piece.left, piece.right, pack_piece(piece))
                    time.sleep(0)
            self._blocks[number] = layout.GROUND.rounded(np.array([heights]))
        return self._blocks[number]
