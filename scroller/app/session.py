"""One sitting at the game: what the player has chosen, the run under way, and the way between screens."""

from __future__ import annotations

import datetime
import secrets
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from typing import Literal, TypeAlias

from scroller.app.drive import Drive
from scroller.app.game import Game
from scroller.app.ledger import Ledger
from scroller.app.playback import Playback
from scroller.app.roster import PICKER_THEMES, Roster
from scroller.app.run import Run
from scroller.app.saved.daily import daily_seed
from scroller.app.screen import Screen
from scroller.app.stage import Cast
from scroller.app.taps import TapGuard
from scroller.folders import data_folder
from scroller.replay.recorder import Recorder
from scroller.sim.drivers import DRIVERS
from scroller.sim.kinds import MODES, Mode
from scroller.sim.state import Controls
from scroller.sim.world import World
from scroller.theme.catalogue import Found, installed_themes
from scroller.view.almanac import Pins
from scroller.view.subject import Subject

Track: TypeAlias = Literal["home", "daily", "random", "chosen"]


class Session:
    def __init__(
        self, game: Game, screens: Mapping[str, Callable[[Session], Screen]], cleanup: ExitStack
    ) -> None:
        self.game, self._makers, options = game, screens, game.options
        self.run: Run | None = None
        self.ledger = cleanup.enter_context(Ledger(data_folder(), options.record))
        self.store = self.ledger.store
        cleanup.callback(self.leave_run)
        game.toast.sources += self.store.notices, self.ledger.notices

        choices, installed = self.store.profile.choices, installed_themes()
        last = (found for found in installed if found.address == choices.get("theme"))
        self.found = options.theme or next(last, installed[0])
        self.asked_theme = self.found
        """The one that the player is being asked whether to end a run for."""
        self.roster = Roster(self.found)
        self.mode: Mode = options.mode
        if options.screen == "title":
            self.mode = next((mode for mode in MODES if mode == choices.get("mode")), options.mode)
        self.track: Track = "home" if options.seed is None else "chosen"
        self.reroll()
        self.controls = Controls()
        """What the player is pressing."""
        self.tapped_triggers: dict[str, bool] = {}
        """Those pressed since the last tick, which count even if they have been let go."""
        self.tap_guard = TapGuard()
        self.watched = options.replay
        self._pins = Pins(options.hour, options.weather)
        self.screens: dict[str, Screen] = {}
        self._trail: list[str] = []

    def open(self) -> None:
        options, stage = self.game.options, self.game.stage
        if options.screen == "watching" and self.watched:
            stage.pins = self.watched.pins
            stage.open(self.watched)
        elif options.screen == "title":
            stage.open(self._demo(self.cast(self.found, "cruise"), 0, 0))
        else:
            stage.open(self._new_run(self.cast(self.found, self.mode), options.at, 0))
        self.go(options.screen, afresh=True)

    def go(self, name: str, afresh: bool = False) -> None:
        """Show a screen. `back` returns from it, unless it starts `afresh`."""
        self.settle_run()  # a run stands still behind a menu, where no save would ever fall due
        self._trail = [name] if afresh else [*self._trail, name]
        if name not in self.screens:
            self.screens[name] = self._makers[name](self)
        self.game.show(self.screens[name])

    def back(self) -> None:
        if len(self._trail) > 1:
            self._trail.pop()
            self.go(self._trail.pop())

    @property
    def screen_name(self) -> str:
        return self._trail[-1]

    @property
    def over_title(self) -> bool:
        return self._trail[0] == "title"

    def theme_for(self, action: str) -> Found | None:
        """The theme that an action asks for, if it is one that does."""
        themes = self.roster.themes
        if action == "next_theme":
            return themes[(themes.index(self.found) + 1) % len(themes)]
        return {f"theme_{number}": found for number, found in enumerate(themes[:PICKER_THEMES], 1)}.get(
            action
        )

    def reroll(self) -> None:
        self._random_seed = secrets.randbelow(1_000_000)

    def seed(self, found: Found) -> int:
        if self.track == "daily":
            return daily_seed(datetime.datetime.now(datetime.UTC).date())
        if self.track == "random":
            return self._random_seed
        return found.seed(self.game.options.seed if self.track == "chosen" else None)

    def cast(self, found: Found, mode: Mode) -> Cast:
        return Cast(
            found, self.seed(found), self.roster.vehicle(self.store.profile, found, mode != "cruise"), mode
        )

    def start(self, carry_on: bool = False) -> None:
        """Begin a run of the chosen mode and theme: from the start, or from where the car is."""
        stage, options, cast = self.game.stage, self.game.options, self.cast(self.found, self.mode)
        stage.pins = self._pins
        if carry_on:
            stage.change(cast, lambda: self._carried_on(cast), chasing=True)
        else:
            stage.change(cast, lambda: self._new_run(cast, options.at, 0))
        if not options.autopilot:
            self.store.choose(mode=self.mode, theme=self.found.address)
        self.go("driving", afresh=True)

    def show_demo(self) -> None:
        """Let the autopilot drive the chosen theme, behind the title."""
        stage, cast = self.game.stage, self.cast(self.found, "cruise")
        self.leave_run()
        stage.pins = self._pins
        stage.change(cast, lambda: self._demo(cast, *self._place_and_speed()), chasing=True)

    def watch(self, playback: Playback) -> None:
        """A run that has ended waits meanwhile, so that it can still be revived."""
        self.show_replay(playback)
        self.go("watching")

    def show_replay(self, playback: Playback) -> None:
        self.watched = playback
        self._show(playback, playback.pins)

    def stop_watching(self) -> None:
        """Return to whatever the replay was opened from."""
        if len(self._trail) == 1:
            self.game.quit()
        elif self.run:
            self._show(self.run, self._pins)
            self.stand_by(self.run.mode)
        else:
            self.show_demo()
        self.back()

    def stand_by(self, mode: Mode) -> None:
        """Keep ready whatever one key could ask for next."""
        at = self.game.options.at
        casts = [
            (self.cast(found, mode), None if mode == "cruise" else at)
            for found in self.roster.themes[:PICKER_THEMES]
        ]
        self.game.stage.stand_by([(self.cast(self.found, self.mode), at), *casts])

    def take_up(self, run: Run) -> None:
        """This run has come on show."""
        self.leave_run()
        self.run = run
        self.stand_by(run.mode)

    def settle_run(self) -> None:
        if self.run:
            self.ledger.settle(self.run, earns=not self.game.options.autopilot)

    def leave_run(self) -> None:
        self.settle_run()
        self.run = None

    def _show(self, subject: Subject, pins: Pins) -> None:
        self.game.stage.pins = pins
        self.game.stage.change(Cast.of(subject), lambda: subject)

    def _place_and_speed(self) -> tuple[float, float]:
        drive = self.game.stage.act.drive
        if isinstance(drive, Drive) and not drive.state.air_time:
            return drive.state.x, drive.world.car.speed
        return drive.state.x, drive.state.vx

    def _demo(self, cast: Cast, at: float, speed: float) -> Drive:
        return Drive(
            cast.found,
            World(cast.found.theme, cast.seed, at, speed, vehicle=cast.vehicle),
            DRIVERS["autopilot"],
        )

    def _carried_on(self, cast: Cast) -> Run:
        run = self._new_run(cast, *self._place_and_speed())
        if self.run:
            run.tally.carry_on_from(self.run.tally)
        return run

    def _new_run(self, cast: Cast, at: float, speed: float) -> Run:
        options, hire = self.game.options, self.roster.driver(self.store.profile)
        world = World(cast.found.theme, cast.seed, at, speed, cast.mode, cast.vehicle)
        recorder = Recorder(
            world,
            theme=cast.found,
            driver_name=hire.name if hire else None,
            hour=options.hour,
            weather=options.weather,
        )
        driver = DRIVERS["autopilot"] if options.autopilot else lambda world: self._read_controls
        return Run(
            cast.found,
            world,
            driver,
            recorder,
            self.ledger.theme_key(cast.found),
            daily=self.track == "daily",
        )

    def _read_controls(self) -> Controls:
        if not self.tapped_triggers:
            return self.controls
        tapped, self.tapped_triggers = self.tapped_triggers, {}
        return self.controls._replace(**tapped)
