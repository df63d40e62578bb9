"""What several screens share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from scroller.game.session import Session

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


def turned(choices: Sequence[Choice], now: Choice, way: int) -> Choice:
    return choices[(choices.index(now) + way) % len(choices)]


def key_label(key: str) -> str:
    return _KEY_LABELS.get(key, key.replace("kp_", "keypad ").capitalize())


def control_label(session: Session, action: str) -> str:
    """The key or button for an action, on whichever was used last."""
    if session.game.inputs.on_gamepad:
        return _BUTTON_LABELS[action]
    return next(map(key_label, session.game.settings.keys[action]), "?")
