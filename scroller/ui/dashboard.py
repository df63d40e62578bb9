"""What can be touched while driving: the pedals, the theme picker and the pause button."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import pygame

from scroller.art.brush import Brush
from scroller.art.colour import WHITE, rgba
from scroller.base.maths import smoothstep
from scroller.render.drawlist import UNTINTED, Command, Pose, tint
from scroller.sim.state import Controls
from scroller.theme.livery import Picture
from scroller.ui.hud import MARGIN
from scroller.ui.ui_sprites import UiSprites, rounded_box

_PEDAL_RADIUS = 1.05
_PEDAL_REACH = 5.0
"""A thumb anywhere this near a bottom corner is on the pedal."""
_STOREY = 2.4
_LABEL = 0.42
_HINT_SECONDS, _HINT_ROOM = 7.0, 17.5
_SCORE_REACH = 1.8
_SHADE = rgba("#140c24")


def _ring(brush: Brush) -> None:
    brush.circle(0, 0, 1)
    brush.fill("#ffffff")
    brush.circle(0, 0, 0.94)
    brush.erase()
    brush.circle(0, 0, 0.94)
    brush.fill("#140c2470")


def _pedal(facing: int, brush: Brush) -> None:
    _ring(brush)
    for x in (-0.34, 0.06):
        brush.limb([(facing * x, 0.32), (facing * (x + 0.32), 0), (facing * x, -0.32)], 0.15)
        brush.circle(facing * (x + 0.32), 0, 0.075)
    brush.fill("#ffffff")


def _fire(brush: Brush) -> None:
    _ring(brush)
    for x, y in ((-0.3, -0.12), (0, 0.12), (0.3, -0.12)):
        brush.limb([(x, y - 0.28), (x, y + 0.28)], 0.06, 0.17)
    brush.fill("#ffffff")


def _bomb(brush: Brush) -> None:
    _ring(brush)
    brush.circle(-0.05, -0.08, 0.36)
    brush.limb([(0.1, 0.15), (0.24, 0.38), (0.42, 0.42)], 0.16, 0.06)
    brush.fill("#ffffff")


def _pause(brush: Brush) -> None:
    rounded_box(0.84, 0.84, 0.42, brush)
    brush.fill("#140c2448")
    for x in (-0.1, 0.1):
        brush.limb([(x, -0.13), (x, 0.13)], 0.1)
    brush.fill("#ffffff")


_PICTURES: tuple[Picture, ...] = partial(_pedal, 1), partial(_pedal, -1), _fire, _bomb


class Dashboard:
    def __init__(self, ui: UiSprites, themes: Sequence[str], armed: bool, has_score: bool) -> None:
        """`armed` adds the triggers above the pedals, and `has_score` leaves room for a score."""
        self._ui = ui
        (width, height), unit = ui.viewport, ui.unit
        inset, reach = round((MARGIN + _PEDAL_RADIUS) * unit), _PEDAL_REACH * unit
        self._pedals: list[Pose] = []
        self._pedal_areas: list[pygame.FRect] = []
        storey = round(_STOREY * unit)
        for index, picture in enumerate(_PICTURES if armed else _PICTURES[:2]):
            # Gas on the right, and fire on the left, so that two thumbs can hold both.
            on_right, upper = index in (0, 3), index > 1
            x, y = width - inset if on_right else inset, height - inset - upper * storey
            self._pedals.append(Pose(ui.icon(picture, _PEDAL_RADIUS * (0.85 if upper else 1)), x, y))
            tall = storey if upper else inset + storey / 2 if armed else reach
            top = y - storey / 2 if upper else height - tall
            self._pedal_areas.append(pygame.FRect(width - reach if on_right else 0, top, reach, tall))
        self._hint_place = width // 2, height - inset + round(0.18 * unit)

        row, right = round((MARGIN + 0.4) * unit), width / unit - MARGIN
        self._pause = Pose(ui.icon(_pause), round((right - 0.42) * unit), row)
        self._buttons = {"pause": pygame.FRect((right - 1) * unit, 0, (1 + MARGIN) * unit, 2 * row)}
        self._themes: list[tuple[Pose, Pose]] = []
        right -= 1.1
        room = right - (width / unit / 2 + _SCORE_REACH if has_score else _PEDAL_REACH)
        if sum(ui.width(name, _LABEL) + 0.8 for name in themes) > room:
            themes = [str(number) for number, _ in enumerate(themes, 1)]  # their keys
        for number, name in reversed(list(enumerate(themes, 1))):
            span = round(ui.width(name, _LABEL) + 0.8, 1)
            x = round((right - span / 2) * unit)
            label = Pose(ui.edged(name, _LABEL, 0.5), x, row + round(_LABEL * 0.36 * unit))
            self._themes.insert(0, (Pose(ui.box(span, 0.84, 0.42), x, row, tint(_SHADE, 0.28)), label))
            self._buttons[f"theme_{number}"] = pygame.FRect((right - span) * unit, 0, span * unit, 2 * row)
            right -= span
        self._dim = tint(WHITE, 0.75)
        self._shown: tuple[object, list[Command]] = None, []

    def draw_seed(self, out: list[Command], seed: int, lower: bool) -> None:
        """`lower` leaves room for the gap to a ghost."""
        ui = self._ui
        place = (
            round(ui.viewport.width - MARGIN * ui.unit),
            round((MARGIN + (2.4 if lower else 1.5)) * ui.unit),
        )
        out.append(Pose(ui.edged(f"seed {seed}", 0.36, 1), *place, self._dim))

    def button_at(self, x: float, y: float) -> str | None:
        return next((action for action, area in self._buttons.items() if area.collidepoint(x, y)), None)

    def pedal_at(self, x: float, y: float) -> int | None:
        """Which field of `Controls` the point is on."""
        return next((index for index, area in enumerate(self._pedal_areas) if area.collidepoint(x, y)), None)

    def draw(self, out: list[Command], controls: Controls, theme: int, hint: str, seconds: float) -> None:
        newcomer = smoothstep(_HINT_SECONDS + 1, _HINT_SECONDS, seconds)
        if (facts := (controls, theme, hint, newcomer)) != self._shown[0]:
            self._shown = facts, self._poses(*facts)
        out += self._shown[1]

    def _poses(self, controls: Controls, theme: int, hint: str, newcomer: float) -> list[Command]:
        out: list[Command] = []
        for pedal, pressed in zip(self._pedals, controls, strict=False):
            out.append(Pose(*pedal[:3], tint(WHITE, max(0.26 + 0.4 * newcomer, 0.7 * pressed), step=8)))
        if newcomer:
            size = min(0.5, round(0.5 * _HINT_ROOM / self._ui.width(hint, 0.5), 2))
            out.append(
                Pose(
                    self._ui.edged(hint, size, 0.5, _HINT_ROOM),
                    *self._hint_place,
                    tint(WHITE, newcomer, step=8),
                )
            )
        out.append(self._pause)
        for index, (pill, label) in enumerate(self._themes):
            if index == theme:
                out.append(pill)
            out.append(Pose(*label[:3], UNTINTED if index == theme else self._dim))
        return out
