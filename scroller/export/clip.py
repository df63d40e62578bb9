"""A clip's shape, and what each format allows."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from scroller.base.errors import ScrollerError
from scroller.render.viewport import Viewport

if TYPE_CHECKING:
    import pygame

Frames: TypeAlias = "Iterator[pygame.Surface]"
"""Each is good only until the next is asked for."""

LONGEST_HELD = 60
"""Seconds, for formats whose encoders hold the clip in memory."""
MOST_PIXELS_HELD = 600_000_000
_USUAL_QUALITY = 80


class Format(NamedTuple):
    name: str
    size: Viewport
    fps: int
    """The defaults."""
    most_fps: int
    streams: bool


FORMATS = {
    # Browsers slow down a GIF whose frames last under 20 ms, and a WebP whose last under 11.
    ".gif": Format("GIF", Viewport(640, 360), 25, 50, streams=False),
    ".webp": Format("WebP", Viewport(960, 540), 30, 60, streams=False),
    ".mp4": Format("MP4", Viewport(1280, 720), 30, 120, streams=True),
}


class ClipPlan(NamedTuple):
    path: Path
    size: Viewport
    fps: int
    frames: int
    quality: int
    """WebP's, from 1 to 100."""

    def durations(self, step: int) -> list[int]:
        """Each frame's milliseconds, in multiples of `step`, rounded so that the errors never add up."""
        ends = (round(frame * 1000 / self.fps / step) * step for frame in range(self.frames + 1))
        return [end - start for start, end in pairwise(ends)]


def plan_clip(
    path: Path,
    seconds: float,
    size: Viewport | None = None,
    fps: int | None = None,
    quality: int | None = None,
) -> ClipPlan:
    """Refuses what the format cannot hold, before any work is done."""
    if not (kind := FORMATS.get(path.suffix.lower())):
        raise ScrollerError(f"Cannot write {path}: the name must end in .gif, .webp or .mp4.")
    (width, height), fps = size or kind.size, fps or kind.fps
    if fps > kind.most_fps:
        raise ScrollerError(f"--fps is at most {kind.most_fps} for {kind.name}.")
    if quality and kind.name != "WebP":
        raise ScrollerError(f"--quality is for WebP, not {kind.name}.")
    if kind.streams:
        # The video that browsers play keeps one colour for each two by two pixels.
        width, height = width + width % 2, height + height % 2
    elif seconds > (longest := min(LONGEST_HELD, MOST_PIXELS_HELD / (width * height * fps))):
        raise ScrollerError(
            f"A {kind.name} is made in memory, so at {width}x{height} and {fps} fps the limit is "
            f"{math.floor(longest * 10) / 10:g} seconds, not {seconds:g}.\n"
            "Give fewer --seconds, or write an .mp4, which has no such limit."
        )
    return ClipPlan(
        path, Viewport(width, height), fps, max(round(seconds * fps), 1), quality or _USUAL_QUALITY
    )
