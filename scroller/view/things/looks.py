"""Which pictures each mode needs, and the sprites made from them."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from scroller.art.brush import Brush
from scroller.sim.kinds import Mode
from scroller.theme.course import Course
from scroller.theme.livery import Picture
from scroller.view.sprites import Sprite, flipbook, pack, sketch
from scroller.view.things import invaders, obstacles, pickups
from scroller.view.things.style import CYAN, RED

BOULDER_HEIGHTS = (0.25, 0.45, 0.75, 1.2, 1.8)
"""How much shows above the ground, in radii."""
STRIDES = 4
COIN_FRAMES = 8
_COIN_RADII, _COIN_STEP = (0.14, 0.46), 1.09
"""Coins come in crowds, so they are stamped, from a ladder of sizes in view metres."""


class Look(NamedTuple):
    size: float
    """The metres that one unit of its pictures usually stands for."""
    pictures: Sequence[Picture]


def _cycle(picture: Callable[[float, Brush], None], frames: int = STRIDES) -> list[Picture]:
    return [partial(picture, frame / frames) for frame in range(frames)]


def _tokens(*kinds: str) -> dict[str, Look]:
    return {kind: Look(0.7, [partial(pickups.token, kind)]) for kind in kinds}


def _rally(course: Course) -> dict[str, Look]:
    return {
        "fuel": Look(0.7, [pickups.glowing_can]),
        **_tokens("magnet", "boost", "shield"),
        "boulder": Look(1.0, [partial(obstacles.boulder, course.stone, each) for each in BOULDER_HEIGHTS]),
        "log": Look(0.4, [partial(obstacles.log, course.wood)]),
        "ramp": Look(2.2, [partial(obstacles.ramp, course.wood)]),
        "plank": Look(1, [partial(obstacles.plank, course.wood)]),
        "post": Look(1, [partial(obstacles.post, course.wood), obstacles.post_head]),
        **{
            kind: Look(1, [partial(obstacles.patch, kind, shape) for shape in range(2)])
            for kind in ("ice", "mud", "sand")
        },
    }


def _invasion(_: Course) -> dict[str, Look]:
    creatures = {"crawler": invaders.crawler, "hopper": invaders.hopper, "stalker": invaders.stalker}
    return {
        "drifter": Look(1.2, _cycle(invaders.drifter)),
        "raider": Look(1.1, _cycle(invaders.raider)),
        "dart": Look(0.9, _cycle(invaders.dart)),
        **{
            kind: Look(0.7, _cycle(partial(picture, False)) + _cycle(partial(picture, True)))
            for kind, picture in creatures.items()
        },
        "orb": Look(0.3, [invaders.orb]),
        "rocket": Look(0.25, [invaders.rocket]),
        "bolt": Look(0.2, [partial(invaders.streak, RED)]),
        "shot": Look(0.16, [partial(invaders.streak, CYAN)]),
        "bomb": Look(0.32, [partial(invaders.bomb, hot) for hot in (False, True)]),
        "marker": Look(1, [invaders.target]),
        "pointer": Look(0.4, [invaders.pointer]),
        "charge": Look(0.8, [invaders.charge]),
        "alarm": Look(0.42, [invaders.alarm]),
        **_tokens("rapid_fire", "wide_blast", "spare_car"),
    }


class Frames(NamedTuple):
    sprites: list[Sprite]
    pixels: float
    """To one unit of the picture."""


def frames_of(looks: dict[str, Look], unit: float) -> dict[str, Frames]:
    """All on one sheet."""
    sketches = [sketch(each, look.size * unit) for look in looks.values() for each in look.pictures]
    sprites = iter(pack(sketches))
    return {
        name: Frames([next(sprites) for _ in look.pictures], look.size * unit) for name, look in looks.items()
    }


def looks_of(mode: Mode, course: Course) -> dict[str, Look]:
    return {
        "crate": Look(0.55, [partial(obstacles.crate, course.wood)]),
        "flag": Look(1, [obstacles.flagpole, *_cycle(obstacles.flag, 6)]),
        **(_rally if mode == "rally" else _invasion)(course),
    }


class Coins:
    def __init__(self, unit: float) -> None:
        least, most = _COIN_RADII
        self._least, self._top = least * unit, math.ceil(math.log(most / least, _COIN_STEP))
        self.book = flipbook(
            [
                sketch(picture, self._least * _COIN_STEP**rung)
                for rung in range(self._top + 1)
                for picture in _cycle(pickups.coin, COIN_FRAMES)
            ]
        )

    def first_frame(self, radius: float) -> int:
        """Of the size nearest to this many pixels."""
        return min(max(round(math.log(radius / self._least, _COIN_STEP)), 0), self._top) * COIN_FRAMES
