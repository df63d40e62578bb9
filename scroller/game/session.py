"""One sitting at the game: what the player has chosen, the run under way, and the way between screens."""

from __future__ import annotations

import datetime
import secrets
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from typing import Literal, TypeAlias

from scroller.base.folders import data_folder
from scroller.catalogue.loading import LoadedTheme, installed_themes
from scroller.game.input.taps import TapGuard
from scroller.game.loop import Game
from scroller.game.roster import PICKER_THEMES, Roster
from scroller.game.run import Run
from scroller.game.run_saver import RunSaver
from scroller.game.scene_switcher import SceneSpec
from scroller.game.screen import Screen
from scroller.modes.interface import GameMode
from scroller.modes.registry import DEFAULT_MODE, MODES, find_mode
from scroller.replay.recorder import Recorder
from scroller.saves.daily import daily_seed
from scroller.scene.arrival import start_with_room
from scroller.scene.drive import Drive
from scroller.scene.drive_source import DriveSource
from scroller.scene.playback import Playback
from scroller.scene.weather_clock import Overrides
from scroller.sim.drivers import DRIVERS
from scroller.sim.state import Controls
from scroller.sim.world import World
from scroller.terrain.ground import Ground

Track: TypeAlias = Literal["home", "daily", "random", "chosen"]
ScreenMakers: TypeAlias = Mapping[str, Callable[["Session"], Screen]]


class Session:
    def __init__(self, game: Game, screens: ScreenMakers, cleanup: ExitStack) -> None:
        options = game.options
        self.game = game
        self._makers = screens
        self.run: Run | None = None
        self.run_saver = cleanup.enter_context(RunSaver(data_folder(), options.record))
        self.store = self.run_saver.store
        cleanup.callback(self.leave_run)
        game.toast.sources += self.store.notices, self.run_saver.notices

        choices, installed = self.store.profile.choices, installed_themes()
        last = (loaded for loaded in installed if loaded.address == choices.get("theme"))
        self.loaded = options.theme or next(last, installed[0])
        self.asked_theme = self.loaded
        """The one that the player is being asked whether to end a run for."""
        self.roster = Roster(self.loaded)
        self.mode = find_mode(options.mode)
        if options.screen == "title":
            self.mode = MODES.get(choices.get("mode", ""), self.mode)
        self.track: Track = "home" if options.seed is None else "chosen"
        self.reroll()
        self.controls = Controls()
        """What the player is pressing."""
        self.tapped_triggers: dict[str, bool] = {}
        """Those pressed since the last tick, which count even if they have been let go."""
        self.tap_guard = TapGuard()
        self.watched = options.replay
        self._overrides = Overrides(options.hour, options.weather)
        self.screens: dict[str, Screen] = {}
        self._trail: list[str] = []

    def open(self) -> None:
        options, switcher = self.game.options, self.game.switcher
        if options.screen == "watching" and self.watched:
            switcher.overrides = self.watched.overrides
            switcher.open(self.watched)
        elif options.screen == "title":
            switcher.open(self._demo(self.spec(self.loaded, DEFAULT_MODE), 0, 0))
        else:
            switcher.open(self._new_run(self.spec(self.loaded, self.mode), options.at, 0))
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

    def theme_for(self, action: str) -> LoadedTheme | None:
        """The theme that an action asks for, if it is one that does."""
        themes = self.roster.themes
        if action == "next_theme":
            return themes[(themes.index(self.loaded) + 1) % len(themes)]
        return {f"theme_{number}": loaded for number, loaded in enumerate(themes[:PICKER_THEMES], 1)}.get(
            action
        )

    def reroll(self) -> None:
        self._random_seed = secrets.randbelow(1_000_000)

    def seed(self, loaded: LoadedTheme) -> int:
        if self.track == "daily":
            return daily_seed(datetime.datetime.now(datetime.UTC).date())
        if self.track == "random":
            return self._random_seed
        return loaded.seed(self.game.options.seed if self.track == "chosen" else None)

    def spec(self, loaded: LoadedTheme, mode: GameMode) -> SceneSpec:
        vehicle = self.roster.vehicle(self.store.profile, loaded, tuned=mode.uses_upgrades)
        return SceneSpec(loaded, self.seed(loaded), vehicle, mode.name)

    def start(self, carry_on: bool = False) -> None:
        """Begin a run of the chosen mode and theme: from the start, or from where the car is."""
        switcher, options, spec = self.game.switcher, self.game.options, self.spec(self.loaded, self.mode)
        switcher.overrides = self._overrides
        if carry_on:
            switcher.change(spec, lambda: self._carried_on(spec), chasing=True)
        else:
            switcher.change(spec, lambda: self._new_run(spec, options.at, 0))
        if not options.autopilot:
            self.store.choose(mode=self.mode.name, theme=self.loaded.address)
        self.go("driving", afresh=True)

    def show_demo(self) -> None:
        """Let the autopilot drive the chosen theme, behind the title."""
        switcher, spec = self.game.switcher, self.spec(self.loaded, DEFAULT_MODE)
        self.leave_run()
        switcher.overrides = self._overrides
        switcher.change(spec, lambda: self._demo(spec, *self._place_and_speed_in(spec)), chasing=True)

    def watch(self, playback: Playback) -> None:
        """A run that has ended waits meanwhile, so that it can still be revived."""
        self.show_replay(playback)
        self.go("watching")

    def show_replay(self, playback: Playback) -> None:
        self.watched = playback
        self._show(playback, playback.overrides)

    def stop_watching(self) -> None:
        """Return to whatever the replay was opened from."""
        if len(self._trail) == 1:
            self.game.quit()
        elif self.run:
            self._show(self.run, self._overrides)
            self.stand_by(find_mode(self.run.mode))
        else:
            self.show_demo()
        self.back()

    def stand_by(self, mode: GameMode) -> None:
        """Keep ready whatever one key could ask for next."""
        at = self.game.options.at
        specs = [
            (self.spec(loaded, mode), at if mode.can_end else None)
            for loaded in self.roster.themes[:PICKER_THEMES]
        ]
        self.game.switcher.stand_by([(self.spec(self.loaded, self.mode), at), *specs])

    def take_up(self, run: Run) -> None:
        """This run has come on show."""
        self.leave_run()
        self.run = run
        self.stand_by(find_mode(run.mode))

    def settle_run(self) -> None:
        if self.run:
            self.run_saver.settle(self.run, earns=not self.game.options.autopilot)

    def leave_run(self) -> None:
        self.settle_run()
        self.run = None

    def _show(self, source: DriveSource, overrides: Overrides) -> None:
        self.game.switcher.overrides = overrides
        self.game.switcher.change(SceneSpec.of(source), lambda: source)

    def _place_and_speed_in(self, spec: SceneSpec) -> tuple[float, float]:
        """Where a car that takes over on another road starts: here, unless that leaves it no run-up."""
        x, speed = self._place_and_speed()
        return start_with_room(Ground(spec.loaded.theme, spec.seed, find_mode(spec.mode).stakes), x), speed

    def _place_and_speed(self) -> tuple[float, float]:
        drive = self.game.switcher.active.drive
        if isinstance(drive, Drive) and not drive.state.air_time:
            return drive.state.x, drive.world.car.speed
        return drive.state.x, drive.state.vx

    def _demo(self, spec: SceneSpec, at: float, speed: float) -> Drive:
        world = World(spec.loaded.theme, spec.seed, at, speed, mode=DEFAULT_MODE, vehicle=spec.vehicle)
        return Drive(spec.loaded, world, DRIVERS["autopilot"])

    def _carried_on(self, spec: SceneSpec) -> Run:
        run = self._new_run(spec, *self._place_and_speed_in(spec))
        if self.run:
            run.tally.carry_on_from(self.run.tally)
        return run

    def _new_run(self, spec: SceneSpec, at: float, speed: float) -> Run:
        options, hire = self.game.options, self.roster.driver(self.store.profile)
        world = World(
            spec.loaded.theme, spec.seed, at, speed, mode=find_mode(spec.mode), vehicle=spec.vehicle
        )
        recorder = Recorder(
            world,
            theme=spec.loaded,
            driver_name=hire.name if hire else None,
            hour=options.hour,
            weather=options.weather,
        )
        driver = DRIVERS["autopilot"] if options.autopilot else lambda world: self._read_controls
        return Run(
            spec.loaded,
            world,
            driver,
            recorder,
            self.run_saver.record_key(find_mode(spec.mode), spec.loaded),
            daily=self.track == "daily",
        )

    def _read_controls(self) -> Controls:
        if not self.tapped_triggers:
            return self.controls
        tapped, self.tapped_triggers = self.tapped_triggers, {}
        return self.controls._replace(**tapped)
