"""The title screen, with the autopilot driving behind it."""

from __future__ import annotations

from functools import partial

from scroller.app.drive import Drive
from scroller.app.inputs import Press
from scroller.app.screens.menu import ROW, Item, Menu
from scroller.app.screens.parts import achievement, turned
from scroller.app.session import Track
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
        height = len(items) * ROW + 0.8
        x, top = sheet.right - 1.2 - _WIDTH / 2, sheet.bottom - 0.7 - height
        sheet.box(x, top + height / 2, _WIDTH + 1, height)
        self.column(sheet, items, x, top + 1, _WIDTH)
        sheet.coins(session.store.profile.coins, sheet.right - 1.3, -sheet.bottom + 1.5, 0.6)
        self._goals(sheet, min(2 * sheet.right - _WIDTH - 2.8, 24))
        if best := session.store.profile.record(
            session.mode, session.ledger.theme_key(session.found)
        ).distance:
            sheet.text(f"Best {best:,.0f} m", left + 0.1, -sheet.bottom + 4.85, 0.45, colour=MUTED)

    def _goals(self, sheet: Sheet, room: float) -> None:
        """Side by side where there is room, so that they cover only the ground."""
        current = self.session.store.goals(self.session.mode)
        if not current:
            return
        across = room > 18
        height = 2.2 if across else 0.6 + 1.6 * len(current)
        left, top = -sheet.right + 0.7, sheet.bottom - 0.7 - height
        sheet.box(left + room / 2, top + height / 2, room, height)
        width = (room - 0.5) / len(current) if across else room - 0.5
        for index, (goal, progress) in enumerate(current):
            x, y = (index * width, 0.0) if across else (0.0, index * 1.6)
            achievement(sheet, goal, progress, left + 0.6 + x, top + 0.6 + y, width - 0.7)

    def action_of(self, press: Press) -> str:
        """Right has nothing to turn on Drive, so as the gas it sets off."""
        return "gas" if press[:2] == ("gas", "right") else super().action_of(press)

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
