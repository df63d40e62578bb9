"""A share of the picture for the CPU painter."""

from __future__ import annotations

import cairo
import pygame

from scroller.view.painters.pixels import as_cairo


class Lane:
    """Some rows of the picture, which one thread paints. It takes the whole picture's places."""

    def __init__(self, target: pygame.Surface, top: int, bottom: int) -> None:
        self.top, self.bottom, self.size = top, bottom, target.get_size()
        self.pixels = target.subsurface(0, 0, self.size[0], bottom)  # a view with a clip of its own
        self.pixels.set_clip((0, top, self.size[0], bottom - top))
        self.context = cairo.Context(as_cairo(target))
        self.context.set_antialias(cairo.ANTIALIAS_NONE)  # boxes that share an edge then share no pixel
        self._floor = -1

    def stop_at(self, floor: int) -> cairo.Context[cairo.ImageSurface]:
        """The context, painting no lower than `floor`."""
        context, floor = self.context, min(floor, self.bottom)
        if floor != self._floor:
            self._floor = floor
            context.identity_matrix()
            context.reset_clip()
            context.rectangle(0, self.top, self.size[0], max(floor - self.top, 0))
            context.clip()
        return context
