"""Finds where rays of light meet a set piece: its floor, roofs, decks, loops and planks."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from scroller.art.pen import Point
from scroller.scene.pieces.per_feature import PerFeature
from scroller.sim.state import State
from scroller.terrain.road import Road
from scroller.theme.features import FLOOR_STEP, Feature, LoopTrack

_Edges: TypeAlias = NDArray[np.float64]
"""Rows of x, y, run and rise. The solid is on each edge's right, and only its left face stops light."""


class Hit(NamedTuple):
    distance: float
    """The ray's whole reach, if it met nothing."""
    tilt: float
    """The direction of the surface that it met, in radians anticlockwise. A level floor's is 0."""


def _edges(points: Sequence[Point]) -> _Edges:
    corners = np.array(points)
    return np.hstack((corners[:-1], corners[1:] - corners[:-1]))


def _half_in_use(loop: LoopTrack, state: State) -> Sequence[Point]:
    """A loop's track crosses itself, and a car on its way out passes through the foot that it came in by."""
    pitch = math.sin(state.angle)
    is_leaving = pitch < (0.1 if state.x > loop.apex[0] else -0.2)
    return loop.points[len(loop.points) // 2 :] if is_leaving else loop.points


class RayCaster:
    def __init__(self, road: Road, reach: float) -> None:
        self._road, self._reach = road, reach
        self._fixed = PerFeature(self._fixed_edges)

    def piece_in_reach(self, features: Sequence[Feature], x: float) -> Feature | None:
        return next(
            (it for it in features if it.hazard[0] - self._reach < x < it.hazard[1] + self._reach), None
        )

    def cast(self, feature: Feature, state: State, origin: Point, aims: Sequence[float]) -> list[Hit]:
        """Follow a ray at each of these angles. The state gives the planks' places."""
        fixed, reach = self._fixed(feature), self._reach
        parts = [fixed[np.abs(fixed[:, 0] - origin[0]) < reach + 3]]
        parts += [_edges(_half_in_use(loop, state)) for loop in feature.loops]
        kinds = {part.kind for part in feature.moving_parts}
        for thing in state.things if kinds else ():
            if thing.kind in kinds and abs(thing.x - origin[0]) + abs(thing.angle) + abs(thing.size) < 100:
                run, rise = thing.size * math.cos(thing.angle), thing.size * math.sin(thing.angle)
                parts.append(np.array([(thing.x - run, thing.y - rise, 2 * run, 2 * rise)]))
        x, y, runs, rises = np.concatenate(parts).T
        x, y = x - origin[0], y - origin[1]
        cos, sin = np.cos(aims)[:, None], np.sin(aims)[:, None]
        # Solves origin + distance * ray = start + along * edge, by crossing it with the edge and the ray.
        facing = cos * rises - sin * runs
        with np.errstate(divide="ignore", invalid="ignore"):
            distances, along = (x * rises - y * runs) / facing, (x * sin - y * cos) / facing
        distances = np.where((facing > 0) & (distances > 0) & (along >= 0) & (along <= 1), distances, reach)
        return [
            Hit(min(float(row[nearest]), reach), math.atan2(rises[nearest], runs[nearest]))
            for row, nearest in zip(distances, distances.argmin(axis=1), strict=True)
        ]

    def _fixed_edges(self, feature: Feature) -> _Edges:
        start, end = feature.hazard[0] - 2 * self._reach, feature.hazard[1] + 2 * self._reach
        steps = range(math.floor(start / FLOOR_STEP), math.ceil(end / FLOOR_STEP) + 1)
        lines: list[Sequence[Point]] = [
            [(step * FLOOR_STEP, self._road.floor(step * FLOOR_STEP)) for step in steps]
        ]
        lines += [(*slab.outline, slab.outline[0]) for slab in feature.slabs]
        return np.concatenate([_edges(line) for line in lines])
