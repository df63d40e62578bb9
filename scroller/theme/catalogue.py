"""Finding themes: installed ones by entry point, others by path."""

from __future__ import annotations

import contextlib
import difflib
import importlib
import sys
import traceback
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from types import ModuleType

from scroller.art.noise import key
from scroller.errors import ScrollerError
from scroller.theme.fingerprint import ENGINE, fingerprint
from scroller.theme.theme import Theme


@dataclass(frozen=True, eq=False)
class Found:
    """A theme, with what another process needs to find it again."""

    theme: Theme
    address: str
    """Its entry point's name, or its file's full path."""
    fingerprint: str
    """Changes when any code that draws it changes."""

    def seed(self, chosen: int | None) -> int:
        return self.theme.home_seed if chosen is None else chosen


@cache
def _installed() -> dict[str, EntryPoint]:
    # The game's own come last, so that no other package can take their names.
    points = sorted(entry_points(group="scroller.themes"), key=_is_own)
    return {point.name.lower(): point for point in points}


def _is_own(point: EntryPoint) -> bool:
    return point.dist is not None and point.dist.name == "cairo-scroller"


def installed_themes() -> list[Found]:
    """Every installed theme that loads, in the picker's order."""
    found = []
    for name in _installed():
        with contextlib.suppress(ScrollerError):
            found.append(_load(name))
    return sorted(found, key=lambda each: (each.theme.order, each.address))


def find_theme(name_or_path: str | None = None) -> Found:
    """An installed theme by name, or the `THEME` of a Python file. By default, the first installed."""
    if name_or_path is None:
        return installed_themes()[0]
    name = name_or_path.strip().lower()
    if name in _installed():
        return _load(name)
    path = Path(name_or_path).expanduser()
    if path.suffix.lower() == ".py":
        if not path.is_file():
            raise ScrollerError(f"There is no theme file {name_or_path}.")
        return _load(str(path.resolve()))
    nearest = difflib.get_close_matches(name, sorted(_installed()), n=1, cutoff=0.5)
    hint = f" Did you mean {nearest[0]!r}?" if nearest else ""
    raise ScrollerError(
        f"Unknown theme {name_or_path!r}.{hint}\nThemes: {', '.join(sorted(_installed()))}, or a .py file."
    )


def theme_fault(address: str, error: BaseException) -> ScrollerError:
    """An error raised by a theme's code, as one line that points into the theme."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename[0] != "<" and not _is_library(Path(frame.filename))]
    place = f" at {own[-1].filename}:{own[-1].lineno}" if own else ""
    return ScrollerError(f"Theme {address} failed{place}: {type(error).__name__}: {error}")


def _is_library(file: Path) -> bool:
    return file.is_relative_to(ENGINE) or file.parent == Path(traceback.__file__).parent


@cache
def _load(address: str) -> Found:
    point = _installed().get(address)
    try:
        module = importlib.import_module(point.module) if point else _run_file(Path(address))
        theme = point.load() if point else getattr(module, "THEME", None)
    except Exception as error:
        raise theme_fault(address, error) from error
    if not isinstance(theme, Theme):
        raise ScrollerError(f"Theme {address} has no `THEME = Theme(...)`.")
    return Found(theme, address, fingerprint(Path(str(module.__file__))))


def _run_file(path: Path) -> ModuleType:
    module = ModuleType(f"scroller_theme_{key(str(path)):x}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    sys.path.append(str(path.parent))  # for helpers beside it; last, so that they shadow nothing
    # Compiled from source each time: cached bytecode misses an edit that keeps the size within a second.
    exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), module.__dict__)
    return module
