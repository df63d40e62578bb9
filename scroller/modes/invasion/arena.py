"""What every part of an invasion shares: the car as a target, the player's view, and chance."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scroller.art.noise import dice
from scroller.modes.invasion.minds import Mind, in_sight
from scroller.modes.invasion.pool import Actor
from scroller.sim.physics import TICK

if TYPE_CHECKING:
    from scroller.modes.invasion.rules import Invasion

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


class Subsystem:
    """One job of the rules. Each has its own stream of chance, so that a change to one leaves the rest."""

    def __init__(self, rules: Invasion) -> None:
        self.rules = rules
        self.car, self.ground = rules.car, rules.ground
        self.dice = dice(rules.world.seed, "invasion", type(self).__name__)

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
