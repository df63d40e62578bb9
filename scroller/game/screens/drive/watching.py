"""Watching a replay, with pause, seek and slow motion."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from functools import partial

from scroller.base.maths import clamp
from scroller.game.input.inputs import Input, Pointer, Press
from scroller.game.screens.common.menu import BUTTON, Item, Menu
from scroller.game.screens.drive.slow_motion import SlowMotion
from scroller.game.session import Session
from scroller.modes.registry import find_mode
from scroller.render.drawlist import Command
from scroller.scene.playback import Playback
from scroller.sim.state import Event
from scroller.ui import icons
from scroller.ui.area import GAP
from scroller.ui.gauges import Gauges
from scroller.ui.menu_canvas import ACCENT, MUTED, SMALL, MenuCanvas

_SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0)
_SEEK_SECONDS = 5
_WIDEST = 26.0
_HINTS = {
    "keys": "Left, Right: seek      Up, Down: speed      Space: pause",
    "gamepad": "Left, Right: seek      Up, Down: speed      A: pause      B: close",
    "mouse": "Click the time line to go to any moment",
    "touch": "Tap the time line to go to any moment",
}
_NOTICED_SECONDS = 0.3
"""A longer wait for the picture is explained, since the clock has already moved."""


def _clock(seconds: float) -> str:
    return f"{int(seconds // 60)}:{int(seconds % 60):02}"


class Watching(Menu):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._gauges = Gauges()
        self._slow_motion = SlowMotion()
        self._playback: Playback | None = None
        self._speed, self._paused, self._waited = 1.0, False, 0.0
        self._shown_second, self.hint = 0, ""

    def enter(self) -> None:
        super().enter()
        if self._playback is not self.session.watched:
            self._playback, self._speed, self._paused, self.focus = self.session.watched, 1.0, False, 0
            self._gauges.reset()
            self.game.switcher.stand_by([])
        self.update(0, ())

    @property
    def playback(self) -> Playback:
        assert self._playback
        return self._playback

    def compose(self, canvas: MenuCanvas) -> None:
        playback, now = self.playback, self.playback.state.seconds
        rows = 2 if canvas.portrait else 1
        notes, rest = canvas.safe.at_most(_WIDEST).cut_bottom(0.3)
        buttons, rest = rest.cut_bottom(rows * (BUTTON + GAP) - GAP, 0.2)
        line, _ = rest.cut_bottom(0.9)
        depth = canvas.bottom - line.top
        self.bar_height = depth * canvas.ui.unit / self.game.ui.unit
        canvas.scrim("bottom", depth + 3)
        canvas.text(_clock(now), line.left, line.y, SMALL)
        canvas.text(_clock(playback.replay.seconds), line.right, line.y, SMALL, 1)
        line = line.inset(1.9, 0)
        canvas.bar(line.left, line.y, line.width, now / max(playback.replay.seconds, 1e-6), ACCENT)
        self.time_line = canvas.area(line.x, line.y, line.width, line.height)
        label, icon = ("Play", icons.play) if self._paused else ("Pause", icons.pause)
        items = [
            Item(label, self._toggle, icon=icon),
            Item("Speed", turn=self._turn_speed, value=f"{self._speed:g}x"),
            Item("Photo", partial(self.session.go, "photo"), icon=icons.camera),
            Item("Close", self.back, icon=icons.cross),
        ]
        self.buttons(canvas, items, buttons, columns=len(items) // rows)
        what = playback.stage.name if playback.stage else playback.mode.title()
        name = f"{what}, {playback.replay.theme.title()}"
        used = canvas.text(name, notes.right, notes.bottom, SMALL, 1, MUTED, notes.width * 0.4)
        canvas.text(self.hint, notes.left, notes.bottom, SMALL, 0, MUTED, notes.width - used - 0.8)

    def handle(self, happening: Input) -> None:
        self._composed()
        if (
            isinstance(happening, Pointer)
            and happening.phase == "down"
            and self.time_line.collidepoint(happening[1:])
        ):
            self._seek(
                (happening.x - self.time_line.left) / self.time_line.width * self.playback.replay.seconds
            )
        elif not isinstance(happening, Press):
            super().handle(happening)
        elif self.action_of(happening) == "photo":
            self.session.go("photo")
        elif happening.menu in ("left", "right"):
            self._seek(
                self.playback.state.seconds + (_SEEK_SECONDS if happening.menu == "right" else -_SEEK_SECONDS)
            )
        elif happening.menu in ("up", "down"):
            self._turn_speed(1 if happening.menu == "up" else -1)
        elif happening.menu == "confirm":
            self._toggle()
        elif happening.menu == "back" or happening.action == "quit":
            self.back()

    def update(self, seconds: float, events: Sequence[Event]) -> None:
        self._gauges.update(seconds * self.pace, events)
        if self.playback.ended and not self._paused:
            self._toggle(ending=True)
        self._waited = self._waited + seconds if self.game.switcher.pending else 0.0
        is_late = self._waited > _NOTICED_SECONDS
        hint = "Drawing that part of the road..." if is_late else _HINTS[self.game.inputs.device]
        if (shown := (int(self.playback.state.seconds), hint)) != (self._shown_second, self.hint):
            self._shown_second, self.hint = shown
            self.refresh()
        # A speed that the viewer has slowed is not slowed again.
        crash_pace = self._slow_motion.pace(self.playback.state, self.game.switcher.calm)
        self.pace = 0.0 if self._paused else min(self._speed, max(self._speed, 1) * crash_pace)

    def draw(self, out: list[Command]) -> None:
        active = self.game.switcher.active
        # Until the replay's picture is ready, the stage still shows the drive before it.
        if isinstance(active.drive, Playback) and active.drive.replay is self.playback.replay:
            hud = find_mode(active.drive.mode).hud
            self._gauges.draw(out, self.game.ui, active.drive.state, active.scene.camera, hud)
        super().draw(out)

    def back(self) -> None:
        self.session.stop_watching()

    def _toggle(self, ending: bool = False) -> None:
        if self.playback.ended and not ending:
            self._seek(0)
        self._paused = not self._paused
        self.refresh()

    def _turn_speed(self, way: int) -> None:
        self._speed = _SPEEDS[int(clamp(_SPEEDS.index(self._speed) + way, 0, len(_SPEEDS) - 1))]
        self.refresh()

    def _seek(self, seconds: float) -> None:
        """A copy seeks, so that the picture stays whole until that place's pages are ready."""
        self._playback = there = copy.copy(self.playback)
        there.seek(seconds)
        self.session.show_replay(there)
        self._gauges.reset()
        self.refresh()
