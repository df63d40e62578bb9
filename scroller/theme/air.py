"""What fills the air: weather, drifting particles, spray from the tyres, and birds."""

from __future__ import annotations

from dataclasses import dataclass

from scroller.art.colour import ColourLike
from scroller.theme.fields import Checked
from scroller.theme.light import Hours
from scroller.theme.limits import require_within
from scroller.theme.livery import Picture


@dataclass(frozen=True, kw_only=True)
class Particles(Checked):
    """A field of things adrift across the whole view: dust, snow, rain, leaves, fireflies."""

    colour: ColourLike
    count: int
    """How many are in a 16:9 view."""
    size: float
    """The width in metres of the nearest; the farthest are half that."""
    picture: Picture | None = None
    """Painted in white within a radius of 1 around (0, 0). The default is a soft dot."""
    fall: float = 0.0
    """Metres a second, downwards."""
    sail: float = 1.0
    """The share of the wind's speed that they take."""
    flutter: float = 0.0
    """How far they wander from their line, in metres."""
    spin: float = 0.0
    """Turns a second."""
    streak: bool = False
    """Turn the picture's x axis along the way it moves across the view, as for rain."""
    glow: bool = False
    """Shine by their own light, and pulse."""
    band: tuple[float, float] = (0.0, 1.0)
    """The part of the view's height that they keep to, from the bottom."""
    hours: Hours | None = None
    fair: bool = False
    """Thin out to none in thick weather, as insects do."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, count=(0, 5000), size=(0.005, 40))
        if not self.band[0] < self.band[1]:
            raise ValueError(f"Particles.band must run from a lower share to a higher, not {self.band}")


@dataclass(frozen=True, kw_only=True)
class Weather(Checked):
    """One kind of spell. Figures are for its height; it builds up and dies down."""

    name: str
    often: float = 1.0
    """Its weight in the draw for each spell. Clear weather weighs 1."""
    hours: Hours | None = None
    veil: ColourLike = "#c8c8d0"
    """The colour, in white light, that sky and distance fade to."""
    thickness: float = 0.0
    """How far they fade, from 0 to 1."""
    mist: float = 0.0
    """How much the mist at each depth's foot thickens, from 0 to 1."""
    wind: float = 0.0
    """Metres a second; negative blows against the car."""
    rain: float = 0.0
    """How loud the rain is, from 0 to 1."""
    lightning: bool = False
    particles: tuple[Particles, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, often=(0, 1000), thickness=(0, 1), mist=(0, 1), rain=(0, 1), wind=(-100, 100))


@dataclass(frozen=True, kw_only=True)
class Spray(Checked):
    """What the tyres throw up: soft puffs that hang, and grains that fall back."""

    puff: ColourLike = "#e8d8c080"
    grain: ColourLike = "#b09878"
    amount: float = 1.0

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, amount=(0, 10))


@dataclass(frozen=True, kw_only=True)
class Birds(Checked):
    """Flocks that cross the sky now and then, by day in fair weather."""

    colour: ColourLike = "#302838"
    wingspan: float = 0.7
    flock: tuple[int, int] = (3, 9)
    wingbeats: float = 2.5
    """Beats a second."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, wingspan=(0.05, 10), wingbeats=(0, 60))
        if not 1 <= self.flock[0] <= self.flock[1] <= 200:
            raise ValueError(f"Birds.flock must be the fewest and the most, from 1 to 200, not {self.flock}")
