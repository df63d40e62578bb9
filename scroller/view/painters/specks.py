"""A flipbook as the CPU painter stamps it: tinted, and each frame cut down to its ink."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

import pygame

from scroller.view.drawlist import Tint
from scroller.view.painters.baking import tinted
from scroller.view.painters.pixels import as_pygame
from scroller.view.sprites import Flipbook, Sprite

Speck: TypeAlias = tuple[pygame.Surface, float, float]
"""A part of a frame, and how far left and up from the frame's anchor it goes."""

_BLIT_PIXELS = 800
"""Starting a small blit takes as long as blending this many."""


def specks_of(
    pause: Callable[[], object], book: Flipbook, colour: Tint, last: list[list[Speck]] | None
) -> list[list[Speck]]:
    """`last` is the same book in another colour."""
    pause()
    sheet, frames = as_pygame(tinted(book.sheet, colour)), []
    for number, frame in enumerate(book.frames):
        pause()
        if last:
            frames.append(
                [(sheet.subsurface(part.get_offset(), part.size), x, y) for part, x, y in last[number]]
            )
        else:
            x, y = frame.x + frame.anchor_x - 0.5, frame.y + frame.anchor_y - 0.5
            frames.append([(sheet.subsurface(box), x - box.x, y - box.y) for box in _inked(frame)])
    return frames


def _inked(frame: Sprite) -> list[pygame.Rect]:
    """A frame may be a few flakes far apart, and blending the air between them takes time."""
    pixels = as_pygame(frame.sheet).subsurface(frame.x, frame.y, frame.width, frame.height)
    boxes = [pixels.get_bounding_rect()]
    if frame.width * frame.height > 2 * _BLIT_PIXELS:
        flakes = pygame.mask.from_surface(pixels, 0).get_bounding_rects()
        if all(len(flake.collidelistall(flakes)) == 1 for flake in flakes):
            boxes = min(boxes, flakes, key=_blending_cost)
    return [box.move(frame.x, frame.y) for box in boxes]


def _blending_cost(boxes: list[pygame.Rect]) -> int:
    return sum(box.width * box.height + _BLIT_PIXELS for box in boxes)
