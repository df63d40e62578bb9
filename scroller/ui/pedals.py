"""The pedals and triggers on the screen, for a mouse or for thumbs."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

import pygame

from scroller.art.brush import Brush
from scroller.art.colour import WHITE
from scroller.art.pen import Point
from scroller.render.drawlist import Command, Pose, tint
from scroller.sim.state import Controls
from scroller.theme.livery import Picture
from scroller.ui.hud import MARGIN
from scroller.ui.ui_sprites import UiSprites

_RADIUS, _PORTRAIT_RADIUS = 1.15, 1.6
_TRIGGER_SHARE = 0.72
"""A trigger's size, as a share of a pedal's."""
_REACH = 5.0
"""A thumb anywhere this near a bottom corner is on the pedal."""
_COASTING_BAND = 0.8
"""Metres to either side of the middle of the window, where a held pointer only fires."""


def _disc(brush: Brush) -> None:
    brush.circle(0, 0, 1)
    brush.fill("#140c2490")
    brush.circle(0, 0, 0.93)
    brush.context.set_source_rgb(1, 1, 1)
    brush.context.set_line_width(0.055)
    brush.context.stroke()


def _pedal(facing: int, brush: Brush) -> None:
    _disc(brush)
    for x in (-0.34, 0.06):
        brush.limb([(facing * x, 0.32), (facing * (x + 0.32), 0), (facing * x, -0.32)], 0.15)
        brush.circle(facing * (x + 0.32), 0, 0.075)
    brush.fill("#ffffff")


def _fire(brush: Brush) -> None:
    _disc(brush)
    for x, y in ((-0.3, -0.12), (0, 0.12), (0.3, -0.12)):
        brush.limb([(x, y - 0.28), (x, y + 0.28)], 0.06, 0.17)
    brush.fill("#ffffff")


def _bomb(brush: Brush) -> None:
    _disc(brush)
    brush.circle(-0.05, -0.08, 0.36)
    brush.limb([(0.1, 0.15), (0.24, 0.38), (0.42, 0.42)], 0.16, 0.06)
    brush.fill("#ffffff")


PICTURES: dict[str, Picture] = {
    "gas": partial(_pedal, 1),
    "brake": partial(_pedal, -1),
    "fire": _fire,
    "bomb": _bomb,
}
"""For each field of `Controls`, with a radius of 1."""


class Pedals:
    """Gas is in the right corner and brake in the left. `armed` adds the triggers."""

    def __init__(self, ui: UiSprites, armed: bool) -> None:
        (width, height), unit, is_portrait = ui.viewport, ui.unit, ui.viewport.is_portrait
        self.armed = armed
        self._middle, self._band = width / 2, _COASTING_BAND * unit
        self.radius = radius = _PORTRAIT_RADIUS if is_portrait else _RADIUS
        self.poses: dict[str, Pose] = {}
        self._areas: dict[str, pygame.FRect] = {}
        """A trigger's comes before that of the pedal which it overlaps."""
        self._last_pedals: dict[object, str] = {}
        inset, reach = round((MARGIN + radius) * unit), _REACH * unit
        apart = round((radius * (1 + _TRIGGER_SHARE) + 0.4) * unit)
        for pedal, trigger, inwards in (("gas", "bomb", -1), ("brake", "fire", 1)):
            x, y = width - inset if inwards < 0 else inset, height - inset
            self.poses[pedal] = Pose(ui.icon(PICTURES[pedal], radius), x, y)
            if armed:
                # In portrait, a trigger above its pedal would cover the car.
                place = (x + inwards * apart, y) if is_portrait else (x, y - apart)
                self.poses[trigger] = Pose(ui.icon(PICTURES[trigger], radius * _TRIGGER_SHARE), *place)
                side = (2 * radius * _TRIGGER_SHARE + 0.5) * unit
                self._areas[trigger] = pygame.FRect(place[0] - side / 2, place[1] - side / 2, side, side)
            self._areas[pedal] = pygame.FRect(
                width - reach if inwards < 0 else 0, height - reach, reach, reach
            )

    def control_at(self, x: float, y: float) -> str | None:
        """The name of the pedal or trigger that a point is on."""
        return next((name for name, area in self._areas.items() if area.collidepoint(x, y)), None)

    def held_by(self, pointers: Mapping[object, Point]) -> set[str]:
        """The controls that these pointers, all of them down, are working. Call it once a frame.

        When armed, one pointer can do everything: the whole of each side of the window is that side's pedal,
        the gun fires while it is down, and it keeps its pedal when it slides onto a trigger.
        """
        held, pedals = set[str](), dict[object, str]()
        for which, (x, y) in pointers.items():
            control = self.control_at(x, y)
            if self.armed:
                is_trigger = control in ("fire", "bomb")
                pedals[which] = self._last_pedals.get(which, "") if is_trigger else self._pedal_on_side(x)
                held |= {"fire", pedals[which]}
            held.add(control or "")
        self._last_pedals = pedals
        return held - {""}

    def draw(self, out: list[Command], controls: Controls, opacity: float) -> None:
        """`opacity` is that of those which are not pressed."""
        for name, pose in self.poses.items():
            strength = opacity + 0.35 * getattr(controls, name)
            out.append(pose._replace(tint=tint(WHITE, strength, step=8)))

    def _pedal_on_side(self, x: float) -> str:
        if abs(x - self._middle) < self._band:
            return ""
        return "gas" if x > self._middle else "brake"
