"""How one drive gives way to the next: the next theme's haze drifts in until it is ready, then a fade."""

from __future__ import annotations

import math

from scroller.art.colour import Colour, rgba, with_opacity
from scroller.base.maths import smoothstep
from scroller.render.drawlist import Command, FadingPicture, Fill, tint
from scroller.render.viewport import Viewport
from scroller.scene.active_scene import ActiveScene
from scroller.theme.light import light_at
from scroller.theme.theme import Theme

FADE_SECONDS = 0.45
_THICKEST_HAZE, _HAZE_SECONDS = 0.35, 0.12


class Transition:
    """With `live`, the drive that fades out goes on moving. Without, the painter holds its last picture."""

    def __init__(self, live: bool) -> None:
        self._live = live
        self._haze: Colour | None = None
        self._leaving: tuple[ActiveScene, list[Command]] | None = None
        self._hazed = self._faded = 0.0
        self._fades = 0

    @property
    def fading(self) -> bool:
        return self._leaving is not None

    def announce(self, theme: Theme, hour: float | None) -> None:
        """Answer at once, since the theme's pages may take a second."""
        light = light_at(theme.lights, theme.start_hour if hour is None else hour % 24)
        self._haze = with_opacity(rgba(light.haze), _THICKEST_HAZE)

    def fade_from(self, active: ActiveScene | None) -> None:
        """None is a cut."""
        self._leaving = (active, self._haze_over(active.scene.scene_sprites.viewport)) if active else None
        self._haze, self._hazed, self._faded, self._fades = None, 0.0, 0.0, self._fades + 1

    def advance(self, seconds: float, pace: float) -> None:
        if self._haze:
            self._hazed += seconds
        if self._leaving:
            self._faded += seconds
            if self._faded >= FADE_SECONDS:
                self._leaving = None
            elif pace and self._live:
                self._leaving[0].advance(seconds * pace)

    def draw(self, out: list[Command], viewport: Viewport) -> None:
        if self._leaving:
            active, haze = self._leaving
            opacity = smoothstep(FADE_SECONDS, -FADE_SECONDS / 4, self._faded)
            out.append(
                FadingPicture([*active.scene.draw(), *haze] if self._live else (), opacity, self._fades)
            )
        out += self._haze_over(viewport)

    def _haze_over(self, viewport: Viewport) -> list[Command]:
        if self._haze is None:
            return []
        return [Fill(0, 0, *viewport, tint(self._haze, 1 - math.exp(-self._hazed / _HAZE_SECONDS)))]
