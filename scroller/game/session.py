"""One sitting at the game: the run under way, and the way between screens."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TypeAlias

from scroller.base.folders import data_folder
from scroller.catalogue.loading import LoadedTheme, installed_themes, is_every_theme_tried
from scroller.game.choices import Choices
from scroller.game.cup import RETRY_POINTS, Cup
from scroller.game.drives import demo_drive, new_world, place_and_speed_after
from scroller.game.input.taps import TapGuard
from scroller.game.late_loading import LateLoading
from scroller.game.loop import Game
from scroller.game.run import Run
from scroller.game.run_saver import RunSaver
from scroller.game.scene_switcher import SceneSpec
from scroller.game.screen import Screen
from scroller.game.stage_progress import StageProgress, stage_after
from scroller.modes.interface import GameMode
from scroller.modes.registry import DEFAULT_MODE, STAGED_MODE, find_mode
from scroller.replay.recorder import Recorder
from scroller.scene.drive_source import DriveSource
from scroller.scene.playback import Playback
from scroller.scene.weather_clock import Overrides
from scroller.sim.drivers import DRIVERS, Driver
from scroller.sim.state import Controls
from scroller.sim.world import World
from scroller.terrain.stages import ThemeStage, stages_of

ScreenMaker: TypeAlias = Callable[["Session"], Screen]
ScreenImporters: TypeAlias = Mapping[str, Callable[[], ScreenMaker]]


class Session(Choices):
    def __init__(self, game: Game, screens: ScreenImporters, cleanup: ExitStack) -> None:
        options = game.options
        self.game = game
        self.cleanup = cleanup
        """What is put here is closed when the game ends."""
        self.run: Run | None = None
        self.run_saver = cleanup.enter_context(RunSaver(data_folder(), options.record))
        self.store = self.run_saver.store
        self.progress = StageProgress(self.run_saver)
        super().__init__(options, self.store.profile.choices)
        cleanup.callback(self.leave_cup)
        game.toast.sources += self.store.notices, self.run_saver.notices
        game.on_drop = self._take_drop

        self.asked_theme = self.loaded
        """The one that the player is being asked whether to end a run for."""
        self.dropped = Path()
        """The file that was last dropped on the window."""
        self.watched = options.replay
        self.overrides = Overrides(options.hour, options.weather)
        """The command line's. Where it gives none, a stage has its own hour and weather."""
        self.controls = Controls()
        """What the player is pressing."""
        self.tapped_triggers: dict[str, bool] = {}
        """Those pressed since the last tick, which count even if they have been let go."""
        self.tap_guard = TapGuard()
        self.screens: dict[str, Screen] = {}
        self._importers = screens
        self._mode_awaiting_themes: GameMode | None = None
        """What `stand_by` was last given, if the other themes had not been loaded by then."""
        self._trail: list[str] = []

    def open(self) -> None:
        screen, switcher = self.game.options.screen, self.game.switcher
        if screen == "watching" and self.watched:
            switcher.overrides = self.watched.overrides
            switcher.open(self.watched)
        elif screen == "title" or self._is_versus:
            switcher.open(demo_drive(self.spec(self.loaded, DEFAULT_MODE)))
        else:
            switcher.open(self._new_run(self.spec(self.loaded, self.mode), self.start_x))
        self.go("versus" if screen == "driving" and self._is_versus else screen, afresh=True)
        loads = [installed_themes, *self._importers.values()]
        self.game.tasks.append(LateLoading(loads, switcher.background, self._stand_by_other_themes).poll)

    def go(self, name: str, afresh: bool = False) -> None:
        """Show a screen. `back` returns from it, unless it starts `afresh`."""
        self.settle_run()  # a run stands still behind a menu, where no save would ever fall due
        self._trail = [name] if afresh else [*self._trail, name]
        if name not in self.screens:
            make_screen = self._importers[name]()
            self.screens[name] = make_screen(self)
        self.game.show(self.screens[name])

    def back(self) -> None:
        if len(self._trail) > 1:
            self._trail.pop()
            self.go(self._trail.pop())

    @property
    def screen_name(self) -> str:
        return self._trail[-1]

    @property
    def first_screen_name(self) -> str:
        """That of the screen that all the others on show were opened from."""
        return self._trail[0]

    @property
    def over_title(self) -> bool:
        return self.first_screen_name == "title"

    def spec(self, loaded: LoadedTheme, mode: GameMode) -> SceneSpec:
        vehicle = self.roster.vehicle(self.store.profile, loaded, tuned=mode.uses_upgrades)
        stage = self.stage_for(loaded, mode)
        return SceneSpec(loaded, stage.seed if stage else self.seed(loaded), vehicle, mode.name, stage)

    def proceed(self) -> None:
        """Go on from a chosen mode and theme: to its stages if it has any, or else to the road."""
        if self.mode.has_stages:
            self.go("stages")
        else:
            self.start()

    def start(self, carry_on: bool = False) -> None:
        """Begin a run of what is chosen: from the start, or from where the car is."""
        self._charge_for_retry()
        if not self.game.options.autopilot:
            self.store.choose(mode=self.mode.name, theme=self.loaded.address)
        if self._is_versus:
            self.leave_run()
            self.go("versus", afresh=True)
            return
        switcher, spec, at = self.game.switcher, self.spec(self.loaded, self.mode), self.start_x
        switcher.overrides = self.overrides
        if carry_on:
            switcher.change(spec, lambda: self._carried_on(spec), chasing=True)
        else:
            switcher.change(spec, lambda: self._new_run(spec, at))
        self.go("driving", afresh=True)

    def start_stage(self, stage: ThemeStage) -> None:
        self.mode = STAGED_MODE
        self.choose_stage(stage)
        self.start()

    def start_first_stage(self) -> None:
        self.players = 1
        self.start_stage(stages_of(self.loaded.theme)[0])

    def start_cup(self, stages: Sequence[ThemeStage]) -> None:
        self.leave_cup()
        self.players = 1
        self.cup = Cup(stages)
        self.start_stage(stages[0])

    @property
    def next_stage(self) -> ThemeStage | None:
        """The one after the chosen stage, if it is open."""
        following = stage_after(self.stage) if self.stage else None
        return following if following and not self.locked_by([following]) else None

    def locked_by(self, stages: Sequence[ThemeStage]) -> ThemeStage | None:
        """The stage whose medal would open these. Two players win no medals, so all are open to them."""
        return None if self.players > 1 else self.progress.locked_by(self.loaded, stages)

    def show_stages(self) -> None:
        """Leave the run for the list of stages."""
        self.go("title", afresh=True)
        self.go("stages")

    def show_demo(self) -> None:
        """Let the autopilot drive the chosen theme, behind the title."""
        switcher, spec = self.game.switcher, self.spec(self.loaded, DEFAULT_MODE)
        self.leave_cup()
        switcher.overrides = self.overrides
        switcher.change(
            spec, lambda: demo_drive(spec, *place_and_speed_after(switcher.active.drive, spec)), chasing=True
        )

    def show(
        self, spec: SceneSpec, make: Callable[[], DriveSource], overrides: Overrides | None = None
    ) -> None:
        """Leave the run for a drive that a screen makes itself."""
        self.leave_cup()
        self.game.switcher.overrides = overrides or self.overrides
        self.game.switcher.change(spec, make)

    def watch(self, playback: Playback) -> None:
        """A run that has ended waits meanwhile, so that it can still be revived."""
        self.show_replay(playback)
        self.go("watching")

    def show_replay(self, playback: Playback) -> None:
        self.watched = playback
        self._change_to(playback, playback.overrides)

    def stop_watching(self) -> None:
        """Return to whatever the replay was opened from."""
        if len(self._trail) == 1:
            self.game.quit()
        elif self.run:
            self._change_to(self.run, self.overrides)
            self.stand_by(find_mode(self.run.mode))
        else:
            self.show_demo()
        self.back()

    def stand_by(self, mode: GameMode) -> None:
        """Keep ready whatever one key could ask for next."""
        again, at = self.spec(self.loaded, self.mode), self.start_x
        others: list[tuple[SceneSpec, float | None]]
        self._mode_awaiting_themes = None
        if mode.has_stages and again.stage:
            stage = stage_after(again.stage)
            others = [(again._replace(seed=stage.seed, stage=stage), stage.road.start)] if stage else []
        elif not is_every_theme_tried():
            others, self._mode_awaiting_themes = [], mode
        else:
            nearby = self.roster.nearby(self.loaded)
            others = [(self.spec(loaded, mode), at if mode.can_end else None) for loaded in nearby]
        self.game.switcher.stand_by([(again, at), *others])

    def take_up(self, run: Run) -> None:
        """This run has come on show."""
        self.leave_run()
        self.run = run
        self.stand_by(find_mode(run.mode))

    def settle_run(self) -> None:
        if self.run:
            earns = not self.game.options.autopilot
            if earns:
                self.progress.take_finish(self.run)
            self.run_saver.settle(self.run, earns)

    def leave_run(self) -> None:
        self.settle_run()
        self.run = self._mode_awaiting_themes = None

    def award_cup(self) -> None:
        """Give the cup's prize if its last stage is done. After that, no stage of it can be driven again."""
        if self.cup and self.run and not self.game.options.autopilot:
            self.progress.award_cup(self.cup, self.run)

    def leave_cup(self) -> None:
        """Leave the run, and the cup if it is part of one."""
        self.award_cup()
        self.cup = None
        self.leave_run()

    def recorded_run(self, spec: SceneSpec, world: World, driver: Callable[[World], Driver]) -> Run:
        options, hire = self.game.options, self.roster.driver(self.store.profile)
        recorder = Recorder(
            world,
            theme=spec.loaded,
            driver_name=hire.name if hire else None,
            hour=options.hour,
            weather=options.weather,
        )
        return Run(
            spec.loaded,
            world,
            driver,
            recorder,
            self.run_saver.record_key(find_mode(spec.mode), spec.loaded),
            daily=self.track == "daily" and not spec.stage,
        )

    def read_controls(self) -> Controls:
        """The player, as a driver."""
        if not self.tapped_triggers:
            return self.controls
        tapped, self.tapped_triggers = self.tapped_triggers, {}
        return self.controls._replace(**tapped)

    @property
    def _is_versus(self) -> bool:
        return self.players > 1 and self.mode.has_stages

    def _stand_by_other_themes(self) -> None:
        if self._mode_awaiting_themes:
            self.stand_by(self._mode_awaiting_themes)

    def _take_drop(self, path: Path) -> None:
        self.dropped = path
        if self.screen_name == "dropped":
            self._trail.pop()
        self.go("dropped")

    def _charge_for_retry(self) -> None:
        run = self.run
        if self.cup and run and run.stage and run.stage == self.stage and not run.is_given_up:
            run.is_given_up = True
            if run.has_set_off:
                self.cup.retry(run.stage)
                self.game.toast.say(f"Another try costs {RETRY_POINTS} cup points.", urgent=True)

    def _change_to(self, source: DriveSource, overrides: Overrides) -> None:
        self.game.switcher.overrides = overrides
        self.game.switcher.change(SceneSpec.of(source), lambda: source)

    def _carried_on(self, spec: SceneSpec) -> Run:
        run = self._new_run(spec, *place_and_speed_after(self.game.switcher.active.drive, spec))
        if self.run:
            run.tally.carry_on_from(self.run.tally)
        return run

    def _new_run(self, spec: SceneSpec, at: float, speed: float = 0.0) -> Run:
        driver = DRIVERS["autopilot"] if self.game.options.autopilot else lambda world: self.read_controls
        return self.recorded_run(spec, new_world(spec, at, speed), driver)
