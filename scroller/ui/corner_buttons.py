"""The buttons in the top right corner while driving: pause, and either the world's picker or a retry."""

from __future__ import annotations

import pygame

from scroller.art.colour import rgba
from scroller.render.drawlist import Command, Pose, tint
from scroller.theme.livery import Picture
from scroller.ui import icons
from scroller.ui.hud import MARGIN
from scroller.ui.ui_sprites import UiSprites

GLASS = tint(rgba("#140c24"), 0.62)
"""Dark enough for white to be read on it in front of the sun."""
BUTTON, ROW = 1.0, MARGIN + 0.4
"""A button's height, and the middle of the row."""
_PORTRAIT_PICKER_ROW = 3.4
_PICKER_WIDTH, _LABEL, _GAP = 4.4, 0.44, 0.25
_LONGEST_NAME = 14


class CornerButtons:
    def __init__(self, ui: UiSprites, world: str | None, has_score: bool) -> None:
        """The picker shows the name of the present `world`. With none, a retry takes its place."""
        self._ui = ui
        self.commands: list[Command] = []
        self._areas: dict[str, pygame.FRect] = {}
        right = ui.viewport.width / ui.unit - MARGIN
        self._add_button("pause", icons.pause, right - BUTTON / 2)
        beside = right - BUTTON - _GAP
        if world is None:
            self._add_button("restart", icons.restart, beside - _GAP - BUTTON / 2)
        elif ui.viewport.is_portrait and has_score:
            self._add_picker(world, right, _PORTRAIT_PICKER_ROW)
        else:
            self._add_picker(world, beside, ROW)

    def action_at(self, x: float, y: float) -> str | None:
        return next((action for action, area in self._areas.items() if area.collidepoint(x, y)), None)

    def _add_button(self, action: str, icon: Picture, x: float) -> None:
        place = self._pixel(x, ROW)
        self.commands.append(Pose(self._ui.box(BUTTON, BUTTON, BUTTON / 2), *place, GLASS))
        self.commands.append(Pose(self._ui.icon(icon, 0.9), *place))
        self._add_area(action, x, ROW, BUTTON + 2 * _GAP)

    def _add_picker(self, world: str, right: float, y: float) -> None:
        """The name leads onward too, so only the left arrow goes back."""
        ui, middle, left = self._ui, right - _PICKER_WIDTH / 2, right - _PICKER_WIDTH
        name = world if len(world) <= _LONGEST_NAME else world[: _LONGEST_NAME - 1] + "..."
        label = ui.text(name, _LABEL, 0.5, _PICKER_WIDTH - 1.6)
        self.commands += (
            Pose(ui.box(_PICKER_WIDTH, BUTTON, BUTTON / 2), *self._pixel(middle, y), GLASS),
            Pose(ui.icon(icons.left, 0.8), *self._pixel(left + 0.45, y)),
            Pose(label, *self._pixel(middle, y + 0.36 * _LABEL)),
            Pose(ui.icon(icons.right, 0.8), *self._pixel(right - 0.45, y)),
        )
        self._add_area("previous_theme", left + 0.45, y, 1.5)
        self._add_area("next_theme", middle, y, _PICKER_WIDTH)

    def _add_area(self, action: str, x: float, y: float, width: float) -> None:
        height, unit = BUTTON + 0.8, self._ui.unit
        corner = self._pixel(x - width / 2, y - height / 2)
        self._areas[action] = pygame.FRect(corner, (width * unit, height * unit))

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self._ui.unit), round(y * self._ui.unit)
