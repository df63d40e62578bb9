"""A line of text that shows for a moment."""

from __future__ import annotations

from scroller.art.colour import WHITE
from scroller.art.noise import clamp
from scroller.view.drawlist import Command, Pose, tint
from scroller.view.ink import Ink

_FADE_SECONDS = 0.3


class Toast:
    def __init__(self) -> None:
        self.words, self._left = "", 0.0

    @property
    def showing(self) -> bool:
        return self._left > 0

    def say(self, words: str) -> None:
        self.words, self._left = words, 1.2 + len(words) * 0.05

    def update(self, seconds: float) -> None:
        self._left -= seconds

    def draw(self, out: list[Command], ink: Ink) -> None:
        if self.showing:
            size = min(0.55, 0.55 * 22 / ink.width(self.words, 0.55))
            colour = tint(WHITE, clamp(self._left / _FADE_SECONDS), step=16)
            out.append(
                Pose(ink.text(self.words, size, 0.5), ink.viewport.width // 2, round(3.4 * ink.unit), colour)
            )
