"""What several screens share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from scroller.game.session import Session
from scroller.saves.achievements import Achievement, SavedMode
from scroller.ui.menu_canvas import GOLD, MUTED, WHITE, MenuCanvas

Choice = TypeVar("Choice")

_KEY_LABELS = {"escape": "Esc", "return": "Enter", "minus": "-", "equals": "="}
_BUTTON_LABELS = {
    "gas": "RT",
    "brake": "LT",
    "fire": "A",
    "bomb": "B",
    "restart": "Y",
    "next_theme": "RB",
    "pause": "Start",
}
_SMALLEST_FOR_TITLES = 17
"""Pixels a metre. Letters have stopped shrinking by then, and a goal has room for only one line of them."""


def turned(choices: Sequence[Choice], now: Choice, way: int) -> Choice:
    return choices[(choices.index(now) + way) % len(choices)]


def key_label(key: str) -> str:
    return _KEY_LABELS.get(key, key.replace("kp_", "keypad ").capitalize())


def control_label(session: Session, action: str) -> str:
    """The key or button for an action, on whichever was used last."""
    if session.game.inputs.on_gamepad:
        return _BUTTON_LABELS[action]
    return next(map(key_label, session.game.settings.keys[action]), "?")


def track_label(mode: str, theme: str, seed: int) -> str:
    return f"{mode.title()}, {theme}, seed {seed}"


def heading(canvas: MenuCanvas, session: Session, title: str, width: float, height: float) -> float:
    """A panel in the middle of the window, with a title and the purse. Gives the top of the room left."""
    canvas.box(0, 0, width, height)
    top = -height / 2 + 1.25
    canvas.text(title, -width / 2 + 0.9, top, 1, room=width - 5.5)
    canvas.coins(session.store.profile.coins, width / 2 - 0.9, top, 0.6)
    return top + 1.05


def achievement(
    canvas: MenuCanvas, each: Achievement, progress: float, left: float, y: float, width: float
) -> None:
    """About 1.4 m high, with its title at `y`."""
    done = progress >= 1
    colour = GOLD if done else WHITE
    if canvas.ui.unit < _SMALLEST_FOR_TITLES:
        canvas.text(each.description, left, y + 0.1, 0.46, colour=colour, room=width)
        reward_row = y + 0.9
        canvas.bar(left, reward_row, width - 2.3, progress)
    else:
        canvas.text(each.title, left, y, 0.46, colour=colour, room=width - 2.2)
        canvas.text(each.description, left, y + 0.62, 0.35, colour=MUTED, room=width)
        reward_row = y
        canvas.bar(left, y + 1.08, width, progress)
    if not done:
        canvas.coins(each.reward, left + width, reward_row, 0.4)


def goals(
    canvas: MenuCanvas, session: Session, mode: SavedMode, left: float, top: float, width: float
) -> None:
    """About 5.3 m high."""
    current = session.store.goals(mode)
    canvas.text("Goals" if current else "Every goal is met", left, top, 0.4, colour=MUTED)
    for index, (each, progress) in enumerate(current):
        achievement(canvas, each, progress, left, top + 0.8 + index * 1.6, width)
