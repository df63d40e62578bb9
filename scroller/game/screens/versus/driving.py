"""Two players at the wheel."""

from __future__ import annotations

from collections.abc import Sequence

from scroller.game.input.inputs import Input, Pointer, Press
from scroller.game.input.seats import PLAYERS, Pedal
from scroller.game.players import NAMES
from scroller.game.screen import Screen
from scroller.game.screens.versus.duel import Duel
from scroller.game.screens.versus.get_ready import match_of
from scroller.game.screens.versus.pane_hud import PaneHud, draw_divider, pane_sprites
from scroller.game.session import Session
from scroller.render.drawlist import Command
from scroller.sim.state import Controls, Event
from scroller.ui.corner_buttons import CornerButtons
from scroller.ui.ui_sprites import UiSprites

_RESULTS_DELAY = 1.6
"""Seconds in which to see how it ended."""


class VersusDriving(Screen):
    def __init__(self, session: Session) -> None:
        self._session, self._game, self._match = session, session.game, match_of(session)
        self._duel: Duel | None = None
        self._since_end = 0.0

    def lay_out(self, ui: UiSprites) -> None:
        self._huds = [PaneHud(player, ui.viewport, self._match.gauges[player]) for player in PLAYERS]
        self._buttons = CornerButtons(pane_sprites(ui.viewport), None, False)

    def enter(self) -> None:
        self._match.seats.share_out_pads()
        self._session.tap_guard.pedal_at = self._pedal_number_at

    def handle(self, happening: Input) -> None:
        if isinstance(happening, Press):
            if self._match.seats.pedal_of(happening):
                self._session.tap_guard.put_up()
            elif happening.menu == "confirm" and happening.action not in Controls._fields:
                self._act(happening.action or "stop_waiting")
            else:
                self._act(happening.action)
        elif isinstance(happening, Pointer) and happening.phase == "down":
            self._session.tap_guard.note(happening)
            self._act(self._buttons.action_at(happening.x, happening.y) or "")

    def interrupt(self) -> None:
        if not self._game.options.autopilot:
            self._act("pause")

    def unplug(self, was_in_use: bool) -> None:
        if lost := self._match.seats.share_out_pads():
            self._game.toast.say(
                f"{NAMES[lost[0]]}'s gamepad is gone. Plug it in, or use the keys.", urgent=True
            )
            self.interrupt()

    def steer(self) -> None:
        match = self._match
        match.seats.share_out_pads()
        levels = match.seats.levels()
        for pointer in self._game.inputs.pointers.values():
            if pedal := self._pedal_at(pointer.x, pointer.y):
                levels[pedal] = 1.0
        match.controls = [
            Controls(levels[Pedal(each, "gas")], levels[Pedal(each, "brake")]) for each in PLAYERS
        ]

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        self._session.tap_guard.update(seconds)
        duel = self._match.duel_on_show
        if duel is None:
            return
        if duel is not self._duel:
            self._duel, self._since_end = duel, 0.0
            for hud in self._huds:
                hud.gauges.reset()
        for hud, own_events in zip(self._huds, self._game.switcher.views.events, strict=True):
            hud.gauges.update(seconds, own_events)
        if duel.is_over:
            self._since_end += seconds
            if self._since_end > _RESULTS_DELAY or duel.seconds_left == 0:
                self._finish()

    def draw(self, out: list[Command]) -> None:
        views, duel = self._game.switcher.views, self._duel
        if not views.is_split:
            return
        if duel and duel.drives[0] is views.first.drive:
            is_touched = self._game.inputs.device in ("mouse", "touch")
            for hud, (_, scene) in zip(self._huds, views.scenes, strict=True):
                out.append(hud.pane(duel, scene.camera, self._match.seats, is_touched))
        out += self._buttons.commands
        draw_divider(out, self._game.ui)

    def _pedal_at(self, x: float, y: float) -> Pedal | None:
        return next(filter(None, (hud.pedal_at(x, y) for hud in self._huds)), None)

    def _pedal_number_at(self, x: float, y: float) -> int | None:
        pedal = self._pedal_at(x, y)
        return Controls._fields.index(pedal.name) if pedal else None

    def _act(self, action: str) -> None:
        duel = self._match.duel_on_show
        if action == "pause":
            self._session.go("versus_pause")
        elif action == "restart":
            self._match.rematch()
        elif action == "stop_waiting" and duel and any(duel.times):
            self._finish()

    def _finish(self) -> None:
        self._match.save_recording()
        if self._game.options.autopilot:
            self._match.rematch()
        else:
            self._session.go("versus_results")
