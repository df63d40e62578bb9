"""Where a set piece's speed signs stand, and what they say."""

from __future__ import annotations

import math
from typing import Literal, NamedTuple

from scroller.sim.tolerances import fastest_for
from scroller.terrain.road import Road
from scroller.theme.features import SIGN_LEAD, Feature, Pace
from scroller.theme.vehicle import SPEED_LIMIT, Vehicle

_KM_AN_HOUR = 3.6
_SHARED_POST = 12.0
"""Paces that start within this many metres have their boards on one post."""
_LARGEST_NUMBER = 995


class Board(NamedTuple):
    """Speeds in km/h. None means no limit."""

    least: int | None
    most: int | None
    way: Literal["high", "low"] | None = None
    """At a fork, the road that it is for."""


class Signpost(NamedTuple):
    x: float
    y: float
    boards: tuple[Board, ...]
    """From the bottom up."""
    is_marker: bool = False
    """Whether it is the small one that repeats them, at the place where its speeds begin to count."""


def board_for(pace: Pace, vehicle: Vehicle) -> Board:
    """Rounded inwards, so that it is safe to obey: to fives, unless no speed could then obey it."""
    fastest = fastest_for(pace, vehicle)
    for step in (5, 1):
        least = math.ceil(min(pace.slowest * _KM_AN_HOUR, _LARGEST_NUMBER) / step) * step
        most = math.floor(min(fastest * _KM_AN_HOUR, _LARGEST_NUMBER) / step) * step
        if least < most and least <= vehicle.top_speed * _KM_AN_HOUR:
            break
    return Board(least if least > 0 else None, max(most, 1) if fastest < SPEED_LIMIT else None)


def signposts(feature: Feature, road: Road, vehicle: Vehicle) -> list[Signpost]:
    groups: list[list[tuple[Pace, Board]]] = []
    for pace in feature.paces:
        board = board_for(pace, vehicle)
        if not (board.least or board.most):
            continue
        if not groups or pace.left - groups[-1][0][0].left > _SHARED_POST:
            groups.append([])
        groups[-1].append((pace, board))
    posts = []
    for group in groups:
        start = group[0][0].left
        is_fork = any(pace.daring for pace, _ in group)
        boards = tuple(
            board._replace(way="high" if pace.daring else "low") if is_fork else board
            for pace, board in sorted(group, key=lambda pair: pair[0].daring)
        )
        x = _clear_of_hazards(start - SIGN_LEAD, feature, road)
        posts.append(Signpost(x, road.floor(x), boards))
        if feature.floor_at(start) > feature.brim_at(start) - 0.1:
            posts.append(Signpost(start, feature.floor_at(start), boards, is_marker=True))
    return posts


def _clear_of_hazards(x: float, own: Feature, road: Road) -> float:
    """A sign moves back out of its own piece's hazard, and on out of an earlier piece's."""
    feature = road.feature_at(x)
    if feature and feature.hazard[0] < x < feature.hazard[1]:
        return feature.hazard[0] if feature.left == own.left else feature.hazard[1]
    return x
