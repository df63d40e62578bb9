"""Brings frames down to a GIF's 256 colours without bands in the sky, or grain that crawls.

Pillow's own dithering diffuses error, so all of it changes when anything moves. Here each colour is a fixed
pattern of two from the palette, and the palette is kept for as long as it fits.
"""

from __future__ import annotations

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_PALETTE_ENTRIES = {Image.Quantize.MEDIANCUT: 175, Image.Quantize.MAXCOVERAGE: 80}
"""The first method serves gradients, and the second rare colours. One entry is left to mean `unchanged`."""
_PATTERN_SIZE = 8
_SAMPLE_STRIDE = 3
_MOST_ERROR_GROWTH = 2.0
"""The palette is chosen anew once its error has grown by this factor."""
_CONTRAST_WEIGHT = 0.12
"""How much a pattern's own contrast counts as error."""
_BATCH = 8192


@cache
def _thresholds(width: int, height: int) -> NDArray[np.uint32]:
    """Bayer's matrix, tiled."""
    cell = np.zeros((1, 1), np.uint32)
    while len(cell) < _PATTERN_SIZE:
        cell = np.block([[4 * cell, 4 * cell + 2], [4 * cell + 3, 4 * cell + 1]])
    return np.tile(cell, (height // _PATTERN_SIZE + 1, width // _PATTERN_SIZE + 1))[:height, :width]


def _channels(colours: NDArray[np.uint32]) -> NDArray[np.uint8]:
    return colours.view(np.uint8).reshape(-1, 4)[:, :3]


class Ditherer:
    """Reduces the frames of one clip, in order, to a palette."""

    def __init__(self) -> None:
        self._palette = np.zeros((0, 3), np.float32)
        self._known_mixes = np.zeros(0, np.uint32)
        """Four bytes for each colour met so far: two palette entries, the second's share, and 1 + error."""
        self._fresh_error = 0.0

    def reduce(self, image: Image.Image) -> Image.Image:
        padded = np.frombuffer(image.tobytes("raw", "RGBX"), np.uint32)
        colours = padded.reshape(image.height, -1) & np.uint32(0xFFFFFF)
        most_error = self._fresh_error * _MOST_ERROR_GROWTH
        if not len(self._palette) or _error(mixes := self._look_up(colours)) > most_error:
            self._choose_palette(colours[::_SAMPLE_STRIDE, ::_SAMPLE_STRIDE])
            mixes = self._look_up(colours)
            self._fresh_error = _error(mixes)
        second = (mixes >> 16 & 0xFF) > _thresholds(*image.size)
        reduced = Image.fromarray(np.where(second, mixes >> 8, mixes).astype(np.uint8))
        reduced.putpalette(self._palette.astype(np.uint8).tobytes())
        return reduced

    def _choose_palette(self, sample: NDArray[np.uint32]) -> None:
        # Counting large areas for less leaves entries for the car, which is small and of many colours.
        colours, counts = np.unique(sample, return_counts=True)
        weighted = _channels(np.repeat(colours, np.sqrt(counts).astype(int)))
        row = Image.fromarray(weighted[None])
        palettes = [
            row.quantize(count, method, kmeans=20).getpalette() for method, count in _PALETTE_ENTRIES.items()
        ]
        self._palette = np.concatenate([np.array(each, np.float32) for each in palettes]).reshape(-1, 3)
        self._known_mixes = np.zeros(1 << 24, np.uint32)

    def _look_up(self, colours: NDArray[np.uint32]) -> NDArray[np.uint32]:
        mixes = self._known_mixes[colours]
        unknown = mixes == 0
        new = np.unique(colours[unknown])
        for start in range(0, len(new), _BATCH):
            batch = new[start : start + _BATCH]
            self._known_mixes[batch] = self._mix(batch)
        mixes[unknown] = self._known_mixes[colours[unknown]]
        return mixes

    def _mix(self, colours: NDArray[np.uint32]) -> NDArray[np.uint32]:
        """The nearest entry, and whichever other best makes up what it lacks without being far from it."""
        wanted = _channels(colours).astype(np.float32)
        palette = self._palette
        rows = np.arange(len(colours))
        distances = (wanted**2).sum(axis=1)[:, None] - 2 * wanted @ palette.T + (palette**2).sum(axis=1)
        first = distances.argmin(axis=1)
        nearest = distances[rows, first][:, None]
        apart = np.maximum(((palette[:, None] - palette) ** 2).sum(axis=2), 1)[first]
        along = (nearest + apart - distances) / 2
        shares = np.clip(along / apart, 0, 0.5)
        errors = (
            nearest - shares * (2 * along - shares * apart) + _CONTRAST_WEIGHT * shares * (1 - shares) * apart
        )
        second = errors.argmin(axis=1)
        share = np.rint(shares[rows, second] * _PATTERN_SIZE**2)
        error = np.clip(errors[rows, second], 0, 254) + 1
        return np.stack([first, second, share, error], axis=1).astype(np.uint8).view(np.uint32)[:, 0]


def _error(mixes: NDArray[np.uint32]) -> float:
    """A frame's error, weighted to the worst pixels so that a coin coming into view gets its gold."""
    return float(np.square(mixes >> 24).mean())
