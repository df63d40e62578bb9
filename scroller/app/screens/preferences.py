"""The settings screen."""

from __future__ import annotations

from functools import partial

from scroller.app.screens.menu import Item, Menu
from scroller.app.screens.parts import heading
from scroller.view.sheet import Sheet


def _on_off(switch: bool) -> str:
    return "On" if switch else "Off"


class Preferences(Menu):
    def compose(self, sheet: Sheet) -> None:
        game, settings = self.game, self.game.settings
        items = [
            Item("Volume", turn=game.turn_volume, value=f"{settings.volume:.0%}"),
            Item("Sound", turn=lambda way: game.toggle_sound(), value=_on_off(not settings.muted)),
            Item("Reduced motion", turn=self._turn_motion, value=_on_off(settings.reduced_motion)),
            Item(
                "Fullscreen",
                turn=lambda way: game.display.toggle_fullscreen(),
                value=_on_off(game.display.fullscreen),
            ),
            Item("Keys", partial(self.session.go, "keys")),
            Item("Back", self.back),
        ]
        self.column(sheet, items, 0, heading(sheet, self.session, "Settings", 16.4, 10.3) + 0.7, 14.6)

    def _turn_motion(self, way: int) -> None:
        self.game.stage.calm = not self.game.settings.reduced_motion
        self.game.settings.change(reduced_motion=self.game.stage.calm)
