"""An invasion's HUD: the score, the spare cars and the wave."""

from __future__ import annotations

from scroller.modes.invasion import bonuses
from scroller.modes.invasion.art import ART
from scroller.sim.state import Status
from scroller.ui.hud import MARGIN
from scroller.ui.popups import whole
from scroller.ui.run_hud import FIRST_ROW, SECOND_ROW, RunHud
from scroller.ui.ui_sprites import UiSprites

_MOST_CARS_SHOWN = 6


class InvasionHud(RunHud):
    def __init__(self, ui: UiSprites) -> None:
        super().__init__(ui, ART, {"spare_car": bonuses.spare_car}, ["wave"])

    def lay_out(self, status: Status) -> None:
        self.add_score(status.score)
        for column in range(whole(status.spare_cars, _MOST_CARS_SHOWN)):
            self.add_icon("spare_car", FIRST_ROW, column)
        if status.wave > 0:
            baseline = SECOND_ROW + 0.16
            self.add_word("wave", MARGIN, baseline)
            self.add_number(str(whole(status.wave, 999)), MARGIN, baseline, after_word="wave")
