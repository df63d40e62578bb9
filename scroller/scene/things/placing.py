"""Turns the things of a state into draw commands."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, partial

from scroller.render.drawlist import UNTINTED, Command, Pose, Stamps, Tint
from scroller.scene.camera import Camera
from scroller.scene.things.looks import Frames, Look, SpriteAtlas
from scroller.sim.state import State, Thing
from scroller.theme.course import Course
from scroller.theme.page import Profile

FLAG = "flag"
"""The name in an atlas of the flag at the best distance: its pole, and then the frames of its cloth."""

_MOST_THINGS = 400
_NEAR_ENOUGH = 1.22
"""A stamp costs far less than a pose, so its size may be out by this factor."""
_LEVEL = 0.03
"""Anything tilted by less is drawn upright, which is smoother and cheaper."""


def _lie(ground: Profile, x: float) -> tuple[float, float]:
    """The ground's height, and its tilt as a painter takes it."""
    behind, ahead = ground(x - 0.5), ground(x + 0.5)
    return (behind + ahead) / 2, math.atan(behind - ahead)


def loose(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    """Place a thing at its own angle and size, in the light of the hour."""
    placer.put(frames, 0, x, y, thing.size, -thing.angle, placer.light)


def floating(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    """Place a thing upright and at full brightness, bobbing gently."""
    placer.put(frames, 0, x, y + math.sin(placer.now * 3.5 + thing.x) * 0.09 * placer.scale, thing.size)


@dataclass(frozen=True)
class ThingKind:
    """The one row that describes a kind of thing."""

    meaning: str
    """What it is, and what its numbers mean. Unless this says otherwise, its size is its radius."""
    look: Look | Callable[[Course], Look]
    """Its pictures, or a function that makes them in a theme's colours."""
    place: Callable[[Placer, Thing, Frames, float, float], None] = loose
    """Draws it, given its sprites and its place in the view. Its numbers are within their limits."""
    largest: float = 2.0
    """A size above this, from a damaged replay, is drawn as this."""
    reach: float = 2.0
    """How far its picture extends, in sizes."""
    in_front: bool = False
    """Whether it is drawn over the car, the weather and the foreground."""
    is_land: bool = False
    """Whether it is part of the land, and so is lit like the land and shown with the scenery alone."""
    parts: Mapping[str, Look] = field(default_factory=dict)
    """More looks, which `place` finds by name in `Placer.frames`."""
    place_unseen: Callable[[Placer, Thing, float, float], None] | None = None
    """Draws a sign of it while it is out of view."""

    def look_in(self, course: Course) -> Look:
        return self.look if isinstance(self.look, Look) else self.look(course)


def _within_limits(thing: Thing, largest: float) -> Thing:
    return thing._replace(
        size=min(thing.size, largest),
        angle=thing.angle if -1e9 < thing.angle < 1e9 else 0.0,
        mood=min(thing.mood, 1) if thing.mood > 0 else 0.0,
    )


class Placer:
    """Draws one run's things. Its public fields and methods are what a kind's `place` draws with."""

    state: State

    def __init__(
        self,
        kinds: Mapping[str, ThingKind],
        atlas: SpriteAtlas,
        ground: Profile,
        camera: Camera,
        land: bool = False,
    ) -> None:
        """It draws the kinds that are `land`, or else all the others."""
        self.frames = atlas.frames
        self.camera = camera
        self.ground = ground
        self.lie = lru_cache(32)(partial(_lie, ground))
        self.now = 0.0
        self.scale = 1.0
        """Pixels to a metre."""
        self.light = UNTINTED
        self.calm = False
        self._kinds = {name: kind for name, kind in kinds.items() if kind.is_land == land}
        self._book = atlas.book
        self._out: list[Command] = []
        self._marks: list[tuple[int, float, float]] = []

    def draw(
        self, behind: list[Command], ahead: list[Command], state: State, light: Tint, calm: bool
    ) -> None:
        """Add each thing to what is `behind` the car or `ahead` of it. An unknown kind is passed over."""
        camera, kinds = self.camera, self._kinds
        width, height = camera.viewport
        left, level = camera.left, camera.to_view(0, 0)[1]
        self.state = state
        self.now = state.seconds
        self.scale = scale = camera.scale
        self.light = light
        self.calm = calm
        marks_behind: list[tuple[int, float, float]] = []
        marks_ahead: list[tuple[int, float, float]] = []
        for thing in state.things[:_MOST_THINGS]:
            _, name, world_x, world_y, angle, size, mood = thing
            kind = kinds.get(name)
            if kind is None or not size > 0.02:
                continue
            if size > kind.largest or not 0 <= mood <= 1 or not -1e9 < angle < 1e9:
                thing = _within_limits(thing, kind.largest)
                size = thing.size
            x, y = (world_x - left) * scale, level - world_y * scale
            reach = kind.reach * size * scale
            in_view = -reach < x < width + reach and -reach < y < height + reach
            if not (in_view or kind.place_unseen):
                continue
            self._out, self._marks = (ahead, marks_ahead) if kind.in_front else (behind, marks_behind)
            if in_view:
                kind.place(self, thing, self.frames[name], x, y)
            elif kind.place_unseen:
                kind.place_unseen(self, thing, x, y)
        if marks_behind and self._book:
            behind.append(Stamps(self._book, UNTINTED, marks_behind))
        if marks_ahead and self._book:
            ahead.insert(0, Stamps(self._book, UNTINTED, marks_ahead))

    def draws(self, kind: str) -> bool:
        return kind in self._kinds

    def flag(self, out: list[Command], at: float, now: float, light: Tint) -> None:
        camera = self.camera
        if FLAG in self.frames and -3 < at - camera.left < camera.viewport.width / camera.scale + 1:
            pole, *cloths = self.frames[FLAG].sprites
            x, y = camera.to_view(at, self.lie(at)[0])
            zoom = camera.scale / self.frames[FLAG].pixels
            for sprite in (cloths[int(now * 12) % len(cloths)], pole):
                out.append(Pose(sprite, x, y, light, 0, zoom, zoom))

    def add(self, command: Command) -> None:
        self._out.append(command)

    def put(
        self,
        frames: Frames,
        frame: int,
        x: float,
        y: float,
        size: float,
        turn: float = 0,
        light: Tint = UNTINTED,
    ) -> None:
        """Draw a sprite with one unit of its picture `size` metres long."""
        zoom = size * self.scale / frames.pixels
        turn = 0 if -_LEVEL < turn < _LEVEL else turn
        self._out.append(Pose(frames.sprites[frame], x, y, light, turn, zoom, zoom))

    def mark(self, frames: Frames, frame: int, x: float, y: float) -> None:
        """Draw a sprite just as it was made, which is the cheapest way."""
        self._marks.append((frames.first + frame, x, y))

    def stamp(self, frames: Frames, frame: int, x: float, y: float, size: float) -> None:
        """Draw a sprite as it was made while that is near to `size`, and else scale it with no jump."""
        zoom = size * self.scale / frames.pixels
        if 1 / _NEAR_ENOUGH < zoom < _NEAR_ENOUGH:
            self.mark(frames, frame, x, y)
        else:
            self.put(frames, frame, x, y, size * _NEAR_ENOUGH if zoom < 1 else size / _NEAR_ENOUGH)
