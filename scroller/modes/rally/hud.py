"""A rally's HUD: the score, the fuel, the coins and the combo."""

from __future__ import annotations

from functools import partial

from scroller.art.colour import rgba
from scroller.modes.rally import pickups
from scroller.modes.rally.art import ART
from scroller.modes.rally.fuel import LOW_FUEL
from scroller.render.drawlist import Command, tint
from scroller.scene.things.style import CREAM, GOLD, LIME, RED
from scroller.sim.state import Status
from scroller.ui.popups import whole
from scroller.ui.run_hud import AFTER_ICON, FIRST_ROW, LONG_BAR, SECOND_ROW, UNDER_SCORE, RunHud
from scroller.ui.ui_sprites import UiSprites

_PLENTY_OF_FUEL = 0.45
_LIME, _GOLD, _RED, _CREAM = (tint(rgba(colour)) for colour in (LIME, GOLD, RED, CREAM))


class RallyHud(RunHud):
    def __init__(self, ui: UiSprites) -> None:
        super().__init__(ui, ART, {"fuel": pickups.can, "coin": partial(pickups.coin, 0)}, ["combo"])

    def lay_out(self, status: Status) -> None:
        self.add_score(status.score)
        self.add_icon("fuel", FIRST_ROW)
        self.add_icon("coin", SECOND_ROW)
        self.add_number(f"{whole(status.coins):,}", AFTER_ICON, SECOND_ROW + 0.21)
        if status.combo > 1:
            times = f"\N{MULTIPLICATION SIGN}{whole(status.combo, 999)}"
            self.add_labelled(times, "combo", self.width / 2, UNDER_SCORE - self.hop("combo"), 0.5, _GOLD)

    def draw_bars(self, out: list[Command], status: Status) -> None:
        if status.fuel > _PLENTY_OF_FUEL:
            colour = _LIME
        elif status.fuel > LOW_FUEL:
            colour = _GOLD
        else:
            colour = _RED if self.now % 0.8 < 0.55 else _CREAM
        self.bar(out, LONG_BAR, FIRST_ROW, status.fuel, colour)
