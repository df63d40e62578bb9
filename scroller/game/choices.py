"""What the player has chosen to drive: a mode, a theme, and a track or a stage."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from typing import Literal, TypeAlias

from scroller.catalogue.loading import LoadedTheme, installed_or_first
from scroller.game.cup import Cup
from scroller.game.options import Options
from scroller.game.roster import Roster
from scroller.modes.interface import GameMode
from scroller.modes.registry import MODES, find_mode
from scroller.saves.daily import daily_seed, today
from scroller.scene.playback import Playback
from scroller.terrain.stages import ThemeStage, stages_of

Track: TypeAlias = Literal["home", "daily", "random", "chosen"]

TRACK_NAMES: Mapping[Track, str] = {
    "home": "Home track",
    "daily": "Daily track",
    "random": "Surprise track",
    "chosen": "Chosen track",
}


class Choices:
    """They begin as the command line's, or else as those that were `remembered` from last time."""

    def __init__(self, options: Options, remembered: Mapping[str, str]) -> None:
        self.loaded = options.theme or installed_or_first(remembered.get("theme"))
        self.roster = Roster(self.loaded)
        self.mode = find_mode(options.mode)
        if options.screen == "title":
            self.mode = MODES.get(remembered.get("mode", ""), self.mode)
        self.players = options.players
        self.cup: Cup | None = None
        self.friend = options.replay if options.screen == "driving" else None
        """A replay from a file, which is the ghost on its own track."""
        self.track: Track = "home" if options.seed is None else "chosen"
        self.reroll()
        self._chosen_seed = options.seed
        self._chosen_x = options.at
        self._stages = {self.loaded: options.stage} if options.stage else {}

    @property
    def tracks(self) -> list[Track]:
        """Those that there are to choose from."""
        return [track for track in TRACK_NAMES if track != "chosen" or self._chosen_seed is not None]

    @property
    def track_name(self) -> str:
        return self.stage.name if self.stage else TRACK_NAMES[self.track]

    def theme_for(self, action: str) -> LoadedTheme | None:
        """The theme that an action asks for, if it is one that does."""
        if action in ("next_theme", "previous_theme"):
            return self.roster.after(self.loaded, 1 if action == "next_theme" else -1)
        if not action.startswith("theme_"):
            return None
        numbered = {f"theme_{number}": loaded for number, loaded in enumerate(self.roster.shortcuts, 1)}
        return numbered.get(action)

    def reroll(self) -> None:
        self._random_seed = secrets.randbelow(1_000_000)

    def seed(self, loaded: LoadedTheme) -> int:
        """That of the chosen track. A stage has its own."""
        if self.track == "daily":
            return daily_seed(today())
        if self.track == "random":
            return self._random_seed
        return loaded.seed(self._chosen_seed if self.track == "chosen" else None)

    @property
    def start_x(self) -> float:
        """Where a run begins."""
        if self.stage:
            return self.stage.road.start
        if self.track == "daily":
            return 0.0
        friend, track = self.friend, (self.loaded, self.mode.name, self.seed(self.loaded))
        if friend and (friend.loaded, friend.mode, friend.seed) == track:
            return friend.replay.start
        return self._chosen_x

    @property
    def stage(self) -> ThemeStage | None:
        return self.stage_for(self.loaded, self.mode)

    def stage_for(self, loaded: LoadedTheme, mode: GameMode) -> ThemeStage | None:
        """The one last chosen in this theme, or else its first. None if the mode has no stages."""
        return (self._stages.get(loaded) or stages_of(loaded.theme)[0]) if mode.has_stages else None

    def choose_stage(self, stage: ThemeStage) -> None:
        """One of the chosen theme's."""
        self._stages[self.loaded] = stage

    def choose_friend(self, friend: Playback) -> None:
        """Choose all that is needed to drive against this replay."""
        self.friend = friend
        self.loaded = friend.loaded
        self.mode = find_mode(friend.mode)
        self.players = 1
        self.cup = None
        if friend.stage:
            self.choose_stage(friend.stage)
        elif friend.seed == daily_seed(today()) and abs(friend.replay.start) < 1:
            self.track = "daily"
        else:
            self.track, self._chosen_seed = "chosen", friend.seed
