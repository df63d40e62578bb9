"""Lets a theme file import the modules that lie beside it.

Its folder is not put on `sys.path`. There, a file named like one of the game's modules, or like one that a
library merely looks for, would be run by the game or by its helper processes.
"""

from __future__ import annotations

import inspect
import sys
import traceback
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType


class _NeighbourFinder:
    """Asked last, and answers only a theme or a neighbour that it has already found for one."""

    def __init__(self) -> None:
        self.folders: dict[str, Path] = {}
        """For each such module or package, the folder that it may import from."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if path is not None or (folder := self.folders.get(_importer())) is None:
            return None
        if spec := PathFinder.find_spec(name, [str(folder)]):
            self.folders[name] = folder
        return spec


_finder = _NeighbourFinder()


def allow_imports_beside(module_name: str, file: Path) -> None:
    """Let the module of this name import from its file's folder."""
    _finder.folders[module_name] = file.parent
    if _finder not in sys.meta_path:
        sys.meta_path.append(_finder)


def _importer() -> str:
    """The top-level name of the module that asked for the import under way."""
    for frame, _ in traceback.walk_stack(inspect.currentframe()):
        name = str(frame.f_globals.get("__name__"))
        if name != __name__ and (package := name.partition(".")[0]) not in ("importlib", "pkgutil"):
            return package
    return ""
