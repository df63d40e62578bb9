"""The player's settings, loaded from `settings.toml` and saved to it as they change."""

from __future__ import annotations

import json
import sys
from collections import deque
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from scroller.base.errors import ScrollerError
from scroller.pages.disk import DEFAULT_CAP, MEGABYTE
from scroller.render.viewport import LARGEST_WINDOW, USUAL_WINDOW
from scroller.settings.actions import DEFAULT_KEYS
from scroller.settings.file import read_table, write_values
from scroller.settings.sizes import format_size, within_limits
from scroller.settings.values import FrameCap, PainterChoice, valid_values

_MOST_MISTAKES_SHOWN = 8


@dataclass
class Settings:
    """The settings in force. Change them through the methods, which also save them."""

    path: Path
    volume: float = 0.8
    music_volume: float = 1.0
    muted: bool = False
    reduced_motion: bool = False
    fullscreen: bool = False
    window_size: tuple[int, int] = USUAL_WINDOW
    painter: PainterChoice = "auto"
    fps: FrameCap = "screen"
    cache_megabytes: float = DEFAULT_CAP // MEGABYTE
    keys: dict[str, tuple[str, ...]] = field(default_factory=DEFAULT_KEYS.copy)

    def __post_init__(self) -> None:
        self.problems: deque[str] = deque()
        """What to tell the player about mistakes in the file, and changes that could not be saved."""
        self._writer = ThreadPoolExecutor(1)
        self._unsaved: dict[str, Any] = {}

    def change(self, **values: object) -> None:
        """Set these now, and save them off the frame's thread."""
        vars(self).update(values)
        self._writer.submit(self._save, values)

    def remember_window_size(self, size: tuple[int, int]) -> None:
        self.window_size = within_limits(size, LARGEST_WINDOW)
        self._writer.submit(self._save, {"window_size": format_size(self.window_size)})

    def rebind(self, keys: Mapping[str, tuple[str, ...]]) -> None:
        changed = {action: list(names) for action, names in keys.items() if names != self.keys[action]}
        self.keys = dict(keys)
        self._writer.submit(self._save, {"keys": changed})

    def close(self) -> None:
        """Wait for changes to be saved. Any that failed are tried once more, and raise if they fail again."""
        self._writer.shutdown()
        if self._unsaved:
            self._write()

    def _save(self, values: Mapping[str, Any]) -> None:
        failed_before = bool(self._unsaved)
        for name, value in values.items():
            self._unsaved[name] = self._unsaved.get(name, {}) | value if name == "keys" else value
        try:
            self._write()
        except ScrollerError as error:
            if not failed_before:
                self.problems.append(str(error))

    def _write(self) -> None:
        try:
            write_values(self.path, self._unsaved, _new_file_text())
        except ScrollerError as error:
            raise ScrollerError(f"Settings not saved. {error}") from error
        self._unsaved.clear()


def load_settings(folder: Path) -> Settings:
    """Read the settings. A mistake is reported, on stderr and in `problems`, and spoils no other value."""
    path = folder / "settings.toml"
    mistakes: list[str] = []
    settings = Settings(path, **valid_values(read_table(path, mistakes), mistakes))
    if (more := len(mistakes) - _MOST_MISTAKES_SHOWN) > 1:
        mistakes[_MOST_MISTAKES_SHOWN:] = [f"There are {more:,} more mistakes."]
    for mistake in mistakes:
        print(f"scroller: {path}: {mistake}", file=sys.stderr)
        settings.problems.append(f"{path.name}: {mistake}")
    return settings


def _new_file_text() -> str:
    """The text of a new file, which explains itself."""
    keys = "\n".join(f"# {action} = {json.dumps(names)}" for action, names in DEFAULT_KEYS.items())
    return f"""\
# Scroller's settings. Edit them here or in the game; your comments are kept.

volume = {Settings.volume}  # from 0 to 1
music_volume = {Settings.music_volume}  # the music's share of that, from 0 to 1
muted = false
reduced_motion = false  # true turns off camera shake and flashes
fullscreen = false
window_size = "{format_size(Settings.window_size)}"
painter = "auto"  # or "gpu" or "cpu"
fps = "screen"  # or the most frames a second; 0 is uncapped
cache_megabytes = {Settings.cache_megabytes}  # the most that the art cache may hold

# Keys are named for their place on a US keyboard, whatever your layout. Remove a # to rebind one.
[keys]
{keys}
"""
