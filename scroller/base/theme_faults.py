"""Turns an error in a theme's code into a message that points at the line."""

from __future__ import annotations

import inspect
import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import dropwhile
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from scroller.base.errors import ScrollerError

ENGINE = Path(__file__).resolve().parents[1]
theme_packages: set[str] = set()
"""The installed packages that hold themes. The rest of site-packages is never to blame."""
_PROVIDER = "scroller_provider"
"""The attribute that `drawing_for` sets on an error."""


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class ThemeFault(ScrollerError):
    def __init__(self, cause: str, place: Place | None = None, address: str = "") -> None:
        self.cause, self.place = " ".join(cause.split()), place
        theme = f"Theme {address}" if address and not (place and place.file == address) else "The theme"
        super().__init__(f"{theme} failed{f' at {place}' if place else ''}: {self.cause}")


def definition(function: object) -> Place | None:
    """Where a function, method, partial or callable object was written."""
    while isinstance(function, partial):
        function = function.func
    if callable(function):
        function = inspect.unwrap(function)
    code = getattr(function, "__code__", None) or getattr(type(function).__call__, "__code__", None)
    if code and not _is_authored(code.co_filename):  # made by the engine, around one of the theme's own
        inner = (cell.cell_contents for cell in getattr(function, "__closure__", None) or ())
        return next((definition(each) for each in inner if callable(each) and each is not function), None)
    return Place(code.co_filename, code.co_firstlineno) if code else None


def theme_fault(address: str, error: BaseException) -> ThemeFault:
    if isinstance(error, ThemeFault):
        return error
    if isinstance(error, SyntaxError) and error.filename and _is_authored(error.filename):
        cause = f"{type(error).__name__}: {error.msg}"
        return ThemeFault(cause, Place(error.filename, error.lineno or 1), address)
    cause = "a theme may not call sys.exit" if isinstance(error, SystemExit) else str(error)
    return ThemeFault(f"{type(error).__name__}: {cause}", _raised_at(error) or _drawn_by(error), address)


@contextmanager
def blaming_themes() -> Iterator[None]:
    """Whatever is raised from within a theme's code becomes a `ThemeFault`. The engine's errors pass."""
    try:
        yield
    except (Exception, SystemExit) as error:
        if isinstance(error, ScrollerError) or not _raised_at(error):
            raise
        raise theme_fault("", error) from error


@contextmanager
def drawing_for(provider: object) -> Iterator[None]:
    """Mark any error as this provider's, so that `theme_fault` can name it even after it has returned."""
    try:
        yield
    except BaseException as error:
        vars(error).setdefault(_PROVIDER, provider)
        raise


def theme_is_running(frame: FrameType | None) -> bool:
    """Whether this frame is within a theme's code, as opposed to a program's that called the engine."""
    outermost_first = reversed([each.f_code.co_filename for each, _ in traceback.walk_stack(frame)])
    called_by_engine = dropwhile(lambda file: not _is_engine(file), outermost_first)
    return any(map(_is_authored, called_by_engine))


def _raised_at(error: BaseException) -> Place | None:
    places = [Place(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    return next((place for place in reversed(places) if _is_authored(place.file)), None)


def _drawn_by(error: BaseException) -> Place | None:
    """Where the provider is that the engine was drawing for, if it was."""
    provider = getattr(error, _PROVIDER, None) or getattr(error.__cause__, _PROVIDER, None)
    return definition(provider) if provider else None


def _is_engine(name: str) -> bool:
    return Path(name).is_absolute() and Path(name).resolve().is_relative_to(ENGINE)


def _is_authored(name: str) -> bool:
    file = Path(name)
    if not file.is_absolute() or _is_engine(name):
        return False
    for folder, package in zip(file.parts, file.parts[1:], strict=False):
        if folder in ("site-packages", "dist-packages"):
            return package.removesuffix(".py") in theme_packages
    return not file.is_relative_to(Path(os.__file__).parent)
