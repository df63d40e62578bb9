"""The whole synthesizer: messages in, blocks of 16-bit stereo out. It knows no device and no clock."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import NDArray

from scroller.audio.blocks import BLOCK, BLOCK_SECONDS, Fader, Samples, share, silence
from scroller.audio.messages import Message, Moment, Pause, Play, SoundSetup, Volume
from scroller.audio.mixer import Mixer
from scroller.audio.shots import Shots

STALE_SECONDS = 0.6
"""The car falls silent when the game has posted no `Moment` for this long."""
LOUDEST = 0.9 * 32767
_SILENT = np.zeros((BLOCK, 2), np.int16)


class Synth:
    """Mixes the world's sound with one-off effects, and applies the volume and the pause."""

    def __init__(self, seed: int = 0) -> None:
        rng = np.random.default_rng(seed)
        self._world_shots = Shots(rng)
        self._interface_shots = Shots(rng)
        self._mixer = Mixer()
        self._moment = Moment()
        self._moment_age = math.inf
        self._volume = Fader(0.06)
        self._music = Fader(0.06, level=1.0)
        self._world = Fader(0.25, level=1.0)
        self._car = Fader(0.3)

    def hear(self, message: Message) -> None:
        match message:
            case Moment():
                self._moment = message._replace(dark=share(message.dark, 0, 1))
                self._moment_age = 0.0
            case Play(effect, strength):
                shots = self._interface_shots if effect.interface else self._world_shots
                shots.start(effect, strength)
            case SoundSetup():
                self._mixer.wanted = message
            case Volume(level, music):
                self._volume.target = level
                self._music.target = music
            case Pause(paused):
                self._world.target = 0.0 if paused else 1.0

    def render(self) -> NDArray[np.int16]:
        """The next BLOCK frames, shaped (BLOCK, 2). Muted or paused, it does no work."""
        if self._volume.level == 0:
            self._music.level = self._music.target  # nothing is heard, so there is nothing to fade
        if self._volume.shut:
            self._interface_shots.stop()
            self._world.level = self._world.target  # or unmuting in a pause would let out a blip
        if self._volume.shut or self._world.shut:
            self._world_shots.stop()
            self._mixer.cut()
            self._music.level = self._music.target
            if not self._interface_shots.sounding:
                return _SILENT
        mix = silence() if self._world.shut else self._render_world()
        mix += self._interface_shots.render()
        # The tanh rounds off a pile-up and so can never clip; the square suits a volume control to the ear.
        limited = np.tanh(mix * 1.5) * (self._volume.next() ** 2 * LOUDEST)
        frames: NDArray[np.int16] = np.rint(limited).T.astype(np.int16, order="C")
        return frames

    def _render_world(self) -> Samples:
        self._car.target = float(self._moment_age < STALE_SECONDS)
        self._moment_age += BLOCK_SECONDS
        mix = self._mixer.render(self._moment, self._car.next(), self._music.next() ** 2)
        mix += self._world_shots.render()
        mix *= self._world.next() ** 2
        return mix
