"""Sparks, fire, debris, dust and spray for each happening, from fixed pools."""

from __future__ import annotations

import math
from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from scroller.art.brush import Brush
from scroller.art.colour import Colour, ColourLike, mix, with_opacity
from scroller.art.noise import dice
from scroller.render.drawlist import Command
from scroller.render.sprites import Sketch, is_outlining, sketch
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.scene.spray import FOAM, USUAL_ZOOM, ParticleRing, ageing, spray_books
from scroller.scene.things.style import AMBER, CREAM, CYAN, GOLD, INK, LIME, PINK, STEEL, outline, star
from scroller.sim.state import Happening, State
from scroller.theme.theme import Theme

_SPARKS = (GOLD, CYAN, PINK, LIME)
WOOD, METAL, SLIME = range(3)
_HEAT = ("#ffffff", "#fff090", GOLD, AMBER, "#d8502c", "#684058", "#584860", "#584860", "#584860")
_SPARK_DRAG, _FIRE_DRAG, _DUST_DRAG = 5.0, 8.0, 3.0
_WIDEST_BLAST = 10.0
_SPINS = (9.0, -14.0)
"""Radians in a piece of debris's life."""
_STAGGER = 0.12
"""Particles start up to this many seconds old, so that they do not change in step."""


class Burst(NamedTuple):
    """The particles that one kind of happening throws out, and how it shakes the camera."""

    sparks: int = 0
    colour: str = GOLD
    """The sparks': GOLD, CYAN, PINK or LIME."""
    reach: float = 1.5
    """How far they fly, in metres."""
    fire: int = 0
    debris: int = 0
    stuff: int = METAL
    shake: float = 0.0
    """As for a landing at this speed."""
    carried: float = 0.0
    """The share of the car's speed that it keeps."""
    reach_is_value: bool = False
    """Whether the happening's value takes the place of `reach`."""
    dust: int = 0
    chips: int = 0
    """Of the theme's stone."""
    drops: int = 0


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
    if shape == SLIME:
        brush.ellipse(0, 0, 0.6, 0.45)
    elif shape == WOOD:
        brush.polygon([(-1.1, -0.22), (0.8, -0.26), (1.1, 0.2), (-0.9, 0.26)])
    else:
        brush.polygon([(-0.8, -0.4), (0.8, -0.2), (-0.1, 0.6)])
    outline(brush, 0.12, INK)
    brush.fill(colour)


class BurstBooks:
    """The sprites of the particles, as far as these bursts use them."""

    def __init__(self, theme: Theme, bursts: Collection[Burst], unit: float) -> None:
        self.spray = spray_books(unit, is_outlining())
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

        last_stuff = max((burst.stuff for burst in bursts if burst.debris), default=WOOD)
        self.sparks = ageing(spark, len(_SPARKS)) if any(burst.sparks for burst in bursts) else None
        self.debris = (
            ageing(shard, len(_SPINS) * (last_stuff + 1)) if any(burst.debris for burst in bursts) else None
        )
        self.fire = ageing(fire, 2) if any(burst.fire for burst in bursts) else None


class Bursts:
    def __init__(self, theme: Theme, books: BurstBooks) -> None:
        self._rng = dice("bursts")
        unused, falling = books.spray.grit, -theme.terrain.gravity
        self.sparks = ParticleRing(books.sparks or unused, None, 40, life=0.5, drag=_SPARK_DRAG, lift=0.5)
        self.debris = ParticleRing(books.debris or unused, None, 24, life=0.8, drag=1.2, lift=falling * 1.4)
        self.fire = ParticleRing(books.fire or unused, None, 32, life=0.6, drag=_FIRE_DRAG, lift=5)
        self.dust = ParticleRing(books.spray.dust, theme.spray.puff, 40, life=0.9, drag=_DUST_DRAG, lift=0.3)
        self.chips = ParticleRing(books.spray.drops, theme.course.stone, 40, life=0.9, drag=1, lift=falling)
        self.drops = ParticleRing(books.spray.drops, FOAM, 60, life=0.8, drag=1, lift=falling * 1.2)

    def start(self, burst: Burst, happening: Happening, state: State) -> None:
        rng, now = self._rng, state.seconds
        _, x, y, value = happening
        reach = min(value, _WIDEST_BLAST) if burst.reach_is_value and value > 0 else burst.reach
        vx, vy = state.vx * burst.carried, state.vy * burst.carried

        def thrown(index: int, count: int, speed: float) -> tuple[float, float]:
            turn = math.tau * (index + rng.random()) / count
            return vx + speed * math.cos(turn), vy + speed * math.sin(turn)

        for index in range(burst.sparks):
            speed = reach * _SPARK_DRAG * rng.uniform(0.7, 1.3)
            self.sparks.put(now, x, y, *thrown(index, burst.sparks, speed), _SPARKS.index(burst.colour))
        for index in range(burst.debris):
            run, rise = thrown(index, burst.debris, rng.uniform(3, 7))
            shape = burst.stuff * len(_SPINS) + index % len(_SPINS)
            self.debris.put(now - rng.random() * _STAGGER, x, y, run, vy + 2 + abs(rise - vy), shape)
        for index in range(burst.fire):
            # Small ones fly to the rim, which shows how far the harm reaches. Large ones fill the middle.
            large = index % 2
            speed = reach * _FIRE_DRAG * (rng.uniform(0.1, 0.45) if large else rng.uniform(0.55, 0.85))
            born = now if large else now - rng.random() * _STAGGER
            self.fire.put(born, x, y, *thrown(index, burst.fire, speed), large * (reach > 1.8))
        for _ in range(burst.dust):
            side = rng.uniform(-1, 1) * reach
            self.dust.add(now, x + side / 2, y, vx + side * _DUST_DRAG, rng.uniform(0, 2.5), rng)
        for _ in range(burst.chips):
            side = rng.uniform(-1, 1) * reach
            self.chips.add(now, x + side, y - 0.4, side, rng.uniform(-3, 1), rng)
        for _ in range(burst.drops):
            side = rng.uniform(-1, 1) * reach
            self.drops.add(now, x + side, y, vx * rng.uniform(0.4, 1.6) + side * 2, rng.uniform(3, 9), rng)

    def draw(self, out: list[Command], now: float, camera: Camera, air: Atmosphere) -> None:
        for pool in (self.dust, self.chips, self.drops, self.debris, self.fire, self.sparks):
            if pool.live:
                pool.draw(out, now, camera, air)
