"""Cruise, as the rest of the game sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scroller.modes.cruise.cover import paint_cover
from scroller.modes.cruise.goals import ACHIEVEMENTS, MISSIONS
from scroller.modes.interface import GameMode

if TYPE_CHECKING:
    from scroller.scene.things.kinds import ModeArt
    from scroller.sim.drivers import Driver
    from scroller.sim.rules import Rules, RulesWorld
    from scroller.sim.world import World
    from scroller.theme.theme import Theme


def _rules(world: RulesWorld, theme: Theme) -> Rules:
    from scroller.modes.cruise.rules import Cruise

    return Cruise(world, theme)


def _autopilot(world: World) -> Driver:
    from scroller.sim.autopilot import Autopilot

    return Autopilot(world)


def _art() -> ModeArt:
    from scroller.scene.things.kinds import ModeArt

    return ModeArt()


CRUISE = GameMode(
    name="cruise",
    blurb="No fuel, no clock, no way to lose.",
    cover=paint_cover,
    rules=_rules,
    autopilot=_autopilot,
    art=_art,
    hints=("gas", "brake", "next_theme", "pause"),
    can_end=False,
    has_score=False,
    has_ghosts=False,
    uses_upgrades=False,
    achievements=ACHIEVEMENTS,
    missions=MISSIONS,
)
