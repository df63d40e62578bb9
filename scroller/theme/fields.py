"""Holds a theme's values to their annotations, so that a mistake is reported on the line that made it."""

from __future__ import annotations

import dataclasses
import inspect
import math
import reprlib
from collections.abc import Callable
from functools import cache
from numbers import Integral, Real
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from scroller.art.colour import Colour, rgba

_BRIGHTEST = 2.0
"""Mixing may overshoot 1 a little, which is harmless. Far beyond it, the author was counting to 255."""
_PLAIN: dict[object, tuple[type, str]] = {
    float: (Real, "a finite number"),
    int: (Integral, "a whole number"),
    bool: (Integral, "True or False"),
    str: (str, "text"),
}


class Checked:
    """A frozen dataclass that checks its fields. A list is taken for a tuple, and NumPy's for Python's."""

    def __post_init__(self) -> None:
        _check_fields(self)


def as_colour(value: Any, what: str) -> Colour:
    if isinstance(value, str):
        return rgba(value)
    value = _without_numpy(value)
    if (
        isinstance(value, tuple | list)
        and len(value) == 4
        and all(isinstance(part, float | Real) and -1e-6 <= float(part) <= _BRIGHTEST for part in value)
    ):
        return tuple(map(_without_numpy, value))
    raise _mistake(what, '"#rrggbb", "#rrggbbaa" or four numbers from 0 to 1', value)


def _without_numpy(value: Any) -> Any:
    """A NumPy number as Python's own, an array as a list, and anything else as it is."""
    return value.tolist() if type(value).__module__ == "numpy" and hasattr(value, "tolist") else value


def _mistake(what: str, expected: str, value: object) -> ValueError:
    shown = type(value).__name__ if dataclasses.is_dataclass(value) else reprlib.repr(value)
    return ValueError(f"{what} must be {expected}, not {shown}")


@cache
def _hints(kind: type) -> list[tuple[str, str, Any]]:
    hints = get_type_hints(kind)
    return [
        (each.name, f"{kind.__name__}.{each.name}", hints[each.name]) for each in dataclasses.fields(kind)
    ]


def _check_fields(owner: object) -> None:
    kind: type = type(owner)
    for name, what, hint in _hints(kind):
        object.__setattr__(owner, name, _checked(getattr(owner, name), hint, what))


def _checked(value: Any, hint: Any, what: str) -> Any:
    if type(value) is hint and (hint is not float or math.isfinite(value)) and hint in _PLAIN:
        return value
    value = _without_numpy(value)
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return _checked_choice(value, parts, what)
    if origin is tuple:
        return _checked_tuple(value, parts, what)
    if origin is Callable:
        _check_function(value, parts[0], what)
    elif origin is Literal:
        if value not in parts:
            raise _mistake(what, f"one of {', '.join(map(repr, parts))}", value)
    elif origin is None and hint in _PLAIN:
        kind, expected = _PLAIN[hint]
        if not isinstance(value, kind) or (hint is float and not math.isfinite(value)):  # type: ignore[arg-type]
            raise _mistake(what, expected, value)
    elif isinstance(hint, type) and issubclass(hint, Checked) and not isinstance(value, hint):
        raise _mistake(what, f"a {hint.__name__}", value)
    return value


def _checked_choice(value: Any, choices: tuple[Any, ...], what: str) -> Any:
    if value is None and NoneType in choices:
        return None
    if Colour in choices and str in choices:
        choices = tuple(each for each in choices if get_origin(each) is Callable and callable(value))
        if not choices:
            colour = as_colour(value, what)
            return value if isinstance(value, str) else colour
    mistakes = []
    for choice in sorted(choices, key=lambda choice: choice is not type(value)):
        try:
            if choice is not NoneType:
                return _checked(value, choice, what)
        except ValueError as mistake:
            mistakes.append(str(mistake))
    raise ValueError(mistakes[0])


def _checked_tuple(value: Any, parts: tuple[Any, ...], what: str) -> tuple[Any, ...]:
    any_length = parts[-1] is ...
    if not isinstance(value, tuple | list) or not (any_length or len(value) == len(parts)):
        expected = "a tuple (a tuple of one needs a comma)" if any_length else f"a tuple of {len(parts)}"
        raise _mistake(what, expected, value)
    return tuple(
        _checked(item, parts[0 if any_length else index], f"{what}[{index}]")
        for index, item in enumerate(value)
    )


def _check_function(value: Any, takes: Any, what: str) -> None:
    if not callable(value):
        raise _mistake(what, "a function (name it, do not call it)", value)
    if isinstance(takes, list):
        try:
            inspect.signature(value).bind(*takes)
        except TypeError:
            handed = ", ".join(kind.__name__.lower() for kind in takes)
            raise ValueError(f"{what} must be a function that takes ({handed})") from None
