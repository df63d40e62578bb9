"""A run with no window, and its report."""

from __future__ import annotations

import hashlib
import math
import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from scroller.sim.drivers import DRIVERS
from scroller.sim.state import Event, Landing
from scroller.sim.world import TICK, World

LONG_JUMP = 1.0
"""Seconds in the air that count as a jump in a report."""


@dataclass(frozen=True, kw_only=True)
class Report:
    distance_m: float
    """From where it started to where it ended; negative if that is behind."""
    seconds: float
    top_speed_mps: float
    """Along the x axis, either way."""
    ended: str | None
    rescues: int
    max_axle_error_m: float
    jumps: int
    longest_jump_s: float
    score: int
    coins: int
    place: int | None
    """Among the cars on a stage."""
    medal: str | None
    time_s: float | None
    """A finished stage's time, which leaves out the countdown."""
    state_hash: str


def state_hash(world: World) -> str:
    """A digest of every bit of the car's motion, and of how the run stands."""
    car = world.car
    numbers: list[float] = [world.ticks, world.rescues]
    for body in (car.chassis, *(each.wheel for each in car.suspensions)):
        numbers += *body.position, *body.velocity, body.angle, body.angular_velocity
    numbers += world.rules.numbers()
    return hashlib.blake2b(struct.pack(f"<{len(numbers)}d", *numbers), digest_size=8).hexdigest()


def simulate(
    world: World,
    seconds: float,
    driver: str = "autopilot",
    after_step: Callable[[Sequence[Event]], None] | None = None,
) -> Report:
    """Drive a new world for this long, or until its run ends. `after_step` is given each tick's events."""
    drive = DRIVERS[driver](world)
    car = world.car
    top_speed = axle_error = longest_jump = 0.0
    jumps = 0
    for _ in range(math.ceil(seconds / TICK - 1e-6)):
        events = world.step(drive())
        if after_step:
            after_step(events)
        for event in events:
            if isinstance(event, Landing):
                jumps += event.air_time >= LONG_JUMP
                longest_jump = max(longest_jump, event.air_time)
        top_speed = max(top_speed, abs(car.vx))
        axle_error = max(axle_error, car.axle_error())
        if world.ended:
            break
    status = world.state.status
    return Report(
        distance_m=car.x - world.start,
        seconds=world.ticks * TICK,
        top_speed_mps=top_speed,
        ended=status.ended,
        rescues=world.rescues,
        max_axle_error_m=axle_error,
        jumps=jumps,
        longest_jump_s=longest_jump,
        score=status.score,
        coins=status.coins,
        place=status.place or None,
        medal=status.medal,
        time_s=status.finish_time,
        state_hash=state_hash(world),
    )
