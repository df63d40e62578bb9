"""At the wheel."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.catalogue.loading import LoadedTheme
from scroller.game.input.inputs import Input
from scroller.game.run import Run
from scroller.game.screen import Screen
from scroller.game.screens.drive.dashboard import Dashboard
from scroller.game.screens.drive.ghosts import Ghosts
from scroller.game.screens.drive.slow_motion import SlowMotion
from scroller.game.session import Session
from scroller.modes.registry import find_mode
from scroller.render.drawlist import Command
from scroller.scene.scene import Scene
from scroller.sim.state import Event, Happening
from scroller.ui.gauges import Gauges
from scroller.ui.run_hud import BestDistance

_AWARD_SECONDS = 0.5
_RESULTS_DELAY = 1.6
"""Seconds of the world's own time in which to see how the run ended."""
_NEW_BEST = "new_best"
"""The happening with which a mode celebrates passing the flag, if it has a row for it."""


class Driving(Screen):
    def __init__(self, session: Session) -> None:
        self._session, self._game = session, session.game
        self._gauges, self._ghosts = Gauges(), Ghosts(session)
        self._since_award = self._since_end = 0.0
        self._slow_motion = SlowMotion()
        self._best: BestDistance | None = None
        self._dashboard = Dashboard(session)

    def enter(self) -> None:
        self._dashboard.enter(picks_theme=self._session.stage is None)
        self._since_end = 0.0
        self.update(0, ())

    def handle(self, happening: Input) -> None:
        self._session.tap_guard.note(happening)
        self._act(self._dashboard.action_of(happening))

    def interrupt(self) -> None:
        if not self._game.options.autopilot:
            self._act("pause")

    def steer(self) -> None:
        self._session.controls = self._dashboard.controls()

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        session, (run, scene) = self._session, self._game.switcher.active
        if self._game.switcher.pending:
            self._gauges.prepare(self._game.ui, session.mode.hud, self._game.switcher.background)
        self._dashboard.update(seconds)
        self.bar_height = self._dashboard.bar_height
        self._gauges.update(seconds, events)
        session.tap_guard.update(seconds)
        moved = seconds * self.pace
        self.pace = self._slow_motion.pace(run.state, self._game.switcher.calm)
        if not isinstance(run, Run) or (self._game.switcher.pending and run is not session.run):
            return
        if run is not session.run:
            session.take_up(run)
            self._gauges.reset()
            self._ghosts.begin(run)
            self._best = None
        self._ghosts.place(run, scene)
        self._watch_best(run, scene)
        self._save_and_award(run, seconds)
        is_over = run.state.status.ended and not self._game.switcher.pending
        self._since_end = self._since_end + moved if is_over else 0.0
        if self._since_end > _RESULTS_DELAY:
            if self._game.options.autopilot:
                session.start()
            else:
                session.go("stage_results" if run.has_finished else "results")

    def draw(self, out: list[Command]) -> None:
        session, active = self._session, self._game.switcher.active
        if active.drive is session.run:
            ghost = active.scene.ghost
            state, hud = active.drive.state, find_mode(active.drive.mode).hud
            gap = state.x - ghost[1].x if ghost else None
            self._gauges.draw(out, self._game.ui, state, active.scene.camera, hud, gap, self._best)
        self._dashboard.draw(out)

    def _save_and_award(self, run: Run, seconds: float) -> None:
        saver, earns = self._session.run_saver, not self._game.options.autopilot
        saver.settle_if_due(run, earns)
        if run.recorder.is_cut_short and not run.warned_of_length:
            run.warned_of_length = True
            self._game.toast.say("This run's replay has reached its longest, and ends here.")
        self._since_award += seconds
        if earns and self._since_award > _AWARD_SECONDS:
            self._since_award = 0.0
            if saver.award(run):
                self._game.speaker.play("achievement")

    def _watch_best(self, run: Run, scene: Scene) -> None:
        """Celebrate, once, when the car passes the flag before its run is over."""
        if (
            self._best is None
            and scene.flag is not None
            and _NEW_BEST in find_mode(run.mode).art().happenings
        ):
            self._best = BestDistance(scene.flag, is_beaten=False)
        best, state = self._best, run.state
        if best and not best.is_beaten and state.x > best.x and not state.status.ended:
            self._best = best._replace(is_beaten=True)
            passing = Happening(_NEW_BEST, state.x, state.y + 1)
            scene.show(passing)
            self._gauges.update(0, [passing])
            self._game.speaker.hear(passing)

    def _act(self, action: str) -> None:
        session = self._session
        if action in ("pause", "photo"):
            session.go(action)
        elif action in ("fire", "bomb") and session.mode.has_triggers:
            session.tapped_triggers[action] = True
        elif action == "restart" and session.mode.can_end:
            session.start()
        elif not session.stage and (loaded := session.theme_for(action)) and loaded is not session.loaded:
            self._game.speaker.click()
            self._switch_theme(loaded)

    def _switch_theme(self, loaded: LoadedTheme) -> None:
        """Change theme. Where that ends the run, a player who has set off is asked first."""
        session, run = self._session, self._session.run
        has_set_off = run is not None and run.loaded is session.loaded and run.has_set_off
        if has_set_off and session.mode.can_end and not self._game.options.autopilot:
            session.asked_theme = loaded
            session.go("switch")
        else:
            session.loaded = loaded
            session.start(carry_on=not session.mode.can_end and run is not None)
