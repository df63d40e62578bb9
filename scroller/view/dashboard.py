"""What can be touched while driving: the pedals, the theme picker and the pause button."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

import pygame

from scroller.art.brush import Brush
from scroller.art.colour import WHITE, rgba
from scroller.art.noise import smoothstep
from scroller.sim.state import Controls
from scroller.view.drawlist import UNTINTED, Command, Pose, tint
from scroller.view.hud import MARGIN
from scroller.view.ink import Ink, rounded_box

_PEDAL_RADIUS = 1.05
_PEDAL_REACH = 5.0
"""A thumb anywhere this near a bottom corner is on the pedal."""
_LABEL = 0.42
_HINT_SECONDS = 7.0
_SHADE = rgba("#140c24")


def _pedal(facing: int, brush: Brush) -> None:
    brush.circle(0, 0, 1)
    brush.fill("#ffffff")
    brush.circle(0, 0, 0.94)
    brush.erase()
    brush.circle(0, 0, 0.94)
    brush.fill("#140c2470")
    for x in (-0.34, 0.06):
        brush.limb([(facing * x, 0.32), (facing * (x + 0.32), 0), (facing * x, -0.32)], 0.15)
        brush.circle(facing * (x + 0.32), 0, 0.075)
    brush.fill("#ffffff")


def _pause(brush: Brush) -> None:
    rounded_box(0.84, 0.84, 0.42, brush)
    brush.fill("#140c2448")
    for x in (-0.1, 0.1):
        brush.limb([(x, -0.13), (x, 0.13)], 0.1)
    brush.fill("#ffffff")


class Dashboard:
    def __init__(self, ink: Ink, themes: Sequence[str], hint: str) -> None:
        (width, height), unit = ink.viewport, ink.unit
        inset, reach = round((MARGIN + _PEDAL_RADIUS) * unit), _PEDAL_REACH * unit
        self._pedals = [
            Pose(ink.icon(partial(_pedal, facing), _PEDAL_RADIUS), x, height - inset)
            for facing, x in ((1, width - inset), (-1, inset))
        ]
        self._pedal_areas = [pygame.FRect(x, height - reach, reach, reach) for x in (width - reach, 0)]
        self._hint = Pose(ink.text(hint, 0.5, 0.5), width // 2, height - inset + round(0.18 * unit))

        row, right = round((MARGIN + 0.4) * unit), width / unit - MARGIN
        self._pause = Pose(ink.icon(_pause), round((right - 0.42) * unit), row)
        self._buttons = {"pause": pygame.FRect((right - 1) * unit, 0, (1 + MARGIN) * unit, 2 * row)}
        self._themes: list[tuple[Pose, Pose]] = []
        right -= 1.1
        for number, name in reversed(list(enumerate(themes, 1))):
            span = round(ink.width(name, _LABEL) + 0.8, 1)
            x = round((right - span / 2) * unit)
            label = Pose(ink.text(name, _LABEL, 0.5), x, row + round(_LABEL * 0.36 * unit))
            self._themes.insert(0, (Pose(ink.box(span, 0.84, 0.42), x, row, tint(_SHADE, 0.28)), label))
            self._buttons[f"theme_{number}"] = pygame.FRect((right - span) * unit, 0, span * unit, 2 * row)
            right -= span
        self._dim = tint(WHITE, 0.62)

    def button_at(self, x: float, y: float) -> str | None:
        return next((action for action, area in self._buttons.items() if area.collidepoint(x, y)), None)

    def pedals_at(self, x: float, y: float) -> tuple[bool, bool]:
        """Whether the point is on the gas, and on the brake."""
        gas, brake = self._pedal_areas
        return gas.collidepoint(x, y), brake.collidepoint(x, y)

    def draw(self, out: list[Command], controls: Controls, theme: int, seconds: float) -> None:
        newcomer = smoothstep(_HINT_SECONDS + 1, _HINT_SECONDS, seconds)
        for pedal, pressed in zip(self._pedals, (controls.gas, controls.brake), strict=True):
            out.append(Pose(*pedal[:3], tint(WHITE, max(0.26 + 0.4 * newcomer, 0.7 * pressed), step=8)))
        if newcomer:
            out.append(Pose(*self._hint[:3], tint(WHITE, newcomer, step=8)))
        out.append(self._pause)
        for index, (pill, label) in enumerate(self._themes):
            if index == theme:
                out.append(pill)
            out.append(Pose(*label[:3], UNTINTED if index == theme else self._dim))
