"""Turns the window's events into actions and pointers, and remembers what is held."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

import pygame

from scroller.game.input.gamepads import Gamepads
from scroller.game.window.display import Display
from scroller.settings.actions import KEY_NAMES, MENU_KEYS, TWO_PLAYER_ACTIONS

Device: TypeAlias = Literal["keys", "gamepad", "mouse", "touch"]
PointerPhase: TypeAlias = Literal["down", "move", "up"]


class Press(NamedTuple):
    """A key or button, with what it means while driving and what it means in a menu."""

    action: str = ""
    menu: str = ""
    key: str = ""
    """The key's position, if it was one."""
    pad: int | None = None
    """The gamepad's id, if it was on one."""

    def means(self, meaning: str) -> bool:
        return meaning in (self.action, self.menu)


class Pointer(NamedTuple):
    """The mouse or a finger, in the picture's pixels."""

    phase: PointerPhase
    x: float
    y: float


class WheelTurn(NamedTuple):
    """A turn of the mouse wheel."""

    turn: float


Input: TypeAlias = Press | Pointer | WheelTurn

_FINGER_PHASES: dict[int, PointerPhase] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}
_MOUSE_PHASES: dict[int, PointerPhase] = {
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
}
_MOUSE = "mouse"
_SHORTCUT_MODIFIERS = {
    "lalt": pygame.KMOD_LALT,
    "ralt": pygame.KMOD_RALT,
    "lgui": pygame.KMOD_LGUI,
    "rgui": pygame.KMOD_RGUI,
}


def is_shortcut(event: pygame.Event, bound: Collection[str] = ()) -> bool:
    """Whether a key went down with Alt or Cmd, and so is meant for the system.

    A modifier that is `bound` to an action is a game key like any other, and so makes no shortcuts.
    """
    if event.type != pygame.KEYDOWN or KEY_NAMES.get(event.scancode) in _SHORTCUT_MODIFIERS:
        return False
    held = getattr(event, "mod", 0)
    return any(held & flag for key, flag in _SHORTCUT_MODIFIERS.items() if key not in bound)


class Inputs:
    """Reads events, and knows which keys, buttons and pointers are down."""

    def __init__(self, display: Display, keys: Mapping[str, Sequence[str]]) -> None:
        self._display = display
        self.bind(keys)
        self.gamepads = Gamepads()
        self.device: Device = "keys"
        """The one that was pressed last."""
        self._held: dict[object, tuple[Press, float]] = {}
        self._marked: set[object] = set()
        self.pointers: dict[object, Pointer] = {}
        """Those that are down."""

    @property
    def on_gamepad(self) -> bool:
        """Whether hints should name a gamepad's buttons."""
        return self.device == "gamepad"

    def bind(self, keys: Mapping[str, Sequence[str]]) -> None:
        self._bound = {name for names in keys.values() for name in names}
        self._actions = {
            name: action
            for action, names in keys.items()
            if action not in TWO_PLAYER_ACTIONS
            for name in names
        }

    def held(self) -> Iterable[tuple[Press, float]]:
        """Every key and button that is down, and how far."""
        return self._held.values()

    def strength(self, meaning: str) -> float:
        """How far an action, or a menu direction, is held."""
        return max([level for press, level in self._held.values() if press.means(meaning)], default=0.0)

    def mark_held(self) -> None:
        """Leave what is held now out of `fresh_strength`, until it has been let go."""
        self._marked = set(self._held)

    def fresh_strength(self, meaning: str) -> float:
        """Like `strength`, for what has been pressed since `mark_held`."""
        fresh = (held for source, held in self._held.items() if source not in self._marked)
        return max([level for press, level in fresh if press.means(meaning)], default=0.0)

    def release_keys_and_pointers(self) -> None:
        """Let go of these on losing focus, as their releases would go unseen. A gamepad's are still seen."""
        for source, (press, _) in list(self._held.items()):
            if press.pad is None:
                self._hold(source, press, 0.0)
        self.pointers.clear()

    def read(self, event: pygame.Event) -> Input | None:
        if is_shortcut(event, self._bound):
            return None
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and (key := KEY_NAMES.get(event.scancode)):
            if event.type == pygame.KEYDOWN:
                self.device = "keys"
            press = Press(self._actions.get(key, ""), MENU_KEYS.get(key, ""), key)
            return self._hold(key, press, float(event.type == pygame.KEYDOWN))
        if event.type == pygame.MOUSEWHEEL:
            return WheelTurn(event.precise_y)
        if changes := self.gamepads.read(event):
            presses = [
                self._hold(source, Press(*meanings, pad=pad), level)
                for source, meanings, level, pad in changes
            ]
            press_made = next(filter(None, presses), None)
            if press_made:
                self.device = "gamepad"
            return press_made
        if phase := _FINGER_PHASES.get(event.type):
            if phase == "down":
                self.device = "touch"
            width, height = self._display.viewport
            finger = event.touch_id, event.finger_id
            return self._point(finger, Pointer(phase, event.x * width, event.y * height))
        if event.type == pygame.MOUSEMOTION and event.rel == (0, 0):
            return None  # a window has opened under a resting mouse, which chooses nothing
        # SDL repeats a touch as mouse events, which would count the finger twice.
        if (phase := _MOUSE_PHASES.get(event.type)) and not event.touch:
            return self._read_mouse(event, phase)
        return None

    def _read_mouse(self, event: pygame.Event, phase: PointerPhase) -> Input | None:
        button = getattr(event, "button", pygame.BUTTON_LEFT)
        if button not in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            return None
        if phase == "down":
            self.device = "mouse"
        if button == pygame.BUTTON_RIGHT:
            return self._hold((_MOUSE, button), Press("bomb"), float(phase == "down"))
        return self._point(_MOUSE, Pointer(phase, *self._display.to_pixels(event.pos)))

    def _hold(self, source: object, press: Press, level: float) -> Press | None:
        """Note how far down a control is. Returns the press at the moment that it passes half way."""
        _, before = self._held.pop(source, (press, 0.0))
        if level:
            self._held[source] = press, level
        else:
            self._marked.discard(source)
        return press if before <= 0.5 < level else None

    def _point(self, which: object, pointer: Pointer) -> Pointer:
        if pointer.phase == "up":
            self.pointers.pop(which, None)
        elif pointer.phase == "down" or which in self.pointers:
            self.pointers[which] = pointer
        return pointer
