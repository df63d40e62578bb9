"""What a replay says of itself."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, fields
from typing import Any

from scroller.catalogue.loading import LoadedTheme
from scroller.replay import layout
from scroller.replay.table import Damage
from scroller.sim.kinds import MODES, Mode

_LONGEST_NAME = 100


def plain_name(text: str) -> str:
    """Short, and safe to show in a terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST_NAME]) or "?"


def is_from_file(loaded: LoadedTheme) -> bool:
    return loaded.address.lower().endswith(".py")


def theme_name(loaded: LoadedTheme) -> str:
    """What a replay calls its theme. Never a path."""
    return plain_name(loaded.theme.name if is_from_file(loaded) else loaded.address)


@dataclass(frozen=True, kw_only=True)
class Header:
    theme: str
    theme_from_file: bool
    seed: int
    mode: Mode
    vehicle: str
    driver: str | None
    hour: float | None
    weather: str | None
    wheels: int
    tick_rate: int
    ticks: int
    start: float
    distance: float
    """From the start to the furthest point reached."""
    score: int
    ground_start: int
    words: list[str]
    """The names that the tables give by number, from 1."""

    def encode(self) -> bytes:
        return json.dumps(asdict(self), separators=(",", ":")).encode()


def _is_name(value: Any) -> bool:
    return isinstance(value, str) and value == plain_name(value)


def _is_whole(value: Any, low: float, high: float) -> bool:
    return type(value) is int and low <= value <= high


def _is_number(value: Any, low: float, high: float) -> bool:
    return type(value) in (int, float) and low <= value <= high


def decode_header(data: bytes) -> Header:
    """Fields that it does not know are passed over."""
    try:
        given = json.loads(data)
        header = Header(**{field.name: given[field.name] for field in fields(Header)})
    except (ValueError, KeyError, TypeError, RecursionError):
        raise Damage("its header cannot be read") from None
    words, far = header.words, layout.FARTHEST
    sound = {
        "theme": _is_name(header.theme) and isinstance(header.theme_from_file, bool),
        "seed": _is_whole(header.seed, -(2**64), 2**64),
        "mode": header.mode in MODES,
        "vehicle": _is_name(header.vehicle),
        "driver": header.driver is None or _is_name(header.driver),
        "hour": header.hour is None or _is_number(header.hour, 0, 24),
        "weather": header.weather is None or _is_name(header.weather),
        "wheel count": _is_whole(header.wheels, 2, layout.MOST_WHEELS),
        "tick rate": _is_whole(header.tick_rate, 30, 240),
        "length": _is_whole(header.ticks, 0, layout.LONGEST_TICKS),
        "start": _is_number(header.start, -far, far) and _is_whole(header.ground_start, -far, far),
        "distance": _is_number(header.distance, 0, layout.LONGEST_ROAD),
        "score": _is_whole(header.score, 0, 1e12),
        "word list": isinstance(words, list)
        and len(words) <= layout.MOST_WORDS
        and all(map(_is_name, words)),
    }
    for name, is_sound in sound.items():
        if not is_sound:
            raise Damage(f"its {name} is not valid")
    return header
