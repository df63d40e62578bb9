"""Finding themes: installed ones by entry point, others by path."""

from __future__ import annotations

import codecs
import contextlib
import difflib
import importlib.util
import os
import sys
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.metadata import Distribution, EntryPoint, entry_points
from pathlib import Path
from types import ModuleType

from scroller.art.noise import key
from scroller.base.errors import ScrollerError
from scroller.base.theme_faults import ThemeFault, theme_fault, theme_packages
from scroller.catalogue.fingerprint import fingerprint, forget_sources
from scroller.catalogue.neighbours import allow_imports_beside
from scroller.theme.installed import installed_names
from scroller.theme.theme import Theme

_loading_lock = threading.RLock()
"""Themes are compared by identity, so two threads must not each load the same one."""
_tried: set[str] = set()


@dataclass(frozen=True, eq=False)
class LoadedTheme:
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
    return point.dist is not None and _name_of(point.dist) == "cairo-scroller"


@cache
def _name_of(distribution: Distribution) -> str:
    """Asking parses its whole metadata file, so it is done once and not for each of its themes."""
    return distribution.name


def installed_themes() -> list[LoadedTheme]:
    """Every installed theme that loads, in the picker's order."""
    loaded = []
    for name in _installed():
        with contextlib.suppress(ScrollerError):
            loaded.append(_load(name))
    return _in_picker_order(loaded)


def is_every_theme_tried() -> bool:
    """Whether each installed theme has been loaded by now, or has failed to load."""
    return all(name in _tried for name in _installed())


def installed_or_first(name: str | None) -> LoadedTheme:
    """The installed theme of this name if it loads, or else the picker's first. It loads as few as it can."""
    for candidate in (name, _known_first()):
        if candidate is not None and candidate in _installed():
            with contextlib.suppress(ScrollerError):
                return _load(candidate)
    return installed_themes()[0]


def _known_first() -> str | None:
    """The game's package of themes names its first. Where others are installed, only loading all can tell."""
    points = list(_installed().values())
    if not points or not all(map(_is_own, points)):
        return None
    return str(importlib.import_module(points[0].module.partition(".")[0]).FIRST)


def built_in_themes() -> list[LoadedTheme]:
    """The game's own themes, in the picker's order. One that does not load raises its error."""
    return _in_picker_order(_load(name) for name, point in _installed().items() if _is_own(point))


def _in_picker_order(themes: Iterable[LoadedTheme]) -> list[LoadedTheme]:
    return sorted(themes, key=lambda each: (each.theme.order, each.address))


def broken_themes() -> dict[str, ScrollerError]:
    """Every installed theme that does not load, and why."""
    broken = {}
    for name in sorted(_installed()):
        try:
            _load(name)
        except ScrollerError as error:
            broken[name] = error
    return broken


def find_theme(name_or_path: str | None = None) -> LoadedTheme:
    """An installed theme by name, or the `THEME` of a Python file. By default, the first installed."""
    return installed_or_first(None) if name_or_path is None else _load(address_of(name_or_path))


def address_of(name_or_path: str) -> str:
    name = name_or_path.strip().lower()
    if name in _installed():
        return name
    path = Path(os.path.expanduser(name_or_path))  # noqa: PTH111 (Path's own raises for an unknown user)
    if path.suffix.lower() == ".py":
        if not os.path.isfile(path):  # noqa: PTH113 (and this, for too long a name)
            raise ScrollerError(f"There is no theme file {name_or_path}.")
        return str(path.resolve())
    nearest = difflib.get_close_matches(name, sorted(_installed()), n=1, cutoff=0.5)
    if os.path.isfile(f"{path}.py"):  # noqa: PTH113
        nearest = [f"{name_or_path}.py"]
    hint = f" Did you mean {nearest[0]!r}?" if nearest else ""
    raise ScrollerError(
        f"Unknown theme {name_or_path!r}.{hint}\nThemes: {', '.join(sorted(_installed()))}, or a .py file."
    )


def source_folders(address: str) -> set[Path]:
    """The folders that hold the theme and the helpers that it has imported so far."""
    folders = set() if address in _installed() else {Path(address).parent}
    for name in _own_packages(address):
        with contextlib.suppress(ImportError, ValueError):
            if spec := importlib.util.find_spec(name):
                roots = [Path(root) for root in spec.submodule_search_locations or ()]
                files = [file for root in roots for file in root.rglob("*.py")] or [Path(str(spec.origin))]
                folders.update(file.parent for file in files)
    return folders


def load_afresh(address: str) -> LoadedTheme:
    """The theme as its files are now, with its package or the helpers beside it read again."""
    packages = _own_packages(address)
    for name in [name for name in sys.modules if name.partition(".")[0] in packages]:
        del sys.modules[name]
    importlib.invalidate_caches()
    forget_sources()
    with _no_bytecode():
        return _load_once.__wrapped__(address)


def _own_packages(address: str) -> set[str]:
    if point := _installed().get(address):
        return {point.module.partition(".")[0]}
    folder, names = Path(address).parent, set()
    for name, module in list(sys.modules.items()):
        if "." not in name and name not in ("scroller", "__main__"):
            known = getattr(module, "__dict__", {})  # some modules make up any attribute that is asked for
            places = [known.get("__file__"), *known.get("__path__", ())]
            if str(folder / name) in places or str(folder / f"{name}.py") in places:
                names.add(name)
    return names


def _load(address: str) -> LoadedTheme:
    with _loading_lock:
        try:
            return _load_once(address)
        finally:
            _tried.add(address)


@cache
def _load_once(address: str) -> LoadedTheme:
    point = _installed().get(address)
    try:
        with contextlib.redirect_stdout(sys.stderr):  # a theme's `print` must not land in `--json`
            if point:
                theme_packages.add(point.module.partition(".")[0])
            module = importlib.import_module(point.module) if point else _run_file(Path(address))
            theme = point.load() if point else getattr(module, "THEME", None)
        if isinstance(theme, Theme):
            if point:
                installed_names.setdefault(theme, address)
            return LoadedTheme(theme, address, fingerprint(module))
    except (Exception, SystemExit) as error:
        raise theme_fault(address, error) from error
    raise ThemeFault("it has no `THEME = Theme(...)`.", address=address)


@contextlib.contextmanager
def _no_bytecode() -> Iterator[None]:
    """Cached bytecode misses an edit that keeps a file's size and comes within the same second."""
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield
    finally:
        sys.dont_write_bytecode = before


def _run_file(path: Path) -> ModuleType:
    module = ModuleType(f"scroller_theme_{key(str(path)):x}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    allow_imports_beside(module.__name__, path)
    if (code := path.read_bytes()).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise ValueError("the file is saved as UTF-16; save it as UTF-8")
    with _no_bytecode():
        exec(compile(code, path, "exec", dont_inherit=True), module.__dict__)
    return module
