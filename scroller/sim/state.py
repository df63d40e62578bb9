"""What goes into the simulation each tick, and the plain data that comes out."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias


class Controls(NamedTuple):
    """Both pedals, each from 0 to 1."""

    gas: float = 0.0
    brake: float = 0.0


class Wheel(NamedTuple):
    x: float
    y: float
    angle: float
    touching: bool
    slip: float
    """How much faster the tread moves than the ground under it, in m/s; negative in a skid."""


class State(NamedTuple):
    """Metres with y up. Angles are radians, anticlockwise, and never wrap, so they interpolate."""

    seconds: float
    x: float
    y: float
    angle: float
    vx: float
    vy: float
    wheels: tuple[Wheel, ...]
    controls: Controls
    revs: float
    """The driven wheels' speed as a share of their speed flat out, from 0 to about 1."""
    air_time: float
    """Seconds since anything last touched the ground."""
    righting: bool
    """Whether the car is being set back on its wheels."""


class Landing(NamedTuple):
    x: float
    y: float
    impact: float
    """Speed into the ground, in m/s."""
    air_time: float


class Rescue(NamedTuple):
    x: float
    overturned: bool
    """False when the car was stuck."""


Event: TypeAlias = Landing | Rescue
