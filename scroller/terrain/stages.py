"""A theme's stages as the game uses them: numbered, with an id, a seed, medal times and a road."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from scroller.art.noise import key
from scroller.base.errors import ScrollerError
from scroller.terrain.generated_stages import declared_or_generated
from scroller.terrain.par import par_seconds
from scroller.terrain.stage_road import StageRoad, stage_road
from scroller.terrain.stakes import Stakes
from scroller.theme.installed import installed_names
from scroller.theme.theme import Theme

Medal: TypeAlias = Literal["bronze", "silver", "gold"]
STAGES_A_CUP = 3
_SEEDS = 1_000_000


class MedalTimes(NamedTuple):
    """The most seconds that earn each medal."""

    bronze: float
    silver: float
    gold: float

    def medal_for(self, seconds: float) -> Medal | None:
        if seconds <= self.gold:
            return "gold"
        if seconds <= self.silver:
            return "silver"
        return "bronze" if seconds <= self.bronze else None


_TIMES_OVER_PAR = MedalTimes(bronze=1.4, silver=1.17, gold=1.05)


@dataclass(frozen=True)
class ThemeStage:
    """Making one is cheap. Its road is laid out when it is first asked for."""

    theme: Theme = field(repr=False)
    number: int
    """From 1."""
    id: str
    name: str
    idea: str
    hour: float
    weather: str
    seed: int

    @property
    def cup(self) -> int:
        """The number of the cup that it is part of, from 1."""
        return (self.number - 1) // STAGES_A_CUP + 1

    @property
    def stakes(self) -> Stakes:
        """`Ground(theme, seed, stakes)` is its road."""
        return Stakes("stage", ceiling=1.0, stage=self.number)

    @property
    def road(self) -> StageRoad:
        return stage_road(self.theme, self.number, self.seed)

    @cached_property
    def medals(self) -> MedalTimes:
        if declared := declared_or_generated(self.theme)[self.number - 1].medals:
            return MedalTimes(*declared)
        par = par_seconds(self.theme, self.road)
        return MedalTimes(*(round(par * factor, 1) for factor in _TIMES_OVER_PAR))


@lru_cache(maxsize=64)
def stages_of(theme: Theme) -> tuple[ThemeStage, ...]:
    """Those that it declares, or else six generated ones."""
    prefix = installed_names.get(theme) or _hyphenated(theme.name)
    return tuple(
        ThemeStage(
            theme=theme,
            number=number,
            id=f"{prefix}-{number}",
            name=stage.name,
            idea=stage.idea,
            hour=stage.hour % 24,
            weather=stage.weather,
            seed=key(theme.name, stage.name) % _SEEDS if stage.seed is None else stage.seed,
        )
        for number, stage in enumerate(declared_or_generated(theme), 1)
    )


def cups_of(theme: Theme) -> tuple[tuple[ThemeStage, ...], ...]:
    """Its stages, three at a time. The last cup is shorter if they do not divide."""
    stages = stages_of(theme)
    return tuple(stages[first : first + STAGES_A_CUP] for first in range(0, len(stages), STAGES_A_CUP))


def stage_in(theme: Theme, wanted: str | int) -> ThemeStage:
    """One of this theme's stages, by its id, its number or its name, in any letter case."""
    stages, text = stages_of(theme), _hyphenated(str(wanted))
    for field_of in (lambda it: it.id, lambda it: str(it.number), lambda it: it.name):
        for stage in stages:
            if _hyphenated(field_of(stage)) == text:
                return stage
    known = ", ".join(f"{stage.id} ({stage.name})" for stage in stages)
    raise ScrollerError(f"The theme {theme.name!r} has no stage {wanted!r}.\nIts stages: {known}.")


def _hyphenated(text: str) -> str:
    return re.sub(r"[\s_-]+", "-", text.strip().casefold())
