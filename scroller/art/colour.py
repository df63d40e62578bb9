"""Colours: red, green, blue and opacity, each from 0 to 1, not premultiplied."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TypeAlias

Colour: TypeAlias = tuple[float, float, float, float]
ColourLike: TypeAlias = str | Colour

WHITE: Colour = (1.0, 1.0, 1.0, 1.0)


@lru_cache(maxsize=1024)
def _parse(text: str) -> Colour:
    if not re.fullmatch(r"#([0-9a-fA-F]{6}|[0-9a-fA-F]{8})", text):
        raise ValueError(f"{text!r} is not a colour; write #rrggbb or #rrggbbaa")
    red, green, blue, opacity = bytes.fromhex(text[1:].ljust(8, "f"))
    return red / 255, green / 255, blue / 255, opacity / 255


def rgba(colour: ColourLike) -> Colour:
    """Read `#rrggbb` or `#rrggbbaa`. A colour that is already numbers passes through."""
    return _parse(colour) if isinstance(colour, str) else colour


def mix(start: ColourLike, end: ColourLike, share: float) -> Colour:
    """The colour that is `share` of the way from `start` to `end`."""
    r, g, b, a = rgba(start)
    r2, g2, b2, a2 = rgba(end)
    return r + (r2 - r) * share, g + (g2 - g) * share, b + (b2 - b) * share, a + (a2 - a) * share


def multiply(surface: ColourLike, light: ColourLike) -> Colour:
    """A surface's colour under a coloured light."""
    r, g, b, a = rgba(surface)
    r2, g2, b2, a2 = rgba(light)
    return r * r2, g * g2, b * b2, a * a2


def with_opacity(colour: ColourLike, opacity: float) -> Colour:
    r, g, b, _ = rgba(colour)
    return r, g, b, opacity
