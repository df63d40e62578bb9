"""The fixed colliders of a set piece: roofs, decks, stones and loops."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import pymunk

from scroller.art.pen import Point
from scroller.sim.car import TYRES_ONLY, Car
from scroller.sim.contacts import Material
from scroller.sim.floor import RADIUS, inset
from scroller.theme.features import Feature, LoopTrack

_PASSED_THROUGH = pymunk.ShapeFilter(categories=0, mask=0)
_SOLID = pymunk.ShapeFilter()
_STONE_FRICTION = 0.8
_LOOP_GRIP = 0.4  # with full grip, an engine alone would take a car round
_LOWER_PART = 0.45  # of a loop's height


def chain(body: pymunk.Body, points: Sequence[Point], friction: float) -> Iterator[pymunk.Segment]:
    """Segments whose surface runs through all but the first and last point, with the solid on its right."""
    inside = [inset(*corner) for corner in zip(points, points[1:], points[2:], strict=False)]
    for index in range(len(inside) - 1):
        segment = pymunk.Segment(body, inside[index], inside[index + 1], RADIUS)
        segment.set_neighbors(inside[max(index - 1, 0)], inside[min(index + 2, len(inside) - 1)])
        segment.friction = friction
        yield segment


class LoopGates:
    """A loop's track crosses itself, so only one of its two feet is solid at a time: the one being used."""

    def __init__(self, track: LoopTrack, car: Car) -> None:
        self._track, self._car = track, car
        self._left = min(x for x, _ in track.points) - car.reach - 1
        self._right = max(x for x, _ in track.points) + car.reach + 1
        self._floor = track.points[0][1]
        self._feet: tuple[list[pymunk.Segment], list[pymunk.Segment]] = [], []
        self._is_past = car.x > track.apex[0]

    def shapes(self, body: pymunk.Body, friction: float) -> Iterator[pymunk.Shape]:
        points, floor = self._track.points, self._floor
        extended = (points[0][0] - 1, floor), *points, (points[-1][0] + 1, floor)
        for index, segment in enumerate(chain(body, extended, friction * _LOOP_GRIP)):
            if points[index][1] - floor < _LOWER_PART * (self._track.apex[1] - floor):
                is_exit = index > len(points) / 2
                self._feet[is_exit].append(segment)
                segment.filter = _SOLID if is_exit == self._is_past else _PASSED_THROUGH
            yield segment

    def update(self) -> None:
        """They change over only while the car is clear of both: at the top, or outside the loop."""
        car, (apex_x, apex_y) = self._car, self._track.apex
        if not self._left < car.x < self._right:
            is_past = car.x > apex_x
        elif (self._floor + 2 * apex_y) / 3 < car.y < apex_y:
            is_past = car.x < apex_x  # upside down, it is moving backwards
        else:
            return
        if is_past != self._is_past:
            self._is_past = is_past
            for is_exit, segments in enumerate(self._feet):
                for segment in segments:
                    segment.filter = _SOLID if is_exit == is_past else _PASSED_THROUGH


def fixed_shapes(feature: Feature, body: pymunk.Body, friction: float) -> Iterator[pymunk.Shape]:
    """Those of its slabs and stones."""
    for slab in feature.slabs:
        corners = slab.outline
        for segment in chain(body, (corners[-1], *corners, *corners[:2]), friction):
            segment.collision_type = Material.ROOF if slab.kind == "roof" else Material.LAND
            yield segment
    for x, y, radius in feature.stones:
        stone = pymunk.Circle(body, radius, (x, y))
        stone.friction, stone.filter, stone.collision_type = _STONE_FRICTION, TYRES_ONLY, Material.STONE
        yield stone
