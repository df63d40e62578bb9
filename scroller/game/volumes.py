"""The player's changes to how loud the game is, which are heard at once and saved."""

from __future__ import annotations

from scroller.audio.speaker import Speaker
from scroller.base.maths import clamp
from scroller.settings.settings import Settings

_STEP = 0.1


def _stepped(volume: float, direction: int) -> float:
    return round(clamp(volume + direction * _STEP), 2)


class Volumes:
    def __init__(self, settings: Settings, speaker: Speaker) -> None:
        self._settings, self._speaker = settings, speaker

    def toggle_mute(self) -> None:
        self._change(muted=not self._settings.muted)

    def turn_volume(self, direction: int) -> None:
        self._change(volume=_stepped(self._settings.volume, direction), muted=False)

    def turn_music(self, direction: int) -> None:
        self._change(music_volume=_stepped(self._settings.music_volume, direction))

    def _change(self, **values: object) -> None:
        settings = self._settings
        settings.change(**values)
        self._speaker.set_volume(settings.volume, settings.muted, settings.music_volume)
