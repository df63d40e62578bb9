"""The hour and the weather at any moment of a drive: a pure function of theme, seed and time."""

from __future__ import annotations

import math
from typing import NamedTuple

from scroller.art.noise import chance, key
from scroller.base.errors import ScrollerError
from scroller.base.maths import lerp, smoothstep
from scroller.theme.air import Weather
from scroller.theme.light import during
from scroller.theme.stage import CLEAR as CLEAR
from scroller.theme.theme import Theme

DAY_SECONDS = 360.0
SPELL_SECONDS = 42.0
_CHANGE_SECONDS = 12.0
_UNEVENNESS = 0.5
"""How much the clock slows around dawn and dusk, and hurries at noon and midnight."""
_DAWN = 6.25
_STRIKE_SECONDS = 9.0


class Overrides(NamedTuple):
    """What the user has asked to hold still."""

    hour: float | None = None
    weather: str | None = None


def _uneven_hour(even_hour: float) -> float:
    """The hour shown, given that of a clock that runs evenly."""
    return even_hour - _UNEVENNESS * 12 / math.tau * math.sin(math.tau * (even_hour - _DAWN) / 12)


def check_weather(theme: Theme, name: str | None) -> None:
    names = [CLEAR, *(weather.name for weather in theme.weathers)]
    if name is not None and name not in names:
        raise ScrollerError(f"Theme {theme.name} has no weather {name!r}. It has: {', '.join(names)}.")


class WeatherClock:
    def __init__(self, theme: Theme, seed: int, overrides: Overrides) -> None:
        self.overrides = overrides
        self._weathers = theme.weathers
        self._seed = key(seed, "weather")
        self._even_start = theme.start_hour
        for _ in range(40):  # inverts `_uneven_hour`; each round at least halves the error
            self._even_start += theme.start_hour - _uneven_hour(self._even_start)

    def hour(self, seconds: float) -> float:
        if self.overrides.hour is not None:
            return self.overrides.hour % 24
        return _uneven_hour(self._even_start + 24 * seconds / DAY_SECONDS) % 24

    def weather(self, seconds: float) -> list[tuple[Weather, float]]:
        """Each weather that is about, with its strength."""
        if self.overrides.weather is not None:
            return [(weather, 1.0) for weather in self._weathers if weather.name == self.overrides.weather]
        spell, age = divmod(seconds, SPELL_SECONDS)
        turn = smoothstep(0, _CHANGE_SECONDS, age)
        old, old_peak = self._spell(int(spell) - 1)
        new, new_peak = self._spell(int(spell))
        hour = self.hour(seconds)
        about = []
        for weather in self._weathers:
            strength = lerp(old_peak * (weather is old), new_peak * (weather is new), turn)
            if strength := strength * during(weather.hours, hour):
                about.append((weather, strength))
        return about

    def last_strike(self, seconds: float) -> float:
        """When lightning would last have struck, were there a storm."""
        turn = int(seconds // _STRIKE_SECONDS)
        moments = [(at + 0.1 + 0.7 * chance(self._seed + 1, at)) * _STRIKE_SECONDS for at in (turn - 1, turn)]
        return moments[moments[1] <= seconds]

    def _spell(self, number: int) -> tuple[Weather | None, float]:
        if number < 1:
            return None, 0.0
        hour = self.hour((number + 0.6) * SPELL_SECONDS)
        weights = [weather.often * during(weather.hours, hour) for weather in self._weathers]
        draw = chance(self._seed, 2 * number) * (1 + sum(weights))
        for weather, weight in zip(self._weathers, weights, strict=True):
            if (draw := draw - weight) < 0:
                return weather, lerp(0.7, 1, chance(self._seed, 2 * number + 1))
        return None, 0.0
