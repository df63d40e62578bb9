"""A vehicle: what it weighs, how it is sprung and driven, and how it looks."""

from __future__ import annotations

from dataclasses import dataclass

from scroller.art.pen import Point
from scroller.theme.fields import Checked
from scroller.theme.limits import require_within
from scroller.theme.livery import Livery
from scroller.theme.sound import Engine

SPEED_LIMIT = 30.0
"""No vehicle ever moves along the road faster than this, in m/s."""

AXLE_LIMITS: dict[str, tuple[float, float]] = {
    "x": (-8, 8),
    "y": (-4, 4),
    "radius": (0.2, 2),
    "hertz": (0.3, 6),
    "damping": (0, 2),
    "bump": (0.02, 1),
    "droop": (0.02, 1),
    "drive": (0, 100),
    "grip": (0.05, 4),
}
VEHICLE_LIMITS: dict[str, tuple[float, float]] = {
    "top_speed": (1, SPEED_LIMIT),
    "reverse_speed": (0.5, SPEED_LIMIT),
    "mass": (10, 100_000),
    "gyration": (0.3, 6),
    "pull": (0.1, 40),
    "power": (1, 1000),
    "braking": (0.1, 40),
    "coasting": (0, 10),
    "air_control": (0, 30),
    "air_spin": (0.5, 10),
    "tank": (1, 5),
    "toughness": (0.5, 3),
    "breath": (0, 60),
}


@dataclass(frozen=True, kw_only=True)
class Axle(Checked):
    """One wheel. `x` and `y` place its hub, in the chassis's frame, when the car stands at rest."""

    x: float
    y: float
    radius: float
    hertz: float = 1.6
    """How fast its share of the chassis bounces on the spring."""
    damping: float = 0.5
    """The damping ratio: 0 bounces for ever, 1 settles with no overshoot."""
    bump: float = 0.25
    """How far the hub can rise from rest."""
    droop: float = 0.2
    """How far it can drop."""
    drive: float = 1.0
    """Its weight in the sharing of the engine's torque; 0 rolls free."""
    grip: float = 1.4
    """The tyre's coefficient of friction."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, **AXLE_LIMITS)


@dataclass(frozen=True, kw_only=True)
class Vehicle(Checked):
    """Lengths are metres in the chassis's frame, x forward and y up.

    Forces are given as accelerations, so that a change of mass alone leaves the handling as it was.
    """

    name: str
    livery: Livery
    engine: Engine
    hull: tuple[Point, ...]
    """A convex outline of the body, for collisions."""
    axles: tuple[Axle, ...]
    top_speed: float
    reverse_speed: float = 8.0
    mass: float = 1000.0
    """Of the chassis, in kilograms."""
    centre_of_mass: Point = (0.0, -0.2)
    gyration: float = 1.05
    """The radius of gyration: the larger, the more slowly bumps and torque pitch it."""
    pull: float = 11.0
    """Acceleration from rest, in m/s². It climbs any slope whose sine is under pull / gravity."""
    power: float = 75.0
    """Watts a kilogram: at speed, acceleration is power / speed."""
    braking: float = 11.0
    coasting: float = 1.5
    """Deceleration with no pedal down."""
    air_control: float = 6.0
    """How hard a pedal pitches it in the air, in rad/s²."""
    air_spin: float = 5.0
    """The fastest that a pedal spins it, in rad/s."""
    tank: float = 1.0
    """How long its fuel lasts in a rally, against the standard tank."""
    toughness: float = 1.0
    """Multiplies the hardest landing, and the hardest knock from a stone, that its springs can take."""
    breath: float = 0.7
    """Seconds for which it can drive under water."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, **VEHICLE_LIMITS)
        if not _has_area(self.hull):
            raise ValueError("a vehicle's hull needs three or more points that are not in one line")
        if len({axle.x for axle in self.axles}) < 2:
            raise ValueError("a vehicle needs axles at two or more places along it")
        if not any(axle.drive for axle in self.axles):
            raise ValueError("at least one of a vehicle's axles needs a drive above 0")
        if not all(share > 0.02 for share in self.load_shares(self.centre_of_mass[0])):
            raise ValueError("a vehicle's centre of mass must lie between its axles, with weight on each")

    @property
    def ride_height(self) -> float:
        """How far the chassis's origin stands above level ground."""
        return max(axle.radius - axle.y for axle in self.axles)

    def load_shares(self, x: float) -> list[float]:
        """The share that each axle bears of a weight at `x`, as for a stiff beam on equal springs."""
        count = len(self.axles)
        middle = sum(axle.x for axle in self.axles) / count
        spread = sum((axle.x - middle) ** 2 for axle in self.axles)
        return [1 / count + (x - middle) * (axle.x - middle) / spread for axle in self.axles]


def _has_area(points: tuple[Point, ...]) -> bool:
    offsets = [(x - points[0][0], y - points[0][1]) for x, y in points]
    return any(abs(ax * by - ay * bx) > 1e-6 for ax, ay in offsets for bx, by in offsets)
