"""Brings frames down to a GIF's 256 colours without bands in the sky, or grain that crawls.

Pillow's own dithering diffuses error, so all of it changes when anything moves. Here each colour is a fixed
weave of two from the palette, and the palette is kept for as long as it fits.
"""

from __future__ import annotations

from functools import cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_ENTRIES = {Image.Quantize.MEDIANCUT: 175, Image.Quantize.MAXCOVERAGE: 80}
"""The first way serves gradients, and the second rare colours. One entry is left to mean `unchanged`."""
_WEAVE = 8
_SAMPLE_STRIDE = 3
_WORN = 2.0
"""The palette is chosen anew once its error has grown by this factor."""
_GRAIN = 0.12
"""How much a weave's own contrast counts as error."""
_BATCH = 8192


@cache
def _thresholds(width: int, height: int) -> NDArray[np.uint32]:
    """Bayer's matrix, tiled."""
    cell = np.zeros((1, 1), np.uint32)
    while len(cell) < _WEAVE:
        cell = np.block([[4 * cell, 4 * cell + 2], [4 * cell + 3, 4 * cell + 1]])
    return np.tile(cell, (height // _WEAVE + 1, width // _WEAVE + 1))[:height, :width]


def _channels(colours: NDArray[np.uint32]) -> NDArray[np.uint8]:
    return colours.view(np.uint8).reshape(-1, 4)[:, :3]


class Ditherer:
    def __init__(self) -> None:
        self._palette = np.zeros((0, 3), np.float32)
        self._recipes = np.zeros(0, np.uint32)
        """Four bytes for each colour met so far: two palette entries, the second's share, and 1 + error."""
        self._fresh_error = 0.0

    def reduce(self, image: Image.Image) -> Image.Image:
        padded = np.frombuffer(image.tobytes("raw", "RGBX"), np.uint32)
        colours = padded.reshape(image.height, -1) & np.uint32(0xFFFFFF)
        if not len(self._palette) or _error(recipes := self._look_up(colours)) > self._fresh_error * _WORN:
            self._choose_palette(colours[::_SAMPLE_STRIDE, ::_SAMPLE_STRIDE])
            recipes = self._look_up(colours)
            self._fresh_error = _error(recipes)
        second = (recipes >> 16 & 0xFF) > _thresholds(*image.size)
        reduced = Image.fromarray(np.where(second, recipes >> 8, recipes).astype(np.uint8))
        reduced.putpalette(self._palette.astype(np.uint8).tobytes())
        return reduced

    def _choose_palette(self, sample: NDArray[np.uint32]) -> None:
        # Counting large areas for less leaves entries for the car, which is small and of many colours.
        colours, counts = np.unique(sample, return_counts=True)
        weighted = _channels(np.repeat(colours, np.sqrt(counts).astype(int)))
        row = Image.fromarray(weighted[None])
        palettes = [row.quantize(count, method, kmeans=20).getpalette() for method, count in _ENTRIES.items()]
        self._palette = np.concatenate([np.array(each, np.float32) for each in palettes]).reshape(-1, 3)
        self._recipes = np.zeros(1 << 24, np.uint32)

    def _look_up(self, colours: NDArray[np.uint32]) -> NDArray[np.uint32]:
        recipes = self._recipes[colours]
        unmet = recipes == 0
        new = np.unique(colours[unmet])
        for start in range(0, len(new), _BATCH):
            self._recipes[new[start : start + _BATCH]] = self._mix(new[start : start + _BATCH])
        recipes[unmet] = self._recipes[colours[unmet]]
        return recipes

    def _mix(self, colours: NDArray[np.uint32]) -> NDArray[np.uint32]:
        """The nearest entry, and whichever other best makes up what it lacks without being far from it."""
        wanted, palette, rows = _channels(colours).astype(np.float32), self._palette, np.arange(len(colours))
        distances = (wanted**2).sum(axis=1)[:, None] - 2 * wanted @ palette.T + (palette**2).sum(axis=1)
        first = distances.argmin(axis=1)
        nearest = distances[rows, first][:, None]
        apart = np.maximum(((palette[:, None] - palette) ** 2).sum(axis=2), 1)[first]
        along = (nearest + apart - distances) / 2
        shares = np.clip(along / apart, 0, 0.5)
        errors = nearest - shares * (2 * along - shares * apart) + _GRAIN * shares * (1 - shares) * apart
        second = errors.argmin(axis=1)
        share = np.rint(shares[rows, second] * _WEAVE**2)
        error = np.clip(errors[rows, second], 0, 254) + 1
        return np.stack([first, second, share, error], axis=1).astype(np.uint8).view(np.uint32)[:, 0]


def _error(recipes: NDArray[np.uint32]) -> float:
    """Weighted to the worst pixels, so that a coin coming into view gets its gold."""
    return float(np.square(recipes >> 24).mean())
