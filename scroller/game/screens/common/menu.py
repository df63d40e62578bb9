"""A screen of buttons and choices that works with keys, a gamepad, the mouse and a finger."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from scroller.game.input.inputs import Input, Pointer, Press
from scroller.game.screen import Screen
from scroller.game.session import Session
from scroller.modes.registry import MODES
from scroller.render.drawlist import Command
from scroller.ui.menu_canvas import ACCENT, FAINT, GOLD, LEFT, MUTED, RIGHT, WHITE, MenuCanvas
from scroller.ui.ui_sprites import UiSprites

ROW, ROW_HEIGHT, LABEL = 1.2, 1.04, 0.5
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Item(NamedTuple):
    """A button has `press`. A choice has `turn`, which takes -1 or 1."""

    label: str
    press: Callable[[], object] | None = None
    turn: Callable[[int], object] | None = None
    value: str = ""
    price: int | None = None


class _Placed(NamedTuple):
    item: Item
    area: pygame.FRect
    back_arrow: float
    """A pointer left of this column turns a choice backwards."""


class Menu(Screen):
    """A subclass says in `compose` what is on it. That runs when something changes, not every frame."""

    def __init__(self, session: Session) -> None:
        self.session, self.game = session, session.game
        self.focus = 0
        self.placed: list[_Placed] = []
        self._commands: list[Command] | None = None
        self._pressed: int | None = None

    def compose(self, canvas: MenuCanvas) -> None:
        raise NotImplementedError

    def back(self) -> None:
        self.session.back()

    def act(self, action: str) -> bool:
        """Carry out a key's own meaning, if it has one here."""
        return False

    def paid(self, enough: bool) -> bool:
        """Let the player hear whether a purchase went through."""
        self.game.speaker.play("purchase" if enough else "refused")
        if not enough:
            paying = " or ".join(name for name, mode in MODES.items() if mode.pays_coins)
            self.game.toast.say(f"Not enough coins. Earn more in a {paying}.", urgent=True)
        return enough

    def refresh(self) -> None:
        self._commands = None

    def lay_out(self, ui: UiSprites) -> None:
        self.refresh()

    def enter(self) -> None:
        self._pressed = None
        self.pace = float(self.session.over_title)  # a run stands still behind any menu
        self.refresh()

    def claims(self, press: Press) -> bool:
        return bool(press.menu)

    def action_of(self, press: Press) -> str:
        """A menu's keys are its own, whatever they are bound to at the wheel."""
        return "" if press.key and press.menu else press.action

    def draw(self, out: list[Command]) -> None:
        out += self._composed()

    def handle(self, happening: Input) -> None:
        self._composed()
        if isinstance(happening, Pointer):
            self._point(happening)
        elif isinstance(happening, Press):
            if not self.act(self.action_of(happening)):
                self._press(happening.menu)
            self.refresh()

    def column(self, canvas: MenuCanvas, items: Sequence[Item], x: float, top: float, width: float) -> None:
        """`top` is the middle of the first."""
        for index, item in enumerate(items):
            self.place(canvas, item, x, top + index * ROW, width)

    def place(self, canvas: MenuCanvas, item: Item, x: float, y: float, width: float) -> None:
        focused = len(self.placed) == self.focus
        canvas.box(x, y, width, ROW_HEIGHT, ACCENT if focused else FAINT)
        left, right, middle = x - width / 2 + 0.5, x + width / 2 - 0.5, x
        if item.turn or item.value or item.price is not None:
            start = left + canvas.text(
                item.label, left, y, LABEL, 0, WHITE if focused else MUTED, width * 0.55
            )
            if item.turn:
                start = max(start + 0.5, x - width * 0.15)
                middle = (start + right) / 2
                canvas.icon(LEFT, start, y)
                canvas.icon(RIGHT, right, y)
                canvas.text(item.value, middle, y, LABEL, 0.5, room=right - start - 0.7)
            elif item.price is not None:
                affordable = item.price <= self.session.store.profile.coins
                canvas.coins(
                    item.price, right, y, colour=(WHITE if focused else GOLD) if affordable else MUTED
                )
            else:
                canvas.text(item.value, right, y, LABEL, 1, room=right - start - 0.3)
        else:
            canvas.text(item.label, x, y, LABEL, 0.5, room=width - 0.6)
        self.placed.append(_Placed(item, canvas.area(x, y, width, ROW), canvas.pixel(middle, y)[0]))

    def _composed(self) -> list[Command]:
        while self._commands is None:
            canvas, self.placed = MenuCanvas(self.game.ui), []
            self.compose(canvas)
            if self.focus < len(self.placed):
                self._commands = canvas.commands
            self.focus = min(self.focus, len(self.placed) - 1)
        return self._commands

    def _press(self, meaning: str) -> None:
        item = self.placed[self.focus].item
        if meaning == "back":
            self.back()
        elif meaning == "confirm":
            self._use(item, 1)
        elif meaning in ("left", "right") and item.turn:
            self._use(item, _DIRECTIONS[meaning][0])
        elif meaning in _DIRECTIONS:
            self._move(*_DIRECTIONS[meaning])

    def _use(self, item: Item, way: int) -> None:
        self.game.speaker.click()
        if item.turn:
            item.turn(way)
        elif item.press:
            item.press()

    def _move(self, across: int, down: int) -> None:
        """To the nearest item that way, or round to the far side if there is none."""
        here = self.placed[self.focus].area

        def remoteness(index: int) -> tuple[bool, bool, float, float]:
            area = self.placed[index].area
            x, y = area.centerx - here.centerx, area.centery - here.centery
            along, aside = x * across + y * down, abs(x * down + y * across)
            if across:
                return aside > 1, along < 1, along, aside
            return abs(along) < 1, along < 1, round(along), aside

        nearest = min(range(len(self.placed)), key=remoteness)
        if nearest != self.focus and not remoteness(nearest)[0]:
            self.focus = nearest
            self.game.speaker.click()

    def _point(self, pointer: Pointer) -> None:
        hits = (
            index for index, each in enumerate(self.placed) if each.area.collidepoint(pointer.x, pointer.y)
        )
        under = next(hits, None)
        if under is not None and under != self.focus:
            self.focus = under
            self.refresh()
        # Only a press that began here counts, so that a thumb lifted from a pedal presses nothing.
        if pointer.phase == "down":
            self._pressed = under
        elif pointer.phase == "up" and under is not None and under == self._pressed:
            self._pressed = None
            self._use(self.placed[under].item, -1 if pointer.x < self.placed[under].back_arrow else 1)
            self.refresh()
