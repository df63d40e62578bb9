"""A player's progress: a view of the JSON document, which is kept whole so that no unknown part is lost."""

from __future__ import annotations

import datetime
from collections.abc import Mapping, Sequence, Set
from typing import Annotated, Any, NamedTuple, TypeAlias, TypedDict, cast

import msgspec

from scroller.saves.daily import DailyStatus, daily_status, day_key
from scroller.saves.ranks import rank_for
from scroller.saves.stage_fields import StoredCup, StoredStage

VERSION = 1
LARGEST_NUMBER = 10**15

Document: TypeAlias = dict[str, Any]
_Count: TypeAlias = Annotated[int, msgspec.Meta(ge=0, le=LARGEST_NUMBER)]
_Amount: TypeAlias = Annotated[float, msgspec.Meta(ge=0, le=LARGEST_NUMBER)]


class Record(NamedTuple):
    """The best of one mode and theme. A seed is None until its record is set."""

    distance: float = 0.0
    distance_seed: int | None = None
    score: int = 0
    score_seed: int | None = None

    def beaten_by(self, measures: Mapping[str, float]) -> set[str]:
        return {name for name in ("distance", "score") if measures[name] > getattr(self, name)}


class ThemeFile(TypedDict):
    """The file that a theme key belongs to."""

    name: str
    """The name of its theme."""
    path: str
    """Where it was when it was last driven, or empty if that is not known. It is compared, and never run."""


class StoredMission(TypedDict):
    number: _Count
    mode: str
    template: str
    target: Annotated[float, msgspec.Meta(gt=0, le=LARGEST_NUMBER)]
    progress: _Amount
    reward: _Count


class Profile:
    """Reads the parts of a checked document."""

    def __init__(self, document: Document) -> None:
        self.document = document

    @property
    def coins(self) -> int:
        return int(self.document["coins"])

    @property
    def choices(self) -> Mapping[str, str]:
        return dict(self.document["choices"])

    @property
    def achieved(self) -> Set[str]:
        """The keys of the achievements that have been earned."""
        return frozenset(self.document["achievements"])

    @property
    def theme_files(self) -> Mapping[str, ThemeFile]:
        return dict(self.document.get("theme_files", {}))

    @property
    def is_new(self) -> bool:
        """Whether nothing has been driven, earned or bought, in this release or an earlier one."""
        return not any(
            self.document[name] for name in ("coins", "owned", "records", "totals", "achievements")
        )

    @property
    def missions_done(self) -> int:
        return int(self.document["missions_done"])

    @property
    def stars(self) -> int:
        return self.missions_done + len(self.achieved)

    @property
    def rank(self) -> int:
        return rank_for(self.stars)

    @property
    def stored_missions(self) -> Mapping[str, StoredMission]:
        """By slot."""
        return dict(self.document["missions"])

    @property
    def past_missions(self) -> Sequence[str]:
        """The kinds of mission that were lately completed."""
        return tuple(self.document["missions_past"])

    @property
    def swapped_missions(self) -> Sequence[str]:
        """The kinds of mission that were lately given up."""
        return tuple(self.document["missions_swapped"])

    @property
    def longest_streak(self) -> int:
        return int(self.document["longest_streak"])

    def has_seen(self, name: str) -> bool:
        return name in self.document["seen"]

    def daily(self, date: datetime.date) -> DailyStatus:
        return daily_status({key: day.get("streak", 0) for key, day in self.document["daily"].items()}, date)

    def daily_record(self, date: datetime.date, mode: str, theme: str) -> Record:
        return _record(self.document["daily"].get(day_key(date), {}).get("records", {}), mode, theme)

    def owns(self, name: str) -> bool:
        """Whether this vehicle or driver has been bought."""
        return name in self.document["owned"]

    def levels(self, vehicle_name: str) -> dict[str, int]:
        """A vehicle's upgrade levels, by part. A part that has never been upgraded is left out."""
        return dict(self.document["upgrades"].get(vehicle_name, {}))

    def record(self, mode: str, theme: str) -> Record:
        return _record(self.document["records"], mode, theme)

    def total(self, mode: str, measure: str) -> float:
        """The sum of a measure over all runs."""
        return float(self.document["totals"].get(mode, {}).get(measure, 0))

    def lifetime(self, measure: str) -> float:
        """The sum of a measure over all runs of all modes."""
        return sum(self.total(mode, measure) for mode in self.document["totals"])

    def best(self, mode: str, measure: str) -> float:
        """The most that a measure reached in any one run."""
        return float(self.document["bests"].get(mode, {}).get(measure, 0))


def _record(records: Document, mode: str, theme: str) -> Record:
    stored = records.get(mode, {}).get(theme, {})
    return Record(**{name: stored[name] for name in Record._fields if name in stored})


class _StoredRecord(msgspec.Struct):
    distance: _Amount = 0
    distance_seed: int = 0
    score: _Count = 0
    score_seed: int = 0


class _StoredDay(msgspec.Struct):
    streak: _Count = 0
    records: dict[str, dict[str, _StoredRecord]] = msgspec.field(default_factory=dict)


class _StoredVersion(msgspec.Struct):
    """The one field that a profile of any release has."""

    version: Annotated[int, msgspec.Meta(ge=1)]


class _StoredProfile(msgspec.Struct):
    """The type and the empty value of each field. It only checks a document, so unknown fields stay in it."""

    coins: _Count = 0
    owned: list[str] = msgspec.field(default_factory=list)
    upgrades: dict[str, dict[str, _Count]] = msgspec.field(default_factory=dict)
    choices: dict[str, str] = msgspec.field(default_factory=dict)
    records: dict[str, dict[str, _StoredRecord]] = msgspec.field(default_factory=dict)
    totals: dict[str, dict[str, _Amount]] = msgspec.field(default_factory=dict)
    bests: dict[str, dict[str, _Amount]] = msgspec.field(default_factory=dict)
    achievements: list[str] = msgspec.field(default_factory=list)
    seen: list[str] = msgspec.field(default_factory=list)
    stages: dict[str, dict[str, StoredStage]] = msgspec.field(default_factory=dict)
    cups: dict[str, dict[str, StoredCup]] = msgspec.field(default_factory=dict)
    missions: dict[str, StoredMission] = msgspec.field(default_factory=dict)
    missions_done: _Count = 0
    missions_past: list[str] = msgspec.field(default_factory=list)
    missions_swapped: list[str] = msgspec.field(default_factory=list)
    daily: dict[str, _StoredDay] = msgspec.field(default_factory=dict)
    longest_streak: _Count = 0
    theme_files: dict[str, ThemeFile] | msgspec.UnsetType = msgspec.UNSET
    """Never filled in, since its absence marks a profile that 0.2.0 wrote."""


class NewerProfile(Exception):
    """The profile is from a later release."""


def new_document() -> Document:
    return checked({"version": VERSION})


def checked(document: Any) -> Document:
    """The document, with missing fields filled in. Raises `ValueError`, naming any field that is wrong."""
    try:
        if msgspec.convert(document, _StoredVersion).version > VERSION:
            raise NewerProfile
        msgspec.convert(document, _StoredProfile)
    except msgspec.ValidationError as error:
        raise ValueError(str(error)) from None
    for name, empty in msgspec.to_builtins(_StoredProfile()).items():
        document.setdefault(name, empty)
    return cast(Document, document)
