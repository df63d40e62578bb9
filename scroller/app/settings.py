"""The player's settings: what each may be, and how they are read from `settings.toml`."""

from __future__ import annotations

import difflib
from collections import deque
from collections.abc import Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from scroller.app.actions import DEFAULT_KEYS, SCANCODES
from scroller.app.settings_file import fold, read_table, write_values
from scroller.errors import ScrollerError
from scroller.pages.disk import DEFAULT_CAP, MEGABYTE

_SWITCHES = ("muted", "reduced_motion")
_RANGES = {"volume": (0, 1), "cache_megabytes": (0, 1_000_000)}
_STARTER = """\
# Scroller's settings. Edit them here or in the game; your comments are kept.

volume = {0.volume}  # from 0 to 1
muted = false
reduced_motion = false  # true turns off camera shake and flashes
cache_megabytes = {0.cache_megabytes}  # the most that the art cache may hold

# Keys are named for their place on a US keyboard, whatever your layout. Remove a # to rebind one.
[keys]
{1}
"""


@dataclass
class Settings:
    path: Path
    volume: float = 0.8
    muted: bool = False
    reduced_motion: bool = False
    cache_megabytes: float = DEFAULT_CAP // MEGABYTE
    keys: dict[str, tuple[str, ...]] = field(default_factory=DEFAULT_KEYS.copy)

    def __post_init__(self) -> None:
        self.problems: deque[str] = deque()
        """What to tell the player about changes that could not be saved."""
        self._scribe = ThreadPoolExecutor(1)

    def change(self, **values: object) -> None:
        """Set these now, and save them off the frame's thread."""
        vars(self).update(values)
        self._scribe.submit(self._save, values)

    def rebind(self, keys: Mapping[str, tuple[str, ...]]) -> None:
        changed = {action: list(names) for action, names in keys.items() if names != self.keys[action]}
        self.keys = dict(keys)
        self._scribe.submit(self._save, {"keys": changed})

    def close(self) -> None:
        """Wait for changes to be saved."""
        self._scribe.shutdown()

    def _save(self, values: Mapping[str, object]) -> None:
        keys = "\n".join(
            f"# {action} = {list(names)}".replace("'", '"') for action, names in DEFAULT_KEYS.items()
        )
        try:
            write_values(self.path, values, _STARTER.format(Settings, keys))
        except ScrollerError as error:
            self.problems.append(f"Settings not saved. {error}")


def load_settings(folder: Path) -> Settings:
    path = folder / "settings.toml"
    table = read_table(path)
    try:
        for name, value in table.items():
            _check(name, value)
        keys = _bindings(table.pop("keys", {}))
    except ValueError as error:
        raise ScrollerError(f"{path}: {error}") from error
    return Settings(path, keys=keys, **table)


def _check(name: str, value: Any) -> None:
    _require(name, (*_SWITCHES, *_RANGES, "keys"), f"`{name}` is not a setting.")
    if name in _SWITCHES and not isinstance(value, bool):
        raise ValueError(f"`{name}` must be true or false, not {value!r}.")
    if name in _RANGES:
        low, high = _RANGES[name]
        if type(value) not in (int, float) or not low <= value <= high:
            raise ValueError(f"`{name}` must be a number from {low} to {high:,}, not {value!r}.")
    if name == "keys" and not isinstance(value, dict):
        raise ValueError("`keys` must be a [keys] section.")


def _bindings(chosen: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
    """A key that the player has bound is taken from whichever action had it by default."""
    owners: dict[str, str] = {}
    for action, names in chosen.items():
        if action in (*_SWITCHES, *_RANGES):
            raise ValueError(f"`{action}` must come before the [keys] line.")
        _require(action, DEFAULT_KEYS, f"`keys.{action}` is not an action.")
        for written in names if isinstance(names, list) else [names]:
            name = fold(str(written))
            _require(name, SCANCODES, f"`keys.{action}` has {written!r}, which is not a key's name.")
            if owners.setdefault(name, action) != action:
                raise ValueError(f"`keys.{action}` and `keys.{owners[name]}` both use {written!r}.")
    return {
        action: tuple(name for name, owner in owners.items() if owner == action)
        if action in chosen
        else tuple(name for name in defaults if name not in owners)
        for action, defaults in DEFAULT_KEYS.items()
    }


def _require(name: str, known: Collection[str], complaint: str) -> None:
    if name not in known:
        nearest = difflib.get_close_matches(name[:40], known, n=1)
        raise ValueError(f"{complaint} Did you mean {nearest[0]}?" if nearest else complaint)
