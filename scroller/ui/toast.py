"""Short messages that show for a moment, one after another."""

from __future__ import annotations

from collections import deque

from scroller.art.colour import WHITE, rgba
from scroller.base.maths import clamp
from scroller.render.drawlist import Command, Pose, tint
from scroller.ui.menu_canvas import BODY, PANEL
from scroller.ui.ui_sprites import UiSprites

_FADE_SECONDS = 0.3
_LINE, _PADDING, _WIDEST, _MOST_LINES = 0.72, 0.6, 22.0, 7
_LONGEST = 360
"""Characters."""


class Toast:
    def __init__(self) -> None:
        self.sources: list[deque[str]] = [deque()]
        """Queues of messages to show, which other threads may add to."""
        self.words, self._left = "", 0.0
        self._wrapped_for: UiSprites | None = None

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
        bottom = ui.viewport.height - above * ui.unit
        ui = ui.for_menus
        opacity, unit, x = clamp(self._left / _FADE_SECONDS), ui.unit, ui.viewport.width // 2
        room = min(ui.viewport.width / unit - 2 * _PADDING - 0.8, _WIDEST)
        if self._wrapped_for is not ui:
            self._wrapped_for, self._lines = ui, ui.wrap(self._shown, BODY, room, _MOST_LINES) or [""]
        width = min(max(ui.width(line, BODY) for line in self._lines), room) + 2 * _PADDING
        height = len(self._lines) * _LINE + 0.44
        top = bottom / unit - 0.5 - height
        plate = ui.box(width, height, _PADDING)
        out.append(Pose(plate, x, round((top + height / 2) * unit), tint(rgba(PANEL), opacity, step=8)))
        for index, line in enumerate(self._lines, 1):
            y = round((top + index * _LINE + 0.04) * unit)
            out.append(Pose(ui.text(line, BODY, 0.5, room), x, y, tint(WHITE, opacity, step=16)))

    def _start(self, words: str) -> None:
        self.words, self._left = words, min(1.4 + len(words) * 0.05, 12)
        self._shown = words if len(words) <= _LONGEST else words[:_LONGEST] + "..."
        self._wrapped_for = None
