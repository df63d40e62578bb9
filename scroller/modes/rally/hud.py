"""A rally's HUD: the score, the fuel and the next can, the coins, the combo, the best, and how it ended."""

from __future__ import annotations

from functools import partial

from scroller.art.brush import Brush
from scroller.art.colour import rgba
from scroller.base.maths import smoothstep
from scroller.modes.common import coins
from scroller.modes.rally import pickups
from scroller.modes.rally.art import ART
from scroller.modes.rally.endings import HEADLINES
from scroller.modes.rally.fuel import LOW_FUEL
from scroller.modes.rally.fuel_outlook import FuelOutlook
from scroller.render.drawlist import UNTINTED, Command, Pose, tint
from scroller.scene.camera import Camera
from scroller.scene.things.style import CREAM, GOLD, LIME, RED, outline, solid
from scroller.sim.state import State, Status
from scroller.theme.livery import Picture
from scroller.ui.popups import BANNER_ROW, whole
from scroller.ui.run_hud import AFTER_ICON, FIRST_ROW, LONG_BAR, SECOND_ROW, SHORT_BAR, UNDER_SCORE, RunHud
from scroller.ui.ui_sprites import UiSprites

_PLENTY_OF_FUEL = 0.45
_LIME, _GOLD, _RED, _CREAM = (tint(rgba(colour)) for colour in (LIME, GOLD, RED, CREAM))
_ALARM = tint(rgba("#ff7a6a"))
_SECOND_COLUMN, _AFTER_SECOND_ICON = 5.1, 6.15
"""As `add_icon` counts columns, and in view metres."""
_BEST_ROW, _CHAIN_ROW, _WAITING_ROW = 2.16, 2.85, 6.6
_HEADLINE_SECONDS = 0.25


def _flag(brush: Brush) -> None:
    brush.limb([(-0.55, -0.85), (-0.55, 0.85)], 0.18)
    solid(brush, CREAM, 0.1)
    brush.polygon([(-0.45, 0.85), (0.85, 0.38), (-0.45, -0.1)])
    solid(brush, GOLD, 0.1)


def _onward(colour: str, brush: Brush) -> None:
    for x in (-0.6, 0.05):
        brush.polygon([(x, 0.6), (x + 0.7, 0), (x, -0.6), (x + 0.15, 0)])
    outline(brush, 0.14)
    brush.fill(colour)


class RallyHud(RunHud):
    def __init__(self, ui: UiSprites) -> None:
        icons: dict[str, Picture] = {
            "fuel": pickups.can,
            "coin": partial(coins.picture, 0),
            "new_best": _flag,
            "onward": partial(_onward, CREAM),
            "hurry": partial(_onward, RED),
        }
        super().__init__(ui, ART, icons, ["combo", "m", "New best!", "m: hurry!"])
        room = self.width - 2
        self._headlines = {name: ui.edged(words, 1.4, 0.5, room) for name, words in HEADLINES.items()}
        self._waiting = (
            ui.edged("Ready when you are", 0.9, 0.5, room),
            ui.edged("No fuel burns until you press a pedal", 0.5, 0.5, room),
        )
        self._outlook = FuelOutlook()
        self._ended_at: float | None = None

    def clear(self) -> None:
        super().clear()
        self._outlook = FuelOutlook()

    def draw(self, out: list[Command], state: State, camera: Camera, gap: float | None = None) -> None:
        status = state.status
        self._outlook.follow(state)
        super().draw(out, state, camera, gap)
        self._draw_headline(out, status)
        if not status.clock and status.next_fuel:  # an old replay has neither
            x = round(self.width / 2 * self.unit)
            for line, sprite in enumerate(self._waiting):
                out.append(Pose(sprite, x, round((_WAITING_ROW + 0.95 * line) * self.unit)))

    def more_facts(self, status: Status) -> object:
        return whole(status.next_fuel), self._outlook.falls_short, bool(status.ended)

    def lay_out(self, status: Status) -> None:
        self.add_score(status.score)
        self.add_icon("fuel", FIRST_ROW)
        self.add_icon("coin", SECOND_ROW)
        self.add_number(f"{whole(status.coins):,}", AFTER_ICON, SECOND_ROW + 0.21)
        if status.combo > 1:
            times = f"\N{MULTIPLICATION SIGN}{whole(status.combo, 999)}"
            self.add_labelled(times, "combo", self.width / 2, UNDER_SCORE - self.hop("combo"), 0.5, _GOLD)
        if metres := whole(status.next_fuel, 9_999):
            is_urgent = self._outlook.falls_short and not status.ended
            icon, word, colour = ("hurry", "m: hurry!", _ALARM) if is_urgent else ("onward", "m", UNTINTED)
            self.add_icon(icon, FIRST_ROW, _SECOND_COLUMN)
            self.add_labelled(f"{metres:,}", word, _AFTER_SECOND_ICON, FIRST_ROW + 0.21, 0, colour)
        if self.best:
            self.add_icon("new_best", _BEST_ROW, _SECOND_COLUMN)
            x, baseline = _AFTER_SECOND_ICON, _BEST_ROW + 0.21
            if self.best.is_beaten:
                self.add_word("New best!", x, baseline, _GOLD)
            else:
                self.add_labelled(f"{whole(self.best.x, 999_999):,}", "m", x, baseline, 0, UNTINTED)

    def draw_bars(self, out: list[Command], status: Status) -> None:
        if status.fuel <= LOW_FUEL or self._outlook.falls_short:
            colour = _RED if self.now % 0.8 < 0.55 else _CREAM
        else:
            colour = _LIME if status.fuel > _PLENTY_OF_FUEL else _GOLD
        self.bar(out, LONG_BAR, FIRST_ROW, status.fuel, colour)
        if status.combo and status.chain > 0:
            self.bar(out, SHORT_BAR, _CHAIN_ROW, status.chain, _GOLD, middle=self.width / 2)

    def _draw_headline(self, out: list[Command], status: Status) -> None:
        headline = self._headlines.get(status.cause or status.ended or "")
        if headline is None:
            self._ended_at = None
            return
        if self._ended_at is None:
            self._ended_at = self.now
            super().clear()  # so that no banner or stunt is still being cheered
        arrived = smoothstep(0, _HEADLINE_SECONDS, self.now - self._ended_at + 0.05)
        x, y = round(self.width / 2 * self.unit), round((BANNER_ROW + 0.6 * arrived) * self.unit)
        out.append(Pose(headline, x, y, tint(rgba(CREAM), round(arrived * 4) / 4)))
