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

MEDALS = ("gold", "silver", "bronze")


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
    """What kind of crash it ended in, or has just had on a stage. `CAUSES` lists them."""
    clock: float = 0.0
    """Seconds since the first pedal. On a stage, those from the end of the countdown to the finish."""
    chain: float = 0.0
    """The share of the combo's time that is left."""
    next_fuel: float = 0.0
    """Metres to the next can."""
    countdown: float = 0.0
    """Seconds until a stage begins."""
    place: int = 0
    """From 1, or 0 if there is nobody to beat."""
    splits: tuple[float, ...] = ()
    """The time at each checkpoint that has been passed, and then at the finish."""
    medal: str | None = None
    """What the finish has earned: one of `MEDALS`."""
    gates: tuple[float, ...] = ()
    """The x of a stage's start, its checkpoints and its finish."""
    medal_times: tuple[float, ...] = ()
    """Seconds for each of `MEDALS`."""
    best_splits: tuple[float, ...] = ()
    """Those of the run to beat."""
    opponent_x: float | None = None
    """Where the other player is."""
    is_second_player: bool = False

    @property
    def finish_time(self) -> float | None:
        """None unless a stage has been finished."""
        return self.splits[-1] if self.splits and len(self.splits) == len(self.gates) - 1 else None


class RivalState(NamedTuple):
    """A rival at one moment. It holds no vehicle's measurements, so any can be drawn in its place."""

    x: float
    y: float
    """The point under the chassis's origin at which the road would be, were its springs at rest."""
    angle: float
    rear_travel: float
    front_travel: float
    """How far its outer hubs have risen from their places at rest."""
    rolled: float
    """Metres that its treads have turned."""
    brake: float
    presence: float
    """From 1 down to 0, as it fades away after a crash."""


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
    rivals: tuple[RivalState, ...] = ()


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
