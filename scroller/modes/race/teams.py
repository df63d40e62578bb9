"""The three rivals: what each is called, what it drives, and what it does wrong."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from scroller.base.maths import lerp
from scroller.sim.rivals import Rival
from scroller.sim.upgrades import UPGRADES, checked_levels, upgraded
from scroller.terrain.stages import MedalTimes
from scroller.theme.paints import with_paint
from scroller.theme.theme import Theme
from scroller.theme.vehicle import Vehicle


class Team(NamedTuple):
    name: str
    habit: str
    paint: str
    colour: str
    aims_for: Callable[[MedalTimes], float]
    """The time that it paces itself for. It knows nothing of the player."""
    errs_on: tuple[int, ...] = ()
    """The stages of each cup, from 1, on which it overdoes it. The quick two never share one."""
    brakes_late: bool = False
    """Whether it overdoes it by coming to a set piece far too fast."""
    flips: bool = False
    """Whether it does backflips, and overdoes it by trying one with too little time."""
    caution: float = 1.0
    """The share of a sign's speed that it dares."""
    is_bold: bool = True
    """Whether it takes high roads and knows a quick line."""


TEAMS = (
    Team(
        "Hotshot",
        "Brakes late",
        "Silver",
        "#ff7a8c",
        lambda medals: medals.silver,
        errs_on=(2,),
        brakes_late=True,
    ),
    Team(
        "Daredevil",
        "Shows off",
        "Lavender",
        "#c4a8ff",
        lambda medals: lerp(medals.silver, medals.bronze, 0.1),
        errs_on=(1, 3),
        flips=True,
    ),
    Team(
        "Tortoise",
        "Takes no risks",
        "Racing Green",
        "#7be0a4",
        lambda medals: medals.bronze * 1.12,
        caution=0.85,
        is_bold=False,
    ),
)
"""Quickest first."""


def _keeping_up(vehicle: Vehicle, top_speed: float) -> Vehicle:
    """With the fewest upgrades that bring it to this speed, for which the theme's jumps are sized."""
    levels = range(len(UPGRADES["engine"].prices) + 1)
    tuned = [upgraded(vehicle, checked_levels(level)) for level in levels]
    return next((each for each in tuned if each.top_speed >= top_speed), tuned[-1])


@lru_cache(maxsize=16)
def rivals_of(theme: Theme) -> tuple[Rival, ...]:
    """One for each of `TEAMS`. They come from the theme alone, so what else is installed changes nothing."""
    vehicles = theme.rival_vehicles or sorted(theme.vehicles, key=lambda vehicle: -vehicle.top_speed)
    return tuple(
        Rival(
            team.name,
            with_paint(_keeping_up(vehicle, theme.vehicle.top_speed), team.paint),
            team.colour,
            team.habit,
        )
        for team, vehicle in zip(TEAMS, cycle(vehicles))
    )
