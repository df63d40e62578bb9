"""The picture that the CPU painter fades out."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import cairo
import pygame

from scroller.render.drawlist import Command, FadingPicture
from scroller.render.pixels import Canvas, as_cairo


class FadingFrame:
    """The pixels of a draw list's `FadingPicture`.

    With `hold_still` they are the last frame before the fade, since painting two worlds would drop frames.
    """

    def __init__(self, paint: Callable[[Sequence[Command], Canvas], None], hold_still: bool) -> None:
        self.picture: cairo.ImageSurface | None = None
        self._paint = paint
        self._hold_still = hold_still
        self._surface: pygame.Surface | None = None
        self._held_for: object = None

    def update(self, commands: Sequence[Command], target: pygame.Surface) -> None:
        """Call this before each frame, while `target` still shows the last."""
        if self._hold_still and (self._surface is None or self._surface.get_size() != target.get_size()):
            self._surface = target.copy()  # ahead of need, since fresh memory takes milliseconds to touch
        fading = next((command for command in commands if type(command) is FadingPicture), None)
        if fading is None:
            self.picture = self._held_for = None
        elif self._surface is None:
            canvas = Canvas.on(target.copy())
            self._paint(fading.draw(), canvas)
            self.picture = canvas.context.get_target()
        elif self._held_for != fading.draw:
            self._surface.blit(target, (0, 0))
            self.picture = as_cairo(self._surface)
            self._held_for = fading.draw
