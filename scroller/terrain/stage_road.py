"""Lays out a stage: a level start, its set pieces with rolling land between, checkpoints and a finish."""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from scroller.art.noise import dice
from scroller.base.maths import clamp, lerp, smoothstep
from scroller.terrain.generated_stages import declared_or_generated
from scroller.terrain.link import LEVEL_MARGIN, Link
from scroller.terrain.planner import built_site
from scroller.theme.features import Feature
from scroller.theme.site import END_STEP
from scroller.theme.stage import Stage
from scroller.theme.terrain import Terrain
from scroller.theme.theme import Theme

_GRID_BEHIND, _GRID_AHEAD = 40.0, 20.0  # metres of level road about the start
_BEFORE_FINISH, _AFTER_FINISH = 10.0, 90.0  # and about the finish, to stop in
_CHECKPOINT_ROOM = 4.0  # and to each side of a checkpoint on plain road
_LONGEST_SECTOR = 260.0  # of plain road with no checkpoint
_SHORTEST_SECTOR = 100.0
_LINK_STEEPNESS = 0.14  # at which the land between two pieces makes up for what they rise or fall
_SHORT_LINK = 70.0  # one shorter than this makes up less, or it would be a kicker
_CALM_AFTER, _CALM_BEFORE = 10.0, 25.0  # less than on the endless road, since a stage's links are short
_HILL_SECONDS = 3.0  # at top speed: the longest that a hill between two pieces takes
_RUN_UP_SECONDS = 5.5  # at top speed: the road that a standing car needs to come close to that speed
_OUTSIDE_HILLS = 0.15  # the share of the hills' height that is left before the start and in the run-out
_OUTSIDE_FADE = 150.0


class _Stretch(NamedTuple):
    """A set piece or some level road: a part that the hills leave alone."""

    left: float
    right: float
    left_level: float
    right_level: float


class StageRoad:
    """Places are metres along the road. It does not change once made, so any thread may read it."""

    def __init__(self, theme: Theme, stage: Stage, seed: int) -> None:
        self.hills = stage.hills
        self.terrain = _with_short_hills(theme) if stage.legs else theme.terrain
        """What the land between its pieces is grown from."""
        self.start = stage.at // END_STEP * END_STEP
        """Where the cars stand."""
        self._top_speed = theme.vehicle.top_speed
        sites = [
            built_site(
                leg.piece, leg.hardness, dice(seed, "leg", turn), self._top_speed, theme.terrain.gravity
            )
            for turn, leg in enumerate(stage.legs)
        ]
        places, x, level = [], self.start + _GRID_AHEAD + _plain_length(stage.lead_in), 0.0
        for leg, site in zip(stage.legs, sites, strict=True):
            places.append((x, level))
            plain = _plain_length(leg.then)
            x += site.x + plain
            level += site.y
            run = plain - 2 * LEVEL_MARGIN
            most = run * _LINK_STEEPNESS * min(run / _SHORT_LINK, 1)
            level -= clamp(level, -most, most)
        levels = [
            0.0,
            level,
            *(y + end for (_, y), site in zip(places, sites, strict=True) for end in (0, site.y)),
        ]
        lift = -(min(levels) + max(levels)) / 2  # the scenery is drawn for a road that keeps near 0

        self.features: tuple[Feature, ...] = tuple(
            site.placed(leg.piece.kind, leg.piece.name or leg.piece.kind, left, lift + y)
            for leg, site, (left, y) in zip(stage.legs, sites, places, strict=True)
        )
        self.finish = x + _BEFORE_FINISH
        stretches = [
            _Stretch(self.start - _GRID_BEHIND, self.start + _GRID_AHEAD, lift, lift),
            *(_Stretch(each.left, each.right, each.floor[0], each.floor[-1]) for each in self.features),
            _Stretch(x, self.finish + _AFTER_FINISH, lift + level, lift + level),
        ]
        rests = [rest for behind, ahead in pairwise(stretches) for rest in _rests_between(behind, ahead)]
        self._stretches = sorted(stretches + rests)
        level_places = [each.right for each in self.features] + [
            each.left + _CHECKPOINT_ROOM for each in rests
        ]
        self.checkpoints = self._checkpoints_among(sorted(level_places))
        """In order, without the start and the finish. A car set down at one can reach the speeds ahead."""

    @property
    def length(self) -> float:
        return self.finish - self.start

    def height(self, x: float, relief: Callable[[float], float]) -> float:
        """The land's height outside the set pieces, given that of the theme's hills."""
        index = bisect(self._stretches, x, key=lambda each: each.right)
        if index == len(self._stretches):
            last = self._stretches[-1]
            return last.right_level + _faint_hills(x, last.right, relief)
        ahead = self._stretches[index]
        if x >= ahead.left:
            return ahead.left_level if x - ahead.left < ahead.right - x else ahead.right_level
        if not index:
            return ahead.left_level + _faint_hills(x, ahead.left, relief)
        behind = self._stretches[index - 1]
        link = Link(
            behind.right + LEVEL_MARGIN,
            ahead.left - LEVEL_MARGIN,
            behind.right_level,
            ahead.left_level,
            _CALM_AFTER,
            _CALM_BEFORE,
        )
        if not link.left < x < link.right:
            return behind.right_level if x <= link.left else ahead.left_level
        # Hills are measured from the line between the link's ends, so that they roll whatever its level.
        chord = lerp(relief(link.left), relief(link.right), (x - link.left) / (link.right - link.left))
        return link.height(x, link.level(x) + relief(x) - chord)

    def _checkpoints_among(self, places: list[float]) -> tuple[float, ...]:
        chosen = [self.start]
        for x in places:
            if min(x - chosen[-1], self.finish - x) >= _SHORTEST_SECTOR and self._has_run_up(x):
                chosen.append(x)
        return tuple(chosen[1:])

    def _has_run_up(self, x: float) -> bool:
        paces = [pace for each in self.features if each.left >= x for pace in each.paces if not pace.daring]
        return all(
            pace.left - x >= _RUN_UP_SECONDS * self._top_speed * (pace.slowest / self._top_speed) ** 3
            for pace in paces
        )


@lru_cache(maxsize=32)
def stage_road(theme: Theme, number: int, seed: int) -> StageRoad:
    """The road of the stage with this number. Numbers wrap, for a replay that is shown in another theme."""
    stages = declared_or_generated(theme)
    return StageRoad(theme, stages[(number - 1) % len(stages)], seed)


def _with_short_hills(theme: Theme) -> Terrain:
    """The theme's terrain, with hills of the same shape that are small enough to fit between pieces."""
    terrain = theme.terrain
    length = clamp(_HILL_SECONDS * theme.vehicle.top_speed, min(40, terrain.hill_length), terrain.hill_length)
    return replace(
        terrain, hill_length=length, hill_height=terrain.hill_height * length / terrain.hill_length
    )


def _plain_length(metres: float) -> float:
    return max(metres // END_STEP * END_STEP, 2 * LEVEL_MARGIN)


def _rests_between(behind: _Stretch, ahead: _Stretch) -> list[_Stretch]:
    """Level places for checkpoints, where the plain road between two stretches is long."""
    count = math.ceil((ahead.left - behind.right) / _LONGEST_SECTOR)
    rests = []
    for share in (part / count for part in range(1, count)):
        x = lerp(behind.right, ahead.left, share) // END_STEP * END_STEP
        level = lerp(behind.right_level, ahead.left_level, share)
        rests.append(_Stretch(x - _CHECKPOINT_ROOM, x + _CHECKPOINT_ROOM, level, level))
    return rests


def _faint_hills(x: float, edge: float, relief: Callable[[float], float]) -> float:
    return _OUTSIDE_HILLS * smoothstep(0, _OUTSIDE_FADE, abs(x - edge)) * relief(x)
