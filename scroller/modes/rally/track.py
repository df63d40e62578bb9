"""The stretches around the car: what is in view, what is solid, and what has been taken."""

from __future__ import annotations

import math

import pymunk

from scroller.modes.rally.bridge import Bridge
from scroller.modes.rally.layout import STRETCH, Layout, Stretch
from scroller.modes.rally.loose import Pile
from scroller.modes.rally.sites import Obstacle
from scroller.modes.rally.solid import Boulder, Ramp, Solid
from scroller.sim.car import Car
from scroller.sim.state import Happening, Thing
from scroller.terrain.ground import Ground

BEHIND, AHEAD = 50.0, 95.0
"""How far from the car things are shown, whatever the window."""

_SOLIDS: dict[str, type[Solid]] = {
    "boulder": Boulder,
    "ramp": Ramp,
    "bridge": Bridge,
    "log": Pile,
    "crate": Pile,
}
_LOOK_EVERY = 5.0  # metres
_NEAR = 20.0


class Track:
    def __init__(self, layout: Layout, space: pymunk.Space, ground: Ground, car: Car) -> None:
        self._layout, self._space, self._ground, self._car = layout, space, ground, car
        self._stretches: dict[int, Stretch] = {}
        self._solids: dict[int, Solid] = {}
        self._taken: set[int] = set()
        self._start, self._looked_at = car.x, math.inf
        self._still: list[Thing] = []
        self._things: tuple[Thing, ...] | None = None
        self.obstacles: list[Obstacle] = []
        """On the stretches in view, in order."""
        self.patches: list[Thing] = []
        self.pickups: list[Thing] = []
        """These two hold only what is near the car."""
        self._look()

    def follow(self) -> list[Happening]:
        car = self._car
        if abs(car.x - self._looked_at) > _LOOK_EVERY:
            self._look()
        happenings = []
        for solid in self._solids.values():
            before = solid.things
            happenings += solid.update()
            if solid.things is not before:
                self._things = None
        return happenings

    def take(self, pickup: Thing) -> None:
        """It is gone for the rest of the run."""
        self._taken.add(pickup.id)
        self.pickups = [thing for thing in self.pickups if thing is not pickup]
        self._still.remove(pickup)
        self._things = None

    def things(self) -> tuple[Thing, ...]:
        if self._things is None:
            self._things = (
                *[thing for solid in self._solids.values() for thing in solid.things],
                *self._still,
            )
        return self._things

    def clear_place(self, x: float) -> float:
        """`x`, or just past the obstacle that a car set down there would stand in."""
        number, reach = math.floor(x / STRETCH), self._car.reach + 0.5
        obstacle = self._stretch(number).obstacle
        return obstacle.end + reach if obstacle and obstacle.start - reach < x < obstacle.end + reach else x

    def _stretch(self, number: int) -> Stretch:
        stretch = self._stretches.get(number) or self._layout.stretch(number)
        obstacle, reach = stretch.obstacle, self._car.reach
        # A run may start anywhere, but not inside something.
        if obstacle and obstacle.start - reach < self._start < obstacle.end + reach:
            return stretch._replace(obstacle=None)
        return stretch

    def _look(self) -> None:
        self._looked_at = x = self._car.x
        left, right = x - BEHIND, x + AHEAD
        numbers = range(math.floor(left / STRETCH), math.floor(right / STRETCH) + 1)
        self._stretches = {number: self._stretch(number) for number in numbers}
        patches: list[Thing] = []
        self.obstacles, pickups, seen = [], [], set()
        for number, (obstacle, on_stretch) in self._stretches.items():
            pickups += [it for it in on_stretch if left < it.x < right and it.id not in self._taken]
            if obstacle is None or obstacle.end < left or obstacle.start > right:
                continue
            self.obstacles.append(obstacle)
            seen.add(number)
            if obstacle.kind not in _SOLIDS:
                patches += obstacle.things
            elif number not in self._solids:
                self._solids[number] = _SOLIDS[obstacle.kind](
                    obstacle.things, self._space, self._ground, self._car
                )
                self._things = None
        for number, solid in list(self._solids.items()):
            # A log can roll a long way from where it lay.
            if number not in seen and not any(left < thing.x < right for thing in solid.things):
                self._solids.pop(number).remove()
                self._things = None
        if (still := patches + pickups) != self._still:
            self._still, self._things = still, None
        self.patches = [patch for patch in patches if abs(patch.x - x) < patch.size + _NEAR]
        self.pickups = [pickup for pickup in pickups if abs(pickup.x - x) < _NEAR]
