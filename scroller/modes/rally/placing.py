"""How each of a rally's things is put into the picture."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import pairwise

from scroller.modes.common import coins
from scroller.modes.rally.obstacles import PATCH_HALF, PLANK_HALF, POST_HEIGHT, RAMP_RISE
from scroller.render.drawlist import Pose
from scroller.scene.things.looks import Frames
from scroller.scene.things.placing import Placer, loose
from scroller.sim.state import Thing
from scroller.theme.page import Profile

BOULDER_HEIGHTS = (0.16, 0.27, 0.5, 1.2)
"""How much shows above the ground in each picture, in radii."""
RICH_COIN = 0.6
"""The size of a high road's coin, which has pictures of its own."""
_PATCH_PITCH = 1.4 * PATCH_HALF


def coin(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    if thing.size > 0.9 * RICH_COIN:
        placer.put(placer.frames["rich_coin"], coins.frame_of(placer, thing), x, y, thing.size)
    else:
        coins.THING.place(placer, thing, frames, x, y)


def log(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    placer.put(frames, 1, x, y, thing.size, 0, placer.light)
    loose(placer, thing, frames, x, y)


def boulder(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    """Only what stands above the ground is drawn, so that no tree of the road's own layer can hide it."""
    (ground, tilt), size, scale = placer.lie(thing.x), thing.size, placer.scale
    above = min((thing.y - ground) * math.cos(tilt), size)
    if (shown := 1 + above / size) > 0.03:
        frame = sum(shown * shown > low * high for low, high in pairwise(BOULDER_HEIGHTS))
        drawn, zoom = BOULDER_HEIGHTS[frame], size * scale / frames.pixels
        wide = math.sqrt((1 - min(shown - 1, 0) ** 2) / (1 - min(drawn - 1, 0) ** 2))
        x, y = x - above * math.sin(tilt) * scale, y + above * math.cos(tilt) * scale
        placer.put(placer.frames["sign"], 0, x, y - (shown * size - 0.15) * scale, 1, 0, placer.light)
        placer.add(Pose(frames.sprites[frame], x, y, placer.light, tilt, zoom * wide, zoom * shown / drawn))


def ramp(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    zoom = thing.size * placer.scale / frames.pixels
    tall = zoom * max(thing.mood, 0.02) / RAMP_RISE
    placer.add(Pose(frames.sprites[0], x, y, placer.light, -thing.angle, zoom, tall))


def plank(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    zoom = placer.scale / frames.pixels
    long = zoom * thing.size / PLANK_HALF
    placer.add(Pose(frames.sprites[0], x, y, placer.light, -thing.angle, long, zoom))


def post(placer: Placer, thing: Thing, frames: Frames, x: float, y: float) -> None:
    zoom = placer.scale / frames.pixels
    placer.add(Pose(frames.sprites[0], x, y, placer.light, 0, zoom, zoom * thing.size / POST_HEIGHT))


def patch(placer: Placer, thing: Thing, frames: Frames, _x: float, _y: float) -> None:
    camera, zoom, margin = placer.camera, placer.scale / frames.pixels, PATCH_HALF * placer.scale
    start = thing.x - thing.size
    if -margin < (start - camera.left) * placer.scale < camera.viewport.width + margin:
        placer.put(placer.frames["sign"], 0, *camera.to_view(start, placer.lie(start)[0]), 1, 0, placer.light)
    for world_x, world_y, tilt, thick in _pieces(placer.ground, thing.x, thing.size):
        x, y = camera.to_view(world_x, world_y)
        if -margin < x < camera.viewport.width + margin:
            sprite = frames.sprites[world_x * 7.3 % 2 > 1]
            placer.add(Pose(sprite, x, y, placer.light, tilt, zoom, zoom * thick))


@lru_cache(8)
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
