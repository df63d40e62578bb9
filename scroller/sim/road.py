"""The ground's colliders: a short ring of segments that is moved along under the car."""

from __future__ import annotations

import math

import pymunk

from scroller.art.pen import Point
from scroller.sim.physics import Part
from scroller.terrain.ground import Ground

_LENGTH = 0.5
_RADIUS = 0.4  # thick, so that nothing passes through between two solver steps


class Road:
    """Keeps the ground solid for `reach` metres to either side of a moving place."""

    def __init__(
        self,
        space: pymunk.Space,
        ground: Ground,
        x: float,
        reach: float,
        shape_filter: pymunk.ShapeFilter | None = None,
    ) -> None:
        self._space, self._ground = space, ground
        self._behind = math.ceil(reach / _LENGTH)
        self._first = math.floor(x / _LENGTH) - self._behind
        count = 2 * self._behind + 1
        # Segment n joins points n and n + 1, and must also know the one beyond each end.
        self._points = {n: self._point(n) for n in range(self._first - 1, self._first + count + 2)}
        body = pymunk.Body(body_type=pymunk.Body.STATIC)
        self._ring = [pymunk.Segment(body, (0, 0), (1, 0), _RADIUS) for _ in range(count)]
        for number in range(self._first, self._first + count):
            self._lay(number).friction = ground.terrain.grip
        if shape_filter:
            for segment in self._ring:
                segment.filter = shape_filter
        self.parts: tuple[Part, ...] = (body, *self._ring)
        space.add(*self.parts)

    def follow(self, x: float) -> None:
        first = math.floor(x / _LENGTH) - self._behind
        while self._first < first:
            ahead = self._first + len(self._ring)
            del self._points[self._first - 1]
            self._points[ahead + 2] = self._point(ahead + 2)
            self._space.reindex_shape(self._lay(ahead))
            self._first += 1
        while self._first > first:
            self._first -= 1
            del self._points[self._first + len(self._ring) + 2]
            self._points[self._first - 1] = self._point(self._first - 1)
            self._space.reindex_shape(self._lay(self._first))

    def _point(self, number: int) -> Point:
        """A point one radius under the surface, so that the segments' tops are the drawn ground."""
        x = number * _LENGTH
        slope = self._ground.slope(x)
        depth = _RADIUS / math.hypot(1, slope)
        return x + slope * depth, self._ground.height(x) - depth

    def _lay(self, number: int) -> pymunk.Segment:
        segment, points = self._ring[number % len(self._ring)], self._points
        segment.unsafe_set_endpoints(points[number], points[number + 1])
        segment.set_neighbors(points[number - 1], points[number + 2])
        return segment
