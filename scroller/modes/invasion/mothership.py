"""The mothership as a body: how it flies, and its core and its beam. `boss` decides what it does."""

from __future__ import annotations

from scroller.base.maths import clamp
from scroller.modes.invasion.pool import Actor
from scroller.modes.invasion.tables import CORE_BELOW, CORE_SIZE, MOTHERSHIP_SIZE
from scroller.sim.physics import TICK
from scroller.sim.state import Thing
from scroller.terrain.ground import Ground

_AGILITY = 5.0
_FASTEST_CLIMB = 9.0
_GROUND_CLEARANCE = 4.5
_HULL_HALF_HEIGHT = 0.9
_HATCH_SECONDS = 0.35


class Mothership(Actor):
    """Its `mood` is the share of its health that is left."""

    kind, size = "mothership", MOTHERSHIP_SIZE

    def __init__(self, ids: tuple[int, int, int], health: int, ground: Ground) -> None:
        """`ids` are for its hull, its core and its beam."""
        self.id, self._core_id, self._beam_id = ids
        self.health = self._full_health = health
        self.mood = 1.0
        self.is_open = False
        self.beam = 0.0
        """0 while it is off. It rises through the warning, and burns at 1."""
        self._ground = ground
        self._hatch = 0.0

    def fly(self, speed: float, height: float, rise: float) -> None:
        """Make for this speed and height, for a tick. `rise` is the rate at which that height is changing."""
        height = max(height, self._ground.height(self.x) + _GROUND_CLEARANCE)
        climb = rise + clamp(2 * (height - self.y), -_FASTEST_CLIMB, _FASTEST_CLIMB)
        self.vx += (speed - self.vx) * _AGILITY * TICK
        self.vy += (climb - self.vy) * _AGILITY * TICK
        self.x += self.vx * TICK
        self.y += self.vy * TICK
        self._hatch = clamp(self._hatch + (TICK if self.is_open else -TICK) / _HATCH_SECONDS)

    def wound(self) -> None:
        self.health -= 1
        self.mood = self.health / self._full_health

    def covers(self, shot: Actor) -> bool:
        return abs(shot.x - self.x) < self.size and abs(shot.y - self.y) < _HULL_HALF_HEIGHT

    def core_touches(self, shot: Actor) -> bool:
        reach = CORE_SIZE + shot.size
        return abs(shot.x - self.x) < reach and abs(shot.y - self.y + CORE_BELOW) < reach

    def things(self) -> list[Thing]:
        """From the back to the front."""
        things = []
        if self.beam:
            foot = self._ground.floor(self.x)
            half_length = max(self.y - CORE_BELOW - foot, 1.0) / 2
            things.append(
                Thing(self._beam_id, "beam", self.x, foot + half_length, 0.0, half_length, self.beam)
            )
        if self._hatch:
            things.append(
                Thing(self._core_id, "core", self.x, self.y - CORE_BELOW, 0.0, CORE_SIZE, self._hatch)
            )
        return [*things, self.thing()]
