"""A digest of all the code that can change a theme's pages."""

from __future__ import annotations

import hashlib
from functools import cache
from pathlib import Path
from types import ModuleType

import cairo

from scroller.catalogue.sources import SourceModule, SourceReader, is_engine_module

_PAGE_WORKER = "scroller.pages.worker"
"""The process that draws pages. Whatever it imports from the engine counts as drawing code."""


def fingerprint(module: ModuleType) -> str:
    """Covers the theme's module, all that it imports, the engine's drawing code and Cairo's version."""
    digest = hashlib.blake2b(cairo.cairo_version_string().encode(), digest_size=6)
    digest.update(b"".join(covered_modules(module).values()))
    return digest.hexdigest()


def covered_modules(module: ModuleType) -> dict[str, bytes]:
    """The digest of each module that counts towards a theme's fingerprint. A library counts as one."""
    covered: dict[str, bytes] = {}
    if module.__spec__:
        reader = _reader(None)
        start = [module.__name__]
    else:  # a theme file, which is run and not imported
        reader = _reader(Path(str(module.__file__)).parent)
        source = SourceModule(module.__name__, module.__file__)
        start = reader.read(source)
        covered[source.name] = source.digest
    engine = _drawing_code()
    own_package = module.__name__.partition(".")[0]
    libraries: dict[str, bytes] = {}

    def wanted(name: str) -> bool:
        package = name.partition(".")[0]
        if name in engine or package == "numpy":
            return False
        if package not in (own_package, "scroller") and (library := _installed_library(reader, package)):
            libraries[package] = library
            return False
        return True

    covered |= reader.follow(start, wanted)
    return covered | libraries | engine


def forget_sources() -> None:
    """Read themes' files again from now on, since they may have been edited."""
    _reader.cache_clear()
    _installed_library.cache_clear()


@cache
def _reader(beside: Path | None) -> SourceReader:
    return SourceReader(beside)


@cache
def _drawing_code() -> dict[str, bytes]:
    return SourceReader().follow([_PAGE_WORKER], is_engine_module)


@cache
def _installed_library(reader: SourceReader, name: str) -> bytes | None:
    """A whole package in site-packages. Following a library's imports would reach every other one."""
    found = reader.find(name)
    folders = [Path(folder) for folder in found.folders] if found else []
    if not any(folder.parent.name in ("site-packages", "dist-packages") for folder in folders):
        return None
    digest = hashlib.blake2b()
    for folder in folders:
        for file in sorted(folder.rglob("*.py")):
            digest.update(file.read_bytes())
    return digest.digest()
