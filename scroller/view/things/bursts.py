"""Sparks, fire and debris for each happening, from fixed pools."""

from __future__ import annotations

import math
from functools import partial
from typing import NamedTuple

from scroller.art.brush import Brush
from scroller.art.colour import mix
from scroller.art.noise import dice
from scroller.sim.kinds import STUNTS, Mode
from scroller.sim.state import Happening, State
from scroller.theme.theme import Theme
from scroller.view.atmosphere import Atmosphere
from scroller.view.camera import Camera
from scroller.view.drawlist import Command
from scroller.view.spray import USUAL_ZOOM, Pool, ageing
from scroller.view.sprites import Sketch, sketch
from scroller.view.things.style import AMBER, CREAM, CYAN, GOLD, INK, LIME, PINK, RED, STEEL, outline, star

_SPARKS = (GOLD, CYAN, PINK, LIME)
_GOLD, _CYAN, _PINK, _LIME = range(4)
_WOOD, _METAL, _SLIME = range(3)
_HEAT = ("#ffffff", "#fff090", GOLD, AMBER, RED, "#8a2858", "#4a2848", "#4a2848")
_SPARK_DRAG, _FIRE_DRAG = 5.0, 8.0
_WIDEST_BLAST = 10.0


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
    "fired": Burst(1, _CYAN, 0.6, carried=1),
    "bomb_dropped": Burst(3, _CYAN, 0.9),
    "blast": Burst(8, reach=4, fire=14, shake=10),
    "crate_broken": Burst(3, debris=9, stuff=_WOOD),
    "saucer_warning": Burst(3, _PINK, 1.6),
    "saucer_fired": Burst(3, _PINK, 1.0),
    "missile_burst": Burst(3, reach=0.9, fire=3),
    "saucer_down": Burst(6, reach=1.9, fire=7, debris=6, shake=5.5),
    "creature_down": Burst(6, _LIME, 1.8, debris=8, stuff=_SLIME),
    "car_lost": Burst(10, reach=3, fire=14, debris=10, shake=12, carried=0.6),
    "wave": Burst(),
}


def _twinkle(colour: str, brush: Brush) -> None:
    star(brush, 1, 0.36, 4)
    brush.fill(colour)
    star(brush, 0.6, 0.22, 4)
    brush.fill("#ffffff")


def _fireball(age: float, brush: Brush) -> None:
    """It cools from the outside in, and is eaten away from below."""
    for lag, x, y, radius in ((0, 0, 0, 1), (0.16, -0.1, 0.14, 0.74), (0.3, -0.16, 0.22, 0.42)):
        step, share = divmod(max(age + 0.14 - lag, 0) * (len(_HEAT) - 2), 1)
        brush.circle(x, y, radius)
        if not lag:
            for turn in (0.5, 2.3, 4.2):
                brush.circle(0.7 * math.cos(turn + age), 0.7 * math.sin(turn + age), 0.48)
        brush.fill(mix(_HEAT[int(step)], _HEAT[int(step) + 1], share))


def _shard(colour: str, shape: int, brush: Brush) -> None:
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
            return sketch(partial(_shard, stuffs[shape], shape), 0.3 * min(4 - 4 * age, 1) * unit, age * 11)

        def fire(shape: int, age: float) -> Sketch:
            size = (0.6 + 0.35 * shape) * min(0.55 + 3 * age, 1) * (1 - age**2.5)
            return sketch(partial(_fireball, age), size * unit, shape * 0.7)

        self.sparks, self.debris = ageing(spark, len(_SPARKS)), ageing(shard, 1 if mode == "rally" else 3)
        self.fire = ageing(fire, 2) if mode == "invasion" else None


class Bursts:
    def __init__(self, theme: Theme, books: BurstBooks) -> None:
        self._rng, self._armed = dice("bursts"), books.fire is not None
        self.sparks = Pool(books.sparks, None, 40, life=0.5, drag=_SPARK_DRAG, lift=0.5)
        self.debris = Pool(books.debris, None, 24, life=0.9, drag=1.2, lift=-theme.terrain.gravity * 1.4)
        self.fire = Pool(books.fire or books.sparks, None, 32, life=0.6, drag=_FIRE_DRAG, lift=5)

    def start(self, burst: Burst, happening: Happening, state: State) -> None:
        rng, now, (kind, x, y, value) = self._rng, state.seconds, happening
        reach = min(value, _WIDEST_BLAST) if kind == "blast" and value > 0 else burst.reach
        vx, vy = state.vx * burst.carried, state.vy * burst.carried

        def thrown(index: int, count: int, speed: float) -> tuple[float, float]:
            turn = math.tau * (index + rng.random()) / count
            return vx + speed * math.cos(turn), vy + speed * math.sin(turn)

        for index in range(burst.sparks):
            speed = reach * _SPARK_DRAG * rng.uniform(0.7, 1.3)
            self.sparks.put(now, x, y, *thrown(index, burst.sparks, speed), burst.colour)
        for index in range(burst.debris):
            run, rise = thrown(index, burst.debris, rng.uniform(3, 7))
            self.debris.put(now, x, y, run, rise + 4, burst.stuff * self._armed)
        for index in range(burst.fire):
            # Small ones fly to the rim, which shows how far the harm reaches. Large ones fill the middle.
            large = index % 2
            speed = reach * _FIRE_DRAG * (rng.uniform(0.1, 0.45) if large else rng.uniform(0.55, 0.85))
            self.fire.put(now, x, y, *thrown(index, burst.fire, speed), large * (reach > 1))

    def draw(self, out: list[Command], now: float, camera: Camera, air: Atmosphere) -> None:
        for pool in (self.fire, self.debris, self.sparks):
            if pool.live:
                pool.draw(out, now, camera, air)
