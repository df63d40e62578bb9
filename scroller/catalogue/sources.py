"""Follows imports from module to module, to list the source files that a module depends on."""

# ruff: noqa: PTH113, PTH118, PTH123, PTH208
# This runs for every module at launch, where a `Path` for each costs too much.

from __future__ import annotations

import hashlib
import importlib.util
import os
import sys
from collections.abc import Callable, Iterable
from functools import cache
from importlib.machinery import PathFinder
from pathlib import Path

from scroller.catalogue.imports import import_calls, imported_names


class SourceModule:
    """A module's file, and if it is a package the folders that hold its modules."""

    def __init__(self, name: str, file: str | None, folders: Iterable[str] = ()) -> None:
        self.name = name
        self.file = file
        self.folders = list(folders)
        self.digest = b""
        self.imports: list[str] | None = None
        """The full name of each module that importing this one may run. None until it is read."""


class SourceReader:
    """Finds and reads each module once. It imports nothing, so every process gets the same answer."""

    def __init__(self, beside: Path | None = None) -> None:
        """`beside` is a theme file's folder, where top-level modules are looked for last."""
        self._beside = beside
        self.find = cache(self._find)
        self._entries = cache(_entries)

    def follow(self, names: Iterable[str], wanted: Callable[[str], bool]) -> dict[str, bytes]:
        """The digests of these modules and all that they import. It stops at any that is not `wanted`."""
        digests: dict[str, bytes] = {}
        queue = list(names)
        seen: set[str] = set()
        for name in queue:
            if name not in seen:
                seen.add(name)
                if wanted(name) and (module := self.find(name)):
                    queue += self.read(module) if module.imports is None else module.imports
                    digests[name] = module.digest
        return digests

    def read(self, module: SourceModule) -> list[str]:
        """Fills in the module's digest and imports, and returns the imports."""
        code = b""
        if module.file:
            with open(module.file, "rb", buffering=0) as stream:
                code = stream.read()
        source = code.decode(errors="replace").removeprefix("\N{BYTE ORDER MARK}")
        parent = module.name.rpartition(".")[0]
        package = module.name if module.folders else parent
        imports = [parent]
        for imported, names in imported_names(source, package):
            imports.append(imported)
            if names and (found := self.find(imported)) and found.folders:
                submodules = (f"{imported}.{name}" for name in names)
                imports += self._every_module(imported) if "*" in names else submodules
        called = import_calls(source)
        imports += called
        if called and package and not is_engine_module(package):
            # A name that is worked out at run time could be any module of the package.
            imports += self._every_module(package.partition(".")[0])
        module.digest = hashlib.sha256(code).digest()
        module.imports = imports
        return imports

    def _find(self, name: str) -> SourceModule | None:
        parent, _, last = name.rpartition(".")
        if not parent:
            return self._find_top_level(last)
        package = self.find(parent)
        for folder in package.folders if package else ():
            entries = self._entries(folder)
            path = folder + os.sep + last
            if last in entries and "__init__.py" in self._entries(path):
                return SourceModule(name, os.path.join(path, "__init__.py"), [path])
            if last + ".py" in entries:
                return SourceModule(name, path + ".py")
            if last in entries:  # a folder with no `__init__.py` is a package too
                return SourceModule(name, None, [path])
        return None

    def _find_top_level(self, name: str) -> SourceModule | None:
        if not name or name in sys.stdlib_module_names:
            return None
        try:
            spec = importlib.util.find_spec(name)
        except ValueError:  # it is loaded but has no spec, like `__main__`
            return None
        if not spec and self._beside:
            spec = PathFinder.find_spec(name, [str(self._beside)])
        if not spec:
            return None
        has_source = spec.origin and spec.origin.endswith(".py") and os.path.isfile(spec.origin)
        return SourceModule(name, spec.origin if has_source else None, spec.submodule_search_locations or ())

    def _every_module(self, package: str) -> list[str]:
        found = self.find(package)
        return [
            ".".join((package, *file.relative_to(folder).with_suffix("").parts)).removesuffix(".__init__")
            for folder in (found.folders if found else ())
            for file in sorted(Path(folder).rglob("*.py"))
        ]


def is_engine_module(name: str) -> bool:
    return name.partition(".")[0] == "scroller"


def _entries(folder: str) -> set[str]:
    try:
        return set(os.listdir(folder))
    except OSError:
        return set()
