"""Crates block the road. A bomb frees the bonus in one; ramming it costs speed and the bonus."""

from __future__ import annotations

import math

from scroller.modes.invasion.arena import LEFT_BEHIND, Arena, Subsystem
from scroller.modes.invasion.pool import Actor, Pool
from scroller.modes.invasion.tables import BONUSES, BonusRow
from scroller.sim.physics import TICK

_MOST = 3
_CRATE_SIZE, _BONUS_SIZE = 0.65, 0.55
_SPEED_KEPT = 0.3
_FLOAT, _BOB = 1.3, 0.15
_GRASP = 1.6  # generous, so that a hop does not miss a bonus


class Holder(Actor):
    """A crate, or the bonus that has come out of one."""

    bonus: BonusRow | None = None


class Crates(Subsystem):
    def __init__(self, rules: Arena) -> None:
        super().__init__(rules, "Crates")
        self.pool, self.bonuses = Pool(Holder, _MOST), Pool(Holder, _MOST)

    def place(self, x: float) -> Holder | None:
        slope = self.ground.slope(x)
        y = self.ground.height(x) + _CRATE_SIZE * math.hypot(1, slope)
        if crate := self.pool.take(self.rules.new_id(), "crate", x, y, _CRATE_SIZE):
            shares = [row.share for row in BONUSES]
            (crate.bonus,) = self.dice.choices([*BONUSES, None], [*shares, 1 - sum(shares)])
            crate.angle = math.atan(slope)
        return crate

    def blow_open(self, crate: Holder) -> None:
        row = crate.bonus
        if row and (bonus := self.bonuses.take(self.rules.new_id(), row.kind, crate.x, crate.y, _BONUS_SIZE)):
            bonus.bonus = row
        self._break(crate)

    def step(self) -> None:
        car = self.car
        for crate in self.pool.live:
            if abs(crate.x - car.x) > LEFT_BEHIND:
                self.pool.release(crate)
            elif self.reaches_car(crate.x, crate.y, crate.size):
                self.rules.announce("knock", crate.x, crate.y, abs(car.vx))
                self._break(crate)
                self.rules.slow_car(_SPEED_KEPT)
        for bonus in self.bonuses.live:
            bonus.age += TICK
            height = self.ground.height(bonus.x) + _FLOAT + _BOB * math.sin(3 * bonus.age)
            bonus.y += (height - bonus.y) * 0.1
            if abs(bonus.x - car.x) > LEFT_BEHIND:
                self.bonuses.release(bonus)
            elif bonus.bonus and self.reaches_car(bonus.x, bonus.y, _GRASP) and not self.rules.ended:
                self.rules.collect(bonus.bonus, bonus)
                self.bonuses.release(bonus)

    def _break(self, crate: Holder) -> None:
        self.rules.announce("crate_broken", crate.x, crate.y)
        self.pool.release(crate)
