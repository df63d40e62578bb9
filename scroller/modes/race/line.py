"""The speeds of a driver who has learnt a stage."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.sim.pacing import SpeedPlanner
from scroller.sim.world import World

_KNOWN_AHEAD = 200.0  # metres
_LATER_BRAKING = 1.5


class LinePlanner(SpeedPlanner):
    """Knows the road, takes the high roads, brakes late, and takes each piece as fast as its line says.

    A `line` has a number for each piece of the stage: its speed there, as a multiple of a careful driver's.
    """

    def __init__(self, world: World, line: Sequence[float]) -> None:
        super().__init__(world.ground, world.car, _KNOWN_AHEAD, daring=True)
        assert world.stage
        self._braking *= _LATER_BRAKING
        pieces = zip(world.stage.road.features, line, strict=True)
        self._nerves = {pace: nerve for feature, nerve in pieces for pace in feature.paces}

    def _look(self, x: float) -> None:
        super()._look(x)
        self._targets = [(pace, speed * self._nerves[pace]) for pace, speed in self._targets]
