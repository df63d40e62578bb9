"""Carries out a draw list on SDL's accelerated renderer. Only this module uses `pygame._sdl2.video`."""

from __future__ import annotations

import math
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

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
    Pane,
    Pose,
    Stamps,
    Tint,
    flattened,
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


class _TintableTexture:
    """A texture that remembers its tint, since setting one costs as much as a draw."""

    __slots__ = ("texture", "tint")

    def __init__(self, texture: Texture) -> None:
        self.texture = texture
        self.tint: Tint | None = None

    def tinted(self, tint: Tint) -> Texture:
        if tint != self.tint:
            self.tint, self.texture.color, self.texture.alpha = tint, tint[:3], tint[3]
        return self.texture


class _MaskTexture(NamedTuple):
    """One layer's mask on the GPU, and its place in the strip."""

    texture: _TintableTexture
    layer: int
    area: pygame.Rect
    """The part of the texture to draw: all but the gutter."""
    left: int
    top: int
    width: int
    height: int
    foot: pygame.Rect | None
    """For a solid layer, a full row of the texture, to stretch over all that is below."""


class _StripTextures:
    """A strip's masks on their way to the GPU. SDL has no one-channel texture, so each fills all four."""

    def __init__(self, strip: Strip, *_: object) -> None:
        self.waiting: list[tuple[LayerMask, pygame.Surface]] = []
        self.loaded: list[_MaskTexture] = []
        for mask in strip.masks:
            pixels = np.multiply(mask.unpack()[:, : mask.width], np.uint32(0x01010101), order="C")
            surface = pygame.image.frombuffer(pixels.data, (mask.width, mask.height), "BGRA")
            self.waiting.append((mask, surface))


class GpuPainter(WindowPainter):
    """Paints with textures. The device can be lost, as when the screen locks; such frames are dropped."""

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
        if not self._background:
            return True  # it is all done in `paint`
        self._upload_seconds = _HURRIED_UPLOAD_SECONDS
        ready = True
        try:
            for command in flattened(commands):
                if type(command) is DepthStrips:
                    for strip in command.strips:
                        ready &= self._upload_ahead(strip)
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
                self._paint_to_texture("resizing", commands, size).texture.draw(
                    None, cover_rect(size, self.size)
                )
            self._frame_lost = False
        except _DEVICE_ERRORS as error:
            self._recover(error)
        self._upload_seconds = _UPLOAD_SECONDS
        for cache in (self._strips, self._sheets, self._skies, self._targets):
            cache.end_frame()

    def present(self) -> None:
        """Call it after a failed frame too, since this is where SDL takes a lost device back."""
        try:
            self._renderer.present()
        except _DEVICE_ERRORS as error:
            self._recover(error)

    def forget_targets(self) -> None:
        """Drop the textures that are drawn into. They are made again when next needed."""
        self._targets.close()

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
        self._strips: BackgroundCache[Strip, bool, _StripTextures] = BackgroundCache(
            _StripTextures, self._background
        )
        self._sheets: BackgroundCache[cairo.ImageSurface, bool, _TintableTexture] = BackgroundCache(
            lambda sheet, *_: self._upload(as_pygame(sheet)), False, _SHEET_FRAMES
        )
        self._skies: BackgroundCache[tuple[tuple[Tint, ...], float], int, _TintableTexture] = BackgroundCache(
            self._sky, False
        )
        self._targets: BackgroundCache[tuple[str, tuple[int, int]], bool, _TintableTexture] = BackgroundCache(
            lambda use, *_: self._new_texture(use[1], target=True), False, _SHEET_FRAMES
        )

    def _close_caches(self) -> None:
        for cache in (self._strips, self._sheets, self._skies, self._targets):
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
                self._depth(command)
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
            elif type(command) is Pane:
                self._pane(command, size[0])
            elif type(command) is FadingPicture:
                level = round(command.opacity * 255)
                self._paint_to_texture("fading", command.draw(), size).tinted(
                    (level, level, level, level)
                ).draw()

    def _pane(self, pane: Pane, width: int) -> None:
        self._renderer.set_viewport((0, pane.top, width, pane.height))
        try:
            self._paint(pane.commands, (width, pane.height))
        finally:
            self._renderer.set_viewport(None)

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

    def _depth(self, command: DepthStrips) -> None:
        strips, upcoming, tints, x, y, zoom, floor, _, _ = command
        scale = zoom or 1
        for strip in strips:
            textures = self._strips.take(strip, True)
            while textures.waiting:
                self._upload_next_mask(strip, textures)
            for tintable, layer, area, left, top, width, height, foot in textures.loaded:
                tint, row = tints[layer], y + top * scale
                if tint[3] and row < floor:
                    texture = tintable.texture if tintable.tint is tint else tintable.tinted(tint)
                    column, width_now, height_now = x + left * scale, width * scale, height * scale
                    texture.draw(area, (column, row, width_now, height_now))
                    if foot and (row := row + height_now) < floor:
                        texture.draw(foot, (column, row, width_now, floor - row))
            x += strip.width * scale
        for strip in upcoming:
            self._upload_ahead(strip)

    def _upload_ahead(self, strip: Strip) -> bool:
        """Upload what this frame's allowance of time permits, and say whether the strip is whole."""
        textures = self._strips.order(strip, True)
        while textures and textures.waiting and self._upload_seconds > 0:
            start = time.perf_counter()
            self._upload_next_mask(strip, textures)
            self._upload_seconds -= time.perf_counter() - start
        return textures is not None and not textures.waiting

    def _upload_next_mask(self, strip: Strip, textures: _StripTextures) -> None:
        mask, pixels = textures.waiting.pop(0)
        left, right = max(mask.x, 0), min(mask.x + mask.width, strip.width)  # the gutter is only sampled
        if left < right:
            area = pygame.Rect(left - mask.x, 0, right - left, mask.height)
            foot = pygame.Rect(area.x, mask.height - 3, area.width, 1) if mask.solid else None
            textures.loaded.append(
                _MaskTexture(self._upload(pixels), mask.layer, area, left, mask.y, *area.size, foot)
            )

    def _paint_to_texture(
        self, use: str, commands: Sequence[Command], size: tuple[int, int]
    ) -> _TintableTexture:
        tintable, before = self._targets.take((use, size), True), self._renderer.target
        self._renderer.target = tintable.texture
        self._paint(commands, size)
        self._renderer.target = before
        return tintable

    def _sky(self, gradient: tuple[tuple[Tint, ...], float], height: int, _: object) -> _TintableTexture:
        return self._upload(pygame.image.frombuffer(sky_column(*gradient, height).data, (1, height), "BGRA"))

    def _upload(self, pixels: pygame.Surface) -> _TintableTexture:
        tintable = self._new_texture(pixels.get_size())
        tintable.texture.update(pixels)
        return tintable

    def _new_texture(self, size: tuple[int, int], target: bool = False) -> _TintableTexture:
        texture = Texture(self._renderer, size, 32, static=not target, target=target, scale_quality=1)
        texture.blend_mode = self._over
        return _TintableTexture(texture)
