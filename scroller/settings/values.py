"""What each value in `settings.toml` may be. A wrong one is described and left out."""

from __future__ import annotations

import difflib
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, Literal, TypeAlias, get_args

from scroller.render.viewport import LARGEST_WINDOW
from scroller.settings.actions import DEFAULT_KEYS, SCANCODES
from scroller.settings.key_names import keys_named
from scroller.settings.sizes import parse_size

PainterChoice: TypeAlias = Literal["auto", "gpu", "cpu"]
FrameCap: TypeAlias = int | Literal["screen"]
"""Frames a second. 0 is uncapped, and "screen" follows the screen's refresh."""

PAINTERS: tuple[PainterChoice, ...] = get_args(PainterChoice)
HIGHEST_FPS = 1000


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("true or false")
    return value


def _number(highest: int, value: Any) -> float:
    if type(value) not in (int, float) or not 0 <= value <= highest:
        raise ValueError(f"a number from 0 to {highest:,}")
    return float(value)


def _painter(value: object) -> str:
    if (word := str(value).strip().lower()) not in PAINTERS:
        raise ValueError('"auto", "gpu" or "cpu"')
    return word


def _frame_cap(value: Any) -> FrameCap:
    if str(value).strip().lower() == "screen":
        return "screen"
    if type(value) not in (int, float) or value not in range(HIGHEST_FPS + 1):
        raise ValueError(f'"screen" or a whole number from 0 to {HIGHEST_FPS}')
    return int(value)


def _window_size(value: object) -> tuple[int, int]:
    try:
        return parse_size(str(value), LARGEST_WINDOW)
    except ValueError:
        raise ValueError('a window\'s size, such as "1280x720"') from None


_READERS: dict[str, Callable[[Any], object]] = {
    "volume": partial(_number, 1),
    "music_volume": partial(_number, 1),
    "muted": _switch,
    "reduced_motion": _switch,
    "fullscreen": _switch,
    "window_size": _window_size,
    "painter": _painter,
    "fps": _frame_cap,
    "cache_megabytes": partial(_number, 1_000_000),
}
"""Each gives the setting's value, or raises `ValueError` with what it must be."""


def valid_values(table: Mapping[str, Any], mistakes: list[str]) -> dict[str, Any]:
    """The settings in `table` that can be used. The others are described in `mistakes`."""
    values: dict[str, Any] = {}
    for name, value in table.items():
        if name == "keys" and isinstance(value, dict):
            values[name] = _bindings(value, mistakes)
        elif name == "keys":
            mistakes.append("`keys` must be a [keys] section.")
        elif name in _READERS:
            try:
                values[name] = _READERS[name](value)
            except ValueError as wanted:
                mistakes.append(f"`{name}` must be {wanted}, not {value!r}. Its default is used.")
        elif name in DEFAULT_KEYS:
            mistakes.append(f"`{name}` must come after a [keys] line.")
        else:
            mistakes.append(f"`{name}` is not a setting.{_suggestion(name, [*_READERS, 'keys'])}")
    return values


def _bindings(chosen: Mapping[str, Any], mistakes: list[str]) -> dict[str, tuple[str, ...]]:
    """A key that the player has bound is taken from whichever action had it by default."""
    bound: dict[str, tuple[str, ...]] = {}
    owners: dict[str, str] = {}
    for action, names in chosen.items():
        if action in DEFAULT_KEYS:
            try:
                bound[action] = _keys_for(action, names if isinstance(names, list) else [names], owners)
                owners |= dict.fromkeys(bound[action], action)
            except ValueError as error:
                mistakes.append(f"{error} The default is used for `{action}`.")
        elif action in _READERS:
            mistakes.append(f"`{action}` must come before the [keys] line.")
        else:
            mistakes.append(f"`keys.{action}` is not an action.{_suggestion(action, DEFAULT_KEYS)}")
    return {
        action: bound.get(action, tuple(key for key in defaults if key not in owners))
        for action, defaults in DEFAULT_KEYS.items()
    }


def _keys_for(action: str, names: list[object], owners: Mapping[str, str]) -> tuple[str, ...]:
    keys: list[str] = []
    for name in names:
        if not (named := keys_named(str(name))):
            advice = _suggestion(str(name).lower(), SCANCODES)
            raise ValueError(f"`keys.{action}` has {name!r}, which is not a key's name.{advice}")
        for key in named:
            if key in owners:
                raise ValueError(f"`keys.{action}` and `keys.{owners[key]}` both use {name!r}.")
        keys += named
    return tuple(dict.fromkeys(keys))


def _suggestion(name: str, known: Collection[str]) -> str:
    nearest = difflib.get_close_matches(name[:40], known, n=1)
    return f" Did you mean {nearest[0]}?" if nearest else ""
