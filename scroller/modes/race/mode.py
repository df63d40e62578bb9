"""Race, as the rest of the game sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from scroller.modes.interface import COINS, DISTANCE, GameMode
from scroller.modes.race.cover import paint_cover
from scroller.modes.race.goals import ACHIEVEMENTS, COUNTED, MISSIONS

if TYPE_CHECKING:
    from scroller.scene.things.kinds import ModeArt
    from scroller.sim.drivers import Driver
    from scroller.sim.rivals import Rival
    from scroller.sim.rules import Rules, RulesWorld
    from scroller.sim.world import World
    from scroller.theme.theme import Theme
    from scroller.ui.run_hud import RunHud
    from scroller.ui.ui_sprites import UiSprites


def _rules(world: RulesWorld, theme: Theme) -> Rules:
    from scroller.modes.race.rules import Race
    from scroller.sim.world import World

    assert isinstance(world, World) and world.stage
    return Race(world, world.stage)


def _autopilot(world: World) -> Driver:
    from scroller.modes.race.pilot import RacePilot

    return RacePilot(world)


def _rivals(theme: Theme) -> tuple[Rival, ...]:
    from scroller.modes.race.teams import rivals_of

    return rivals_of(theme)


def _art() -> ModeArt:
    from scroller.modes.race.art import ART

    return ART


def _hud(ui: UiSprites) -> RunHud:
    from scroller.modes.race.hud import RaceHud

    return RaceHud(ui)


RACE = GameMode(
    name="race",
    blurb="Three rivals, one clock, and a medal to win.",
    cover=paint_cover,
    rules=_rules,
    autopilot=_autopilot,
    art=_art,
    hud=_hud,
    has_stages=True,
    rivals=_rivals,
    has_score=False,
    pays_coins=True,
    achievements=ACHIEVEMENTS,
    counted=COUNTED,
    missions=MISSIONS,
    headlines={"finish": "Finished"},
    figures=(DISTANCE, COINS),
)
