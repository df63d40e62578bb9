"""The sky, with its stars, sun and moon."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache, partial

import cairo

from scroller.art.brush import Brush
from scroller.art.colour import WHITE, Colour, rgba, with_opacity
from scroller.art.noise import dice
from scroller.art.pen import Point
from scroller.base.maths import smoothstep
from scroller.render.drawlist import Pose, Sky, tint
from scroller.render.sprites import Recipe, Sprite, disc, halo, is_outlining, pack, sketch
from scroller.render.viewport import Viewport
from scroller.scene.atmosphere import Atmosphere, Orbit
from scroller.theme.theme import Theme

_HALO_PIXELS = 160
_STAR_PATCH = 32.0
"""Metres; wider views repeat the patch."""


def _scatter_stars(unit: float, width: int, height: int) -> Iterator[tuple[float, float, float, Colour]]:
    rng = dice("stars")
    for _ in range(round(1.5 * width * height / unit**2)):
        across, down, brightness = rng.random(), rng.random(), rng.random() ** 5
        if rng.random() < 0.35:  # a band of faint ones, like the Milky Way
            down, brightness = 0.95 - across * 1.1 + rng.gauss(0, 0.09), brightness / 3
        radius = unit * (0.014 + 0.028 * brightness)
        opacity = (0.3 + 0.7 * math.sqrt(brightness)) * smoothstep(1, 0.45, down) * min(radius / 0.6, 1)
        colour = rng.uniform(0.82, 1), 0.94, rng.uniform(0.86, 1), opacity
        yield across * width, down * height, max(radius, 0.6), colour


def _star_picture(unit: float, width: int, height: int, brush: Brush) -> None:
    for x, y, radius, colour in _scatter_stars(unit, width, height):
        brush.circle(x, -y, radius)
        brush.fill(colour)


@lru_cache(maxsize=1)
def _stars(unit: float, height: int, outline: bool) -> Sprite:
    width = round(_STAR_PATCH * unit)
    if outline:
        return Sprite.outline(Recipe(partial(_star_picture, unit, width, height), 1), 0, 0, width, height)
    width, height = min(width, 4096), min(height, 4096)
    sheet = cairo.ImageSurface(cairo.FORMAT_ARGB32, width, height)
    context = cairo.Context(sheet)
    for x, y, radius, colour in _scatter_stars(unit, width, height):
        context.set_source_rgba(*colour)
        context.arc(x, y, radius, 0, math.tau)
        context.fill()
    return Sprite.whole(sheet)


class SkySprites:
    def __init__(self, theme: Theme, viewport: Viewport) -> None:
        self._theme, self._viewport = theme, viewport
        discs = (
            sketch(body.picture or disc, body.radius * viewport.unit) for body in (theme.moon, theme.sun)
        )
        *self._discs, self._halo = pack([*discs, sketch(halo, _HALO_PIXELS)])
        self._stars = _stars(viewport.unit, round(viewport.horizon), is_outlining())

    def sky(self, air: Atmosphere) -> Sky:
        viewport, orbit = self._viewport, air.orbit
        poses = []
        starlight = tint(WHITE, smoothstep(0.35, 1, air.dark) * smoothstep(0.6, 0, air.thickness), step=3)
        if starlight[3]:
            poses += [Pose(self._stars, x, 0, starlight) for x in range(0, viewport.width, self._stars.width)]
        scale = (self._theme.sun if orbit.is_sun else self._theme.moon).halo * viewport.unit / _HALO_PIXELS
        glow = tint(rgba(air.light.glow), orbit.presence)
        poses.append(Pose(self._halo, *self._place(orbit), glow, 0, scale, scale))
        stops = tuple(tint(with_opacity(stop, 1)) for stop in air.light.sky)
        return Sky(stops, viewport.horizon, tuple(poses))

    def disc(self, air: Atmosphere, hour: float) -> Pose:
        """Takes the exact hour, so that the disc glides between the atmosphere's steps."""
        orbit = Orbit.at(hour)
        opacity = air.orbit.presence * smoothstep(0.95, 0.1, air.thickness)
        return Pose(
            self._discs[orbit.is_sun], *self._place(orbit), tint(rgba(air.light.disc), opacity, step=2)
        )

    def _place(self, orbit: Orbit) -> Point:
        viewport = self._viewport
        low, high = viewport.horizon + 1.5 * viewport.unit, viewport.horizon * 0.2
        climb = 1 - abs(2 * orbit.progress - 1) ** 3.2
        return viewport.width * (0.14 + 0.72 * orbit.progress), low + (high - low) * climb
