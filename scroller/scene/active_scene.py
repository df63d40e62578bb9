"""A drive and the scene that follows it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from scroller.pages.bank import Bank
from scroller.scene.drive_source import DriveSource
from scroller.scene.scene import Scene
from scroller.scene.scene_sprites import SceneSprites
from scroller.scene.weather_clock import Overrides
from scroller.sim.state import Event


class ActiveScene(NamedTuple):
    drive: DriveSource
    scene: Scene

    @classmethod
    def start(
        cls, bank: Bank, sprites: SceneSprites, drive: DriveSource, overrides: Overrides, calm: bool = False
    ) -> ActiveScene:
        """Make the scene for a drive. The game, stills, clips and the preview all begin here."""
        return cls(drive, Scene(bank, sprites, drive, overrides, calm))

    def advance(self, seconds: float) -> Sequence[Event]:
        """Move the drive on, bring the scene up to date, and say what happened."""
        events = self.drive.advance(seconds)
        self.scene.follow(self.drive.state)
        for event in events:
            self.scene.show(event)
        return events
