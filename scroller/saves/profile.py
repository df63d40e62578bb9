"""A player's progress: a view of the JSON document, which is kept whole so that no unknown part is lost."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Set
from typing import Any, NamedTuple, TypeAlias, TypedDict

VERSION = 1
LARGEST_NUMBER = 10**15

Document: TypeAlias = dict[str, Any]
_Test: TypeAlias = Callable[[Any], bool]


class Record(NamedTuple):
    """The best of one mode and theme. A seed is None until its record is set."""

    distance: float = 0.0
    distance_seed: int | None = None
    score: int = 0
    score_seed: int | None = None

    def decider(self, mode: str) -> str:
        """Which of the two records the best run holds."""
        return "score" if mode == "invasion" and self.score else "distance"


class ThemeFile(TypedDict):
    """The file that a theme key belongs to."""

    name: str
    """The name of its theme."""
    path: str
    """Where it was when it was last driven, or empty if that is not known. It is compared, and never run."""


class Profile:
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

    def owns(self, name: str) -> bool:
        """Whether this vehicle or driver has been bought."""
        return name in self.document["owned"]

    def levels(self, vehicle_name: str) -> dict[str, int]:
        """By part. One that has never been upgraded is left out."""
        return dict(self.document["upgrades"].get(vehicle_name, {}))

    def record(self, mode: str, theme: str) -> Record:
        stored = self.document["records"].get(mode, {}).get(theme, {})
        return Record(**{name: stored[name] for name in Record._fields if name in stored})

    def total(self, mode: str, measure: str) -> float:
        """Over all runs."""
        return float(self.document["totals"].get(mode, {}).get(measure, 0))

    def best(self, mode: str, measure: str) -> float:
        """In any one run."""
        return float(self.document["bests"].get(mode, {}).get(measure, 0))


def _is_amount(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= LARGEST_NUMBER


def _is_count(value: Any) -> bool:
    return type(value) is int and _is_amount(value)


def _is_text(value: Any) -> bool:
    return isinstance(value, str)


def _is_names(value: Any) -> bool:
    return isinstance(value, list) and all(map(_is_text, value))


def _table_of(test: _Test) -> _Test:
    return lambda value: isinstance(value, dict) and all(map(test, value.values()))


def _is_record(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and _is_amount(value.get("distance", 0))
        and _is_count(value.get("score", 0))
        and all(type(value.get(seed, 0)) is int for seed in ("distance_seed", "score_seed"))
    )


def _is_theme_file(value: Any) -> bool:
    return isinstance(value, dict) and _is_text(value.get("name")) and _is_text(value.get("path"))


_FIELDS: dict[str, tuple[Callable[[], Any], _Test]] = {
    "coins": (int, _is_count),
    "owned": (list, _is_names),
    "upgrades": (dict, _table_of(_table_of(_is_count))),
    "choices": (dict, _table_of(_is_text)),
    "records": (dict, _table_of(_table_of(_is_record))),
    "totals": (dict, _table_of(_table_of(_is_amount))),
    "bests": (dict, _table_of(_table_of(_is_amount))),
    "achievements": (list, _is_names),
}
"""Each field's empty value, and its test."""


class NewerProfile(Exception):
    pass


def new_document() -> Document:
    return checked({"version": VERSION})


def checked(document: Any) -> Document:
    """With any missing field filled in. Raises ValueError if it is not a profile."""
    if not isinstance(document, dict) or type(document.get("version")) is not int or document["version"] < 1:
        raise ValueError("it has no version")
    if document["version"] > VERSION:
        raise NewerProfile
    for name, (empty, is_sound) in _FIELDS.items():
        if not is_sound(document.setdefault(name, empty())):
            raise ValueError(f"its {name} field is not valid")
    # This one is not filled in, since its absence marks a profile that 0.2.0 wrote.
    if not _table_of(_is_theme_file)(document.get("theme_files", {})):
        raise ValueError("its theme_files field is not valid")
    return document
