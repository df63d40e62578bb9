"""Sizes as people write them, and a window's size fitted to the desktop."""

from __future__ import annotations

import re

from scroller.render.viewport import SMALLEST_WINDOW, Viewport

_SIDE_MARGINS = 32
_TOP_AND_BOTTOM_MARGINS = 120
"""Points left free around a centred window, for its frame and title bar and the task bar or dock."""


def format_size(size: tuple[int, int]) -> str:
    return f"{size[0]}x{size[1]}"


def parse_size(text: str, largest: tuple[int, int]) -> Viewport:
    """Read a size such as 1280x720, which may be either way up. Raises `ValueError`."""
    match = re.fullmatch(r"\s*(\d{1,9})\s*[x\u00d7]\s*(\d{1,9})\s*", text, re.IGNORECASE)
    if not match:
        raise ValueError(f"{text!r} is not a size; write it like 1280x720.")
    size = Viewport(int(match[1]), int(match[2]))
    if size != within_limits(size, largest):
        limits = f"{format_size(SMALLEST_WINDOW)} to {format_size(largest)}"
        raise ValueError(f"{text!r} is not a size from {limits}, either way up.")
    return size


def within_limits(size: tuple[int, int], largest: tuple[int, int]) -> Viewport:
    """The nearest size that `parse_size` accepts."""
    sides = zip(SMALLEST_WINDOW, sorted(size, reverse=True), largest, strict=True)
    longer, shorter = (min(max(side, low), high) for low, side, high in sides)
    return Viewport(longer, shorter) if size[0] >= size[1] else Viewport(shorter, longer)


def fit_to_desktop(size: tuple[int, int], desktop: tuple[float, float]) -> tuple[int, int]:
    """The size itself if it fits, and otherwise the largest of its shape that does. All are in points."""
    width, height = size
    if width <= desktop[0] and height <= desktop[1] - _TOP_AND_BOTTOM_MARGINS:
        return size
    scale = min((desktop[0] - _SIDE_MARGINS) / width, (desktop[1] - _TOP_AND_BOTTOM_MARGINS) / height)
    shortest = min(SMALLEST_WINDOW)
    return max(round(width * scale), shortest), max(round(height * scale), shortest)
