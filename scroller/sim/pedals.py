"""What the two pedals do: torque at the wheels, and pitch in the air."""

from __future__ import annotations

from scroller.art.noise import smoothstep
from scroller.sim.car import Car
from scroller.sim.physics import SUBSTEPS
from scroller.sim.state import Controls
from scroller.theme.vehicle import Vehicle

_REVERSE_BELOW = 0.8  # m/s
_AIR_CONTROL_IN = 0.08, 0.45  # seconds aloft; skipping over a bump with the gas down should not pitch the car


def air_damping(vehicle: Vehicle) -> float:
    """The rate at which spin dies away in the air, so that a held pedal settles at `air_spin`."""
    return vehicle.air_control / vehicle.air_spin


class Pedals:
    def __init__(self, car: Car, parked: bool) -> None:
        self._car, self._vehicle = car, car.vehicle
        self.parked = parked
        """The handbrake is on until a pedal is pressed."""
        axles = car.vehicle.axles
        drive = sum(axle.drive for axle in axles)
        # Each wheel's torque for 1 m/s² of the whole car, from the engine and from the brakes.
        self._wheels = [
            (
                each.motor,
                axle.radius,
                car.mass * axle.radius * axle.drive / drive,
                car.mass * axle.radius / len(axles),
            )
            for each, axle in zip(car.suspensions, axles, strict=True)
        ]
        self._tread_speed = 0.0

    def press(self, controls: Controls, air_time: float) -> None:
        gas, brake = controls
        if gas or brake:
            self.parked = False
        vehicle, speed = self._vehicle, self._car.speed
        if self.parked:
            self._turn_wheels(0, vehicle.braking + vehicle.pull)
        elif not brake or gas > brake:
            self._throttle(gas - brake, vehicle.top_speed, speed)
        elif air_time:
            # Locked wheels would skid on landing and throw the car onto its nose.
            self._turn_wheels(0, vehicle.coasting)
        elif gas or speed > _REVERSE_BELOW:
            self._turn_wheels(0, max(vehicle.braking * brake, vehicle.coasting))
        else:
            self._throttle(brake, -vehicle.reverse_speed, -speed)
        if air_time:
            self._pitch(gas - brake, air_time)

    def _throttle(self, pedal: float, tread_speed: float, speed: float) -> None:
        vehicle = self._vehicle
        engine = vehicle.pull if speed * vehicle.pull < vehicle.power else vehicle.power / speed
        push = pedal * engine - (1 - pedal) * vehicle.coasting
        self._turn_wheels(tread_speed if push > 0 else 0, abs(push))

    def _turn_wheels(self, tread_speed: float, acceleration: float) -> None:
        """Drive every tread towards a speed, or brake it towards 0, with no more than this effort."""
        for motor, radius, driving, braking in self._wheels:
            if tread_speed != self._tread_speed:
                motor.rate = tread_speed / radius
            motor.max_force = acceleration * (driving if tread_speed else braking)
        self._tread_speed = tread_speed

    def _pitch(self, pedal: float, air_time: float) -> None:
        car, vehicle = self._car, self._vehicle
        wanted = vehicle.air_control * pedal * smoothstep(*_AIR_CONTROL_IN, air_time)
        # pymunk clears a torque after one solver step, so that step carries the whole tick's.
        car.chassis.torque = SUBSTEPS * car.moment * (wanted - air_damping(vehicle) * car.spin)
