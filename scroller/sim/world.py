"""One car on one endless road, stepped a tick at a time."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import NoReturn, Protocol

from scroller.base.errors import ScrollerError
from scroller.base.maths import clamp
from scroller.sim.car import Car
from scroller.sim.flight import Flight, impact, predict_flight
from scroller.sim.floor import FloorColliders
from scroller.sim.pedals import Pedals
from scroller.sim.physics import TICK, advance, new_space
from scroller.sim.pieces.nearby import NearbyPieces
from scroller.sim.pose import resting_pose
from scroller.sim.rescue import CARRY, RescueWatch, Righting, stopping_place
from scroller.sim.rivals import Standing
from scroller.sim.rules import Rules, RulesWorld
from scroller.sim.state import Controls, Event, Landing, Rescue, State
from scroller.sim.tolerances import hardest_landing, harm_from
from scroller.terrain.ground import Ground
from scroller.terrain.stages import ThemeStage, stages_of
from scroller.terrain.stakes import Stakes
from scroller.theme.theme import Theme
from scroller.theme.vehicle import SPEED_LIMIT, Vehicle

__all__ = ["TICK", "SimulatedMode", "World"]

_SHORTEST_JUMP = 0.15
_GLANCING_BLOW = 1.5  # m/s in one tick; the car has touched something too briefly to land
_FLOOR_MARGIN = 1.0
"""Metres of solid floor beyond the car: a tick at the highest speed, and a segment's own thickness."""


def _checked(controls: Controls) -> Controls:
    """The same controls as Python's own numbers, with both pedals from 0 to 1."""
    # A NaN would reach the solver, which aborts the whole process.
    gas, brake, fire, bomb = controls
    if math.isnan(gas) or math.isnan(brake):
        raise ValueError(f"gas and brake must be numbers from 0 to 1, not {controls!r}")
    return Controls(clamp(float(gas)), clamp(float(brake)), bool(fire), bool(bomb))


class SimulatedMode(Protocol):
    """The part of a mode that the simulation needs."""

    def __hash__(self) -> int: ...

    @property
    def name(self) -> str: ...

    @property
    def has_triggers(self) -> bool: ...

    @property
    def has_stages(self) -> bool: ...

    @property
    def stakes(self) -> Stakes: ...

    @property
    def rules(self) -> Callable[[RulesWorld, Theme], Rules]: ...

    @property
    def autopilot(self) -> Callable[[World], Callable[[], Controls]]: ...


class World:
    """One run of a mode. The car starts on the ground at `at`, parked or rolling along it at `speed`.

    In a mode that has stages, `stage` decides the seed and the start instead. By default it is the first.
    """

    def __init__(
        self,
        theme: Theme,
        seed: int,
        at: float = 0.0,
        speed: float = 0.0,
        *,
        mode: SimulatedMode,
        vehicle: Vehicle | None = None,
        stage: ThemeStage | None = None,
        rivals: bool = True,
        make_ground: Callable[[Theme, int, Stakes], Ground] = Ground,
    ) -> None:
        vehicle = vehicle or theme.vehicle
        self.stage = stage = (stage or stages_of(theme)[0]) if mode.has_stages else None
        if stage:
            seed, at, speed = stage.seed, stage.road.start, 0.0
        self.has_rivals = rivals
        self.opponent: World | None = None
        """Another player's world on the same stage, which counts towards the place."""
        self.is_second_player = False
        self.best_splits: tuple[float, ...] = ()
        """Those of a run to beat, for the HUD."""
        self.seed = seed
        self.mode = mode
        self.ground = make_ground(theme, seed, stage.stakes if stage else mode.stakes)
        self.start = at = self.ground.parking_place(at)
        """Where the car was put: `at`, or just past the set piece in which that lies."""
        self.space = new_space(theme.terrain.gravity)
        self.car = Car(self.space, vehicle, self.ground)
        speed = clamp(speed, -SPEED_LIMIT, SPEED_LIMIT)
        incline = self._place_car(at, speed)
        self.ticks = 0
        self.rescues = 0
        self.air_time = 0.0
        self.flight = Flight(0.0, incline, 0.0, at)
        """The latest flight, as it was foreseen at take-off or at the last glancing blow."""
        self._floor = FloorColliders(self.space, self.ground, at, self.car.reach + _FLOOR_MARGIN)
        self._pieces = NearbyPieces(self.space, self.ground, self.car)
        self._hardest_landing = hardest_landing(vehicle)
        self._pedals = Pedals(self.car, parked=not speed)
        self._watch = RescueWatch(self.car, self.ground)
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
            things = rules.things()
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
                self._pieces.things() + things if self._pieces.has_things else things,
                rules.status(),
                car.spin,
                rules.rivals(),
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

    def standings(self) -> tuple[Standing, ...]:
        """Every car's result on a stage, best first. Any rival that has yet to finish is driven home."""
        return self.rules.standings()

    def put_down(self, x: float, speed: float = 0.0) -> None:
        """Put the car on the road at `x` at once, parked or rolling. What has fallen near it is put back."""
        self._place_car(x, speed)
        self._floor.follow(x)
        self._pieces.restore()
        self.air_time = 0.0
        self._pedals.parked = not speed
        self._watch = RescueWatch(self.car, self.ground)
        self._state = None

    def _place_car(self, x: float, speed: float) -> float:
        """Returns the road's incline there."""
        incline = math.atan(self.ground.slope(x))
        pose = resting_pose(self.car.vehicle, self.ground, x)
        self.car.place(pose, speed * math.cos(incline), speed * math.sin(incline), roll=speed)
        self.car.limit_speed()
        return incline

    def set_right(self, x: float | None = None) -> None:
        """Begin to lift the car and park it on its wheels: at `x`, or by default where it would stop.

        If it cannot stand there, it is taken on until it can.
        """
        x = self.ground.parking_place(stopping_place(self.car) if x is None else x)
        self._righting = Righting(self.car, self.ground, self.rules.clear_place(x))
        self.car.set_solid(False)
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
        self._floor.follow(self.car.x)
        if self._righting is None:
            return self._drive(controls)
        advance(self.space)
        self._righting.advance()
        if self._righting.done:
            self._righting = None
            self._pieces.restore()
            self.car.set_solid(True)
        return self._pieces.update()

    def _drive(self, controls: Controls) -> Sequence[Event]:
        car = self.car
        vx, vy = car.vx, car.vy
        self._pedals.press(controls, aloft=self.air_time > 0)
        advance(self.space)
        car.sense()
        events: list[Event] = [*self._pieces.update()]
        car.limit_speed()
        landing = self._follow_flight(vx, vy)
        swallowed = self._pieces.swallowed()
        if landing:
            events.append(landing)
        if (swallowed or landing or car.blows) and (cause := swallowed or self._harm(landing)):
            self.rules.crashed(cause)
        car.blows.clear()
        if swallowed:
            rescue: Rescue | None = Rescue(car.x, overturned=False)
        else:
            rescue = self._watch.check(controls) if car.grounded else None
        if rescue and not self.righting and self.rules.allows(rescue):
            self.rescues += 1
            self.set_right(None if rescue.overturned else self._way_out(controls))
            events.append(rescue)
        return events

    def _follow_flight(self, vx: float, vy: float) -> Landing | None:
        """Keep the air time. (vx, vy) is the car's velocity before this tick."""
        car = self.car
        if not car.grounded:
            if not self.air_time:
                self.flight = predict_flight(self.ground, car)
                self._pedals.take_off(self.flight)
            elif abs(car.vx - vx) + abs(car.vy - vy) > _GLANCING_BLOW:
                rest = predict_flight(self.ground, car)
                self.flight = rest._replace(seconds=self.air_time + rest.seconds)
            self.air_time += TICK
            return None
        air_time, self.air_time = self.air_time, 0.0
        if air_time < _SHORTEST_JUMP:
            return None
        return Landing(car.x, car.footing(), impact(car.incline, vx, vy), air_time)

    def _harm(self, landing: Landing | None) -> str | None:
        """The cause of a crash, if a blow or a landing in this tick was too hard.

        Only what a sign has warned of breaks a car: not plain hills, nor a flight that a sign urged on.
        """
        feature = self.ground.feature_at(self.car.x)
        if feature is None:
            return None
        for blow in self.car.blows:
            if cause := harm_from(blow, self.car.vehicle):
                return "fall" if cause == "wall" and feature.pits else cause
        is_too_hard = landing and landing.impact > self._hardest_landing
        return "landing" if is_too_hard and any(pace.fastest < math.inf for pace in feature.paces) else None

    def _way_out(self, controls: Controls) -> float:
        """Where to take a car that is stuck: a little way as it was being driven, or past the set piece."""
        car, is_reversing = self.car, controls.brake > controls.gas and self._pieces.swallowed() is None
        feature = self.ground.feature_at(car.x)
        start, end = feature.hazard if feature else (car.x, car.x)
        return min(car.x - CARRY, start) if is_reversing else max(car.x + CARRY, end)
