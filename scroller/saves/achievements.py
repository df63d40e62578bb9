"""What a mode offers to achieve."""

from __future__ import annotations

from typing import Literal, NamedTuple, Protocol

from scroller.saves.missions import MissionTemplate


class Achievement(NamedTuple):
    key: str
    """Its name in the profile, which must never change."""
    title: str
    description: str
    measure: str
    """One of `RunTally.measures`."""
    over: Literal["run", "life"]
    target: float
    reward: int
    """In coins."""


class Counted(NamedTuple):
    """A kind of happening whose count is a measure of a run, under the kind's own name."""

    kind: str
    least_value: float = 0.0
    wording: str = ""
    """How results and totals list its count, through `worded`. With none it is not listed."""


class SavedMode(Protocol):
    """The part of a mode that records, achievements, missions and kept replays need."""

    @property
    def name(self) -> str: ...

    @property
    def achievements(self) -> tuple[Achievement, ...]: ...

    @property
    def missions(self) -> tuple[MissionTemplate, ...]: ...

    @property
    def can_end(self) -> bool: ...

    @property
    def counted(self) -> tuple[Counted, ...]: ...

    @property
    def ranked_by(self) -> Literal["distance", "score"]: ...
