"""What a mode is: all that the rest of the game knows of one."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from scroller.saves.achievements import Achievement, Counted
from scroller.saves.missions import MissionTemplate
from scroller.terrain.stakes import EASY, Stakes

if TYPE_CHECKING:  # these load pymunk and pygame, which a list of the modes must not wait for
    from scroller.saves.tally import RunTally
    from scroller.scene.things.kinds import ModeArt
    from scroller.sim.drivers import Driver
    from scroller.sim.rivals import Rival
    from scroller.sim.rules import Rules, RulesWorld
    from scroller.sim.state import Status
    from scroller.sim.world import World
    from scroller.theme.features import Feature
    from scroller.theme.livery import Picture
    from scroller.theme.theme import Theme
    from scroller.ui.run_hud import RunHud
    from scroller.ui.ui_sprites import UiSprites


class ResultFigure(NamedTuple):
    """A number on the results screen. One named `distance` or `score` turns gold for a new record."""

    name: str
    text: Callable[[RunTally], str]


DISTANCE = ResultFigure("distance", lambda tally: f"{tally.distance:,.0f} m")
SCORE = ResultFigure("score", lambda tally: f"{tally.score:,}")
COINS = ResultFigure("coins", lambda tally: f"+{tally.coins:,}")


@dataclass(frozen=True, kw_only=True, eq=False)
class GameMode:
    """One way to play. Its functions import what they need when called, so an unplayed mode is free."""

    name: str
    """As it is typed, and stored in profiles and replays. It must never change."""
    blurb: str
    """A line for the title screen."""
    cover: Picture | None = None
    """Its card on the title screen, covering x from -2 to 2 and y from -1 to 1."""

    rules: Callable[[RulesWorld, Theme], Rules]
    autopilot: Callable[[World], Driver]
    art: Callable[[], ModeArt]
    """Its things, happenings, powers and music."""
    hud: Callable[[UiSprites], RunHud] | None = None
    """With none, there is only the distance, the speed and the gap to a ghost."""

    stakes: Stakes = EASY
    """Which set pieces its road has, and how hard they get."""
    has_stages: bool = False
    """If so it is driven on a theme's stages, each with a road of its own, and runs are ranked by time."""
    rivals: Callable[[Theme], tuple[Rival, ...]] = lambda theme: ()
    """The other cars on that theme's stages."""
    hints: tuple[str, ...] = ("gas", "brake", "restart", "pause")
    """The actions whose keys are shown as a run starts."""
    has_triggers: bool = False
    """Whether the fire and bomb controls work."""
    can_end: bool = True
    """If not, there is nothing to restart, and a change of theme carries the drive on."""
    has_score: bool = True
    has_ghosts: bool = True
    """Whether the player's best run drives beside them, and a flag stands at their best distance."""
    uses_upgrades: bool = True
    pays_coins: bool = False

    achievements: tuple[Achievement, ...] = ()
    counted: tuple[Counted, ...] = ()
    missions: tuple[MissionTemplate, ...] = ()
    """What the player's three missions may be drawn from."""
    ranked_by: Literal["distance", "score"] = "distance"
    """What makes one run better than another. The other of the two breaks a tie."""
    headlines: Mapping[str, str] = field(default_factory=dict)
    """The title of the results, for each cause of a crash and each other way that a run can end."""
    tip: Callable[[Status, Feature | None], str] | None = None
    """A line under that title, given the last status and the set piece at which the run ended."""
    figures: tuple[ResultFigure, ...] = (DISTANCE, SCORE)
    """Up to three."""
