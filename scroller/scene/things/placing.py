"""Turns the things of a state into draw commands."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from scroller.base.maths import clamp
from scroller.render.drawlist import UNTINTED, Command, Pose, Stamps, Tint
from scroller.scene.camera import Camera
from scroller.scene.things.looks import (
    BANK_STEP,
    BANKS,
    BLINKS,
    BOULDER_HEIGHTS,
    COIN_FRAMES,
    STRIDES,
    Coins,
    Frames,
    SpriteAtlas,
)
from scroller.scene.things.obstacles import PATCH_HALF, PLANK_HALF, POST_HEIGHT, RAMP_RISE
from scroller.sim.kinds import SAUCER_CEILING
from scroller.sim.state import State, Thing
from scroller.theme.page import Profile

_MOST_THINGS = 400
_PATCH_PITCH = 1.4 * PATCH_HALF
_NEAR_ENOUGH = 1.22
"""A stamp costs far less than a pose, so an invader's size may be out by this factor."""
_APPROACH = 6.0
"""Metres under their ceiling over which saucers grow from a speck, for a window tall enough to show it."""
_LEVEL = 0.03
"""Anything tilted by less is drawn upright, which is smoother and cheaper."""


def _lie(ground: Profile, x: float) -> tuple[float, float]:
    """The ground's height, and its tilt as a painter takes it."""
    behind, ahead = ground(x - 0.5), ground(x + 0.5)
    return (behind + ahead) / 2, math.atan(behind - ahead)


def _pieces(ground: Profile, x: float, half: float) -> list[tuple[float, float, float, float]]:
    """The place, tilt and thickness of each piece of a patch."""
    half = max(half - PATCH_HALF + _PATCH_PITCH / 2, _PATCH_PITCH / 2)
    count = math.ceil(2 * half / _PATCH_PITCH)
    joints = [(at := x - half + 2 * half * index / count, ground(at)) for index in range(count + 1)]
    pieces = [
        ((x1 + x2) / 2, (y1 + y2) / 2, math.atan2(y1 - y2, x2 - x1), 1 if 0 < index < count - 1 else 0.6)
        for index, ((x1, y1), (x2, y2)) in enumerate(pairwise(joints))
    ]
    return pieces[-1:] + pieces[:-1]  # both thin ends go under their neighbours


class Placer:
    """Each way of drawing takes a thing whose numbers are sound, its sprites, and its place in the view."""

    def __init__(self, atlas: SpriteAtlas, coins: Coins | None, ground: Profile, camera: Camera) -> None:
        frames = atlas.frames
        self._frames, self._book, self._coins, self._camera = frames, atlas.book, coins, camera
        self._marks: list[tuple[int, float, float]] = []
        self._ways = {kind: (*way, frames[kind]) for kind, way in WAYS.items() if kind in frames}
        self._ground = ground
        self._lie, self._pieces = lru_cache(32)(partial(_lie, ground)), lru_cache(8)(partial(_pieces, ground))
        self._out: list[Command] = []
        self._ceiling = 0.0
        self._now, self._scale, self._light, self._calm = 0.0, 1.0, UNTINTED, False

    def draw(
        self, behind: list[Command], ahead: list[Command], state: State, light: Tint, calm: bool
    ) -> None:
        """What lies on the road goes `behind` the car, and the invaders `ahead` of it."""
        camera, ways, coins = self._camera, self._ways, self._coins
        (width, height), left, scale = camera.viewport, camera.left, camera.scale
        level = camera.to_view(0, 0)[1]
        self._now, self._scale, self._light, self._calm = state.seconds, scale, light, calm
        self._marks, self._ceiling = [], state.y + SAUCER_CEILING
        coin_marks, spin, coin_size, first = [], state.seconds * 11, 0.0, 0
        for thing in state.things[:_MOST_THINGS]:
            _, kind, world_x, world_y, angle, size, mood = thing
            x, y = (world_x - left) * scale, level - world_y * scale
            if not size > 0.02:
                continue
            if kind == "coin":
                if coins and -scale < x < width + scale and -scale < y < height + scale:
                    if size != coin_size:
                        coin_size, first = size, coins.first_frame(min(size, 1) * scale)
                    coin_marks.append((first + int(spin - world_x * 0.6) % COIN_FRAMES, x, y))
            elif way := ways.get(kind):
                draw, largest, reach, in_front, frames = way
                if size > largest or not 0 <= mood <= 1 or not -1e9 < angle < 1e9:
                    size, angle = min(size, largest), angle if -1e9 < angle < 1e9 else 0.0
                    thing = thing._replace(size=size, angle=angle, mood=min(mood, 1) if mood > 0 else 0.0)
                reach *= size * scale
                self._out = ahead if in_front else behind
                if -reach < x < width + reach and -reach < y < height + reach:
                    draw(self, thing, frames, x, y)
                elif draw is Placer.saucer and -width < x < 2 * width and -3 * height < y < height:
                    self._point_out(thing, x, y)
        if coin_marks and coins:
            behind.append(Stamps(coins.book, UNTINTED, coin_marks))
        if self._marks:
            ahead.insert(0, Stamps(self._book, UNTINTED, self._marks))

    def flag(self, out: list[Command], at: float, now: float, light: Tint) -> None:
        camera, (sprites, pixels, _) = self._camera, self._frames["flag"]
        if -3 < at - camera.left < camera.viewport.width / camera.scale + 1:
            (x, y), zoom = camera.to_view(at, self._lie(at)[0]), camera.scale / pixels
            for sprite in (sprites[1 + int(now * 12) % (len(sprites) - 1)], sprites[0]):
                out.append(Pose(sprite, x, y, light, 0, zoom, zoom))

    def _put(
        self,
        frames: Frames,
        frame: int,
        x: float,
        y: float,
        size: float,
        turn: float = 0,
        light: Tint = UNTINTED,
    ) -> None:
        zoom = size * self._scale / frames.pixels
        self._out.append(
            Pose(frames.sprites[frame], x, y, light, 0 if -_LEVEL < turn < _LEVEL else turn, zoom, zoom)
        )

    def _stamp(self, frames: Frames, frame: int, x: float, y: float, size: float) -> None:
        """At the size that it was drawn, while that is near enough; beyond that, scaled on with no jump."""
        zoom = size * self._scale / frames.pixels
        if 1 / _NEAR_ENOUGH < zoom < _NEAR_ENOUGH:
            self._marks.append((frames.first + frame, x, y))
        else:
            self._put(frames, frame, x, y, size * _NEAR_ENOUGH if zoom < 1 else size / _NEAR_ENOUGH)

    def pickup(self, thing: Thing, frames: Frames, x: float, y: float) -> None:
        self._put(frames, 0, x, y + math.sin(self._now * 3.5 + thing.x) * 0.09 * self._scale, thing.size)

    def loose(self, thing: Thing, frames: Frames, x: float, y: float) -> None:
        self._put(frames, 0, x, y, thing.size, -thing.angle, self._light)

    def log(self, thing: Thing, frames: Frames, x: float, y: float) -> None:
        self._put(frames, 1, x, y, thing.size, 0, self._light)
        self.loose(thing, frames, x, y)

    def missile(self, thing: Thing, frames: Frames, x: float, y: float) -> None:
        self._put(frames, 0, x, y, thing.size, -thing.angle)

    def orb(self, thing: Thing, frames: Frames, x: float, y: float) -> None:
        self._stamp(frames, 0, x, y, thing.size)

    def bomb(self, thing: Thing, frames: Frames, x: float, y: float) -> None:
        burnt = thing.mood
        hot = burnt > 0.7 if self._calm else (burnt + 3 * burnt**3) % 0.8 > 0.4
        self._put(frames, hot, x, y, thing.size * (1 + 0.3 * burnt**3))

    def saucer(self, thing: Thing, frames: Frames, x: float, y: float) -> None:
        size = thing.size * clamp((self._ceiling - thing.y) / _APPROACH, 0.02, 1)
        bank = round(clamp(BANKS // 2 + thing.angle * 0.6 / BANK_STEP, 0, BANKS - 1))
        self._stamp(frames, bank * BLINKS + int(self._now * 5) % BLINKS, x, y, size)
        if thing.mood:
            reach = size * self._scale
            self._put(self._frames["charge"], 0, x, y + reach * 0.55, 0.2 + 0.7 * thing.mood)
            self._stamp(self._frames["alarm"], 0, x, y - reach * 0.75 - 0.5 * self._scale, 0.42)

    def _point_out(self, thing: Thing, x: float, y: float) -> None:
        """An arrow at the view's edge, for a saucer beyond it."""
        (width, height), inset = self._camera.viewport, 0.25 * self._scale
        edge_x, edge_y = clamp(x, inset, width - inset), clamp(y, inset, height - inset)
        turn = math.atan2(edge_x - x, y - edge_y)
        self._put(self._frames["pointer"], 0, edge_x, edge_y, 0.3 + 0.25 * thing.mood, turn)

    def marker(self, thing: Thing, frames: Frames, x: float, y: float) -> None:
        self._put(frames, 0, x, y, thing.size, self._lie(thing.x)[1])
        self._stamp(self._frames["pointer"], 0, x, y - (1.3 - 1.1 * thing.mood) * self._scale, 0.4)

    def walker(self, thing: Thing, frames: Frames, x: float, y: float) -> None:
        stride = int(thing.x * 4 % STRIDES) % STRIDES
        self._stamp(frames, stride + STRIDES * (thing.mood > 0.5), x, y, thing.size)

    def hopper(self, thing: Thing, frames: Frames, x: float, y: float) -> None:
        stretch = int(clamp((thing.y - thing.size - self._ground(thing.x)) * 5, 0, STRIDES - 1))
        self._stamp(frames, stretch + STRIDES * (thing.mood > 0.5), x, y, thing.size)

    def boulder(self, thing: Thing, frames: Frames, x: float, y: float) -> None:
        """Only what stands above the ground is drawn, so that no tree of the road's own layer can hide it."""
        (ground, tilt), size, scale = self._lie(thing.x), thing.size, self._scale
        above = min((thing.y - ground) * math.cos(tilt), size)
        if (shown := 1 + above / size) > 0.03:
            frame = sum(shown * shown > low * high for low, high in pairwise(BOULDER_HEIGHTS))
            drawn, zoom = BOULDER_HEIGHTS[frame], size * scale / frames.pixels
            wide = math.sqrt((1 - min(shown - 1, 0) ** 2) / (1 - min(drawn - 1, 0) ** 2))
            x, y = x - above * math.sin(tilt) * scale, y + above * math.cos(tilt) * scale
            self._put(self._frames["sign"], 0, x, y - (shown * size - 0.15) * scale, 1, 0, self._light)
            self._out.append(
                Pose(frames.sprites[frame], x, y, self._light, tilt, zoom * wide, zoom * shown / drawn)
            )

    def ramp(self, thing: Thing, frames: Frames, x: float, y: float) -> None:
        zoom = thing.size * self._scale / frames.pixels
        tall = zoom * max(thing.mood, 0.02) / RAMP_RISE
        self._out.append(Pose(frames.sprites[0], x, y, self._light, -thing.angle, zoom, tall))

    def plank(self, thing: Thing, frames: Frames, x: float, y: float) -> None:
        zoom = self._scale / frames.pixels
        long = zoom * thing.size / PLANK_HALF
        self._out.append(Pose(frames.sprites[0], x, y, self._light, -thing.angle, long, zoom))

    def post(self, thing: Thing, frames: Frames, x: float, y: float) -> None:
        zoom = self._scale / frames.pixels
        self._out.append(Pose(frames.sprites[0], x, y, self._light, 0, zoom, zoom * thing.size / POST_HEIGHT))

    def patch(self, thing: Thing, frames: Frames, _x: float, _y: float) -> None:
        camera, zoom, margin = self._camera, self._scale / frames.pixels, PATCH_HALF * self._scale
        start = thing.x - thing.size
        if -margin < (start - camera.left) * self._scale < camera.viewport.width + margin:
            self._put(self._frames["sign"], 0, *camera.to_view(start, self._lie(start)[0]), 1, 0, self._light)
        for world_x, world_y, tilt, thick in self._pieces(thing.x, thing.size):
            x, y = camera.to_view(world_x, world_y)
            if -margin < x < camera.viewport.width + margin:
                sprite = frames.sprites[world_x * 7.3 % 2 > 1]
                self._out.append(Pose(sprite, x, y, self._light, tilt, zoom, zoom * thick))


class Way(NamedTuple):
    draw: Callable[[Placer, Thing, Frames, float, float], None]
    largest: float
    """A size above this, from a damaged replay, is drawn as this."""
    reach: float
    """How far its picture extends, in sizes."""
    in_front: bool = False


WAYS = {
    **dict.fromkeys(
        ("fuel", "magnet", "boost", "shield", "rapid_fire", "wide_blast", "spare_car"),
        Way(Placer.pickup, 1.5, 2),
    ),
    "log": Way(Placer.log, 2, 3),
    "crate": Way(Placer.loose, 2, 1.6),
    "boulder": Way(Placer.boulder, 4, 1.2),
    "ramp": Way(Placer.ramp, 8, 2),
    "plank": Way(Placer.plank, 3, 3),
    "post": Way(Placer.post, 20, 3),
    **dict.fromkeys(("ice", "mud", "sand"), Way(Placer.patch, 40, 1.3)),
    **dict.fromkeys(("drifter", "raider", "dart"), Way(Placer.saucer, 3, 1.4, in_front=True)),
    "orb": Way(Placer.orb, 1, 2.3, in_front=True),
    **dict.fromkeys(("rocket", "bolt"), Way(Placer.missile, 0.6, 7, in_front=True)),
    "shot": Way(Placer.missile, 0.6, 7),
    "marker": Way(Placer.marker, 4, 2, in_front=True),
    **dict.fromkeys(("crawler", "stalker"), Way(Placer.walker, 2.5, 1.9, in_front=True)),
    "hopper": Way(Placer.hopper, 2.5, 1.9, in_front=True),
    "bomb": Way(Placer.bomb, 1, 3, in_front=True),
}
