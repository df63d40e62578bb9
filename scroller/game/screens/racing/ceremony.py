"""A medal or a trophy that drops into place, in a burst of light and confetti."""

from __future__ import annotations

import math

from scroller.art.colour import rgba
from scroller.art.noise import chance
from scroller.base.maths import clamp, smoothstep
from scroller.game.loop import Game
from scroller.render.drawlist import Command, Pose, tint
from scroller.theme.livery import Picture
from scroller.ui.medals import rays
from scroller.ui.menu_canvas import ACCENT, GOLD, GOOD, WHITE, MenuCanvas

_APPEARS, _LANDS, _ENDS = 0.2, 0.6, 2.4
"""Seconds from its beginning."""
_DROP = 2.5
_CONFETTI = 36
_COLOURS = tuple(map(rgba, (GOLD, WHITE, ACCENT, GOOD)))


class Ceremony:
    """It is drawn each frame over a menu, so the menu need not be composed again while it moves."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._age = _ENDS
        self._has_confetti = False
        self._canvas: MenuCanvas | None = None

    @property
    def is_moving(self) -> bool:
        return self._age < _ENDS

    def begin(self, has_confetti: bool) -> None:
        self._has_confetti = has_confetti
        self._age = 0.0

    def place(self, canvas: MenuCanvas, prize: Picture, glow: str, x: float, y: float, radius: float) -> None:
        """Call this from `compose`."""
        self._canvas = canvas
        self._x, self._y, self._radius = x, y, radius
        self._glow = rgba(glow)
        self._prize = canvas.ui.icon(prize, radius)
        self._rays = canvas.ui.icon(rays, radius * 1.7)

    def clear(self) -> None:
        """There is nothing to celebrate."""
        self._canvas = None
        self._age = _ENDS

    def update(self, seconds: float) -> None:
        if self._age < _LANDS <= self._age + seconds:
            self._game.speaker.play("achievement")
        self._age += seconds

    def draw(self, out: list[Command]) -> None:
        age = _ENDS if self._game.settings.reduced_motion else self._age
        if not (canvas := self._canvas) or age < _APPEARS:
            return
        if glow := smoothstep(_LANDS - 0.1, _LANDS + 0.2, age):
            out.append(Pose(self._rays, *canvas.pixel(self._x, self._y), tint(self._glow, glow, step=16)))
        fallen, since = clamp((age - _APPEARS) / (_LANDS - _APPEARS)), max(age - _LANDS, 0)
        bounce = 0.5 * abs(math.sin(since * 9)) * math.exp(-since * 6)
        place = canvas.pixel(self._x, self._y - _DROP * (1 - fallen**2) - bounce)
        out.append(Pose(self._prize, *place, tint(rgba(WHITE), clamp(fallen * 2), step=16)))
        if self._has_confetti and _LANDS < age < _ENDS:
            self._draw_confetti(out, canvas, since, smoothstep(_ENDS, _ENDS - 0.6, age))

    def _draw_confetti(self, out: list[Command], canvas: MenuCanvas, since: float, opacity: float) -> None:
        flakes = canvas.ui.box(0.22, 0.1, 0.04), canvas.ui.box(0.12, 0.2, 0.04)
        spread = self._radius * (1 - math.exp(-since * 4))  # the air soon stops each flake
        for number in range(_CONFETTI):
            angle, reach = math.tau * number / _CONFETTI, spread * (1 + 2 * chance(1, number))
            x = self._x + reach * math.cos(angle) + 0.15 * math.sin(since * 6 + number)
            y = self._y + reach * math.sin(angle) * 0.7 + since**2 * (0.5 + 0.6 * chance(2, number))
            flake = flakes[int(since * 8 + number) % 2]
            colour = tint(_COLOURS[number % len(_COLOURS)], opacity, step=32)
            out.append(Pose(flake, *canvas.pixel(x, y), colour))
