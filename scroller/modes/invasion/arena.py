"""What every part of an invasion shares: the car as a target, the player's view, and chance."""

from __future__ import annotations

import math

from scroller.art.noise import dice
from scroller.modes.invasion.advance import LEAST_PACE, Advance
from scroller.modes.invasion.minds import Mind, in_sight
from scroller.modes.invasion.pool import Actor
from scroller.modes.invasion.tables import MOST_SPARE_CARS, POINTS_A_COIN, SPARE_CARS, WAVES, BonusRow
from scroller.sim.physics import TICK
from scroller.sim.rules import Rules, RulesWorld
from scroller.theme.theme import Theme

VIEW_BEHIND, VIEW_ABOVE, VIEW_BELOW = 9.0, 10.0, 4.5
"""What any window shows, from the car."""
OUT_OF_VIEW = 60.0
"""How far ahead ground things are placed, so that none is seen to appear."""
LEFT_BEHIND = 110.0

_MERCY = 0.3  # the car's outline is this much smaller than it looks
_EYE = 0.4
_LOOK_EVERY = 0.2


def view_ahead(speed: float) -> float:
    return 15 + 0.9 * max(speed, 0)


class Enemy(Actor):
    roam = 0.0
    """Where it is wandering to."""
    next_look = 0.0

    def __init__(self) -> None:
        self.mind = Mind()

    def wake(self, roam: float) -> None:
        self.roam, self.next_look = roam, 0.0
        self.mind.forget()


class Arena(Rules):
    """The part of the rules that every subsystem uses: the score, the spare cars and the present wave."""

    def __init__(self, world: RulesWorld, theme: Theme) -> None:
        super().__init__(world, theme)
        self.spare_cars = SPARE_CARS
        self.wave_row = WAVES[0]
        self.advance = Advance(self.car.x)

    @property
    def safe(self) -> bool:
        return "safe" in self.powers or self.world.righting or self.ended is not None

    @property
    def is_loitering(self) -> bool:
        """Whether the car has stalled and is not taking a run at anything."""
        return self.advance.stalled and self.car.vx < LEAST_PACE

    def award(self, kind: str, enemy: Actor, points: int) -> None:
        """Announce that an enemy is destroyed. Only a car that is advancing gets its points and coins."""
        if self.ended or self.advance.stalled:
            points = 0
        self.score += points
        self.announce(kind, enemy.x, enemy.y, points)
        self.drop_coins(enemy, math.ceil(points / POINTS_A_COIN))

    def collect(self, bonus: BonusRow, place: Actor) -> None:
        if bonus.seconds:
            self.powers.grant(bonus.kind, bonus.seconds)
        else:
            self.spare_cars = min(self.spare_cars + 1, MOST_SPARE_CARS)
        self.announce(bonus.kind, place.x, place.y)

    def slow_car(self, share: float) -> None:
        """Leave it this share of its speed. In the air it flies on, so as to land as it was going to."""
        car = self.car
        if car.on_wheels and not self.world.righting:
            car.place(car.pose(), car.vx * share, car.vy * share, roll=car.speed * share)

    def drop_coins(self, source: Actor, count: int) -> None:
        raise NotImplementedError

    def hurt(self, cause: str) -> None:
        """Lose a car, unless it is safe."""
        raise NotImplementedError


class Subsystem:
    """One job of the rules. Each has its own stream of chance, so that a change to one leaves the rest."""

    def __init__(self, rules: Arena, stream: str) -> None:
        """`stream` keys its random numbers, so changing it changes every run."""
        self.rules = rules
        self.car, self.ground = rules.car, rules.ground
        self.dice = dice(rules.world.seed, "invasion", stream)

    def reaches_car(self, x: float, y: float, radius: float) -> bool:
        car = self.car
        return abs(x - car.x) < car.reach + radius and car.is_within(x, y, radius - _MERCY)

    def look(self, enemy: Enemy, reach: float) -> None:
        """Age an enemy by a tick. A few times a second, it looks for the car."""
        enemy.age += TICK
        if enemy.age >= enemy.next_look:
            enemy.next_look = enemy.age + _LOOK_EVERY
            car = self.car
            enemy.mind.sees = abs(enemy.x - car.x) < reach and in_sight(
                self.ground, enemy.x, enemy.y, car.x, car.y + _EYE
            )
