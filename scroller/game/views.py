"""The scenes in the window: one that fills it, or one for each player, one above the other."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import chain

from scroller.art.brush import Brush
from scroller.game.players import COLOURS, INTRODUCTION_SECONDS, NAMES
from scroller.pages.keys import PageKey
from scroller.render.drawlist import Command, Pane, Pose
from scroller.render.pane_viewport import pane_tops
from scroller.render.sprites import Sprite, pack, sketch
from scroller.render.viewport import Viewport
from scroller.scene.active_scene import ActiveScene
from scroller.scene.other_cars import OtherCar, name_tag
from scroller.scene.things.style import outline
from scroller.sim.pose import bounds
from scroller.sim.state import Event

_ABOVE_ROOF = 0.55
_ABREAST_METRES = 2.5
"""Nearer than this, the other player's name would seem to be one's own."""
_TAG_SIZE = 1.5
"""A player's name is this much larger than a rival's."""


@lru_cache(len(NAMES))
def _player_tag(player: int, unit: float) -> Sprite:
    return name_tag(NAMES[player], COLOURS[player], unit * _TAG_SIZE)


def _draw_pointer(colour: str, brush: Brush) -> None:
    brush.polygon([(0, 0), (0.36, 0.48), (-0.36, 0.48)])
    outline(brush, 0.06)
    brush.fill(colour)


@lru_cache(len(NAMES))
def _pointer(player: int, unit: float) -> Sprite:
    return pack([sketch(partial(_draw_pointer, COLOURS[player]), unit)])[0]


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

    def draw(self, scenery_only: bool = False) -> list[Command]:
        if not self.is_split:
            return self.first.scene.draw(scenery_only)
        return [self._pane(player) for player in range(len(self.scenes))]

    def _pane(self, player: int) -> Pane:
        """On the start line the two are in one place, so at first each player is shown which is theirs."""
        scene, other = self.scenes[player].scene, self.scenes[1 - player].scene
        viewport = scene.camera.viewport
        is_starting = scene.state.status.clock < INTRODUCTION_SECONDS
        is_abreast = abs(scene.state.x - other.state.x) < _ABREAST_METRES
        others_tag = None if is_starting or is_abreast else _player_tag(1 - player, viewport.unit)
        other_car = OtherCar(other.scene_sprites.car, other.state, others_tag)
        scene.other_cars = [other_car] if scene.state.status.clock else []
        mark = (_player_tag if is_starting else _pointer)(player, viewport.unit)
        above = scene.state.y + max(bounds(scene.scene_sprites.car.vehicle)[3], 1.0) + _ABOVE_ROOF
        commands = [*scene.draw(), Pose(mark, *scene.camera.to_view(scene.state.x, above))]
        return Pane(pane_tops(self.viewport)[player], viewport.height, commands)
