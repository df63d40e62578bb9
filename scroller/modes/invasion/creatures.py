"""Creatures come down the road. Touching one costs a car, and only a bomb is rid of it."""

from __future__ import annotations

import math

from scroller.base.maths import clamp
from scroller.modes.invasion.arena import LEFT_BEHIND, Arena, Enemy, Subsystem
from scroller.modes.invasion.gaps import is_near_gap
from scroller.modes.invasion.pool import Pool
from scroller.modes.invasion.tables import CREATURES, CreatureRow
from scroller.sim.physics import TICK

_MOST = 6
_SIGHT = 26.0
_ROAM = -12.0, 5.0  # more often back than on, so that they find a car that stands still
_AGILITY = 5.0
_HOP_SECONDS = 0.6


class Creature(Enemy):
    row = CREATURES[0]
    held_until = 0.0
    """The age until which a bomb has its attention."""


class Creatures(Subsystem):
    def __init__(self, rules: Arena) -> None:
        super().__init__(rules, "Creatures")
        self.pool = Pool(Creature, _MOST)

    def send(self, row: CreatureRow, x: float) -> Creature | None:
        y = self.ground.height(x) + row.size
        if creature := self.pool.take(self.rules.new_id(), row.kind, x, y, row.size):
            creature.row, creature.held_until = row, 0.0
            creature.wake(x)
        return creature

    def destroy(self, creature: Creature, earned: bool) -> None:
        self.rules.award("creature_down", creature, creature.row.points if earned else 0)
        self.pool.release(creature)

    def step(self) -> None:
        for creature in self.pool.live:
            self.look(creature, _SIGHT)
            self._walk(creature)
            if abs(creature.x - self.car.x) > LEFT_BEHIND:
                self.pool.release(creature)
            elif self.reaches_car(creature.x, creature.y, creature.size) and not self.rules.ended:
                # It goes even if the car is safe, or it would wait there for the safety to end.
                self.destroy(creature, earned=False)
                self.rules.hurt("creature")

    def _walk(self, creature: Creature) -> None:
        row, x = creature.row, creature.x
        quarry = None if self.rules.ended else row.behaviour(creature.mind, x, self.car.x)
        if quarry is None:
            if abs(creature.roam - x) < 0.5:
                creature.roam = x + self.dice.uniform(*_ROAM)
            wanted, creature.mood = math.copysign(row.stroll, creature.roam - x), 0.0
        else:
            wanted, creature.mood = clamp(4 * (quarry - x), -row.speed, row.speed), 1.0
            creature.roam = x
        if creature.age < creature.held_until:
            creature.vx = 0.0
        else:
            creature.vx += (wanted - creature.vx) * _AGILITY * TICK
        if is_near_gap(self.ground, x + creature.vx * TICK):
            creature.vx, creature.roam = 0.0, x
        creature.x = x = x + creature.vx * TICK
        slope, beat = self.ground.slope(x), creature.age / _HOP_SECONDS % 1
        creature.y = self.ground.height(x) + row.size * math.hypot(1, slope) + row.hop * 4 * beat * (1 - beat)
        creature.angle = math.atan(slope)
