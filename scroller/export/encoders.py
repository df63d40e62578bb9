"""Saves a clip's frames through its format's encoder."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib.util import find_spec
from typing import BinaryIO

from scroller.base.errors import ScrollerError
from scroller.base.files import output_file
from scroller.base.progress import counting
from scroller.base.shell import typed
from scroller.export.clip import ClipPlan, Frames


def save_clip(clip: ClipPlan, frames: Frames) -> None:
    write = _writer(clip)
    with output_file(clip.path) as file, counting(frames, clip.frames, "Filming", "frames") as counted:
        write(clip, counted, file)


def _writer(clip: ClipPlan) -> Callable[[ClipPlan, Frames, BinaryIO], None]:
    suffix = clip.path.suffix.lower()
    if suffix != ".mp4":
        from scroller.export.animation import write_gif, write_webp

        return write_gif if suffix == ".gif" else write_webp
    if not find_spec("av"):
        # A bare `pip` is some other Python's when the game runs from its checkout's .venv.
        raise ScrollerError(
            "MP4 needs PyAV, from the video extra; GIF and WebP work without it. To install it:\n"
            f'{typed(sys.executable)} -m pip install "cairo-scroller[video]"'
        )
    from scroller.export.video import write_mp4

    return write_mp4
