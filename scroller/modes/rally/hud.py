"""A rally's HUD: the score, the fuel and the next can, the coins, the combo, the best, and how it ended."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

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
from scroller.ui import numbers
from scroller.ui.popups import whole
from scroller.ui.run_hud import (
    AFTER_ICON,
    FIRST_ROW,
    FOURTH_ROW,
    LONG_BAR,
    SECOND_ROW,
    SHORT_BAR,
    THIRD_ROW,
    UNDER_SCORE,
    RunHud,
)
from scroller.ui.ui_sprites import UiSprites

_PLENTY_OF_FUEL = 0.45
_LIME, _GOLD, _RED, _CREAM = (tint(rgba(colour)) for colour in (LIME, GOLD, RED, CREAM))
_ALARM = tint(rgba("#ff7a6a"))
_CHAIN_ROW = 2.85
_HEADLINE_SECONDS = 0.25


class _Slot(NamedTuple):
    """The place of an icon and the figure after it."""

    row: float
    column: float = 0

    @property
    def after_icon(self) -> tuple[float, float]:
        """The figure's left and its baseline."""
        return AFTER_ICON + 0.9 * self.column, self.row + 0.21


class _Layout(NamedTuple):
    next_can: _Slot
    coins: _Slot
    best: _Slot
    powers_row: float


_WIDE = _Layout(_Slot(FIRST_ROW, 5.1), _Slot(SECOND_ROW), _Slot(2.16, 5.1), THIRD_ROW)
_NARROW = _Layout(_Slot(SECOND_ROW), _Slot(THIRD_ROW), _Slot(FOURTH_ROW), FOURTH_ROW + 0.9)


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
        super().__init__(ui, ART, icons, ["combo", "m", "km", "New best!", "m: hurry!"])
        self._layout = _NARROW if self.is_narrow else _WIDE
        self.powers_row = self._layout.powers_row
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
                out.append(Pose(sprite, x, round((self.banner_row + 1.3 + 0.95 * line) * self.unit)))

    def more_facts(self, status: Status) -> object:
        return whole(status.next_fuel), self._outlook.falls_short, bool(status.ended)

    def lay_out(self, status: Status) -> None:
        self.add_score(status.score)
        self.add_icon("fuel", FIRST_ROW)
        layout = self._layout
        self.add_icon("coin", *layout.coins)
        self.add_number(numbers.whole(whole(status.coins)), *layout.coins.after_icon)
        if status.combo > 1:
            times = f"\N{MULTIPLICATION SIGN}{whole(status.combo, 999)}"
            self.add_labelled(times, "combo", self.width / 2, UNDER_SCORE - self.hop("combo"), 0.5, _GOLD)
        if metres := whole(status.next_fuel, 9_999):
            is_urgent = self._outlook.falls_short and not status.ended
            icon, ending, colour = ("hurry", ": hurry!", _ALARM) if is_urgent else ("onward", "", UNTINTED)
            self.add_icon(icon, *layout.next_can)
            self.add_distance(metres, *layout.next_can.after_icon, 0, colour, ending)
        if self.best:
            self.add_icon("new_best", *layout.best)
            x, baseline = layout.best.after_icon
            if self.best.is_beaten:
                self.add_word("New best!", x, baseline, _GOLD)
            else:
                self.add_distance(whole(self.best.x, 999_999), x, baseline, 0, UNTINTED)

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
        x, y = round(self.width / 2 * self.unit), round((self.banner_row + 0.6 * arrived) * self.unit)
        out.append(Pose(headline, x, y, tint(rgba(CREAM), round(arrived * 4) / 4)))
