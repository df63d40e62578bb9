"""Hoofed animals in silhouette, which graze, look up and bound away. They face right, with their feet on y = 0."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from scroller.art import Pen, Point, lerp, smoothstep
from scroller_themes.library.outlines import toward

_HEAD_DOWN, _HEAD_UP = -0.95, 1.05
"""The neck's angle above level."""


@dataclass(frozen=True, kw_only=True)
class Grazer:
    """One species, about 1 m at the shoulder. Its methods that take a phase suit a `Cycle`."""

    headgear: Callable[[Pen], None] | None = None
    """Draws horns or antlers around the top of the head, with the muzzle to the right."""
    legs: float = 0.58
    girth: float = 0.42
    neck: float = 0.5

    def graze(self, pen: Pen, phase: float) -> None:
        """It nibbles, and lifts its head once in each cycle."""
        lifted = smoothstep(0.55, 0.68, phase) * smoothstep(1, 0.87, phase)
        nibble = 0.07 * math.sin(phase * math.tau * 5) * (1 - lifted)
        self._standing(pen, lerp(_HEAD_DOWN, _HEAD_UP * 0.7, lifted) + nibble)

    def alert(self, pen: Pen) -> None:
        self._standing(pen, _HEAD_UP)

    def bound(self, pen: Pen, phase: float) -> None:
        """Its legs are gathered at phase 0, and at full stretch halfway through."""
        stretch = -math.cos(phase * math.tau)
        with pen.at(0, 0, angle=0.16 * math.sin(phase * math.tau)):
            self._body(pen, 0.7)
            for late in (0, 0.28):
                self._leg(pen, 0.36, 0.45 + 0.65 * stretch - late, -0.75 + 0.6 * stretch)
                self._leg(pen, -0.4, -0.3 - 0.65 * stretch + late, -0.4)

    def _standing(self, pen: Pen, neck_angle: float) -> None:
        self._body(pen, neck_angle)
        for x, swing, knee in ((0.36, 0.12, -0.08), (0.33, -0.12, 0.04), (-0.4, -0.4, 0.36), (-0.36, -0.1, 0.3)):
            self._leg(pen, x, swing, knee)

    def _leg(self, pen: Pen, x: float, swing: float, knee_bend: float) -> None:
        hip: Point = x, self.legs + 0.14
        half = hip[1] * 0.54
        knee = toward(hip, swing - math.pi / 2, half)
        pen.limb([hip, knee], 0.22, 0.075)
        pen.limb([knee, toward(knee, swing + knee_bend - math.pi / 2, half)], 0.075, 0.055)

    def _body(self, pen: Pen, neck_angle: float) -> None:
        belly, back = self.legs, self.legs + self.girth
        pen.blob([(-0.56, belly + 0.06), (0.5, belly - 0.08), (0.56, back + 0.05), (0, back - 0.03), (-0.6, back)], 0.8)
        pen.blade((-0.5, back - 0.12), (-0.7, back + 0.02), 0.11)
        shoulder: Point = 0.38, belly + self.girth * 0.56
        poll = toward(shoulder, neck_angle, self.neck)
        pen.limb([shoulder, poll], self.girth * 0.8, 0.17)
        with pen.at(*poll, angle=neck_angle * 0.42 - 0.62):
            pen.limb([(0.03, 0.01), (0.29, -0.02)], 0.2, 0.1)
            pen.blade((-0.02, 0.04), (-0.2, 0.15), 0.09)
            if self.headgear:
                with pen.at(0.03, 0.07):
                    self.headgear(pen)
