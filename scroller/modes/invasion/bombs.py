"""A bomb is bowled ahead of the car, stops at the first thing that it meets, and goes off on a fuse."""

from __future__ import annotations

import math

from scroller.base.maths import clamp
from scroller.modes.invasion.arena import Arena, Subsystem
from scroller.modes.invasion.crates import Crates
from scroller.modes.invasion.creatures import Creatures
from scroller.modes.invasion.gaps import is_over_pit
from scroller.modes.invasion.pool import Actor, Pool
from scroller.sim.physics import TICK
from scroller.terrain.ground import Ground

FUSE = 1.2
THROW = 10.0
"""Along the road, on top of the car's own speed."""
BLAST, WIDE_BLAST = 3.4, 5.5
HARM = 2.0
"""How near the car's outline a blast must be to hurt. A wide one is no more dangerous."""

_LIFT = 2.0
_SIZE = 0.3
_BOUNCE, _DRAG = 0.3, 9.0
_CATCH_HEIGHT = 2.0  # a bomb that would skim over something counts as meeting it
_CHAIN_DELAY = 0.1
_SHORT_FUSE = 0.25  # all that is left once it has met something, so that the car does not run into it
_TICKS_BETWEEN = 20
_MOST = 3
_WALL_MARGIN = 0.5  # more than a bomb covers in a tick


class Bomb(Actor):
    lodged = False

    def lodge(self) -> None:
        self.lodged, self.vx, self.vy = True, 0.0, min(self.vy, 0.0)
        self.age = max(self.age, FUSE - _SHORT_FUSE)


class Bombs(Subsystem):
    def __init__(self, rules: Arena, creatures: Creatures, crates: Crates) -> None:
        super().__init__(rules, "Bombs")
        self._creatures = creatures
        self._crates = crates
        self.pool = Pool(Bomb, _MOST)
        self._wait = 0
        self._armed = True

    def place(self, x: float, y: float) -> Bomb | None:
        if bomb := self.pool.take(self.rules.new_id(), "bomb", x, y, _SIZE):
            bomb.lodged = False
            self.rules.announce("bomb_dropped", x, y)
        return bomb

    def step(self, trigger: bool) -> None:
        for bomb in self.pool.live:
            bomb.age += TICK
            bomb.mood = bomb.age / FUSE
            self._roll(bomb)
            if not bomb.lodged:
                self._lodge(bomb)
            if bomb.age >= FUSE:
                self._explode(bomb)
        self._wait -= 1
        self._armed |= not trigger  # one for each press
        if trigger and self._armed and self._wait <= 0:
            self._throw()

    def _throw(self) -> None:
        car = self.car
        if bomb := self.place(car.x + 0.5, car.y + 0.7):
            incline = math.atan(self.ground.slope(car.x))
            bomb.vx = car.vx + THROW * math.cos(incline)
            bomb.vy = car.vy + THROW * math.sin(incline) + _LIFT
            self._wait, self._armed = _TICKS_BETWEEN, False

    def _roll(self, bomb: Bomb) -> None:
        bomb.vy -= self.ground.terrain.gravity * TICK
        bomb.x += bomb.vx * TICK
        bomb.y += bomb.vy * TICK
        bomb.angle -= bomb.vx * TICK
        floor = self.ground.floor(bomb.x) + _SIZE
        if bomb.y > floor:
            return
        if is_over_pit(self.ground, bomb.x, _WALL_MARGIN) and floor - bomb.y > _SIZE:
            bomb.x -= bomb.vx * TICK  # it has struck the pit's wall, and drops from there
            bomb.y = max(bomb.y, self.ground.floor(bomb.x) + _SIZE)
            bomb.vx = 0.0
            return
        incline = math.atan(_floor_slope(self.ground, bomb.x))
        cos, sin = math.cos(incline), math.sin(incline)
        along, up = bomb.vx * cos + bomb.vy * sin, _BOUNCE * abs(bomb.vy * cos - bomb.vx * sin)
        along -= clamp(along, -_DRAG * TICK, _DRAG * TICK)
        bomb.y = floor
        bomb.vx, bomb.vy = (0.0, 0.0) if bomb.lodged else (along * cos - up * sin, along * sin + up * cos)

    def _lodge(self, bomb: Bomb) -> None:
        for creature in self._creatures.pool.live:
            if _meets(bomb, creature):
                bomb.lodge()
                creature.held_until = creature.age + FUSE - bomb.age
        for crate in self._crates.pool.live:
            if _meets(bomb, crate):
                bomb.lodge()

    def _explode(self, bomb: Bomb) -> None:
        rules, x, y = self.rules, bomb.x, bomb.y
        radius = WIDE_BLAST if "wide_blast" in rules.powers else BLAST
        self.pool.release(bomb)
        rules.announce("blast", x, y, radius)
        for creature in self._creatures.pool.live:
            if creature.touches(x, y, radius):
                self._creatures.destroy(creature, earned=True)
        for crate in self._crates.pool.live:
            if crate.touches(x, y, radius):
                self._crates.blow_open(crate)
        for other in self.pool.live:
            if other.touches(x, y, radius):
                other.age = max(other.age, FUSE - _CHAIN_DELAY)
        if self.reaches_car(x, y, HARM) and not is_over_pit(self.ground, x):  # a jump cannot be steered
            rules.hurt("bomb")


def _floor_slope(ground: Ground, x: float) -> float:
    """Taken from behind, so that a bomb leaves a ramp's lip as the ramp points."""
    return (ground.floor(x) - ground.floor(x - _SIZE)) / _SIZE


def _meets(bomb: Bomb, other: Actor) -> bool:
    return abs(other.x - bomb.x) < other.size + _SIZE and abs(other.y - bomb.y) < _CATCH_HEIGHT
