"""Outlines, over a picture, the shapes that the physics sees."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import pymunk

from scroller.art.brush import Brush
from scroller.art.colour import rgba
from scroller.art.pen import Point
from scroller.render.drawlist import Command, Pose, Tint, tint
from scroller.render.sprites import Sprite, pack, sketch
from scroller.scene.camera import Camera
from scroller.sim.world import World

_PROFILE, _LAID, _CAR = tint(rgba("#ffffff")), tint(rgba("#30ff80")), tint(rgba("#ff40e0"))
_STROKE = 32
"""The length in pixels of the sprite that is stretched into each line."""


def outline_colliders(out: list[Command], world: World, camera: Camera) -> None:
    """The car's shapes, the road's as they are laid under it, and the line along which more will be."""

    def trace(points: Sequence[Point], colour: Tint, weight: float = 1.0) -> None:
        for (x, y), (x2, y2) in pairwise(camera.to_view(*point) for point in points):
            if length := math.hypot(x2 - x, y2 - y):
                out.append(
                    Pose(_stroke(), x, y, colour, math.atan2(y2 - y, x2 - x), length / _STROKE, weight)
                )

    first = math.floor(camera.left)
    across = range(first, first + math.ceil(camera.viewport.width / camera.scale) + 2)
    trace([(x, world.ground.floor(x)) for x in across], _PROFILE, 0.5)
    for shape in world.space.shapes:
        if (body := shape.body) is not None:
            colour = _LAID if body.body_type == pymunk.Body.STATIC else _CAR
            trace([body.local_to_world(point) for point in _outline(shape)], colour)


def _outline(shape: pymunk.Shape) -> Sequence[pymunk.Vec2d]:
    if isinstance(shape, pymunk.Circle):
        rim = pymunk.Vec2d(shape.radius, 0)
        return [shape.offset, *(shape.offset + rim.rotated(math.tau * step / 20) for step in range(21))]
    if isinstance(shape, pymunk.Segment):
        up = (shape.b - shape.a).perpendicular_normal() * shape.radius
        return [shape.a, shape.a + up, shape.b + up, shape.b]
    corners = shape.get_vertices() if isinstance(shape, pymunk.Poly) else []
    return corners + corners[:1]


@cache
def _stroke() -> Sprite:
    def bar(brush: Brush) -> None:
        brush.rectangle(0, -1, _STROKE, 2)
        brush.fill("#ffffff")

    return pack([sketch(bar, 1)])[0]
