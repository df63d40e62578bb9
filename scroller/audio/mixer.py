"""The lasting sounds of a theme, and the cross-fade from one theme to the next."""

from __future__ import annotations

import math
import random

import numpy as np

from scroller.audio.blocks import Fader, Samples, silence
from scroller.audio.car_surroundings import CarSurroundings
from scroller.audio.messages import Moment, SoundSetup
from scroller.audio.motor import Motor
from scroller.audio.musicians import Musicians
from scroller.audio.tyres import Tyres
from scroller.audio.weather import WeatherSounds

CROSS_FADE_SECONDS = 0.9
HURRY = 4.0


class ThemeSounds:
    """All that one theme keeps up: the car, the weather and the music."""

    def __init__(self, setting: SoundSetup, visit: int) -> None:
        self.setting = setting
        dice = random.Random(f"{setting.seed} {visit}")  # coming back to a theme brings a new tune
        rng = np.random.default_rng(dice.getrandbits(64))
        soundscape = setting.soundscape
        self._motor = Motor(setting.engine, rng)
        self._tyres = Tyres(soundscape.surface, rng)
        self._surroundings = CarSurroundings(rng)
        self._weather = WeatherSounds(soundscape, rng)
        self._musicians = Musicians(soundscape.music, dice, setting.tense) if soundscape.music else None

    def render(self, moment: Moment, car_gain: Samples | float, music_gain: Samples | float) -> Samples:
        mix = self._weather.render(moment)
        car = self._tyres.render(moment) + self._motor.render(moment)
        mix += self._surroundings.render(car, moment) * car_gain
        if self._musicians and np.any(music_gain):
            mix += self._musicians.render(moment) * music_gain
        return mix


class Mixer:
    """At most two scenes ever play: a third waits, and hurries the fade that is under way."""

    def __init__(self) -> None:
        self.wanted: SoundSetup | None = None
        self._scene: ThemeSounds | None = None
        self._leaving: ThemeSounds | None = None
        self._fade = Fader(CROSS_FADE_SECONDS, level=1.0)
        self._visits = 0

    def cut(self) -> None:
        """While nothing is heard: drop what is on its way out, so that it does not come back for a moment."""
        self._leaving, self._fade.level = None, 1.0
        if self._scene and self._scene.setting != self.wanted:
            self._scene = None

    def render(self, moment: Moment, car_gain: Samples | float, music_gain: Samples | float) -> Samples:
        if self.wanted is None:
            return silence()
        if self._scene is None or (self._fade.level == 1 and self._scene.setting != self.wanted):
            self._leaving, self._scene = self._scene, ThemeSounds(self.wanted, self._visits)
            self._visits += 1
            self._fade.level = 0.0
        mix = self._scene.render(moment, car_gain, music_gain)
        if self._fade.level < 1:
            angle = self._fade.next(1.0 if self._scene.setting == self.wanted else HURRY) * (math.pi / 2)
            mix *= np.sin(angle)  # sine and cosine keep the power even
            if self._leaving:
                mix += self._leaving.render(moment, car_gain, music_gain) * np.cos(angle)
        return mix
