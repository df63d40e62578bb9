"""The things on a menu that can be worked."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import pygame

from scroller.theme.livery import Picture


class Item(NamedTuple):
    """A button has `press`. A choice has `turn`, which takes -1 or 1."""

    label: str
    press: Callable[[], object] | None = None
    turn: Callable[[int], object] | None = None
    value: str = ""
    price: int | None = None
    icon: Picture | None = None
    primary: bool = False
    """Whether it is the one thing that the screen invites the player to do."""
    is_on: bool | None = None
    """For a switch."""
    shows_label: bool = True
    """If not, its value stands alone."""
    on_focus: Callable[[], object] | None = None
    """Called when keys or a gamepad move the focus to it."""


class Placed(NamedTuple):
    item: Item
    area: pygame.FRect
    """In pixels."""
    back_arrow: float = 0.0
    """A pointer left of this column turns a choice backwards."""
    pointer_only: bool = False
