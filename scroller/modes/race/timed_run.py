"""One car's run of a stage: the countdown, the clock, the checkpoints, its crashes and the finish."""

from __future__ import annotations

import math

from scroller.modes.common.head import Head
from scroller.modes.race.recovery import Recovery, Restart
from scroller.sim.physics import TICK
from scroller.sim.rescue import Destination
from scroller.sim.rules import Rules
from scroller.sim.state import Controls, Rescue, Status
from scroller.sim.world import World
from scroller.terrain.stages import ThemeStage

BEATS, BEAT_TICKS = 3, 36
COUNTDOWN_TICKS = BEATS * BEAT_TICKS
FINISH = "finish"
_CRASH_TICKS, _STUCK_TICKS, _TOW_TICKS = 84, 24, 210
_TRAPPED_TICKS = 480  # on the gas, with no new ground gained
_TUMBLING = 1.0  # radians a second
_ON_ITS_ROOF = 2.0  # radians
_STOPPED = 1.0  # m/s
_NO_CONTROLS, _STOPPING = Controls(), Controls(brake=0.7)


class TimedRun(Rules):
    """The player and every rival drive under these rules."""

    def __init__(self, world: World, stage: ThemeStage) -> None:
        super().__init__(world, stage.theme)
        self.stage = stage
        self.gates = (stage.road.start, *stage.road.checkpoints, stage.road.finish)
        self.splits: tuple[float, ...] = ()
        self._world = world
        self._head = Head(self.car)
        self._recovery = Recovery(self.ground, self.car)
        self._restart: Restart | None = None
        self._restart_tick = 0
        self._cause: str | None = None
        self._last_x = self._furthest = self.car.x
        self._trapped = 0

    @property
    def clock(self) -> float:
        return self.splits[-1] if self.ended else max(self.world.ticks - COUNTDOWN_TICKS, 0) * TICK

    @property
    def seconds_to_put_back(self) -> float:
        """Infinite for a car that is under way."""
        return (self._restart_tick - self.world.ticks) * TICK if self._restart else math.inf

    @property
    def destination(self) -> Destination | None:
        return Destination(self._restart.x, self._restart.speed) if self._restart else None

    def filter(self, controls: Controls) -> Controls:
        if self.world.ticks < COUNTDOWN_TICKS or self._restart:
            return _NO_CONTROLS
        if self.ended:
            return _STOPPING if self.car.grounded and self.car.speed > _STOPPED else _NO_CONTROLS
        return controls

    def play(self, controls: Controls) -> None:
        if self.world.ticks <= COUNTDOWN_TICKS:
            self._count_down()
        elif self._restart:
            if self.world.ticks >= self._restart_tick:
                self._put_back(self._restart)
        elif not self.ended:
            self._pass_gates()
            if cause := self._head.struck():
                self.crashed(cause)
            elif self._is_trapped(controls):
                self._fail(None)
        self._last_x = self.car.x

    def crashed(self, cause: str) -> None:
        self._fail(cause)

    def allows(self, rescue: Rescue) -> bool:
        if self.ended:
            return rescue.overturned
        if not rescue.overturned or abs(self.car.spin) < _TUMBLING:  # a tumble is left to play out
            self._fail("head" if abs(self.car.tilt) > _ON_ITS_ROOF else None)
        return False

    def finished(self) -> None:
        """The car has just crossed the line."""

    def status(self) -> Status:
        return Status(
            coins=self.coins,
            ended=self.ended,
            cause=self._cause,
            clock=self.clock,
            countdown=max(COUNTDOWN_TICKS - self.world.ticks, 0) * TICK,
            splits=self.splits,
            gates=self.gates,
        )

    def _count_down(self) -> None:
        left = COUNTDOWN_TICKS - self.world.ticks
        if not left:
            self.announce("go", self.car.x, self.car.y)
        elif self.world.ticks == 1 or not left % BEAT_TICKS:
            self.announce("count", self.car.x, self.car.y, math.ceil(left / BEAT_TICKS))

    def _pass_gates(self) -> None:
        x = self.car.x
        while not self.ended and x >= (gate := self.gates[len(self.splits) + 1]):
            # It crossed within this tick, or else it has been towed past.
            late = (x - gate) / (x - self._last_x) if self._last_x < gate else 0.0
            self.splits += (round(self.clock - late * TICK, 2),)
            if gate < self.gates[-1]:
                self.announce("checkpoint", gate, self.ground.height(gate) + 3, len(self.splits))
            else:
                self.ended = FINISH
                self.finished()

    def _is_trapped(self, controls: Controls) -> bool:
        """The last resort, for a car that is wedged in a way that the world's own watch does not see."""
        if self.car.x > self._furthest + 1 or controls.brake:
            self._furthest, self._trapped = self.car.x, 0
        elif controls.gas:
            self._trapped += 1
        return self._trapped > _TRAPPED_TICKS

    def _fail(self, cause: str | None) -> None:
        """Begin the wait before it is put back. With no `cause` it is only stuck."""
        if self.ended or self._restart:
            return
        self._cause = cause
        self._restart = restart = self._recovery.after_failing(is_stuck=cause is None)
        wait = _TOW_TICKS if restart.is_towed else _CRASH_TICKS if cause else _STUCK_TICKS
        self._restart_tick = self.world.ticks + wait
        self.world.rescues += 1
        if cause:
            self.announce("sank" if cause == "water" else "crashed", self.car.x, self.car.y)
        if restart.is_towed:
            self.announce("towed", self.car.x, self.car.y)

    def _put_back(self, restart: Restart) -> None:
        self._world.put_down(restart.x, restart.speed)
        self._restart = self._cause = None
        self._furthest, self._trapped = self.car.x, 0
        self.announce("put_back", self.car.x, self.car.y)
