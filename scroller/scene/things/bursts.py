"""Sparks, fire and debris for each happening, from fixed pools."""

from __future__ import annotations

import math
from functools import partial
from typing import NamedTuple

from scroller.art.brush import Brush
from scroller.art.colour import Colour, ColourLike, mix, with_opacity
from scroller.art.noise import dice
from scroller.render.drawlist import Command
from scroller.render.sprites import Sketch, sketch
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.scene.spray import USUAL_ZOOM, ParticleRing, ageing
from scroller.scene.things.style import AMBER, CREAM, CYAN, GOLD, INK, LIME, PINK, STEEL, outline, star
from scroller.sim.kinds import STUNTS, Mode
from scroller.sim.state import Happening, State
from scroller.theme.theme import Theme

_SPARKS = (GOLD, CYAN, PINK, LIME)
_GOLD, _CYAN, _PINK, _LIME = range(4)
_WOOD, _METAL, _SLIME = range(3)
_HEAT = ("#ffffff", "#fff090", GOLD, AMBER, "#d8502c", "#684058", "#584860", "#584860", "#584860")
_SPARK_DRAG, _FIRE_DRAG = 5.0, 8.0
_WIDEST_BLAST = 10.0
_SPINS = (9.0, -14.0)
"""Radians in a piece of debris's life."""
_STAGGER = 0.12
"""Particles start up to this many seconds old, so that they do not change in step."""


class Burst(NamedTuple):
    sparks: int = 0
    colour: int = _GOLD
    reach: float = 1.5
    """How far they fly, in metres."""
    fire: int = 0
    debris: int = 0
    stuff: int = _METAL
    shake: float = 0.0
    """As for a landing at this speed."""
    carried: float = 0.0
    """The share of the car's speed that it keeps."""


BURSTS = {
    **dict.fromkeys(STUNTS, Burst(8, reach=2.6, carried=1)),
    "coin": Burst(3, reach=0.9, carried=0.6),
    **dict.fromkeys(("fuel", "boost", "wide_blast"), Burst(12, reach=2.4, carried=1)),
    **dict.fromkeys(("shield", "rapid_fire"), Burst(12, _CYAN, 2.4, carried=1)),
    "magnet": Burst(12, _PINK, 2.4, carried=1),
    "spare_car": Burst(12, _LIME, 2.4, carried=1),
    "combo": Burst(8, _PINK, 3.4, carried=1),
    "low_fuel": Burst(4, _PINK, carried=1),
    "knock": Burst(4, debris=4, stuff=_WOOD, shake=7, carried=0.5),
    "shield_spent": Burst(22, _CYAN, 4, shake=9, carried=0.6),
    "revived": Burst(22, _LIME, 3.6),
    "ended": Burst(10, reach=2.2, shake=8),
    "fired": Burst(),
    "bomb_dropped": Burst(3, _CYAN, 0.9),
    "blast": Burst(8, reach=4, fire=12, shake=10),
    "crate_broken": Burst(1, debris=6, stuff=_WOOD, carried=0.6),
    "saucer_warning": Burst(3, _PINK, 1.6),
    "saucer_fired": Burst(3, _PINK, 1.0),
    "missile_burst": Burst(3, reach=0.9, fire=4),
    "saucer_down": Burst(4, reach=1.9, fire=6, debris=6, shake=5.5),
    "creature_down": Burst(6, _LIME, 1.8, debris=8, stuff=_SLIME),
    "car_lost": Burst(10, reach=3, fire=10, debris=10, shake=12, carried=0.6),
    "wave": Burst(),
}


def _twinkle(colour: str, brush: Brush) -> None:
    star(brush, 1, 0.36, 4)
    brush.fill(colour)
    star(brush, 0.6, 0.22, 4)
    brush.fill("#ffffff")


def _fireball(age: float, brush: Brush) -> None:
    """It cools from the outside in, to smoke that thins away."""

    def colour(lag: float) -> Colour:
        step, share = divmod(max(age + 0.12 - lag, 0) * (len(_HEAT) - 2), 1)
        return mix(_HEAT[int(step)], _HEAT[int(step) + 1], share)

    opacity = min(2.2 * (1 - age), 1)
    brush.circle(0, 0, 0.8)
    for turn, radius in ((0.4, 0.52), (1.5, 0.34), (2.4, 0.46), (3.7, 0.56), (4.7, 0.32), (5.5, 0.38)):
        brush.circle(0.58 * math.cos(turn + age), 0.58 * math.sin(turn + age), radius)
    brush.fill(with_opacity(colour(0), opacity))
    if (core := 0.95 - 1.3 * age) > 0:
        brush.ellipse(-0.5 * age, 0.5 * age, core, core * 0.8, 0.6)
        brush.circle(0.35, -0.3, core * 0.5)
        brush.fill(with_opacity(colour(0.22), opacity))


def _shard(colour: ColourLike, shape: int, brush: Brush) -> None:
    if shape == _SLIME:
        brush.ellipse(0, 0, 0.6, 0.45)
    elif shape == _WOOD:
        brush.polygon([(-1.1, -0.22), (0.8, -0.26), (1.1, 0.2), (-0.9, 0.26)])
    else:
        brush.polygon([(-0.8, -0.4), (0.8, -0.2), (-0.1, 0.6)])
    outline(brush, 0.12, INK)
    brush.fill(colour)


class BurstBooks:
    def __init__(self, theme: Theme, mode: Mode, unit: float) -> None:
        unit *= USUAL_ZOOM
        stuffs = (mix(theme.course.wood, CREAM, 0.2), STEEL, LIME)

        def spark(shape: int, age: float) -> Sketch:
            size = 0.4 * min(0.5 + 4 * age, 1) * (1 - age**2)
            return sketch(partial(_twinkle, _SPARKS[shape]), size * unit, age * 1.2)

        def shard(shape: int, age: float) -> Sketch:
            stuff, spin = divmod(shape, len(_SPINS))
            size = (0.32 - 0.09 * spin) * min(4 - 4 * age, 1)
            return sketch(partial(_shard, stuffs[stuff], stuff), size * unit, age * _SPINS[spin])

        def fire(shape: int, age: float) -> Sketch:
            size = (0.55 + 0.35 * shape) * min(0.55 + 3 * age, 1) * (1 - 0.25 * age)
            return sketch(partial(_fireball, age), size * unit, shape * 2.4)

        self.sparks, self.debris = (
            ageing(spark, len(_SPARKS)),
            ageing(shard, len(_SPINS) * (1 if mode == "rally" else len(stuffs))),
        )
        self.fire = ageing(fire, 2) if mode == "invasion" else None


class Bursts:
    def __init__(self, theme: Theme, books: BurstBooks) -> None:
        self._rng, self._all_wood = dice("bursts"), books.fire is None  # a rally's book has no other debris
        self.sparks = ParticleRing(books.sparks, None, 40, life=0.5, drag=_SPARK_DRAG, lift=0.5)
        self.debris = ParticleRing(
            books.debris, None, 24, life=0.8, drag=1.2, lift=-theme.terrain.gravity * 1.4
        )
        self.fire = ParticleRing(books.fire or books.sparks, None, 32, life=0.6, drag=_FIRE_DRAG, lift=5)

    def start(self, burst: Burst, happening: Happening, state: State) -> None:
        rng, now, (kind, x, y, value) = self._rng, state.seconds, happening
        reach = min(value, _WIDEST_BLAST) if kind in ("blast", "missile_burst") and value > 0 else burst.reach
        vx, vy = state.vx * burst.carried, state.vy * burst.carried

        def thrown(index: int, count: int, speed: float) -> tuple[float, float]:
            turn = math.tau * (index + rng.random()) / count
            return vx + speed * math.cos(turn), vy + speed * math.sin(turn)

        for index in range(burst.sparks):
            speed = reach * _SPARK_DRAG * rng.uniform(0.7, 1.3)
            self.sparks.put(now, x, y, *thrown(index, burst.sparks, speed), burst.colour)
        for index in range(burst.debris):
            run, rise = thrown(index, burst.debris, rng.uniform(3, 7))
            shape = (_WOOD if self._all_wood else burst.stuff) * len(_SPINS) + index % len(_SPINS)
            self.debris.put(now - rng.random() * _STAGGER, x, y, run, vy + 2 + abs(rise - vy), shape)
        for index in range(burst.fire):
            # Small ones fly to the rim, which shows how far the harm reaches. Large ones fill the middle.
            large = index % 2
            speed = reach * _FIRE_DRAG * (rng.uniform(0.1, 0.45) if large else rng.uniform(0.55, 0.85))
            born = now if large else now - rng.random() * _STAGGER
            self.fire.put(born, x, y, *thrown(index, burst.fire, speed), large * (reach > 1.8))

    def draw(self, out: list[Command], now: float, camera: Camera, air: Atmosphere) -> None:
        for pool in (self.debris, self.fire, self.sparks):
            if pool.live:
                pool.draw(out, now, camera, air)
