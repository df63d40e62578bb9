"""The title screen, with the autopilot driving behind it."""

from __future__ import annotations

from functools import partial

from scroller.game.input.inputs import Press
from scroller.game.screens.common.menu import ROW, Item, Menu
from scroller.game.screens.common.parts import achievement, turned
from scroller.game.session import Track
from scroller.modes.registry import DEFAULT_MODE, MODES
from scroller.scene.drive import Drive
from scroller.ui.menu_canvas import MUTED, MenuCanvas

_WIDTH = 8.6


class Title(Menu):
    def enter(self) -> None:
        super().enter()
        session, drive = self.session, self.game.switcher.active.drive
        spec = session.spec(session.loaded, DEFAULT_MODE)
        on_show = drive.loaded, drive.seed, drive.vehicle.livery
        if (
            type(drive) is not Drive
            or on_show != (spec.loaded, spec.seed, spec.vehicle.livery)
            or self.game.switcher.changing
        ):
            session.show_demo()
        session.stand_by(DEFAULT_MODE)

    def compose(self, canvas: MenuCanvas) -> None:
        session = self.session
        left, top = -canvas.right + 1.3, -canvas.bottom + 2.2
        canvas.text("Scroller", left, top, 2.5)
        canvas.text(session.mode.blurb, left + 0.1, top + 1.8, 0.55, room=12)
        items = [
            Item("Drive", session.start),
            Item("Mode", turn=self._turn_mode, value=session.mode.name.title()),
            Item("Theme", turn=self._turn_theme, value=session.loaded.theme.name.title()),
            Item(
                "Track",
                turn=self._turn_track,
                value=f"{session.track.title()} {session.seed(session.loaded)}",
            ),
            *(Item(name.title(), partial(session.go, name)) for name in ("garage", "records", "settings")),
            Item("Quit", self.game.quit),
        ]
        height = len(items) * ROW + 0.8
        x, top = canvas.right - 1.2 - _WIDTH / 2, canvas.bottom - 0.7 - height
        canvas.box(x, top + height / 2, _WIDTH + 1, height)
        self.column(canvas, items, x, top + 1, _WIDTH)
        canvas.coins(session.store.profile.coins, canvas.right - 1.3, -canvas.bottom + 1.5, 0.6)
        self._goals(canvas, min(2 * canvas.right - _WIDTH - 2.8, 24))
        key = session.run_saver.record_key(session.mode, session.loaded)
        if best := session.store.profile.record(session.mode.name, key).distance:
            canvas.text(f"Best {best:,.0f} m", left + 0.1, -canvas.bottom + 4.85, 0.45, colour=MUTED)

    def _goals(self, canvas: MenuCanvas, room: float) -> None:
        """Side by side where there is room, so that they cover only the ground."""
        current = self.session.store.goals(self.session.mode)
        if not current:
            return
        across = room > 18
        height = 2.2 if across else 0.6 + 1.6 * len(current)
        left, top = -canvas.right + 0.7, canvas.bottom - 0.7 - height
        canvas.box(left + room / 2, top + height / 2, room, height)
        width = (room - 0.5) / len(current) if across else room - 0.5
        for index, (goal, progress) in enumerate(current):
            x, y = (index * width, 0.0) if across else (0.0, index * 1.6)
            achievement(canvas, goal, progress, left + 0.6 + x, top + 0.6 + y, width - 0.7)

    def action_of(self, press: Press) -> str:
        """Right has nothing to turn on Drive, so as the gas it sets off."""
        return "gas" if press[:2] == ("gas", "right") else super().action_of(press)

    def act(self, action: str) -> bool:
        if action == "gas" and self.focus == 0:
            self.session.start()
        elif loaded := self.session.theme_for(action):
            self.session.loaded = loaded
            self.enter()
        else:
            return False
        return True

    def back(self) -> None:
        self.focus = len(self.placed) - 1 if self.focus == 0 else 0

    def _turn_mode(self, way: int) -> None:
        self.session.mode = turned(list(MODES.values()), self.session.mode, way)
        self.session.stand_by(DEFAULT_MODE)

    def _turn_theme(self, way: int) -> None:
        self.session.loaded = turned(self.session.roster.themes, self.session.loaded, way)
        self.enter()

    def _turn_track(self, way: int) -> None:
        tracks: list[Track] = ["home", "daily", "random"]
        self.session.track = turned(
            tracks if self.game.options.seed is None else [*tracks, "chosen"], self.session.track, way
        )
        self.session.reroll()
        self.enter()
