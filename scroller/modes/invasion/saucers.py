"""Saucers keep pace with the car, but are slow to follow a change of speed: that is how to get under one."""

from __future__ import annotations

import math

from scroller.base.maths import clamp
from scroller.modes.invasion.arena import VIEW_ABOVE, VIEW_BEHIND, Arena, Subsystem, view_ahead
from scroller.modes.invasion.missiles import Missiles
from scroller.modes.invasion.pool import Pool
from scroller.modes.invasion.saucer import Saucer
from scroller.modes.invasion.tables import SAUCER_CEILING, WAVES, SaucerRow
from scroller.sim.physics import TICK

_PACE_LAG = 1.1  # seconds
_AGILITY = 5.0  # the rate at which one takes up the velocity that it wants
_ROAM = -6.0, 12.0  # from the car
_LEASH = 9.0  # further than this from its goal, it hurries
_SIGHT = 32.0
_CLIMB = 11.0
_GROUND_CLEARANCE = 3.5
_FIRST_SHOT = 2.8  # seconds after it sets out, by when it has been in view for a moment
_STAY = 2.5, 5.0  # seconds on one side of the car
_ELBOW_ROOM = 2.6  # between the middles of two of a kind, in sizes
_SHOVE = 12.0  # m/s for each metre of that which is lacking
_BANK = 0.035  # radians for each m/s


class Saucers(Subsystem):
    def __init__(self, rules: Arena, missiles: Missiles) -> None:
        super().__init__(rules, "Saucers")
        self._missiles = missiles
        self.pool = Pool(Saucer, max(wave.saucers for wave in WAVES))
        self.pace = self.car.vx
        self._rise = 0.0
        self._hold_fire = 0.0

    def send(self, row: SaucerRow) -> Saucer | None:
        side = self.dice.choice((1, 1, -1))
        x, y = self.car.x + side * self.dice.uniform(7, 14), self.car.y + SAUCER_CEILING
        if saucer := self.pool.take(self.rules.new_id(), row.kind, x, y, row.size):
            saucer.row, saucer.side, saucer.vx = row, side, self.pace
            saucer.loaded_at = _FIRST_SHOT
            saucer.crosses_at = _FIRST_SHOT + self.dice.uniform(*_STAY)
            saucer.aiming = saucer.leaving = False
            saucer.wake(clamp(x - self.car.x, *_ROAM))
        return saucer

    def withdraw(self) -> None:
        for saucer in self.pool.live:
            saucer.leaving = True

    def shoot_down(self, saucer: Saucer) -> None:
        self._missiles.call_off(saucer)
        self.rules.award("saucer_down", saucer, saucer.row.points)
        self.pool.release(saucer)

    def step(self) -> None:
        car = self.car
        self.pace += (car.vx - self.pace) * TICK / _PACE_LAG
        self._rise += (car.vy - self._rise) * TICK * 3
        self._hold_fire -= TICK
        for saucer in self.pool.live:
            self.look(saucer, _SIGHT)
            self._fly(saucer)
            if saucer.leaving:
                if saucer.y > car.y + SAUCER_CEILING and not saucer.aiming:
                    self.pool.release(saucer)
            elif self._hold_fire <= 0 and self._has_a_shot(saucer) and self._missiles.aim(saucer):
                self._hold_fire = self.rules.wave_row.aim_gap
                saucer.loaded_at = saucer.age + saucer.row.reload

    def _fly(self, saucer: Saucer) -> None:
        row, car, x = saucer.row, self.car, saucer.x
        if saucer.age >= saucer.crosses_at and not saucer.aiming:
            saucer.crosses_at, saucer.side = saucer.age + self.dice.uniform(*_STAY), -saucer.side
        # Each has its own distance, so that those on one side spread out.
        stand_off = saucer.side * (row.stand_off + (saucer.id % 3) * (2.4 if saucer.side > 0 else 0.4))
        quarry, pace = row.behaviour(saucer.mind, x - stand_off, car.x), self.pace
        shove = self._shove(saucer)
        if quarry is None:
            gap = car.x + saucer.roam - x
            if abs(gap) < 0.6 or gap * shove < 0:
                saucer.roam = self.dice.uniform(*_ROAM)
        else:
            gap = quarry + stand_off - x
            if not saucer.mind.sees:
                pace = 0.0
        own = clamp(2.5 * gap, -row.speed, row.speed) * (0.3 if saucer.aiming else 1)
        own += gap - clamp(gap, -_LEASH, _LEASH) + shove
        height = max(car.y + row.altitude, self.ground.height(x) + _GROUND_CLEARANCE)
        climb = _CLIMB if saucer.leaving else clamp(2 * (height - saucer.y), -_CLIMB, _CLIMB)
        saucer.vx += (pace + own - saucer.vx) * _AGILITY * TICK
        saucer.vy += (self._rise + climb - saucer.vy) * 2 * _AGILITY * TICK
        saucer.x += saucer.vx * TICK
        saucer.y += saucer.vy * TICK
        saucer.angle = clamp((self.pace - saucer.vx) * _BANK, -0.4, 0.4)

    def _shove(self, saucer: Saucer) -> float:
        """The speed that parts it from others of its kind. Those bound for opposite sides may pass."""
        row, room, lack = saucer.row, _ELBOW_ROOM * saucer.size, 0.0
        for other in self.pool.live:
            if other.row is row and other is not saucer and (other.side == saucer.side or not row.stand_off):
                apart = saucer.x - other.x
                if abs(apart) < room:
                    lack += math.copysign(room - abs(apart), apart or saucer.id - other.id)
        return clamp(_SHOVE * lack, -2 * row.speed, 2 * row.speed)

    def _has_a_shot(self, saucer: Saucer) -> bool:
        """Only from in view, and only at a car that is free to dodge."""
        if saucer.age < saucer.loaded_at or not saucer.mind.sees:
            return False
        car, size = self.car, saucer.size
        return (
            size - VIEW_BEHIND < saucer.x - car.x < view_ahead(car.vx) - size
            and saucer.y - car.y < VIEW_ABOVE - size
            and car.on_wheels
            and not self.rules.safe
        )
