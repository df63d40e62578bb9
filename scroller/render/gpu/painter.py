"""Carries out a draw list on SDL's accelerated renderer. Only this module uses `pygame._sdl2.video`."""

from __future__ import annotations

import math
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

import cairo
import numpy as np
import pygame
from pygame._sdl2.sdl2 import error as RendererError
from pygame._sdl2.video import Renderer, Texture

from scroller.pages.strip import LayerMask, Strip
from scroller.render.background_cache import BackgroundCache
from scroller.render.drawlist import (
    Backdrop,
    Clipped,
    Command,
    DepthStrips,
    FadingPicture,
    Fill,
    Pose,
    Stamps,
    Tint,
)
from scroller.render.painter import WindowPainter
from scroller.render.pixels import as_pygame, cover_rect, pose_matrix, sky_column

__all__ = ["GpuPainter", "RendererError"]

# SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA and SDL_BLENDOPERATION_ADD.
_OVER = (2, 6, 1)
_UPLOAD_SECONDS, _HURRIED_UPLOAD_SECONDS = 0.001, 0.006
_SHEET_FRAMES = 600
_DEVICE_ERRORS = (RendererError, pygame.error)
_FAILURES_TO_REPORT = 300
"""This many failed frames in a row are more than a passing loss of the device."""


class _Plate:
    """A texture that remembers its tint, since setting one costs as much as a draw."""

    __slots__ = ("texture", "tint")

    def __init__(self, texture: Texture) -> None:
        self.texture = texture
        self.tint: Tint | None = None

    def tinted(self, tint: Tint) -> Texture:
        if tint != self.tint:
            self.tint, self.texture.color, self.texture.alpha = tint, tint[:3], tint[3]
        return self.texture


class _Stack:
    """A strip's masks on their way to the GPU. SDL has no one-channel texture, so each fills all four."""

    def __init__(self, strip: Strip, *_: object) -> None:
        self.waiting: list[tuple[LayerMask, pygame.Surface]] = []
        for piece in strip.pieces:
            pixels = np.multiply(piece.unpack()[:, : piece.width], np.uint32(0x01010101), order="C")
            self.waiting.append(
                (piece, pygame.image.frombuffer(pixels.data, (piece.width, piece.height), "BGRA"))
            )
        self.loaded: list[tuple[_Plate, int, pygame.Rect, int, int, int, int, pygame.Rect | None]] = []


class GpuPainter(WindowPainter):
    """The device can be lost at any moment, as when the screen locks. Such frames are dropped."""

    def __init__(self, window: pygame.Window, vsync: bool, background: bool = True) -> None:
        self._renderer = Renderer(window, accelerated=1, vsync=vsync, target_texture=True)
        self._over = Renderer.compose_custom_blend_mode(_OVER, _OVER)
        self._renderer.draw_blend_mode = self._over
        self._background = background
        self._make_caches()
        self._upload_seconds = _UPLOAD_SECONDS
        self._frame_lost = False
        self._failures = 0

    @property
    def complete(self) -> bool:
        return not self._frame_lost

    @property
    def size(self) -> tuple[int, int]:
        """In pixels, which on a HiDPI screen are more than the window's points."""
        return self._renderer.get_viewport().size

    def prepare(self, commands: Sequence[Command], size: tuple[int, int]) -> bool:
        """Get a step nearer to being able to paint these at once, and say whether that is done."""
        self._upload_seconds, ready = _HURRIED_UPLOAD_SECONDS, True
        try:
            for command in commands:
                if type(command) is DepthStrips:
                    for strip in command.strips:
                        ready &= self._stock(strip)
        except _DEVICE_ERRORS as error:
            self._recover(error)
            return False
        return ready

    def paint(self, commands: Sequence[Command], size: tuple[int, int]) -> None:
        """The commands were written for `size`. If the window differs, they are scaled to cover it."""
        if not self._frame_lost:
            self._failures = 0
        try:
            if self._frame_lost:
                self._renderer.target = None
            if size == self.size:
                self._paint(commands, size)
            else:
                self._aside("resizing", commands, size).texture.draw(None, cover_rect(size, self.size))
            self._frame_lost = False
        except _DEVICE_ERRORS as error:
            self._recover(error)
        self._upload_seconds = _UPLOAD_SECONDS
        for cache in (self._stacks, self._sheets, self._skies, self._spares):
            cache.end_frame()

    def present(self) -> None:
        """Call it after a failed frame too, since this is where SDL takes a lost device back."""
        try:
            self._renderer.present()
        except _DEVICE_ERRORS as error:
            self._recover(error)

    def forget_targets(self) -> None:
        """Drop the textures that are drawn into. They are made again when next needed."""
        self._spares.close()

    def forget_textures(self) -> None:
        """Drop every texture. They are made again when next needed."""
        self._close_caches()
        self._make_caches()

    def read(self, area: tuple[int, int, int, int] | None = None) -> pygame.Surface:
        """What has been painted since the last `present`. This waits for the GPU."""
        return self._renderer.to_surface(area=area)

    def close(self) -> None:
        self._close_caches()
        del self._renderer

    def _make_caches(self) -> None:
        self._stacks: BackgroundCache[Strip, bool, _Stack] = BackgroundCache(_Stack, self._background)
        self._sheets: BackgroundCache[cairo.ImageSurface, bool, _Plate] = BackgroundCache(
            lambda sheet, *_: self._upload(as_pygame(sheet)), False, _SHEET_FRAMES
        )
        self._skies: BackgroundCache[tuple[tuple[Tint, ...], float], int, _Plate] = BackgroundCache(
            self._sky, False
        )
        self._spares: BackgroundCache[tuple[str, tuple[int, int]], bool, _Plate] = BackgroundCache(
            lambda use, *_: self._plate(use[1], target=True), False, _SHEET_FRAMES
        )

    def _close_caches(self) -> None:
        for cache in (self._stacks, self._sheets, self._skies, self._spares):
            cache.close()

    def _recover(self, error: Exception) -> None:
        """Start afresh, since any texture may be gone or half filled."""
        self._frame_lost = True
        with suppress(*_DEVICE_ERRORS):
            self._renderer.target = None
        self.forget_textures()
        self._failures += 1
        if self._failures == _FAILURES_TO_REPORT:
            advice = "If the picture does not come back, try --painter cpu."
            print(f"scroller: The GPU cannot draw ({error}). {advice}", file=sys.stderr)

    def _paint(self, commands: Sequence[Command], size: tuple[int, int]) -> None:
        for command in commands:
            if type(command) is Pose:
                self._pose(command)
            elif type(command) is DepthStrips:
                self._scenery(command)
            elif type(command) is Stamps:
                book = command.book
                draw, layout = self._sheets.take(book.sheet, True).tinted(command.tint).draw, book.layout
                for number, x, y in command.marks:
                    area, left, top, width, height = layout[number]
                    draw(area, (x - left, y - top, width, height))
            elif type(command) is Backdrop:
                sky = self._skies.take((command.sky.stops, command.sky.horizon), size[1]).texture
                sky.draw((0, 0, 1, command.floor), (0, 0, size[0], command.floor))
                for pose in command.sky.poses:
                    self._pose(pose)
            elif type(command) is Fill:
                self._renderer.draw_color = command.tint
                self._renderer.fill_rect(command[:4])
            elif type(command) is Clipped:
                self._clipped(command)
            elif type(command) is FadingPicture:
                level = round(command.opacity * 255)
                self._aside("veil", command.draw(), size).tinted((level, level, level, level)).draw()

    def _pose(self, pose: Pose) -> None:
        sprite, x, y, tint, angle, scale_x, scale_y = pose
        left, top = sprite.anchor_x * scale_x, sprite.anchor_y * scale_y
        self._sheets.take(sprite.sheet, True).tinted(tint).draw(
            (sprite.x, sprite.y, sprite.width, sprite.height),
            (x - left, y - top, sprite.width * scale_x, sprite.height * scale_y),
            math.degrees(angle) % 360,
            (left, top),  # type: ignore[arg-type]  # it does take floats
        )

    def _clipped(self, command: Clipped) -> None:
        sprite, to_view, to_sprite = command.pose.sprite, pose_matrix(command.pose), pose_matrix(command.pose)
        to_sprite.invert()
        texture = self._sheets.take(sprite.sheet, True).tinted(command.pose.tint)
        width, height, across, down = sprite.width, sprite.height, texture.width, texture.height
        corners = []
        for point in command.outline:
            # SDL refuses corners outside the texture. The border is clear, so pulling them in is safe.
            x, y = to_sprite.transform_point(*point)
            x, y = 0 if x < 0 else width if x > width else x, 0 if y < 0 else height if y > height else y
            corners.append((to_view.transform_point(x, y), ((sprite.x + x) / across, (sprite.y + y) / down)))
        hub, hub_uv = corners[0]
        for (one, one_uv), (other, other_uv) in pairwise(corners[1:]):
            texture.draw_triangle(hub, one, other, hub_uv, one_uv, other_uv)

    def _scenery(self, command: DepthStrips) -> None:
        strips, upcoming, tints, x, y, zoom, floor, _, _ = command
        scale = zoom or 1
        for strip in strips:
            stack = self._stacks.take(strip, True)
            while stack.waiting:
                self._load(strip, stack)
            for plate, layer, area, left, top, width, height, foot in stack.loaded:
                tint, row = tints[layer], y + top * scale
                if tint[3] and row < floor:
                    texture = plate.texture if plate.tint is tint else plate.tinted(tint)
                    column, width_now, height_now = x + left * scale, width * scale, height * scale
                    texture.draw(area, (column, row, width_now, height_now))
                    if foot and (row := row + height_now) < floor:
                        texture.draw(foot, (column, row, width_now, floor - row))
            x += strip.width * scale
        for strip in upcoming:
            self._stock(strip)

    def _stock(self, strip: Strip) -> bool:
        """Upload what this frame's allowance of time permits, and say whether the strip is whole."""
        stack = self._stacks.order(strip, True)
        while stack and stack.waiting and self._upload_seconds > 0:
            start = time.perf_counter()
            self._load(strip, stack)
            self._upload_seconds -= time.perf_counter() - start
        return stack is not None and not stack.waiting

    def _load(self, strip: Strip, stack: _Stack) -> None:
        piece, pixels = stack.waiting.pop(0)
        left, right = max(piece.x, 0), min(piece.x + piece.width, strip.width)  # the gutter is only sampled
        if left < right:
            area = pygame.Rect(left - piece.x, 0, right - left, piece.height)
            foot = pygame.Rect(area.x, piece.height - 3, area.width, 1) if piece.solid else None
            stack.loaded.append((self._upload(pixels), piece.layer, area, left, piece.y, *area.size, foot))

    def _aside(self, use: str, commands: Sequence[Command], size: tuple[int, int]) -> _Plate:
        plate, before = self._spares.take((use, size), True), self._renderer.target
        self._renderer.target = plate.texture
        self._paint(commands, size)
        self._renderer.target = before
        return plate

    def _sky(self, gradient: tuple[tuple[Tint, ...], float], height: int, _: object) -> _Plate:
        return self._upload(pygame.image.frombuffer(sky_column(*gradient, height).data, (1, height), "BGRA"))

    def _upload(self, pixels: pygame.Surface) -> _Plate:
        plate = self._plate(pixels.get_size())
        plate.texture.update(pixels)
        return plate

    def _plate(self, size: tuple[int, int], target: bool = False) -> _Plate:
        texture = Texture(self._renderer, size, 32, static=not target, target=target, scale_quality=1)
        texture.blend_mode = self._over
        return _Plate(texture)
