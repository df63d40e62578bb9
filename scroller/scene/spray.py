"""What the car leaves behind: dust, grit or spray from its tyres, and exhaust. All from fixed pools."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from random import Random

from scroller.art.brush import Brush
from scroller.art.colour import ColourLike
from scroller.art.noise import dice
from scroller.art.pen import Point
from scroller.base.maths import clamp
from scroller.render.drawlist import UNTINTED, Command, Stamps
from scroller.render.sprites import Flipbook, Sketch, disc, flipbook, sketch
from scroller.scene.atmosphere import Atmosphere
from scroller.scene.camera import Camera
from scroller.scene.car import on_chassis
from scroller.sim.state import Landing, State, Wheel
from scroller.theme.features import Water
from scroller.theme.theme import Theme
from scroller.theme.vehicle import Vehicle

_AGES, _SHAPES = 20, 3
USUAL_ZOOM = 0.75
"""Stamps are not scaled, so they are drawn for the zoom at which the car mostly drives."""
_SMOKE = "#b8b4b860"
FOAM = "#f0fbffe0"
_DEEPEST_STIRRING = 1.5
"""A wheel further than this under water leaves the surface still."""


def _cloud(shape: int, brush: Brush) -> None:
    rng = dice("puff", shape)
    for _ in range(4):
        x, y, radius = rng.uniform(-0.4, 0.4), rng.uniform(-0.3, 0.3), rng.uniform(0.45, 0.65)
        brush.circle(x, y, radius)
        brush.fill_radial((x, y), radius, "#ffffffa0", "#ffffff90", "#ffffff58", "#ffffff00")


def ageing(frame: Callable[[int, float], Sketch], shapes: int = _SHAPES) -> Flipbook:
    """A book for a pool, from the look of each shape at each age from 0 to 1."""
    return flipbook([frame(shape, (age + 0.5) / _AGES) for shape in range(shapes) for age in range(_AGES)])


def _puffs(young: float, old: float) -> Flipbook:
    return ageing(
        lambda shape, age: sketch(
            partial(_cloud, shape), young + (old - young) * age**0.6, age, (1 - age) ** 1.5
        )
    )


def _grains(smallest: float) -> Flipbook:
    return ageing(lambda shape, age: sketch(disc, smallest * (1 + 0.53 * shape), 0, min(3 - 3 * age, 1)))


class SprayBooks:
    def __init__(self, unit: float) -> None:
        unit *= USUAL_ZOOM
        self.dust, self.smoke = _puffs(0.14 * unit, 0.95 * unit), _puffs(0.07 * unit, 0.42 * unit)
        self.grit, self.drops = _grains(0.03 * unit), _grains(0.07 * unit)


@lru_cache(1)
def spray_books(unit: float, outlined: bool) -> SprayBooks:
    """Every theme uses the same ones. Outlined sprites must never be handed to another painter."""
    return SprayBooks(unit)


class ParticleRing:
    """A ring of particles, oldest first. Each one's place is a formula of its age, so none is stepped."""

    def __init__(
        self, book: Flipbook, colour: ColourLike | None, size: int, life: float, drag: float, lift: float
    ) -> None:
        """With no `colour` the book keeps its own, whatever the light."""
        self._book, self._colour, self._life, self._drag, self._lift = book, colour, life, drag, lift
        self.live: deque[tuple[float, float, float, float, float, int]] = deque(maxlen=size)
        self._owed = 0.0

    def due(self, count: float) -> range:
        """Whole particles to add now; the fraction is carried over."""
        whole, self._owed = divmod(self._owed + count, 1)
        return range(int(whole))

    def add(self, born: float, x: float, y: float, vx: float, vy: float, rng: Random) -> None:
        self.put(born, x, y, vx, vy, int(rng.random() * _SHAPES))

    def put(self, born: float, x: float, y: float, vx: float, vy: float, shape: int) -> None:
        self.live.append((born, x, y, vx / self._drag, vy / self._drag, shape * _AGES))

    def draw(self, out: list[Command], now: float, camera: Camera, air: Atmosphere) -> None:
        live, life, drag, lift, wind = self.live, self._life, self._drag, self._lift / 2, air.wind * 0.15
        while live and now - live[0][0] >= life:
            live.popleft()
        left, scale, level, per_second = camera.left, camera.scale, camera.to_view(0, 0)[1], _AGES / life
        exp = math.exp
        marks = [
            (
                shape + int(frame),
                (x - left + run * (slowed := 1 - exp(-drag * age)) + wind * age * age) * scale,
                level - (y + rise * slowed + lift * age * age) * scale,
            )
            for born, x, y, run, rise, shape in live
            if (frame := (age := now - born) * per_second) < _AGES
        ]
        if marks:
            out.append(Stamps(self._book, air.lit(self._colour) if self._colour else UNTINTED, marks))


def _water_at(waters: Sequence[Water], x: float, y: float) -> Water | None:
    return next((water for water in waters if water.left < x < water.right and y < water.level), None)


class Trail:
    def __init__(self, theme: Theme, vehicle: Vehicle, books: SprayBooks) -> None:
        self._vehicle, self._amount, self._rng = vehicle, theme.spray.amount, dice("trail")
        self.smoke = ParticleRing(books.smoke, _SMOKE, 16, life=0.7, drag=5, lift=1.6)
        self.dust = ParticleRing(books.dust, theme.spray.puff, 64, life=0.85, drag=3.2, lift=0.8)
        self.grit = ParticleRing(
            books.grit, theme.spray.grain, 40, life=0.55, drag=0.6, lift=-theme.terrain.gravity * 1.3
        )
        self.wake = ParticleRing(books.dust, FOAM, 48, life=0.7, drag=4, lift=-0.6)
        self.drops = ParticleRing(
            books.drops, FOAM, 80, life=0.6, drag=1.2, lift=-theme.terrain.gravity * 1.5
        )
        self.wading = 0.0
        """The share of the wheels that are in water."""

    def follow(self, state: State, seconds: float, waters: Sequence[Water] = ()) -> None:
        rng, now, vx, vy = self._rng, state.seconds, state.vx, state.vy
        for _ in self.smoke.due((4 + 14 * state.controls.gas) * seconds):
            x, y = on_chassis(state, self._vehicle.livery.exhaust)
            if not _water_at(waters, x, y):
                self.smoke.add(
                    now, x, y, vx * 0.7 - 2.5 * math.cos(state.angle), vy * 0.7 + rng.random(), rng
                )
        self.wading = 0.0
        for wheel, axle in zip(state.wheels, self._vehicle.axles, strict=True):
            if waters and (water := _water_at(waters, wheel.x, wheel.y - axle.radius)):
                self.wading += 1 / len(state.wheels)
                if water.level - wheel.y < _DEEPEST_STIRRING:
                    self._throw_water(state, wheel, water.level, seconds)
            elif wheel.touching:
                self._throw_dust(state, wheel, axle.radius, seconds)

    def _throw_dust(self, state: State, wheel: Wheel, radius: float, seconds: float) -> None:
        rng, now, vx, vy = self._rng, state.seconds, state.vx, state.vy
        speed, slip, share = math.hypot(vx, vy), min(abs(wheel.slip), 8), seconds * self._amount
        # A rolling car moves along what it touches, be that a wall or the top of a loop.
        cos, sin = math.cos(state.angle), math.sin(state.angle)
        forwards = math.copysign(1, vx * cos + vy * sin)
        if speed > 3:
            cos, sin = forwards * vx / speed, forwards * vy / speed
        away = -math.copysign(1, wheel.slip) if slip > 1 else -forwards

        def turned(back: float, up: float) -> Point:
            return away * back * cos - up * sin, away * back * sin + up * cos

        run, rise = turned(radius * 0.5, -radius * 0.85)
        x, y = wheel.x + run, wheel.y + rise
        for _ in self.dust.due(min(speed * 1.2 + slip * 5, 34) * share):
            ago = rng.random() * seconds
            run, rise = turned(slip * 0.5, rng.uniform(0.4, 1.9) + slip * 0.15)
            self.dust.add(now - ago, x - vx * ago, y - vy * ago, vx * 0.45 + run, vy * 0.45 + rise, rng)
        for _ in self.grit.due(min(speed * 0.6 + slip * 8, 40) * share):
            throw = rng.uniform(0.4, 1) * (2.5 + slip * 0.5)
            run, rise = turned(throw, throw * rng.uniform(0.5, 1.2))
            self.grit.add(now, x, y, vx * 0.7 + run, vy * 0.7 + rise, rng)

    def _throw_water(self, state: State, wheel: Wheel, level: float, seconds: float) -> None:
        rng, now, vx = self._rng, state.seconds, state.vx
        stirring = min(abs(vx) + abs(wheel.slip) * 0.4, 20)
        for _ in self.wake.due(stirring * 1.7 * seconds):
            ago = rng.random() * seconds
            self.wake.add(
                now - ago, wheel.x - vx * ago, level, vx * 0.3, rng.uniform(0, 0.14) * stirring, rng
            )
        for _ in self.drops.due(stirring * 3.2 * seconds):
            ago, rise = rng.random() * seconds, rng.uniform(0.3, 1) * (2.5 + stirring * 0.38)
            self.drops.add(now - ago, wheel.x - vx * ago, level, vx * rng.uniform(0.3, 0.85), rise, rng)

    def burst(self, landing: Landing, state: State, waters: Sequence[Water] = ()) -> None:
        if any(water.left < landing.x < water.right and landing.y < water.level + 1 for water in waters):
            return
        rng, force = self._rng, clamp((landing.impact - 1.5) / 8)
        for _ in range(round(force * 20 * self._amount)):
            side = rng.uniform(-1, 1)
            x, y, vx = landing.x + side * 1.4, landing.y + 0.1, state.vx * 0.55 + side * 7 * force
            self.dust.add(state.seconds, x, y, vx, rng.uniform(0.5, 5) * force, rng)
            self.grit.add(state.seconds, x, y, vx, rng.uniform(2, 7) * force, rng)

    def draw(self, out: list[Command], now: float, camera: Camera, air: Atmosphere) -> None:
        for pool in (self.smoke, self.dust, self.grit):
            pool.draw(out, now, camera, air)

    def draw_spray(self, out: list[Command], now: float, camera: Camera, air: Atmosphere) -> None:
        """Water is thrown in front of the car, where it hides the line at which the car goes under."""
        for pool in (self.wake, self.drops):
            pool.draw(out, now, camera, air)
