"""The lesson's words: a card that says what to do and with which control, and the button that skips it."""

from __future__ import annotations

from typing import NamedTuple

import pygame

from scroller.game.screens.drive.lesson_steps import DONE, STEPS, Step
from scroller.ui import icons, numbers
from scroller.ui.area import Area
from scroller.ui.key_caps import key_cap
from scroller.ui.menu_canvas import BODY, GOLD, GOOD, SMALL, WHITE, MenuCanvas
from scroller.ui.pedals import PICTURES
from scroller.ui.ui_sprites import INK

_CARD_WIDTH, _CARD_HEIGHT, _PADDING = 13.4, 3.3, 0.5
_PORTRAIT_DROP = 1.9
_HEADLINE, _CONTROL = 0.95, 1.35
_DOT_SPACING = 0.42
_GLASS = f"{INK}b8"


class Prompt(NamedTuple):
    step: Step
    sign_speed: float
    pedal: str
    key: str
    """The name of the pedal's key or button. It is empty for a player who uses the pedals on the screen."""


def draw_card(canvas: MenuCanvas, prompt: Prompt) -> None:
    top = canvas.safe.top + (_PORTRAIT_DROP if canvas.portrait else 0)
    card = Area(-_CARD_WIDTH / 2, top, _CARD_WIDTH, _CARD_HEIGHT)
    canvas.tile(card, _GLASS, 0.6)
    left = _draw_control(canvas, prompt, card) + _PADDING
    room, step = card.right - _PADDING - left, prompt.step
    canvas.text(step.headline, left, top + 0.95, _HEADLINE, room=room)
    canvas.text(step.note.format(speed=numbers.speed(prompt.sign_speed)), left, top + 1.95, BODY, room=room)
    for index in range(len(STEPS) - 1):
        colour = GOLD if index < STEPS.index(step) else WHITE if STEPS[index] is step else "#ffffff50"
        canvas.disc(left + 0.12 + index * _DOT_SPACING, top + 2.75, 0.22, colour)


def _draw_control(canvas: MenuCanvas, prompt: Prompt, card: Area) -> float:
    """Gives its right edge."""
    key = key_cap(canvas.ui, prompt.key, _CONTROL if len(prompt.key) < 6 else 0.9) if prompt.key else None
    width = max(key.width / canvas.ui.unit if key else 0, 2.0)
    x, y = card.left + _PADDING + width / 2, card.y - 0.35
    if not prompt.pedal:
        canvas.icon(icons.flag if prompt.step is DONE else icons.tick, x, card.y, GOOD, 2.6)
    else:
        if key:
            canvas.sprite(key, x, y)
        else:
            canvas.icon(PICTURES[prompt.pedal], x, y, size=0.9)
        canvas.text("Hold", x, card.bottom - 0.65, SMALL, 0.5)
    return x + width / 2


def draw_skip(canvas: MenuCanvas, key: str) -> pygame.FRect:
    """Gives the pixels in which it can be pressed."""
    cap = key_cap(canvas.ui, key, 0.7) if key else None
    lead = cap.width / canvas.ui.unit + 0.1 if cap else 0
    width = lead + canvas.ui.width("Skip", BODY) + 1
    button = Area(canvas.safe.right - width, canvas.safe.top, width, 1.1)
    canvas.pill(button, _GLASS)
    if cap:
        canvas.sprite(cap, button.left + 0.35 + lead / 2, button.y)
    canvas.text("Skip", button.left + 0.5 + lead, button.y)
    return canvas.area(button.x, button.y, button.width + 0.8, button.height + 0.8)
