"""The picture that the CPU painter fades out."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence

from scroller.render.drawlist import Command, FadingPicture
from scroller.render.pixels import Canvas, new_surface

_FRAME_SECONDS = 0.012
"""As much of a frame as painting both pictures may take."""
MOST_HELD_FRAMES = 2


class FadingFrame:
    """The pixels of a draw list's `FadingPicture`.

    With `may_hold`, a frame that has no time to paint them again shows the last ones.
    """

    def __init__(self, paint: Callable[[Sequence[Command], Canvas], None], may_hold: bool) -> None:
        self._paint = paint
        self._may_hold = may_hold
        self._canvas: Canvas | None = None
        self._source: object = None
        self._frame_start = self._last_seconds = 0.0
        self.held_frames = 0
        """How many frames old the pixels are."""

    def make_room(self, size: tuple[int, int]) -> Canvas:
        """Call this ahead of need, since fresh memory takes milliseconds to touch."""
        if self._canvas is None or self._canvas.pixels.get_size() != size:
            self._canvas = Canvas.on(new_surface(size))
            self._canvas.pixels.fill(0)
            self._last_seconds = 0.0
        return self._canvas

    def begin_frame(self, commands: Sequence[Command]) -> bool:
        """Say whether a fade begins with these commands."""
        self._frame_start = time.perf_counter()
        source = next((command.draw for command in commands if type(command) is FadingPicture), None)
        if source == self._source:
            return False
        self._source, self._last_seconds, self.held_frames = source, 0.0, 0
        if source is None:
            self._canvas = None
        return source is not None

    def paint(self, command: FadingPicture, canvas: Canvas) -> None:
        own, start = self.make_room(canvas.pixels.get_size()), time.perf_counter()
        is_late = self._last_seconds and start + self._last_seconds > self._frame_start + _FRAME_SECONDS
        if self._may_hold and is_late and self.held_frames < MOST_HELD_FRAMES:
            self.held_frames += 1
        else:
            self._paint(command.draw(), own)
            self._last_seconds, self.held_frames = time.perf_counter() - start, 0
        canvas.context.identity_matrix()
        canvas.context.set_source_surface(own.context.get_target())
        canvas.context.paint_with_alpha(command.opacity)
