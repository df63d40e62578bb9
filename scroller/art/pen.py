"""Shapes added to one Cairo path, all wound the same way so that overlaps never cut holes."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise, starmap
from operator import mul
from typing import TypeAlias

import cairo

Point: TypeAlias = tuple[float, float]

_QUARTER_HANDLE = 0.5523  # the Bezier handle length that best fits a quarter circle


@lru_cache(maxsize=128)
def _bezier_weights(degree: int, steps: int) -> list[list[float]]:
    shares = [step / steps for step in range(steps + 1)]
    return [
        [math.comb(degree, n) * t**n * (1 - t) ** (degree - n) for n in range(degree + 1)] for t in shares
    ]


def curve(*controls: Point, steps: int = 8) -> list[Point]:
    """Points along a Bezier curve from the first control point to the last."""
    xs, ys = zip(*controls, strict=True)
    weights = _bezier_weights(len(controls) - 1, steps)
    return [(sum(map(mul, row, xs)), sum(map(mul, row, ys))) for row in weights]


class Pen:
    """Draws in metres with y up. Outlines may run either way round, but must not cross themselves."""

    def __init__(self, context: cairo.Context[cairo.Surface]) -> None:
        self.context = context
        self._mirrored = False

    @contextmanager
    def at(
        self, x: float, y: float, scale: float = 1, angle: float = 0, flip: bool = False
    ) -> Iterator[None]:
        """Draw around a new origin: scaled, turned anticlockwise in radians, mirrored left to right."""
        context, before = self.context, self.context.get_matrix()
        scale = max(scale, 1e-6)  # a zero scale would break the context for good
        context.translate(x, y)
        if angle:
            context.rotate(angle)
        context.scale(-scale if flip else scale, scale)
        self._mirrored ^= flip
        try:
            yield
        finally:
            self._mirrored ^= flip
            context.set_matrix(before)

    def polygon(self, points: Sequence[Point]) -> None:
        if len(points) < 3:
            return
        context = self.context
        context.new_sub_path()
        any(
            starmap(context.line_to, self._anticlockwise(points))
        )  # each call gives None, so this runs them all
        context.close_path()

    def rectangle(self, x: float, y: float, width: float, height: float) -> None:
        self.polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])

    def blob(self, points: Sequence[Point], roundness: float = 1) -> None:
        """A polygon with rounded corners: at `roundness` 1, no straight edge is left."""
        if len(points) < 3:
            return
        context, ring = self.context, self._anticlockwise(points)
        cut, handle = roundness / 2, roundness / 6
        context.new_sub_path()
        for index, (next_x, next_y) in enumerate(ring):
            (last_x, last_y), (x, y) = ring[index - 2], ring[index - 1]
            back_x, back_y, on_x, on_y = last_x - x, last_y - y, next_x - x, next_y - y
            context.line_to(x + back_x * cut, y + back_y * cut)
            first, second = (x + back_x * handle, y + back_y * handle), (x + on_x * handle, y + on_y * handle)
            context.curve_to(*first, *second, x + on_x * cut, y + on_y * cut)
        context.close_path()

    def circle(self, x: float, y: float, radius: float) -> None:
        self.ellipse(x, y, radius, radius)

    def ellipse(self, x: float, y: float, half_width: float, half_height: float, angle: float = 0) -> None:
        cos, sin = math.cos(angle), math.sin(angle)
        wide, high = abs(half_width), -abs(half_height) if self._mirrored else abs(half_height)
        ux, uy, vx, vy = wide * cos, wide * sin, -high * sin, high * cos
        context, k = self.context, _QUARTER_HANDLE
        context.move_to(x + ux, y + uy)
        for _ in range(4):
            context.curve_to(
                x + ux + k * vx, y + uy + k * vy, x + vx + k * ux, y + vy + k * uy, x + vx, y + vy
            )
            ux, uy, vx, vy = vx, vy, -ux, -uy
        context.close_path()

    def limb(
        self, points: Sequence[Point], width: float, tip: float | None = None, rounded: bool = True
    ) -> None:
        """A thick line through `points` that tapers from `width` to `tip`: a trunk, an arm, a cable."""
        if len(points) < 2:
            return
        tip = width if tip is None else tip
        last = len(points) - 1
        radii = [(width + (tip - width) * index / last) / 2 for index in range(last + 1)]
        # One convex piece a stretch: a single outline would cross itself at tight bends.
        joint: tuple[Point, Point] | None = None
        for index, ((x, y), (x2, y2)) in enumerate(pairwise(points)):
            length = math.hypot(x2 - x, y2 - y)
            if not length:
                continue
            nx, ny, near, far = (y - y2) / length, (x2 - x) / length, radii[index], radii[index + 1]
            left, right = (x + nx * near, y + ny * near), (x - nx * near, y - ny * near)
            if joint:
                self.polygon([(x, y), joint[0], left])
                self.polygon([(x, y), joint[1], right])
            joint = (x2 + nx * far, y2 + ny * far), (x2 - nx * far, y2 - ny * far)
            self.polygon([left, *joint, right])
        if rounded:
            self.circle(*points[0], radii[0])
            self.circle(*points[-1], radii[-1])

    def blade(self, root: Point, tip: Point, width: float, bend: float = 0) -> None:
        """A curved spike, such as grass. `bend` bows it to its left by that share of its length."""
        (x, y), (dx, dy) = root, (tip[0] - root[0], tip[1] - root[1])
        length = math.hypot(dx, dy)
        if not length:
            return
        half = abs(width) / length / (-2 if self._mirrored else 2)
        nx, ny = -dy * half, dx * half
        mid_x, mid_y = x + dx / 2 - dy * bend, y + dy / 2 + dx * bend
        context = self.context
        context.move_to(x - nx, y - ny)
        context.curve_to(mid_x - nx, mid_y - ny, mid_x - nx, mid_y - ny, *tip)
        context.curve_to(mid_x + nx, mid_y + ny, mid_x + nx, mid_y + ny, x + nx, y + ny)
        context.close_path()

    def _anticlockwise(self, points: Sequence[Point]) -> Sequence[Point]:
        """The outline, reversed if need be so that it runs anticlockwise after any mirroring."""
        # Measured from the first point, since products of far-off coordinates would drown the area.
        origin_x, origin_y = points[0]
        area = last_x = last_y = 0.0
        for x, y in points:
            x, y = x - origin_x, y - origin_y
            area += last_x * y - x * last_y
            last_x, last_y = x, y
        return points if (area > 0) != self._mirrored else points[::-1]
