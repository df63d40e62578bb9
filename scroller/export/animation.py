"""GIF and WebP, through Pillow. Both loop."""

from __future__ import annotations

from typing import BinaryIO

import pygame
from PIL import Image

from scroller.export.clip import ClipPlan, Frames
from scroller.export.dither import Ditherer

_WEBP_EFFORT = 3


def _image(picture: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", picture.get_size(), picture.get_buffer().raw, "raw", "BGRX")


def write_gif(clip: ClipPlan, frames: Frames, file: BinaryIO) -> None:
    images = map(Ditherer().reduce, map(_image, frames))
    durations = clip.durations(10)
    next(images).save(
        file,
        "GIF",
        save_all=True,
        append_images=images,
        duration=durations if clip.frames > 1 else durations[0],
        loop=0,
        optimize=True,
    )


class _LazyAnimation(Image.Image):
    """Makes each frame as Pillow turns to it. Appended images would all be held at once, uncompressed."""

    def __init__(self, clip: ClipPlan, frames: Frames) -> None:
        super().__init__()
        self.n_frames = clip.frames
        self._frames = frames
        self._shown = -1
        self._clip = clip
        self.seek(0)

    @property
    def mode(self) -> str:
        return "RGB"

    @property
    def size(self) -> tuple[int, int]:
        return self._clip.size

    def seek(self, frame: int) -> None:
        if frame > self._shown:
            self.im = _image(next(self._frames)).im
            self._shown = frame


def write_webp(clip: ClipPlan, frames: Frames, file: BinaryIO) -> None:
    # With only key frames, slow changes in the sky are not held back and then shown as blocks.
    _LazyAnimation(clip, frames).save(
        file,
        "WEBP",
        save_all=True,
        duration=clip.durations(1),
        quality=clip.quality,
        method=_WEBP_EFFORT,
        kmax=1,
    )
