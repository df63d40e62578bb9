"""What must hold of a stored set piece before a theme's providers or the camera see it."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import pairwise

from scroller.replay.table import require
from scroller.theme.features import Feature, Pace, Pit, Surfacing, Water

_LONGEST_NAME = 100
_MOST_SHAPES = 32
"""Of slabs, and of loops."""
_MOST_PARTS = 512
"""Of any other kind, and of points in one outline."""
_FARTHEST_ALONG = 128.0
"""Metres beyond its ends that a piece's parts may reach."""
_FARTHEST_UP = 80.0
"""Metres above or below its start."""
_LARGEST_STONE = 16.0
_LONGEST_HALF_PLANK = 128.0
_LARGEST_FACTOR = 1000.0
"""For speeds, times and multipliers."""


def check_piece(piece: Feature) -> None:
    """Raises `Damage`. Every number is compared with a bound, which a NaN never passes."""
    for name in (piece.kind, piece.name):
        require(0 < len(name) <= _LONGEST_NAME and name.isprintable(), "a set piece's name is not valid")
    _check_counts(piece)
    _check_places(piece)
    _check_order(piece)
    _check_sizes(piece)


def _spans(piece: Feature) -> list[Water | Surfacing | Pit | Pace]:
    return [*piece.waters, *piece.surfacings, *piece.pits, *piece.paces]


def _edges(piece: Feature) -> list[tuple[tuple[float, float], ...]]:
    return [edge for slab in piece.slabs for edge in (slab.top, slab.underside)]


def _all_within(numbers: Iterable[float], least: float, most: float) -> bool:
    return all(least <= number <= most for number in numbers)


def _check_counts(piece: Feature) -> None:
    lists = _spans(piece), piece.stones, piece.moving_parts, piece.prizes
    require(
        max(len(piece.slabs), len(piece.loops)) <= _MOST_SHAPES and max(map(len, lists)) <= _MOST_PARTS,
        "a set piece has too many parts",
    )
    outlines = [*_edges(piece), *(loop.points for loop in piece.loops)]
    require(_all_within(map(len, outlines), 2, _MOST_PARTS), "a set piece's outline has a wrong length")


def _check_places(piece: Feature) -> None:
    points = [point for edge in _edges(piece) for point in edge]
    points += [point for loop in piece.loops for point in loop.points]
    points += [(part.x, part.y) for part in piece.moving_parts]
    points += [(stone.x, stone.y) for stone in piece.stones]
    points += [(prize.x, prize.y) for prize in piece.prizes]
    places = [x for x, _ in points] + [x for span in _spans(piece) for x in (span.left, span.right)]
    heights = [y for _, y in points] + [water.level for water in piece.waters]
    heights += [pit.level for pit in piece.pits]
    heights += min(piece.floor), max(piece.line)
    level = piece.floor[0]
    require(
        math.isfinite(piece.left)
        and _all_within([*places, *piece.hazard], piece.left - _FARTHEST_ALONG, piece.right + _FARTHEST_ALONG)
        and _all_within(heights, level - _FARTHEST_UP, level + _FARTHEST_UP),
        "a set piece's part is out of its place",
    )


def _check_order(piece: Feature) -> None:
    """Whatever draws a piece divides by these widths and steps."""
    widths = [after[0] - before[0] for edge in _edges(piece) for before, after in pairwise(edge)]
    widths += [math.dist(*step) for loop in piece.loops for step in pairwise(loop.points)]
    widths += [span.right - span.left for span in _spans(piece) if not isinstance(span, Pace)]
    require(
        _all_within(widths, 1e-4, math.inf)
        and piece.hazard[0] <= piece.hazard[1]
        and all(pace.left <= pace.right and pace.slowest < pace.fastest for pace in piece.paces),
        "a set piece's parts are out of order",
    )


def _check_sizes(piece: Feature) -> None:
    factors = [water.thickness for water in piece.waters] + [part.holds for part in piece.moving_parts]
    factors += [number for each in piece.surfacings for number in (each.grip, each.bounce)]
    for pace in piece.paces:
        factors += pace.slowest, pace.clearance, pace.stone_height
        if pace.fastest != math.inf:
            factors.append(pace.fastest)
    require(
        0 <= piece.hardness <= 1
        and _all_within(factors, 0, _LARGEST_FACTOR)
        and _all_within((stone.radius for stone in piece.stones), 0.001, _LARGEST_STONE)
        and _all_within((part.half_length for part in piece.moving_parts), 0.001, _LONGEST_HALF_PLANK)
        and _all_within((part.angle for part in piece.moving_parts), -math.pi, math.pi),
        "a set piece's size is out of range",
    )
