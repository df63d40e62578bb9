"""A digest of all the code that can change a theme's pages."""

from __future__ import annotations

import ast
import hashlib
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import cairo

from scroller.base.theme_faults import ENGINE

_DRAWING_PACKAGES = ("base", "art", "theme", "terrain", "pages")


def fingerprint(file: Path) -> str:
    """Covers the theme's file, what it imports, the engine's drawing code and Cairo's version."""
    digest = hashlib.blake2b(cairo.cairo_version_string().encode(), digest_size=6)
    for package in _DRAWING_PACKAGES:
        digest.update(_engine_digest(package))
    files = [file]
    for source in files:
        code = source.read_bytes()
        digest.update(code)
        for imported in _imports(code, source):
            if imported.name == "__init__.py":
                digest.update(_package_digest(imported.parent))
            elif imported not in files:
                files.append(imported)
    return digest.hexdigest()


def _imports(code: bytes, source: Path) -> list[Path]:
    """The files of the top-level modules and packages that this code imports, in a fixed order."""
    names: set[str] = set()
    found: set[Path] = set()
    for node in _statements(ast.parse(code)):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level:
            found.add(source.parents[node.level - 1] / "__init__.py")
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    for name in {name.partition(".")[0] for name in names} - sys.stdlib_module_names - {"scroller", "numpy"}:
        module = sys.modules.get(name)
        # A folder with no `__init__.py` is a package too.
        found.update(Path(folder) / "__init__.py" for folder in getattr(module, "__path__", ()))
        if (file := getattr(module, "__file__", None) or "").endswith(".py"):
            found.add(Path(file))
    return sorted(path for path in found if path.parent.is_dir())


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but several times quicker for leaving out expressions, which hold no imports."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _statements(child)


def forget_packages() -> None:
    """A theme's helper packages may have been edited."""
    _package_digest.cache_clear()


@cache
def _engine_digest(package: str) -> bytes:
    return _package_digest(ENGINE / package)


@cache
def _package_digest(folder: Path) -> bytes:
    digest = hashlib.blake2b()
    for file in sorted(folder.rglob("*.py")):
        digest.update(file.read_bytes())
    return digest.digest()
