"""Making the world for a scene, and placing its car."""

from __future__ import annotations

from functools import lru_cache

from scroller.game.scene_switcher import SceneSpec
from scroller.modes.registry import find_mode
from scroller.scene.arrival import start_with_room
from scroller.scene.drive import Drive
from scroller.scene.drive_source import DriveSource
from scroller.sim.drivers import DRIVERS
from scroller.sim.world import World
from scroller.terrain.ground import Ground

_shared_ground = lru_cache(8)(Ground)
"""Laying out set pieces takes half a frame, so a restart takes the road that is laid already."""


def new_world(spec: SceneSpec, at: float = 0.0, speed: float = 0.0) -> World:
    mode = find_mode(spec.mode)
    return World(
        spec.loaded.theme,
        spec.seed,
        at,
        speed,
        mode=mode,
        vehicle=spec.vehicle,
        stage=spec.stage,
        make_ground=_shared_ground,
    )


def demo_drive(spec: SceneSpec, at: float = 0.0, speed: float = 0.0) -> Drive:
    """A drive by the autopilot that counts for nothing."""
    return Drive(spec.loaded, new_world(spec, at, speed), DRIVERS["autopilot"])


def place_and_speed_after(drive: DriveSource, spec: SceneSpec) -> tuple[float, float]:
    """Where a car that takes over on another road starts: here, unless that leaves it no run-up."""
    state = drive.state
    speed = drive.world.car.speed if isinstance(drive, Drive) and not state.air_time else state.vx
    ground = _shared_ground(spec.loaded.theme, spec.seed, find_mode(spec.mode).stakes)
    return start_with_room(ground, state.x), speed
