"""Turns the window's events into actions and pointers, and remembers what is held."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

import pygame

from scroller.app.actions import SCANCODES
from scroller.app.display import Display


class Press(NamedTuple):
    action: str


class Pointer(NamedTuple):
    """The mouse or a finger, in the picture's pixels."""

    phase: Literal["down", "move", "up"]
    x: float
    y: float


Input: TypeAlias = Press | Pointer

_FINGER_PHASES: dict[int, Literal["down", "move", "up"]] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}
_MOUSE_PHASES: dict[int, Literal["down", "move", "up"]] = {
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
}
_MOUSE = "mouse"


class Inputs:
    def __init__(self, display: Display, keys: Mapping[str, Sequence[str]]) -> None:
        self._display = display
        self._actions = {SCANCODES[name]: action for action, names in keys.items() for name in names}
        self._held: dict[int, str] = {}
        self.pointers: dict[object, Pointer] = {}
        """Those that are down."""

    def strength(self, action: str) -> float:
        return float(action in self._held.values())

    def release_all(self) -> None:
        self._held.clear()
        self.pointers.clear()

    def read(self, event: pygame.Event) -> Input | None:
        if event.type == pygame.KEYDOWN and (action := self._actions.get(event.scancode)):
            self._held[event.scancode] = action
            return Press(action)
        if event.type == pygame.KEYUP:
            self._held.pop(event.scancode, None)
        elif phase := _FINGER_PHASES.get(event.type):
            width, height = self._display.viewport
            return self._point(
                (event.touch_id, event.finger_id), Pointer(phase, event.x * width, event.y * height)
            )
        # SDL repeats a touch as mouse events, which would count the finger twice.
        elif (
            (phase := _MOUSE_PHASES.get(event.type)) and not event.touch and getattr(event, "button", 1) == 1
        ):
            return self._point(_MOUSE, Pointer(phase, *self._display.to_pixels(event.pos)))
        return None

    def _point(self, which: object, pointer: Pointer) -> Pointer:
        if pointer.phase == "up":
            self.pointers.pop(which, None)
        elif pointer.phase == "down" or which in self.pointers:
            self.pointers[which] = pointer
        return pointer
