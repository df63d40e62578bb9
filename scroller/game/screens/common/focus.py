"""Where the arrow keys take a menu's focus."""

from __future__ import annotations

from collections.abc import Mapping

import pygame

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_OVERLAP = 3
"""Pixels by which neighbours may overlap through rounding."""


def neighbour(areas: Mapping[int, pygame.FRect], here: pygame.FRect, direction: str) -> int | None:
    """The nearest area that way, or failing that, round at the far side.

    Up and down take the next row. Left and right keep to the row while it lasts.
    """
    across, down = DIRECTIONS[direction]

    def remoteness(index: int) -> tuple[bool, bool, float, float]:
        area = areas[index]
        x, y = area.centerx - here.centerx, area.centery - here.centery
        clear_x = abs(x) - (area.width + here.width) / 2
        clear_y = abs(y) - (area.height + here.height) / 2
        if across:
            out_of_line = clear_y > -_OVERLAP
            return x * across < 0, out_of_line, x * across + (2 * abs(y) if out_of_line else 0), abs(y)
        gap = y * down - (area.height + here.height) / 2
        return y * down < 0, False, gap + max(clear_x, 0) * 0.5 + abs(x) * 0.02, abs(x)

    def is_apart(area: pygame.FRect) -> bool:
        if across:
            return min(area.right, here.right) - max(area.left, here.left) < _OVERLAP
        return min(area.bottom, here.bottom) - max(area.top, here.top) < _OVERLAP

    return min((index for index, area in areas.items() if is_apart(area)), key=remoteness, default=None)
