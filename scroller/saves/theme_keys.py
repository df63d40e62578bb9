"""What saved data calls each theme, so that two themes of one name keep theirs apart.

An installed theme's key is its entry point's name. A file's key ends in `.py`, and the profile's
`theme_files` says which file has it.
"""

from __future__ import annotations

import hashlib
import itertools
import os
from collections.abc import Mapping
from pathlib import Path

from scroller.catalogue.loading import LoadedTheme
from scroller.replay.header import is_from_file, theme_name
from scroller.saves.profile import ThemeFile

FILE_ENDING = ".py"


def theme_key(loaded: LoadedTheme, known: Mapping[str, ThemeFile]) -> str:
    """A file keeps its key when it is edited. After a move, it takes that of a namesake that is gone."""
    name = theme_name(loaded)
    if not is_from_file(loaded):
        return name
    namesakes = {key: file["path"] for key, file in known.items() if file["name"] == name}
    for key, path in namesakes.items():
        if path == loaded.address:
            return key
    if gone := [key for key, path in namesakes.items() if not os.path.exists(path)]:  # noqa: PTH110 (never raises)
        return max(gone, key=lambda key: Path(namesakes[key]).name == Path(loaded.address).name)
    # Made from the path, so that the file finds its replays again if the profile is lost.
    digests = (short_digest(f"{loaded.address}{attempt}") for attempt in itertools.count())
    keys = (f"{name}.{digest}{FILE_ENDING}" for digest in digests)
    return next(key for key in keys if key not in known)


def inherited_key(name: str, from_file: bool) -> str:
    """The key for what 0.2.0 stored under a theme's bare name."""
    return name + FILE_ENDING if from_file else name


def short_digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:8]
