"""The headlights: a beam that stops at what it meets, and the pool of light where it lands."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

import cairo
import numpy as np

from scroller.art.brush import Brush
from scroller.art.colour import rgba
from scroller.art.pen import Point
from scroller.base.maths import clamp, smoothstep
from scroller.render.drawlist import Clipped, Command, Pose, tint
from scroller.render.sprites import Sprite, halo, is_outlining, pack, sketch
from scroller.scene.camera import Camera
from scroller.scene.car import on_chassis
from scroller.scene.pieces.rays import Hit
from scroller.sim.state import State
from scroller.theme.livery import Livery
from scroller.theme.page import Profile

REACH = 11.0
_SPREAD = 0.21
"""Half the beam's width, as a slope."""
_DIP = 0.095
"""Radians by which it is aimed at the road."""
_SAMPLES = 11
_POOL_DEPTH = 1.0
_POOL_METRES = 3.0
_RAYS, _RAYS_A_POOL = 17, 3


def _beam_figure(brush: Brush) -> None:
    """`_beam` as a chain of ever larger soft ellipses, since vector formats have no conical gradient."""
    for link in range(10):
        middle = 0.57 * REACH / 1.45**link
        peak = 0.58 * (1 - middle / REACH) ** 1.3
        with brush.at(middle, 0):
            brush.context.scale(0.75 * middle, 1.15 * _SPREAD * (middle + 0.3))
            brush.circle(0, 0, 1)
            brush.fill_radial((0, 0), 1, *((1, 1, 1, peak * (1 - (step / 8) ** 2) ** 2) for step in range(9)))


def _beam(unit: float) -> Sprite:
    if is_outlining():
        return pack([sketch(_beam_figure, unit)])[0]
    width, half = math.ceil(REACH * unit), math.ceil(REACH * _SPREAD * unit)
    along = (np.arange(width, dtype=np.float32) + 0.5) / width
    off_axis = np.arange(-half, half, dtype=np.float32)[:, None] / half / (along * 0.96 + 0.025)
    strength = np.maximum(1 - off_axis**2, 0) ** 2 * (1 - along) ** 1.3 * np.minimum(along * 60, 1)
    pixels = (strength * 255).astype(np.uint32) * np.uint32(0x01010101)
    sheet = cairo.ImageSurface.create_for_data(pixels.data, cairo.FORMAT_ARGB32, width, 2 * half)
    return Sprite.whole(sheet, 0, half)


def cast(lamp: Point, aim: float, ground: Profile) -> tuple[list[Point], list[Point], list[float]]:
    """The outline of the air that the beam reaches, points on the ground ahead, and the light on each."""
    x, y = lamp
    facing = math.copysign(1, math.cos(aim))
    # Slopes are measured on the side that the lamp faces. `shadow` is that of the highest crest so far.
    middle = math.atan2(math.sin(aim), abs(math.cos(aim)))
    shadow, top = (math.tan(clamp(middle + side, -1.5, 1.5)) for side in (-_SPREAD, _SPREAD))
    outline, road, light = [lamp], [(x, ground(x))], [0.0]
    for step in range(1, _SAMPLES + 1):
        run = REACH * step / _SAMPLES
        road.append((x + facing * run, ground(x + facing * run)))
        slope = (road[-1][1] - y) / run
        light.append(max(min(slope, top) - shadow, 0) * (1 - step / (_SAMPLES + 1)))
        shadow = max(shadow, slope)
        outline.append((x + facing * run, y + run * shadow))
    outline.append((x + facing * REACH, y + REACH * max(top, shadow)))
    return outline, road, light


class Headlights:
    def __init__(self, livery: Livery, unit: float) -> None:
        self._livery, self._unit, self._beam = livery, unit, _beam(unit)
        (self._pool,) = pack([sketch(halo, _POOL_METRES * unit / 2)])

    def draw(
        self, out: list[Command], state: State, ground: Profile, camera: Camera, strength: float
    ) -> None:
        lamp, aim = on_chassis(state, self._livery.headlamp), state.angle - _DIP
        strength *= smoothstep(0.3, 0.55, abs(math.cos(aim)))
        outline, road, light = cast(lamp, aim, ground)
        if not strength or road[0][1] > lamp[1]:
            return
        to_view, zoom, colour = camera.to_view, camera.scale / self._unit, rgba(self._livery.beam)
        out.append(self._beam_within(outline, aim, camera, strength))
        if not (total := sum(light)):
            return
        # The pool sits at the light's centre of weight, so it glides as the car pitches.
        x = sum(point[0] * share for point, share in zip(road, light, strict=True)) / total
        half = min(1.5 + 0.65 * abs(x - lamp[0]), abs(x - lamp[0]) + 0.2, REACH + 0.5 - abs(x - lamp[0]))
        tilt = math.atan2(ground(x - 1.5) - ground(x + 1.5), 3)
        glow = tint(colour, strength * min(total * 4.5, 0.9), step=8)
        size = 2 * zoom / _POOL_METRES
        pool = Pose(self._pool, *to_view(x, ground(x)), glow, tilt, half * size, _POOL_DEPTH * size)
        below = (x, min(height for _, height in road) - 3 * REACH)
        out.append(Clipped(pool, [to_view(*point) for point in (below, *road)]))

    def draw_by_rays(
        self,
        out: list[Command],
        state: State,
        trace: Callable[[Point, Sequence[float]], list[Hit]],
        camera: Camera,
        strength: float,
    ) -> None:
        """Draw them among a set piece's solids, where the ground is no longer one height for each x."""
        (x, y), aim = on_chassis(state, self._livery.headlamp), state.angle - _DIP
        aims = [aim + _SPREAD * (2 * ray / (_RAYS - 1) - 1) for ray in range(_RAYS)]
        hits = trace((x, y), aims)
        ends = [
            (x + hit.distance * math.cos(ray), y + hit.distance * math.sin(ray))
            for ray, hit in zip(aims, hits, strict=True)
        ]
        out.append(self._beam_within([(x, y), *ends], aim, camera, strength))
        colour, size = rgba(self._livery.beam), 2 * camera.scale / self._unit / _POOL_METRES
        for (x, y), (distance, tilt) in list(zip(ends, hits, strict=True))[::_RAYS_A_POOL]:
            glow = tint(colour, strength * 0.55 * math.sqrt(1 - distance / REACH), step=16)
            if glow[3]:
                half = min(0.6 + 0.3 * distance, distance + 0.2)
                pool = Pose(self._pool, *camera.to_view(x, y), glow, -tilt, half * size, 0.8 * size)
                run, rise = half * math.cos(tilt), half * math.sin(tilt)
                solid = (x + 3 * rise, y - 3 * run), (x - run, y - rise), (x + run, y + rise)
                out.append(Clipped(pool, [camera.to_view(*point) for point in solid]))

    def _beam_within(self, outline: Sequence[Point], aim: float, camera: Camera, strength: float) -> Clipped:
        """The outline begins at the lamp."""
        points, zoom = [camera.to_view(*point) for point in outline], camera.scale / self._unit
        colour = tint(rgba(self._livery.beam), strength * 0.45, step=4)
        return Clipped(Pose(self._beam, *points[0], colour, -aim, zoom, zoom), points)
