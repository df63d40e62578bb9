"""What the two pedals do: torque at the wheels, and pitch in the air."""

from __future__ import annotations

from scroller.base.maths import clamp, lerp, smoothstep
from scroller.sim.car import Car
from scroller.sim.flight import Flight
from scroller.sim.physics import SUBSTEPS, TICK
from scroller.sim.state import Controls
from scroller.theme.vehicle import Vehicle

_REVERSE_BELOW = 0.8  # m/s
_LEAST_LOAD = 0.05  # of a wheel's load at rest; lets one that hangs in the air still turn
# The engine fades towards top speed, so that every climb slows the car and every descent hurries it.
_FADE_FROM, _LEFT_AT_TOP = 0.75, 0.2
_HOP, _JUMP = 1.15, 1.45  # seconds of flight
_EASY, _HARD = 0.35, 0.55  # the ground's difficulty
_TAIL_UP = -0.45, -0.15  # radians of tilt at which the brakes are off, and fully on
_TAIL_SECONDS = 0.15  # of spin that count towards that
_LEAST_SAY = 0.12
_FRESH_PEDAL_RISE = TICK / 0.12  # a short tap makes a small correction


def air_damping(vehicle: Vehicle) -> float:
    """The rate at which spin dies away in the air, so that a held pedal settles at `air_spin`."""
    return vehicle.air_control / vehicle.air_spin


def held_say(flight: Flight) -> float:
    """How much a pedal that is simply still down from before take-off pitches the car, up to 1.

    It does little in a hop or on easy ground, so that a beginner can hold the gas there.
    """
    earnest = smoothstep(_HOP, _JUMP, flight.seconds) * smoothstep(_EASY, _HARD, flight.difficulty)
    return lerp(_LEAST_SAY, 1, earnest)


def engine_effort(vehicle: Vehicle, speed: float, top_speed: float) -> float:
    """The acceleration, on full gas, with which the engine works towards `top_speed`."""
    effort = vehicle.pull if speed * vehicle.pull < vehicle.power else vehicle.power / speed
    share = speed / top_speed
    if share > _FADE_FROM:
        # Past top speed the motor holds the wheels back with this same effort, which grows again.
        effort *= _LEFT_AT_TOP + (1 - _LEFT_AT_TOP) * abs(1 - share) / (1 - _FADE_FROM)
    return effort


class Pedals:
    def __init__(self, car: Car, parked: bool) -> None:
        self._car, self._vehicle = car, car.vehicle
        self.parked = parked
        """The handbrake is on until a pedal is pressed."""
        self._tread_speed = 0.0
        self._air_pedal = self._held = self._held_say = 0.0

    def take_off(self, flight: Flight) -> None:
        self._held_say = held_say(flight)

    def press(self, controls: Controls, aloft: bool) -> None:
        gas, brake = controls.gas, controls.brake
        if gas or brake:
            self.parked = False
        vehicle, speed = self._vehicle, self._car.speed
        if self.parked:
            self._turn_wheels(0, vehicle.braking + vehicle.pull)
        elif not brake or gas > brake:
            self._throttle(gas - brake, vehicle.top_speed, speed)
        elif aloft:
            # Locked wheels would skid on landing and throw the car onto its nose.
            self._turn_wheels(0, vehicle.coasting)
        elif gas or speed > _REVERSE_BELOW:
            self._turn_wheels(0, max(vehicle.braking * brake * self._brake_share(), vehicle.coasting))
        else:
            self._throttle(brake, -vehicle.reverse_speed, -speed)
        if aloft:
            self._pitch(gas - brake)
        else:
            self._air_pedal = self._held = gas - brake

    def _brake_share(self) -> float:
        """The brakes ease off as the tail lifts, so that a hard stop does not tip the car over its nose."""
        car = self._car
        return smoothstep(*_TAIL_UP, car.tilt + _TAIL_SECONDS * car.spin) if car.speed > 0 else 1.0

    def _throttle(self, pedal: float, tread_speed: float, speed: float) -> None:
        vehicle = self._vehicle
        push = pedal * engine_effort(vehicle, speed, abs(tread_speed)) - (1 - pedal) * vehicle.coasting
        self._turn_wheels(tread_speed if push > 0 else 0, abs(push))

    def _turn_wheels(self, tread_speed: float, acceleration: float) -> None:
        """Drive every tread towards a speed, or brake it towards 0, with no more than this effort."""
        wheels = self._car.suspensions
        # Like a limited-slip differential, it sends the effort to the wheels that bear the weight.
        claims = [
            max(1 + each.travel / each.sag, _LEAST_LOAD) * (each.axle.drive if tread_speed else 1)
            for each in wheels
        ]
        force = acceleration * self._car.mass / sum(claims)
        for each, claim in zip(wheels, claims, strict=True):
            if tread_speed != self._tread_speed:
                each.motor.rate = tread_speed / each.axle.radius
            each.motor.max_force = force * claim * each.axle.radius
        self._tread_speed = tread_speed

    def _pitch(self, pedal: float) -> None:
        car, vehicle = self._car, self._vehicle
        # Letting go tells at once; pressing takes a moment.
        kept = _still_down(self._air_pedal, pedal)
        self._air_pedal = clamp(pedal, kept - _FRESH_PEDAL_RISE, kept + _FRESH_PEDAL_RISE)
        self._held = _still_down(self._held, pedal)
        wanted = vehicle.air_control * (self._air_pedal - self._held * (1 - self._held_say))
        # pymunk clears a torque after one solver step, so that step carries the whole tick's.
        car.chassis.torque = SUBSTEPS * car.moment * (wanted - air_damping(vehicle) * car.spin)


def _still_down(before: float, pedal: float) -> float:
    """The part of an earlier press that is still down."""
    return clamp(before, min(pedal, 0), max(pedal, 0))
