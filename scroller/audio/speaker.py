"""The game's handle on its sound, which another process synthesizes and plays."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Mapping
from dataclasses import replace

from scroller.audio.cues import Cue, Cues
from scroller.audio.effects import EFFECTS
from scroller.audio.messages import Message, Moment, Pause, Play, SoundSetup, Volume
from scroller.audio.shared_state import SharedState
from scroller.base.child_process import MOST_RESTARTS, Child
from scroller.base.maths import clamp
from scroller.sim.state import Event, State
from scroller.theme.sound import Engine, Music, Soundscape

UPDATE_SECONDS = 0.02  # about one block of sound: more often would go unheard
CLOSING_SECONDS = 0.1
_KEPT_OUT_BY_A_CAVE = 0.92


class Speaker:
    """Silent until `start`. With no audio device the process ends at once, and every call does nothing.

    A process that dies is replaced, and the new one is told the theme, the volume and the pause.
    """

    def __init__(self, volume: float = 0.8, muted: bool = False, music_volume: float = 1.0) -> None:
        self._board: SharedState | None = None
        self._next_update = 0.0
        self._cues = Cues({})
        self.child: Child | None = None
        self._restarts_left = MOST_RESTARTS
        self._setting: SoundSetup | None = None
        self._pause = Pause(False)
        self.set_volume(volume, muted, music_volume)

    def start(self) -> None:
        self._board = None
        self.child = Child("scroller.audio.device", self._on_opened)
        for message in (self._volume, self._pause, self._setting):
            if message is not None:
                self._send(message)

    @property
    def playing(self) -> bool:
        """Whether an audio device is open."""
        return self._board is not None and self.child is not None and self.child.alive

    def set_theme(
        self,
        soundscape: Soundscape,
        engine: Engine,
        seed: int,
        tense_music: Callable[[Music], Music] | None = None,
    ) -> None:
        """`tense_music` is a mode's rearrangement of the theme's music."""
        if tense_music and soundscape.music:
            soundscape = replace(soundscape, music=tense_music(soundscape.music))
        self._setting = SoundSetup(soundscape, engine, seed, tense=tense_music is not None)
        self._send(self._setting)

    def set_cues(self, cues: Mapping[str, Cue]) -> None:
        """Say how each of a mode's happenings sounds."""
        self._cues = Cues(cues)

    def update(
        self, state: State, wind: float, rain: float, dark: float, shelter: float = 0, wading: float = 0
    ) -> None:
        """Call every frame: the car falls silent when the calls stop."""
        if self.child and not self.child.alive and self._restarts_left:
            self._restarts_left -= 1
            self.start()
        if self._board and (now := time.perf_counter()) >= self._next_update:
            self._next_update = now + UPDATE_SECONDS
            self._board.post(moment_of(state, wind, rain, dark, shelter, wading))

    def play(self, name: str, strength: float = 1.0) -> None:
        """Play one of `EFFECTS`."""
        effect = EFFECTS[name]
        if self._board:  # or all that happened during start-up would sound at once
            self._send(Play(effect, strength))

    def hear(self, event: Event) -> None:
        if self._board and (play := self._cues.answer(event, time.perf_counter())):
            self._send(play)

    def thunder(self) -> None:
        self.play("thunder")

    def click(self) -> None:
        self.play("click")

    def set_volume(self, volume: float, muted: bool, music_volume: float = 1.0) -> None:
        """Both volumes run from 0 to 1. The music's is a share of the main one."""
        self._volume = Volume(0.0 if muted else clamp(volume), clamp(music_volume))
        self._send(self._volume)

    def pause(self, paused: bool) -> None:
        """Fade the world out or in. The interface's sounds still play."""
        self._pause = Pause(paused)
        self._send(self._pause)

    def close(self) -> None:
        self._restarts_left = 0
        if self.playing and self._volume.level:
            self._send(self._volume._replace(level=0.0))
            time.sleep(CLOSING_SECONDS)  # a sound cut off in mid-wave pops
        self._board = None
        if self.child:
            self.child.close()

    def _on_opened(self, address: str | None) -> None:
        if address is None:  # there is no audio device
            self._restarts_left = 0
        else:
            self._board = SharedState(address, last=True)

    def _send(self, message: Message) -> None:
        if self.child and self.child.alive:
            self.child.send(message)


def moment_of(
    state: State, wind: float, rain: float, dark: float, shelter: float = 0, wading: float = 0
) -> Moment:
    slips = [abs(wheel.slip) for wheel in state.wheels if wheel.touching]
    reversing = state.vx < 0
    weather = 1 - _KEPT_OUT_BY_A_CAVE * shelter
    return Moment(
        revs=abs(state.revs),
        load=max(state.controls.gas, state.controls.brake if reversing else 0.0),
        speed=math.hypot(state.vx, state.vy),
        contact=len(slips) / len(state.wheels),
        slip=max(slips, default=0.0),
        wind=abs(wind) * weather,
        rain=rain * weather,
        dark=dark,
        shelter=shelter,
        wading=wading,
    )
