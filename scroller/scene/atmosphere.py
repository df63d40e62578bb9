"""The light of one moment, and the colour that it gives to everything."""

from __future__ import annotations

import copy
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from scroller.art.colour import WHITE, Colour, ColourLike, mix, multiply, rgba, with_opacity
from scroller.base.maths import clamp, smoothstep
from scroller.base.theme_faults import drawing_for
from scroller.render.drawlist import Tint, tint
from scroller.theme.air import Particles, Weather
from scroller.theme.layers import Depth
from scroller.theme.light import SUNRISE, SUNSET, Light, blend, during, light_at
from scroller.theme.theme import Theme

_SPRITE_TINT_STEP = 3
_CAVE_LIGHT, _SHELTER_STEPS = "#706c8c", 10


class Orbit(NamedTuple):
    """Which of the sun and moon is up, and how far it has gone from rising (0) to setting (1)."""

    is_sun: bool
    progress: float

    @classmethod
    def at(cls, hour: float) -> Orbit:
        since, day = (hour - SUNRISE) % 24, SUNSET - SUNRISE
        return cls(True, since / day) if since < day else cls(False, (since - day) / (24 - day))

    @property
    def presence(self) -> float:
        """Falls to 0 at both ends, so that nothing jumps when one takes over from the other."""
        return smoothstep(0, 0.045, min(self.progress, 1 - self.progress))


def _under_weather(light: Light, weather: Weather, strength: float) -> Light:
    veil = multiply(weather.veil, mix(light.shade, light.direct, 0.6))
    high = multiply(veil, (0.8, 0.8, 0.84, 1))
    a, b, c, d, e = (mix(high, veil, stop / 4) for stop in range(5))
    overcast = replace(
        light,
        sky=(a, b, c, d, e),
        direct=mix(light.direct, light.shade, 0.3),
        shade=mix(light.shade, light.direct, 0.2),
        haze=mix(high, veil, 0.7),
        mist=veil,
        glow=with_opacity(light.glow, rgba(light.glow)[3] * 0.3),
    )
    return blend(light, overcast, weather.thickness * strength)


class Atmosphere:
    def __init__(self, theme: Theme, hour: float, weather: Sequence[tuple[Weather, float]]) -> None:
        self.hour = hour
        self.orbit = Orbit.at(hour)
        self.strengths = {kind.name: strength for kind, strength in weather}
        self.light = light_at(theme.lights, hour)
        self.wind = theme.breeze
        self.thickness = self.rain = self.storm = self._mist = 0.0
        for kind, strength in weather:
            self.light = _under_weather(self.light, kind, strength)
            self.wind += kind.wind * strength
            self.thickness += kind.thickness * strength
            self.rain += kind.rain * strength
            self.storm += kind.lightning * strength
            self._mist += kind.mist * strength
        self.dark = self.light.dark
        self.lamps = smoothstep(0.25, 0.7, max(self.dark, self.thickness * 0.7))
        self.fair = smoothstep(0.75, 0.25, self.thickness)
        """How much is left of whatever keeps to fair weather."""
        self._sun_side = -math.cos(math.pi * self.orbit.progress) * self.orbit.presence
        # The car keeps more of its own colour than the land does, so that it reads at any hour.
        self._on_things = mix(mix(self.light.shade, self.light.direct, 0.8), WHITE, 0.2)
        self.on_vehicle = tint(mix(self._on_things, WHITE, 0.3), step=_SPRITE_TINT_STEP)
        self.on_signs = tint(mix(self._on_things, WHITE, 0.7), step=2 * _SPRITE_TINT_STEP)
        """Signs reflect what light there is, so that they can be read at night."""
        self.on_land = tint(
            mix(mix(self.light.shade, self.light.direct, 0.7), WHITE, 0.1), step=_SPRITE_TINT_STEP
        )
        """For sprites that are part of the land."""
        self._lit: dict[ColourLike, Tint] = {}

    def in_shelter(self, shelter: float) -> Atmosphere:
        """The light around a car this far into a cave. It moves in steps, since each tints sprites anew."""
        if not (shelter := round(shelter * _SHELTER_STEPS) / _SHELTER_STEPS):
            return self
        air = copy.copy(self)
        air.lamps = max(self.lamps, smoothstep(0, 0.6, shelter))
        air._on_things = mix(self._on_things, _CAVE_LIGHT, shelter)
        air.on_vehicle = tint(mix(air._on_things, WHITE, 0.3), step=_SPRITE_TINT_STEP)
        air._lit = {}
        return air

    def lit(self, colour: ColourLike) -> Tint:
        """The tint for something small and near, such as dust."""
        if colour not in self._lit:
            self._lit[colour] = tint(multiply(colour, self._on_things), step=_SPRITE_TINT_STEP)
        return self._lit[colour]

    def share_of(self, kind: Particles, weather: str | None) -> float:
        """How many of these are in the air. `weather` names the spell that brings them, if one does."""
        share = during(kind.hours, self.hour) * (self.fair if kind.fair else 1)
        return share * self.strengths.get(weather, 0) if weather else share

    def tints(self, depth: Depth) -> tuple[Tint, ...]:
        """One for each of the depth's layers, and last its mist."""
        light = self.light
        haze = depth.haze + (1 - depth.haze) * self.thickness * min(depth.haze * 1.5 + 0.06, 0.9)
        tints = []
        for layer in depth.layers:
            opacity = self.strengths.get(layer.weather, 0.0) if layer.weather else 1.0
            if layer.fair:
                opacity *= self.fair
            if callable(layer.colour):
                with drawing_for(layer.provider):
                    colour: Colour = rgba(layer.colour(light))
            else:
                colour = rgba(layer.colour)
            if layer.lamp:
                opacity *= self.lamps * (1 - haze / 2)
            else:
                if not callable(layer.colour):
                    lit = clamp(layer.lit + layer.facing * self._sun_side)
                    colour = multiply(colour, with_opacity(mix(light.shade, light.direct, lit), 1))
                colour = with_opacity(mix(colour, light.haze, haze), colour[3])
            tints.append(tint(colour, opacity))
        tints.append(tint(with_opacity(light.mist, depth.mist + (1 - depth.mist) * self._mist * depth.mist)))
        return tuple(tints)
