"""The scenes in the window: one that fills it, or one for each player, one above the other."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain

from scroller.pages.keys import PageKey
from scroller.render.drawlist import Command, Pane
from scroller.render.pane_viewport import pane_tops
from scroller.render.viewport import Viewport
from scroller.scene.active_scene import ActiveScene
from scroller.sim.state import Event


class Views:
    def __init__(self, viewport: Viewport, scenes: Sequence[ActiveScene]) -> None:
        self.viewport = viewport
        """The window's."""
        self.scenes = scenes
        self.first = scenes[0]
        self.events: Sequence[Sequence[Event]] = [() for _ in scenes]
        """What happened in each drive in the last `advance`."""

    @property
    def is_split(self) -> bool:
        return len(self.scenes) > 1

    def advance(self, seconds: float) -> Sequence[Event]:
        """Move every drive on, and say what happened in them all."""
        self.events = [active.advance(seconds) for active in self.scenes]
        return list(chain.from_iterable(self.events))

    def stand_still(self) -> Sequence[Event]:
        """Pass a frame in which nothing happens."""
        self.events = [() for _ in self.scenes]
        return ()

    def catch_up(self) -> None:
        """Follow drives that other views have moved on."""
        for drive, scene in self.scenes:
            scene.follow(drive.state)

    def pages(self, margin: float = 0, due: bool = False) -> list[PageKey]:
        return [key for _, scene in self.scenes for key in scene.pages(margin, due)]

    def draw(self) -> list[Command]:
        if not self.is_split:
            return self.first.scene.draw()
        return [
            Pane(top, scene.camera.viewport.height, scene.draw())
            for top, (_, scene) in zip(pane_tops(self.viewport), self.scenes, strict=True)
        ]
