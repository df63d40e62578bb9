"""`scroller theme preview`: the window's loop and its keys."""

from __future__ import annotations

import math
import secrets
import time
from collections.abc import Sequence
from typing import TypeVar

import pygame

from scroller.art.colour import rgba
from scroller.authoring.captions import draw_captions
from scroller.authoring.preview_state import PreviewState, View
from scroller.base.limits import FARTHEST
from scroller.base.maths import clamp
from scroller.game.input.inputs import is_shortcut
from scroller.game.window.display import Display
from scroller.render.drawlist import Fill, tint
from scroller.settings.actions import KEY_NAMES
from scroller.ui.ui_sprites import UiSprites

_Choice = TypeVar("_Choice")

_SCRUBS = {"right": (1, 0), "left": (-1, 0), "up": (0, 1), "down": (0, -1)}
_METRES_A_SECOND, _HOURS_A_SECOND = 30.0, 2.5
_HURRY = 8
_TAP_SECONDS = 0.1
"""A tap goes as far as holding the key for this long, so that even the briefest counts."""
_LOOK_SECONDS = 0.05
"""Between looks at the files."""
_SETTLING_FRAMES = 20
"""A painter may show a new colour a few frames late."""
_BLANK = tint(rgba("#201830"))


def _next(choices: Sequence[_Choice], now: _Choice, step: int = 1) -> _Choice:
    return choices[(choices.index(now) + step) % len(choices)]


class Preview:
    def __init__(self, display: Display, address: str, view: View) -> None:
        self.display, self.state = display, PreviewState(address, view, display.viewport)
        self.quitting = self._driving = self._captions_hidden = False
        self._held: set[str] = set()
        self._ui = UiSprites(display.viewport)
        self._drawn: object = None
        self._paints_owed = 0
        self._next_look = 0.0
        display.window.title = f"Scroller: {address}"
        self.state.reload()

    def run(self, seconds: float | None = None) -> None:
        clock, end = pygame.Clock(), time.perf_counter() + (math.inf if seconds is None else seconds)
        self.frame(0.0)
        while not self.quitting and time.perf_counter() < end:
            self.frame(min(clock.tick(60) / 1000, 0.1))

    def frame(self, seconds: float) -> None:
        state = self.state
        for event in pygame.event.get():
            self._handle(event)
        for name in self._held:
            self._scrub(name, seconds, pygame.key.get_mods())
        if time.perf_counter() > self._next_look:
            self._next_look = time.perf_counter() + _LOOK_SECONDS
            if state.watch.saved():
                state.reload()
                self._drawn = None
        state.viewport = self.display.viewport
        self._driving &= not state.fault
        if self._driving or self._drawn != (state.view, state.viewport):
            state.draw(seconds * self._driving)
            self._drawn, self._paints_owed = (state.view, state.viewport), _SETTLING_FRAMES
        if self._paints_owed or not self.display.painter.complete:
            self._paints_owed = max(self._paints_owed - 1, 0)
            self.paint()
            self.display.painter.present()

    def paint(self) -> None:
        picture, viewport = self.state.picture
        if self._ui.viewport != viewport:
            self._ui = UiSprites(viewport)
        commands = [*picture] or [Fill(0, 0, *viewport, _BLANK)]
        draw_captions(commands, self._ui, self.state, self._captions_hidden)
        self.display.painter.paint(commands, viewport)

    def _handle(self, event: pygame.Event) -> None:
        self.display.notice(event)
        self._paints_owed = max(self._paints_owed, event.type != pygame.MOUSEMOTION)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quitting = True
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
        elif event.type == pygame.KEYUP:
            self._held.discard(KEY_NAMES.get(event.scancode, ""))
        elif event.type == pygame.KEYDOWN and not is_shortcut(event):
            self._press(KEY_NAMES.get(event.scancode, ""), event.mod)

    def _press(self, name: str, modifiers: int) -> None:
        state, view = self.state, self.state.view
        match name:
            case "left" | "right" | "up" | "down":
                self._held.add(name)
                self._scrub(name, _TAP_SECONDS, modifiers)
            case "space":
                self._driving = not self._driving
            case "r":
                state.view = view._replace(seed=(state.seed + 1 + secrets.randbelow(9999)) % 10_000)
            case "w":
                state.view = view._replace(weather=_next(state.weathers, view.weather))
            case "leftbracket" | "rightbracket":
                step = 1 if name == "rightbracket" else -1
                state.view = view._replace(solo=_next([None, *state.layers], view.solo, step))
            case "a":
                state.view = view._replace(solo=None)
            case "p":
                state.view = view._replace(edges=not view.edges)
            case "c":
                state.view = view._replace(colliders=not view.colliders)
            case "home":
                state.view = view._replace(at=0.0, hour=None, seed=None)
            case "h":
                self._captions_hidden = not self._captions_hidden
            case "f11":
                self.display.toggle_fullscreen()
            case "escape" | "q":
                self.quitting = True

    def _scrub(self, name: str, seconds: float, modifiers: int) -> None:
        state, (along, later) = self.state, _SCRUBS[name]
        seconds *= _HURRY if modifiers & pygame.KMOD_SHIFT else 1
        if along:
            at = clamp(state.view.at + along * _METRES_A_SECOND * seconds, -FARTHEST, FARTHEST)
            state.view = state.view._replace(at=at)
        else:
            state.view = state.view._replace(hour=(state.hour + later * _HOURS_A_SECOND * seconds) % 24)
