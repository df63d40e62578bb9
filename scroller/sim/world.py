"""One car on one endless road, stepped a tick at a time."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import NoReturn, Protocol

from scroller.base.errors import ScrollerError
from scroller.base.maths import clamp
from scroller.sim.car import Car
from scroller.sim.flight import Flight, impact, predict_flight
from scroller.sim.pedals import Pedals
from scroller.sim.physics import TICK, advance, new_space
from scroller.sim.pose import resting_pose
from scroller.sim.rescue import CARRY, RescueWatch, Righting
from scroller.sim.road import Road
from scroller.sim.rules import Rules, RulesWorld
from scroller.sim.state import Controls, Event, Landing, State
from scroller.terrain.ground import Ground
from scroller.theme.theme import Theme
from scroller.theme.vehicle import SPEED_LIMIT, Vehicle

__all__ = ["TICK", "SimulatedMode", "World"]

_SHORTEST_JUMP = 0.15


def _checked(controls: Controls) -> Controls:
    """The same controls as Python's own numbers, with both pedals from 0 to 1."""
    # A NaN would reach the solver, which aborts the whole process.
    gas, brake, fire, bomb = controls
    if math.isnan(gas) or math.isnan(brake):
        raise ValueError(f"gas and brake must be numbers from 0 to 1, not {controls!r}")
    return Controls(clamp(float(gas)), clamp(float(brake)), bool(fire), bool(bomb))


class SimulatedMode(Protocol):
    """The part of a mode that the simulation needs."""

    @property
    def name(self) -> str: ...

    @property
    def has_triggers(self) -> bool: ...

    @property
    def rules(self) -> Callable[[RulesWorld, Theme], Rules]: ...

    @property
    def autopilot(self) -> Callable[[World], Callable[[], Controls]]: ...


class World:
    """One run of a mode. The car starts on the ground at `at`, parked or rolling along it at `speed`."""

    def __init__(
        self,
        theme: Theme,
        seed: int,
        at: float = 0.0,
        speed: float = 0.0,
        *,
        mode: SimulatedMode,
        vehicle: Vehicle | None = None,
    ) -> None:
        vehicle = vehicle or theme.vehicle
        self.seed = seed
        self.mode = mode
        self.start = at
        self.ground = Ground(theme.terrain, seed)
        self.space = new_space(theme.terrain.gravity)
        self.car = Car(self.space, vehicle, self.ground)
        speed = clamp(speed, -SPEED_LIMIT, SPEED_LIMIT)
        incline = math.atan(self.ground.slope(at))
        pose = resting_pose(vehicle, self.ground, at)
        self.car.place(pose, speed * math.cos(incline), speed * math.sin(incline), roll=speed)
        self.car.limit_speed()
        self.ticks = 0
        self.rescues = 0
        self.air_time = 0.0
        self.flight = Flight(0.0, incline, 0.0)
        """The latest flight, as it was foreseen at take-off."""
        self._road = Road(self.space, self.ground, at, self.car.reach + SPEED_LIMIT * TICK)
        self._pedals = Pedals(self.car, parked=not speed)
        self._watch = RescueWatch(self.car)
        self._righting: Righting | None = None
        self._controls = Controls()
        self._state: State | None = None
        self.rules = mode.rules(self, theme)

    def __reduce__(self) -> NoReturn:
        """Refuse `copy` and `pickle`: pymunk leaves out the solver's memory, so a copy would drift."""
        raise ScrollerError(
            "A World cannot be copied or pickled. To get an exact twin, start another and give it the "
            "same controls."
        )

    @property
    def state(self) -> State:
        if self._state is None:
            car, rules = self.car, self.rules
            wheels, revs = car.wheels_and_revs()
            self._state = State(
                self.ticks * TICK,
                car.x,
                car.y,
                car.angle,
                car.vx,
                car.vy,
                wheels,
                self._controls,
                revs,
                self.air_time,
                self._righting is not None,
                rules.things(),
                rules.status(),
            )
        return self._state

    @property
    def righting(self) -> bool:
        return self._righting is not None

    @property
    def ended(self) -> str | None:
        return self.rules.ended

    @property
    def can_revive(self) -> bool:
        return self.rules.can_revive

    def revive(self) -> None:
        """Let a run that has ended go on, if `can_revive`. The next step announces it."""
        if self.rules.can_revive:
            self.rules.revive()
            self._state = None

    def set_right(self, carry: float = 0.0) -> None:
        """Begin to lift the car and set it down parked on its wheels, `carry` metres further on."""
        clear_place = self.rules.clear_place if self.rules.has_obstacles else None
        self._righting = Righting(self.car, self.ground, carry, clear_place)
        self.air_time = 0.0
        self._pedals.parked = True
        self._pedals.press(Controls(), aloft=False)

    def step(self, controls: Controls) -> Sequence[Event]:
        gas, brake = controls.gas, controls.brake
        if not (type(gas) is type(brake) is float and 0.0 <= gas <= 1.0 and 0.0 <= brake <= 1.0):
            controls = _checked(controls)
        rules = self.rules
        controls = rules.filter(controls)
        return rules.tick(controls, self._move(controls))

    def _move(self, controls: Controls) -> Sequence[Event]:
        self.ticks += 1
        self._controls, self._state = controls, None
        self._road.follow(self.car.x)
        if self._righting is None:
            return self._drive(controls)
        advance(self.space)
        self._righting.advance()
        if self._righting.done:
            self._righting = None
        return ()

    def _drive(self, controls: Controls) -> Sequence[Event]:
        car = self.car
        vx, vy = car.vx, car.vy
        self._pedals.press(controls, aloft=self.air_time > 0)
        advance(self.space)
        car.sense()
        car.limit_speed()
        if not car.grounded:
            if not self.air_time:
                self.flight = predict_flight(self.ground, car)
                self._pedals.take_off(self.flight)
            self.air_time += TICK
            return ()
        events: list[Event] = []
        if self.air_time >= _SHORTEST_JUMP:
            y, slope = car.footing or (self.ground.height(car.x), self.ground.slope(car.x))
            events.append(Landing(car.x, y, impact(slope, vx, vy), self.air_time))
        self.air_time = 0.0
        if (rescue := self._watch.check(controls)) and self.rules.allows(rescue):
            self.rescues += 1
            self.set_right(0.0 if rescue.overturned else math.copysign(CARRY, controls.gas - controls.brake))
            events.append(rescue)
        return events
