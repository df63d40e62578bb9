"""What follows from the player doing nothing: the pointer hides, and the screen may sleep."""

from __future__ import annotations

import math
import time
from collections.abc import Callable

import pygame

POINTER_SECONDS = 2.0
GAMEPAD_SECONDS = 60.0
"""The system may not count a gamepad as use, and would blank the screen the moment a long drive is paused."""
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class IdleWatch:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._mouse_used = clock()
        self._gamepad_used = -math.inf
        self._pointer_shown: bool | None = None
        self._sleep_allowed: bool | None = None

    def notice(self, event: pygame.Event) -> None:
        if event.type in _MOUSE_EVENTS:
            self._mouse_used = self._clock()
        elif event.type == pygame.CONTROLLERBUTTONDOWN:
            self._gamepad_used = self._clock()

    def update(self, playing: bool) -> None:
        """`playing` is whether a run or a replay is moving on the screen."""
        now = self._clock()
        if (shown := now < self._mouse_used + POINTER_SECONDS) != self._pointer_shown:
            self._pointer_shown = shown
            pygame.mouse.set_visible(shown)
        if (allowed := not playing and now > self._gamepad_used + GAMEPAD_SECONDS) != self._sleep_allowed:
            self._sleep_allowed = allowed
            pygame.display.set_allow_screensaver(allowed)
