"""A drive and the scene that follows it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from scroller.scene.drive_source import DriveSource
from scroller.scene.scene import Scene
from scroller.sim.state import Event


class ActiveScene(NamedTuple):
    drive: DriveSource
    scene: Scene

    def advance(self, seconds: float) -> Sequence[Event]:
        events = self.drive.advance(seconds)
        self.scene.follow(self.drive.state)
        for event in events:
            self.scene.show(event)
        return events
