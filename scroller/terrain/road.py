"""A road is either grown from a theme or read from a replay. What only looks at one takes both."""

from __future__ import annotations

from typing import TypeAlias

from scroller.terrain.ground import Ground
from scroller.terrain.stakes import Stakes
from scroller.terrain.survey import Survey
from scroller.theme.theme import Theme

Road: TypeAlias = Ground | Survey
RoadPlan: TypeAlias = Stakes | Survey
"""What it takes, besides a theme and a seed, to have the same road in another thread or process."""


def road_from(plan: RoadPlan, theme: Theme, seed: int) -> Road:
    return plan if isinstance(plan, Survey) else Ground(theme, seed, plan)
