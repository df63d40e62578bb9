"""Carries out a draw list as shapes, for SVG, PDF and pictures too large to make from pages."""

from __future__ import annotations

from collections.abc import Sequence

import pygame

from scroller.render.drawlist import Command
from scroller.render.painter import Painter
from scroller.render.pixels import new_surface
from scroller.render.vector.artwork import Artwork, trace
from scroller.render.vector.pixels import paint_band
from scroller.render.vector.scenery import BlankBank
from scroller.render.viewport import Viewport


class VectorPainter(Painter):
    """It needs a scene that takes its pages from `bank`, with sprites that were made within `outlining`."""

    def __init__(self) -> None:
        self.bank = BlankBank()
        self.artwork: Artwork
        """The last picture, as shapes."""

    @property
    def complete(self) -> bool:
        return True

    def prepare(self, commands: Sequence[Command], size: tuple[int, int]) -> bool:
        return True  # it keeps nothing from one picture to the next

    def paint(self, commands: Sequence[Command], size: tuple[int, int]) -> None:
        self.artwork = trace(commands, self.bank, Viewport(*size))

    def read(self) -> pygame.Surface:
        viewport = self.artwork.viewport
        picture = new_surface(viewport)
        pygame.surfarray.pixels2d(picture)[:] = paint_band(self.artwork, 0, viewport.height).T
        return picture

    def close(self) -> None:
        self.bank.close()
