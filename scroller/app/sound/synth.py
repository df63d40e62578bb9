"""The whole synthesizer: messages in, blocks of 16-bit stereo out. It knows no device and no clock."""

from __future__ import annotations

import math
import random

import numpy as np
from numpy.typing import NDArray

from scroller.app.sound.blocks import BLOCK, BLOCK_SECONDS, Fader, Samples, share, silence
from scroller.app.sound.messages import Message, Moment, Pause, Play, Setting, Volume
from scroller.app.sound.motor import Motor
from scroller.app.sound.musicians import Musicians
from scroller.app.sound.shots import Shots
from scroller.app.sound.tyres import Tyres
from scroller.app.sound.weather import Weather

CROSS_FADE_SECONDS = 0.9
STALE_SECONDS = 0.6
LOUDEST = 0.9 * 32767
_SILENT = np.zeros((BLOCK, 2), np.int16)


class Scene:
    """All that one theme keeps up: the car, the weather and the music."""

    def __init__(self, setting: Setting, visit: int) -> None:
        self.setting = setting
        self.fader = Fader(CROSS_FADE_SECONDS)
        self.fader.target = 1.0
        dice = random.Random(f"{setting.seed} {visit}")  # coming back to a theme brings a new tune
        rng = np.random.default_rng(dice.getrandbits(64))
        soundscape = setting.soundscape
        self._motor = Motor(setting.engine, rng)
        self._tyres = Tyres(soundscape.surface, rng)
        self._weather = Weather(soundscape, rng)
        self._musicians = Musicians(soundscape.music, dice) if soundscape.music else None

    def render(self, moment: Moment, car_gain: Samples | float) -> Samples:
        mix = self._weather.render(moment)
        mix += (self._tyres.render(moment) + self._motor.render(moment)) * car_gain
        if self._musicians:
            mix += self._musicians.render(moment)
        mix *= np.sin(self.fader.next() * (math.pi / 2), dtype=np.float32)  # two scenes sum to even power
        return mix


class Synth:
    def __init__(self, seed: int = 0) -> None:
        rng = np.random.default_rng(seed)
        self._world_shots, self._interface_shots = Shots(rng), Shots(rng)
        self._scenes: list[Scene] = []
        self._visits = 0
        self._moment = Moment()
        self._moment_age = math.inf
        self._volume = Fader(0.06)
        self._world = Fader(0.25, level=1.0)
        self._car = Fader(0.3)

    def hear(self, message: Message) -> None:
        match message:
            case Moment():
                self._moment, self._moment_age = message._replace(dark=share(message.dark, 0, 1)), 0.0
            case Play(effect, strength):
                (self._interface_shots if effect.interface else self._world_shots).start(effect, strength)
            case Setting():
                self._change_scene(message)
            case Volume(level):
                self._volume.target = level
            case Pause(paused):
                self._world.target = 0.0 if paused else 1.0

    def render(self) -> NDArray[np.int16]:
        """The next BLOCK frames, shaped (BLOCK, 2). Muted or paused, it does no work."""
        if self._volume.shut:
            self._interface_shots.stop()
            self._world.level = self._world.target  # or unmuting in a pause would let out a blip
        if self._volume.shut or self._world.shut:
            self._world_shots.stop()
            if not self._interface_shots.sounding:
                return _SILENT
        mix = silence() if self._world.shut else self._render_world()
        mix += self._interface_shots.render()
        # The tanh rounds off a pile-up and so can never clip; the square suits a volume control to the ear.
        limited = np.tanh(mix * 1.5) * (self._volume.next() ** 2 * LOUDEST)
        frames: NDArray[np.int16] = np.rint(limited).T.astype(np.int16, order="C")
        return frames

    def _change_scene(self, setting: Setting) -> None:
        if self._scenes and self._scenes[-1].setting == setting:
            return
        unheard = self._volume.shut or self._world.shut
        self._scenes = [scene for scene in self._scenes if scene.fader.level and not unheard]
        for scene in self._scenes:
            scene.fader.target = 0.0
        self._scenes.append(Scene(setting, self._visits))
        self._visits += 1

    def _render_world(self) -> Samples:
        self._car.target = float(self._moment_age < STALE_SECONDS)
        self._moment_age += BLOCK_SECONDS
        car_gain = self._car.next()
        mix = self._world_shots.render()
        for scene in self._scenes:
            mix += scene.render(self._moment, car_gain)
        self._scenes = [scene for scene in self._scenes if not scene.fader.shut]
        return mix * self._world.next() ** 2
