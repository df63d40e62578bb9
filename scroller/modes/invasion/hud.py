"""An invasion's HUD: the score, the wave, the spare cars and the coins."""

from __future__ import annotations

from functools import partial

from scroller.modes.common import coins
from scroller.modes.invasion import bonuses
from scroller.modes.invasion.art import ART
from scroller.sim.state import Status
from scroller.ui import numbers
from scroller.ui.popups import whole
from scroller.ui.run_hud import AFTER_ICON, FIRST_ROW, SECOND_ROW, UNDER_SCORE, RunHud
from scroller.ui.ui_sprites import UiSprites

_MOST_CARS_SHOWN = 6
_WAVE_HALF_WIDTH = 0.85


class InvasionHud(RunHud):
    def __init__(self, ui: UiSprites) -> None:
        super().__init__(
            ui, ART, {"spare_car": bonuses.spare_car, "coin": partial(coins.picture, 0)}, ["Wave"]
        )

    def lay_out(self, status: Status) -> None:
        self.add_score(status.score)
        for column in range(whole(status.spare_cars, _MOST_CARS_SHOWN)):
            self.add_icon("spare_car", FIRST_ROW, column)
        self.add_icon("coin", SECOND_ROW)
        self.add_number(numbers.whole(whole(status.coins)), AFTER_ICON, SECOND_ROW + 0.21)
        if status.wave > 0:
            left = self.width / 2 - _WAVE_HALF_WIDTH
            self.add_word("Wave", left, UNDER_SCORE)
            self.add_number(str(whole(status.wave, 999)), left, UNDER_SCORE, after_word="Wave")
