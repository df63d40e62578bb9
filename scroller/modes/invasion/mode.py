"""Invasion, as the rest of the game sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scroller.modes.interface import COINS, DISTANCE, SCORE, GameMode
from scroller.modes.invasion.cover import paint_cover
from scroller.modes.invasion.goals import ACHIEVEMENTS, COUNTED, MISSIONS
from scroller.modes.invasion.pieces import STAKES

if TYPE_CHECKING:
    from scroller.scene.things.kinds import ModeArt
    from scroller.sim.drivers import Driver
    from scroller.sim.rules import Rules, RulesWorld
    from scroller.sim.world import World
    from scroller.theme.theme import Theme
    from scroller.ui.run_hud import RunHud
    from scroller.ui.ui_sprites import UiSprites


def _rules(world: RulesWorld, theme: Theme) -> Rules:
    from scroller.modes.invasion.rules import Invasion

    return Invasion(world, theme)


def _autopilot(world: World) -> Driver:
    from scroller.modes.invasion.pilot import InvasionPilot

    return InvasionPilot(world)


def _art() -> ModeArt:
    from scroller.modes.invasion.art import ART

    return ART


def _hud(ui: UiSprites) -> RunHud:
    from scroller.modes.invasion.hud import InvasionHud

    return InvasionHud(ui)


INVASION = GameMode(
    name="invasion",
    blurb="The road fights back.",
    cover=paint_cover,
    rules=_rules,
    autopilot=_autopilot,
    art=_art,
    hud=_hud,
    hints=("gas", "brake", "fire", "bomb"),
    stakes=STAKES,
    has_triggers=True,
    pays_coins=True,
    achievements=ACHIEVEMENTS,
    missions=MISSIONS,
    counted=COUNTED,
    ranked_by="score",
    headlines={"destroyed": "Game over"},
    figures=(DISTANCE, SCORE, COINS),
)
