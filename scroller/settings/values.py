"""What each value in `settings.toml` may be. A wrong one is described and left out."""

from __future__ import annotations

import difflib
from collections.abc import Callable, Collection, Mapping
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, get_args

import msgspec

from scroller.render.viewport import LARGEST_WINDOW
from scroller.settings.actions import DEFAULT_KEYS, SCANCODES, owner_of, unclaimed
from scroller.settings.key_names import keys_named
from scroller.settings.sizes import parse_size

HIGHEST_FPS = 1000

PainterChoice: TypeAlias = Literal["auto", "gpu", "cpu"]
FrameCap: TypeAlias = Annotated[int, msgspec.Meta(ge=0, le=HIGHEST_FPS)] | Literal["screen"]
"""Frames a second. 0 is uncapped, and "screen" follows the screen's refresh."""

PAINTERS: tuple[PainterChoice, ...] = get_args(PainterChoice)


class _Rule(NamedTuple):
    """What one setting may be."""

    wanted: str
    """In a player's words, to follow "must be"."""
    read: Callable[[object], object]
    """Gives the value to use, or raises `ValueError` or `msgspec.ValidationError`."""


def _of_type(kind: object, wanted: str) -> _Rule:
    return _Rule(wanted, lambda value: msgspec.convert(_tidied(value), kind))


def _tidied(value: object) -> object:
    """Lets a word be typed in any letter case, and a whole number with a decimal point."""
    if isinstance(value, str):
        return value.strip().lower()
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value


def _number_up_to(highest: int) -> _Rule:
    return _of_type(Annotated[float, msgspec.Meta(ge=0, le=highest)], f"a number from 0 to {highest:,}")


_SWITCH = _of_type(bool, "true or false")
_RULES = {
    "volume": _number_up_to(1),
    "music_volume": _number_up_to(1),
    "muted": _SWITCH,
    "reduced_motion": _SWITCH,
    "fullscreen": _SWITCH,
    "window_size": _Rule(
        'a window\'s size, such as "1280x720"', lambda value: parse_size(str(value), LARGEST_WINDOW)
    ),
    "painter": _of_type(PainterChoice, '"auto", "gpu" or "cpu"'),
    "fps": _of_type(FrameCap, f'"screen" or a whole number from 0 to {HIGHEST_FPS}'),
    "cache_megabytes": _number_up_to(1_000_000),
}


def valid_values(table: Mapping[str, Any], mistakes: list[str]) -> dict[str, Any]:
    """The settings in `table` that can be used. The others are described in `mistakes`."""
    values: dict[str, Any] = {}
    for name, value in table.items():
        if name == "keys" and isinstance(value, dict):
            values[name] = _bindings(value, mistakes)
        elif name == "keys":
            mistakes.append("`keys` must be a [keys] section.")
        elif rule := _RULES.get(name):
            try:
                values[name] = rule.read(value)
            except (ValueError, msgspec.ValidationError):
                mistakes.append(f"`{name}` must be {rule.wanted}, not {value!r}. Its default is used.")
        elif name in DEFAULT_KEYS:
            mistakes.append(f"`{name}` must come after a [keys] line.")
        else:
            mistakes.append(f"`{name}` is not a setting.{_suggestion(name, [*_RULES, 'keys'])}")
    return values


def _bindings(chosen: Mapping[str, Any], mistakes: list[str]) -> dict[str, tuple[str, ...]]:
    """Each action's keys. One that the player has bound is taken from the action that had it by default."""
    bound: dict[str, tuple[str, ...]] = {}
    for action, names in chosen.items():
        if action in DEFAULT_KEYS:
            try:
                bound[action] = _keys_for(action, names if isinstance(names, list) else [names], bound)
            except ValueError as error:
                mistakes.append(f"{error} The default is used for `{action}`.")
        elif action in _RULES:
            mistakes.append(f"`{action}` must come before the [keys] line.")
        else:
            mistakes.append(f"`keys.{action}` is not an action.{_suggestion(action, DEFAULT_KEYS)}")
    return {
        action: bound.get(action, unclaimed(defaults, action, bound))
        for action, defaults in DEFAULT_KEYS.items()
    }


def _keys_for(action: str, names: list[object], bound: Mapping[str, tuple[str, ...]]) -> tuple[str, ...]:
    keys: list[str] = []
    for name in names:
        if not (named := keys_named(str(name))):
            advice = _suggestion(str(name).lower(), SCANCODES)
            raise ValueError(f"`keys.{action}` has {name!r}, which is not a key's name.{advice}")
        for key in named:
            if owner := owner_of(key, action, bound):
                raise ValueError(f"`keys.{action}` and `keys.{owner}` both use {name!r}.")
        keys += named
    return tuple(dict.fromkeys(keys))


def _suggestion(name: str, known: Collection[str]) -> str:
    nearest = difflib.get_close_matches(name[:40], known, n=1)
    return f" Did you mean {nearest[0]}?" if nearest else ""
