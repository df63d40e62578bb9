"""The floor's colliders: a short ring of segments that is moved along under the car."""

from __future__ import annotations

import math

import pymunk

from scroller.art.pen import Point
from scroller.sim.car import FLOOR
from scroller.sim.physics import Part
from scroller.terrain.ground import Ground
from scroller.theme.features import FLOOR_STEP

RADIUS = 0.4
"""Of every segment of land. They are thick, so that nothing passes through between two solver steps."""
_SHARPEST = 0.5  # bounds how far a very sharp corner's point is moved


def inset(before: Point, corner: Point, after: Point) -> Point:
    """The point one `RADIUS` inside both edges at a corner. The solid is on the right of the way they run."""
    normals = []
    for (x, y), (next_x, next_y) in ((before, corner), (corner, after)):
        length = math.hypot(next_x - x, next_y - y) or 1.0
        normals.append(((next_y - y) / length, (x - next_x) / length))
    (first_x, first_y), (second_x, second_y) = normals
    reach = RADIUS / max(1 + first_x * second_x + first_y * second_y, _SHARPEST)
    return corner[0] + (first_x + second_x) * reach, corner[1] + (first_y + second_y) * reach


class FloorColliders:
    """Keeps the floor solid for `reach` metres to either side of a moving place."""

    def __init__(
        self,
        space: pymunk.Space,
        ground: Ground,
        x: float,
        reach: float,
        shape_filter: pymunk.ShapeFilter = FLOOR,
    ) -> None:
        self._space, self._ground = space, ground
        self._behind = math.ceil(reach / FLOOR_STEP)
        self._first = math.floor(x / FLOOR_STEP) - self._behind
        count = 2 * self._behind + 1
        # Segment n joins points n and n + 1, and must also know the one beyond each end.
        self._points = {n: self._point(n) for n in range(self._first - 1, self._first + count + 2)}
        body = pymunk.Body(body_type=pymunk.Body.STATIC)
        self._ring = [pymunk.Segment(body, (0, 0), (1, 0), RADIUS) for _ in range(count)]
        self._frictions = [math.nan] * count
        for number in range(self._first, self._first + count):
            self._lay(number)
        for segment in self._ring:
            segment.filter = shape_filter
        self.parts: tuple[Part, ...] = (body, *self._ring)
        space.add(*self.parts)

    def follow(self, x: float) -> None:
        first = math.floor(x / FLOOR_STEP) - self._behind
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
        x, ground = number * FLOOR_STEP, self._ground
        if feature := ground.feature_at(x):
            return inset(*[(place, feature.floor_at(place)) for place in (x - FLOOR_STEP, x, x + FLOOR_STEP)])
        slope = ground.slope(x)
        depth = RADIUS / math.hypot(1, slope)
        return x + slope * depth, ground.height(x) - depth

    def _lay(self, number: int) -> pymunk.Segment:
        index, points, x = number % len(self._ring), self._points, number * FLOOR_STEP
        segment = self._ring[index]
        segment.unsafe_set_endpoints(points[number], points[number + 1])
        segment.set_neighbors(points[number - 1], points[number + 2])
        friction = self._ground.terrain.grip
        if feature := self._ground.feature_at(x):
            friction *= math.prod(each.grip for each in feature.surfacings if each.left <= x < each.right)
        if friction != self._frictions[index]:
            segment.friction = self._frictions[index] = friction
        return segment
