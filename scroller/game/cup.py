"""A cup under way: a few stages in a row, on points."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from scroller.sim.rivals import Standing
from scroller.terrain.stages import ThemeStage

POINTS = (10, 7, 5, 3)
"""For each place on a stage."""
RETRY_POINTS = 2
"""What it costs to drive a stage of a cup again."""
_NAMES = ("Rookie Cup", "Champion Cup", "Master Cup", "Legend Cup")


def cup_name(number: int) -> str:
    return _NAMES[number - 1]


class CupRow(NamedTuple):
    """One car's line in a cup's table."""

    standing: Standing
    """How it did on the latest stage."""
    gained: int
    """The points that it won there."""
    points: int


class Cup:
    def __init__(self, stages: Sequence[ThemeStage]) -> None:
        self.stages = stages
        self.number = stages[0].cup
        self.name = cup_name(self.number)
        self.retries = 0
        self.is_awarded = False
        self._results: dict[ThemeStage, Sequence[Standing]] = {}

    @property
    def next_stage(self) -> ThemeStage | None:
        """The first that has not been finished."""
        return next((stage for stage in self.stages if stage not in self._results), None)

    @property
    def place(self) -> int:
        """The player's, once a stage has been finished."""
        return next(place for place, row in enumerate(self.table(), 1) if row.standing.is_player)

    def score(self, stage: ThemeStage, standings: Sequence[Standing]) -> None:
        """Take in a finished stage. `standings` has the winner first."""
        self._results[stage] = standings

    def retry(self, stage: ThemeStage) -> None:
        """Give up whatever was won on this stage, and pay for another try."""
        self._results.pop(stage, None)
        self.retries += 1

    def table(self) -> list[CupRow]:
        """The leader first. A tie goes to the better place on the latest stage."""
        stages = [_points_by_name(standings) for standings in self._results.values()]
        rows = []
        for standing in next(reversed(self._results.values()), ()):
            won = sum(points[standing.name] for points in stages)
            paid = self.retries * RETRY_POINTS if standing.is_player else 0
            rows.append(CupRow(standing, stages[-1][standing.name], max(won - paid, 0)))
        return sorted(rows, key=lambda row: -row.points)


def _points_by_name(standings: Sequence[Standing]) -> dict[str, int]:
    return {
        standing.name: 0 if standing.seconds is None else points
        for standing, points in zip(standings, POINTS, strict=False)
    }
