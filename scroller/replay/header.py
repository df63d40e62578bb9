"""A replay's header: which run it holds, and how to read its tables."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from typing import Annotated, Any, TypeAlias, get_type_hints

import msgspec
from msgspec import Meta

from scroller.catalogue.loading import LoadedTheme
from scroller.replay import layout
from scroller.replay.table import Damage

_LONGEST_NAME = 100
_LARGEST_SEED = 2**64
_FARTHEST = int(layout.FARTHEST)

_Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=_LONGEST_NAME)]
_Level: TypeAlias = Annotated[int, Meta(ge=0, le=1000)]
_Place: TypeAlias = Annotated[float, Meta(ge=-_FARTHEST, le=_FARTHEST)]
_Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=1e6)]


def plain_name(text: str) -> str:
    """The text made short, and safe to show in a terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST_NAME]) or "?"


def is_from_file(loaded: LoadedTheme) -> bool:
    return loaded.address.lower().endswith(".py")


def theme_name(loaded: LoadedTheme) -> str:
    """What a replay calls its theme. Never a path."""
    return plain_name(loaded.theme.name if is_from_file(loaded) else loaded.address)


@dataclass(frozen=True, kw_only=True)
class Header:
    """The facts about a run. The bounds are those that a header read from a file must keep to."""

    theme: _Name
    theme_from_file: bool
    seed: int
    mode: _Name
    vehicle: _Name
    driver: _Name | None
    hour: Annotated[float, Meta(ge=0, le=24)] | None
    weather: _Name | None
    wheels: Annotated[int, Meta(ge=2, le=layout.MOST_WHEELS)]
    tick_rate: Annotated[int, Meta(ge=30, le=240)]
    ticks: Annotated[int, Meta(ge=0, le=layout.LONGEST_TICKS)]
    start: _Place
    distance: Annotated[float, Meta(ge=0, le=layout.LONGEST_ROAD)]
    """From the start to the furthest point reached."""
    score: Annotated[int, Meta(ge=0, le=10**12)]
    ground_start: Annotated[int, Meta(ge=-_FARTHEST, le=_FARTHEST)]
    words: Annotated[list[_Name], Meta(max_length=layout.MOST_WORDS)]
    """The names that the tables give by number, from 1."""
    upgrades: Annotated[dict[_Name, _Level], Meta(max_length=layout.MOST_UPGRADES)] = field(
        default_factory=dict
    )
    """The level of each part that is not standard."""
    has_pieces: bool = False
    """Whether its road had set pieces anywhere, even if none was near enough to be stored."""
    paint: _Name | None = None
    stage: _Name | None = None
    """The id of the stage that was driven. The fields below belong to it."""
    time: _Seconds | None = None
    """None unless it was finished."""
    splits: Annotated[tuple[_Seconds, ...], Meta(max_length=layout.MOST_GATES)] = ()
    gates: Annotated[tuple[_Place, ...], Meta(max_length=layout.MOST_GATES)] = ()
    medal_times: Annotated[tuple[_Seconds, ...], Meta(max_length=3)] = ()
    """These three are as in `Status`."""
    rivals: Annotated[int, Meta(ge=0, le=layout.MOST_RIVALS)] = 0

    def encode(self) -> bytes:
        return json.dumps(asdict(self), separators=(",", ":")).encode()


_FIELD_TYPES = get_type_hints(Header, include_extras=True)
_OPTIONAL_FIELDS = {
    "upgrades",
    "has_pieces",
    "paint",
    "stage",
    "time",
    "splits",
    "gates",
    "medal_times",
    "rivals",
}
"""Those that version 1 lacks."""
_FIELD_LABELS = {
    "theme_from_file": "theme",
    "wheels": "wheel count",
    "tick_rate": "tick rate",
    "ticks": "length",
    "ground_start": "start",
    "words": "word list",
    "upgrades": "upgrade list",
    "has_pieces": "kind of road",
    "splits": "list of splits",
    "gates": "list of checkpoints",
    "medal_times": "list of medal times",
    "rivals": "rival count",
}
"""What an error message calls a field, where that is not its name."""


def decode_header(data: bytes) -> Header:
    """Read a header, passing over unknown fields. Raises `Damage`, naming any field that is wrong."""
    try:
        given = json.loads(data)  # unlike msgspec's parser, it reads a BOM, and NaN so that it can be named
        stored = {name: given[name] for name in _FIELD_TYPES if name in given or name not in _OPTIONAL_FIELDS}
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Damage("its header cannot be read") from None
    header = Header(**{name: _checked_field(name, value) for name, value in stored.items()})
    if abs(header.seed) > _LARGEST_SEED:  # msgspec's bounds stop at 64 bits
        raise _invalid("seed")
    return header


def _checked_field(name: str, stored: object) -> Any:
    try:
        value = msgspec.convert(stored, _FIELD_TYPES[name])
    except (msgspec.ValidationError, UnicodeError):
        raise _invalid(name) from None
    items = value if isinstance(value, list | dict) else [value]
    if any(isinstance(item, str) and not item.isprintable() for item in items):
        raise _invalid(name)
    return value


def _invalid(name: str) -> Damage:
    return Damage(f"its {_FIELD_LABELS.get(name, name)} is not valid")
