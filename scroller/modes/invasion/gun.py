"""Shots go straight up and keep the car's speed, so the way to aim is to drive."""

from __future__ import annotations

import math

from scroller.modes.invasion.arena import Arena, Subsystem
from scroller.modes.invasion.boss import Boss
from scroller.modes.invasion.missiles import Missiles
from scroller.modes.invasion.pool import Actor, Pool
from scroller.modes.invasion.saucers import Saucers
from scroller.sim.physics import TICK

SHOT_SPEED = 26.0
_TICKS_BETWEEN, _RAPID_TICKS_BETWEEN = 22, 8
_SECONDS = 0.48
_SIZE = 0.25
_MUZZLE = 1.2
_MOST = 6


class Gun(Subsystem):
    def __init__(self, rules: Arena, saucers: Saucers, missiles: Missiles, boss: Boss) -> None:
        super().__init__(rules, "Gun")
        self._saucers = saucers
        self._missiles = missiles
        self._boss = boss
        self.pool = Pool(Actor, _MOST)
        self._wait = 0

    def step(self, trigger: bool) -> None:
        for shot in self.pool.live:
            shot.age += TICK
            shot.x += shot.vx * TICK
            shot.y += shot.vy * TICK
            if self._strikes(shot) or shot.age > _SECONDS:
                self.pool.release(shot)
        self._wait -= 1
        if trigger and self._wait <= 0:
            self._fire()

    def _fire(self) -> None:
        car, rules = self.car, self.rules
        x, y = car.x - _MUZZLE * math.sin(car.angle), car.y + _MUZZLE * math.cos(car.angle)
        if shot := self.pool.take(rules.new_id(), "shot", x, y, _SIZE):
            shot.vx, shot.vy, shot.angle = car.vx, car.vy + SHOT_SPEED, math.pi / 2
            self._wait = _RAPID_TICKS_BETWEEN if "rapid_fire" in rules.powers else _TICKS_BETWEEN
            rules.announce("fired", x, y)

    def _strikes(self, shot: Actor) -> bool:
        saucers, missiles = self._saucers, self._missiles
        for saucer in saucers.pool.live:
            if saucer.touches(shot.x, shot.y, _SIZE):
                saucers.shoot_down(saucer)
                return True
        for missile in missiles.pool.live:
            if missile.row.fragile and not missile.saucer and missile.touches(shot.x, shot.y, _SIZE):
                missiles.burst(missile)
                return True
        return self._boss.stops(shot)
