"""Lays depths' tiles out on the picture from the front to the back, leaving out what nearer ones hide."""

from __future__ import annotations

from math import floor
from typing import NamedTuple

import pygame

from scroller.pages.strip import NEVER
from scroller.render.cpu.tiles import Box, ColouredStrip
from scroller.render.drawlist import Tint
from scroller.render.pixels import Canvas, solid

_STEPS = 40
_STEPS_A_BOX = 4


class PlacedDepth(NamedTuple):
    """A depth's strips, the place of the first one's left edge and row 0, and their zoom."""

    strips: list[ColouredStrip]
    x: float
    y: float
    zoom: float


class DepthLayout(NamedTuple):
    """What shows of one depth. No two parts overlap."""

    blits: list[tuple[pygame.Surface, tuple[int, int], Box, int]]
    """For `Surface.blits`: a picture, its place, the part to use, and flags."""
    flats: dict[Tint, list[Box]]
    """The boxes to fill with each flat colour."""

    def paint(self, canvas: Canvas) -> None:
        for colour, boxes in self.flats.items():
            canvas.fill(solid(colour), boxes)
        canvas.pixels.blits(self.blits, False)


class Occlusion:
    """For each step across the picture, the row from which the depths laid out so far hide all behind."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._width, height = size
        self._step = -(-self._width // _STEPS)
        self._rows = [height] * -(-self._width // self._step)

    @property
    def floor(self) -> int:
        return max(self._rows)

    def lay_out(self, depth: PlacedDepth) -> DepthLayout:
        """Give what shows of the next depth back, and note what it hides."""
        strips, x, y, zoom = depth
        width, step, rows = self._width, self._step, self._rows
        layout = blits, flats = DepthLayout([], {})
        x, y = x + 0.5, y + 0.5  # so that `floor` rounds
        left = floor(x)
        own = [NEVER] * max(-(-left // step), 0)  # the same as `rows`, for this depth alone
        for coloured_zoom, columns, foot, _ in strips:
            stretch, boxes = zoom / coloured_zoom, list[Box]()
            for end, hiding, tiles in columns:
                right = floor(x + end * stretch)
                if right > 0 and left < width and left < right:
                    first, last = left // step if left > 0 else 0, (right - 1) // step + 1
                    hidden = max(rows[first:last])
                    for picture, flags, inset, upper, top, lower, bottom in tiles:
                        top += floor(y + upper * stretch)
                        if top >= hidden:
                            break
                        bottom += floor(y + lower * stretch)
                        if bottom > 0:
                            across, down = right - left - inset, (bottom if bottom < hidden else hidden) - top
                            if picture:
                                blits.append((picture, (left + inset, top), (0, 0, across, down), flags))
                            else:
                                boxes.append((left, top, across, down))
                    hiding = floor(y + hiding * stretch)
                    if first < len(own) and own[first] < hiding:
                        own[first] = hiding  # a step that two columns share is hidden only where both hide it
                    own += [hiding] * (last - len(own))
                left = right
            x += end * stretch
            if boxes:
                flats.setdefault(foot, []).extend(boxes)
        if left < width:
            del own[max(left // step, 0) :]
        rows[: len(own)] = [row if row < other else other for row, other in zip(own, rows, strict=False)]
        return layout

    def open_boxes(self) -> list[Box]:
        """Boxes that hold all that no depth hides."""
        step, rows = self._step, self._rows
        return [
            (first * step, 0, step * _STEPS_A_BOX, max(0, *rows[first : first + _STEPS_A_BOX]))
            for first in range(0, len(rows), _STEPS_A_BOX)
        ]
