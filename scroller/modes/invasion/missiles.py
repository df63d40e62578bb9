"""A saucer marks the place that the car is making for, and its missile hurts there and nowhere else."""

from __future__ import annotations

import math

from scroller.base.maths import clamp, lerp
from scroller.modes.invasion.arena import VIEW_ABOVE, VIEW_BEHIND, VIEW_BELOW, Arena, Subsystem, view_ahead
from scroller.modes.invasion.gaps import has_jump, is_over_pit
from scroller.modes.invasion.pool import Actor, Pool
from scroller.modes.invasion.saucer import Saucer
from scroller.modes.invasion.tables import ORB, MissileRow
from scroller.sim.physics import TICK
from scroller.sim.state import Thing

_MOST = 5
_WIDE = 4.5, 7.0  # metres by which a stray one misses


class Missile(Actor):
    row = ORB
    saucer: Saucer | None = None
    """The one that is aiming it, until it is launched."""
    marker_id = 0
    start = target = 0.0, 0.0

    @property
    def seconds_left(self) -> float:
        return self.row.aim + self.row.flight - self.age

    def marker(self) -> Thing:
        nearness = self.age / (self.row.aim + self.row.flight)
        return Thing(self.marker_id, "marker", *self.target, 0.0, self.row.burst, nearness)


class Missiles(Subsystem):
    def __init__(self, rules: Arena) -> None:
        super().__init__(rules, "Missiles")
        self.pool = Pool(Missile, _MOST)

    def aim(self, saucer: Saucer) -> bool:
        """Mark a place for the saucer to shoot at, if one may be marked."""
        row = saucer.row.missile
        missile = self._mark(row, saucer.x, saucer.y, self.lead(row.aim + row.flight, self._stray()))
        if missile is None:
            return False
        missile.saucer, saucer.aiming = saucer, True
        self.rules.announce("saucer_warning", saucer.x, saucer.y)
        return True

    def launch(self, row: MissileRow, x: float, y: float, target_x: float) -> bool:
        """Send one from (x, y) at once, if its target may be marked."""
        return self._mark(row, x, y, target_x) is not None

    def lead(self, seconds: float, short: float = 0.0) -> float:
        """Where the car will be if it keeps its speed, less `short`, and kept within view."""
        car = self.car
        behind = VIEW_BEHIND - 1 - 0.6 * min(car.vx, 0)
        return car.x + clamp(car.vx * seconds - short, -behind, view_ahead(car.vx) - 1)

    def call_off(self, saucer: Saucer) -> None:
        for missile in self.pool.live:
            if missile.saucer is saucer:
                self._remove(missile)

    def clear(self) -> None:
        for missile in self.pool.live:
            if missile.saucer:
                self._remove(missile)
            else:
                self.burst(missile)

    def burst(self, missile: Missile) -> None:
        self.rules.announce("missile_burst", missile.x, missile.y, missile.row.burst)
        self._remove(missile)

    def step(self) -> None:
        hit = False
        for missile in self.pool.live:
            missile.age += TICK
            if saucer := missile.saucer:
                saucer.mood = missile.age / missile.row.aim
                if saucer.mood >= 1:
                    self._launch(missile, saucer)
            elif missile.seconds_left > 0:
                self._fly(missile)
            else:
                missile.x, missile.y = missile.target
                hit |= self.reaches_car(*missile.target, missile.row.burst)
                self.burst(missile)
        if hit:
            self.rules.hurt("missile")

    def things(self) -> list[Thing]:
        live = self.pool.live
        return [each.marker() for each in live] + [each.thing() for each in live if not each.saucer]

    def _stray(self) -> float:
        """Metres by which a saucer aims short. Mostly it is short and not long, which urges the player on."""
        if self.rules.advance.stalled or self.dice.random() <= self.rules.wave_row.accuracy:
            return 0.0
        return self.dice.uniform(*_WIDE) * (1 if self.car.vx > 4 else self.dice.choice((1, 1, -1)))

    def _mark(self, row: MissileRow, x: float, y: float, target_x: float) -> Missile | None:
        """None if there is no missile to spare, or its marker would be out of view or spoil a jump."""
        rules, car, ground = self.rules, self.car, self.ground
        target_y = ground.floor(target_x)
        if not -VIEW_BELOW < target_y - car.y < VIEW_ABOVE or is_over_pit(ground, target_x, row.burst):
            return None
        if not rules.is_loitering and has_jump(ground, min(car.x, target_x), max(car.x, target_x)):
            return None
        if missile := self.pool.take(rules.new_id(), row.kind, x, y, row.size):
            missile.row, missile.saucer, missile.marker_id = row, None, rules.new_id()
            missile.start, missile.target = (x, y), (target_x, target_y)
        return missile

    def _launch(self, missile: Missile, saucer: Saucer) -> None:
        missile.x, missile.y = missile.start = saucer.x, saucer.y - saucer.size / 2
        self._let_go(missile)
        self._fly(missile)
        self.rules.announce("saucer_fired", saucer.x, saucer.y)

    def _fly(self, missile: Missile) -> None:
        row, (x, y), (target_x, target_y) = missile.row, missile.start, missile.target
        share = 1 - missile.seconds_left / row.flight
        bow, turn = share * (1 - share), 1 - 2 * share
        missile.x = lerp(x, target_x, share + row.lead * bow)
        missile.y = max(lerp(y, target_y, share - row.loft * bow), self.ground.floor(missile.x))
        run, rise = (target_x - x) * (1 + row.lead * turn), (target_y - y) * (1 - row.loft * turn)
        missile.angle += math.remainder(math.atan2(rise, run) - missile.angle, math.tau)

    def _let_go(self, missile: Missile) -> None:
        if saucer := missile.saucer:
            saucer.aiming, saucer.mood, missile.saucer = False, 0.0, None

    def _remove(self, missile: Missile) -> None:
        self._let_go(missile)
        self.pool.release(missile)
