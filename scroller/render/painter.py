"""What every painter does: the GPU's, the CPU's and the vector one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

import pygame

from scroller.render.drawlist import Command


class Painter(Protocol):
    """Turns a draw list into a picture. `size` is the size, in pixels, that the list was written for."""

    @property
    def complete(self) -> bool:
        """Whether the last picture is final. If not, painting the same commands again will improve it."""
        ...

    def prepare(self, commands: Sequence[Command], size: tuple[int, int]) -> bool:
        """Do some of the work for these ahead of time, and say whether there is no more to wait for."""
        ...

    def paint(self, commands: Sequence[Command], size: tuple[int, int]) -> None:
        """Paint a new picture in place of the last."""
        ...

    def read(self) -> pygame.Surface:
        """The last picture's pixels. Copy them to keep them past the next `paint`."""
        ...

    def close(self) -> None:
        """Stop any threads, and free what was kept from one picture to the next."""
        ...


class WindowPainter(Painter, Protocol):
    """A painter whose pictures go to a window. One of another size is scaled to cover it."""

    @property
    def size(self) -> tuple[int, int]:
        """The window's size in pixels, which on a HiDPI screen are more than its points."""
        ...

    def present(self) -> None:
        """Show the last picture."""
        ...
