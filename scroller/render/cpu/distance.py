"""The sky and the slow depths in front of it, which the CPU painter keeps merged in one picture."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import cairo
import pygame

from scroller.pages.strip import Strip
from scroller.render.cpu.occlusion import Occlusion, PlacedDepth
from scroller.render.pixels import Canvas, new_surface

_MOST_LAG = 1 / 120
"""How far a merged picture may be from the true one, as a share of the view's width."""


class FarDistance(NamedTuple):
    """All that the merged picture depends on. The depths are on whole pixels, so it often stays the same."""

    sky: cairo.ImageSurface
    sprites: list[tuple[pygame.Surface, tuple[int, int]]]
    depths: list[PlacedDepth]
    strips: list[tuple[Strip, ...]]
    floor: int
    """It is wanted down to this row."""

    def paint(self, canvas: Canvas, occlusion: Occlusion, pause: Callable[[], object] = lambda: None) -> None:
        layouts = [occlusion.lay_out(depth) for depth in reversed(self.depths)]
        pause()
        canvas.copy(self.sky, occlusion.open_boxes())
        canvas.pixels.fblits(self.sprites, pygame.BLEND_PREMULTIPLIED)
        for layout in reversed(layouts):
            pause()
            layout.paint(canvas)

    def is_close_to(self, other: FarDistance) -> bool:
        """Whether all the same strips are within a few pixels of the same places."""
        reach = self.sky.get_width() * _MOST_LAG
        if len(self.depths) != len(other.depths) or len(self.sprites) != len(other.sprites):
            return False
        for (_, x, y, _), strips, (_, other_x, other_y, _), others in zip(
            self.depths, self.strips, other.depths, other.strips, strict=True
        ):
            if others[0] in strips:
                x += strips.index(others[0]) * others[0].width
            elif strips[0] in others:
                other_x += others.index(strips[0]) * others[0].width
            else:
                return False
            if abs(x - other_x) + abs(y - other_y) > reach:
                return False
        return all(
            abs(one[1][0] - two[1][0]) <= reach for one, two in zip(self.sprites, other.sprites, strict=True)
        )


class MergedPicture(NamedTuple):
    """The far distance, painted."""

    distance: FarDistance
    canvas: Canvas
    spare: Canvas
    """For the next one, which is painted while this is on show."""

    @classmethod
    def of(
        cls, distance: FarDistance, last: MergedPicture | None, pause: Callable[[], object]
    ) -> MergedPicture:
        pause()
        size = distance.sky.get_width(), distance.sky.get_height()
        canvas, spare = (
            (last.spare, last.canvas) if last else (Canvas.on(new_surface(size)) for _ in range(2))
        )
        distance.paint(canvas, Occlusion((size[0], distance.floor)), pause)
        return cls(distance, canvas, spare)
