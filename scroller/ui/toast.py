"""Short messages that show for a moment, one after another."""

from __future__ import annotations

import textwrap
from collections import deque

from scroller.art.colour import WHITE, rgba
from scroller.base.maths import clamp
from scroller.render.drawlist import Command, Pose, tint
from scroller.ui.ui_sprites import UiSprites

_FADE_SECONDS = 0.3
_SIZE, _LINE, _WIDEST_LINE, _MOST_LINES = 0.46, 0.66, 72, 5
_ROOM = 22
_PLATE = rgba("#140c24b8")


class Toast:
    def __init__(self) -> None:
        self.sources: list[deque[str]] = [deque()]
        """Queues of messages to show, which other threads may add to."""
        self.words, self._left = "", 0.0

    @property
    def showing(self) -> bool:
        return self._left > 0 or any(self.sources)

    def say(self, words: str, urgent: bool = False) -> None:
        """An `urgent` message takes the place of the one on show."""
        if urgent:
            self._start(words)
        else:
            self.sources[0].append(words)

    def update(self, seconds: float) -> None:
        self._left -= seconds
        if self._left <= 0:
            for source in self.sources:
                if source:
                    self._start(source.popleft())
                    break

    def draw(self, out: list[Command], ui: UiSprites, above: float = 0.0) -> None:
        if self._left <= 0:
            return
        opacity, unit, lines = clamp(self._left / _FADE_SECONDS), ui.unit, self._lines
        x, bottom = ui.viewport.width // 2, ui.viewport.height / unit - 0.5 - above
        width, height = (
            min(max(ui.width(line, _SIZE) for line in lines), _ROOM) + 1,
            len(lines) * _LINE + 0.36,
        )
        plate = ui.box(round(width * 2) / 2, height, 0.45)
        out.append(Pose(plate, x, round((bottom - height / 2) * unit), tint(_PLATE, opacity, step=8)))
        for index, line in enumerate(lines, 1):
            y = round((bottom - height + index * _LINE) * unit)
            out.append(Pose(ui.text(line, _SIZE, 0.5, _ROOM), x, y, tint(WHITE, opacity, step=16)))

    def _start(self, words: str) -> None:
        self.words, self._left = words, min(1.4 + len(words) * 0.05, 12)
        self._lines = textwrap.wrap(words, _WIDEST_LINE, max_lines=_MOST_LINES) or [""]
