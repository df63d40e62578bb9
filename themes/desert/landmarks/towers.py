"""Sheer blocks of sandstone, fluted and cracked."""

from __future__ import annotations

from random import Random

from scroller.art import Pen, Point, lerp

WEST, EAST = -1, 1


def _ledged(rng: Random, foot: Point, top: Point, steps: int, jog: float) -> list[Point]:
    """A line up a cliff that steps sideways now and then, as rock does between its beds."""
    points, offset = [foot], 0.0
    for step in range(steps):
        share = (step + rng.uniform(0.3, 0.9)) / (steps + 0.2)
        x, y = lerp(foot[0], top[0], share), lerp(foot[1], top[1], share)
        points.append((x + offset, y))
        offset = rng.uniform(-jog, jog)
        points.append((x + offset, y + abs(top[1] - foot[1]) * 0.025))
    return [*points, top]


class Tower:
    """One sheer block, from a needle to a whole mesa."""

    def __init__(self, rng: Random, left: float, right: float, foot: float, top: float) -> None:
        width, rise = right - left, top - foot
        batter = min(rise * 0.07, width * 0.26)
        jog = min(width * 0.07, 0.06)
        self.left, self.right = left, right
        self._walls = {
            WEST: _ledged(rng, (left, foot - 0.1), (left + batter, top - 0.07), 3, jog),
            EAST: _ledged(rng, (right, foot - 0.1), (right - batter, top - 0.07), 3, jog),
        }
        notches = int(width / 0.45) + 1
        self._rim: list[Point] = []
        for notch in range(notches):
            level = top + rng.choice((0, 0, 0, 0.04, -0.05))
            for share in (notch + 0.15, notch + 0.85):
                self._rim.append((lerp(left + batter, right - batter, share / notches), level))
        self.corners = {
            WEST: left + width * rng.uniform(0.2, 0.3),
            EAST: right - width * rng.uniform(0.3, 0.45),
        }
        self._faces: dict[int, list[list[Point]]] = {}
        for side, wall in self._walls.items():
            corner = self.corners[side]
            edge = _ledged(
                rng, (corner, foot - 0.1), (corner - side * batter * 0.3, top + 0.05), 3, jog * 2.2
            )
            # On a needle, the leaning wall would otherwise cut across the edge.
            limit = min(side * x for x, _ in wall) - width * 0.04
            edge = [(side * min(side * x, limit), y) for x, y in edge]
            self._faces[side] = [[*edge, (wall[-1][0], top + 0.05), *reversed(wall)]]
            for _ in range(int(width * 0.9)):
                x = rng.uniform(*self.corners.values())
                height = foot + rise * rng.uniform(0.45, 1)
                self._faces[side].append(
                    self._flute(rng, x, foot - 0.1, height, side * rng.uniform(0.08, 0.26))
                )
        self._cracks = [
            self._flute(
                rng, rng.uniform(left, right), top, top - rise * rng.uniform(0.4, 1), rng.uniform(0.04, 0.13)
            )
            for _ in range(int(width * 2.4))
        ]

    @staticmethod
    def _flute(rng: Random, x: float, start: float, end: float, width: float) -> list[Point]:
        knee = lerp(start, end, rng.uniform(0.45, 0.8))
        ledge = lerp(knee, end, 0.12)
        return [(x, start), (x + width, start), (x + width * 0.8, knee), (x + width * 0.4, ledge), (x, end)]

    def body(self, pen: Pen) -> None:
        pen.polygon([*self._walls[WEST], *self._rim, *reversed(self._walls[EAST])])

    def face(self, pen: Pen, side: int) -> None:
        for facet in self._faces[side]:
            pen.polygon(facet)

    def cracks(self, pen: Pen) -> None:
        for crack in self._cracks:
            pen.polygon(crack)
