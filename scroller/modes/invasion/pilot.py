"""A good player of invasion, who sees only what is in view and takes a moment to notice a marker."""

from __future__ import annotations

import math

from scroller.base.maths import clamp
from scroller.modes.invasion.arena import VIEW_ABOVE, VIEW_BEHIND, view_ahead
from scroller.modes.invasion.bombs import FUSE, THROW
from scroller.modes.invasion.boss import WARNING_SECONDS
from scroller.modes.invasion.gaps import has_jump
from scroller.modes.invasion.gun import SHOT_SPEED
from scroller.modes.invasion.pool import Actor
from scroller.modes.invasion.rules import Invasion
from scroller.modes.invasion.tables import FORWARD_LIMIT, REVERSE_LIMIT
from scroller.sim.autopilot import Autopilot
from scroller.sim.state import Controls
from scroller.sim.world import World

_TICKS_A_THOUGHT = 6
_REACTION = 0.3  # seconds
_CRUISE = 9.0  # leaves speed in hand for a lunge or a dodge
_SLOWEST_HUNT = 4.0
_SPEEDS = -REVERSE_LIMIT, -3.0, 0.0, 3.0, 6.0, 9.0, FORWARD_LIMIT
_EFFORT = 0.7  # the share of the vehicle's pull and braking that it counts on
_KEEP_OFF = 6.0
_GENTLE_BRAKING = 5.0
_MARGIN = 0.8


class InvasionPilot:
    def __init__(self, world: World, reaction: float = _REACTION) -> None:
        assert isinstance(world.rules, Invasion)
        self._world, self._rules, self._car = world, world.rules, world.car
        self._driver = Autopilot(world)
        self._reaction = reaction
        self._speed = 0.0
        self._fire = self._bomb = False

    def __call__(self) -> Controls:
        if self._world.ticks % _TICKS_A_THOUGHT == 0:
            self._think()
        gas, brake, *_ = self._driver()
        if not self._world.air_time and not brake:
            gas, brake = self._pedals(gas)
        return Controls(gas, brake, self._fire, self._bomb)

    def _pedals(self, most_gas: float) -> tuple[float, float]:
        car = self._car
        push = 0.8 * (self._speed - car.vx) + math.sin(car.angle) + 0.15 * (self._speed > 0)
        return clamp(push, 0, most_gas), clamp(-push)

    def _think(self) -> None:
        car, rules = self._car, self._rules
        ahead = view_ahead(car.vx)
        targets = [
            each
            for each in (*rules.creatures.pool.live, *rules.crates.pool.live)
            if 0 < each.x - car.x < ahead
        ]
        bombs = [bomb for bomb in rules.bombs.pool.live if bomb.x > car.x]
        self._bomb = not bombs and any(map(self._in_bombing_range, targets))
        ship = rules.boss.ship
        beams = [ship] if ship and ship.beam * WARNING_SECONDS > self._reaction else []
        hazards = *targets, *bombs, *(beam for beam in beams if beam.x > car.x)
        fastest = min(map(self._safe_approach, hazards), default=FORWARD_LIMIT)
        wanted = clamp(min(self._hunt(ahead), fastest), -REVERSE_LIMIT, FORWARD_LIMIT)
        if any(-VIEW_BEHIND < each.x - car.x < 0 for each in (*rules.creatures.pool.live, *beams)):
            wanted = max(wanted, min(_CRUISE, fastest))
        if has_jump(self._world.ground, car.x, car.x):
            wanted = fastest = FORWARD_LIMIT
        self._speed = min((wanted, *_SPEEDS), key=lambda speed: self._regret(speed, wanted, fastest))

    def _in_bombing_range(self, target: Actor) -> bool:
        return 3.5 < target.x - self._car.x < 0.85 * FUSE * (self._car.vx + THROW - target.vx)

    def _safe_approach(self, hazard: Actor) -> float:
        room = hazard.x - self._car.x - _KEEP_OFF
        return hazard.vx + math.copysign(math.sqrt(2 * _GENTLE_BRAKING * abs(room)), room)

    def _hunt(self, ahead: float) -> float:
        """Fire if a shot would pass near a saucer, and give the speed that gets under it, or under a core."""
        car, ship, misses = self._car, self._rules.boss.ship, []
        if ship and ship.is_open:
            miss = self._miss(ship)
            self._fire = abs(miss) < 2.5
            return max(ship.vx + 1.5 * miss, 0.0)
        for saucer in self._rules.saucers.pool.live:
            dx, dy = saucer.x - car.x, saucer.y - car.y
            if -VIEW_BEHIND < dx < ahead and dy < VIEW_ABOVE:
                misses.append((self._miss(saucer), saucer.vx))
        if not misses:
            self._fire = False
            return _CRUISE
        miss, speed = min(misses, key=lambda each: abs(each[0]))
        self._fire = abs(miss) < 2.5
        if miss > 2.0 and self._rules.saucers.pace > _CRUISE + 1:
            return _SLOWEST_HUNT  # there is no catching it flat out: slow the pack down first
        return max(speed + 2 * miss, _SLOWEST_HUNT)

    def _miss(self, target: Actor) -> float:
        """Metres by which a shot fired now would pass behind it."""
        car = self._car
        return target.x - car.x + (target.vx - car.vx) * (target.y - car.y) / SHOT_SPEED

    def _regret(self, speed: float, wanted: float, fastest: float) -> float:
        regret = abs(speed - wanted) + 8 * max(speed - fastest, 0)
        for missile in self._rules.missiles.pool.live:
            if missile.age >= self._reaction:
                gap = abs(self._place_after(missile.seconds_left, speed) - missile.target[0])
                regret += 40 * max(missile.row.burst + self._car.reach + _MARGIN - gap, 0)
        return regret

    def _place_after(self, seconds: float, speed: float) -> float:
        """Where the car will be if it makes for this speed and then holds it."""
        car, ground = self._car, self._world.ground
        change = speed - car.vx
        effort = _EFFORT * (car.vehicle.pull if change > 0 else car.vehicle.braking)
        rate = max(effort - math.copysign(ground.terrain.gravity, change) * math.sin(car.angle), 1.0)
        changing = min(abs(change) / rate, seconds)
        return car.x + car.vx * seconds + math.copysign(rate, change) * changing * (seconds - changing / 2)
