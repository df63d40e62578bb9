"""What moves on the land by itself: figures, and emitters of smoke, spray and sparks."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from typing import TypeAlias, TypeVar

from scroller.art.brush import Brush
from scroller.art.colour import ColourLike
from scroller.art.pen import Point
from scroller.theme.fields import Checked
from scroller.theme.light import Light
from scroller.theme.limits import require_within
from scroller.theme.livery import Picture
from scroller.theme.page import Page

_MOST_PARTICLES = 400
_Kind = TypeVar("_Kind")


@dataclass(frozen=True)
class Anchor(Checked):
    """Where one figure or emitter is, in its depth's metres."""

    x: float
    y: float
    scale: float = 1.0
    flip: bool = False
    """Mirrors it left to right. On a path a figure faces the way that it goes, whatever this says."""
    path: tuple[Point, ...] = ()
    """The line that `Travel` and `Startle` follow. See `along`."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, scale=(0.25, 2))
        if self.path and len(set(self.path)) < 2:
            raise ValueError("Anchor.path needs at least two different points")

    @classmethod
    def along(cls, path: Iterable[Point], scale: float = 1.0) -> Anchor:
        """An anchor at the start of a path."""
        points = tuple(path)
        if len(points) < 2:
            raise ValueError("Anchor.along needs at least two points")
        return cls(*points[0], scale, path=points)


Placing: TypeAlias = Callable[[Page], Iterable[Anchor]]
"""Finds every anchor whose figure can reach a page, path and all. It draws nothing."""


@dataclass(frozen=True)
class Cycle(Checked):
    """A shape that steps through poses, over and over."""

    draw: Callable[[Brush, float], None]
    """It is handed the phase, from 0 up to 1."""
    seconds: float = 1.0
    poses: int = 12

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, seconds=(0.05, 600), poses=(1, 64))


@dataclass(frozen=True, kw_only=True)
class Coloured(Checked):
    """These mean what a `Layer`'s do."""

    lit: float = 0.0
    facing: float = 0.0
    lamp: bool = False
    weather: str | None = None
    fair: bool = False


@dataclass(frozen=True)
class Part(Coloured):
    """One colour of a figure. It takes its depth's light, haze and mist, as a layer does."""

    shape: Picture | Cycle
    """Drawn around the pivot at (0, 0), facing right. Shapes that are left unfilled take `colour`."""
    colour: ColourLike | Callable[[Light], ColourLike]


@dataclass(frozen=True)
class Turn(Checked):
    """Goes round its pivot once in `seconds`: clockwise, or anticlockwise if they are negative."""

    seconds: float
    _: KW_ONLY
    by_wind: bool = False
    """Then `seconds` is for a wind of 1 m/s, and it turns faster in a stronger one."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if abs(self.seconds) < 0.05:
            raise ValueError(f"Turn.seconds must be at least 0.05 either way, not {self.seconds!r}")


@dataclass(frozen=True)
class Swing(Checked):
    """Rocks about its pivot, by `angle` radians to either side and back in `seconds`."""

    angle: float
    seconds: float

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, angle=(0, 3.2), seconds=(0.05, 600))


@dataclass(frozen=True)
class Sweep(Checked):
    """Goes round an upright axis once in `seconds`, as a beam does: it shortens, then points the other way."""

    seconds: float

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, seconds=(0.05, 600))


@dataclass(frozen=True)
class Travel(Checked):
    """Goes along its anchor's path at `speed` metres a second, and then starts again."""

    speed: float
    _: KW_ONLY
    every: float | None = None
    """Seconds between departures. By default one leaves as the last arrives."""
    count: int = 1
    """How many leave together, `spacing` metres apart, as carriages do."""
    spacing: float = 1.0
    lag: float = 0.0
    """Metres behind whatever has the same anchor, `speed` and `every`, such as an engine."""
    back: bool = False
    """Turn round at the end and come back, instead of starting again."""
    tilt: bool = True
    """Lean with the path. What hangs from a cable does not."""
    fade: float = 0.0
    """Metres over which it appears and vanishes at the ends, where nothing hides them."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, speed=(0.01, 200), count=(1, 40), spacing=(0, 100), lag=(0, 200), fade=(0, 100))
        if self.every is not None:
            require_within(self, every=(0.1, 3600))


@dataclass(frozen=True)
class Startle(Checked):
    """Stays at its anchor until the view comes near, and then bounds along the anchor's path."""

    running: Part | tuple[Part, ...]
    """A `Cycle` here goes round once a stride, whatever its `seconds`."""
    alert: Part | tuple[Part, ...] = ()
    """How it stands just before it runs, and if the view stops while it is on its way."""
    _: KW_ONLY
    near: float = 3.0
    """It runs when the middle of the view is this many metres short of it."""
    pace: float = 1.0
    """Metres that it runs for each that its depth scrolls."""
    stride: float = 1.2
    leap: float = 0.2
    """How high each bound is, in metres."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, near=(-30, 30), pace=(0.05, 20), stride=(0.05, 50), leap=(0, 20))


FigureMotion: TypeAlias = Turn | Swing | Sweep | Travel | Startle


def _several(value: _Kind | tuple[_Kind, ...]) -> tuple[_Kind, ...]:
    return value if isinstance(value, tuple) else (value,)


@dataclass(frozen=True)
class Mover(Checked):
    """A figure that moves, at each of the anchors that a placing function finds."""

    anchors: Placing
    parts: Part | tuple[Part, ...]
    """Back to front."""
    motion: FigureMotion | tuple[FigureMotion, ...] = ()
    _: KW_ONLY
    scale: float = 1.0
    """Multiplies its shapes, so that one drawing serves at any depth."""
    behind: bool = False
    """Whether its depth's layers hide it."""
    downwind: bool = False
    """Faces the way that the wind blows, as a flag does."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, scale=(0.001, 100))
        kinds = [Travel if type(each) is Startle else type(each) for each in _several(self.motion)]
        if len(set(kinds)) < len(kinds):
            raise ValueError("Mover.motion takes one of each kind at most, and not both Travel and Startle")
        if not all(self.costumes):
            raise ValueError("Mover.parts and Startle.running each need at least one Part")

    def motion_of(self, kind: type[_Kind]) -> _Kind | None:
        return next((each for each in _several(self.motion) if isinstance(each, kind)), None)

    @property
    def costumes(self) -> tuple[tuple[Part, ...], ...]:
        """Its parts, and if it startles, those for running and those for standing alert."""
        parts: tuple[Part, ...] = _several(self.parts)
        if startle := self.motion_of(Startle):
            return parts, _several(startle.running), _several(startle.alert) or parts
        return (parts,)


@dataclass(frozen=True)
class Emitter(Coloured):
    """Gives off particles at each of the anchors that a placing function finds. The default is smoke."""

    anchors: Placing
    colour: ColourLike | Callable[[Light], ColourLike]
    _: KW_ONLY
    rate: float = 4.0
    """Particles a second."""
    life: float = 4.0
    """Seconds, over which each fades away."""
    size: tuple[float, float] = (0.15, 0.7)
    """A particle's width in metres, at first and at last."""
    velocity: Point = (0.0, 0.5)
    """Metres a second, to the right and up."""
    spread: float = 0.08
    """The most that is added to that, in any direction."""
    gravity: float = 0.0
    """Metres a second each second, downwards."""
    sail: float = 0.25
    """The share of the wind's speed that they take."""
    offset: Point = (0.0, 0.0)
    """From the anchor to where they start."""
    area: tuple[float, float] = (0.0, 0.0)
    """They start anywhere in a box of this width and height."""
    burst: tuple[float, float] | None = None
    """It gives them off for the first number of seconds in every second number, as a geyser does."""
    picture: Picture | None = None
    """Painted in white within a radius of 1 around (0, 0). The default is a soft dot."""
    motion: Travel | None = None
    """Give it an engine's own, and its anchors, to leave a trail of smoke."""
    behind: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, rate=(0.05, 500), life=(0.05, 60), spread=(0, 100), sail=(0, 2))
        if self.rate * self.life > _MOST_PARTICLES:
            raise ValueError(f"Emitter.rate times Emitter.life must be at most {_MOST_PARTICLES} particles")
        if not all(0.005 <= width <= 6 for width in self.size):
            raise ValueError(f"Emitter.size must be two widths from 0.005 to 6, not {self.size}")
        if self.burst and not 0 < self.burst[0] <= self.burst[1]:
            raise ValueError(f"Emitter.burst must be how long and then how often, not {self.burst}")
