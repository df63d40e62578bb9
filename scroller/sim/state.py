"""What goes into the simulation each tick, and the plain data that comes out."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias


class Controls(NamedTuple):
    """Both pedals, each from 0 to 1, and the two triggers of a mode that has them."""

    gas: float = 0.0
    brake: float = 0.0
    fire: bool = False
    bomb: bool = False


class Wheel(NamedTuple):
    x: float
    y: float
    angle: float
    touching: bool
    slip: float
    """How much faster the tread moves than the ground under it, in m/s; negative in a skid."""


class Thing(NamedTuple):
    """Anything in the world but the car. Its kind's row, a `ThingKind`, says what its numbers mean."""

    id: int
    """The same for as long as it exists, and shared with no other."""
    kind: str
    x: float
    y: float
    angle: float
    size: float
    mood: float = 0.0
    """From 0 to 1."""


CAUSES = {
    "head": "the driver's head met the ground, or the car lay on its roof",
    "roof": "it hit a roof or an overhang",
    "wall": "it ran into a wall, or the edge of a high road",
    "stones": "a wheel struck a stone too fast",
    "landing": "it came down harder than its springs can take",
    "fall": "it fell into a pit",
    "water": "it sank",
}
"""The ways in which a car can crash."""


class Status(NamedTuple):
    """How a run stands. Each mode uses the fields that it needs."""

    score: int = 0
    coins: int = 0
    fuel: float = 1.0
    """The share of a full tank."""
    combo: int = 0
    """Stunts in the present chain."""
    spare_cars: int = 0
    wave: int = 0
    powers: tuple[tuple[str, float], ...] = ()
    """Each power that is working, with the share of its time that is left."""
    ended: str | None = None
    """Why the run is over: one of its mode's endings."""
    cause: str | None = None
    """What kind of crash it was, if it ended in one. `CAUSES` lists them."""
    clock: float = 0.0
    """Seconds since the first pedal."""
    chain: float = 0.0
    """The share of the combo's time that is left."""
    next_fuel: float = 0.0
    """Metres to the next can."""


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
    things: tuple[Thing, ...] = ()
    """Those near enough to be in the widest view."""
    status: Status = Status()
    spin: float = 0.0
    """Radians a second, anticlockwise."""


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


class Happening(NamedTuple):
    """Something that a mode's rules announce. Its kind's row, a `HappeningKind`, says what `value` means."""

    kind: str
    x: float
    y: float
    value: float = 0.0


Event: TypeAlias = Landing | Rescue | Happening
