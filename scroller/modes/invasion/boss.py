"""The fight with the mothership: it arrives, attacks, opens its core for a moment, and attacks again."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle
from typing import TypeAlias

from scroller.base.maths import clamp
from scroller.modes.invasion.arena import Arena, Subsystem, view_ahead
from scroller.modes.invasion.coins import RICH, Coins
from scroller.modes.invasion.gaps import has_jump
from scroller.modes.invasion.missiles import Missiles
from scroller.modes.invasion.mothership import Mothership
from scroller.modes.invasion.pool import Actor
from scroller.modes.invasion.tables import (
    BEAM_HALF_WIDTH,
    CORE_BELOW,
    FORWARD_LIMIT,
    SAUCER_CEILING,
    SHELL,
    boss_row,
)
from scroller.sim.physics import TICK

_Script: TypeAlias = Iterator[None]
"""Something that takes time. It yields once a tick."""

WARNING_SECONDS = 1.1
"""From a beam's first glimmer to its burning."""

_STATION = 8.0  # metres ahead of the car
_ALTITUDE, _OPEN_ALTITUDE = 7.0, 6.0
_BEHIND = -7.0  # as far back as it stays in view
_ENTRANCE_SECONDS, _DEATH_SECONDS = 3.5, 2.4
_LONGEST_LINE_UP = 3.0
_ROOM_FOR_AN_ATTACK = 50.0  # metres of road ahead that must have no jump
_VOLLEY_GAP = 1.3
_CARPET = 3
_BRISK, _CLIMB = 7.0, 0.15  # the speed and the slope above which a car can dodge only by braking
_WALL_SECONDS, _CHASE_SECONDS = 1.6, 2.8
_CHASE_SPEED = 5.5
_TICKS_BETWEEN_BLASTS = 12
_SHOWER = 20  # coins


def _ticks(seconds: float) -> range:
    return range(round(seconds / TICK))


class Boss(Subsystem):
    def __init__(self, rules: Arena, missiles: Missiles, coins: Coins) -> None:
        super().__init__(rules, "Boss")
        self._missiles = missiles
        self._coins = coins
        self.ship: Mothership | None = None
        self._row = boss_row(1)
        self.script: _Script = iter(())
        """What the ship is doing, and all that it will do."""

    def send(self, round_number: int) -> Mothership:
        rules, car = self.rules, self.car
        self._row = boss_row(round_number)
        self.ship = ship = Mothership(
            (rules.new_id(), rules.new_id(), rules.new_id()), self._row.health, self.ground
        )
        ship.x, ship.y, ship.vx = car.x + 2 * _STATION, car.y + SAUCER_CEILING, car.vx
        self.script = self._fight(ship)
        rules.announce("boss", car.x, car.y, round_number)
        return ship

    def step(self) -> None:
        next(self.script, None)

    def stops(self, shot: Actor) -> bool:
        """Whether the shot has struck the ship. Only one in the open core does harm."""
        ship = self.ship
        if ship is None:
            return False
        if ship.is_open and ship.core_touches(shot):
            ship.wound()
            self.rules.announce("boss_hit", ship.x, ship.y - CORE_BELOW, ship.health)
            if not ship.health:
                ship.is_open = False
                self.script = self._die(ship)
            return True
        if ship.covers(shot):
            self.rules.announce("deflected", shot.x, shot.y)
            return True
        return False

    def _fight(self, ship: Mothership) -> _Script:
        yield from self._hover(ship, _ENTRANCE_SECONDS)
        attacks = [self.volley, self.wall, self.carpet, self.chase]
        self.dice.shuffle(attacks)
        for count, attack in enumerate(cycle(attacks), 1):
            while not self._may_attack():
                yield from self._hover(ship, 0.2)
            yield from attack(ship)
            yield from self._hover(ship, self._row.rest)
            if count % self._row.attacks == 0 and not self.rules.advance.stalled:
                yield from self.open_core(ship)

    def _may_attack(self) -> bool:
        """Only a car that is free to dodge. One that loiters before a gap is not spared."""
        car, rules = self.car, self.rules
        is_road_clear = not has_jump(self.ground, car.x, car.x + _ROOM_FOR_AN_ATTACK)
        return car.on_wheels and not rules.safe and (is_road_clear or rules.is_loitering)

    def volley(self, ship: Mothership) -> _Script:
        """Shells, one after another, each at where the car will be. The answer is to keep changing speed."""
        for _ in range(self._row.volley):
            if self._may_attack():
                self._shell(ship, self._missiles.lead(SHELL.flight))
            yield from self._hover(ship, _VOLLEY_GAP)

    def carpet(self, ship: Mothership) -> _Script:
        """A row of shells from where the car will be. One that can hurry must, and any other must brake."""
        can_hurry = self.car.vx < _BRISK and self.ground.slope(self.car.x) < _CLIMB
        first, way = self._missiles.lead(SHELL.flight), -1 if can_hurry else 1
        for index in range(_CARPET):
            self._shell(ship, first + way * index * 2.4 * SHELL.burst)
        yield from self._hover(ship, SHELL.flight)

    def wall(self, ship: Mothership) -> _Script:
        """It stops over the road ahead and burns it. The answer is to brake and wait."""
        for _ in _ticks(_LONGEST_LINE_UP):
            place = view_ahead(self.car.vx) - ship.size
            if ship.x - self.car.x > place - 1.5:
                break
            self._keep_station(ship, place)
            yield
        else:
            return
        if self._may_attack():
            for _ in self._beam(ship, _WALL_SECONDS):
                self._fly(ship, 0.0)
                yield

    def chase(self, ship: Mothership) -> _Script:
        """It drops behind, and drives the beam along the road. The answer is to keep ahead."""
        yield from self._hover(ship, 1.8, _BEHIND)
        if not self._may_attack():
            return
        for _ in self._beam(ship, _CHASE_SECONDS):
            speed = self._speed_to(ship, _BEHIND)
            if ship.beam == 1:  # a climb slows it, as it slows the car
                speed = max(speed, _CHASE_SPEED * clamp(1 - 1.2 * self.ground.slope(self.car.x), 0.3, 1))
            self._fly(ship, speed)
            yield

    def open_core(self, ship: Mothership) -> _Script:
        """It sinks and cruises on at a speed of its own, which the car must match from underneath."""
        car = self.car
        ship.is_open = True
        self.rules.announce("boss_open", ship.x, ship.y - CORE_BELOW)
        cruise = self.dice.uniform(5.0, 8.0)
        for _ in _ticks(self._row.open_seconds):
            # It never lures a car into taking a gap slowly.
            speed = FORWARD_LIMIT if has_jump(self.ground, car.x, car.x) else cruise
            farthest = view_ahead(car.vx) - ship.size
            speed = clamp(speed, self._speed_to(ship, _BEHIND), self._speed_to(ship, farthest))
            self._fly(ship, speed, _OPEN_ALTITUDE)
            yield
        ship.is_open = False

    def _die(self, ship: Mothership) -> _Script:
        rules, dice = self.rules, self.dice
        self._missiles.clear()
        for tick in _ticks(_DEATH_SECONDS):
            ship.angle -= 0.12 * TICK
            if tick % _TICKS_BETWEEN_BLASTS == 0:
                x = ship.x + dice.uniform(-0.8, 0.8) * ship.size
                rules.announce("boss_burning", x, ship.y + dice.choice((-1.2, 1.3)))  # clear of the hull
            self._fly(ship, self._speed_to(ship, _STATION), _OPEN_ALTITUDE - tick * TICK / 2)
            yield
        self.ship = None
        points = 0 if rules.ended else self._row.points
        rules.score += points
        rules.announce("boss_down", ship.x, ship.y, points)
        self._coins.drop(ship, _SHOWER, RICH, spread=1.7)

    def _beam(self, ship: Mothership, seconds: float) -> _Script:
        """Warn, and then burn for this long. The caller flies the ship meanwhile."""
        rules, car = self.rules, self.car
        rules.announce("beam_warning", ship.x, ship.y - CORE_BELOW)
        warning = _ticks(WARNING_SECONDS)
        for tick in warning:
            ship.beam = 0.9 * (tick + 1) / len(warning)
            yield
        ship.beam = 1.0
        rules.announce("beam_fired", ship.x, self.ground.floor(ship.x))
        for _ in _ticks(seconds):
            if rules.safe:
                break
            if car.y < ship.y and self.reaches_car(ship.x, car.y, BEAM_HALF_WIDTH):
                rules.hurt("beam")
            yield
        ship.beam = 0.0

    def _shell(self, ship: Mothership, x: float) -> None:
        if self._missiles.launch(SHELL, ship.x, ship.y - CORE_BELOW, x):
            self.rules.announce("boss_fired", ship.x, ship.y - CORE_BELOW)

    def _hover(self, ship: Mothership, seconds: float, ahead: float = _STATION) -> _Script:
        for _ in _ticks(seconds):
            self._keep_station(ship, ahead)
            yield

    def _keep_station(self, ship: Mothership, ahead: float) -> None:
        self._fly(ship, self._speed_to(ship, ahead))

    def _speed_to(self, ship: Mothership, ahead: float) -> float:
        """The speed that brings it to this many metres ahead of the car."""
        return self.car.vx + 2 * (self.car.x + ahead - ship.x)

    def _fly(self, ship: Mothership, speed: float, altitude: float = _ALTITUDE) -> None:
        car = self.car
        road = self.ground.height(car.x)  # not the car's own height, which may be down a pit
        ship.fly(speed, max(car.y, road) + altitude, car.vx * self.ground.slope(car.x))
