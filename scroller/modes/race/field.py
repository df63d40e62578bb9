"""The rivals' runs of a stage. Each is driven once, a little ahead of need, and kept for every retry."""

from __future__ import annotations

from array import array
from functools import lru_cache

from scroller.modes.race.rival_pilot import RivalPilot
from scroller.modes.race.teams import TEAMS, Team, rivals_of
from scroller.modes.race.timed_run import TimedRun
from scroller.sim.rivals import Rival
from scroller.sim.state import RivalState
from scroller.sim.world import TICK, SimulatedMode, World
from scroller.terrain.stages import ThemeStage

GRID_SPACING = 4.8
"""Metres between cars. The slowest rival stands at the front, and the player at the back."""
_FIELDS = len(RivalState._fields)
_STOPPING_TICKS = round(7 / TICK)
_GIVES_UP_AT = 5.0  # times the bronze medal's time
_FADE_SECONDS = 0.4


class RivalRun:
    """One rival's run, in a world of its own under the player's rules."""

    def __init__(
        self, stage: ThemeStage, mode: SimulatedMode, team: Team, rival: Rival, ahead: float
    ) -> None:
        self.rival = rival
        self.seconds: float | None = None
        """Its time, once it has been driven as far as the finish."""
        self.is_complete = False
        self._world = World(
            stage.theme, stage.seed, mode=mode, vehicle=rival.vehicle, stage=stage, rivals=False
        )
        self._world.put_down(stage.road.start + ahead)
        assert isinstance(self._world.rules, TimedRun)
        self._rules = self._world.rules
        self._pilot = RivalPilot(self._world, stage, team)
        self._last_tick = round(_GIVES_UP_AT * stage.medals.bronze / TICK)
        self._numbers = array("d")  # plain numbers, which the garbage collector never has to look at
        suspensions = sorted(self._world.car.suspensions, key=lambda each: each.axle.x)
        self._rear, self._front = suspensions[0], suspensions[-1]
        self._keep(brake=0.0)

    @property
    def crashes(self) -> int:
        """How often it has been put back so far."""
        return self._world.rescues

    def drive_on(self, ticks: int) -> None:
        world = self._world
        for _ in range(min(ticks, self._last_tick - world.ticks)):
            controls = self._pilot()
            world.step(controls)
            self._keep(controls.brake)
            if world.ended and self.seconds is None:
                self.seconds = self._rules.clock
                self._last_tick = world.ticks + _STOPPING_TICKS
            if world.ticks >= self._last_tick:
                self.is_complete = True
                return

    def drive_to(self, tick: int) -> None:
        self.drive_on(tick - self._world.ticks)

    def finish(self) -> None:
        self.drive_on(self._last_tick)

    def state_at(self, tick: int) -> RivalState:
        """After the end of its run, it stands still."""
        if tick > self._world.ticks:
            self.drive_on(tick - self._world.ticks)
        first = min(tick, self._world.ticks) * _FIELDS
        return RivalState(*self._numbers[first : first + _FIELDS])

    def _keep(self, brake: float) -> None:
        world, rear = self._world, self._rear
        car = world.car
        x, y = car.pose().place((0, -car.vehicle.ride_height))
        rolled = -rear.wheel.angle * rear.axle.radius
        presence = min(self._rules.seconds_to_put_back / _FADE_SECONDS, 1.0)
        brake = 1.0 if world.ended else brake
        self._numbers.extend((x, y, car.angle, rear.travel, self._front.travel, rolled, brake, presence))


@lru_cache(maxsize=6)
def rival_runs(stage: ThemeStage, mode: SimulatedMode) -> tuple[RivalRun, ...]:
    entries = enumerate(zip(TEAMS, rivals_of(stage.theme), strict=True), 1)
    return tuple(RivalRun(stage, mode, team, rival, slot * GRID_SPACING) for slot, (team, rival) in entries)
