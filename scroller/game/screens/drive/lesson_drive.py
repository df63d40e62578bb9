"""The lesson's drive: it sets out signs and a springboard, and watches each step being done."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from scroller.base.maths import clamp
from scroller.catalogue.loading import LoadedTheme
from scroller.game.screens.drive import lesson_steps as steps
from scroller.game.screens.drive.lesson_road import PLAIN_ROAD
from scroller.modes.registry import DEFAULT_MODE
from scroller.scene.drive import Drive
from scroller.scene.pieces.sign_plan import Board, Signpost
from scroller.sim.state import Controls, Event
from scroller.sim.world import TICK, World
from scroller.theme.vehicle import Vehicle

_KM_AN_HOUR = 3.6
_TOP_SPEED = 13.0
"""The gas fades out at this many metres a second, so that there is always room to brake."""
_FIRST_SIGN, _BRAKING_ROOM = 60.0, 17.0
_SLOW_SHARE, _FAST_SHARE = 0.43, 0.85
"""What the two signs ask for, as shares of the top speed."""
_LEAST_BRAKING_SECONDS, _LONGEST_GAS_SECONDS = 0.3, 3.0
_SAFE_SHARE = 0.9
_FIRM_PEDAL = 0.3

_FLIGHT_SECONDS, _FLIGHT_GRAVITY = 3.4, 4.5
"""A long, light flight in every world: it leaves time for three tilts, and ends softly."""
_FLIGHT_SPEEDS = 5.0, 10.0
_RISE_SECONDS, _LEVELLING_RATE = 0.45, 7.0
_TILT, _LONGEST_TILT_SECONDS = 0.5, 0.85
_LEVEL_WITHIN, _UPRIGHT_WITHIN = 0.06, 0.8
_AIR_PACE = 0.5


def _to_fives(metres_a_second: float) -> int:
    return max(round(metres_a_second * _KM_AN_HOUR / 5), 1) * 5


class LessonDrive(Drive):
    """Nothing in it is recorded, and nothing can end it but doing every step."""

    def __init__(
        self, loaded: LoadedTheme, seed: int, vehicle: Vehicle, read_controls: Callable[[], Controls]
    ) -> None:
        world = World(loaded.theme, seed, mode=replace(DEFAULT_MODE, stakes=PLAIN_ROAD), vehicle=vehicle)
        super().__init__(loaded, world, lambda world: lambda: self._allowed(read_controls()))
        self.step = steps.GO
        self.sight = 30.0
        """The metres of road in view ahead of the car. Things are set out beyond them."""
        self.springboard: float | None = None
        self.flight_seconds: float | None = None
        """How long ago the springboard threw the car, until it lands."""
        self._top_speed = min(_TOP_SPEED, 0.8 * vehicle.top_speed)
        self.signs = [self._sign(_FIRST_SIGN, Board(None, _to_fives(_SLOW_SHARE * self._top_speed)))]
        self._held_seconds = 0.0
        """How long this step's pedal has been held."""
        self._step_in_the_air = steps.NOSE_DOWN
        """Where a flight takes the lesson up."""
        self._landing_angle = 0.0
        self._levelling_pedal = "brake"

    @property
    def pedal(self) -> str:
        """The one to hold now, if any."""
        return self._levelling_pedal if self.step is steps.LEVEL else self.step.pedal

    @property
    def sign_speed(self) -> float:
        """What the latest sign says, in metres a second."""
        (board,) = self.signs[-1].boards
        return (board.least or board.most or 0) / _KM_AN_HOUR

    def wanted_pace(self, controls: Controls) -> float:
        """How fast time should pass while the player presses these."""
        if self._is_rising or not self.step.waits:
            return 1.0
        if not self._holds_pedal(controls):
            return 0.0
        return _AIR_PACE if self.step in steps.IN_THE_AIR else 1.0

    @property
    def _is_rising(self) -> bool:
        return self.flight_seconds is not None and self.flight_seconds < _RISE_SECONDS

    def _holds_pedal(self, controls: Controls) -> bool:
        return bool(self.pedal) and getattr(controls, self.pedal) > _FIRM_PEDAL

    def _allowed(self, controls: Controls) -> Controls:
        """A step that waits heeds only its own pedal, so that one still held from the last does no harm."""
        if self._is_rising or self.step is steps.LAND:
            return Controls()
        if self.step.waits:
            is_held = self._holds_pedal(controls)
            controls = Controls(gas=float(is_held)) if self.pedal == "gas" else Controls(brake=float(is_held))
        if self.step in steps.IN_THE_AIR:
            return controls
        speed = self.world.car.speed
        if self.step is steps.PASS_SIGN:  # held under the sign's speed, even downhill
            spare = _SAFE_SHARE * self.sign_speed - speed
            return Controls(controls.gas * clamp(2 * spare), clamp(-2 * spare))
        return Controls(controls.gas * clamp(self._top_speed - speed), controls.brake)

    def _tick(self) -> Sequence[Event]:
        events = super()._tick()
        self._held_seconds += TICK * self._holds_pedal(self.world.state.controls)
        if self.flight_seconds is not None:
            self.flight_seconds += TICK
            if self._is_rising:  # it levels off, so that there is as far to tilt after any take-off
                self.world.car.chassis.angular_velocity = -_LEVELLING_RATE * self._pitch
            elif self.world.car.grounded:
                self._land()
                return events
        if self._is_step_done():
            self._begin(self._next_step())
        return events

    def _is_step_done(self) -> bool:
        car, step, held = self.world.car, self.step, self._held_seconds
        to_sign = self.signs[-1].x - car.x
        if step is steps.GO:
            return to_sign < min(_BRAKING_ROOM, self.sight - 2)
        if step is steps.SLOW_DOWN:
            return held > _LEAST_BRAKING_SECONDS and car.speed < self.sign_speed
        if step is steps.PASS_SIGN:
            return to_sign < 0
        if step is steps.SPEED_UP:  # on a steep hill, trying is enough
            return to_sign < 0 and (car.speed > self.sign_speed or held > _LONGEST_GAS_SECONDS)
        if step is steps.TAKE_OFF:
            return self.springboard is not None and car.x > self.springboard and not self.world.righting
        if step in (steps.NOSE_DOWN, steps.NOSE_UP, steps.LEVEL):
            goal = {steps.NOSE_DOWN: -_TILT, steps.NOSE_UP: _TILT}.get(step, 0.0)
            still_to_turn = (goal - self._pitch) * (1 if self.pedal == "gas" else -1)
            return held > 0 and (still_to_turn < _LEVEL_WITHIN or held > _LONGEST_TILT_SECONDS)
        return False

    @property
    def _pitch(self) -> float:
        """The car's angle to the road that it will land on."""
        return math.remainder(self.world.car.angle - self._landing_angle, math.tau)

    def _next_step(self) -> steps.Step:
        if self.step is steps.TAKE_OFF:
            return self._step_in_the_air
        return steps.STEPS[steps.STEPS.index(self.step) + 1]

    def _begin(self, step: steps.Step) -> None:
        car, out_of_sight = self.world.car, self.world.car.x + self.sight + 3
        if step is steps.SPEED_UP:
            self.signs.append(self._sign(out_of_sight, Board(_to_fives(_FAST_SHARE * self._top_speed), None)))
        elif step is steps.TAKE_OFF:
            self.springboard = out_of_sight
        elif self.step is steps.TAKE_OFF:
            self._take_off()
        elif step in steps.IN_THE_AIR:
            car.place(car.pose(), car.vx, car.vy, roll=car.vx)  # stops its spin
        if step is steps.LEVEL:
            self._levelling_pedal = "brake" if self._pitch > 0 else "gas"
        self.step, self._held_seconds = step, 0.0

    def _take_off(self) -> None:
        world, car = self.world, self.world.car
        vx = clamp(car.vx, *_FLIGHT_SPEEDS)
        end = car.x + vx * _FLIGHT_SECONDS
        climb = world.ground.height(end) - world.ground.height(car.x)
        car.place(car.pose(), vx, climb / _FLIGHT_SECONDS + _FLIGHT_GRAVITY * _FLIGHT_SECONDS / 2, roll=vx)
        world.space.gravity = 0, -_FLIGHT_GRAVITY
        self._landing_angle = math.atan(world.ground.slope(end))
        self.flight_seconds = 0.0

    def _land(self) -> None:
        """One that comes too soon, or on the roof, leads to another springboard."""
        world = self.world
        world.space.gravity = 0, -world.ground.terrain.gravity
        self.flight_seconds = None
        has_tilted = self.step in (steps.LEVEL, steps.LAND)
        self._step_in_the_air = steps.LEVEL if has_tilted else self.step
        self._begin(steps.DONE if has_tilted and abs(world.car.tilt) < _UPRIGHT_WITHIN else steps.TAKE_OFF)

    def _sign(self, x: float, board: Board) -> Signpost:
        return Signpost(x, self.ground.floor(x), (board,))
