"""The title screen, with the autopilot driving behind it."""

from __future__ import annotations

from functools import partial

from scroller.app.drive import Drive
from scroller.app.screens.menu import ROW, Item, Menu
from scroller.app.screens.parts import goals, turned
from scroller.app.session import Track
from scroller.replay.header import theme_name
from scroller.sim.kinds import MODES
from scroller.view.sheet import MUTED, Sheet

_BLURBS = {
    "cruise": "No fuel, no clock, no way to lose.",
    "rally": "Mind your fuel and your head. Stunts pay.",
    "invasion": "The road fights back.",
}
_WIDTH = 8.6


class Title(Menu):
    def enter(self) -> None:
        super().enter()
        session, drive = self.session, self.game.stage.act.drive
        cast = session.cast(session.found, "cruise")
        on_show = drive.found, drive.seed, drive.vehicle.livery
        if (
            type(drive) is not Drive
            or on_show != (cast.found, cast.seed, cast.vehicle.livery)
            or self.game.stage.changing
        ):
            session.show_demo()
        session.stand_by("cruise")

    def compose(self, sheet: Sheet) -> None:
        session = self.session
        left, top = -sheet.right + 1.3, -sheet.bottom + 2.2
        sheet.text("Scroller", left, top, 2.5)
        sheet.text(_BLURBS[session.mode], left + 0.1, top + 1.8, 0.55, room=12)
        items = [
            Item("Drive", session.start),
            Item("Mode", turn=self._turn_mode, value=session.mode.title()),
            Item("Theme", turn=self._turn_theme, value=session.found.theme.name.title()),
            Item(
                "Track", turn=self._turn_track, value=f"{session.track.title()} {session.seed(session.found)}"
            ),
            *(Item(name.title(), partial(session.go, name)) for name in ("garage", "records", "settings")),
            Item("Quit", self.game.quit),
        ]
        x, height = min(sheet.right - 1.2, 18) - _WIDTH / 2, 16.6
        top = sheet.bottom - 0.7 - height
        sheet.box(x, top + height / 2, _WIDTH + 1, height)
        self.column(sheet, items, x, top + 1.05, _WIDTH)
        below = top + 1.35 + len(items) * ROW
        goals(sheet, session, session.mode, x - _WIDTH / 2 + 0.2, below, _WIDTH - 0.4)
        sheet.coins(session.store.profile.coins, x + _WIDTH / 2 - 0.2, below - 0.05)
        if best := session.store.profile.record(session.mode, theme_name(session.found)).distance:
            sheet.text(f"Best {best:,.0f} m", left + 0.1, -sheet.bottom + 4.85, 0.45, colour=MUTED)

    def act(self, action: str) -> bool:
        if action == "gas" and self.focus == 0:
            self.session.start()
        elif found := self.session.theme_for(action):
            self.session.found = found
            self.enter()
        else:
            return False
        return True

    def back(self) -> None:
        self.focus = len(self.placed) - 1 if self.focus == 0 else 0

    def _turn_mode(self, way: int) -> None:
        self.session.mode = turned(MODES, self.session.mode, way)
        self.session.stand_by("cruise")

    def _turn_theme(self, way: int) -> None:
        self.session.found = turned(self.session.roster.themes, self.session.found, way)
        self.enter()

    def _turn_track(self, way: int) -> None:
        tracks: list[Track] = ["home", "daily", "random"]
        self.session.track = turned(
            tracks if self.game.options.seed is None else [*tracks, "chosen"], self.session.track, way
        )
        self.session.reroll()
        self.enter()
