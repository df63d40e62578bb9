"""A drive and the scene that follows it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from scroller.sim.state import Event
from scroller.view.scene import Scene
from scroller.view.subject import Subject


class Act(NamedTuple):
    drive: Subject
    scene: Scene

    def advance(self, seconds: float) -> Sequence[Event]:
        events = self.drive.advance(seconds)
        self.scene.follow(self.drive.state)
        for event in events:
            self.scene.show(event)
        return events
