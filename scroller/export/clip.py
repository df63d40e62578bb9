"""A clip's size and length, and what each format allows."""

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

MOST_SECONDS_IN_MEMORY = 60
MOST_PIXELS_IN_MEMORY = 600_000_000
_USUAL_QUALITY = 80


class Format(NamedTuple):
    name: str
    default_size: Viewport
    default_fps: int
    most_fps: int
    streams: bool
    """Whether its encoder writes as it goes. The others hold the whole clip in memory."""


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
    """Fill in the format's defaults, and refuse what it cannot hold, before any work is done."""
    if not (clip_format := FORMATS.get(path.suffix.lower())):
        raise ScrollerError(f"Cannot write {path}: the name must end in .gif, .webp or .mp4.")
    width, height = size or clip_format.default_size
    fps = fps or clip_format.default_fps
    if fps > clip_format.most_fps:
        raise ScrollerError(f"--fps is at most {clip_format.most_fps} for {clip_format.name}.")
    if quality and clip_format.name != "WebP":
        raise ScrollerError(f"--quality is for WebP, not {clip_format.name}.")
    if clip_format.streams:
        # The video that browsers play keeps one colour for each two by two pixels.
        width, height = width + width % 2, height + height % 2
    elif seconds > (longest := min(MOST_SECONDS_IN_MEMORY, MOST_PIXELS_IN_MEMORY / (width * height * fps))):
        raise ScrollerError(
            f"A {clip_format.name} is made in memory, so at {width}x{height} and {fps} fps the limit is "
            f"{math.floor(longest * 10) / 10:g} seconds, not {seconds:g}.\n"
            "Give fewer --seconds, or write an .mp4, which has no such limit."
        )
    frames = max(round(seconds * fps), 1)
    return ClipPlan(path, Viewport(width, height), fps, frames, quality or _USUAL_QUALITY)
