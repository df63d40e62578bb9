"""Which pictures each mode needs, and the sprites made from them."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from scroller.art.brush import Brush
from scroller.render.sprites import Flipbook, Sprite, flipbook, pack, sketch
from scroller.scene.things import invaders, obstacles, pickups
from scroller.scene.things.style import CYAN, RED
from scroller.sim.kinds import Mode
from scroller.theme.course import Course
from scroller.theme.livery import Picture

BOULDER_HEIGHTS = (0.16, 0.27, 0.5, 1.2)
"""How much shows above the ground, in radii."""
STRIDES = 4
BANKS, BANK_STEP, BLINKS = 7, 0.06, 2
"""A saucer is drawn at this many tilts, this many radians apart, each with its lamps in this many places."""
COIN_FRAMES = 8
_COIN_RADII, _COIN_STEP = (0.14, 0.46), 1.09
"""Coins come in crowds, so they are stamped, from a ladder of sizes in view metres."""


class Look(NamedTuple):
    size: float
    """The metres that one unit of its pictures usually stands for."""
    pictures: Sequence[Picture]


def _cycle(picture: Callable[[float, Brush], None], frames: int = STRIDES) -> list[Picture]:
    return [partial(picture, frame / frames) for frame in range(frames)]


def _banked(picture: Picture, angle: float, brush: Brush) -> None:
    with brush.at(0, 0, angle=angle):
        picture(brush)


def _saucer(size: float, picture: Callable[[float, Brush], None]) -> Look:
    angles = [(bank - BANKS // 2) * BANK_STEP for bank in range(BANKS)]
    return Look(size, [partial(_banked, each, angle) for angle in angles for each in _cycle(picture, BLINKS)])


def _tokens(*kinds: str) -> dict[str, Look]:
    return {kind: Look(0.6, [partial(pickups.token, kind)]) for kind in kinds}


def _rally(course: Course) -> dict[str, Look]:
    return {
        "fuel": Look(0.6, [pickups.glowing_can]),
        **_tokens("magnet", "boost", "shield"),
        "boulder": Look(1.4, [partial(obstacles.boulder, course.stone, each) for each in BOULDER_HEIGHTS]),
        "sign": Look(1, [obstacles.sign]),
        "log": Look(0.28, [partial(picture, course.wood) for picture in (obstacles.log, obstacles.trunk)]),
        "ramp": Look(2.2, [partial(obstacles.ramp, course.wood)]),
        "plank": Look(1, [partial(obstacles.plank, course.wood)]),
        "post": Look(1, [partial(obstacles.post, course.wood)]),
        **{
            kind: Look(1, [partial(obstacles.patch, kind, shape) for shape in range(2)])
            for kind in ("ice", "mud", "sand")
        },
    }


def _invasion(_: Course) -> dict[str, Look]:
    creatures = (
        ("crawler", 0.7, invaders.crawler),
        ("hopper", 0.6, invaders.hopper),
        ("stalker", 0.8, invaders.stalker),
    )
    return {
        "drifter": _saucer(1.4, invaders.drifter),
        "raider": _saucer(1.2, invaders.raider),
        "dart": _saucer(1.0, invaders.dart),
        **{
            kind: Look(size, _cycle(partial(picture, False)) + _cycle(partial(picture, True)))
            for kind, size, picture in creatures
        },
        "orb": Look(0.4, [invaders.orb]),
        "rocket": Look(0.4, [invaders.rocket]),
        "bolt": Look(0.35, [partial(invaders.streak, RED)]),
        "shot": Look(0.25, [partial(invaders.streak, CYAN)]),
        "bomb": Look(0.32, [partial(invaders.bomb, hot) for hot in (False, True)]),
        "marker": Look(1.4, [invaders.target]),
        "pointer": Look(0.4, [invaders.pointer]),
        "charge": Look(0.8, [invaders.charge]),
        "alarm": Look(0.42, [invaders.alarm]),
        **_tokens("rapid_fire", "wide_blast", "spare_car"),
    }


class Frames(NamedTuple):
    sprites: list[Sprite]
    pixels: float
    """To one unit of the picture."""
    first: int
    """The number of its first sprite in the wardrobe's book."""


class SpriteAtlas:
    """All on one sheet, to be posed or stamped."""

    def __init__(self, looks: dict[str, Look], unit: float) -> None:
        sprites = pack([sketch(each, look.size * unit) for look in looks.values() for each in look.pictures])
        self.book, self.frames, first = Flipbook(sprites), dict[str, Frames](), 0
        for name, (size, pictures) in looks.items():
            self.frames[name] = Frames(sprites[first : first + len(pictures)], size * unit, first)
            first += len(pictures)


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
