"""How one drive gives way to the next: the next theme's haze drifts in until it is ready, then a fade."""

from __future__ import annotations

import math

from scroller.art.colour import Colour, rgba, with_opacity
from scroller.base.maths import smoothstep
from scroller.game.views import Views
from scroller.render.drawlist import Command, FadingPicture, Fill, tint
from scroller.render.viewport import Viewport
from scroller.theme.light import light_at
from scroller.theme.theme import Theme

FADE_SECONDS = 0.45
_THICKEST_HAZE, _HAZE_SECONDS = 0.35, 0.12


class _LeavingScene:
    """The scene that fades out. It is moved on only when drawn, so it is free if a painter never asks."""

    def __init__(self, views: Views, haze: list[Command]) -> None:
        self.seconds_behind = 0.0
        self._views = views
        self._haze = haze

    def draw(self) -> list[Command]:
        if self.seconds_behind:
            self._views.advance(self.seconds_behind)
            self.seconds_behind = 0.0
        return [*self._views.draw(), *self._haze]


class Transition:
    def __init__(self) -> None:
        self._haze: Colour | None = None
        self._leaving: _LeavingScene | None = None
        self._haze_age = 0.0
        self._fade_age = 0.0

    @property
    def fading(self) -> bool:
        return self._leaving is not None

    def announce(self, theme: Theme, hour: float | None) -> None:
        """Answer at once, since the theme's pages may take a second."""
        light = light_at(theme.lights, theme.start_hour if hour is None else hour % 24)
        self._haze = with_opacity(rgba(light.haze), _THICKEST_HAZE)

    def fade_from(self, views: Views | None) -> None:
        """Begin to fade these out. With None, the new ones show at once."""
        self._leaving = None
        if views:
            self._leaving = _LeavingScene(views, self._haze_over(views.viewport))
        self._haze = None
        self._haze_age = self._fade_age = 0.0

    def advance(self, seconds: float, pace: float) -> None:
        if self._haze:
            self._haze_age += seconds
        if self._leaving:
            self._fade_age += seconds
            if self._fade_age >= FADE_SECONDS:
                self._leaving = None
            else:
                self._leaving.seconds_behind += seconds * pace

    def draw(self, out: list[Command], viewport: Viewport) -> None:
        if self._leaving:
            opacity = smoothstep(FADE_SECONDS, -FADE_SECONDS / 4, self._fade_age)
            out.append(FadingPicture(self._leaving.draw, opacity))
        out += self._haze_over(viewport)

    def _haze_over(self, viewport: Viewport) -> list[Command]:
        if self._haze is None:
            return []
        return [Fill(0, 0, *viewport, tint(self._haze, 1 - math.exp(-self._haze_age / _HAZE_SECONDS)))]
