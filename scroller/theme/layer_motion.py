"""The ways in which a layer can move. Each shifts or fades what was drawn, and runs no provider."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from typing import TypeAlias

from scroller.theme.features import Water
from scroller.theme.fields import Checked
from scroller.theme.limits import require_within
from scroller.theme.page import Page, Profile

_PERIODS = (0.2, 3600)


@dataclass(frozen=True)
class Sway(Checked):
    """Bends in the wind, from a line of ground. What lies under that line stays still."""

    reach: float = 0.3
    """The most that a tip moves, in metres, which it does in a gale. A breeze gives about a third of it."""
    height: float = 4.0
    """Of the tips, above the ground. Whatever is taller moves as they do. Below 0 for things that hang."""
    _: KW_ONLY
    period: float = 3.5
    """Seconds to swing there and back."""
    ground: float | Callable[[Page], Profile] | None = None
    """A height, or a function that gives a page's curve. By default the road's, and elsewhere 0."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, reach=(0, 1), height=(-60, 60), period=_PERIODS)
        if abs(self.height) < max(self.reach, 0.05):
            raise ValueError("Sway.height must be at least 0.05 from 0, and no less than its reach")


@dataclass(frozen=True)
class Bob(Checked):
    """Rises and falls: all as one, or as waves that travel."""

    reach: float = 0.1
    """Metres up, and as many down."""
    period: float = 4.0
    _: KW_ONLY
    wavelength: float | None = None
    """Metres from crest to crest. The waves travel right, or left if this is below 0."""
    phase: float = 0.0
    """Puts it ahead by this share of a period."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, reach=(0, 2), period=_PERIODS)
        if self.wavelength is not None and abs(self.wavelength) < 2:
            raise ValueError(f"Bob.wavelength must be at least 2 from 0, not {self.wavelength!r}")


@dataclass(frozen=True)
class Pulse(Checked):
    """Fades and returns, evenly."""

    period: float = 3.0
    low: float = 0.3
    """The share of its opacity that is left at its faintest."""
    _: KW_ONLY
    phase: float = 0.0
    """Puts it ahead by this share of a period."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, period=_PERIODS, low=(0, 1))


@dataclass(frozen=True)
class Flicker(Checked):
    """Fades and returns at random, as firelight does."""

    rate: float = 6.0
    """About how many times a second it changes."""
    low: float = 0.6
    """The share of its opacity that is left at its faintest."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, rate=(0.01, 20), low=(0, 1))


@dataclass(frozen=True)
class Ripple(Checked):
    """Water: its shape stays still, mirrors what stands behind it, and glitters under the sun and moon."""

    level: float | Callable[[Page], Iterable[Water]] | None = None
    """The height of its far shore, or a function that finds a page's pools, each at its own level.

    By default, on the road, the set pieces' waters, and elsewhere 0.
    """
    _: KW_ONLY
    mirror: float = 0.6
    """How much of the water's colour the reflection replaces at the shore, from 0 to 1."""
    depth: float = 3.0
    """Metres below the level at which the reflection has faded away."""
    squash: int = 1
    """Makes the reflection this many times shorter, so that a narrow lake shows the peaks and the sky."""
    reach: float = 0.08
    """The most that ripples move the reflection sideways, in metres."""
    glitter: float = 1.0
    """From 0 to 1."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_within(self, mirror=(0, 1), depth=(0.1, 12), squash=(1, 4), reach=(0, 0.5), glitter=(0, 1))


LayerMotion: TypeAlias = Sway | Bob | Pulse | Flicker | Ripple
