"""Rally, as the rest of the game sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scroller.modes.interface import COINS, DISTANCE, SCORE, GameMode
from scroller.modes.rally.cover import paint_cover
from scroller.modes.rally.endings import HEADLINES, tip
from scroller.modes.rally.goals import ACHIEVEMENTS, COUNTED, MISSIONS
from scroller.terrain.stakes import Stakes

if TYPE_CHECKING:
    from scroller.scene.things.kinds import ModeArt
    from scroller.sim.drivers import Driver
    from scroller.sim.rules import Rules, RulesWorld
    from scroller.sim.world import World
    from scroller.theme.theme import Theme
    from scroller.ui.run_hud import RunHud
    from scroller.ui.ui_sprites import UiSprites


def _rules(world: RulesWorld, theme: Theme) -> Rules:
    from scroller.modes.rally.rules import Rally

    return Rally(world, theme)


def _autopilot(world: World) -> Driver:
    from scroller.modes.rally.pilot import RallyPilot

    return RallyPilot(world)


def _art() -> ModeArt:
    from scroller.modes.rally.art import ART

    return ART


def _hud(ui: UiSprites) -> RunHud:
    from scroller.modes.rally.hud import RallyHud

    return RallyHud(ui)


RALLY = GameMode(
    name="rally",
    blurb="Mind your fuel and your head. Stunts pay.",
    cover=paint_cover,
    rules=_rules,
    autopilot=_autopilot,
    art=_art,
    hud=_hud,
    stakes=Stakes("rising", ceiling=1.0),
    pays_coins=True,
    achievements=ACHIEVEMENTS,
    missions=MISSIONS,
    counted=COUNTED,
    headlines=HEADLINES,
    tip=tip,
    figures=(DISTANCE, SCORE, COINS),
)
