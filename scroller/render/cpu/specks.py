"""A flipbook as the CPU painter stamps it: tinted, and each frame cut down to its ink."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

import pygame

from scroller.render.cpu.colouring import tinted
from scroller.render.drawlist import Tint
from scroller.render.pixels import as_pygame
from scroller.render.sprites import Flipbook, Sprite

Speck: TypeAlias = tuple[pygame.Surface, float, float]
"""A part of a frame, and how far left and up from the frame's anchor it goes."""
InkBoxes: TypeAlias = list[list[pygame.Rect]]
"""For each frame, boxes of the sheet that hold all its ink."""

_BLIT_PIXELS = 800
"""Starting a small blit takes as long as blending this many."""


def find_ink_boxes(pause: Callable[[], object], book: Flipbook, *_: object) -> InkBoxes:
    """Find where each frame has ink. This is too slow for a frame to wait for."""
    ink = []
    for frame in book.frames:
        pause()
        ink.append(_inked(frame))
    return ink


def specks_of(book: Flipbook, recipe: tuple[Tint, InkBoxes | None], _: object) -> list[list[Speck]]:
    """Tint a flipbook and cut up its frames. They are whole until their ink has been found."""
    colour, ink = recipe
    sheet = as_pygame(tinted(book.sheet, colour))
    ink = ink or [[pygame.Rect(area)] for area, *_ in book.layout]
    return [
        [
            (
                sheet.subsurface(box),
                frame.x + frame.anchor_x - box.x - 0.5,
                frame.y + frame.anchor_y - box.y - 0.5,
            )
            for box in boxes
        ]
        for frame, boxes in zip(book.frames, ink, strict=True)
    ]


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
