"""At the wheel."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.app.inputs import Input, Pointer, Press
from scroller.app.roster import PICKER_THEMES
from scroller.app.run import Run
from scroller.app.screen import Screen
from scroller.app.screens.gauges import Gauges
from scroller.app.screens.ghosts import Ghosts
from scroller.app.screens.parts import control_label
from scroller.app.session import Session
from scroller.sim.kinds import MODES
from scroller.sim.state import Controls, Event
from scroller.theme.catalogue import Found
from scroller.view.dashboard import Dashboard
from scroller.view.drawlist import Command
from scroller.view.ink import Ink

_HINTS = {
    "cruise": ("gas", "brake", "next_theme", "pause"),
    "rally": ("gas", "brake", "restart", "pause"),
    "invasion": ("gas", "brake", "fire", "bomb"),
}
_AWARD_SECONDS = 0.5
_RESULTS_DELAY = 1.3
"""Time to see how the run ended."""


class Driving(Screen):
    def __init__(self, session: Session) -> None:
        self._session, self._game = session, session.game
        self._gauges, self._ghosts = Gauges(), Ghosts(session)
        self._seconds = self._since_award = self._since_end = 0.0
        self._hinted, self._hint = "", ""
        session.tap_guard.pedal_at = lambda x, y: self._dashboard.pedal_at(x, y)

    def lay_out(self, ink: Ink) -> None:
        names = [found.theme.name.title()[:14] for found in self._session.roster.themes[:PICKER_THEMES]]
        self._dashboards = {mode: Dashboard(ink, names, mode) for mode in MODES}

    def enter(self) -> None:
        session = self._session
        if self._hinted != session.mode:
            self._hinted, self._seconds = session.mode, 0.0
        self._hint = "      ".join(
            f"{control_label(session, action)}: {action.removeprefix('next_')}"
            for action in _HINTS[session.mode]
        )
        self._since_end = 0.0
        self.update(0, ())

    def handle(self, happening: Input) -> None:
        self._session.tap_guard.note(happening)
        if isinstance(happening, Press):
            self._act(happening.action)
        elif isinstance(happening, Pointer) and happening.phase == "down":
            pedal = self._dashboard.pedal_at(happening.x, happening.y)
            button = self._dashboard.button_at(happening.x, happening.y) or ""
            self._act(button if pedal is None else Controls._fields[pedal])

    def interrupt(self) -> None:
        if not self._game.options.autopilot:
            self._act("pause")

    def steer(self) -> None:
        inputs = self._game.inputs
        levels = [inputs.strength(action) for action in Controls._fields]
        for pointer in inputs.pointers.values():
            if (pedal := self._dashboard.pedal_at(pointer.x, pointer.y)) is not None:
                levels[pedal] = 1.0
        armed = self._session.mode == "invasion"
        self._session.controls = Controls(
            levels[0], levels[1], armed and levels[2] > 0, armed and levels[3] > 0
        )

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        session, (run, scene) = self._session, self._game.stage.act
        self._seconds += seconds
        self._gauges.update(seconds, events)
        session.tap_guard.update(seconds)
        if not isinstance(run, Run) or (self._game.stage.pending and run is not session.run):
            return
        if run is not session.run:
            session.take_up(run)
            self._gauges.reset()
            self._ghosts.begin(run)
        self._ghosts.place(run, scene)
        session.ledger.settle_if_due(run, earns=not self._game.options.autopilot)
        if run.recorder.is_cut_short and not run.warned_of_length:
            run.warned_of_length = True
            self._game.toast.say("This run's replay has reached its longest, and ends here.")
        self._since_award += seconds
        if self._since_award > _AWARD_SECONDS and not self._game.options.autopilot:
            self._since_award = 0.0
            if session.ledger.award(run):
                self._game.speaker.play("achievement")
        self._since_end = (
            self._since_end + seconds if run.state.status.ended and not self._game.stage.pending else 0.0
        )
        if self._since_end > _RESULTS_DELAY:
            if self._game.options.autopilot:
                session.start()
            else:
                session.go("results")

    def draw(self, out: list[Command]) -> None:
        session, act = self._session, self._game.stage.act
        if act.drive is session.run:
            ghost = act.scene.ghost
            self._gauges.draw(out, self._game.ink, act, act.drive.state.x - ghost[1].x if ghost else None)
        theme = session.roster.themes.index(session.found)
        self._dashboard.draw(out, act.drive.state.controls, theme, self._hint, self._seconds)
        if session.mode != "cruise" or session.track != "home":
            self._dashboard.draw_seed(out, act.drive.seed, lower=act.scene.ghost is not None)

    @property
    def _dashboard(self) -> Dashboard:
        return self._dashboards[self._session.mode]

    def _act(self, action: str) -> None:
        session = self._session
        if action in ("pause", "photo"):
            session.go(action)
        elif action in ("fire", "bomb") and session.mode == "invasion":
            session.tapped_triggers[action] = True
        elif action == "restart" and session.mode != "cruise":
            session.start()
        elif (found := session.theme_for(action)) and found is not session.found:
            self._game.speaker.click()
            self._switch_theme(found)

    def _switch_theme(self, found: Found) -> None:
        """Outside cruise that ends the run, so a player who has set off is asked first."""
        session, run = self._session, self._session.run
        has_set_off = run is not None and run.found is session.found and run.recorder.was_driven
        if has_set_off and session.mode != "cruise" and not self._game.options.autopilot:
            session.asked_theme = found
            session.go("switch")
        else:
            session.found = found
            session.start(carry_on=session.mode == "cruise" and run is not None)
